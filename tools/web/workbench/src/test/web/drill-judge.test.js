import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeDrill, judgePrediction } from "#workbench/page/progress/drill-judge.js";

test("any minus sign, wide digits, commas and quotes are right", () => {
  for (const typed of ["-150", "−150", "–150", "‐150", "－１５０", " “-150”, "]) {
    assert.equal(judgePrediction(typed, "-150\n"), "", typed);
  }
  assert.equal(judgePrediction("B,\u00a0N", "B\nN\n"), "");
});

test("other capitals are nearly right, and another number is wrong", () => {
  assert.match(judgePrediction("b n", "B\nN\n"), /^Nearly/);
  assert.match(judgePrediction("150", "-150\n"), /^Not that/);
  assert.match(judgePrediction("", "0\n"), /^Not that/);
});

test("only a listed line or order is right, whatever a file holds", () => {
  const order = { kind: "order", right: ["012", "102"], gives: { 210: "7" } };
  assert.equal(judgeDrill(order, "102"), "");
  assert.equal(judgeDrill(order, "210"), "Not yet. This order gives:\n7");
  for (const answer of ["", "999", "constructor"]) {
    assert.equal(judgeDrill(order, answer), "That is no order of these lines.");
  }
  assert.equal(judgeDrill({ kind: "fault", right: ["2", "4"] }, "4"), "");
  assert.match(judgeDrill({ kind: "fault", right: ["2", "4"] }, "3"), /^Not that line/);
});
