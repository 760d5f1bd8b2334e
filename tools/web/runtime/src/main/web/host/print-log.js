// The end of what one run of a game has printed.

/** @import { PrintedText } from "../messages.js" */

const LETTERS_PER_LINE = 40;

export class PrintLog {
  /** @type {PrintedText[]} */
  #pieces = [];
  #newLetters = 0;

  constructor(mostLines = 500) {
    this.mostLines = mostLines;
    this.mostLetters = LETTERS_PER_LINE * mostLines;
  }

  /** @type {(text: string, isError: boolean, isTyped?: true) => void} */
  add(text, isError, isTyped) {
    const last = this.#pieces.at(-1);
    if (last?.isError === isError && last.isTyped === isTyped) {
      last.text += text;
    } else {
      this.#pieces.push({ text, isError, ...(isTyped && { isTyped }) });
    }
    this.#newLetters += text.length;
    if (this.#newLetters > 10 * this.mostLetters) {
      this.#pieces = this.end();
      this.#newLetters = 0;
    }
  }

  /** As much as Output keeps, after a mark if that is not all. */
  end() {
    /** @type {PrintedText[]} */
    const kept = [];
    let [letters, lines] = [this.mostLetters, this.mostLines];
    for (let at = this.#pieces.length - 1; at >= 0; at--) {
      const { text, ...kind } = this.#pieces[at];
      const end = text
        .slice(-letters)
        .split("\n")
        .slice(-lines - 1);
      const piece = { text: end.join("\n"), ...kind };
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
}
