// Stepping in the workbench: the output and the drawings at a step, dimmed lines, and searches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawingsBy, stepThatDrew } from "#workbench/page/stepping/drawings.js";
import { originOfLine, printedBy } from "#workbench/page/stepping/printed-lines.js";
import { lastChange } from "#workbench/page/stepping/searches.js";
import { unrunLines } from "#workbench/page/stepping/unrun-lines.js";
import { ReportBuilder } from "./report-builder.js";

/** Ten steps, with these parts in their report. */
function linesWith(parts, more = {}) {
  const it = new ReportBuilder().enter("Main.main");
  for (let line = 1; line <= 10; line++) {
    it.line(line);
  }
  Object.assign(it.report, parts);
  return { run: it.run(), printedBefore: [], lineFrames: [], typed: [], ...more };
}

const textOf = (pieces) => pieces.map((it) => it.text).join("");

test("a line of output leads to the step that began it, in this frame or an earlier one", () => {
  const output = { step: [1, 2, 4], text: ["d\ne", "f\n", "g\n"], kind: [0, 0, 1] };
  const printedBefore = [{ text: "a\na\nb\nc", isError: false }];
  const lines = linesWith({ output }, { printedBefore, lineFrames: [3, 3, 5, 5] });
  assert.equal(textOf(printedBy(lines, 2)), "a\na\nb\ncd\ne");
  assert.deepEqual(
    [0, 1, 2, 3, 4, 5].map((back) => Object.values(originOfLine(lines, Infinity, back))),
    [
      [4, false],
      [1, false],
      [5, 0],
      [5, 1],
      [3, 0],
      [3, 1],
    ],
  );
  assert.equal(originOfLine(lines, 3, 0).step, 1);
});

test("after a gap, the output is marked and has the last of the typed lines", () => {
  const output = { step: [0, 1, 7], text: ["? ", "", ""], kind: [0, 2, 2] };
  const lines = linesWith({ output, leftOut: { before: 5 } }, { typed: ["1\n", "2\n", "3\n"] });
  assert.equal(textOf(printedBy(lines, 4)), "? 1\n");
  assert.equal(textOf(printedBy(lines, 8)), "? 1\n…\n3\n");
});

test("a pixel leads to the smallest thing there, and the picture counts what was left out", () => {
  const [left, right] = [
    [0, 10, 40, 0],
    [99, 20, 60, 99],
  ];
  const drawings = {
    step: [0, 2, 3, 7],
    number: [1, 2, 3, 90],
    left,
    top: left,
    right,
    bottom: right,
  };
  const { report } = linesWith({ drawings, leftOut: { before: 5 } }).run;
  assert.deepEqual(
    [0, 1, 4, 5, 8].map((step) => drawingsBy(report, step)),
    [0, 1, 3, 89, Infinity],
  );
  assert.deepEqual(
    [0, 1, 9].map((step) => stepThatDrew(report, { x: 15, y: 15 }, step)),
    [2, 0, 2],
  );
  assert.equal(stepThatDrew(report, { x: -1, y: -1, area: [40, 40, 60, 60] }, 9), 3);
  assert.equal(stepThatDrew(report, { x: 200, y: 15 }, 9), undefined);
});

test("statements and methods that did not run are dimmed, but not the braces of one that did", () => {
  const text = "class Main {|void f() {|if (a) {|b();|}|}|void g() {|c();|}|}".split("|");
  const it = new ReportBuilder().enter("Main.f").line(3).line(6);
  it.report.methods[0].lines = [3, 4, 6];
  assert.deepEqual(unrunLines(it.run(), "Main.java", text), [1, 4, 7, 8, 9, 10]);
});

test("why passes over a change that comes after the present step", async () => {
  const source = {
    ask: async ({ frame }) =>
      linesWith(frame >= 9 ? { frame: 9, found: [6] } : { frame: 4, found: [1, 8] }),
  };
  const question = { about: "change", address: ["Sketch", "score"], name: "score" };
  const place = ({ lines, step }) => [lines.run.report.frame, step];
  assert.deepEqual(place(await lastChange(source, question, 9, 7)), [9, 6]);
  assert.deepEqual(place(await lastChange(source, question, 9, 6)), [4, 8]);
});
