// What a game prints, under what has gone wrong with it.

import { dom, plainButton } from "../ui/dom.js";

/** @import { PrintedPiece } from "../../game-worker/report.js" */

const MOST_PRINTED_LETTERS = 20_000;
const MOST_PRINTED_LINES = 500;
/** Laying out text for every frame would slow the typing. */
const PRINT_PAUSE_MS = 100;
const JAVA_PLACE = /((?:[\p{L}\d_$]+\/)*[\p{L}\d_$]+\.java:\d+)/u;

export class GameOutput {
  #problem = dom("pre", { className: "problem" });
  #printed = dom("pre", { className: "printed" });
  #scroller = dom(
    "div",
    { className: "scroller", tabIndex: 0, role: "group", ariaLabel: "What the game prints" },
    this.#printed,
  );
  #shownProblem = "";
  /** @type {PrintedPiece[]} */
  #pieces = [];
  #timer = 0;

  /** @param {HTMLElement} panel @param {(file: string, line: number) => void} goTo */
  constructor(panel, goTo) {
    this.goTo = goTo;
    panel.append(dom("div", { className: "game-output" }, this.#problem, this.#scroller));
    this.clear();
  }

  /** Shows a report, or none, with its places as links. @param {string} text */
  showProblem(text) {
    if (text !== this.#shownProblem) {
      this.#shownProblem = text;
      this.#problem.tabIndex = 0;
      this.#problem.classList.toggle("crash", text.startsWith("The game "));
      this.#problem.replaceChildren(
        ...(text ? text.trimEnd().split("\n") : []).map((line) => this.#lineOf(line)),
      );
    }
  }

  /** @param {PrintedPiece[]} pieces */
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

  /** @param {string} line */
  #lineOf(line) {
    const parts = line.split(JAVA_PLACE).map((part, index) => {
      const [file, number] = part.replace(/^.*src\/main\/java\//, "").split(":");
      return index % 2 ? plainButton(part, () => this.goTo(file, Number(number))) : part;
    });
    const className = line.startsWith("Help:") ? "help" : line.startsWith(" ") ? "code" : "";
    return dom("span", { className }, ...parts, "\n");
  }
}

/** As much of the end as may be kept, after a mark if that is not all. @param {PrintedPiece[]} pieces */
function lastPrinted(pieces) {
  /** @type {PrintedPiece[]} */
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
