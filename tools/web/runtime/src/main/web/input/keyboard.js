// Keeps a game's idea of the held keys true, through pauses and losses of focus.

import { CODED, keyOf, keyWithCode } from "./keys.js";

/** @import { Key } from "./keys.js" */
/** @import { SendInput } from "../messages.js" */

/** Each held key is known by its holder: a key of the keyboard, or a finger. */
export class Keyboard {
  /** While false, nothing is passed on. */
  live = false;
  /** Called when something else is held. */
  changed = () => {};
  /** @type {Map<string | number, Key>} */
  #held = new Map();
  /** What the game takes to be held, by code. @type {Map<number, Key>} */
  #sent = new Map();

  /** @param {SendInput} send */
  constructor(send) {
    this.send = send;
  }

  /** A key goes down, or repeats. @type {(holder: string | number, key: Key) => void} */
  hold(holder, key) {
    this.#held.set(holder, key);
    this.changed();
    if (this.live) {
      this.#press(key);
      this.sync();
    }
  }

  /** @type {(holder: string | number, key?: Key) => void} */
  release(holder, key) {
    this.#held.delete(holder);
    this.changed();
    if (key && this.#sent.has(key.code)) {
      this.#sent.set(key.code, key); // Shift may have changed its character.
    }
    if (this.live) {
      this.sync();
    }
  }

  /** macOS reports no release of a key while Command is down. @param {KeyboardEvent} event */
  keyUp(event) {
    if (event.key === "Meta") {
      this.releaseAll();
    } else {
      this.release(event.code, keyOf(event));
    }
  }

  releaseAll() {
    this.#held.clear();
    this.changed();
    this.sync();
  }

  /** Presses a key for a button such as Mute, so it types nothing. @param {number} code */
  tap(code) {
    this.#press(keyWithCode(code), false);
    this.sync();
  }

  /** Presses and lets go of the key that types a character. @param {string} text */
  type(text) {
    const code = /[a-z\d \n\b]/i.test(text) ? text.toUpperCase().charCodeAt(0) : 0;
    if (this.live) {
      this.#press({ code, character: text.charCodeAt(0), modifiers: 0 });
      this.sync();
    }
  }

  /** @type {(code: number, holder?: number) => boolean} */
  isHeld(code, holder) {
    return [...this.#held].some(([by, key]) => key.code === code && (holder ?? by) === by);
  }

  /** Sends what is held now, and nothing of what came and went in a pause. */
  sync() {
    for (const { code, character, modifiers } of this.#sent.values()) {
      if (!this.isHeld(code)) {
        this.#sent.delete(code);
        this.send("Up", [code, character, modifiers]);
      }
    }
    for (const key of this.#held.values()) {
      if (!this.#sent.has(key.code)) {
        this.#press(key);
      }
    }
  }

  /** @param {Key} key */
  #press(key, types = key.character !== CODED) {
    this.#sent.set(key.code, key);
    this.send("Down", [key.code, key.character, key.modifiers, +types]);
  }
}
