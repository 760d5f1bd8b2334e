// The one host of a game in a page or a worker. The book's player, an export, the workbench and its
// checks all use it. Its Java sides are ScriptHost.java and GameScript.GameHost.

import { Canvas2d } from "../canvas/canvas-2d.js";
import { pathOf } from "../file-names.js";
import { FileStore } from "./file-store.js";
import { GameSound } from "./game-sound.js";
import { MemoryGauge } from "./memory-gauge.js";

/** @import { HostListener, Limit, Play, PointerPicture, RemoteGame } from "../messages.js" */
/** @import { GameAssets } from "./game-assets.js" */

/** A browser ignores a pointer that is wider or higher. */
const LARGEST_POINTER = 128;

/** It serves one run of a script, and so one game. A script passes its booleans as 0 and 1. */
export class GameHost {
  /** The class to start from, where a script has several. */
  program = "";
  /** The canvas to show the game on. With none, one is made. @type {OffscreenCanvas | undefined} */
  target;
  /** @type {Canvas2d | undefined} */
  shown;
  game = /** @type {RemoteGame} */ ({});
  /** @type {PointerPicture | undefined} */
  pointerPicture;
  #memory = new MemoryGauge();
  #assets;
  #listener;
  /** @type {GameSound[]} */
  #sounds = [];
  /** A console program's lines, and how many of them it has read. */
  #lines;
  #linesRead = 0;
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #catchingUp = false;
  #repeating = false;
  #realTime = false;

  /** @param {Play} start @param {GameAssets} assets @param {HostListener<GameHost>} listener */
  constructor(start, assets, listener) {
    this.seed = start.seed;
    this.setting = start.setting;
    this.args = start.args;
    this.#lines = start.events;
    this.#assets = assets;
    this.#listener = listener;
    this.files = new FileStore(start.files, assets.files, (path, bytes) => {
      if (!this.#catchingUp && !this.#repeating) {
        listener.save?.(path, bytes);
      }
    });
  }

  /** @param {RemoteGame} game */
  connect(game) {
    this.game = game;
  }

  /** @param {boolean} catchingUp */
  setCatchingUp(catchingUp) {
    this.#catchingUp = catchingUp;
  }

  /** @param {boolean} repeating */
  setRepeating(repeating) {
    this.#repeating = repeating;
  }

  /** Only a game in real time is heard. Its loops start again when it is. @param {boolean} realTime */
  setRealTime(realTime) {
    if (Boolean(realTime) !== this.#realTime) {
      this.#realTime = Boolean(realTime);
      for (const sound of this.#sounds.filter((it) => it.looping || !realTime)) {
        this.#listener.sound?.(sound.message(realTime ? "loop" : "stop"));
      }
    }
  }

  close() {
    for (const sound of this.#sounds) {
      this.#listener.sound?.(sound.message("close"));
    }
  }

  /** @type {(text: string, isError: boolean) => void} */
  print(text, isError) {
    this.#listener[this.#catchingUp ? "printUnseen" : "print"]?.(text, isError, this);
  }

  /** @type {(bytes: Int8Array, from: number, length: number, isError: boolean) => void} */
  write(bytes, from, length, isError) {
    const text = this.#decoder.decode(bytes.subarray(from, from + length), { stream: true });
    this.print(text, Boolean(isError));
  }

  nextLine() {
    const values = this.#lines[this.#linesRead++]?.values;
    return values && this.#listener.acceptsLine?.(values) !== false ? values : [];
  }

  /** @param {string} place */
  busy(place) {
    this.#listener.busy?.(place, this);
  }

  workMillis() {
    return performance.now();
  }

  /** @type {(limit: Limit, words: string) => void} */
  overLimit(limit, words) {
    this.#listener.overLimit?.(limit, words);
  }

  /** @type {(name: "paused" | "muted", on: boolean) => void} */
  switched(name, on) {
    this.#listener.switched?.(name, Boolean(on));
  }

  /** @type {(width: number, height: number, smooth: boolean, shown: boolean) => Canvas2d} */
  newCanvas(width, height, smooth, shown) {
    const surface =
      shown && this.target
        ? Object.assign(this.target, { width, height })
        : new OffscreenCanvas(width, height);
    const canvas = new Canvas2d(surface, Boolean(smooth), Boolean(shown));
    this.shown = shown ? canvas : this.shown;
    return canvas;
  }

  /** @type {(picture: Canvas2d, x: number, y: number) => void} */
  setPointer({ context, width, height }, x, y) {
    const scale = Math.min(1, LARGEST_POINTER / Math.max(width, height));
    const [wide, high] = [width, height].map((it) => Math.max(1, Math.round(it * scale)));
    const small = this.newCanvas(wide, high, true, false).context;
    small.drawImage(context.canvas, 0, 0, wide, high);
    const image = small.getImageData(0, 0, wide, high);
    this.pointerPicture = { id: Math.random(), image, x: x * scale, y: y * scale };
  }

  /** @param {number} slots */
  isMemoryFull(slots) {
    return this.#memory.isFull(slots, this.game);
  }

  /** @param {string} name */
  picture(name) {
    return this.#assets.picture(this.files.find(name));
  }

  /** @param {Int8Array} bytes */
  isPicture(bytes) {
    return this.#assets.isPicture(bytes);
  }

  fileNames() {
    return [...this.#assets.files.keys()].sort();
  }

  /** @param {string} file */
  file(file) {
    return this.files.at(this.files.find(file));
  }

  /** @type {(file: string, bytes: Int8Array) => void} */
  save(file, bytes) {
    this.files.save(pathOf(file), bytes);
  }

  /** @type {(samples: Int8Array, channels: number, rate: number) => GameSound} */
  newSound(samples, channels, rate) {
    const sound = new GameSound({ samples, channels, rate }, (message) => {
      if (this.#realTime && !this.#catchingUp) {
        this.#listener.sound?.(message);
      }
    });
    this.#sounds.push(sound);
    return sound;
  }
}
