// The tab Lines: the viewer, under a bar that says whose lines they are.

import { printedElement } from "../game/output.js";
import { PrintedLinePicker } from "../game/printed-line-picker.js";
import { byId, dom, plainButton, setText } from "../ui/dom.js";

/** @import { PrintedText } from "#runtime/messages.js" */
/** @import { Viewer } from "../viewer/viewer.js" */

export class LinesPane {
  #title = dom("strong", { className: "one-line" });
  #busy = dom("span", { className: "one-line", role: "status" });
  #notice = dom("p", { className: "lines-notice", role: "status", tabIndex: -1 });
  /** A test has no pane of its own to print in. */
  #printed = dom("pre");
  #output;
  #passes;
  #viewer;

  /** @param {Viewer} viewer @param {{close: () => void, showPasses: () => void, askWhoPrinted: (linesBack: number) => void}} actions */
  constructor(viewer, { close, showPasses, askWhoPrinted }) {
    this.#viewer = viewer;
    this.#passes = plainButton("Passes", showPasses);
    this.#passes.title = "Each time that the marked line ran (P). Or click any line of the code.";
    const stop = Object.assign(plainButton("Stop stepping", close), { title: "Esc" });
    const scroller = { tabIndex: 0, role: "group", ariaLabel: "What the test prints" };
    this.#output = dom(
      "div",
      { className: "lines-output", hidden: true },
      dom("div", scroller, this.#printed),
      new PrintedLinePicker(this.#printed, askWhoPrinted).element,
    );
    const bar = dom("div", { className: "lines-bar" }, this.#title, this.#busy, this.#passes, stop);
    this.element = dom(
      "div",
      { className: "lines-pane" },
      bar,
      this.#notice,
      viewer.element,
      this.#output,
    );
    this.element.onkeydown = (event) => {
      const isPlain = !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey;
      const action = { escape: close, p: showPasses }[event.key.toLowerCase()];
      if (isPlain && action) {
        event.preventDefault();
        action();
      } else if (!viewer.element.hidden && !this.#output.contains(document.activeElement)) {
        viewer.handleKey(event);
      }
    };
    byId("lines-panel").append(this.element);
  }

  get hasFocus() {
    return this.element.matches(":focus-within");
  }

  focus() {
    this.#viewer.element.hidden ? this.#notice.focus() : this.#viewer.focus();
  }

  /** @param {string} words empty when the work is over */
  showBusy(words) {
    setText(this.#busy, words);
  }

  /** Shows some words in place of any lines. @param {string} words */
  showNotice(words) {
    this.#arrange("", words, false);
  }

  /** @param {string} title @param {boolean} hasOutput */
  showLines(title, hasOutput) {
    this.#arrange(title, "", hasOutput);
  }

  /** @param {PrintedText[]} pieces */
  showPrinted(pieces) {
    this.#printed.replaceChildren(...pieces.map(printedElement));
  }

  /** @type {(title: string, notice: string, hasOutput: boolean) => void} */
  #arrange(title, notice, hasOutput) {
    const losesFocus = (notice ? this.#viewer.element : this.#notice).matches(":focus-within");
    setText(this.#title, title);
    setText(this.#notice, notice);
    this.#viewer.element.hidden = this.#passes.hidden = notice !== "";
    this.#output.hidden = !hasOutput;
    if (losesFocus) {
      this.focus();
    }
  }
}
