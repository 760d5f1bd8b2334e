// What a game prints, under what has gone wrong with it.

import { dom, plainButton } from "../ui/dom.js";
import { JAVA_PLACE } from "./fault-place.js";
import { PrintedLinePicker } from "./printed-line-picker.js";

/** @import { PrintedText, ProblemPart } from "#runtime/messages.js" */

/** Laying out text for every frame would slow the typing. */
const PRINT_PAUSE_MS = 100;

export class GameOutput {
  #problem = dom("pre", { className: "problem", tabIndex: 0 });
  #printed = dom("pre", { className: "printed" });
  #scroller = dom(
    "div",
    { className: "scroller", tabIndex: 0, role: "group", ariaLabel: "What the game prints" },
    this.#printed,
  );
  #shownProblem = "";
  /** @type {PrintedText[]} */
  #pieces = [];
  /** While a student steps, this is shown in place of those. @type {PrintedText[] | undefined} */
  #piecesAtStep;
  #timer = 0;

  /** @param {HTMLElement} panel @param {(file: string, line: number) => void} goTo @param {(linesBack: number) => void} askWhoPrinted */
  constructor(panel, goTo, askWhoPrinted) {
    this.goTo = goTo;
    const picker = new PrintedLinePicker(this.#printed, askWhoPrinted).element;
    panel.append(dom("div", { className: "game-output" }, this.#problem, this.#scroller, picker));
    this.clear();
  }

  /** Shows a problem, or none, with its places as links. @type {(parts: ProblemPart[], isCompileError: boolean) => void} */
  showProblem(parts, isCompileError) {
    const shown = JSON.stringify(parts);
    if (shown !== this.#shownProblem) {
      this.#shownProblem = shown;
      this.#problem.classList.toggle("crash", parts.length > 0 && !isCompileError);
      this.#problem.replaceChildren(...parts.map((part) => problemElement(part, this.goTo)));
    }
  }

  /** Replaces all that was printed. @type {(pieces: PrintedText[], isPlaying: boolean) => void} */
  showPrinted(pieces, isPlaying) {
    if (pieces.length + this.#pieces.length > 0) {
      this.#pieces = pieces;
      if (isPlaying) {
        this.#timer ||= setTimeout(() => this.#drawPrinted(), PRINT_PAUSE_MS);
      } else {
        this.#drawPrinted();
      }
    }
  }

  /** @param {PrintedText[] | undefined} pieces as far as a step, or none to show all again */
  showStep(pieces) {
    // Few steps print, and a change here has the browser style all the panes again.
    if (JSON.stringify(pieces) !== JSON.stringify(this.#piecesAtStep)) {
      this.#piecesAtStep = pieces;
      this.#drawPrinted();
    }
  }

  clear() {
    this.#pieces = [];
    this.#drawPrinted();
  }

  #drawPrinted() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const spans = (this.#piecesAtStep ?? this.#pieces).map(printedElement);
    const hint = dom(
      "span",
      { className: "hint" },
      "What your game prints with println shows here.",
    );
    this.#printed.replaceChildren(...(spans.length ? spans : [hint]));
  }
}

/** @param {PrintedText} piece */
export const printedElement = ({ text, isError }) =>
  dom("span", { className: isError ? "error" : "" }, text);

/** A part of a problem, with its places as links. @type {(part: ProblemPart, goTo: (file: string, line: number) => void) => HTMLElement} */
export function problemElement({ role, text }, goTo) {
  const pieces = text.split(JAVA_PLACE).map((piece, index) => {
    const [file, line] = piece.replace(/^.*src\/main\/java\//, "").split(":");
    return index % 2 ? plainButton(piece, () => goTo(file, Number(line))) : piece;
  });
  return dom("span", { className: role.toLowerCase() }, ...pieces, "\n");
}
