// The class's marks, with a row for each student who has one so far.

import { dom, withCode } from "../../ui/dom.js";

/** @import { Coursework, MarkedRow } from "#runtime/messages.js" */

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/** What a cell begins with, by the cause of its verdict. @type {Record<string, string>} */
const BADGES = { NONE: "✓ done", CRASH: "✗ crashes", STUCK: "✗ gets stuck" };

export class Grid {
  #body = dom("tbody");
  #work;
  #actions;
  /** By the student's index. @type {Map<number, HTMLTableRowElement>} */
  #lines = new Map();

  /** @param {HTMLElement} table @param {Coursework} work @param {{open: (index: number) => void, leaveOut: (row: MarkedRow) => void}} actions */
  constructor(table, work, actions) {
    this.#work = work;
    this.#actions = actions;
    const titles = work.checks.length > 0 ? work.checks.map((it) => it.title) : ["Code"];
    const headings = ["Student", "Mark", ...titles, "Notes"];
    const cells = headings.map((it) => dom("th", { scope: "col" }, it));
    table.replaceChildren(dom("thead", {}, dom("tr", {}, ...cells)), this.#body);
  }

  /** Adds a row in order of name, or replaces the student's. @param {MarkedRow} row */
  put(row) {
    const line = dom("tr", {}, ...this.#cellsOf(row));
    const old = this.#lines.get(row.index);
    if (old?.innerHTML === line.innerHTML) {
      return;
    }
    const hadFocus = old?.contains(document.activeElement);
    old?.remove();
    const isLater = (/** @type {HTMLTableRowElement} */ it) =>
      BY_NAME.compare(it.cells[0].textContent, row.student) > 0;
    this.#body.insertBefore(line, [...this.#body.rows].find(isLater) ?? null);
    if (row.index >= 0) {
      this.#lines.set(row.index, line);
    }
    if (hadFocus) {
      this.focus(row.index);
    }
  }

  /** Shows just these rows. @param {MarkedRow[]} rows */
  putAll(rows) {
    const present = new Set(this.#lines.values());
    for (const earlier of [...this.#body.rows].filter((it) => !present.has(it))) {
      earlier.remove();
    }
    for (const row of rows) {
      this.put(row);
    }
  }

  /** @param {number} index */
  remove(index) {
    this.#lines.get(index)?.remove();
    this.#lines.delete(index);
  }

  /** The students' indexes, from the top down. */
  get order() {
    const indexes = new Map([...this.#lines].map(([index, line]) => [line, index]));
    return [...this.#body.rows].flatMap((line) => indexes.get(line) ?? []);
  }

  /** @param {number} index */
  focus(index) {
    this.#lines.get(index)?.querySelector("button")?.focus();
  }

  /** @param {MarkedRow} row */
  #cellsOf(row) {
    const mark = row.isMarked ? `${row.done} of ${this.#work.outOf}` : "Not marked";
    const isChanged = Boolean(row.review.mark) && this.#work.checks.length > 0;
    const leaveOut = dom("button", {
      type: "button",
      className: "leave-out",
      title: "Leave out",
      ariaLabel: `Leave out ${row.student}`,
      onclick: () => this.#actions.leaveOut(row),
    });
    return [
      dom("th", { scope: "row" }, nameOf(row, this.#actions.open)),
      dom("td", { className: "mark" }, mark, isChanged ? dom("small", {}, " set by you") : ""),
      ...this.#verdictCellsOf(row),
      dom("td", { className: "notes" }, leaveOut, ...notesOn(row)),
    ];
  }

  /** @param {MarkedRow} row */
  #verdictCellsOf({ verdicts, compiles, report }) {
    const wide = { colSpan: Math.max(1, verdicts.length) };
    if (!compiles) {
      return [verdictCell("NOT_DONE", "✗ does not compile", report || verdicts[0]?.reason, wide)];
    } else if (verdicts.length === 0 || verdicts.every((it) => it.cause === "NO_GAME")) {
      return [dom("td", wide, "–")];
    }
    return verdicts.map(({ cause, outcome, reason }) => {
      const badge = outcome === "CHECK_FAILED" ? "? not judged" : (BADGES[cause] ?? "✗ not done");
      return verdictCell(outcome, badge, reason, {});
    });
  }
}

/** A button that opens the student's work, unless only their earlier marks are here. @type {(row: MarkedRow, open: (index: number) => void) => Node | string} */
export function nameOf({ index, student }, open) {
  const button = { type: /** @type {const} */ ("button"), className: "student" };
  return index < 0 ? student : dom("button", { ...button, onclick: () => open(index) }, student);
}

/** A reason is cut to a few lines, until it is opened. @type {(outcome: string, badge: string, reason: string | undefined, layout: {colSpan?: number}) => HTMLElement} */
function verdictCell(outcome, badge, reason, layout) {
  const sign = dom("b", {}, badge);
  const summary = reason && dom("summary", {}, sign, " ", dom("span", {}, reason));
  const cell = dom("td", layout, summary ? dom("details", {}, summary) : sign);
  cell.dataset.outcome = outcome;
  return cell;
}

/** @param {MarkedRow} row */
function notesOn({ index, lookAt, review, evidence }) {
  const labelled = (/** @type {string} */ label, /** @type {string} */ words) =>
    words ? [dom("p", {}, dom("b", {}, `${label}: `), words)] : [];
  const facts = [evidence.design, ...evidence.remarks].filter(Boolean);
  return [
    ...labelled("Earlier marks", index < 0 ? "No work that you dropped goes with this row." : ""),
    ...labelled("Look at", lookAt.join(" ")),
    ...labelled("Your comment", review.comment),
    ...facts.map((fact) => dom("p", { className: "evidence" }, ...withCode(fact))),
  ];
}
