// The panel of a line's passes. Only the rows in view exist, so any number of passes is quick.

import { dom, plainButton, setText } from "../ui/dom.js";
import { countBelow } from "./report-codes.js";

/** @import { LinePasses } from "./passes.js" */

/** As in viewer.css. */
const ROW_HEIGHT = 22;
/** Browsers limit an element's height. Beyond this, a pixel of scrolling is more than a pixel. */
const TALLEST = 4_000_000;

export class PassesTable {
  #title = dom("strong", { role: "status" });
  #code = dom("code");
  #table = dom("table");
  #spacer = dom("div", {}, this.#table);
  #scroller = dom(
    "div",
    {
      className: "passes-rows",
      tabIndex: 0,
      role: "group",
      ariaLabel: "Passes: Up and Down choose",
    },
    this.#spacer,
  );
  element = dom("section", { className: "passes", ariaLabel: "A line's passes", hidden: true });
  /** @type {LinePasses | undefined} */
  #passes;
  /** The latest pass that has begun, or -1. */
  #present = -1;
  #step = 0;
  #goTo;

  /**
   * @param {(step: number) => void} goTo
   * @param {() => void} close
   * @param {(file: string, line: number, direction: number) => void} [findLine] in other frames
   */
  constructor(goTo, close, findLine) {
    this.#goTo = goTo;
    const search = (/** @type {number} */ direction) => {
      const { steps, file, line } = /** @type {LinePasses} */ (this.#passes);
      const step = steps[direction > 0 ? this.#present + 1 : countBelow(steps, this.#step) - 1];
      return step === undefined ? findLine?.(file, line, direction) : goTo(step);
    };
    const searches = [
      plainButton("When did it last run?", () => search(-1)),
      plainButton("When does it next run?", () => search(1)),
    ];
    const closer = Object.assign(plainButton("×", close), { ariaLabel: "Close the passes" });
    this.element.append(
      dom("header", {}, this.#title, ...(findLine ? searches : [this.#code]), closer),
      this.#scroller,
    );
    this.#scroller.onscroll = () => this.#showRows();
    new ResizeObserver(() => this.#showRows()).observe(this.#scroller);
    this.#scroller.onkeydown = (event) => this.#chooseByKey(event);
  }

  /** @param {LinePasses | undefined} passes @param {string} code @param {boolean} isPartial lines were left out */
  show(passes, code = "", isPartial = false) {
    this.#passes = passes;
    this.element.hidden = !passes;
    if (passes) {
      const count = passes.steps.length;
      const often = ["did not run", "ran once"][count] ?? `ran ${count.toLocaleString("en")} times`;
      const where = isPartial ? " in the lines that were kept" : "";
      setText(this.#title, `Line ${passes.line} ${often}${where}`);
      setText(this.#code, code.trim());
      this.#scroller.hidden = count === 0;
      this.#spacer.style.height = `${Math.min((count + 1) * ROW_HEIGHT, TALLEST)}px`;
      this.#scroller.scrollTop = 0;
    }
  }

  /** Marks the pass that a step is in or after, and scrolls to it. @param {number} step */
  follow(step) {
    if (this.#passes) {
      this.#step = step;
      this.#present = countBelow(this.#passes.steps, step + 1) - 1;
      const { first, count, pixelsPerRow } = this.#inView();
      if (this.#present < first || this.#present >= first + count) {
        this.#scroller.scrollTop = (this.#present - Math.floor(count / 2)) * pixelsPerRow;
      }
      this.#showRows();
    }
  }

  #inView() {
    const { clientHeight, scrollHeight, scrollTop } = this.#scroller;
    const all = this.#passes?.steps.length ?? 0;
    const count = Math.min(all, Math.max(1, Math.floor(clientHeight / ROW_HEIGHT) - 1));
    const pixelsPerRow = (scrollHeight - clientHeight) / (all - count || 1) || 1;
    const first = Math.max(0, Math.min(Math.round(scrollTop / pixelsPerRow), all - count));
    return { first, count, pixelsPerRow };
  }

  #showRows() {
    const passes = this.#passes;
    if (!passes) {
      return;
    }
    const { first, count } = this.#inView();
    const rows = Array.from({ length: count }, (_, at) => {
      const pass = first + at;
      const { number, values, did } = passes.row(pass);
      return dom(
        "tr",
        {
          ariaRowIndex: `${pass + 2}`,
          ariaCurrent: pass === this.#present ? "step" : null,
          onclick: () => this.#goTo(passes.steps[pass]),
        },
        dom("th", { scope: "row" }, number),
        ...[...values, did].map((it) => dom("td", {}, it)),
      );
    });
    const names = ["Pass", ...passes.headings, "What it did"];
    const head = dom("tr", {}, ...names.map((it) => dom("th", { scope: "col" }, it)));
    this.#table.ariaRowCount = `${passes.steps.length + 1}`;
    this.#table.replaceChildren(dom("thead", {}, head), dom("tbody", {}, ...rows));
  }

  /** @param {KeyboardEvent} event */
  #chooseByKey(event) {
    const steps = this.#passes?.steps ?? [];
    const page = this.#inView().count;
    const by = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -Infinity,
      End: Infinity,
      Enter: 0,
    }[event.key];
    if (by !== undefined) {
      event.preventDefault();
      this.#goTo(steps[Math.max(0, Math.min(this.#present + by, steps.length - 1))]);
    }
  }
}
