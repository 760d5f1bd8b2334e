// The end of what one run of a game has printed.

/** @import { PrintedText } from "#runtime/messages.js" */

const MOST_LETTERS = 20_000;
const MOST_LINES = 500;

export class PrintLog {
  /** @type {PrintedText[]} */
  #pieces = [];
  #newLetters = 0;

  /** @type {(text: string, isError: boolean) => void} */
  add(text, isError) {
    const last = this.#pieces.at(-1);
    if (last?.isError === isError) {
      last.text += text;
    } else {
      this.#pieces.push({ text, isError });
    }
    this.#newLetters += text.length;
    if (this.#newLetters > 10 * MOST_LETTERS) {
      this.#pieces = this.end();
      this.#newLetters = 0;
    }
  }

  /** As much as Output keeps, after a mark if that is not all. */
  end() {
    /** @type {PrintedText[]} */
    const kept = [];
    let [letters, lines] = [MOST_LETTERS, MOST_LINES];
    for (let at = this.#pieces.length - 1; at >= 0; at--) {
      const { text, isError } = this.#pieces[at];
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
}
