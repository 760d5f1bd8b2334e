// A game's pictures, sounds and other files, in a page or in a worker.

import { familyOf, plainName } from "./file-names.js";
import { Pen } from "./pen.js";
import { plainWav } from "./wav.js";

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

/** @type {(packed: unknown) => Promise<ArrayBuffer>} */
export function unpacked(packed) {
  const zipped = /** @type {ReadableStream} */ (new Response(bytesOf(String(packed))).body);
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * A phone notes in a photo's Exif part how it was held. Processing ignores that, and a browser
 * cannot be told to, so the part's name is spoilt.
 * @param {Int8Array<ArrayBuffer>} file
 */
function unturned(file) {
  const isJpeg = file[0] === -1;
  const at = isJpeg ? new TextDecoder("latin1").decode(file).indexOf("Exif\0\0") : -1;
  return at < 0 ? file : file.slice().fill(0, at, at + 1);
}

export class Shelf {
  /** @type {Map<string, Int8Array>} */
  files = new Map();
  /** @type {Map<string, ImageBitmap>} */
  #pictures = new Map();
  /** @type {Map<string, Pen>} */
  #pens = new Map();

  /** @param {FontFaceSet} fonts the page's or the worker's */
  constructor(fonts) {
    this.fonts = fonts;
  }

  /**
   * Java cannot wait, so a font or a picture is decoded now. If that fails, the game is told.
   * @type {(file: string, bytes: Int8Array<ArrayBuffer>) => Promise<void>}
   */
  async put(file, bytes) {
    const name = plainName(file);
    const isSound = /\.wav$/i.test(name);
    this.files.set(name, isSound ? new Int8Array(plainWav(new Uint8Array(bytes))) : bytes);
    const decoding = /\.[ot]tf$/i.test(name)
      ? new FontFace(familyOf(name), bytes).load().then((font) => this.fonts.add(font))
      : createImageBitmap(new Blob([unturned(bytes)]), { colorSpaceConversion: "none" }).then(
          (picture) => this.#pictures.set(name, picture),
        );
    await Promise.allSettled([decoding]);
  }

  /** A pen that is only to be read from, or null. @param {string} file */
  picture(file) {
    const name = plainName(file);
    const picture = this.#pictures.get(name);
    if (picture && !this.#pens.has(name)) {
      const pen = new Pen(new OffscreenCanvas(picture.width, picture.height), true, false);
      pen.context.drawImage(picture, 0, 0);
      this.#pens.set(name, pen);
    }
    return this.#pens.get(name) ?? null;
  }

  /** @param {Int8Array} bytes */
  isPicture(bytes) {
    return [...this.#pictures.keys()].some((name) =>
      this.files.get(name)?.every((byte, index) => byte === bytes[index]),
    );
  }
}
