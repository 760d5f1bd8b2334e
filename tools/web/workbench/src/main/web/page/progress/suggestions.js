// Where a student should carry on, and which tasks are worth doing again.

import { isPassed } from "./answers.js";

/** @import { ProgressItems } from "./answers.js" */

/** @typedef {{key: string, title: string, href: string}} OutlineItem a task, a drill or an exercise */
/** @typedef {{chapter: string, title: string, href: string, items: OutlineItem[]}} Sitting as Outline.java writes it */

const MOST_AGAIN = 3;

/**
 * The first thing that is not done, from the sitting that was last worked in. There is no item if
 * that is a sitting which has not been begun, since it must first be read.
 * @type {(outline: Sitting[], work: ProgressItems) => {sitting: Sitting, item?: OutlineItem} | undefined}
 */
export function placeToCarryOn(outline, work) {
  /** @param {OutlineItem} item */
  const answersTo = ({ key }) => work[key] ?? [];
  // Doing an old task again does not move a student back.
  /** @param {OutlineItem} item */
  const reachedAt = (item) =>
    (answersTo(item).find(isPassed) ?? answersTo(item).at(-1))?.changed ?? 0;
  const times = outline.map(({ items }) => Math.max(...items.map(reachedAt)));
  const last = times.indexOf(Math.max(...times));
  for (const sitting of [...outline.slice(last), ...outline.slice(0, last)]) {
    const item = sitting.items.find((it) => !answersTo(it).some(isPassed));
    if (item) {
      return sitting.items.some(reachedAt) ? { sitting, item } : { sitting };
    }
  }
  return undefined;
}

/**
 * Those that needed the most help when they were last done, and at least one of those that were
 * done longest ago.
 * @type {(outline: Sitting[], work: ProgressItems) => {item: OutlineItem, help: number}[]}
 */
export function tasksToDoAgain(outline, work) {
  const oldestFirst = outline
    .flatMap(({ items }) => items.filter(({ key }) => key.startsWith("task/")))
    .flatMap((item) => {
      const pass = work[item.key]?.findLast(isPassed);
      return pass ? [{ item, help: pass.help, changed: pass.changed }] : [];
    })
    .sort((one, other) => one.changed - other.changed);
  const helped = oldestFirst.filter((it) => it.help > 0).sort((a, b) => b.help - a.help);
  return [...new Set([...helped.slice(0, MOST_AGAIN - 1), ...oldestFirst])].slice(0, MOST_AGAIN);
}
