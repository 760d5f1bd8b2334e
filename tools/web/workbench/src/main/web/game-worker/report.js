// What the game's worker tells the page. It gathers here, so that no game can flood the page.

/** @import { Sound } from "../worker/life.js" */
/** @import { Audience, Play } from "../worker/script.js" */

/**
 * @typedef {object} GameStatus See Status.java.
 * @property {string} news
 * @property {string} problem
 * @property {number} frame
 * @property {number} length
 * @property {boolean} paused
 * @property {boolean} playing
 * @property {boolean} seeking
 * @property {boolean} over
 * @property {number} moment
 */

/**
 * See Card.java. A target is a number in decimal, or "".
 * @typedef {{type: string, name: string, value: string, was: string, target: string, twin: number, inner: boolean}} ObjectRow
 * @typedef {object} ObjectCard
 * @property {string} title
 * @property {string} about
 * @property {{name: string, target: string}[]} path
 * @property {{title: string, inside: boolean, rows: ObjectRow[]}[]} groups
 * @property {number[]} [area] left, top, right and bottom
 */

/** @typedef {{text: string, isError: boolean}} PrintedPiece */
/** @typedef {{action: string, from?: number, wave?: Sound["wave"]}} SoundNews the wave comes once */

/**
 * Each part is there only if it has changed.
 * @typedef {object} GameReport
 * @property {number} [done] how many orders have been carried out
 * @property {string} [busyAt] where a frame is that has not ended, if that is known
 * @property {string} [failure] what the browser has refused, where Java could not catch it
 * @property {GameStatus} [status]
 * @property {{image: ImageBitmap, smooth: boolean}} [picture]
 * @property {{period: number, pointer: number}} [pace]
 * @property {{kept: number, more: Play["events"]}} [events]
 * @property {ObjectCard | null} [card]
 * @property {PrintedPiece[]} [printed]
 * @property {Map<string, Int8Array>} [saved]
 * @property {Map<number, SoundNews>} [sounds]
 */

const MOST_LETTERS_A_REPORT = 20_000;
const PULSE_MS = 200;

/** The audience of the game's lives. */
export class GameReporter {
  /** @type {GameReport} */
  next = {};
  #sentAt = 0;
  #letters = 0;
  #soundCount = 0;
  /** @type {WeakMap<Sound, number>} */
  #soundNumbers = new WeakMap();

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
    if (this.#letters > 2 * MOST_LETTERS_A_REPORT) {
      this.#keepLastLetters(this.next.printed);
    }
  }

  /** @type {(name: string, bytes: Int8Array) => void} */
  save(name, bytes) {
    this.next.saved ??= new Map();
    this.next.saved.set(name, bytes);
  }

  /** Only the last thing that is asked of a sound counts. @type {NonNullable<Audience["sound"]>} */
  sound(sound, action) {
    const isNew = !this.#soundNumbers.has(sound);
    if (isNew && (action === "stop" || action === "close")) {
      return;
    }
    const number = this.#soundNumbers.get(sound) ?? ++this.#soundCount;
    this.#soundNumbers.set(sound, number);
    this.next.sounds ??= new Map();
    const wave = isNew ? sound.wave : this.next.sounds.get(number)?.wave;
    this.next.sounds.set(number, { action, from: sound.from, wave });
  }

  /** @param {string} place */
  busy(place) {
    if (this.#isDue) {
      this.next.busyAt = place;
      this.send();
    }
  }

  /** Work that is getting somewhere shows itself now and then. */
  pulse() {
    if (this.#isDue) {
      this.send();
    }
  }

  /** Work begins, of which nothing need be heard for a moment. */
  wait() {
    this.#sentAt = performance.now();
  }

  send() {
    const report = this.next;
    postMessage(report, { transfer: report.picture ? [report.picture.image] : [] });
    this.next = {};
    this.#letters = 0;
    this.wait();
  }

  get #isDue() {
    return performance.now() - this.#sentAt > PULSE_MS;
  }

  /** @param {PrintedPiece[]} pieces */
  #keepLastLetters(pieces) {
    let surplus = this.#letters - MOST_LETTERS_A_REPORT;
    const first = pieces.findIndex((piece) => {
      surplus -= piece.text.length;
      return surplus < 0;
    });
    pieces.splice(0, first);
    pieces[0].text = `\n…${pieces[0].text.slice(surplus)}`;
    this.#letters = MOST_LETTERS_A_REPORT;
  }
}
