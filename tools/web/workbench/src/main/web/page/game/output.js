// What a game prints, under what has gone wrong with it.

import { dom, plainButton } from "../ui/dom.js";

/** @import { PrintedText, ProblemPart } from "#runtime/messages.js" */

const MOST_PRINTED_LETTERS = 20_000;
const MOST_PRINTED_LINES = 500;
/** Laying out text for every frame would slow the typing. */
const PRINT_PAUSE_MS = 100;
const JAVA_PLACE = /((?:[\p{L}\d_$]+\/)*[\p{L}\d_$]+\.java:\d+)/u;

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
  #timer = 0;

  /** @param {HTMLElement} panel @param {(file: string, line: number) => void} goTo */
  constructor(panel, goTo) {
    this.goTo = goTo;
    panel.append(dom("div", { className: "game-output" }, this.#problem, this.#scroller));
    this.clear();
  }

  /** Shows a problem, or none, with its places as links. @type {(parts: ProblemPart[], isCompileError: boolean) => void} */
  showProblem(parts, isCompileError) {
    const shown = JSON.stringify(parts);
    if (shown !== this.#shownProblem) {
      this.#shownProblem = shown;
      this.#problem.classList.toggle("crash", parts.length > 0 && !isCompileError);
      this.#problem.replaceChildren(...parts.map((part) => this.#elementOf(part)));
    }
  }

  /** @param {PrintedText[]} pieces */
  print(pieces) {
    for (const piece of pieces) {
      const last = this.#pieces.at(-1);
      if (last?.isError === piece.isError) {
        last.text += piece.text;
      } else {
        this.#pieces.push(piece);
      }
    }
    this.#timer ||= setTimeout(() => this.#showPrinted(), PRINT_PAUSE_MS);
  }

  clear() {
    this.#pieces = [];
    this.#showPrinted();
  }

  #showPrinted() {
    this.#timer = 0;
    const scroller = this.#scroller;
    const follows = scroller.scrollTop + scroller.clientHeight > scroller.scrollHeight - 24;
    this.#pieces = lastPrinted(this.#pieces);
    const spans = this.#pieces.map((it) =>
      dom("span", { className: it.isError ? "error" : "" }, it.text),
    );
    const hint = dom(
      "span",
      { className: "hint" },
      "What your game prints with println shows here.",
    );
    this.#printed.replaceChildren(...(spans.length ? spans : [hint]));
    if (follows) {
      scroller.scrollTop = scroller.scrollHeight;
    }
  }

  /** @param {ProblemPart} part */
  #elementOf({ role, text }) {
    const pieces = text.split(JAVA_PLACE).map((piece, index) => {
      const [file, line] = piece.replace(/^.*src\/main\/java\//, "").split(":");
      return index % 2 ? plainButton(piece, () => this.goTo(file, Number(line))) : piece;
    });
    return dom("span", { className: role.toLowerCase() }, ...pieces, "\n");
  }
}

/** As much of the end as may be kept, after a mark if that is not all. @param {PrintedText[]} pieces */
function lastPrinted(pieces) {
  /** @type {PrintedText[]} */
  const kept = [];
  let [letters, lines] = [MOST_PRINTED_LETTERS, MOST_PRINTED_LINES];
  for (const { text, isError } of [...pieces].reverse()) {
    const end = text
      .slice(-letters)
      .split("\n")
      .slice(-lines - 1);
    const piece = { text: end.join("\n"), isError };
    kept.unshift(piece);
    letters -= piece.text.length;
    lines -= Math.max(1, end.length - 1);
    if (letters <= 0 || lines <= 0) {
      piece.text = `…\n${piece.text}`;
      break;
    }
  }
  return kept;
}
