// A student's answers to one task, drill or exercise. The names are a released format, which
// reference-formats.adoc describes.

import { hasAllEdits } from "../projects/model/history.js";

/** @import { EditHistory } from "../projects/model/record.js" */

/**
 * @typedef {object} Answer
 * @property {string} text
 * @property {"" | "failed" | "passed"} verdict on this very text
 * @property {number} help the most that had been shown, as in HELP
 * @property {number} failures how many checks it has failed, in this text and its earlier ones
 * @property {number} changed in milliseconds since 1970
 * @property {EditHistory} history
 */

/** @typedef {Record<string, Answer[]>} ProgressItems by keys such as task/NAME, each with its oldest answer first */

export const HELP = { none: 0, hint: 1, lines: 2, solution: 3 };

/** By the numbers in HELP. */
export const HELP_WORDS = ["", "the hint", "the lines to put in order", "the solution"];

const MOST_ANSWERS = 2000;

/** @param {Answer} answer */
export const isPassed = (answer) => answer.verdict === "passed";

/**
 * Every answer but the earlier texts of one that was typed on. The order of the lists makes no
 * difference, and nor does a list that comes twice.
 * @param {Answer[][]} lists
 */
export function mergedAnswers(...lists) {
  /** @type {Answer[]} */
  const all = [...new Set(lists.flat().map((it) => JSON.stringify(it)))]
    .sort()
    .map((it) => JSON.parse(it));
  /** @param {Answer} answer */
  const wasTypedOn = ({ history }) =>
    all.some((it) => hasAllEdits(it.history, history) && !hasAllEdits(history, it.history));
  return all.filter((it) => !wasTypedOn(it)).sort((one, other) => one.changed - other.changed);
}

/** Throws unless this is a list of answers. @param {any} json @returns {Answer[]} */
export function answersIn(json) {
  /** @param {any} it */
  const isCount = (it) => Number.isSafeInteger(it) && it >= 0;
  if (!Array.isArray(json) || json.length > MOST_ANSWERS) {
    throw new TypeError("Not a list of answers");
  }
  return json.map(({ text, verdict, help, failures, changed, history }) => {
    const edits = Object.values(history);
    const isSound =
      typeof text === "string" &&
      ["", "failed", "passed"].includes(verdict) &&
      [help, failures, changed, ...edits].every(isCount) &&
      edits.length > 0;
    if (!isSound) {
      throw new TypeError("Not an answer");
    }
    return { text, verdict, help, failures, changed, history: { ...history } };
  });
}
