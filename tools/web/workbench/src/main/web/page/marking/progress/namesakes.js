// Reads the files that came under one name. Two students may share a name, so files are merged only
// if they are surely one student's.

import { hasAllEdits } from "../../projects/model/history.js";
import { indexIn } from "../../work/work-index.js";

/** @import { StudentsAnswers } from "#runtime/messages.js" */
/** @import { ProgressItems } from "../../progress/answers.js" */

/** @typedef {{name: string, works: ProgressItems[], notes: string[]}} StudentsWork a work for each file that could be read */
/** @typedef {{path: string, student: string, items: ProgressItems}} ReadFile */

const REFUSALS = {
  newer: "A newer book made this file. Open it in that book.",
  damaged: "The answers in this file are damaged. Ask for it again.",
};

const KEPT_APART =
  "Another file has this name too, and may be another student's. If it is not, put both in a folder with the student's name, and drop the class again.";

/** There is at least one. @type {(found: StudentsAnswers) => Promise<StudentsWork[]>} */
export async function studentsIn({ name, doubts, files }) {
  /** @type {Map<string, ReadFile[]>} */
  const byOwner = new Map();
  const notes = new Set(doubts);
  for (const { path, student, owner, index, problem } of files) {
    try {
      if (problem) {
        throw new Error(problem);
      }
      const { items } = indexIn(await index.text(), REFUSALS);
      byOwner.set(owner, [...(byOwner.get(owner) ?? []), { path, student, items }]);
    } catch (refusal) {
      notes.add(`${path}: ${/** @type {Error} */ (refusal).message}`);
    }
  }
  const groups = withEarlierFilesJoined([...byOwner.values()]);
  if (groups.length < 2) {
    return [workOf(name, groups[0] ?? [], [...notes])];
  }
  const paths = groups.map(([first]) => first.path);
  return groups.map((group, at) => {
    const [{ student, path }] = group;
    const number = paths.indexOf(path) === paths.lastIndexOf(path) ? "" : `, ${at + 1}`;
    return workOf(`${student} (${path}${number})`, group, [KEPT_APART, ...notes]);
  });
}

/** @type {(name: string, files: ReadFile[], notes: string[]) => StudentsWork} */
function workOf(name, files, notes) {
  const paths = [...new Set(files.map((it) => it.path))].join(", ");
  const merged = files.length > 1 ? [`${files.length} files were merged: ${paths}.`] : [];
  return { name, works: files.map((it) => it.items), notes: [...notes, ...merged] };
}

/** A group joins only one that has all its answers, so no row gains an answer by it. @param {ReadFile[][]} groups */
function withEarlierFilesJoined(groups) {
  const left = new Set(groups);
  for (const group of groups) {
    const later = [...left].find((it) => it !== group && descendsFrom(it, group));
    if (later) {
      later.push(...group);
      left.delete(group);
    }
  }
  return [...left];
}

/** Each edit has a random id, which a namesake's cannot share. @type {(later: ReadFile[], earlier: ReadFile[]) => boolean} */
function descendsFrom(later, earlier) {
  const answers = earlier.flatMap(({ items }) =>
    Object.entries(items).flatMap(([key, list]) => list.map(({ history }) => ({ key, history }))),
  );
  return (
    answers.length > 0 &&
    answers.every(({ key, history }) =>
      later.some(({ items }) => items[key]?.some((it) => hasAllEdits(it.history, history))),
    )
  );
}
