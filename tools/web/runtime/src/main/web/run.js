// One run of a game, from its first static field to its end. Page.java is its Java side.

import { plainName } from "./file-names.js";
import { freshChance, POINTERS } from "./input.js";
import { Pen } from "./pen.js";
import { Speaker } from "./speaker.js";

/** @import { Send } from "./input.js" */
/** @import { Lesson } from "./loader.js" */

export class Run {
  seed = freshChance().seed;
  setting = freshChance().setting;
  traced = false;
  /** How long the frame on show lasts, in milliseconds. */
  period = 0;
  speaker = new Speaker();
  /** What the game's own fields named paused and muted say. @type {Record<string, boolean>} */
  switches = { paused: false, muted: false };
  /** @type {{crash: string | null} | undefined} */
  ending;
  /** Gives the runner an input: the name of a record in Input.java, and its values. @type {Send} */
  send = () => {};
  playFrame = () => {};
  /** What it has saved, in case the browser will keep nothing. @type {Map<string, Int8Array>} */
  #saved = new Map();

  /**
   * @param {Lesson} lesson
   * @param {string} program the name of the sketch's class
   * @param {HTMLCanvasElement} canvas
   * @param {string} shelf the name under which the browser keeps what this game saves
   */
  constructor(lesson, program, canvas, shelf) {
    this.lesson = lesson;
    this.program = program;
    this.canvas = canvas;
    this.shelf = `java-arcade/saved/1/${shelf}/`;
    this.#guarded(() => lesson.start(this));
  }

  step() {
    this.#guarded(this.playFrame);
  }

  /** @type {(step: () => void, send: Send) => void} */
  connect(step, send) {
    this.playFrame = step;
    this.send = send;
  }

  /** @type {(trace: string, digest: string) => void} */
  drew() {}

  busy() {}

  /** @type {(millis: number, pointer: number) => void} */
  played(millis, pointer) {
    this.period = millis;
    this.canvas.style.cursor = POINTERS[pointer] ?? "";
  }

  /** @param {string | null} crash */
  end(crash) {
    this.ending = { crash };
  }

  /** @type {(name: string, on: boolean) => void} */
  switched(name, on) {
    this.switches[name] = Boolean(on);
  }

  /** @type {(width: number, height: number, smooth: boolean, shown: boolean) => Pen} */
  pen(width, height, smooth, shown) {
    if (!shown) {
      return new Pen(new OffscreenCanvas(width, height), Boolean(smooth), false);
    }
    this.canvas.classList.toggle("smooth", Boolean(smooth));
    return new Pen(Object.assign(this.canvas, { width, height }), Boolean(smooth), true);
  }

  /** @param {string} name */
  picture(name) {
    return this.lesson.shelf.picture(name);
  }

  /** @param {Int8Array} bytes */
  isPicture(bytes) {
    return this.lesson.shelf.isPicture(bytes);
  }

  fileNames() {
    return [...this.lesson.shelf.files.keys()].sort();
  }

  /** @param {string} file */
  file(file) {
    const name = plainName(file);
    const kept = this.#saved.has(name)
      ? null
      : attempt(() => localStorage.getItem(this.shelf + name));
    return typeof kept === "string"
      ? new Int8Array(kept.length).map((_, index) => kept.charCodeAt(index))
      : (this.#saved.get(name) ?? this.lesson.shelf.files.get(name) ?? null);
  }

  /** @type {(file: string, bytes: Int8Array) => void} */
  save(file, bytes) {
    const name = plainName(file);
    const text = Array.from(bytes, (byte) => String.fromCharCode(byte & 0xff)).join("");
    if (attempt(() => localStorage.setItem(this.shelf + name, text)) === false) {
      this.#saved.set(name, bytes);
      console.warn(`This browser will not keep ${name}, so it lasts only until the game ends.`);
    }
  }

  /** @type {Speaker["voice"]} */
  voice(samples, channels, rate) {
    return this.speaker.voice(samples, channels, rate);
  }

  /** The runner reports all that Java can catch. @param {() => void} work */
  #guarded(work) {
    try {
      if (!this.ending) {
        work();
      }
    } catch (problem) {
      this.end(`The game crashed: ${problem}`);
    }
  }
}

/** Gives false if a browser's storage is off or full. @type {<T>(use: () => T) => T | false} */
function attempt(use) {
  try {
    return use();
  } catch {
    return false;
  }
}
