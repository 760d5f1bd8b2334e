// The boxes of arrays that are drawn as cells: a row of numbers, and a two-dimensional grid.

import { BoxBuilder, SIZE, startOfWindow, turnsOf } from "./boxes.js";

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { Corner } from "./boxes.js" */
/** @import { Heap } from "./heap.js" */

/**
 * What the picture remembers of an object between steps: the first item shown, and the longest
 * text so far, so that cells do not shrink again.
 * @typedef {Corner & {letters: number}} ItemView
 */

const MARGIN = 6;
const ROW_NUMBERS = 20;
const MOST_LINES = 3;
const SHORT_LIST = 6;
const MOST_ROWS = 12;
const MOST_SMALL_ROWS = 20;
const SMALL_CELL = 11;
const LONGEST_TEXT = 11;

/** @type {Record<string, string | undefined>} */
const SIGNS = { null: "", true: "T", false: "·" };

/** @type {(letters: number) => number} */
const cellWidth = (letters) => Math.ceil(Math.min(letters, LONGEST_TEXT) * SIZE.letter + 9);

/** @type {(widths: number[], needed: number) => number} */
const widthFor = (widths, needed) => widths.find((it) => it >= needed) ?? Math.max(...widths);

/**
 * An array of numbers, in cells with their indexes above. There is none for any other object, or
 * for an array that is too long, or has a few long items, which is better as a list.
 * @param {Heap} heap
 * @param {ReportValue} object
 * @param {number[]} widths those that a box may have, in ascending order
 * @param {ItemView} view
 */
export function cellRowBox(heap, object, widths, view) {
  if (
    !/^(int|long|short|byte|char|boolean|float|double)\[\]$/.test(heap.run.classOf(object).name)
  ) {
    return undefined;
  }
  const { items } = heap.contents(object);
  view.letters = Math.max(view.letters, 2, ...items.map((it) => heap.run.textOf(it).length));
  const cell = cellWidth(view.letters);
  const width = widthFor(widths, items.length * cell + 2 * MARGIN);
  const perLine = Math.floor((width - 2 * MARGIN) / cell);
  const isListNarrower = width > widths[0] && view.letters > 3 && items.length <= SHORT_LIST;
  if (items.length > perLine * MOST_LINES || isListNarrower) {
    return undefined;
  }
  const builder = new BoxBuilder(heap, object, "items", width, heap.run.textOf(object));
  const { box } = builder;
  items.forEach((value, slot) => {
    box.height += slot % perLine === 0 ? SIZE.caption + SIZE.title : 0;
    const [x, y] = [MARGIN + (slot % perLine) * cell, box.height - SIZE.title];
    const facts = builder.slot({ holder: object, isItem: true, slot }, value);
    box.parts.push(
      { role: "index", text: `${slot}`, x, y: y - SIZE.caption, width: cell, height: SIZE.caption },
      { role: "cell", name: `[${slot}]`, ...facts, x, y, width: cell, height: SIZE.title },
    );
  });
  box.height += SIZE.padding;
  return builder.finish();
}

/**
 * A two-dimensional array. If its texts do not fit, a cell has one sign where that is enough.
 * @param {Heap} heap
 * @param {ReportValue} object
 * @param {number[]} widths
 * @param {ItemView} view
 * @param {boolean} follows it turns to a cell that was changed or picked
 */
export function gridBox(heap, object, widths, view, follows) {
  const { run } = heap;
  const rows = heap.contents(object).items;
  const columns = Math.max(
    0,
    ...rows.map((it) => (it < 0 ? run.report.objects[~it].items.length : 1)),
  );
  const type = run.classOf(object).name.slice(0, -4);
  const room = Math.max(...widths) - ROW_NUMBERS - MARGIN;
  const hasSigns = !/^(int|long|short|byte|float|double|String)$/.test(type);
  const isSmall = hasSigns && columns * cellWidth(type === "char" ? 3 : 5) > room;
  const shownRows = isSmall ? MOST_SMALL_ROWS : MOST_ROWS;
  const [wantedRow = -1, wantedColumn = -1] = follows ? cellToShow(heap, rows) : [];
  view.row = startOfWindow(view.row, shownRows, rows.length, wantedRow);
  const inView = rows.slice(view.row, view.row + shownRows);
  const itemsOf = (/** @type {ReportValue} */ row) => (row < 0 ? heap.contents(row).items : []);
  const isDot = (/** @type {ReportValue} */ value) => value < 0 && !heap.isConstant(value);
  for (const value of isSmall ? [] : inView.flatMap(itemsOf)) {
    view.letters = Math.max(view.letters, isDot(value) ? 4 : run.textOf(value).length);
  }
  const narrowest = isSmall
    ? Math.max(SMALL_CELL, Math.min(Math.floor(room / columns), 24))
    : cellWidth(Math.max(view.letters, columns * cellWidth(2) <= room ? 2 : 1));
  const height = isSmall ? Math.max(narrowest, 14) : SIZE.title;
  const shown = Math.min(columns, Math.floor(room / narrowest));
  view.column = startOfWindow(view.column, shown, columns, wantedColumn);
  const width = widthFor(widths, ROW_NUMBERS + shown * narrowest + MARGIN);
  const cell = Math.min(Math.floor((width - ROW_NUMBERS - MARGIN) / shown), 2 * narrowest);
  const title = `${type}[${heap.contents(object).count}][${columns || ""}]`;
  const note =
    !isSmall || type === "char" ? "" : type === "boolean" ? "T is true" : "blank is null";
  const builder = new BoxBuilder(
    heap,
    object,
    `items${isSmall ? " small" : ""}`,
    width,
    title,
    note,
  );
  const { box } = builder;
  for (let at = 0; at < shown; at++) {
    const column = view.column + at;
    const [x, y] = [ROW_NUMBERS + at * cell - cell / 2, box.height];
    if (cell >= 20 || column % 2 === 0) {
      box.parts.push({
        role: "index",
        text: `${column}`,
        x,
        y,
        width: 2 * cell,
        height: SIZE.caption,
      });
    }
  }
  box.height += SIZE.caption;
  inView.forEach((row, index) => {
    const [name, y] = [`[${view.row + index}]`, box.height];
    box.parts.push({
      role: "index",
      text: `${view.row + index}`,
      x: 0,
      y,
      width: ROW_NUMBERS,
      height,
    });
    if (row >= 0) {
      const facts = builder.slot({ holder: object, isItem: true, slot: view.row + index }, row);
      box.parts.push({ role: "field", name: "", ...facts, x: ROW_NUMBERS, y, width: 50, height });
    }
    itemsOf(row)
      .slice(view.column, view.column + shown)
      .forEach((value, at) => {
        const slot = view.column + at;
        const facts = builder.slot({ holder: row, isItem: true, slot }, value);
        const sign =
          SIGNS[facts.text] ?? (type === "char" ? facts.text.slice(1, -1) : facts.text[0]);
        const text = isDot(value) ? "●" : isSmall ? sign : facts.text;
        const x = ROW_NUMBERS + at * cell;
        box.parts.push({
          role: "cell",
          name: `${name}[${slot}]`,
          ...facts,
          text,
          x,
          y,
          width: cell,
          height,
        });
      });
    box.height += height;
  });
  box.height += SIZE.padding;
  builder.addPagers([
    ...turnsOf("row", view, shownRows, rows.length),
    ...turnsOf("column", view, shown, columns),
  ]);
  return builder.finish();
}

/** The row and the column of the last cell that was changed, or else of one that the line picks. @param {Heap} heap @param {ReportValue[]} rows */
function cellToShow(heap, rows) {
  const own = new Set(rows);
  const cells = [...heap.indexed, ...heap.was.keys()].map((key) => key.split("[").map(Number));
  const last = cells.findLast(([holder, slot]) => slot >= 0 && holder < 0 && own.has(holder));
  return last ? [rows.indexOf(last[0]), last[1]] : [];
}
