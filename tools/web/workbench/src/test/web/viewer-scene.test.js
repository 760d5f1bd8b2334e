// The picture of memory, as boxes and arrows with their places.

import assert from "node:assert/strict";
import { test } from "node:test";
import { overlap } from "#workbench/page/viewer/box-layout.js";
import { CHANGE } from "#workbench/page/viewer/report-codes.js";
import { Scene } from "#workbench/page/viewer/scene.js";
import { ReportBuilder } from "./report-builder.js";
import { forSeeds } from "./seeded.js";

const at = (scene, step, outward = 0) => scene.at(step, outward, 520, 420);
const titles = ({ boxes }) => boxes.map((box) => box.parts[0].text);
const partsOf = ({ boxes }, role) =>
  boxes.flatMap((box) => box.parts).filter((it) => it.role === role);

/** A game whose list has 300 boards, each of which refers to the game. */
function crowded() {
  const it = new ReportBuilder();
  const game = it.object("Game", { Game: "List enemies, PImage stars" }, [-302, -303], {
    number: 1,
  });
  const layers = { Enemy: "Game game, int y", Board: "int moves" };
  const boards = Array.from({ length: 300 }, (_, index) =>
    it.object("Board", layers, [game, "0", "0"], { number: index + 2 }),
  );
  it.items("ArrayList", boards);
  it.object("PImage", {}, []);
  return { it, game, boards };
}

test("two variables have two arrows to one object, and null has none", () => {
  const it = new ReportBuilder();
  const board = it.object("Board", { Enemy: "int y", Board: "int moves" }, ["1", "2"]);
  it.enter("Main.main", "Enemy a, Enemy b, Enemy c", [board, board, "null"]).line(1);
  const shown = at(new Scene(it.run()), 0);
  assert.deepEqual(titles(shown), ["Main.main", "Board"]);
  assert.deepEqual(
    shown.arrows.map(({ part, target }) => [part.name, target]),
    [
      ["a", board],
      ["b", board],
    ],
  );
  assert.notDeepEqual(shown.arrows[0].points.at(-1), shown.arrows[1].points.at(-1));
  assert.deepEqual(
    partsOf(shown, "layer").map(({ text }) => text),
    ["from Enemy", "from Board"],
  );
});

test("a crowded game draws what the method names, and the student opens and folds the rest", () => {
  const { it, game, boards } = crowded();
  it.enter("Game.move", "Enemy enemy", [boards[200]], game).line(1);
  const scene = new Scene(it.run(), () => "for (Enemy enemy : enemies) {");
  const first = at(scene, 0);
  assert.deepEqual(titles(first), ["Game.move", "Game #1", "Board #202", "ArrayList"]);
  assert.ok(first.arrows.some(({ part, target }) => part.name === "200" && target === boards[200]));
  scene.opened.set(-303, true).set(-302, false);
  assert.deepEqual(titles(at(scene, 0)), ["Game.move", "Game #1", "Board #202", "PImage"]);
});

test("no arrow starts level with the head of one to another object, and each object has a colour", () => {
  const it = new ReportBuilder();
  const point = it.object("Point", { Point: "int x, int y" }, ["1", "2"]);
  const ball = it.object("Ball", { Ball: "Point place" }, [point]);
  const fields = "int a, int b, int c, Point start, Ball ball";
  const game = it.object("Game", { Game: fields }, ["0", "0", "0", point, ball]);
  const { arrows } = at(new Scene(it.enter("Game.lose", "", [], game).line(1).run()), 0);
  const [start, toBall, place] = ["start", "ball", "place"].map((name) =>
    arrows.find(({ part }) => part.name === name),
  );
  assert.ok(Math.abs(start.points[0][1] - toBall.points.at(-1)[1]) >= 9);
  assert.equal(start.tint, place.tint);
  assert.notEqual(start.tint, toBall.tint);
});

test("helpers stay folded, and leave room for the array that the line names", () => {
  const it = new ReportBuilder();
  const keys = it.object("Keys", { Keys: "Set held" }, [it.items("HashSet", [])]);
  const flying = it.items("boolean[]", ["false", "false", "false"]);
  const numbers = Array.from({ length: 14 }, (_, at) => `int n${at}`);
  const fields = `Keys keys, boolean[] flying, ${numbers}`;
  const game = it.object("Game", { Game: fields }, [keys, flying, ...numbers.map(() => "0")]);
  const run = it.enter("Game.move", "int i", ["3"], game).line(1).run();
  const shown = at(new Scene(run, () => "if (flying[i]) {"), 0);
  assert.deepEqual(titles(shown), ["Game.move", "Game", "boolean[]"]);
});

test("a grid is one box, which turns to its changed cell and marks only that", () => {
  const it = new ReportBuilder();
  const rows = Array.from({ length: 40 }, () => it.items("int[]", Array(50).fill("0")));
  it.enter("Main.main", "int[][] grid", [it.items("int[][]", rows)]);
  it.line(1).change(CHANGE.ITEM, rows[30], 45, "7", "grid[30][45] = ", "0").line(2).line(3);
  const scene = new Scene(it.run());
  const changed = (step) => partsOf(at(scene, step), "cell").filter(({ was }) => was !== undefined);
  assert.deepEqual(titles(at(scene, 1)), ["Main.main", "int[40][50]"]);
  assert.deepEqual(
    changed(1).map(({ name, text }) => [name, text]),
    [["[30][45]", "7"]],
  );
  assert.deepEqual(changed(2), []);
});

test("the cell that the present line picks is marked, and one in a comment is not", () => {
  const it = new ReportBuilder();
  const rows = [0, 1].map(() => it.items("Tile[]", ["null", "null", "null"]));
  it.enter("Main.main", "Tile[][] tiles, int r, int c", [it.items("Tile[][]", rows), "1", "2"]);
  const scene = new Scene(it.line(1).run(), () => "tiles[r][c].hit(); // tiles[0][0]");
  const picked = partsOf(at(scene, 0), "cell").filter(({ isIndexed }) => isIndexed);
  assert.deepEqual(
    picked.map(({ name }) => name),
    ["[1][2]"],
  );
});

test("deep recursion shows its first call and those round the present one", () => {
  const it = new ReportBuilder().enter("Main.main").line(1);
  for (let depth = 0; depth < 5000; depth++) {
    it.enter("Main.count", "int n", [`${depth}`]).line(5);
  }
  const scene = new Scene(it.run());
  for (const outward of [0, 2500]) {
    const shown = at(scene, 5000, outward);
    const present = shown.boxes.find((box) => box.holder === shown.present);
    assert.equal(present.parts[1].text, `${4999 - outward}`);
    assert.ok(present.y + present.height <= 420);
    const counts = titles(shown).map((title) => Number.parseInt(title, 10) || 1);
    assert.equal(
      counts.reduce((sum, count) => sum + count),
      5001,
    );
  }
});

test("boxes never overlap, one that stays keeps its place, and no arrow crosses one", () =>
  forSeeds(10, (random) => {
    const { it, game, boards } = crowded();
    it.enter("Game.move", "Enemy a, Enemy b", [], game).line(1);
    for (let step = 0; step < 40; step++) {
      const board = boards[random.below(12)];
      if (random.below(3) === 0) {
        it.enter("Board.move", "", [], board).line(2).change(CHANGE.FIELD, board, 1, `${step}`);
        it.line(3).leave();
      }
      it.set(random.below(2), board).line(1);
    }
    const run = it.run();
    const scene = new Scene(run, (file) => (file === "Game.java" ? "enemies" : "game"));
    let places = new Map();
    for (let step = 0; step <= run.last; step++) {
      const { boxes, arrows } = at(scene, step);
      for (const box of boxes) {
        assert.deepEqual(
          boxes.filter((other) => overlap(box, other)),
          [box],
        );
        assert.deepEqual([box.x, box.y], places.get(box.holder) ?? [box.x, box.y]);
      }
      for (const { points } of arrows) {
        points.slice(2).forEach(([x, y], index) => {
          const [fromX, fromY] = points[index + 1];
          const [width, height] = [Math.abs(x - fromX), Math.abs(y - fromY)];
          const line = { x: Math.min(x, fromX), y: Math.min(y, fromY), width, height };
          assert.ok(!boxes.some((box) => overlap(box, line)));
        });
      }
      places = new Map(boxes.map((box) => [box.holder, [box.x, box.y]]));
    }
  }));
