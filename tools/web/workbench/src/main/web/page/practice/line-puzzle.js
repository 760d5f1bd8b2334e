// The solution, with some of its lines out of order.

/** @import { PracticeTask } from "./task.js" */

const FEWEST_LINES = 3;
const MOST_WITH_BRACES = 7;

/**
 * @typedef {object} LinePuzzle
 * @property {string[]} lines the solution's
 * @property {number[]} slots the numbers of those that move, in order
 * @property {number[]} start for each slot, the one whose line begins in it
 */

/**
 * Where the solution adds too few lines to sort, the nearest others move too. Where it adds many,
 * those that are only a brace or an annotation stay in place.
 * @param {PracticeTask} task @returns {LinePuzzle}
 */
export function puzzleOf({ solution, solutionLines }) {
  const lines = solution.split("\n");
  const isLong = solutionLines.length > MOST_WITH_BRACES;
  const code = [...lines.keys()]
    .filter((at) => /^\s*(?!\/\/|\/?\*)\S/.test(lines[at]))
    .filter((at) => !isLong || !/^\s*(}|@\w+)$/.test(lines[at]));
  /** @param {number} at */
  const distance = (at) => Math.min(...solutionLines.map((it) => Math.abs(it - at)), lines.length);
  /** @type {number[]} */
  const slots = [];
  for (const at of code.sort((one, other) => distance(one) - distance(other))) {
    if (distance(at) === 0 || new Set(slots.map((it) => lines[it].trim())).size < FEWEST_LINES) {
      slots.push(at);
    }
  }
  slots.sort((one, other) => one - other);
  const texts = slots.map((at) => lines[at].trim());
  // Sorted by their middle letters, the lines are jumbled in the same way at each visit.
  const keys = texts.map((text) => text.slice(text.length / 2));
  const start = [...slots.keys()].sort((one, other) => keys[one].localeCompare(keys[other], "en"));
  const isSolved = start.every((from, at) => texts[from] === texts[at]);
  return { lines, slots, start: isSolved ? [...start.slice(1), start[0]] : start };
}

/** The whole file. A line takes the indent of the place that it is put in. @param {LinePuzzle} puzzle @param {number[]} order */
export function textInOrder({ lines, slots }, order) {
  const moved = [...lines];
  slots.forEach((line, at) => {
    moved[line] = indentOf(lines[line]) + lines[slots[order[at]]].trim();
  });
  return moved.join("\n");
}

/** @param {string} line */
export const indentOf = (line) => line.slice(0, line.search(/\S|$/));
