// Gathers what the game's worker has for the page, so that no game can flood the page.

/** @import { GameUpdate, PrintedText, SoundMessage } from "#runtime/messages.js" */

const MOST_LETTERS_AN_UPDATE = 20_000;
const SEND_EVERY_MS = 200;

/** It is the HostListener of every game in the worker. */
export class UpdateBuffer {
  /** @type {GameUpdate} */
  next = {};
  #sentAt = 0;
  #letters = 0;
  /** @type {Set<number>} */
  #sentSounds = new Set();

  /** @type {(text: string, isError: boolean) => void} */
  print(text, isError) {
    this.next.printed ??= [];
    const last = this.next.printed.at(-1);
    if (last?.isError === isError) {
      last.text += text;
    } else {
      this.next.printed.push({ text, isError });
    }
    this.#letters += text.length;
    if (this.#letters > 2 * MOST_LETTERS_AN_UPDATE) {
      this.#keepLastLetters(this.next.printed);
    }
  }

  /** @type {(name: string, bytes: Int8Array) => void} */
  save(name, bytes) {
    this.next.saved ??= new Map();
    this.next.saved.set(name, bytes);
  }

  /** A rewind opens sounds that are never heard, so one is sent when it first plays. @param {SoundMessage} message */
  sound({ wave, ...message }) {
    const { id, action } = message;
    const isNew = !this.#sentSounds.has(id);
    if (isNew && action !== "play" && action !== "loop") {
      return;
    }
    this.#sentSounds[action === "close" ? "delete" : "add"](id);
    this.next.sounds ??= new Map();
    this.next.sounds.set(id, { ...message, wave: isNew ? wave : this.next.sounds.get(id)?.wave });
  }

  /** @param {string} place */
  busy(place) {
    if (this.#isDue) {
      this.next.busyAt = place;
      this.send();
    }
  }

  /** Long work calls this often, so that the page does not take the worker for stuck. */
  sendIfDue() {
    if (this.#isDue) {
      this.send();
    }
  }

  /** Nothing is due until some time from now. */
  restartTimer() {
    this.#sentAt = performance.now();
  }

  send() {
    const update = this.next;
    postMessage(update, { transfer: update.picture ? [update.picture.image] : [] });
    this.next = {};
    this.#letters = 0;
    this.restartTimer();
  }

  get #isDue() {
    return performance.now() - this.#sentAt > SEND_EVERY_MS;
  }

  /** @param {PrintedText[]} pieces */
  #keepLastLetters(pieces) {
    let surplus = this.#letters - MOST_LETTERS_AN_UPDATE;
    const first = pieces.findIndex((piece) => {
      surplus -= piece.text.length;
      return surplus < 0;
    });
    pieces.splice(0, first);
    pieces[0].text = `\n…${pieces[0].text.slice(surplus)}`;
    this.#letters = MOST_LETTERS_AN_UPDATE;
  }
}
