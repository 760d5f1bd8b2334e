import { byId } from "../ui/dom.js";

/** Covers the game's place until there is a game. */
export class GamePlaceholder {
  #element = byId("game-placeholder");
  #text = /** @type {HTMLElement} */ (this.#element.querySelector("p"));
  #bar = /** @type {HTMLProgressElement} */ (this.#element.querySelector("progress"));
  #retry = /** @type {HTMLElement} */ (this.#element.querySelector("button"));

  /** @param {string} text @param {(() => void) | null} retry */
  show(text, retry = null) {
    this.#text.textContent = text;
    this.#bar.hidden = true;
    this.#retry.hidden = !retry;
    this.#retry.onclick = retry;
  }

  /** @param {string} text */
  showBusy(text) {
    this.show(text);
    this.#bar.hidden = false;
    this.#bar.removeAttribute("value");
  }

  /** @param {number} share */
  showProgress(share) {
    this.#bar.value = share;
  }

  set isShown(isShown) {
    this.#element.hidden = !isShown;
    byId("game-screen").inert = isShown;
  }

  get isShown() {
    return !this.#element.hidden;
  }
}
