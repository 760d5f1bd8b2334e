// A browser ends the whole tab when its memory is full, and does not say how near that is. So the
// objects that a game holds are added up now and then. MemoryLimit.java stops the game.

/** @import { RemoteGame } from "../messages.js" */

const MOST_BYTES = 512 << 20;
const [OBJECT_BYTES, SLOT_BYTES] = [64, 8];
const SHORTEST_WAIT_MS = 250;
/** A game that is not growing plays for this many times as long as the adding up took. */
const PLAY_PER_COUNT = 200;
/** Large arrays take no time to make, so this many slots of them bring on a count. */
const SLOTS_PER_COUNT = 1 << 25;

/** About how many bytes these lead to. It stops at the limit. @param {unknown[]} roots */
function bytesHeldBy(roots) {
  /** @type {Set<object>} */
  const objects = new Set([roots]);
  let bytes = 0;
  for (const object of objects) {
    if (ArrayBuffer.isView(object)) {
      bytes += object.byteLength;
    } else if ("context" in object && "width" in object && "height" in object) {
      bytes += 4 * Number(object.width) * Number(object.height); // It is a Canvas2d.
    } else {
      for (const value of Array.isArray(object) ? object : Object.values(object)) {
        bytes += typeof value === "string" ? SLOT_BYTES + value.length : SLOT_BYTES;
        if (typeof value === "object" && value !== null) {
          objects.add(value);
        }
      }
    }
    if (bytes + OBJECT_BYTES * objects.size > MOST_BYTES) {
      break;
    }
  }
  return bytes + OBJECT_BYTES * objects.size;
}

/** The sketch and the static fields. The book's scripts do not give them. @param {RemoteGame} game */
function rootsOf(game) {
  /** @type {unknown[]} */
  const roots = [];
  const keep = (/** @type {unknown} */ value) => roots.push(value);
  const skip = () => {};
  game.objects()?.sendRoots({
    object: keep,
    text: keep,
    literal: skip,
    character: skip,
    endClass: skip,
    endSketch: skip,
    endMark: skip,
  });
  return roots;
}

export class MemoryGauge {
  #last = { at: performance.now(), bytes: 0 };
  #waitMs = SHORTEST_WAIT_MS;
  #slots = 0;

  /** Asked before each frame, with the slots of the large arrays that the last one made. @type {(slots: number, game: RemoteGame) => boolean} */
  isFull(slots, game) {
    const start = performance.now();
    const passed = start - this.#last.at;
    this.#slots += slots;
    if (passed < this.#waitMs && this.#slots < SLOTS_PER_COUNT) {
      return false;
    }
    const bytes = bytesHeldBy(rootsOf(game));
    const at = performance.now();
    const untilFull = (passed * (MOST_BYTES - bytes)) / Math.max(1, bytes - this.#last.bytes);
    this.#waitMs = SHORTEST_WAIT_MS + Math.min(PLAY_PER_COUNT * (at - start), untilFull);
    this.#last = { at, bytes };
    this.#slots = 0;
    return bytes > MOST_BYTES;
  }
}
