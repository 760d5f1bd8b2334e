import assert from "node:assert/strict";
import { test } from "node:test";
import { linesOnlyIn, mergedText, spliceBetween } from "#workbench/page/projects/model/merge.js";
import { forSeeds } from "./seeded.js";

test("a splice turns one text into the other", () =>
  forSeeds(500, (random) => {
    const [before, after] = [0, 1].map(() => random.upTo(8, () => random.pick("ab\n")).join(""));
    const { from, to, insert } = spliceBetween(before, after);
    assert.ok(from <= to);
    assert.equal(before.slice(0, from) + insert + before.slice(to), after);
  }));

test("edits of different lines are both kept, and edits of one line clash", () => {
  assert.equal(mergedText("a\nb", "A\nb", "a\nB"), "A\nB");
  assert.equal(mergedText("a\nb", "a\nB", "A\nb"), "A\nB");
  assert.equal(mergedText("a\nb", "a\nmine", "a\ntheirs"), null);
});

test("an edit finds its place between two of the other tab's", () => {
  assert.equal(
    mergedText("a\nb\nc\nd\ne", "a\nb\nC\nd\ne", "0\na\nb\nc\nd\nE"),
    "0\na\nb\nC\nd\nE",
  );
});

test("a new line is not mixed with a neighbour that begins as it does", () => {
  const merged = mergedText("int a;\n", "int b;\nint a;\n", "long a;\n");
  assert.equal(merged, "int b;\nlong a;\n");
});

test("a merge loses no line, and brings back none that was deleted", async () => {
  let merges = 0;
  await forSeeds(2000, (random) => {
    let count = 0;
    const newLine = () => `  ${random.pick(["int", "long"])} v${count++};`;
    const before = [newLine(), ...random.upTo(25, newLine)];
    const edited = (/** @type {number} */ times) => {
      const lines = [...before, ""];
      for (let i = 0; i < times; i++) {
        lines.splice(random.below(lines.length), random.below(2), ...random.upTo(2, newLine));
      }
      return lines;
    };
    const [mine, theirs] = [edited(1 + random.below(2)), edited(1 + random.below(3))];
    const merged = mergedText(...[[...before, ""], mine, theirs].map((it) => it.join("\n")));
    if (merged !== null) {
      merges++;
      const isWanted = (/** @type {string} */ line) =>
        line && (!before.includes(line) || (mine.includes(line) && theirs.includes(line)));
      const expected = [...new Set([...mine, ...theirs])].filter(isWanted);
      assert.deepEqual(merged.split("\n").filter(Boolean).sort(), expected.sort());
    }
  });
  assert.ok(merges > 1000, `only ${merges} merged`);
});

test("lines are compared without their indent, and repeats are counted", () => {
  assert.deepEqual(linesOnlyIn("  a\nb\nb\n\nc", "a\nb"), ["b", "c"]);
});
