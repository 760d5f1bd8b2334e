// A lesson's exercises, as ExerciseFiles.java writes them.

import { providedText } from "#runtime/loader.js";

/** @import { LinkedTests, TestLimits } from "#runtime/messages.js" */
/** @import { Sources } from "../projects/model/files.js" */

/** @typedef {{number: number, slug: string, title: string, effort: string, html: string, check: string}} TaskText */
/** @typedef {{name: string, isNew: boolean, hunks: string[], diff: string}} FileChange each line has its sign; diff is the whole file */
/** @typedef {{hint: string, solution: FileChange[]}} TaskHelp */
/** @typedef {{id: string, marks: string[], help: TaskHelp[]}} EditionHelp marks: lines that others lack */

/**
 * @typedef {object} Worksheet
 * @property {TaskText[]} tasks
 * @property {TaskText} [challenge]
 * @property {EditionHelp[]} editions today's first
 * @property {TestLimits} limits
 */

/** @type {(module: string) => Promise<Worksheet>} */
export const loadWorksheet = async (module) =>
  JSON.parse(await providedText(`${module}.exercises.js`));

/** @type {(module: string) => Promise<LinkedTests | {refusal: string}>} */
export const loadChecks = async (module) => JSON.parse(await providedText(`${module}.checks.js`));

/**
 * The hints and solutions of the edition that a project names, or else of the nearest in its lines.
 * @type {(sheet: Worksheet, sources: Sources, editionText: string) => TaskHelp[]}
 */
export function helpFor(sheet, sources, editionText) {
  const named = sheet.editions.find(({ id }) => editionText.includes(id));
  if (named) {
    return named.help;
  }
  const code = Object.values(sources).join("\n");
  const lines = new Set(code.split("\n").map((line) => line.replace(/\s/g, "")));
  /** @param {EditionHelp} edition */
  const nearness = ({ marks }) => marks.reduce((sum, it) => sum + (lines.has(it) ? 1 : -1), 0);
  return sheet.editions.reduce((best, it) => (nearness(it) > nearness(best) ? it : best)).help;
}
