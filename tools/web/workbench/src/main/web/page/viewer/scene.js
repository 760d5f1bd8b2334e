// The picture of memory as boxes and arrows with their places. It remembers what keeps the picture
// still from step to step, and what the student has opened.

import { cellRowBox, gridBox } from "./array-boxes.js";
import { ArrowRouter } from "./arrow-routes.js";
import { BoxLayout, Columns } from "./box-layout.js";
import { objectBox } from "./boxes.js";
import { callBoxes } from "./call-boxes.js";
import { Heap } from "./heap.js";
import { namesIn } from "./line-reading.js";
import { ObjectChoice } from "./object-choice.js";

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { ItemView } from "./array-boxes.js" */
/** @import { Link, Point } from "./arrow-routes.js" */
/** @import { Box, Corner, Part } from "./boxes.js" */
/** @import { Run } from "./run.js" */

/** @typedef {{part: Part, target: number, kind: "present-call" | "waiting" | "field", tint: number, points: Point[]}} Arrow */

/** Hundreds of a grid's cells may share one object. */
const MOST_CELL_ARROWS = 4;
/** As in memory.css. */
const TINTS = 4;
/** A scroll bar that comes or goes is not reason enough to lay everything out again. */
const LEEWAY = 24;

export class Scene {
  /** What the student has opened or folded. @type {Map<ReportValue, boolean>} */
  opened = new Map();
  /** @type {Map<ReportValue, ItemView>} */
  #views = new Map();
  /** The step at which the student last turned to other items, by object. @type {Map<ReportValue, number>} */
  #turned = new Map();
  /** The arrows from fields to one object have one colour, which it keeps. @type {Map<ReportValue, number>} */
  #tints = new Map();
  #size = { width: 0, height: 0 };
  #layout = new BoxLayout(new Columns(0));

  /** @param {Run} run @param {(file: string, line: number) => string} [lineText] */
  constructor(run, lineText) {
    this.run = run;
    this.lineText = lineText;
  }

  /** @param {ReportValue} object @param {Corner} corner @param {number} step */
  turn(object, corner, step) {
    Object.assign(this.#viewOf(object), { row: corner.row, column: corner.column });
    this.#turned.set(object, step);
  }

  /**
   * @param {number} step
   * @param {number} outward how many calls out from the running one the present call is
   * @param {number} width
   * @param {number} height that can be seen
   */
  at(step, outward, width, height) {
    if (
      Math.abs(width - this.#size.width) > LEEWAY ||
      Math.abs(height - this.#size.height) > LEEWAY
    ) {
      this.#size = { width, height };
      this.#layout = new BoxLayout(new Columns(width));
    }
    const { columns } = this.#layout;
    const heap = new Heap(this.run, step);
    const depth = heap.calls.length - 1 - outward;
    const { call: present, method, line } = heap.calls[depth];
    const codeOf = (/** @type {number} */ line) => this.lineText?.(method.file, line) ?? "";
    heap.findIndexed(present, codeOf(line));
    const calls = callBoxes(heap, depth, { x: columns.left(0), width: columns.widths[0], height });
    const others = calls.filter((it) => it.classes === "call").map((it) => it.holder);
    const nearest = [present, ...others.reverse()];
    const names = { line: namesIn(codeOf(line)), method: namesIn(method.lines.map(codeOf).join()) };
    const { chosen, isSmall } = new ObjectChoice(heap, nearest, names, this.opened);
    const grids = [...chosen.keys()].filter((it) => heap.isGrid(it));
    const held = new Set(heap.links(present).map((it) => it.value));
    /** @type {Map<number | undefined, number>} */
    const bestColumns = new Map();
    const wanted = [...chosen].map(([object, choice]) => {
      const box = this.#boxOf(heap, object, held, isSmall);
      box.classes += choice.isFaint ? " faint" : "";
      const grid = grids.find((it) => heap.contents(it).items.includes(object));
      if (grid) {
        box.parts[0].note = `grid's row ${heap.contents(grid).items.indexOf(object)}`;
      }
      const column = Math.min((bestColumns.get(choice.from) ?? 0) + 1, columns.count - 1);
      bestColumns.set(object, column);
      return { ...choice, box, column };
    });
    const boxes = [...calls, ...this.#layout.place(wanted, calls, height)];
    const arrows = this.#arrows(heap, boxes, nearest, isSmall);
    return { heap, present, boxes, arrows };
  }

  /** @param {Heap} heap @param {ReportValue} object @param {Set<ReportValue>} held @param {boolean} isSmall */
  #boxOf(heap, object, held, isSmall) {
    const widths = this.#layout.columns.widths.slice(0, 3);
    const view = this.#viewOf(object);
    const follows = this.#turned.get(object) !== heap.step;
    if (heap.isGrid(object)) {
      return gridBox(heap, object, widths, view, follows);
    }
    return (
      cellRowBox(heap, object, widths, view) ??
      objectBox(heap, object, widths[0], view, { most: isSmall ? 10 : 6, follows, held })
    );
  }

  /** @param {Heap} heap @param {Box[]} boxes @param {number[]} calls the present one first @param {boolean} isSmall @returns {Arrow[]} */
  #arrows(heap, boxes, calls, isSmall) {
    const byHolder = new Map(boxes.map((it) => [it.holder, it]));
    const objects = boxes.filter((it) => it.holder < 0).map((it) => it.holder);
    const near = isSmall ? calls.length : 2;
    /** @type {Link[]} */
    const links = [];
    for (const holder of [...calls.slice(0, near), ...objects, ...calls.slice(near)]) {
      const source = /** @type {Box} */ (byHolder.get(holder));
      // In a real game, most calls hold the same few objects, and most objects hold the sketch.
      const isWanted = (/** @type {ReportValue} */ value) =>
        holder < 0
          ? isSmall || !heap.isSketch(value)
          : calls.indexOf(holder) < near || !links.some((it) => it.target.holder === value);
      const linked = source.parts.filter(
        ({ value = 0 }) => value < 0 && byHolder.has(value) && isWanted(value),
      );
      const isGrid = linked.some((it) => it.role === "cell");
      for (const part of linked.slice(0, isGrid ? MOST_CELL_ARROWS : undefined)) {
        links.push({ source, part, target: /** @type {Box} */ (byHolder.get(part.value ?? 0)) });
      }
    }
    const router = new ArrowRouter(boxes, this.#layout.columns.gutter, links);
    return links.map((link) => {
      const { source, part, target } = link;
      const isField = source.holder < 0 && !source.classes.includes("faint");
      const kind = isField ? "field" : source.holder === calls[0] ? "present-call" : "waiting";
      const tint = isField ? this.#tintOf(target.holder) : 0;
      return { part, target: target.holder, kind, tint, points: router.route(link) };
    });
  }

  /** @param {ReportValue} object */
  #tintOf(object) {
    const tint = this.#tints.get(object) ?? this.#tints.size % TINTS;
    this.#tints.set(object, tint);
    return tint;
  }

  /** @param {ReportValue} object */
  #viewOf(object) {
    const view = this.#views.get(object) ?? { row: 0, column: 0, letters: 0 };
    this.#views.set(object, view);
    return view;
  }
}
