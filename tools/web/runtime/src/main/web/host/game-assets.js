// A game's pictures, sounds and other files, in a page or in a worker.

import { Canvas2d } from "../canvas/canvas-2d.js";
import { DEFAULT_FONT, familyOf } from "../file-names.js";
import { unpacked } from "../packing.js";
import { plainWav } from "./wav.js";

/** A page's fonts are its document's, and a worker's are its own. @type {() => FontFaceSet} */
const fonts = () => Reflect.get(Reflect.get(self, "document") ?? self, "fonts");

/** Processing's own font must be there before any game. @param {string} packed */
export async function addDefaultFont(packed) {
  fonts().add(await new FontFace(DEFAULT_FONT, await unpacked(packed)).load());
}

/**
 * A phone notes in a photo's Exif part how it was held. Processing ignores that, and a browser
 * cannot be told to, so the part's name is spoilt.
 * @param {Int8Array<ArrayBuffer>} file
 */
function withoutOrientation(file) {
  const isJpeg = file[0] === -1;
  const at = isJpeg ? new TextDecoder("latin1").decode(file).indexOf("Exif\0\0") : -1;
  return at < 0 ? file : file.slice().fill(0, at, at + 1);
}

export class GameAssets {
  /** @type {Map<string, Int8Array>} */
  files = new Map();
  /** @type {Map<string, ImageBitmap>} */
  #pictures = new Map();
  /** @type {Map<string, Canvas2d>} */
  #canvases = new Map();

  /** @type {(files: Iterable<[string, Uint8Array]>) => Promise<GameAssets>} */
  static async of(files) {
    const assets = new GameAssets();
    await Promise.all([...files].map(([name, bytes]) => assets.put(name, new Int8Array(bytes))));
    return assets;
  }

  /**
   * Java cannot wait, so a font or a picture is decoded now. If that fails, it is no picture.
   * @type {(name: string, bytes: Int8Array<ArrayBuffer>) => Promise<void>}
   */
  async put(name, bytes) {
    const isSound = /\.wav$/i.test(name);
    this.files.set(name, isSound ? new Int8Array(plainWav(new Uint8Array(bytes))) : bytes);
    const decoding = /\.[ot]tf$/i.test(name)
      ? new FontFace(familyOf(name), bytes).load().then((font) => fonts().add(font))
      : createImageBitmap(new Blob([withoutOrientation(bytes)]), {
          colorSpaceConversion: "none",
        }).then((picture) => this.#pictures.set(name, picture));
    await Promise.allSettled([decoding]);
  }

  /** A canvas that is only to be read from, or null. @param {string} name */
  picture(name) {
    const picture = this.#pictures.get(name);
    if (picture && !this.#canvases.has(name)) {
      const canvas = new Canvas2d(new OffscreenCanvas(picture.width, picture.height), true, false);
      canvas.context.drawImage(picture, 0, 0);
      this.#canvases.set(name, canvas);
    }
    return this.#canvases.get(name) ?? null;
  }

  /** @param {Int8Array} bytes */
  isPicture(bytes) {
    return [...this.#pictures.keys()].some((name) =>
      this.files.get(name)?.every((byte, index) => byte === bytes[index]),
    );
  }
}
