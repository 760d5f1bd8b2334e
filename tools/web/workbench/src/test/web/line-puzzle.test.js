import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzleOf, textInOrder } from "#workbench/page/practice/line-puzzle.js";
import { forSeeds } from "./seeded.js";

const LINES = ["}", "  }", "  a();", "    b++;", "", "  // why", "  int c = 1;"];

test("the lines never start in order, and in order they are the solution", () =>
  forSeeds(300, (random) => {
    const lines = ["class A {", "  int a;", ...random.upTo(9, () => random.pick(LINES)), "}"];
    const solution = lines.join("\n");
    const solutionLines = [...lines.keys()].filter((at) => lines[at] && random.below(3) === 0);
    const puzzle = puzzleOf({ solution, solutionLines });
    const movable = solutionLines.filter((at) => /\w;|{/.test(lines[at]));
    assert.ok(puzzle.slots.length >= 3 && movable.every((it) => puzzle.slots.includes(it)));
    assert.notEqual(textInOrder(puzzle, puzzle.start), solution);
    assert.equal(textInOrder(puzzle, [...puzzle.slots.keys()]), solution);
  }));

test("a long solution keeps its braces in place", () => {
  const solution = "a() {\n  b;\n}\n@Override\nc() {\n  d;\n  e;\n}";
  const { slots } = puzzleOf({ solution, solutionLines: [0, 1, 2, 3, 4, 5, 6, 7] });
  assert.deepEqual(slots, [0, 1, 4, 5, 6]);
});
