// How the mouse pointer looks over a game.

/** @import { PointerPicture } from "../messages.js" */

const PICTURE = -2;

/** The CSS cursor for each of Processing's. @type {Record<number, string>} */
const POINTERS = {
  "-1": "none",
  1: "crosshair",
  2: "text",
  3: "wait",
  12: "pointer",
  13: "move",
};

/** The picture that was encoded last. */
let encoded = { id: Number.NaN, cursor: "" };

/**
 * The CSS cursor for what a game's pointer() has answered.
 * @type {(kind: number, picture: PointerPicture | undefined) => string}
 */
export function cursorOf(kind, picture) {
  if (kind !== PICTURE || !picture) {
    return POINTERS[kind] ?? "auto";
  }
  const { id, image, x, y } = picture;
  if (id !== encoded.id) {
    const { width, height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    encoded = { id, cursor: `url("${canvas.toDataURL()}") ${x} ${y}, auto` };
  }
  return encoded.cursor;
}
