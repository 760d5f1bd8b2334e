// What the class's progress says of a whole class.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  currentChapter,
  obstaclesIn,
  sittingsReached,
} from "#workbench/page/marking/progress/class-summary.js";

const sitting = (chapter, ...names) => ({
  chapter,
  title: names.join(""),
  items: names.map((name) => ({ key: `task/${name}`, title: name })),
});
const SITTINGS = [
  sitting("One", "a", "b"),
  sitting("One", "c"),
  sitting("One", "d"),
  sitting("Two", "e"),
  sitting("Quest", "f"),
];

/** Each task has its state, and then any verdict. The last was worked on last. */
const student = (tasks) => ({
  cells: new Map(
    Object.entries(tasks).map(([name, words], changed) => {
      const [state, told] = words.split(": ");
      return [`task/${name}`, { state, judgement: { told }, answers: [{ changed }] }];
    }),
  ),
});

test("a chapter is shown as far as anybody has got, and opens where most are", () => {
  const students = [
    student({ f: "done", c: "failed: x" }),
    student({ d: "untouched", c: "done" }),
    student({ f: "done" }),
  ];
  assert.deepEqual(
    sittingsReached(SITTINGS, students).map((it) => it.title),
    ["ab", "c", "f"],
  );
  assert.equal(currentChapter(SITTINGS, students), "One");
});

test("a task stops only those who tried it and have a wrong answer", () => {
  const students = [
    student({ a: "failed: x", b: "failed: odd", c: "failed: x", d: "unjudged" }),
    student({ a: "done", b: "failed: crash at A.java:3", d: "unjudged" }),
    student({ a: "shown", b: "failed: crash at A.java:7", d: "waiting" }),
  ];
  const found = obstaclesIn(SITTINGS, students);
  assert.deepEqual(
    found.map((it) => [it.item.title, it.stopped.length, it.tried, it.shown]),
    [
      ["b", 3, 3, 0],
      ["c", 1, 1, 0],
      ["a", 1, 3, 1],
    ],
  );
  assert.deepEqual(found[0].alike, students.slice(1));
});
