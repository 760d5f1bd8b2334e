// Where the objects' boxes go. A box that stays from one step to the next keeps its place, and one
// that comes back has its old place if that is free.

/** @import { Box, Rectangle } from "./boxes.js" */
/** @import { Choice } from "./object-choice.js" */

/** Between boxes, and round them all. Arrows run there. */
export const GAP = 14;

/** @type {(a: Rectangle, b: Rectangle) => boolean} */
export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The columns that fit a width. The first is for the calls. */
export class Columns {
  /** @param {number} width */
  constructor(width) {
    this.count = Math.max(2, Math.min(Math.floor(width / 168), 6));
    this.pitch = Math.max(160, Math.min(Math.floor((width - 6) / this.count), 250));
    this.gutter = Math.round(Math.max(28, (this.pitch - 60) / 4));
    /** Of a box that covers one column of objects, two, and so on. */
    this.widths = Array.from(
      { length: this.count - 1 },
      (_, at) => (at + 1) * this.pitch - this.gutter,
    );
  }

  /** @param {number} column */
  left(column) {
    return 6 + column * this.pitch;
  }
}

export class BoxLayout {
  /** The last place of every box that has been drawn. @type {Map<number, Rectangle>} */
  #places = new Map();
  /** @type {Set<number>} */
  #drawn = new Set();

  /** @param {Columns} columns */
  constructor(columns) {
    this.columns = columns;
  }

  /**
   * Gives boxes their places, and returns those that found room.
   * @param {(Choice & {box: Box, column: number})[]} wanted most wanted first, each with its best column
   * @param {Box[]} calls
   * @param {number} height that can be seen
   */
  place(wanted, calls, height) {
    const placed = new Map(calls.map((box) => [box.holder, box]));
    /** @type {Map<number, Rectangle>} */
    const taken = new Map();
    const isFree = (/** @type {Rectangle} */ it) =>
      ![...taken.values()].some((other) => overlap(it, other));
    /** @type {(box: Box, room: Rectangle) => void} */
    const put = (box, room) => {
      placed.set(box.holder, Object.assign(box, { x: room.x, y: room.y }));
      taken.set(box.holder, room);
    };
    const staying = wanted.filter(({ box }) => this.#drawn.has(box.holder));
    for (const { box, need } of staying) {
      if (need === "always" && isFree(this.#oldRoom(box))) {
        put(box, this.#oldRoom(box));
      }
    }
    for (const { box, from, need, column } of wanted) {
      const source = from === undefined ? undefined : placed.get(from);
      const isOptional = need !== "always";
      if (placed.has(box.holder) || (isOptional && from !== undefined && !source)) {
        continue;
      }
      if (isOptional && this.#drawn.has(box.holder)) {
        const old = this.#oldRoom(box);
        if (isFree(old) && (need === "ifRoom" || old.y + box.height <= height)) {
          put(box, old);
        }
      } else if (need !== "ifDrawn") {
        const kept = staying
          .filter((it) => it.box !== box && !placed.has(it.box.holder))
          .map((it) => this.#oldRoom(it.box));
        const nearY =
          (source?.y ?? 0) + (source?.parts.find((it) => it.value === box.holder)?.y ?? 0);
        const old = this.#places.has(box.holder) ? this.#oldRoom(box) : undefined;
        const below = (/** @type {Rectangle} */ it) => Math.max(0, it.y + box.height - height);
        const pushesOut = (/** @type {Rectangle} */ it) =>
          kept.filter((other) => overlap(it, other)).length;
        const cost = (/** @type {Rectangle} */ it) =>
          (below(it) > 0 ? 700 + below(it) * 4 : 0) +
          pushesOut(it) * 400 +
          (it === old
            ? 0
            : 200 + Math.abs(it.x - this.columns.left(column)) + Math.abs(it.y - nearY) / 8);
        const [best] = [...(old ? [old] : []), ...this.#roomsFor(box, [...taken.values(), ...kept])]
          .filter((it) => isFree(it) && !(isOptional && below(it) > 0))
          .sort((a, b) => cost(a) - cost(b));
        if (best) {
          put(box, best);
        }
      }
    }
    taken.forEach((room, holder) => void this.#places.set(holder, room));
    this.#drawn = new Set(taken.keys());
    return [...taken.keys()].map((it) => /** @type {Box} */ (placed.get(it)));
  }

  /** @param {Box} box */
  #oldRoom(box) {
    const { x, y } = /** @type {Rectangle} */ (this.#places.get(box.holder));
    return roomOf(box, x, y);
  }

  /** At the top of each column, and just under each box. @param {Box} box @param {Rectangle[]} others */
  #roomsFor(box, others) {
    const { columns } = this;
    const lefts = columns.widths
      .slice(columns.widths.indexOf(box.width))
      .map((_, at) => columns.left(at + 1));
    return lefts.flatMap((x) => {
      const above = others.filter((it) => it.x < x + box.width && x < it.x + it.width);
      return [GAP, ...above.map((it) => it.y + it.height)].map((y) => roomOf(box, x, y));
    });
  }
}

/** @type {(box: Box, x: number, y: number) => Rectangle} */
const roomOf = ({ width, height, reserved = 0 }, x, y) => ({
  x,
  y,
  width,
  height: Math.max(height, reserved) + GAP,
});
