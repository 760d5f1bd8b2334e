// The picture of memory as boxes and arrows with their places. It remembers what keeps the picture
// still from step to step, and what the student has opened.

import { cellRowBox, gridBox, isCellRow } from "./array-boxes.js";
import { ArrowRouter } from "./arrow-routes.js";
import { BoxLayout, Columns, GAP } from "./box-layout.js";
import { BoxBuilder, callBox, objectBox } from "./boxes.js";
import { Heap } from "./heap.js";
import { chooseObjects } from "./object-choice.js";
import { namesIn } from "./passes.js";

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { ItemView } from "./array-boxes.js" */
/** @import { Point } from "./arrow-routes.js" */
/** @import { Box, Corner, Part } from "./boxes.js" */
/** @import { Run } from "./run.js" */

/** @typedef {{part: Part, target: number, kind: "present" | "waiting" | "field", points: Point[]}} Arrow */

/** The holder of a box that stands for calls that are left out. */
export const MORE_CALLS = 2 ** 31;

const MOST_CALLS = 12;
const CALL_GAP = 5;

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
    const present = heap.calls[depth].call;
    const calls = this.#callBoxes(heap, depth, height);
    const others = calls.map((it) => it.holder).filter((it) => it !== present && it < MORE_CALLS);
    const nearest = [present, ...others.reverse()];
    const { chosen, isSmall } = chooseObjects(
      heap,
      nearest,
      (it) => this.#namesOf(it),
      this.opened,
    );
    const held = new Set(heap.links(present).map((it) => it.value));
    /** @type {Map<number | undefined, number>} */
    const bestColumns = new Map();
    const wanted = [...chosen].map(([object, choice]) => {
      const box = this.#boxOf(heap, object, held);
      box.classes += choice.isOutOfReach ? " out-of-reach" : "";
      // A sketch only leads to its game, which is better beside the calls.
      const isAside = !isSmall && heap.isSketch(object);
      const column = isAside ? columns.count - 1 : (bestColumns.get(choice.from) ?? 0) + 1;
      bestColumns.set(object, isAside ? 0 : Math.min(column, columns.count - 1));
      return { ...choice, box, column };
    });
    const boxes = [...calls, ...this.#layout.place(wanted, calls, height)];
    return {
      heap,
      present,
      boxes,
      arrows: this.#arrows(boxes, isSmall ? nearest : nearest.slice(0, 2)),
    };
  }

  /** The calls stand one under another. The outer ones fold, when they would hide the present one. @param {Heap} heap @param {number} depth @param {number} height */
  #callBoxes(heap, depth, height) {
    const { columns } = this.#layout;
    const [width] = columns.widths;
    const all = heap.calls;
    const end = Math.min(all.length, Math.max(depth + 2, MOST_CALLS));
    const start = end > MOST_CALLS ? end - MOST_CALLS + 4 : 1;
    const shown = [all[0], ...all.slice(start, end)];
    const boxes = shown.map((it) => callBox(heap, it, width, false));
    /** @type {(count: number, holder: number) => Box[]} */
    const more = (count, holder) =>
      count > 0 ? [new BoxBuilder(heap, holder, "call more", width, `${count} more`).finish()] : [];
    const [before, after] = [
      more(start - 1, MORE_CALLS + start - 1),
      more(all.length - end, MORE_CALLS + end),
    ];
    const total = () =>
      [...boxes, ...before, ...after].reduce((sum, it) => sum + it.height + CALL_GAP, GAP);
    shown.forEach((it, at) => {
      if (it === all[depth]) {
        boxes[at].classes += " present";
      } else if (total() > height) {
        boxes[at] = callBox(heap, it, width, true);
      }
    });
    let y = GAP;
    return [boxes[0], ...before, ...boxes.slice(1), ...after].map((box) => {
      Object.assign(box, { x: columns.left(0), y });
      y += box.height + CALL_GAP;
      return box;
    });
  }

  /** @param {Heap} heap @param {ReportValue} object @param {Set<ReportValue>} held */
  #boxOf(heap, object, held) {
    const { widths } = this.#layout.columns;
    const view = this.#viewOf(object);
    const follows = this.#turned.get(object) !== heap.step;
    if (heap.isGrid(object)) {
      return gridBox(heap, object, widths.slice(0, 3), view, follows);
    }
    return isCellRow(heap, object)
      ? cellRowBox(heap, object, widths.slice(0, 3), view, follows)
      : objectBox(heap, object, widths[0], view, follows ? held : undefined);
  }

  /** @param {Box[]} boxes @param {number[]} calls those that have arrows, the present one first @returns {Arrow[]} */
  #arrows(boxes, calls) {
    const router = new ArrowRouter(boxes, this.#layout.columns.gutter);
    const byHolder = new Map(boxes.map((it) => [it.holder, it]));
    const objects = boxes.filter((it) => it.holder < 0).map((it) => it.holder);
    return [...calls, ...objects].flatMap((holder) => {
      const box = /** @type {Box} */ (byHolder.get(holder));
      const kind = holder < 0 ? "field" : holder === calls[0] ? "present" : "waiting";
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

  /** @param {number} call */
  #namesOf(call) {
    const { file, lines } = this.run.methodOf(call);
    return namesIn(lines.map((line) => this.lineText?.(file, line)).join(" "));
  }
}
