// One chapter's grid: a row for each student, and a column for each task and drill.

import { dom, setText } from "../../ui/dom.js";
import { isTask, itemsOf, STATES, stateOf } from "./class-answers.js";
import { countDone, studentsWith, titleOf } from "./class-summary.js";

/** @import { OutlineItem, Sitting } from "../../progress/suggestions.js" */
/** @import { StudentProgress } from "./class-answers.js" */

/** @typedef {(student: StudentProgress, item: OutlineItem, sitting: Sitting) => void} AnswerOpener */

/** @type {Record<string, [rows: number, columns: number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class ProgressGrid {
  element = dom("table", { id: "progress-grid" });
  /** Each brings a cell up to date, and leaves the focus where it is. @type {(() => void)[]} */
  #updates = [];
  /** @type {HTMLButtonElement[][]} */
  #buttons = [];
  #columns;
  #open;

  /** @param {Sitting[]} sittings @param {StudentProgress[]} students @param {AnswerOpener} open */
  constructor(sittings, students, open) {
    this.#open = open;
    this.#columns = sittings.flatMap((sitting) =>
      itemsOf(sitting).map((item, at) => ({ item, sitting, className: at === 0 ? "first" : "" })),
    );
    this.element.ariaLabel = sittings[0]?.chapter ?? "The class";
    const corner = (/** @type {string} */ words) => dom("th", { rowSpan: 2, scope: "col" }, words);
    const groups = sittings.map((it) =>
      dom(
        "th",
        { colSpan: itemsOf(it).length, scope: "colgroup", className: "sitting first" },
        dom("div", { title: it.title }, it.title),
      ),
    );
    const titles = this.#columns.map(({ item, sitting, className }) =>
      dom(
        "th",
        { scope: "col", className: `${isTask(item) ? "item" : "item of-drill"} ${className}` },
        dom("div", { title: item.title }, titleOf(item, sitting)),
      ),
    );
    const heads = ["Student", "All tasks done", "All drills done"].map(corner);
    this.element.append(
      dom("thead", {}, dom("tr", {}, ...heads, ...groups), dom("tr", {}, ...titles)),
      dom("tbody", {}, this.#stoppedRow(students), ...students.map((it) => this.#rowOf(it))),
    );
    // The grid is one stop for Tab, and the arrows move within it.
    this.#buttons[0]?.[0]?.setAttribute("tabindex", "0");
    this.element.onkeydown = (event) => this.#move(event);
    this.update();
  }

  update() {
    for (const update of this.#updates) {
      update();
    }
  }

  /** @param {StudentProgress[]} students */
  #stoppedRow(students) {
    const counts = this.#columns.map(({ item, className }) =>
      this.#countCell(() => studentsWith(students, item, "failed").length || "", className),
    );
    const head = dom("th", { scope: "row" }, "Tried, not right");
    return dom("tr", { className: "stopped" }, head, dom("td", { colSpan: 2 }), ...counts);
  }

  /** @param {StudentProgress} student */
  #rowOf(student) {
    const head = dom("th", { scope: "row" }, student.name);
    if (!student.hasAnswers) {
      const colSpan = this.#columns.length + 2;
      return dom(
        "tr",
        {},
        head,
        dom("td", { colSpan, className: "unread" }, student.notes.join(" ")),
      );
    }
    const counts = [true, false].map((it) =>
      this.#countCell(() => countDone(student, it), "count"),
    );
    /** @type {HTMLButtonElement[]} */
    const buttons = [];
    const cells = this.#columns.map(({ item, sitting, className }) => {
      const onclick = () => this.#open(student, item, sitting);
      const button = dom("button", { type: "button", tabIndex: -1, onclick });
      buttons.push(button);
      this.#updates.push(() => {
        const state = stateOf(student, item);
        if (state !== button.dataset.state) {
          const [sign, words] = STATES[state];
          button.dataset.state = state;
          button.textContent = sign;
          button.ariaLabel = button.title = `${student.name}, ${titleOf(item, sitting)}: ${words}`;
        }
      });
      return dom("td", { className }, button);
    });
    this.#buttons.push(buttons);
    return dom("tr", {}, head, ...counts, ...cells);
  }

  /** @type {(count: () => number | string, className: string) => HTMLElement} */
  #countCell(count, className) {
    const cell = dom("td", { className });
    this.#updates.push(() => setText(cell, String(count())));
    return cell;
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const from = /** @type {HTMLButtonElement} */ (event.target);
    const row = this.#buttons.findIndex((it) => it.includes(from));
    const [down, right] = MOVES[event.key] ?? [];
    const to = this.#buttons[row + down]?.[this.#buttons[row].indexOf(from) + right];
    if (to && !event.altKey) {
      event.preventDefault();
      this.element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      to.tabIndex = 0;
      to.focus();
    }
  }
}
