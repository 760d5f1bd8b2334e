// The ways that arrows take: out at a side, along the gaps between boxes, and in at a side.

import { GAP, overlap } from "./box-layout.js";

/** @import { Box, Part, Rectangle } from "./boxes.js" */

/** @typedef {[x: number, y: number]} Point */

/** @typedef {{source: Box, part: Part, target: Box}} Link what an arrow joins */

/** From a part's right edge to the middle of its dot, as in viewer.css. */
const DOT_INSET = 12;
/** Between an arrow's head and another's head or start, in one gutter. */
const HEAD_SPACING = 9;
/** Two lines in one lane that come nearer than this, end to end, look like one. */
const LINE_SPACING = 8;

/** @type {(a: Point, b: Point, thickness: number) => Rectangle} */
const stripOf = ([x1, y1], [x2, y2], thickness) => ({
  x: Math.min(x1, x2) - thickness / 2,
  y: Math.min(y1, y2) - thickness / 2,
  width: Math.abs(x2 - x1) + thickness,
  height: Math.abs(y2 - y1) + thickness,
});

export class ArrowRouter {
  /** @type {Rectangle[]} */
  #lines = [];
  /** The middle of the gutter, and the height, at which each arrow ends. @type {Point[]} */
  #heads = [];

  #starts;

  /** @param {Box[]} boxes @param {number} gutter the width between columns @param {Link[]} links all that will be routed */
  constructor(boxes, gutter, links) {
    this.boxes = boxes;
    this.gutter = gutter;
    this.#starts = links.map((link) => ({ target: link.target, ...this.#startOf(link) }));
  }

  /** The dot, and the height and the gutter at which the arrow leaves its box. @param {Link} link */
  #startOf({ source, part, target }) {
    const goesLeft = target.x < source.x;
    const inset =
      part.role === "cell" ? part.width / 2 : goesLeft ? part.width + part.x : DOT_INSET;
    const x = source.x + part.x + part.width - inset;
    const middle = source.y + part.y + part.height / 2;
    // From a cell, an arrow runs along the grid's line, where it hides no other cell's text.
    const y = part.role === "cell" ? middle + part.height / 2 : middle;
    const out = goesLeft ? source.x - this.gutter / 2 : source.x + source.width + this.gutter / 2;
    return { x, middle, y, out };
  }

  /** The corners of an arrow, which later ones keep clear of. @param {Link} link @returns {Point[]} */
  route(link) {
    const { target } = link;
    const { x, middle, y, out } = this.#startOf(link);
    const crossings = this.boxes.flatMap((it) => [it.y - GAP / 2, it.y + it.height + GAP / 2]);
    /** @type {{points: Point[], cost: number} | undefined} */
    let best;
    for (const direction of [1, -1]) {
      const edge = direction > 0 ? target.x : target.x + target.width;
      const lane = edge - (direction * this.gutter) / 2;
      const end = this.#heightOfHead(lane, target);
      for (const across of lane === out ? [y] : [y, end, ...crossings]) {
        /** @type {Point[]} */
        const points = [
          [x, y],
          [out, y],
          [out, across],
          [lane, across],
          [lane, end],
          [edge, end],
        ];
        const cost = this.#costOf(points, best?.cost ?? Infinity);
        best = !best || cost < best.cost ? { points, cost } : best;
      }
    }
    const { points } = /** @type {NonNullable<typeof best>} */ (best);
    this.#heads.push([...points[4]]);
    const corners = this.#keepApart(withoutStraights(points));
    return y === middle ? corners : [[x, middle], ...corners];
  }

  /**
   * Beside the target's title, or as little below as other arrows allow. One that starts level with
   * a head would seem to lead there.
   * @param {number} lane
   * @param {Box} target
   */
  #heightOfHead(lane, target) {
    const heads = this.#heads.filter(([x]) => x === lane).map(([, y]) => y);
    const starts = this.#starts.filter((it) => it.out === lane && it.target !== target);
    const last = target.y + target.height - 4;
    for (const others of [[...heads, ...starts.map((it) => it.y)], heads]) {
      for (let y = target.y + 11; y <= last; y++) {
        if (others.every((it) => Math.abs(it - y) >= HEAD_SPACING)) {
          return y;
        }
      }
    }
    return last;
  }

  /** @param {Point[]} points @param {number} toBeat */
  #costOf(points, toBeat) {
    let cost = 0;
    for (let at = 2; at < points.length - 1 && cost < toBeat; at++) {
      const strip = stripOf(points[at - 1], points[at], 6);
      const length = strip.width + strip.height - 12;
      const crossed = this.boxes.filter((box) => overlap(box, strip)).length;
      cost += length + (length > 0 ? 20 : 0) + crossed * 2000;
    }
    return cost;
  }

  /** Shifts each inner line sideways, off those of earlier arrows. @param {Point[]} points */
  #keepApart(points) {
    for (let at = 2; at < points.length - 1; at++) {
      const [a, b] = [points[at - 1], points[at]];
      const axis = a[0] === b[0] ? 0 : 1;
      const middle = a[axis];
      /** @type {(shift: number) => Rectangle} */
      const shifted = (shift) => {
        a[axis] = b[axis] = middle + shift;
        const strip = stripOf(a, b, 3);
        return axis === 0
          ? { ...strip, y: strip.y - LINE_SPACING / 2, height: strip.height + LINE_SPACING }
          : strip;
      };
      // An arrow's head needs some room after the last corner.
      const hasRoom = (/** @type {number} */ shift) =>
        at < points.length - 2 || Math.abs(middle + shift - points[at + 1][0]) >= 9;
      const shifts = (axis === 0 ? [0, -5, 5, -10, 10] : [0, -4, 4]).filter(hasRoom);
      const clashes = shifts
        .map(shifted)
        .map(
          (strip) =>
            this.#lines.filter(
              (it) => (axis === 0 ? it.width : it.height) === 3 && overlap(it, strip),
            ).length,
        );
      this.#lines.push(shifted(shifts[clashes.indexOf(Math.min(...clashes))] ?? 0));
    }
    return points;
  }
}

/** Leaves out the points at which a line does not turn. @param {Point[]} points */
function withoutStraights(points) {
  /** @type {Point[]} */
  const kept = [];
  for (const point of points) {
    const [a, b] = kept.slice(-2);
    if (b && [0, 1].some((axis) => a[axis] === b[axis] && b[axis] === point[axis])) {
      kept.pop();
    }
    kept.push(point);
  }
  return kept;
}

/** An SVG path through some points, with round corners. @param {Point[]} points */
export function pathThrough(points) {
  /** @type {(from: Point, to: Point) => string} */
  const near = ([x, y], [toX, toY]) => {
    const share = Math.min(0.5, 6 / (Math.hypot(toX - x, toY - y) || 1));
    return `${x + (toX - x) * share} ${y + (toY - y) * share}`;
  };
  const corners = points
    .slice(1, -1)
    .map((it, at) => `L${near(it, points[at])}Q${it.join(" ")} ${near(it, points[at + 2])}`);
  return `M${points[0].join(" ")}${corners.join("")}L${points[points.length - 1].join(" ")}`;
}
