import assert from "node:assert/strict";
import { test } from "node:test";
import { judgePrediction } from "../../theme/scripts/answers.js";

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
