import assert from "node:assert/strict";
import { test } from "node:test";
import { sheetsAmong } from "../../main/web/page/marking/dropped-files.js";

const sheets = (...paths) => sheetsAmong(paths.map((path) => ({ path }))).map((it) => it.path);

test("a sheet is the teacher's when it comes alone, or with one zip or folder", () => {
  assert.deepEqual(sheets("marks.csv", "Grades.CSV"), ["marks.csv", "Grades.CSV"]);
  assert.deepEqual(sheets("class.zip", "marks.csv"), ["marks.csv"]);
  assert.deepEqual(sheets("3/Ana.zip", "3/Bo/marks.csv", "marks.csv"), ["marks.csv"]);
});

test("a sheet among students' files is never taken for marks", () => {
  assert.deepEqual(sheets("liana_71_9_a.zip", "ngbo_72_8_a.zip", "ngbo_72_8_marks.csv"), []);
  assert.deepEqual(sheets("Main.java", "marks.csv"), []);
});
