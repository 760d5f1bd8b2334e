// One run of a game in the page itself, with no runner: it is only played forwards.

import { GameHost } from "../host/game-host.js";
import { newPlay } from "../host/new-play.js";
import { savedFiles, saveFile } from "./saved-files.js";

/** @import { SoundPlayer } from "../host/sound-player.js" */
/** @import { Lesson } from "./lessons.js" */

/** The tab does not answer while a loop runs. */
export const LOOP_SECONDS = 2;

export class GameRun {
  /** What the game's own fields named paused and muted say. */
  switches = { paused: false, muted: false };
  /** Set when it is over. The crash is empty if it ended itself. @type {{crash: string} | undefined} */
  ending;

  /**
   * @param {Lesson} lesson
   * @param {string} program the name of the sketch's class
   * @param {HTMLCanvasElement} canvas
   * @param {SoundPlayer} sounds
   */
  constructor(lesson, program, canvas, sounds) {
    this.host = new GameHost(newPlay(savedFiles(lesson.module)), lesson.assets, {
      save: (name, bytes) => saveFile(lesson.module, name, bytes),
      sound: (message) => sounds.follow(message),
      switched: (name, on) => Object.assign(this.switches, { [name]: on }),
    });
    Object.assign(this.host, { program, target: canvas }).setRealTime(true);
    this.#guarded(() => {
      lesson.script(this.host);
      this.host.game.start(LOOP_SECONDS, false);
    });
  }

  step() {
    this.#guarded(() => this.host.game.step(null, true, false));
  }

  /** The game reports all that Java can catch. @param {() => void} work */
  #guarded(work) {
    try {
      if (!this.ending) {
        work();
        this.ending = this.host.game.isOver() ? this.#finish() : undefined;
      }
    } catch (problem) {
      this.ending = { crash: `The game crashed: ${problem}` };
    }
  }

  #finish() {
    if (!this.#fault() && !this.host.game.wasCutShort()) {
      this.host.game.quit();
    }
    return { crash: this.#fault() };
  }

  #fault() {
    /** @type {string[]} */
    const parts = [];
    this.host.game.describeFault({ part: (_, text) => parts.push(text), call() {}, fault() {} });
    return parts.join("\n");
  }
}
