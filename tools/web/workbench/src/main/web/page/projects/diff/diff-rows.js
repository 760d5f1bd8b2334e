// The numbered lines of a text that is compared.

import { diffLine } from "../../ui/diff.js";
import { dom, plainButton } from "../../ui/dom.js";
import { hunksBetween } from "./line-diff.js";

/** @import { Hunk, Side } from "./line-diff.js" */

const CONTEXT_LINES = 3;
/** Of a longer run of new or removed lines, the rest is folded away. */
const MOST_LINES_SHOWN = 40;
const FEWEST_LINES_FOLDED = 4;
const LONGEST_LINE_MARKED = 400;
const METHOD_START_OR_END = /^( {2}|\t)(\w.*\(.*\{|\})$/;

/** @type {(before: number | string, after: number | string, content: Node) => HTMLElement} */
export const numberedRow = (before, after, content) =>
  dom(
    "div",
    { className: "diff-row" },
    dom("small", {}, String(before)),
    dom("small", {}, String(after)),
    dom("div", { className: "diff", translate: false }, content),
  );

/** The lines between two hunks, either of which may be absent. @type {(lines: string[], last?: Hunk, next?: Hunk) => Node[]} */
export function contextRows(lines, last, next) {
  const [from, to] = [last?.after.to ?? 0, next?.after.from ?? lines.length];
  const offset = (last?.before.to ?? 0) - from;
  const start = last ? from + CONTEXT_LINES : from;
  const end = next ? to - CONTEXT_LINES : to;
  const sign = next ? lines.slice(0, to).findLastIndex((it) => METHOD_START_OR_END.test(it)) : -1;
  const isMethodHidden = sign >= start && sign < end && lines[sign].endsWith("{");
  const method = isMethodHidden ? `, with the start of ${lines[sign].slice(0, -1).trim()}` : "";
  /** @param {number} at */
  const row = (at) => numberedRow(at + offset + 1, at + 1, diffLine(` ${lines[at]}`));
  return foldedRows([from, start, end, to], row, `Show ${end - start} unchanged lines${method}`);
}

/** Its old lines, and then its new ones. @type {(lines: Record<Side, string[]>, hunk: Hunk) => Node[]} */
export const hunkRows = (lines, hunk) =>
  /** @type {Side[]} */ (["before", "after"]).flatMap((side) => {
    const { from, to } = hunk[side];
    /** @param {number} at */
    const row = (at) => {
      const line = diffLine((side === "before" ? "-" : "+") + lines[side][at]);
      // Only then is it clear which old line a new one was.
      if (hunk.before.to - hunk.before.from === hunk.after.to - hunk.after.from) {
        const [old, now] = [hunk.before.from + at - from, hunk.after.from + at - from];
        markWords(line, side, lines.before[old], lines.after[now]);
      }
      return side === "before" ? numberedRow(at + 1, "", line) : numberedRow("", at + 1, line);
    };
    const start = from + MOST_LINES_SHOWN;
    return foldedRows([from, start, to, to], row, `Show the other ${to - start} lines`);
  });

/** The rows from `from` to `to`, with a button in the place of those from `start` to `end`. @type {(places: number[], row: (at: number) => Node, words: string) => Node[]} */
function foldedRows([from, start, end, to], row, words) {
  /** @type {(first: number, limit: number) => Node[]} */
  const rows = (first, limit) => Array.from({ length: limit - first }, (_, at) => row(first + at));
  if (end - start < FEWEST_LINES_FOLDED) {
    return rows(from, to);
  }
  const fold = plainButton(words, () => {
    const shown = dom("div", { tabIndex: -1, className: "unfolded" });
    for (const it of rows(start, end)) {
      shown.append(it);
    }
    fold.replaceWith(shown);
    shown.focus({ preventScroll: true });
  });
  fold.className = "fold one-line";
  return [...rows(from, start), fold, ...rows(end, to)];
}

/** Marks what differs in a line, unless most of it does. @type {(row: HTMLElement, side: Side, before: string, after: string) => void} */
function markWords(row, side, before, after) {
  if (Math.max(before.length, after.length) > LONGEST_LINE_MARKED) {
    return;
  }
  const [old, now] = [before, after].map((line) => line.match(/[\p{L}\p{M}\d_]+| +|./gsu) ?? []);
  const hunks = hunksBetween(old, now);
  const changed = hunks
    .flatMap((it) => old.slice(it.before.from, it.before.to))
    .join("")
    .trim();
  if (changed.length < 0.7 * before.trim().length) {
    const words = side === "before" ? old : now;
    const parts = hunks.flatMap(({ [side]: { from, to } }, index) => [
      words.slice(hunks[index - 1]?.[side].to ?? 0, from).join(""),
      to > from ? dom("mark", {}, words.slice(from, to).join("")) : "",
    ]);
    row.replaceChildren(...parts, `${words.slice(hunks.at(-1)?.[side].to ?? 0).join("")}\n`);
  }
}
