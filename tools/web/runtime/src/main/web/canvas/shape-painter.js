// Lines and shapes, with the pixels that Java2D would give them.

import { curvePoints, fillPixels, strokeOutlines } from "./raster.js";
import { cssColour } from "./surface.js";

/** @import { Outline, Point } from "./raster.js" */
/** @import { Surface } from "./surface.js" */

/** @typedef {{steps: Point[][], closed: boolean}} Path each step is a point, or a curve's three */

// The numbers are Processing's constants.
/** @type {Record<number, CanvasLineCap>} */
const CAPS = { 1: "butt", 2: "round", 4: "square" };
/** @type {Record<number, CanvasLineJoin>} */
const JOINS = { 2: "round", 8: "miter", 32: "bevel" };

export class ShapePainter {
  /** In the canvas's pixels. @type {Path[]} */
  #paths = [];
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  begin() {
    this.#paths = [];
  }

  /** @type {(x: number, y: number) => void} */
  moveTo(x, y) {
    this.#paths.push({ steps: [[this.#surface.place(x, y)]], closed: false });
  }

  /** @type {(x: number, y: number) => void} */
  lineTo(x, y) {
    this.#paths.at(-1)?.steps.push([this.#surface.place(x, y)]);
  }

  /** @param {number[]} values x and y, three times */
  curveTo(...values) {
    this.#paths
      .at(-1)
      ?.steps.push([0, 2, 4].map((i) => this.#surface.place(values[i], values[i + 1])));
  }

  /** @type {(x: number, y: number, across: number, down: number, from: number, to: number) => void} */
  arc(x, y, across, down, from, to) {
    const count = Math.ceil((to - from) / (Math.PI / 2) - 1e-4) || 1;
    const turn = (to - from) / count;
    const pull = (4 / 3) * Math.tan(turn / 4);
    /** @type {(angle: number, lead: number) => Point} */
    const at = (angle, lead) => [
      x + across * (Math.cos(angle) - lead * Math.sin(angle)),
      y + down * (Math.sin(angle) + lead * Math.cos(angle)),
    ];
    this.moveTo(...at(from, 0));
    for (let piece = 0; piece < count; piece++) {
      const start = from + piece * turn;
      this.curveTo(...at(start, pull), ...at(start + turn, -pull), ...at(start + turn, 0));
    }
  }

  close() {
    Object.assign(this.#paths.at(-1) ?? {}, { closed: true });
  }

  /** @param {number} colour */
  fill(colour) {
    this.#surface.context.fillStyle = cssColour(colour);
    if (this.#surface.smooth) {
      this.#trace(this.#paths);
      this.#surface.context.fill();
    } else {
      fillPixels(this.#surface.context, this.#snapped().map(flatten));
    }
  }

  /** @type {(colour: number, weight: number, cap: number, join: number) => void} */
  stroke(colour, weight, cap, join) {
    const { context } = this.#surface;
    const paths = this.#snapped();
    if (this.#surface.smooth) {
      this.#trace(paths);
      context.strokeStyle = cssColour(colour);
      context.lineWidth = Math.max(weight, 0.125 / this.#surface.scale);
      context.lineCap = CAPS[cap];
      context.lineJoin = JOINS[join];
      context.setTransform({ ...this.#surface.matrix, e: 0, f: 0 });
      context.stroke();
      context.resetTransform();
    } else {
      const wide = Math.max(1, weight * this.#surface.scale);
      const outlines = paths.flatMap((path) =>
        strokeOutlines(flatten(path), path.closed, wide, CAPS[cap]),
      );
      context.fillStyle = cssColour(colour);
      fillPixels(context, outlines);
    }
  }

  clip() {
    this.#trace(this.#paths);
    this.#surface.context.clip();
  }

  /** Java2D moves the end of each step to a fixed place in its pixel. @returns {Path[]} */
  #snapped() {
    /** @param {number} it */
    const snap = (it) =>
      this.#surface.smooth ? Math.floor(it + 1e-4) + 0.5 : Math.floor(it + 0.25) + 0.25;
    let shift = [0, 0];
    return this.#paths.map(({ steps, closed }) => ({
      closed,
      steps: steps.map((points) => {
        const before = shift;
        const end = points[points.length - 1];
        shift = end.map((it) => snap(it) - it);
        return points.map(([x, y], index) => {
          const [across, down] = index === 0 && points.length > 1 ? before : shift;
          return index === points.length - 1 ? [snap(x), snap(y)] : [x + across, y + down];
        });
      }),
    }));
  }

  /** @param {Path[]} paths */
  #trace(paths) {
    const { context } = this.#surface;
    context.beginPath();
    for (const { steps, closed } of paths) {
      context.moveTo(...steps[0][0]);
      for (const [p, q, r] of steps.slice(1)) {
        if (r) {
          context.bezierCurveTo(...p, ...q, ...r);
        } else {
          // A canvas leaves out a line of no length.
          context.lineTo(p[0] + (steps.length === 2 ? 0.01 : 0), p[1]);
        }
      }
      if (closed) {
        context.closePath();
      }
    }
  }
}

/** @type {(path: Path) => Outline} */
const flatten = ({ steps }) =>
  steps.flatMap((step, i) =>
    step.length > 1 ? curvePoints([...steps[i - 1].slice(-1), ...step]) : step,
  );
