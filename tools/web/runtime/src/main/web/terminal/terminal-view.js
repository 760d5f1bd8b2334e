// A terminal: what a program has printed, with a place to type at the end of it.

/** @import { PrintedText, ProblemPart } from "../messages.js" */
/** @import { ConsoleState } from "./console-session.js" */

/**
 * @typedef {object} TerminalActions
 * @property {(lines: string[]) => void} type
 * @property {() => void} endInput
 * @property {() => void} restart
 * @property {() => void} stop
 */

/** The codes with which a program colours or clears a real terminal. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: each such code starts with ESC
const ESCAPE_CODES = /\x1b\[[\d;?]*[A-Za-z]/g;

const MARKUP = `<form class="paper" tabindex="-1"><pre><span role="log" aria-label="What the program prints"></span><input
  aria-label="Type a line for the program" autocomplete="off" autocapitalize="off" autocorrect="off"
  spellcheck="false" enterkeyhint="enter"></pre><pre class="problem"></pre></form>
  <div class="buttons"><p role="status"></p><select aria-label="The class whose main is run"></select>
  <button type="button" name="end" title="Tell the program that there are no more lines (Ctrl+D)">End input</button>
  <button type="button" name="stop">Stop</button>
  <button type="button" name="again">Run again</button></div>`;

export class TerminalView {
  root = Object.assign(document.createElement("div"), {
    className: "terminal night",
    innerHTML: MARKUP,
  });
  #paper = this.#find("form");
  log = this.#find("[role=log]");
  #input = /** @type {HTMLInputElement} */ (this.#find("input"));
  #mains = /** @type {HTMLSelectElement} */ (this.#find("select"));
  #shownProblem = "";
  #elementOf;

  /** @param {TerminalActions} actions @param {(part: ProblemPart) => Node | string} elementOf */
  constructor(actions, elementOf) {
    this.#elementOf = elementOf;
    const restart = () => {
      actions.restart();
      this.focus();
    };
    const endInput = () => {
      if (this.#input.value) {
        actions.type([this.#takeTyped()]);
      }
      actions.endInput();
    };
    this.#find("[name=end]").onclick = endInput;
    this.#find("[name=stop]").onclick = actions.stop;
    this.#find("[name=again]").onclick = restart;
    this.#mains.onchange = actions.restart;
    this.#paper.onsubmit = (event) => {
      event.preventDefault();
      actions.type([this.#takeTyped()]);
    };
    this.#paper.onclick = () => getSelection()?.isCollapsed && this.#focusUnlessOnLink();
    this.#input.oninput = () => this.#fitInput();
    this.#input.onpaste = (event) => this.#pasteLines(event, actions.type);
    this.#input.onkeydown = (event) => {
      if (event.ctrlKey && event.key.toLowerCase() === "d") {
        event.preventDefault();
        endInput();
      }
    };
    this.#fitInput();
  }

  /** The class whose main is to be run. */
  get main() {
    return this.#mains.value;
  }

  /** Adds a row under the output, and a button. @type {(row: Element, button: Element) => void} */
  addTools(row, button) {
    this.#paper.after(row);
    this.#find("[name=again]").before(button);
  }

  /** Offers a choice if there are several. An earlier choice stays, if it can. @param {string[]} mains */
  showMains(mains) {
    const chosen = this.main;
    this.#mains.replaceChildren(...mains.map((it) => new Option(it, it, false, it === chosen)));
    this.#mains.hidden = mains.length < 2;
  }

  /** @param {ConsoleState} state */
  show({ phase, printed, problem, news, isBusy }) {
    const isEnded = phase === "ended";
    // A key that comes too late must not press a button, so the focus goes to the text.
    if (isEnded && this.root.querySelector(":is(input, [name=end], [name=stop]):focus")) {
      this.#paper.focus();
    }
    this.root.dataset.phase = phase;
    this.#find("[name=stop]").hidden = !isBusy;
    this.#paper.tabIndex = isEnded ? 0 : -1;
    this.#input.hidden = this.#find("[name=end]").hidden = isEnded;
    if (!isEnded && this.#paper.matches(":focus")) {
      this.#input.focus();
    }
    this.#showPrinted(printed);
    this.#showProblem(problem);
    if (this.#find("p").textContent !== news) {
      this.#find("p").textContent = news;
    }
    this.#paper.scrollTop = this.#paper.scrollHeight;
  }

  /** Forgets a line that was never entered, unless it is meant for the run that is starting. */
  clearInput() {
    if (this.root.dataset.phase !== "starting") {
      this.#takeTyped();
    }
  }

  focus() {
    (this.#input.hidden ? this.#paper : this.#input).focus();
  }

  #focusUnlessOnLink() {
    if (this.#paper.matches(":focus")) {
      this.focus();
    }
  }

  /** Only what differs is replaced, which a screen reader then reads. @param {PrintedText[]} printed */
  #showPrinted(printed) {
    const spans = [...this.log.children];
    for (const [index, { text, isError, isTyped }] of printed.entries()) {
      const span = spans[index] ?? this.log.appendChild(document.createElement("span"));
      const plain = text.replace(ESCAPE_CODES, "");
      span.className = isError ? "error" : isTyped ? "typed" : "";
      if (span.textContent !== plain) {
        span.textContent = plain;
      }
    }
    for (const span of spans.slice(printed.length)) {
      span.remove();
    }
  }

  /** @param {ProblemPart[]} parts */
  #showProblem(parts) {
    if (JSON.stringify(parts) !== this.#shownProblem) {
      this.#shownProblem = JSON.stringify(parts);
      this.#find(".problem").replaceChildren(...parts.map(this.#elementOf));
    }
  }

  /** As in a terminal, each whole line is entered, and the rest waits. @param {ClipboardEvent} event @param {TerminalActions["type"]} type */
  #pasteLines(event, type) {
    const lines = event.clipboardData?.getData("text/plain").split(/\r\n|\r|\n/) ?? [];
    if (lines.length > 1) {
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#input;
      lines[0] = value.slice(0, selectionStart ?? 0) + lines[0];
      this.#input.value = lines.pop() + value.slice(selectionEnd ?? 0);
      this.#fitInput();
      type(lines);
    }
  }

  #takeTyped() {
    const { value } = this.#input;
    this.#input.value = "";
    this.#fitInput();
    return value;
  }

  /** It is only as wide as its text, so that it fits on the line of the question. */
  #fitInput() {
    this.#input.style.width = "3ch";
    this.#input.style.width = `max(3ch, ${this.#input.scrollWidth}px + 1ch)`;
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }
}
