// The picture's boxes, as sizes and texts. Nothing is measured, so a box's size does
// not depend on its values, and it needs no DOM.

import { keyOf } from "./heap.js";

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { Heap, Place } from "./heap.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Rectangle */

/** @typedef {{row: number, column: number}} Corner the first item that a box shows */

/**
 * A piece of a box, placed within it. A variable, a field and a cell hold a value.
 * @typedef {object} PartFacts
 * @property {"title" | "layer" | "variable" | "field" | "cell" | "index" | "pager"} role
 * @property {string} text
 * @property {string} [key] of a part that can be chosen
 * @property {string} [name] in full, or a pager's words
 * @property {string} [type]
 * @property {string} [note] after a title
 * @property {ReportValue} [value]
 * @property {ReportValue} [was] only if the last line changed it
 * @property {boolean} [isIndexed] the present line picks this item
 * @property {Place} [place]
 * @property {Corner} [corner] that a pager turns to
 * @property {number} [tint] of a layer
 * @typedef {Rectangle & PartFacts} Part
 */

/**
 * @typedef {object} BoxFacts
 * @property {number} holder
 * @property {string} classes for the style sheet
 * @property {Part[]} parts its title first
 * @property {number} [reserved] the height that it may grow to
 * @typedef {Rectangle & BoxFacts} Box
 */

/** In pixels, as are all sizes here. The letter is one of viewer.css's. */
export const SIZE = { title: 22, row: 19, caption: 16, letter: 7.5, padding: 3 };

/**
 * How many items a list shows, and whether it turns to one that the line uses or that is held.
 * @typedef {{most: number, follows: boolean, held: Set<ReportValue>}} ItemRules
 */

/** A box that parts are added to, from the top down. */
export class BoxBuilder {
  /** @param {Heap} heap @param {number} holder @param {string} classes @param {number} width @param {string} title */
  constructor(heap, holder, classes, width, title, note = "") {
    this.heap = heap;
    /** @type {Box} */
    this.box = { holder, classes, x: 0, y: 0, width, height: 0, parts: [] };
    const was = heap.resized.has(holder) ? 0 : undefined;
    this.add({ role: "title", key: `${holder}`, text: title, note, was }, SIZE.title);
  }

  /** @param {PartFacts} facts @param {number} height */
  add(facts, height) {
    const inset = facts.role === "title" ? 0 : SIZE.padding;
    const part = {
      x: inset,
      y: this.box.height,
      width: this.box.width - 2 * inset,
      height,
      ...facts,
    };
    this.box.parts.push(part);
    this.box.height += height;
    return part;
  }

  /** What a variable, a field or an item holds. @param {Place} place @param {ReportValue} value */
  slot(place, value) {
    const key = keyOf(place);
    const { run, was, indexed } = this.heap;
    const isCollection = value < 0 && /list|set|map/.test(run.classOf(value).shape);
    const count = isCollection ? this.heap.contents(value).count : 0;
    const text = isCollection ? `${count} item${count === 1 ? "" : "s"}` : run.textOf(value);
    return { key, place, value, text, was: was.get(key), isIndexed: indexed.has(key) };
  }

  /** Adds buttons that turn to other items, if there are any. @param {[sign: string, words: string, corner: Corner][]} turns */
  addPagers(turns) {
    const { box } = this;
    const width = Math.min((box.width - 2 * SIZE.padding) / turns.length, 140);
    turns.forEach(([text, name, corner], at) => {
      const [x, key] = [SIZE.padding + at * width, `${box.holder} ${text[0]}`];
      box.parts.push({
        role: "pager",
        key,
        text,
        name,
        corner,
        x,
        y: box.height,
        width,
        height: SIZE.row,
      });
    });
    box.height += turns.length > 0 ? SIZE.row : 0;
  }

  finish() {
    this.box.height += this.box.parts.length > 1 ? SIZE.padding : 0;
    return this.box;
  }
}

/**
 * Where a run of items starts, so that it moves only when one that matters is outside it.
 * @type {(start: number, shown: number, length: number, wanted: number) => number}
 */
export function startOfWindow(start, shown, length, wanted) {
  const isOutside = wanted >= 0 && (wanted < start || wanted >= start + shown);
  return Math.max(0, Math.min(isOutside ? wanted - (shown >> 1) : start, length - shown));
}

/**
 * The buttons for the items before and after a run of them.
 * @param {"row" | "column"} axis
 * @param {Corner} corner
 * @param {number} shown
 * @param {number} length
 * @returns {[sign: string, words: string, corner: Corner][]}
 */
export function turnsOf(axis, corner, shown, length) {
  const [back, on] = axis === "row" ? "▲▼" : "◀▶";
  const [before, after] = [corner[axis], length - corner[axis] - shown];
  /** @type {[string, string, Corner][]} */
  const turns = [
    [`${back} ${before}`, `${before} more before`, { ...corner, [axis]: before - shown }],
    [`${on} ${after}`, `${after} more after`, { ...corner, [axis]: before + shown }],
  ];
  return turns.filter((_, at) => [before, after][at] > 0);
}

/** How many items an object has, in words. @param {Heap} heap @param {ReportValue} object */
function countInWords(heap, object) {
  const { count, items } = heap.contents(object);
  const { shape } = heap.run.classOf(object);
  const known = items.length / (shape === "map" ? 2 : 1);
  const size = shape === "array" ? "" : count ? `size ${count}` : "empty";
  return known < count ? `first ${known}` : size;
}

/**
 * An object with a layer for each class, and then its items, if it has any.
 * @param {Heap} heap
 * @param {ReportValue} object
 * @param {number} width
 * @param {Corner} corner is moved to the items that are shown
 * @param {ItemRules} rules
 */
export function objectBox(heap, object, width, corner, rules) {
  const { run } = heap;
  const { name, shape, layers } = run.classOf(object);
  const { unread } = run.report.objects[~object];
  const hasItems = shape !== "object" && shape !== "statics";
  const note = unread ? "not read" : hasItems ? countInWords(heap, object) : "";
  const title = shape === "statics" ? name : run.textOf(object);
  const fields = run.fields(object, heap.step);
  const classes = hasItems ? "items" : layers.length > 0 ? shape : "closed";
  const builder = new BoxBuilder(
    heap,
    object,
    classes,
    width,
    title,
    shape === "statics" ? "static" : note,
  );
  layers.forEach((layer, at) => {
    const own = fields.splice(0, layer.fields.length);
    const isFolded = layer.name === "PApplet" && corner.column === 0;
    const text = `from ${layer.name}`;
    const tint = (layers.length - 1 - at) % 3;
    const frame = layers.length > 1 && builder.add({ role: "layer", text, tint }, SIZE.caption);
    for (const { name, type, slot, value } of isFolded || unread ? [] : own) {
      const facts = builder.slot({ holder: object, isItem: false, slot }, value);
      builder.add({ role: "field", name, type, ...facts }, SIZE.row);
    }
    if (isFolded) {
      builder.addPagers([[`▼ ${own.length}`, "Show PApplet's fields", { row: 0, column: 1 }]]);
    }
    if (frame) {
      frame.height = builder.box.height - frame.y + 1;
      builder.box.height += at < layers.length - 1 ? SIZE.padding : 1;
    }
  });
  if (hasItems) {
    addItems(builder, object, corner, rules);
  }
  return builder.finish();
}

/** @param {BoxBuilder} builder @param {ReportValue} object @param {Corner} corner @param {ItemRules} rules */
function addItems(builder, object, corner, { most, follows, held }) {
  const { heap, box } = builder;
  const { shape } = heap.run.classOf(object);
  const stride = shape === "map" ? 2 : 1;
  const slots = heap
    .contents(object)
    .items.flatMap((value, slot) =>
      slot % stride === stride - 1
        ? [{ place: { holder: object, isItem: true, slot }, value }]
        : [],
    );
  const [wanted = -1] = [
    slots.findLastIndex((it) => heap.was.has(keyOf(it.place))),
    slots.findIndex((it) => heap.indexed.has(keyOf(it.place))),
    slots.findIndex((it) => it.value < 0 && held.has(it.value)),
  ].filter((it) => follows && it >= 0);
  const largest = heap.run.memory.largestCount(object);
  box.reserved = box.height + Math.min(largest, most + 1) * SIZE.row + SIZE.padding;
  corner.row = startOfWindow(corner.row, most, slots.length, wanted);
  for (const { place, value } of slots.slice(corner.row, corner.row + most)) {
    const name = shape === "set" ? "" : heap.itemName(object, place.slot).slice(1, -1);
    builder.add({ role: "field", name, ...builder.slot(place, value) }, SIZE.row);
  }
  builder.addPagers(turnsOf("row", corner, most, slots.length));
}
