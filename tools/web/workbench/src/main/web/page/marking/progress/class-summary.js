// What a teacher wants to know of the whole class: how far it has got, and what stops it.

import { isTask, itemsOf, STATES, stateOf } from "./class-answers.js";

/** @import { OutlineItem, Sitting } from "../../progress/suggestions.js" */
/** @import { State, StudentProgress } from "./class-answers.js" */

/**
 * @typedef {object} Obstacle a task or a drill that some have tried, and not got right
 * @property {OutlineItem} item
 * @property {Sitting} sitting
 * @property {StudentProgress[]} stopped
 * @property {StudentProgress[]} alike the most of those that have one verdict
 * @property {number} tried how many have an answer, unless it cannot be judged
 * @property {number} shown how many did it after the solution was shown
 */

/** @type {(students: StudentProgress[], item: OutlineItem, ...states: State[]) => StudentProgress[]} */
export const studentsWith = (students, item, ...states) =>
  students.filter((it) => states.includes(stateOf(it, item)));

/** Each chapter that somebody has begun, as far as the last sitting that anybody has. @type {(sittings: Sitting[], students: StudentProgress[]) => Sitting[]} */
export function sittingsReached(sittings, students) {
  const begun = sittings.map((sitting) =>
    itemsOf(sitting).some((item) => students.some((it) => stateOf(it, item) !== "untouched")),
  );
  return sittings.filter(
    (sitting, at) =>
      itemsOf(sitting).length > 0 &&
      sittings.some((later, to) => to >= at && begun[to] && later.chapter === sitting.chapter),
  );
}

/** The one in which the most students last worked. @type {(sittings: Sitting[], students: StudentProgress[]) => string | undefined} */
export function currentChapter(sittings, students) {
  const lasts = students.flatMap(({ cells }) => {
    const times = sittings.map((sitting) =>
      Math.max(...sitting.items.map(({ key }) => cells.get(key)?.answers.at(-1)?.changed ?? -1)),
    );
    const latest = Math.max(...times);
    return latest < 0 ? [] : [sittings[times.lastIndexOf(latest)].chapter];
  });
  return largestGroup(lasts, (it) => it)[0];
}

/**
 * By how many are stopped, and then by their share of those who tried. Nobody counts who has not
 * begun it, or whose answer cannot be judged.
 * @type {(sittings: Sitting[], students: StudentProgress[]) => Obstacle[]}
 */
export function obstaclesIn(sittings, students) {
  const all = sittings.flatMap((sitting) =>
    itemsOf(sitting).map((item) => {
      const stopped = studentsWith(students, item, "failed");
      // One mistake is on different lines in different answers.
      const alike = largestGroup(stopped, (it) => verdictOf(it, item).replace(/\.java:\d+/g, ""));
      const tried = studentsWith(students, item, "failed", "done", "shown", "waiting").length;
      const shown = studentsWith(students, item, "shown").length;
      return { item, sitting, stopped, alike, tried, shown };
    }),
  );
  return all
    .filter((it) => it.stopped.length > 0)
    .sort((one, other) => other.stopped.length - one.stopped.length || one.tried - other.tried);
}

/** On one line, with any advice first, as that names the mistake. @type {(student: StudentProgress, item: OutlineItem) => string} */
export function verdictOf({ cells }, item) {
  const { judgement, answer } = cells.get(item.key) ?? {};
  const [rows, ...advice] = (judgement?.told ?? "").split("\n\n");
  const parts = isTask(item) ? [...advice, rows] : [`Answer: ${answer?.text}.`, rows, ...advice];
  return judgement?.error ? `Java says: ${judgement.error}` : parts.join(" ").replace(/\s+/g, " ");
}

/** @type {(student: StudentProgress, ofTasks: boolean) => number} */
export const countDone = ({ cells }, ofTasks) =>
  [...cells].filter(
    ([key, { state }]) => isTask({ key }) === ofTasks && (state === "done" || state === "shown"),
  ).length;

/** A sitting's drills have no titles, so they are numbered. @type {(item: OutlineItem, sitting: Sitting) => string} */
export const titleOf = (item, sitting) =>
  isTask(item)
    ? item.title
    : `Drill ${
        itemsOf(sitting)
          .filter((it) => !isTask(it))
          .indexOf(item) + 1
      }`;

/** Such as "01 The UFO game, Sitting 2". @param {Sitting} sitting */
export const placeOf = ({ chapter, title }) => `${chapter}, ${title.split(":")[0]}`;

/** The whole grid in words, under a row of headings. @type {(sittings: Sitting[], students: StudentProgress[]) => string[][]} */
export function sheetOf(sittings, students) {
  const items = sittings.flatMap(itemsOf);
  const titles = sittings.flatMap((sitting) =>
    itemsOf(sitting).map((item) => `${titleOf(item, sitting)} (${placeOf(sitting)})`),
  );
  const rows = students.map((it) => [
    it.name,
    ...[true, false].map((ofTasks) => (it.hasAnswers ? String(countDone(it, ofTasks)) : "")),
    it.notes.join(" "),
    ...items.map((item) => (it.hasAnswers ? STATES[stateOf(it, item)][1] : "")),
  ]);
  return [["Student", "Tasks done", "Drills done", "Notes", ...titles], ...rows];
}

/** The first of the largest, or none. @type {<T>(all: T[], keyOf: (it: T) => string) => T[]} */
function largestGroup(all, keyOf) {
  const groups = new Map();
  for (const it of all) {
    groups.set(keyOf(it), [...(groups.get(keyOf(it)) ?? []), it]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length)[0] ?? [];
}
