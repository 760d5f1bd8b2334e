// The sounds that the game's worker asks for.

import { Speaker } from "#runtime/speaker.js";

/** @import { Voice } from "#runtime/speaker.js" */
/** @import { SoundNews } from "../../game-worker/report.js" */

export class GameVoices {
  #speaker = new Speaker();
  /** @type {Map<number, Voice>} */
  #voices = new Map();
  #isMuted = false;
  #isPlaying = false;

  constructor() {
    // A browser lets sound begin only during a touch or a key.
    for (const name of ["pointerup", "keydown"]) {
      addEventListener(name, () => this.#isPlaying && this.#tell());
    }
  }

  get isMuted() {
    return this.#isMuted;
  }

  toggleMute() {
    this.#isMuted = !this.#isMuted;
    this.#tell();
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    if (isPlaying !== this.#isPlaying) {
      this.#isPlaying = isPlaying;
      this.#tell();
    }
  }

  /** @param {Map<number, SoundNews>} sounds */
  follow(sounds) {
    for (const [number, { action, from, wave }] of sounds) {
      if (wave?.samples.length) {
        this.#voices.set(number, this.#speaker.voice(wave.samples, wave.channels, wave.rate));
      }
      const voice = this.#voices.get(number);
      voice?.stop();
      if (from !== undefined) {
        voice?.seek(from);
      }
      if (action === "close") {
        this.#voices.delete(number);
      } else if (action !== "stop") {
        voice?.play(action === "loop");
      }
    }
  }

  forget() {
    for (const voice of this.#voices.values()) {
      voice.stop();
    }
    this.#voices.clear();
  }

  #tell() {
    this.#speaker.set(this.#isMuted, !this.#isPlaying);
  }
}
