// What the painters of one canvas share: its context and its matrix.

/** @import { Point } from "./raster.js" */

/** @param {number} colour as 0xAARRGGBB */
export const cssColour = (colour) =>
  `#${(((colour << 8) | (colour >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;

export class Surface {
  matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

  /** @param {OffscreenCanvas} canvas @param {boolean} smooth */
  constructor(canvas, smooth) {
    this.smooth = smooth;
    this.context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.imageSmoothingEnabled = smooth;
    this.context.imageSmoothingQuality = "high";
    this.context.textRendering = "geometricPrecision";
    this.context.letterSpacing = "0.0001px"; // Turns ligatures off, as on the desktop.
  }

  get scale() {
    const { a, b, c, d } = this.matrix;
    return Math.sqrt(Math.abs(a * d - b * c));
  }

  /** A sketch's point in the canvas's pixels. @type {(x: number, y: number) => Point} */
  place(x, y) {
    const { a, b, c, d, e, f } = this.matrix;
    return [a * x + c * y + e, b * x + d * y + f];
  }
}
