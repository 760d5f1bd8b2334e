// Pictures and pixels.

import { Surface } from "./surface.js";

/** Processing's constants for a picture's format. */
const [RGB, ALPHA] = [1, 4];

/** For each array of pixels that has been drawn, a canvas that holds them, and their tint there. */
const copies = /** @type {WeakMap<Int32Array, {images: ImagePainter, shade: number}>} */ (
  new WeakMap()
);

/** @param {number} it */
const swapRedAndBlue = (it) => (it & 0xff00ff00) | ((it & 0xff) << 16) | ((it >> 16) & 0xff);

/** @type {(pixels: Int32Array, format: number, shade: number) => Int32Array} */
function tinted(pixels, format, shade) {
  /** @type {(it: number, at: number) => number} */
  const part = (it, at) => ((((it >> at) & 255) * ((shade >> at) & 255)) / 255) << at;
  return pixels.map((it) => {
    const all = format === RGB ? it | 0xff000000 : format === ALPHA ? (it << 24) | 0xffffff : it;
    return shade === -1 ? all : (all & 0xff000000) | part(all, 16) | part(all, 8) | part(all, 0);
  });
}

export class ImagePainter {
  #surface;
  #opaque;
  #source;

  /** @param {Surface} surface @param {boolean} opaque */
  constructor(surface, opaque) {
    this.#surface = surface;
    this.#opaque = opaque;
    this.#source = { canvas: surface.context.canvas, alpha: 1 };
  }

  /** @type {(pixels: Int32Array, w: number, h: number, format: number, changed: boolean, tint: number) => void} */
  usePixels(pixels, width, height, format, changed, tint) {
    const shade = tint | 0xff000000; // A tint's alpha needs no new copy.
    const copy = copies.get(pixels);
    const images =
      copy?.images ??
      new ImagePainter(new Surface(new OffscreenCanvas(width, height), true), false);
    if (changed || copy?.shade !== shade) {
      images.write(tinted(pixels, format, shade), 0, width, 0, 0, width, height);
      copies.set(pixels, { images, shade });
    }
    this.#source = { canvas: images.#surface.context.canvas, alpha: (tint >>> 24) / 255 };
  }

  /** @param {Surface} other */
  useCanvas(other) {
    this.#source = { canvas: other.context.canvas, alpha: 1 };
  }

  /** @param {number[]} boxes the corner and size of a part of the source, and of its place */
  draw(...boxes) {
    const [u, v, wide, high, x, y, across, down] = boxes;
    const { context } = this.#surface;
    const { a, b, c, d } = this.#surface.matrix;
    const [from, to] = [this.#surface.place(x, y), this.#surface.place(x + across, y + down)];
    if (this.#surface.smooth || b !== 0 || c !== 0) {
      context.setTransform(a * across, b * across, c * down, d * down, ...from);
    } else {
      // Edges on whole pixels, or the canvas would blur them and leave seams between tiles.
      const [left, top, right, bottom] = [...from, ...to].map((it) => Math.ceil(it - 0.5));
      context.setTransform(right - left, 0, 0, bottom - top, left, top);
    }
    context.globalAlpha = this.#source.alpha;
    context.drawImage(this.#source.canvas, u, v, wide, high, 0, 0, 1, 1);
    context.resetTransform();
    context.globalAlpha = 1;
  }

  /** @type {(into: Int32Array, offset: number, stride: number, ...box: number[]) => void} */
  read(into, offset, stride, x, y, wide, high) {
    const data = new Int32Array(this.#surface.context.getImageData(x, y, wide, high).data.buffer);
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
    const solid = this.#opaque ? 0xff000000 : 0;
    for (let row = 0; row < high; row++) {
      for (let at = 0; at < wide; at++) {
        data[row * wide + at] = swapRedAndBlue(from[offset + row * stride + at]) | solid;
      }
    }
    this.#surface.context.putImageData(image, x, y);
  }
}
