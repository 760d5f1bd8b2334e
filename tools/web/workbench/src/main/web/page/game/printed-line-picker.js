// Under some output: the button that asks which line of code printed a line of it.

import { dom, plainButton, setText } from "../ui/dom.js";

const HIGHLIGHT = "printed-line";

export class PrintedLinePicker {
  #output;
  #quote = dom("samp", { className: "one-line", ariaLive: "off" });
  /** How many lines follow the chosen one. */
  #linesBack = 0;
  /** @type {Range | undefined} */
  #highlighted;

  /** @param {HTMLElement} output @param {(linesBack: number) => void} ask */
  constructor(output, ask) {
    this.#output = output;
    const button = plainButton("Which line printed this?", () => ask(this.#linesBack));
    button.title = "To choose another line of the output, click it, or press Up or Down here";
    button.onkeydown = (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (by) {
        event.preventDefault();
        this.#choose(this.#linesBack + by);
      }
    };
    button.onfocus = button.onblur = ({ type }) => {
      this.#quote.ariaLive = type === "focus" ? "polite" : "off";
    };
    this.element = dom("div", { className: "printed-picker", hidden: true }, button, this.#quote);
    output.addEventListener("click", () => this.#chooseClicked());
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.#reset()).observe(output, changes);
  }

  get #lines() {
    return this.#output.textContent.replace(/\n$/, "").split("\n");
  }

  #reset() {
    this.element.hidden = !this.#output.textContent || Boolean(this.#output.querySelector(".hint"));
    this.#linesBack = 0;
    this.#highlighted?.collapse();
    setText(this.#quote, this.#lines.at(-1) ?? "");
  }

  #chooseClicked() {
    const { anchorNode, anchorOffset = 0, isCollapsed } = getSelection() ?? {};
    if (isCollapsed && anchorNode && this.#output.contains(anchorNode) && !this.element.hidden) {
      const before = new Range();
      before.setStart(this.#output, 0);
      before.setEnd(anchorNode, anchorOffset);
      this.#choose(this.#lines.length - before.toString().split("\n").length);
    }
  }

  /** @param {number} linesBack */
  #choose(linesBack) {
    const lines = this.#lines;
    this.#linesBack = Math.max(0, Math.min(linesBack, lines.length - 1));
    const index = lines.length - 1 - this.#linesBack;
    const start = lines.slice(0, index).reduce((sum, it) => sum + it.length + 1, 0);
    setText(this.#quote, lines[index]);
    this.#highlighted = new Range();
    this.#highlighted.setStart(...this.#placeOf(start));
    this.#highlighted.setEnd(...this.#placeOf(start + lines[index].length));
    CSS.highlights?.set(HIGHLIGHT, new Highlight(this.#highlighted));
  }

  /** Each of the output's children holds one text. @param {number} offset @returns {[Node, number]} */
  #placeOf(offset) {
    let left = offset;
    for (const { firstChild, textContent } of this.#output.children) {
      if (firstChild && left <= textContent.length) {
        return [firstChild, left];
      }
      left -= textContent.length;
    }
    return [this.#output, 0];
  }
}
