// What the page says about the compiler's work: under the code, and where the game will be.

import { shortName } from "../projects/model/file-kinds.js";
import { byId } from "../ui/dom.js";

/** @import { Diagnostic } from "../compiler/compiler.js" */

export class StatusLine {
  #words = byId("status");
  #bar = /** @type {HTMLProgressElement} */ (byId("status-progress"));
  #lasting = "";
  #timer = 0;

  /** @param {"busy" | "good" | "warning" | "error"} tone @param {string} words */
  say(tone, words) {
    this.#words.dataset.tone = tone;
    this.#bar.hidden = true;
    this.#lasting = words;
    if (!this.#timer && this.#words.textContent !== words) {
      this.#words.textContent = words;
    }
  }

  /** Shows how far the work has got, until the next thing is said. @param {number} share */
  advance(share) {
    this.#bar.hidden = false;
    this.#bar.value = share;
  }

  /** Says something for a moment. @param {string} words */
  mention(words) {
    clearTimeout(this.#timer);
    this.#words.textContent = words;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#words.textContent = this.#lasting;
    }, 5000);
  }

  /** @param {Diagnostic[]} notes @param {string} allWell what to say if there are none */
  count(notes, allWell) {
    const errors = notes.filter((note) => note.kind === "error");
    const worst = errors.length > 0 ? errors : notes;
    byId("next-note").hidden = !worst.some((note) => note.line > 0);
    if (worst.length === 0) {
      this.say("good", allWell);
    } else {
      const { kind } = worst[0];
      const files = [...new Set(worst.map((note) => shortName(note.file)).filter(Boolean))];
      const where = files.length > 2 ? `${files.length} files` : files.join(" and ");
      const number = `${worst.length} ${kind}${worst.length > 1 ? "s" : ""}`;
      this.say(kind, where ? `${number} in ${where}` : `${number}: see Output`);
    }
  }
}

/** Covers the game's place until there is a game. */
export class GamePlaceholder {
  #element = byId("curtain");
  #words = /** @type {HTMLElement} */ (this.#element.querySelector("p"));
  #bar = /** @type {HTMLProgressElement} */ (this.#element.querySelector("progress"));
  #retry = /** @type {HTMLElement} */ (this.#element.querySelector("button"));

  /** @param {string} words @param {(() => void) | null} retry */
  say(words, retry = null) {
    this.#words.textContent = words;
    this.#bar.hidden = true;
    this.#retry.hidden = !retry;
    this.#retry.onclick = retry;
  }

  /** @param {string} words */
  wait(words) {
    this.say(words);
    this.#bar.hidden = false;
    this.#bar.removeAttribute("value");
  }

  /** @param {number} share */
  advance(share) {
    this.#bar.value = share;
  }

  set isDown(isDown) {
    this.#element.hidden = !isDown;
    byId("game-screen").inert = isDown;
  }

  get isDown() {
    return !this.#element.hidden;
  }
}
