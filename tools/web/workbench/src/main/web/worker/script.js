// A game's script in a worker. Script.java is its Java side.

import { Shelf, unpacked } from "#runtime/assets.js";
import { FONT } from "#runtime/file-names.js";
import { LifeHost } from "./life.js";

/** @import { Sound } from "./life.js" */

/**
 * A recording, with the words and the files that its game began with. See PlayData.java.
 * @typedef {object} Play
 * @property {string} seed
 * @property {number[]} setting
 * @property {number} frames
 * @property {{frame: number, kind: string, values: number[]}[]} events
 * @property {string[]} words
 * @property {Map<string, Int8Array>} files
 */

/**
 * Those who hear of a game. It tells them nothing while it catches up, but that it is busy.
 * @typedef {object} Audience
 * @property {(text: string, isError: boolean) => void} [print]
 * @property {(name: string, bytes: Int8Array) => void} [save]
 * @property {(sound: Sound, action: "play" | "loop" | "stop" | "close") => void} [sound]
 * @property {(place: string) => void} [busy] called every so many of its calls, with their place
 */

export const WORKER_FONTS = /** @type {FontFaceSet} */ (Reflect.get(self, "fonts"));

/** Processing's own font must be there before any game. @param {string} packed */
export const addUsualFont = async (packed) =>
  WORKER_FONTS.add(await new FontFace(FONT, await unpacked(packed)).load());

/** @type {(assets: Map<string, Uint8Array>) => Promise<Shelf>} */
export async function shelfOf(assets) {
  const shelf = new Shelf(WORKER_FONTS);
  await Promise.all([...assets].map(([name, bytes]) => shelf.put(name, new Int8Array(bytes))));
  return shelf;
}

export class GameScript {
  static #lives = 0;

  /**
   * @param {{script: string, readsPixels: boolean}} linked
   * @param {Shelf} shelf
   * @param {Audience} audience
   */
  constructor(linked, shelf, audience) {
    this.linked = linked;
    this.shelf = shelf;
    this.audience = audience;
  }

  readsPixels() {
    return this.linked.readsPixels;
  }

  /** @param {Play} start */
  newLife(start) {
    const host = new LifeHost(start, this.shelf, this.audience);
    // Lives that shared one text would share what the browser learns of it, and run half as fast.
    // Chromium would keep each text for minutes, a megabyte a life, but not one with a tagged template.
    const text = `String.raw\`${++GameScript.#lives}\`; return (${this.linked.script}\n);`;
    new Function("$rt_putStdoutCustom", "$rt_putStderrCustom", text)(
      (/** @type {string} */ words) => host.print(words, false),
      (/** @type {string} */ words) => host.print(words, true),
    )(host);
    return host;
  }
}
