// The picture of memory as boxes and arrows with their places. It remembers what keeps the picture
// still from step to step, and what the student has opened.

import { cellRowBox, gridBox } from "./array-boxes.js";
import { ArrowRouter } from "./arrow-routes.js";
import { BoxLayout, Columns } from "./box-layout.js";
import { objectBox } from "./boxes.js";
import { callBoxes, MORE_CALLS } from "./call-boxes.js";
import { Heap } from "./heap.js";
import { ObjectChoice } from "./object-choice.js";
import { namesIn } from "./passes.js";

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { ItemView } from "./array-boxes.js" */
/** @import { Point } from "./arrow-routes.js" */
/** @import { Box, Corner, Part } from "./boxes.js" */
/** @import { Run } from "./run.js" */

/** @typedef {{part: Part, target: number, kind: "present" | "waiting" | "field", points: Point[]}} Arrow */

export class Scene {
  /** What the student has opened or folded. @type {Map<ReportValue, boolean>} */
  opened = new Map();
  /** @type {Map<ReportValue, ItemView>} */
  #views = new Map();
  /** The step at which the student last turned to other items, by object. @type {Map<ReportValue, number>} */
  #turned = new Map();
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
    const fitting = new Columns(width);
    if (
      fitting.count !== this.#layout.columns.count ||
      Math.abs(fitting.pitch - this.#layout.columns.pitch) > 8
    ) {
      // A scroll bar that comes or goes is not reason enough to move everything.
      this.#layout = new BoxLayout(fitting);
    }
    const { columns } = this.#layout;
    const heap = new Heap(this.run, step);
    const depth = heap.calls.length - 1 - outward;
    const { call: present, method, line } = heap.calls[depth];
    const codeOf = (/** @type {number} */ line) => this.lineText?.(method.file, line) ?? "";
    heap.findIndexed(present, codeOf(line));
    const calls = callBoxes(heap, depth, { x: columns.left(0), width: columns.widths[0], height });
    const others = calls.map((it) => it.holder).filter((it) => it !== present && it < MORE_CALLS);
    const nearest = [present, ...others.reverse()];
    const names = { line: namesIn(codeOf(line)), method: namesIn(method.lines.map(codeOf).join()) };
    const { chosen, isSmall } = new ObjectChoice(heap, nearest, names, this.opened);
    const held = new Set(heap.links(present).map((it) => it.value));
    /** @type {Map<number | undefined, number>} */
    const bestColumns = new Map();
    const wanted = [...chosen].map(([object, choice]) => {
      const box = this.#boxOf(heap, object, held, isSmall);
      box.classes += choice.isFaint ? " faint" : "";
      const column = Math.min((bestColumns.get(choice.from) ?? 0) + 1, columns.count - 1);
      bestColumns.set(object, column);
      return { ...choice, box, column };
    });
    const boxes = [...calls, ...this.#layout.place(wanted, calls, height)];
    const arrows = this.#arrows(boxes, isSmall ? nearest : nearest.slice(0, 2));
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

  /** @param {Box[]} boxes @param {number[]} calls those that have arrows, the present one first @returns {Arrow[]} */
  #arrows(boxes, calls) {
    const router = new ArrowRouter(boxes, this.#layout.columns.gutter);
    const byHolder = new Map(boxes.map((it) => [it.holder, it]));
    const objects = boxes.filter((it) => it.holder < 0).map((it) => it.holder);
    return [...calls, ...objects].flatMap((holder) => {
      const box = /** @type {Box} */ (byHolder.get(holder));
      const isField = holder < 0 && !box.classes.includes("faint");
      const kind = isField ? "field" : holder === calls[0] ? "present" : "waiting";
      return box.parts.flatMap((part) => {
        const target = part.value && part.value < 0 && byHolder.get(part.value);
        return target
          ? [{ part, target: target.holder, kind, points: router.route(box, part, target) }]
          : [];
      });
    });
  }

  /** @param {ReportValue} object */
  #viewOf(object) {
    const view = this.#views.get(object) ?? { row: 0, column: 0, letters: 0 };
    this.#views.set(object, view);
    return view;
  }
}
