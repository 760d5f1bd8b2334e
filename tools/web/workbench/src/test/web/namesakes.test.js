// Which files of one name the class's progress takes for one student's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { studentsIn } from "#workbench/page/marking/progress/namesakes.js";

/** It has an answer with each of these histories. */
function file(path, histories, owner = Symbol(path)) {
  const answer = { text: path, verdict: "", help: 0, failures: 0, changed: 1 };
  const items = { "task/a": histories.map((history) => ({ ...answer, history })) };
  const index = new Blob([JSON.stringify({ format: 1, student: "Sam", projects: [], items })]);
  return { path, student: "Sam", owner, index, problem: "" };
}

const samsIn = (...files) => studentsIn({ name: "Sam", doubts: [], files });
const rowsOf = async (...files) =>
  (await samsIn(...files)).map((it) => `${it.name}: ${it.works.length}`);

test("two who typed one name are kept apart, with a note", async () => {
  const [one, other] = [file("a", [{ x: 1 }]), file("b", [{ y: 1 }])];
  assert.deepEqual(await rowsOf(one, other), ["Sam (a): 1", "Sam (b): 1"]);
  assert.match((await samsIn(one, other))[1].notes[0], /may be another student's/);
  assert.deepEqual(await rowsOf(one, file("a", [])), ["Sam (a, 1): 1", "Sam (a, 2): 1"]);
});

test("a later file, the same file, and one of the same ID or folder are merged", async () => {
  const [first, later] = [file("a", [{ x: 1 }]), file("b", [{ x: 2, y: 1 }, { z: 1 }])];
  assert.deepEqual(await rowsOf(first, later), ["Sam: 2"]);
  assert.deepEqual(await rowsOf(later, first, file("c", [{ x: 1 }])), ["Sam: 3"]);
  const ofOneId = [file("a", [{ x: 1 }], "ID 7"), file("b", [{ y: 1 }], "ID 7")];
  assert.deepEqual(await rowsOf(...ofOneId), ["Sam: 2"]);
});

test("two who carried on from one file are kept apart", async () => {
  const [one, other] = [file("b", [{ x: 1, y: 1 }]), file("c", [{ x: 1, z: 1 }])];
  assert.deepEqual(await rowsOf(file("a", [{ x: 1 }]), one, other), ["Sam (b): 2", "Sam (c): 1"]);
});

test("a file that cannot be read is a note", async () => {
  const damaged = { ...file("b", []), problem: "Damaged." };
  assert.deepEqual(await samsIn(damaged), [{ name: "Sam", works: [], notes: ["b: Damaged."] }]);
  assert.deepEqual(await rowsOf(file("a", [{ x: 1 }]), damaged), ["Sam: 1"]);
});
