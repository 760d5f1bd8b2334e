// What has been printed by a step, and which step printed a line of that.

import { PrintLog } from "#runtime/host/print-log.js";
import { countBelow } from "../viewer/report-codes.js";

/** @import { PrintedText } from "#runtime/messages.js" */
/** @import { FoundLines } from "./line-source.js" */

const [ERROR, TYPED] = [1, 2];

/** Output shows only the last lines, so a step need not go through every earlier piece. */
const MOST_PIECES_SHOWN = 5000;

/**
 * The last pieces before a step. Those of earlier frames have the step -1.
 * @type {(lines: FoundLines, step: number, most: number) => (PrintedText & {step: number})[]}
 */
function piecesBefore({ run, printedBefore, typed }, step, most) {
  const { output, leftOut } = run.report;
  const end = countBelow(output.step, step);
  const start = Math.max(0, end - most);
  const gap = leftOut && step >= leftOut.before ? countBelow(output.step, leftOut.before) : -1;
  const pieces = (start > 0 ? [] : printedBefore).map((it) => ({ ...it, step: -1 }));
  /** @type {(from: number, to?: number) => number} */
  const typedIn = (from, to) =>
    typed.length > 0 ? output.kind.slice(from, to).filter((it) => it === TYPED).length : 0;
  // After a gap, the typed lines can be counted only from the end.
  let nextTyped = gap >= 0 && start >= gap ? typed.length - typedIn(start) : typedIn(0, start);
  for (let row = start; row <= end; row++) {
    if (row === gap || (row === start && start > 0)) {
      pieces.push({ text: "…\n", isError: false, step: output.step[row] ?? run.last });
      nextTyped = row === gap ? typed.length - typedIn(gap) : nextTyped;
    }
    if (row < end) {
      const isTyped = output.kind[row] === TYPED;
      const text = isTyped ? (typed[nextTyped++] ?? "") : output.text[row];
      const isError = output.kind[row] === ERROR;
      pieces.push({ text, isError, step: output.step[row], ...(isTyped && { isTyped }) });
    }
  }
  return pieces;
}

/** @type {(lines: FoundLines, step: number) => PrintedText[]} */
export function printedBy(lines, step) {
  const log = new PrintLog();
  for (const { text, isError, isTyped } of piecesBefore(lines, step, MOST_PIECES_SHOWN)) {
    log.add(text, isError, isTyped);
  }
  return log.end();
}

/**
 * Finds a line of the output as it is at a step, counted from the last. It gives the step that
 * began the line, or else an earlier frame, and which line it is at the end of that frame.
 * @type {(lines: FoundLines, step: number, linesBack: number) => {step: number, isTyped: boolean} | {frame: number | undefined, linesBack: number}}
 */
export function originOfLine(lines, step, linesBack) {
  const starts = [];
  let isInLine = false;
  for (const piece of piecesBefore(lines, step, Infinity)) {
    for (const part of piece.text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (!isInLine) {
        starts.push(piece);
      }
      isInLine = !part.endsWith("\n");
    }
  }
  const start = starts.at(-1 - linesBack);
  if (start && start.step >= 0) {
    return { step: start.step, isTyped: Boolean(start.isTyped) };
  }
  const earlier = linesBack - starts.filter((it) => it.step >= 0).length;
  const frame = lines.lineFrames.at(-1 - earlier);
  const later = lines.lineFrames.slice(lines.lineFrames.length - earlier);
  return { frame, linesBack: later.filter((it) => it === frame).length };
}
