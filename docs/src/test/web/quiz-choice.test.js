import assert from "node:assert/strict";
import { test } from "node:test";
import { choiceIn, chooseQuestions, queryOf } from "../../theme/scripts/quiz-choice.js";

const SITTINGS = ["01.1", "01.2", "01.3", "01.4", "02.1"].map((id) => ({
  id,
  questions: [0, 1, 2, 3, 4, 5].map((it) => ({
    name: `${id}-${it}`,
    isTask: it > 3,
    sheets: ["x", "y", "z"],
  })),
}));
const SEEDS = [...Array(50).keys()];
const ask = (query) => chooseQuestions(SITTINGS, choiceIn(query));
const names = (asked) => asked.map((it) => it.question.name);

test("every chosen sitting is asked about, with the tasks last and A unlike B", () => {
  for (const seed of SEEDS) {
    const asked = ask(`?sittings=01.1,01.2,01.3,01.4&questions=4&seed=${seed}`);
    const sittings = names(asked).map((it) => it.slice(0, 4));
    assert.deepEqual(sittings.sort(), ["01.1", "01.2", "01.3", "01.4"]);
    assert.equal(asked.map((it) => Number(it.question.isTask)).join(""), "0001");
    assert.ok(asked.every(({ variants: [a, b] }) => a !== b && a < 3 && b < 3));
  }
});

test("seeds reach every variant of every question", () => {
  const all = SEEDS.flatMap((seed) => ask(`?sittings=01.1&questions=3&seed=${seed}`));
  assert.equal(new Set(all.map((it) => `${it.question.name} ${it.variants[0]}`)).size, 6 * 3);
});

test("a question that is left out gives way to another, and the rest stay", () => {
  for (const seed of SEEDS) {
    const query = `?sittings=01.1,02.1&questions=7&seed=${seed}`;
    const before = ask(query);
    const [gone] = before.splice(seed % 7, 1);
    const after = ask(`${query}&without=${gone.question.name}`);
    assert.equal(after.length, 7);
    assert.ok(!names(after).includes(gone.question.name));
    assert.deepEqual(
      after.filter((it) => names(before).includes(it.question.name)),
      before,
    );
  }
});

test("a quiz is as long as its sittings allow, whatever the address says", () => {
  const lengthFor = (typed) => ask(`?sittings=01.1,lost&questions=${typed}`).length;
  assert.deepEqual(["1", "6", "999", "-3", "many"].map(lengthFor), [1, 6, 6, 1, 5]);
  assert.deepEqual(ask("?sittings=%"), []);
});

test("the address holds the whole choice", () => {
  const query = "?sittings=01.1,02.1&questions=7&seed=42&without=a,b&show=key";
  assert.equal(queryOf(choiceIn(query)), query);
});
