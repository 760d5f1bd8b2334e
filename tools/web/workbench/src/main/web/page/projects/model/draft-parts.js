// What a teacher's draft holds beside its starter. Each part is a text of the project, so that it
// is kept, merged between tabs and versioned as code is.

import { ANSWER_FOLDER, DRAFT_FOLDER } from "./assignments.js";
import { TEST_FOLDER } from "./files.js";

/** @import { Sources } from "./files.js" */
/** @import { ProjectFiles } from "./record.js" */

/** @typedef {{template: string, fields: Record<string, string>}} CheckForm what a check was written from */

/**
 * @typedef {object} DraftParts
 * @property {string} title
 * @property {string} task
 * @property {string} points
 * @property {string} rubric
 * @property {string[]} hints
 * @property {string[]} open the files of the checks that the class gets. Any other is kept back
 * @property {Record<string, CheckForm>} forms by file
 * @property {Sources} followed the starter as it was when the answer last caught up with it
 */

/** @type {DraftParts} */
const BLANK = {
  title: "",
  task: "",
  points: "",
  rubric: "",
  hints: [],
  open: [],
  forms: {},
  followed: {},
};

/** JSON stays on one line, so that two tabs' edits cannot be merged into something broken. @type {(parts: Partial<DraftParts>) => Record<string, string>} */
export const textsOfParts = (parts) =>
  Object.fromEntries(
    Object.entries(parts).map(([name, value]) => [
      DRAFT_FOLDER + name,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );

/** @type {<T extends keyof DraftParts>(files: ProjectFiles, name: T) => DraftParts[T]} */
export function partOfDraft({ texts }, name) {
  const text = texts[DRAFT_FOLDER + name];
  if (text === undefined) {
    return BLANK[name];
  }
  const part = typeof BLANK[name] === "string" ? text : JSON.parse(text);
  return part;
}

/** Whether a path is that of a part which is JSON, and so not for showing. @param {string} path */
export const isJsonPart = (path) =>
  Object.entries(BLANK).some(
    ([name, it]) => path === DRAFT_FOLDER + name && typeof it !== "string",
  );

/** What to call a file or a part, or "" for one that the teacher never sees. @param {string} path */
export function labelOfPath(path) {
  const name = path.replace(/.*\//, "");
  if (path.startsWith(ANSWER_FOLDER)) {
    return path.startsWith(ANSWER_FOLDER + TEST_FOLDER) ? name : `the answer's ${name}`;
  }
  return isJsonPart(path) ? ({ hints: "hints", open: "which checks are open" }[name] ?? "") : name;
}

/** The checks and their helpers are edited as tests of the answer. `name` is that in its project. @param {ProjectFiles} files */
export const checkFilesOf = ({ texts }) =>
  Object.entries(texts)
    .filter(([path]) => path.startsWith(ANSWER_FOLDER + TEST_FOLDER) && !path.endsWith("Test.java"))
    .map(([path, text]) => ({
      name: path.slice(ANSWER_FOLDER.length),
      file: path.replace(/.*\//, ""),
      text,
    }))
    .sort((one, other) => (one.file < other.file ? -1 : 1));

/** @param {string} title */
export const nameOfDraft = (title) => `Draft: ${title.trim() || "an assignment"}`;
