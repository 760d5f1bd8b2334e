// The name of the student whose work a project is.

export const LONGEST_STUDENT_NAME = 60;

/** One line, with single spaces. @param {string} name */
export const tidyStudent = (name) =>
  [
    ...name
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim(),
  ]
    .slice(0, LONGEST_STUDENT_NAME)
    .join("");

/** Ana may be Ana Li, and so may a student with no name. @type {(one?: string, other?: string) => boolean} */
export function mayBeSameStudent(one = "", other = "") {
  const [fewer, more] = [one, other]
    .map((name) =>
      name
        .toLowerCase()
        .split(/[^\p{L}\p{M}\p{N}]+/u)
        .filter(Boolean),
    )
    .sort((a, b) => a.length - b.length);
  return fewer.every((word) => more.includes(word));
}
