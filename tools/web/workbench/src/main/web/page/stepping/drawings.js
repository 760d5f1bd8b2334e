// Which of a frame's drawings have been made by a step, and which of them is at a pixel.

import { countBelow } from "../viewer/report-codes.js";

/** @import { LineReport } from "#runtime/messages.js" */

/** A thin line or a dot can be clicked from this many pixels away, as in ObjectPicker.java. */
const SLACK = 4;

/** It counts those that were left out too. @type {(report: LineReport, step: number) => number} */
export function drawingsBy({ drawings, leftOut }, step) {
  const rows = countBelow(drawings.step, step);
  return leftOut && step >= leftOut.before
    ? (drawings.number[rows] ?? Infinity) - 1
    : (drawings.number[rows - 1] ?? 0);
}

/**
 * The step that drew the smallest thing at a pixel, so that an overlay hides nothing. What was drawn
 * before `step` comes first. If the pixel is outside an area, it is the largest thing in that area.
 * @type {(report: LineReport, place: {x: number, y: number, area?: number[]}, step: number) => number | undefined}
 */
export function stepThatDrew({ drawings }, { x, y, area }, step) {
  const all = drawings.step.map((drawnAt, row) => {
    const box = [drawings.left, drawings.top, drawings.right, drawings.bottom].map((it) => it[row]);
    return { drawnAt, box, size: (box[2] - box[0] + SLACK) * (box[3] - box[1] + SLACK) };
  });
  if (area && !holds(area, [x, y, x, y])) {
    const inside = all.filter(({ box }) => holds(area, box));
    return inside.sort((a, b) => b.size - a.size)[0]?.drawnAt;
  }
  const here = all.filter(({ box }) => holds(box, [x, y, x, y]));
  here.reverse().sort((a, b) => a.size - b.size);
  return (here.find(({ drawnAt }) => drawnAt < step) ?? here[0])?.drawnAt;
}

/** @type {(outer: number[], inner: number[]) => boolean} */
const holds = ([left, top, right, bottom], inner) =>
  inner[0] >= left - SLACK &&
  inner[1] >= top - SLACK &&
  inner[2] <= right + SLACK &&
  inner[3] <= bottom + SLACK;
