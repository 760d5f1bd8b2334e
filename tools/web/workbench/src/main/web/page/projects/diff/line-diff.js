// Which lines differ between two texts. Line endings, a byte-order mark, spaces at the end of a
// line and blank lines at the end of a text are no difference.

import { diffArrays } from "diff";

/** @typedef {"before" | "after"} Side */
/** @typedef {Record<Side, {from: number, to: number}>} Hunk a run of lines that differ, counted from 0, without `to` */

/** Past this many moved or repeated lines, a comparison would be slow, and all counts as one hunk. */
const MOST_EDITS = 1000;

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side === "before" ? "after" : "before");

/** @param {string} text */
const splitLines = (text) => text.replace(/^\ufeff/, "").split(/\r\n?|\n/);

/** Not trimEnd, which would hide a no-break space that keeps Java from compiling. @param {string} text */
export function linesOf(text) {
  const lines = splitLines(text).map((line) => line.replace(/(?<![ \t])[ \t]+$/, ""));
  return lines.slice(0, lines.findLastIndex(Boolean) + 1);
}

/** It works as well on the words of a line. @type {(before: string[], after: string[]) => Hunk[]} */
export function hunksBetween(before, after) {
  /** @type {Hunk[]} */
  const hunks = [];
  let [left, right] = [0, 0];
  for (const [one, other] of [...matchesOf(before, after), [before.length, after.length]]) {
    if (one > left || other > right) {
      const hunk = { before: { from: left, to: one }, after: { from: right, to: other } };
      addHunk(hunks, hunk, { before, after });
    }
    [left, right] = [one + 1, other + 1];
  }
  return hunks;
}

/**
 * The places of the lines that stay. Lines that only one side has are set aside first, so that a
 * long paste or a rewrite costs no time.
 * @type {(before: string[], after: string[]) => number[][]}
 */
function matchesOf(before, after) {
  /** @type {(lines: string[], others: Set<string>) => number[]} */
  const shared = (lines, others) => [...lines.keys()].filter((at) => others.has(lines[at]));
  const [left, right] = [shared(before, new Set(after)), shared(after, new Set(before))];
  const [old, now] = [left.map((at) => before[at]), right.map((at) => after[at])];
  const matches = [];
  let [one, other] = [0, 0];
  for (const { added, removed, value } of diffArrays(old, now, { maxEditLength: MOST_EDITS }) ??
    []) {
    for (let step = 0; step < value.length && !added && !removed; step++) {
      matches.push([left[one + step], right[other + step]]);
    }
    one += added ? 0 : value.length;
    other += removed ? 0 : value.length;
  }
  return matches;
}

/**
 * Lines that were only added, or only removed, can often be placed higher up just as truly. They
 * then join the hunk before, or else end at a blank line, so that a new method is shown whole.
 * @type {(hunks: Hunk[], hunk: Hunk, texts: Record<Side, string[]>) => void}
 */
function addHunk(hunks, hunk, texts) {
  const side = hunk.before.from === hunk.before.to ? "after" : "before";
  const [lines, { from, to }, other] = [texts[side], hunk[side], hunk[otherSide(side)]];
  const last = hunks.at(-1);
  const room = other.from === other.to ? from - (last?.[side].to ?? 0) : 0;
  let most = 0;
  while (most < room && lines[from - most - 1] === lines[to - most - 1]) {
    most++;
  }
  if (last && most > 0 && most === room) {
    last[side].to += to - from;
    return;
  }
  const shifts = [...Array(most + 1).keys()];
  const shift = shifts.find((it) => lines[from - it] === "" || lines[to - it - 1] === "") ?? 0;
  for (const range of [hunk.before, hunk.after]) {
    range.from -= shift;
    range.to -= shift;
  }
  hunks.push(hunk);
}

/**
 * One side's text, with the other side's lines in this hunk. All else stays as it is.
 * @type {(texts: Record<Side, string>, side: Side, hunk: Hunk) => string}
 */
export function withHunkTaken(texts, side, hunk) {
  const [lines, mine, theirs] = [splitLines(texts[side]), hunk[side], hunk[otherSide(side)]];
  const taken = splitLines(texts[otherSide(side)]).slice(theirs.from, theirs.to);
  const all = [...lines.slice(0, mine.from), ...taken, ...lines.slice(mine.to)];
  const mark = texts[side].startsWith("\ufeff") ? "\ufeff" : "";
  return mark + all.join(texts[side].includes("\r\n") ? "\r\n" : "\n");
}
