// What a teacher should read before the marks go anywhere.

import { dom } from "../../ui/dom.js";
import { nameOf } from "./grid.js";

/** @import { MarkedRow } from "#runtime/messages.js" */
/** @import { MarkingSession } from "../marking-session.js" */

/** A longer list of files is folded, so that the grid stays in sight. */
const MOST_UNFOLDED = 2;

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
    ...listOf("Look at", "These marks may have a cause other than the student’s Java.", lookAt),
    ...listOf("Passed over", "Nothing says whose these files are.", passedOver, MOST_UNFOLDED),
    ...listOf(
      "Named as typed",
      "Only what the student typed says whose these are, as is usual with Google Classroom.",
      typed,
      MOST_UNFOLDED,
    ),
  ];
}

/** @type {(title: string, about: string, items: (string | (Node | string)[])[], mostUnfolded?: number) => HTMLElement[]} */
function listOf(title, about, items, mostUnfolded = Infinity) {
  const list = dom("ul", {}, ...items.map((item) => dom("li", {}, ...[item].flat())));
  const words = about ? [dom("p", { className: "quiet" }, about)] : [];
  const heading = dom("h2", {}, title);
  const parts =
    items.length > mostUnfolded
      ? [dom("details", {}, dom("summary", {}, heading, ` (${items.length})`), ...words, list)]
      : [heading, ...words, list];
  const section = dom("section", { ariaLabel: title }, ...parts);
  return items.length > 0 ? [section] : [];
}
