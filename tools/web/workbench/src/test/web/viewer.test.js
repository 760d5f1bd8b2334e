// Reading a line report: moves, values at a step, words, and a line's passes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Heap } from "#workbench/page/viewer/heap.js";
import { placeInWords, whatHappened } from "#workbench/page/viewer/last-line.js";
import { LinePasses } from "#workbench/page/viewer/passes.js";
import { questionsAbout } from "#workbench/page/viewer/questions.js";
import { CHANGE, STEP } from "#workbench/page/viewer/report-codes.js";
import { ReportBuilder } from "./report-builder.js";
import { forSeeds } from "./seeded.js";

const WHY = "The variable is an Enemy, and the object is a Board.";

/** Line 2 is `int left = enemy.hit(i);`, in a loop of two passes. */
function hits() {
  const it = new ReportBuilder();
  const board = it.object("Board", { Enemy: "int hits" }, ["5"], { number: 3 });
  const list = it.items("ArrayList", [board]);
  const game = it.object("Game", { Game: "List enemies" }, [list], { number: 1 });
  it.enter("Game.update", "int i, int left", [], game);
  for (const i of [0, 1]) {
    it.line(1)
      .set(0, `${i}`)
      .line(2)
      .enter("Board.hit", "int n", [`${i}`], board, WHY);
    it.line(7).change(CHANGE.FIELD, board, 0, `${4 - i}`, "hits = ", `${5 - i}`);
    it.line(8).leave(`${4 - i}`, "hit returned ");
    it.set(1, `${4 - i}`).change(CHANGE.VARIABLE, it.call, 1, "");
  }
  return { run: it.line(3).line(3, STEP.ENDS).run(), board, list };
}

const said = (run, step) => whatHappened(run, step).map((it) => it.text);

test("each move leads where a debugger's would, and stops at the ends", () => {
  const { run } = hits();
  const from = (step, ...moves) => moves.map((move) => run.move(move, step));
  assert.deepEqual(from(1, "next", "into", "over", "out", "back"), [2, 2, 5, 11, 0]);
  assert.deepEqual(from(2, "over", "out", "backOver"), [3, 4, 1]);
  assert.deepEqual(from(3, "over"), [4]);
  assert.deepEqual(from(5, "back", "backOver"), [4, 1]);
  assert.deepEqual(from(0, "back", "backOver", "last"), [0, 0, 11]);
  assert.deepEqual(from(11, "next", "over", "out", "first"), [11, 11, 11, 0]);
});

test("an open call has its line, its this, and the variables that are in scope", () => {
  const { run } = hits();
  const calls = run.calls(7).map(({ call, method, line }) => {
    const variables = run.variables(call, 7).map((it) => `${it.name}=${run.textOf(it.value)}`);
    return [method.name, line, ...variables].join(" ");
  });
  assert.deepEqual(calls, ["Game.update 2 this=Game #1 i=1", "Board.hit 7 this=Board #3 n=1"]);
});

test("the words say which method ran and why, and what a line changed or returned", () => {
  const { run } = hits();
  assert.deepEqual(said(run, 2), [WHY]);
  assert.deepEqual(said(run, 3), ["Line 7:", "hits = 4"]);
  assert.deepEqual(said(run, 4), ["Line 8 of Board.hit:", "hit returned 4"]);
  assert.deepEqual(said(run, 5), ["Line 2:", "hit returned 4", "left = 4", "Board #3's hits = 4"]);
  assert.equal(placeInWords(run, 4), "Going on with line 2, in Game.update");
});

test("a crash gives its values where it began, and nothing is told across a gap", () => {
  const it = new ReportBuilder().enter("Main.main", "int i").line(1).set(0, "1").line(2);
  it.enter("Main.f").line(9).line(9, STEP.THROWS).leave("Oops", "f threw ", CHANGE.THROW);
  Object.assign(it.report, { crashValues: "a is null.", leftOut: { before: 1, words: "Some." } });
  const run = it.run();
  assert.equal(run.crashStep, 3);
  assert.equal(said(run, 3).at(-1), "a is null.");
  assert.deepEqual(said(run, 1), ["The lines just before this one were left out."]);
});

test("a line's passes have its variables, the fields that it names, and what it did", () => {
  const { run } = hits();
  assert.deepEqual(Object.fromEntries(run.passCounts("Game.java")), { 1: 2, 2: 2, 3: 1 });
  assert.deepEqual(run.passes("Game.java", 4), []);
  const passes = new LinePasses(run, "Board.java", 7, "hits--;");
  assert.deepEqual(passes.steps, [2, 7]);
  assert.deepEqual(passes.columns, ["n", "hits"]);
  assert.deepEqual(passes.headings, ["n", "hits before"]);
  assert.deepEqual(passes.row(1), { number: "2", values: ["1", "4"], did: "hits = 3" });
  const loop = new LinePasses(run, "Game.java", 1, "for (int i = 0; i < 2; i++) {");
  assert.deepEqual(loop.headings, ["i before"]);
  assert.equal(loop.row(1).did, "i = 1, went to line 2");
});

test("a column is the very field or item that the line names", () => {
  const it = new ReportBuilder();
  const player = it.object("Player", { Player: "int y" }, ["290"]);
  const layers = { Enemy: "int y, String picture, Player[] all", Guard: "String picture" };
  const guard = it.object("Guard", layers, [
    "310",
    "shield",
    it.items("Player[]", [player]),
    "null",
  ]);
  const run = it.enter("Enemy.f", "Player player, int i", [player, "0"], guard).line(1).run();
  const table = (code) => {
    const passes = new LinePasses(run, "Enemy.java", 1, code);
    const cells = passes.columns.map((name, at) => `${name}=${passes.row(0).values[at]}`);
    return cells.filter((it) => !/^(player|i|all|this)=/.test(it));
  };
  assert.deepEqual(table('if (player.y > 0) print("y");'), ["player.y=290"]);
  assert.deepEqual(table("f(all[i].y, all.length, all[5].y);"), ["all[i].y=290", "all.length=1"]);
  assert.deepEqual(table("player.y(this.y, picture);"), ["picture=shield", "this.y=310"]);
});

test("what a line's calls did to old objects is told before what constructors did", () => {
  const it = new ReportBuilder();
  const board = it.object("Board", { Board: "int hits" }, ["5"]);
  const box = it.object("Box", { Box: "int x" }, ["0"]);
  it.enter("Game.update").line(1).enter("Board.hit", "", [], board).line(7);
  it.enter("new Box", "", [], box).line(3).change(CHANGE.FIELD, box, 0, "9", "x = ").leave();
  const run = it.change(CHANGE.FIELD, board, 0, "4", "hits = ").leave().line(2).run();
  assert.deepEqual(said(run, run.last), ["Line 1:", "Board's hits = 4", "Box's x = 9"]);
});

test("why says what its line is about to do, and follows a result into its method", () => {
  const { run, board } = hits();
  const answer = (step, part) => {
    const answers = [];
    questionsAbout(new Heap(run, step), {}, part, {}, (...it) => answers.push(...it))[0][1]();
    return answers;
  };
  assert.deepEqual(answer(7, { name: "hits", place: { holder: board, isItem: false, slot: 0 } }), [
    2,
    "The marked line is about to change hits from 5 to 4. Press Next to see it.",
  ]);
  assert.deepEqual(answer(4, { key: "result", name: "returned", text: "4" }), [
    3,
    "The marked line is about to return 4.",
  ]);
});

test("why goes to the line in the report, or else asks the host by a path", () => {
  const { run, board, list } = hits();
  const answer = (step, place, name) => {
    let answer;
    const keep = (it) => {
      answer = it;
    };
    const part = { role: "field", place, name };
    questionsAbout(new Heap(run, step), {}, part, { why: keep }, keep)[0][1]();
    return answer;
  };
  const field = { holder: board, isItem: false, slot: 0 };
  assert.equal(answer(7, field, "hits"), 2);
  assert.equal(answer(8, { holder: 2, isItem: false, slot: 0 }, "n"), 6);
  assert.deepEqual(answer(2, field, "hits"), { root: "#3", path: ["hits"], name: "hits" });
  assert.deepEqual(answer(2, { holder: list, isItem: true, slot: 0 }).path, ["enemies", "[0]"]);
});

test("a list at any step, asked for in any order, is as its changes left it", () =>
  forSeeds(5, (random) => {
    const it = new ReportBuilder().enter("Main.main");
    const list = it.items("ArrayList", []);
    /** Each item is the number of the step that put it there. */
    const items = [];
    const expected = Array.from({ length: 2000 }, (_, step) => {
      const before = [...items];
      const kind = items.length
        ? random.pick([CHANGE.ITEM, CHANGE.INSERT, CHANGE.REMOVE])
        : CHANGE.INSERT;
      const slot = random.below(items.length + Number(kind === CHANGE.INSERT));
      items.splice(slot, Number(kind !== CHANGE.INSERT), ...(kind === CHANGE.REMOVE ? [] : [step]));
      it.line(1).change(kind, list, slot, `${step}`).change(CHANGE.COUNT, list, 0, items.length);
      return before;
    });
    const run = it.run();
    for (const step of [255, 256, 257, 1999, ...random.upTo(100, () => random.below(2000))]) {
      const { items, count } = run.memory.contents(list, step);
      const writers = items.map((_, slot) =>
        run.memory.lastChange({ holder: list, isItem: true, slot }, step),
      );
      assert.deepEqual(
        items.map((item) => Number(run.textOf(item))),
        expected[step],
      );
      assert.deepEqual(writers, expected[step]);
      assert.equal(count, expected[step].length);
    }
  }));
