// What a picture or a sound is inside, what it is called in a project, and how the code uses it.

import { plainWav } from "#runtime/host/wav.js";

/** @import { Sources } from "../../projects/model/files.js" */

const MEDIA_ENDINGS =
  /(\.(a?png|jpe?g|jfif|gif|bmp|webp|avif|hei[cf]|jxl|tiff?|ico|svg|psd|wave?|mp[34]|m4[av]|aac|og[ag]|opus|flac|web[am]|mov|3gp|amr|caf|aiff?|wma|midi?))+$/i;

/** In either order of bytes, Exif's tag 0x112 with a value that is not 1. */
const TURNED_BY_EXIF =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are a file's bytes.
  /eXIf.{8,999}(\x01\x12\0\x03\0\0\0\x01\0|\x12\x01\x03\0\x01\0\0\0)[\x02-\x08]/s;

/** How a font begins, or text in UTF-16, which a decoder could take for an MP3. */
const FONT_OR_UTF_16 = /^(\0.\0\0\0|OTTO|ÿþ|þÿ)/s;

/** @param {string} name */
export const hasMediaEnding = (name) => MEDIA_ENDINGS.test(name);

/**
 * What a file's bytes show without decoding. "png" and "wav" load on both platforms as they are,
 * "data" is text or a font, and only the browser's decoders can tell what "unknown" is.
 * @type {(bytes: Uint8Array) => "png" | "wav" | "svg" | "data" | "damaged" | "unknown"}
 */
export function kindOfContent(bytes) {
  const text = new TextDecoder("latin1").decode(bytes);
  if (text.startsWith("PNG", 1) && bytes[0] === 0x89) {
    // A browser turns such a picture, and Java does not.
    return !text.includes("IEND") ? "damaged" : TURNED_BY_EXIF.test(text) ? "unknown" : "png";
  } else if (isPlayableWav(bytes)) {
    return "wav";
  } else if (/^[^<]{0,9}(<[?!][^>]*>[\s\]>]*)*<svg\b/.test(text.slice(0, 2000))) {
    return "svg";
  }
  return FONT_OR_UTF_16.test(text) || !text.includes("\0") ? "data" : "unknown";
}

/** The channels and the rates are those that DamagedFile.java lets through. @param {Uint8Array} bytes */
function isPlayableWav(bytes) {
  const plain = plainWav(bytes);
  if (plain === bytes || plain.length === 44) {
    return false;
  }
  const header = new DataView(plain.buffer);
  const rate = header.getUint32(24, true);
  return header.getUint16(22, true) <= 2 && rate >= 4000 && rate <= 192_000;
}

/** A recorder puts the time into a name, with colons that no project takes. @type {(name: string, ending: string) => string} */
export const nameWithEnding = (name, ending) =>
  name
    .replace(MEDIA_ENDINGS, "")
    .replace(/[<>:"|?*\\\p{Cc}]/gu, "-")
    .trim() + ending;

/** The line of code that uses a PNG or a WAV, in a sentence, or "". @type {(name: string, sources: Sources) => string} */
export function howToUse(name, sources) {
  const stem = name.slice(0, -4);
  if (name.endsWith(".png")) {
    return "game/Pictures.java" in sources
      ? `Draw it with  pictures.draw("${stem}", 200, 200);`
      : `Load it in setup with  loadImage("${name}")`;
  } else if (name.endsWith(".wav")) {
    const helper = "game/Sounds.java" in sources ? "" : "Copy Sounds.java from the starter. ";
    return `${helper}Play it with  sounds.play("${stem}");`;
  }
  return "";
}
