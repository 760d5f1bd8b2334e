// A sound as a game holds it. Its Java side is ScriptHost.Sound.

/** @import { SoundMessage } from "../messages.js" */

let count = 0;

/** A worker has no sound device, so this only sends messages, for a page's SoundPlayer. */
export class GameSound {
  looping = false;
  #id = ++count;
  /** @type {number | undefined} */
  #from;
  #wave;
  #send;

  /** @param {SoundMessage["wave"]} wave @param {(message: SoundMessage) => void} send */
  constructor(wave, send) {
    this.#wave = wave;
    this.#send = send;
    send(this.message("open"));
  }

  /** @param {boolean} looping */
  play(looping) {
    this.looping = Boolean(looping);
    this.#send(this.message(looping ? "loop" : "play"));
    this.#from = undefined;
  }

  stop() {
    this.looping = false;
    this.#send(this.message("stop"));
  }

  /** @param {number} sample */
  seek(sample) {
    this.#from = sample;
  }

  /** @type {(action: SoundMessage["action"]) => SoundMessage} */
  message(action) {
    return { id: this.#id, action, from: this.#from, wave: this.#wave };
  }
}
