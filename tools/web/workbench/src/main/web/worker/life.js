// What one life of a game finds in a worker. Its Java sides are Page.java and Script.Home.

import { plainName } from "#runtime/file-names.js";
import { Pen } from "#runtime/pen.js";

/** @import { Shelf } from "#runtime/assets.js" */
/** @import { Audience, Play } from "./script.js" */

export class LifeHost {
  /** Life.java, for the runner's script to call. @type {unknown} */
  life;
  /** @type {Pen | undefined} */
  shown;
  #catchingUp = false;
  #repeating = false;
  #onAir = false;
  /** @type {Sound[]} */
  #sounds = [];
  /** The files that it began with, and those that it has saved since. */
  #files;

  /**
   * @param {Play} start
   * @param {Shelf} shelf
   * @param {Audience} audience
   */
  constructor(start, shelf, audience) {
    this.seed = start.seed;
    this.setting = start.setting;
    this.words = start.words;
    this.shelf = shelf;
    this.audience = audience;
    this.#files = new Map([...start.files].map(([name, bytes]) => [plainName(name), bytes]));
  }

  /** @param {unknown} life */
  adopt(life) {
    this.life = life;
  }

  /** @param {boolean} catchingUp */
  setCatchingUp(catchingUp) {
    this.#catchingUp = catchingUp;
  }

  /** @param {boolean} repeating */
  setRepeating(repeating) {
    this.#repeating = repeating;
  }

  /** @param {boolean} onAir */
  setOnAir(onAir) {
    if (Boolean(onAir) !== this.#onAir) {
      this.#onAir = Boolean(onAir);
      for (const sound of this.#sounds.filter((it) => it.looping || !onAir)) {
        this.audience.sound?.(sound, onAir ? "loop" : "stop");
      }
    }
  }

  close() {
    for (const sound of this.#sounds) {
      this.audience.sound?.(sound, "close");
    }
  }

  /** @type {(text: string, isError: boolean) => void} */
  print(text, isError) {
    if (!this.#catchingUp) {
      this.audience.print?.(text, isError);
    }
  }

  /** @param {string} place */
  busy(place) {
    this.audience.busy?.(place);
  }

  /** The book's player has buttons that follow a game's own pause and mute. */
  switched() {}

  /** @type {(width: number, height: number, smooth: boolean, shown: boolean) => Pen} */
  pen(width, height, smooth, shown) {
    const pen = new Pen(new OffscreenCanvas(width, height), Boolean(smooth), Boolean(shown));
    this.shown = shown ? pen : this.shown;
    return pen;
  }

  /** @param {string} name */
  picture(name) {
    return this.shelf.picture(name);
  }

  /** @param {Int8Array} bytes */
  isPicture(bytes) {
    return this.shelf.isPicture(bytes);
  }

  fileNames() {
    return [...this.shelf.files.keys()].sort();
  }

  /** @param {string} file */
  file(file) {
    const name = plainName(file);
    return this.#files.get(name) ?? this.shelf.files.get(name) ?? null;
  }

  /** @type {(file: string, bytes: Int8Array) => void} */
  save(file, bytes) {
    this.#files.set(plainName(file), bytes);
    if (!this.#catchingUp && !this.#repeating) {
      this.audience.save?.(plainName(file), bytes);
    }
  }

  /** @type {(samples: Int8Array, channels: number, rate: number) => Sound} */
  voice(samples, channels, rate) {
    const sound = new Sound({ samples, channels, rate }, (action) => {
      if (this.#onAir && !this.#catchingUp) {
        this.audience.sound?.(sound, action);
      }
    });
    this.#sounds.push(sound);
    return sound;
  }
}

/** Stands for a Voice, which only a page can have. Off the air, it remembers whether it loops. */
export class Sound {
  looping = false;
  /** Where it is next to play from, if not from where it stopped. @type {number | undefined} */
  from;

  /**
   * @param {{samples: Int8Array, channels: number, rate: number}} wave
   * @param {(action: "play" | "loop" | "stop") => void} tell
   */
  constructor(wave, tell) {
    this.wave = wave;
    this.tell = tell;
  }

  /** @param {boolean} looping */
  play(looping) {
    this.looping = Boolean(looping);
    this.tell(looping ? "loop" : "play");
    this.from = undefined;
  }

  stop() {
    this.looping = false;
    this.tell("stop");
  }

  /** @param {number} frame */
  seek(frame) {
    this.from = frame;
  }
}
