// One canvas, drawn on much as Java2D would. Pen.java is its Java side.

import { FONT, familyOf } from "./file-names.js";
import { bend, fillPixels, penMarks } from "./raster.js";

/** @import { Outline, Point } from "./raster.js" */

/** @typedef {{steps: Point[][], closed: boolean}} Path each step is a point, or a curve's three */

/** How far that font's "d" rises and its "p" hangs on the desktop, as parts of its size. */
const [RISE, HANG] = [0.712, 0.205];
/** @type {Record<string, string>} */
const FAMILIES = { Serif: "serif", SansSerif: "sans-serif", Monospaced: "monospace" };
const MOST_WIDTHS = 2000;

// The numbers are Processing's constants.
const [RGB, ALPHA] = [1, 4];
/** @type {Record<number, CanvasLineCap>} */
const CAPS = { 1: "butt", 2: "round", 4: "square" };
/** @type {Record<number, CanvasLineJoin>} */
const JOINS = { 2: "round", 8: "miter", 32: "bevel" };
/** @type {Record<number, GlobalCompositeOperation>} */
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

/** @param {number} colour as 0xAARRGGBB */
const cssColour = (colour) =>
  `#${(((colour << 8) | (colour >>> 24)) >>> 0).toString(16).padStart(8, "0")}`;

/** @param {number} it */
const swapRedAndBlue = (it) => (it & 0xff00ff00) | ((it & 0xff) << 16) | ((it >> 16) & 0xff);

/** For each array of pixels that has been drawn, its canvas and that one's tint. */
const sheets = /** @type {WeakMap<Int32Array, {pen: Pen, shade: number}>} */ (new WeakMap());

export class Pen {
  #m = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  /** In the canvas's pixels. @type {Path[]} */
  #paths = [];
  /** @type {GlobalCompositeOperation} */
  #mode = "source-over";
  #face = { name: "", size: 0, kerned: false };
  /** @type {Map<string, number>} */
  #widths = new Map();
  #held;
  #clipped = false;

  /**
   * @param {HTMLCanvasElement | OffscreenCanvas} canvas
   * @param {boolean} smooth
   * @param {boolean} opaque
   */
  constructor(canvas, smooth, opaque) {
    this.canvas = canvas;
    this.width = canvas.width;
    this.height = canvas.height;
    this.smooth = smooth;
    this.opaque = opaque;
    this.#held = { canvas, alpha: 1 };
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.imageSmoothingEnabled = smooth;
    this.context.imageSmoothingQuality = "high";
    this.context.textRendering = "geometricPrecision";
    this.context.letterSpacing = "0.0001px"; // Turns ligatures off, as on the desktop.
  }

  /** @type {(a: number, b: number, c: number, d: number, e: number, f: number) => void} */
  matrix(a, b, c, d, e, f) {
    this.#m = { a, b, c, d, e, f };
  }

  begin() {
    this.#paths = [];
  }

  /** @type {(x: number, y: number) => void} */
  move(x, y) {
    this.#paths.push({ steps: [[this.#place(x, y)]], closed: false });
  }

  /** @type {(x: number, y: number) => void} */
  line(x, y) {
    this.#paths.at(-1)?.steps.push([this.#place(x, y)]);
  }

  /** @param {number[]} values x and y, three times */
  curve(...values) {
    this.#paths.at(-1)?.steps.push([0, 2, 4].map((i) => this.#place(values[i], values[i + 1])));
  }

  /** @type {(x: number, y: number, across: number, down: number, from: number, to: number) => void} */
  arc(x, y, across, down, from, to) {
    const count = Math.ceil((to - from) / (Math.PI / 2) - 1e-4) || 1;
    const turn = (to - from) / count;
    const pull = (4 / 3) * Math.tan(turn / 4);
    /** @type {(angle: number, lead: number) => Point} */
    const at = (angle, lead) => [
      x + across * (Math.cos(angle) - lead * Math.sin(angle)),
      y + down * (Math.sin(angle) + lead * Math.cos(angle)),
    ];
    this.move(...at(from, 0));
    for (let piece = 0; piece < count; piece++) {
      const start = from + piece * turn;
      this.curve(...at(start, pull), ...at(start + turn, -pull), ...at(start + turn, 0));
    }
  }

  close() {
    Object.assign(this.#paths.at(-1) ?? {}, { closed: true });
  }

  /** @param {number} colour */
  fill(colour) {
    this.context.fillStyle = cssColour(colour);
    if (this.smooth) {
      this.#trace(this.#paths);
      this.context.fill();
    } else {
      fillPixels(this.context, this.#snapped().map(flatten));
    }
  }

  /** @type {(colour: number, weight: number, cap: number, join: number) => void} */
  stroke(colour, weight, cap, join) {
    const { context } = this;
    const paths = this.#snapped();
    if (this.smooth) {
      this.#trace(paths);
      context.strokeStyle = cssColour(colour);
      context.lineWidth = Math.max(weight, 0.125 / this.#zoom);
      context.lineCap = CAPS[cap];
      context.lineJoin = JOINS[join];
      context.setTransform({ ...this.#m, e: 0, f: 0 });
      context.stroke();
      context.resetTransform();
    } else {
      const wide = Math.max(1, weight * this.#zoom);
      const marks = paths.flatMap((path) => penMarks(flatten(path), path.closed, wide, CAPS[cap]));
      context.fillStyle = cssColour(colour);
      fillPixels(context, marks);
    }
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
  blend(mode) {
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
      this.#face.size = 0;
    }
    this.#clipped = on;
    if (on) {
      this.context.save();
      this.#trace(this.#paths);
      this.context.clip();
    }
  }

  /** @type {(pixels: Int32Array, w: number, h: number, format: number, changed: boolean, tint: number) => void} */
  hold(pixels, width, height, format, changed, tint) {
    const shade = tint | 0xff000000; // A tint's alpha needs no new copy.
    let sheet = sheets.get(pixels);
    if (!sheet || changed || sheet.shade !== shade) {
      sheet = {
        pen: sheet?.pen ?? new Pen(new OffscreenCanvas(width, height), true, false),
        shade,
      };
      /** @type {(it: number, at: number) => number} */
      const part = (it, at) => ((((it >> at) & 255) * ((shade >> at) & 255)) / 255) << at;
      const tinted = pixels.map((it) => {
        const all =
          format === RGB ? it | 0xff000000 : format === ALPHA ? (it << 24) | 0xffffff : it;
        return shade === -1
          ? all
          : (all & 0xff000000) | part(all, 16) | part(all, 8) | part(all, 0);
      });
      sheet.pen.write(tinted, 0, width, 0, 0, width, height);
      sheets.set(pixels, sheet);
    }
    this.#held = { canvas: sheet.pen.canvas, alpha: (tint >>> 24) / 255 };
  }

  /** @param {Pen} other */
  holdCanvas(other) {
    this.#held = { canvas: other.canvas, alpha: 1 };
  }

  /** @param {number[]} boxes the corner and size of a part of what is held, and of its place */
  stamp(...boxes) {
    const [u, v, wide, high, x, y, across, down] = boxes;
    const { context } = this;
    const { a, b, c, d } = this.#m;
    const [from, to] = [this.#place(x, y), this.#place(x + across, y + down)];
    if (this.smooth || b !== 0 || c !== 0) {
      context.setTransform(a * across, b * across, c * down, d * down, ...from);
    } else {
      // Edges on whole pixels, or the canvas would blur them and leave seams between tiles.
      const [left, top, right, bottom] = [...from, ...to].map((it) => Math.ceil(it - 0.5));
      context.setTransform(right - left, 0, 0, bottom - top, left, top);
    }
    context.globalAlpha = this.#held.alpha;
    context.drawImage(this.#held.canvas, u, v, wide, high, 0, 0, 1, 1);
    context.resetTransform();
    context.globalAlpha = 1;
  }

  /** @type {(into: Int32Array, offset: number, stride: number, ...box: number[]) => void} */
  read(into, offset, stride, x, y, wide, high) {
    const data = new Int32Array(this.context.getImageData(x, y, wide, high).data.buffer);
    for (let row = 0; row < high; row++) {
      for (let at = 0; at < wide; at++) {
        into[offset + row * stride + at] = swapRedAndBlue(data[row * wide + at]);
      }
    }
  }

  /** @type {(from: Int32Array, offset: number, stride: number, ...box: number[]) => void} */
  write(from, offset, stride, x, y, wide, high) {
    const image = new ImageData(wide, high);
    const data = new Int32Array(image.data.buffer);
    const solid = this.opaque ? 0xff000000 : 0;
    for (let row = 0; row < high; row++) {
      for (let at = 0; at < wide; at++) {
        data[row * wide + at] = swapRedAndBlue(from[offset + row * stride + at]) | solid;
      }
    }
    this.context.putImageData(image, x, y);
  }

  /** @type {(name: string, size: number, kerned: boolean) => void} */
  font(name, size, kerned) {
    if (name !== this.#face.name || size !== this.#face.size) {
      this.context.font = `${size}px ${FAMILIES[name] ?? `"${familyOf(name)}"`}, "${FONT}"`;
    }
    this.context.fontKerning = kerned ? "normal" : "none";
    this.#face = { name, size, kerned };
  }

  /** @param {boolean} up */
  reach(up) {
    if (!this.#face.name) {
      return Math.round(this.#face.size * (up ? RISE : HANG));
    }
    const box = this.context.measureText(up ? "d" : "p");
    return Math.round(up ? box.actualBoundingBoxAscent : box.actualBoundingBoxDescent);
  }

  /** @param {string} line */
  textWidth(line) {
    return this.#pieces(line).reduce((sum, [, width]) => sum + width, 0);
  }

  /** @type {(line: string, x: number, y: number, colour: number) => void} */
  text(line, x, y, colour) {
    this.context.fillStyle = cssColour(colour);
    this.context.setTransform(this.#m);
    let left = x;
    for (const [piece, width] of this.#pieces(line)) {
      this.context.fillText(piece, left, y);
      left += width;
    }
    this.context.resetTransform();
  }

  get #zoom() {
    const { a, b, c, d } = this.#m;
    return Math.sqrt(Math.abs(a * d - b * c));
  }

  /** @type {(x: number, y: number) => Point} */
  #place(x, y) {
    const { a, b, c, d, e, f } = this.#m;
    return [a * x + c * y + e, b * x + d * y + f];
  }

  /**
   * A line in pieces, with their widths. After noSmooth(), each letter has whole pixels.
   * @type {(line: string) => [string, number][]}
   */
  #pieces(line) {
    const width = (/** @type {string} */ text) => this.#widthOf(text);
    if (this.smooth || /[\u0590-\u1dff]|\p{M}|\u200d/u.test(line)) {
      return [[line, width(line)]]; // Letters that join or combine cannot be drawn apart.
    }
    return [...line].map((letter, index, all) => {
      const next = this.#face.kerned ? all[index + 1] : undefined;
      const kerning = next ? width(letter + next) - width(letter) - width(next) : 0;
      return [letter, Math.round(width(letter) * this.#zoom) / this.#zoom + kerning];
    });
  }

  /** Measuring each letter in each frame would be most of a game's garbage. @param {string} text */
  #widthOf(text) {
    const { name, size, kerned } = this.#face;
    const key = `${size} ${kerned} ${name}/${text}`;
    const width = this.#widths.get(key) ?? this.context.measureText(text).width;
    if (this.#widths.set(key, width).size > MOST_WIDTHS) {
      this.#widths.clear();
    }
    return width;
  }

  /** Java2D moves the end of each step to a fixed place in its pixel. @returns {Path[]} */
  #snapped() {
    /** @param {number} it */
    const snap = (it) => (this.smooth ? Math.floor(it + 1e-4) + 0.5 : Math.floor(it + 0.25) + 0.25);
    let shift = [0, 0];
    return this.#paths.map(({ steps, closed }) => ({
      closed,
      steps: steps.map((points) => {
        const before = shift;
        const end = points[points.length - 1];
        shift = end.map((it) => snap(it) - it);
        return points.map(([x, y], index) => {
          const [across, down] = index === 0 && points.length > 1 ? before : shift;
          return index === points.length - 1 ? [snap(x), snap(y)] : [x + across, y + down];
        });
      }),
    }));
  }

  /** @param {Path[]} paths */
  #trace(paths) {
    const { context } = this;
    context.beginPath();
    for (const { steps, closed } of paths) {
      context.moveTo(...steps[0][0]);
      for (const [p, q, r] of steps.slice(1)) {
        if (r) {
          context.bezierCurveTo(...p, ...q, ...r);
        } else {
          // A canvas leaves out a line of no length.
          context.lineTo(p[0] + (steps.length === 2 ? 0.01 : 0), p[1]);
        }
      }
      if (closed) {
        context.closePath();
      }
    }
  }
}

/** @type {(path: Path) => Outline} */
const flatten = ({ steps }) =>
  steps.flatMap((step, i) => (step.length > 1 ? bend([...steps[i - 1].slice(-1), ...step]) : step));
