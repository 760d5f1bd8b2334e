// Text, with the widths that it has on the desktop.

import { DEFAULT_FONT, familyOf } from "../file-names.js";
import { cssColour } from "./surface.js";

/** @import { Surface } from "./surface.js" */

/** How far the default font's "d" rises and its "p" hangs on the desktop, as parts of its size. */
const [ASCENT, DESCENT] = [0.712, 0.205];
/** @type {Record<string, string>} */
const FAMILIES = { Serif: "serif", SansSerif: "sans-serif", Monospaced: "monospace" };
const MOST_WIDTHS = 2000;

export class TextPainter {
  #face = { name: "", size: 0, kerned: false };
  /** @type {Map<string, number>} */
  #widths = new Map();
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** @type {(name: string, size: number, kerned: boolean) => void} */
  setFont(name, size, kerned) {
    if (name !== this.#face.name || size !== this.#face.size) {
      this.#surface.context.font = `${size}px ${FAMILIES[name] ?? `"${familyOf(name)}"`}, "${DEFAULT_FONT}"`;
    }
    this.#surface.context.fontKerning = kerned ? "normal" : "none";
    this.#face = { name, size, kerned };
  }

  /** The canvas has been restored to a state whose font is not known. */
  forgetFont() {
    this.#face.size = 0;
  }

  ascent() {
    const { name, size } = this.#face;
    return Math.round(
      name ? this.#surface.context.measureText("d").actualBoundingBoxAscent : size * ASCENT,
    );
  }

  descent() {
    const { name, size } = this.#face;
    return Math.round(
      name ? this.#surface.context.measureText("p").actualBoundingBoxDescent : size * DESCENT,
    );
  }

  /** @param {string} line */
  widthOf(line) {
    return this.#pieces(line).reduce((sum, [, width]) => sum + width, 0);
  }

  /** @type {(line: string, x: number, y: number, colour: number) => void} */
  draw(line, x, y, colour) {
    this.#surface.context.fillStyle = cssColour(colour);
    this.#surface.context.setTransform(this.#surface.matrix);
    let left = x;
    for (const [piece, width] of this.#pieces(line)) {
      this.#surface.context.fillText(piece, left, y);
      left += width;
    }
    this.#surface.context.resetTransform();
  }

  /**
   * A line in pieces, with their widths. After noSmooth(), each letter has whole pixels.
   * @type {(line: string) => [string, number][]}
   */
  #pieces(line) {
    const width = (/** @type {string} */ text) => this.#measure(text);
    if (this.#surface.smooth || /[\u0590-\u1dff]|\p{M}|\u200d/u.test(line)) {
      return [[line, width(line)]]; // Letters that join or combine cannot be drawn apart.
    }
    return [...line].map((letter, index, all) => {
      const next = this.#face.kerned ? all[index + 1] : undefined;
      const kerning = next ? width(letter + next) - width(letter) - width(next) : 0;
      return [
        letter,
        Math.round(width(letter) * this.#surface.scale) / this.#surface.scale + kerning,
      ];
    });
  }

  /** Measuring each letter in each frame would be most of a game's garbage. @param {string} text */
  #measure(text) {
    const { name, size, kerned } = this.#face;
    const key = `${size} ${kerned} ${name}/${text}`;
    const width = this.#widths.get(key) ?? this.#surface.context.measureText(text).width;
    if (this.#widths.set(key, width).size > MOST_WIDTHS) {
      this.#widths.clear();
    }
    return width;
  }
}
