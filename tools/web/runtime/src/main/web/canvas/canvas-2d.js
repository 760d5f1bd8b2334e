// One canvas, drawn on much as Java2D would. Canvas2d.java is its Java side.

import { ImagePainter } from "./image-painter.js";
import { ShapePainter } from "./shape-painter.js";
import { cssColour, Surface } from "./surface.js";
import { TextPainter } from "./text-painter.js";

/** By Processing's constants. @type {Record<number, GlobalCompositeOperation>} */
const BLENDS = {
  1: "source-over",
  2: "lighter",
  8: "lighten",
  16: "darken",
  32: "difference",
  64: "exclusion",
  128: "multiply",
  256: "screen",
  512: "overlay",
  1024: "hard-light",
  2048: "soft-light",
  4096: "color-dodge",
  8192: "color-burn",
};

export class Canvas2d extends Surface {
  shapes = new ShapePainter(this);
  text = new TextPainter(this);
  /** @type {GlobalCompositeOperation} */
  #mode = "source-over";
  #clipped = false;
  #opaque;

  /** @param {OffscreenCanvas} canvas @param {boolean} smooth @param {boolean} opaque */
  constructor(canvas, smooth, opaque) {
    super(canvas, smooth);
    this.width = canvas.width;
    this.height = canvas.height;
    this.#opaque = opaque;
    this.images = new ImagePainter(this, opaque);
  }

  /** Another canvas with its pixels, its matrix and its blend mode. */
  copy() {
    const copy = new Canvas2d(
      new OffscreenCanvas(this.width, this.height),
      this.smooth,
      this.#opaque,
    );
    copy.context.drawImage(this.context.canvas, 0, 0);
    copy.context.globalCompositeOperation = copy.#mode = this.#mode;
    copy.matrix = this.matrix;
    return copy;
  }

  /** @type {(a: number, b: number, c: number, d: number, e: number, f: number) => void} */
  setMatrix(a, b, c, d, e, f) {
    this.matrix = { a, b, c, d, e, f };
  }

  /** @param {number} colour */
  background(colour) {
    const { context } = this;
    context.globalCompositeOperation = colour >>> 24 === 255 ? "source-over" : "copy";
    context.fillStyle = cssColour(colour);
    context.fillRect(0, 0, this.width, this.height);
    context.globalCompositeOperation = this.#mode;
  }

  /** @param {number} mode */
  setBlendMode(mode) {
    if (!BLENDS[mode]) {
      throw new Error("A page has no blendMode SUBTRACT or REPLACE. Use DIFFERENCE or BLEND.");
    }
    this.context.globalCompositeOperation = this.#mode = BLENDS[mode];
  }

  /** @param {boolean} on */
  clip(on) {
    if (this.#clipped) {
      this.context.restore();
      this.context.globalCompositeOperation = this.#mode;
      this.text.forgetFont();
    }
    this.#clipped = on;
    if (on) {
      this.context.save();
      this.shapes.clip();
    }
  }
}
