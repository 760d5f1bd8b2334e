// What a teacher should read before the marks go anywhere.

import { dom } from "../../ui/dom.js";
import { nameOf } from "./grid.js";

/** @import { MarkedRow } from "#runtime/messages.js" */
/** @import { MarkingSession } from "../marking-session.js" */

/**
 * The class at a glance, and each list that has something in it.
 * @type {(session: MarkingSession, rows: MarkedRow[], summary: string[], open: (index: number) => void) => HTMLElement[]}
 */
export function findingsOf({ students, passedOver }, rows, summary, open) {
  const lookAt = rows
    .filter((row) => row.lookAt.length > 0)
    .map((row) => [nameOf(row, open), `: ${row.lookAt.join(" ")}`]);
  const typed = students
    .filter((it) => it.namedAsTyped)
    .map((it) => `${it.label}: ${it.namedAsTyped}`);
  return [
    ...listOf("The class", "", summary),
    ...listOf("Passed over", "Nothing says whose these files are.", passedOver),
    ...listOf("Named as typed", "Only what the student typed says whose these are.", typed),
    ...listOf("Look at", "These marks may have a cause other than the student’s Java.", lookAt),
  ];
}

/** @type {(title: string, about: string, items: (string | (Node | string)[])[]) => HTMLElement[]} */
function listOf(title, about, items) {
  const list = dom("ul", {}, ...items.map((item) => dom("li", {}, ...[item].flat())));
  const words = about ? [dom("p", { className: "quiet" }, about)] : [];
  const section = dom("section", { ariaLabel: title }, dom("h2", {}, title), ...words, list);
  return items.length > 0 ? [section] : [];
}
