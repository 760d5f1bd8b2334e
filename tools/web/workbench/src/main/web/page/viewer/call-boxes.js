// The boxes of the open calls, one under another. The outer ones fold, and then give way to a
// count, when they would push the present one out of view.

import { GAP } from "./box-layout.js";
import { BoxBuilder, SIZE } from "./boxes.js";

/** @import { Box } from "./boxes.js" */
/** @import { Heap } from "./heap.js" */
/** @import { OpenCall } from "./run.js" */

/** With a call's depth added, this is the holder of a box that stands for that call and others. */
export const MORE_CALLS = 2 ** 31;

const MOST_CALLS = 16;
const CALL_GAP = 4;
const FOLDED_HEIGHT = 17;

/**
 * @param {Heap} heap
 * @param {number} depth of the present call
 * @param {{x: number, width: number, height: number}} room
 */
export function callBoxes(heap, depth, { x, width, height }) {
  const all = heap.calls;
  const spare = height - GAP - callBox(heap, all[depth], width).height;
  const most = Math.max(4, Math.min(Math.floor(spare / (FOLDED_HEIGHT + CALL_GAP)), MOST_CALLS));
  const end = Math.min(all.length, Math.max(depth + 2, most));
  const start = end > most ? end - Math.max(most - 4, 3) : 1;
  /** @type {(holder: number, title: string, note?: string) => Box} */
  const folded = (holder, title, note) => {
    const { box } = new BoxBuilder(heap, holder, "call folded", width, title, note);
    box.height = box.parts[0].height = FOLDED_HEIGHT;
    return box;
  };
  /** @type {(count: number, nearest: number) => Box[]} */
  const more = (count, nearest) =>
    count > 0 ? [folded(MORE_CALLS + nearest, `${count} more call${count > 1 ? "s" : ""}`)] : [];
  const shown = [all[0], ...all.slice(start, end)];
  const boxes = shown.map((it) => callBox(heap, it, width));
  const [before, after] = [more(start - 1, start - 1), more(all.length - end, end)];
  const bottom = () =>
    [...boxes, ...before, ...after].reduce((sum, it) => sum + it.height + CALL_GAP, GAP);
  shown.forEach((it, at) => {
    if (it === all[depth]) {
      boxes[at].classes += " present-call";
    } else if (bottom() > height) {
      boxes[at] = folded(it.call, it.method.name, `${it.line}`);
    }
  });
  let y = GAP;
  return [boxes[0], ...before, ...boxes.slice(1), ...after].map((box) => {
    Object.assign(box, { x, y });
    y += box.height + CALL_GAP;
    return box;
  });
}

/** @param {Heap} heap @param {OpenCall} open @param {number} width */
function callBox(heap, { call, method, line }, width) {
  const builder = new BoxBuilder(heap, call, "call", width, method.name, `${line}`);
  for (const { name, type, slot, value } of heap.run.variables(call, heap.step)) {
    const facts = builder.slot({ holder: call, isItem: false, slot }, value);
    builder.add({ role: "variable", name, type, ...facts }, SIZE.row + 2);
  }
  if (heap.result && call === heap.calls.at(-1)?.call) {
    const { name, value } = heap.result;
    const text = heap.run.textOf(value);
    builder.add({ role: "field", key: "result", name, value, text, was: 0 }, SIZE.row + 2);
  }
  return builder.finish();
}
