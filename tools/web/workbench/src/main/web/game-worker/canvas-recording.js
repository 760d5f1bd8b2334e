// What one frame paints on a canvas, kept so that it can be painted again as far as any drawing.

/** @import { Canvas2d } from "#runtime/canvas/canvas-2d.js" */

/** The methods that change a canvas, by the painter that has them. "" is the canvas itself. */
const PAINTING = {
  "": ["setMatrix", "background", "setBlendMode", "clip"],
  shapes: ["begin", "moveTo", "lineTo", "curveTo", "arc", "close", "fill", "stroke"],
  images: ["usePixels", "useCanvas", "draw", "write"],
  text: ["setFont", "draw"],
};

/** A frame may draw without end. Past this many calls and pixels, only its last picture is known. */
const MOST_CALLS = 200_000;
const MOST_PIXELS = 20_000_000;

/** @type {(canvas: Canvas2d, painter: string) => Record<string, Function>} */
const painterOf = (canvas, painter) => (painter ? Reflect.get(canvas, painter) : canvas);

export class CanvasRecording {
  /** @type {{painter: string, method: string, values: unknown[]}[]} */
  #calls = [];
  /** How many calls came before each drawing. @type {number[]} */
  #drawingStarts = [];
  /** The game may change a picture after drawing it. @type {Map<Int32Array, Int32Array>} */
  #keptPixels = new Map();
  #pixelCount = 0;
  #isInCall = false;
  #live;
  #before;
  #after;
  /** The last picture that was asked for, from which a later one can go on. */
  #painted;

  /** It records until stop is called. @param {Canvas2d} canvas */
  constructor(canvas) {
    this.#live = canvas;
    this.#before = this.#after = canvas.copy();
    this.#painted = { canvas: canvas.copy(), calls: 0 };
    for (const [painter, methods] of Object.entries(PAINTING)) {
      for (const method of methods) {
        this.#intercept(painter, method);
      }
    }
  }

  willDraw() {
    if (this.#hasRoom) {
      this.#drawingStarts.push(this.#calls.length);
    }
  }

  stop() {
    this.#after = this.#live.copy();
    for (const [painter, methods] of Object.entries(PAINTING)) {
      for (const method of methods) {
        delete painterOf(this.#live, painter)[method];
      }
    }
  }

  /** The picture once so many drawings have been painted. @param {number} drawings */
  pictureAfter(drawings) {
    const calls = this.#drawingStarts[drawings];
    const canvas = calls === undefined ? this.#after : this.#paintTo(calls);
    return canvas.copy().context.canvas.transferToImageBitmap();
  }

  get #hasRoom() {
    return this.#calls.length < MOST_CALLS && this.#pixelCount < MOST_PIXELS;
  }

  /** @param {number} calls */
  #paintTo(calls) {
    const start =
      calls < this.#painted.calls ? { canvas: this.#before.copy(), calls: 0 } : this.#painted;
    for (const { painter, method, values } of this.#calls.slice(start.calls, calls)) {
      painterOf(start.canvas, painter)[method](...values);
    }
    this.#painted = { canvas: start.canvas, calls };
    return start.canvas;
  }

  /** The calls that a painter makes of itself are left out. @type {(painter: string, method: string) => void} */
  #intercept(painter, method) {
    const target = painterOf(this.#live, painter);
    const original = target[method];
    target[method] = (/** @type {unknown[]} */ ...values) => {
      const wasInCall = this.#isInCall;
      if (!wasInCall && this.#hasRoom) {
        this.#calls.push({ painter, method, values: this.#lasting(method, values) });
      }
      this.#isInCall = true;
      try {
        original.apply(target, values);
      } finally {
        this.#isInCall = wasInCall;
      }
    };
  }

  /** A call's values, with a copy of any pixels. @type {(method: string, values: any[]) => unknown[]} */
  #lasting(method, values) {
    const [source, ...rest] = values;
    if (method === "usePixels") {
      const [width, height, format, changed, tint] = rest;
      const kept = (!changed && this.#keptPixels.get(source)) || this.#copyOf(source);
      this.#keptPixels.set(source, kept);
      return [kept, width, height, format, false, tint];
    } else if (method === "useCanvas") {
      this.#pixelCount += source.width * source.height;
      return [source.copy()];
    }
    return method === "write" ? [this.#copyOf(source), ...rest] : values;
  }

  /** @param {Int32Array} pixels */
  #copyOf(pixels) {
    this.#pixelCount += pixels.length;
    return pixels.slice();
  }
}
