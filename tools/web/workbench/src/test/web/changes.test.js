import assert from "node:assert/strict";
import { test } from "node:test";
import { joinedChanges, withChanges } from "#workbench/page/projects/model/changes.js";
import { withVersionAdded } from "#workbench/page/projects/model/versions.js";
import { forSeeds } from "./seeded.js";

const MINUTE = 60_000;
const START = 100 * MINUTE;
const RECORD = Object.freeze({
  id: "p",
  texts: Object.freeze({ a: "one" }),
  blobs: Object.freeze({ cat: "b1" }),
  opened: START,
  changed: 0,
  deleted: 0,
  versioned: 0,
  versions: 0,
  applied: {},
});

/** @type {(number: number, request: object) => object} */
const change = (number, request) => ({
  tab: "t",
  first: number,
  last: number,
  time: START,
  ...request,
});

/** @type {(number: number, before: string | null, after: string | null, more?: object) => object} */
const edit = (number, before, after, more) =>
  change(number, { edits: [{ path: "a", before, after }], ...more });

test("a version is kept before the first change, every five minutes, and when one is asked for", () => {
  const { record, versions } = withChanges(RECORD, [
    edit(1, "one", "two"),
    edit(2, "two", "three", { time: START + 4 * MINUTE }),
    edit(3, "three", "four", { time: START + 5 * MINUTE }),
    edit(4, "four", "five", { time: START + 6 * MINUTE, why: "Asked" }),
  ]);
  assert.equal(record.texts.a, "five");
  assert.deepEqual(
    versions.map((it) => `${it.number} ${it.why}: ${it.texts.a}`),
    ["1 As it began: one", "2 : three", "3 Asked: four"],
  );
});

test("a change that arrives twice is applied once", () => {
  const changes = [edit(1, "one", "one\nmore")];
  const { record } = withChanges(RECORD, changes);
  assert.deepEqual(withChanges(record, changes), { record, versions: [], clashes: [] });
});

test("typing whose start another tab has stored is finished", () => {
  const [first, second] = [edit(1, "one", "one t"), edit(2, "one t", "one two")];
  const { record } = withChanges(RECORD, [first]);
  assert.equal(withChanges(record, joinedChanges([first, second])).record.texts.a, "one two");
});

test("an edit that clashes becomes a version", () => {
  const { record, versions, clashes } = withChanges(RECORD, [edit(1, "zero", "mine")]);
  assert.deepEqual([record.texts.a, versions.at(-1).texts.a, clashes], ["one", "mine", ["a"]]);
});

test("a file that another tab has edited is not removed", () => {
  assert.equal(withChanges(RECORD, [edit(1, "zero", null)]).record.texts.a, "one");
});

test("typing brings back a file or a project that another tab has deleted", () => {
  const { record } = withChanges({ ...RECORD, texts: {}, deleted: 1 }, [edit(1, "one", "two")]);
  assert.deepEqual([record.texts.a, record.deleted], ["two", 0]);
});

test("texts and blobs are moved", () => {
  const moves = [change(1, { move: ["a", "b"] }), change(2, { move: ["cat", "dog"] })];
  const { texts, blobs } = withChanges(RECORD, moves).record;
  assert.deepEqual([texts, blobs], [{ b: "one" }, { dog: "b1" }]);
});

test("joined changes give the same files, and the same versions with a title", () =>
  forSeeds(300, (random) => {
    const texts = { a: "one", b: null };
    let [number, time] = [0, START];
    const changes = random.upTo(20, () => {
      const path = random.pick("aab");
      const before = texts[path];
      texts[path] = `${before}${random.pick("xy\n")}`;
      time += random.below(2 * MINUTE);
      const why = random.pick(["", "", "", "Asked"]);
      return change(++number, { time, why, edits: [{ path, before, after: texts[path] }] });
    });
    const [plain, joined] = [changes, joinedChanges(changes)].map((it) => {
      const { record, versions } = withChanges(RECORD, it);
      return [record.texts, record.applied, versions.filter(({ why }) => why).map((v) => v.texts)];
    });
    assert.deepEqual(joined, plain);
  }));

/** @type {(number: number, text: string, why?: string) => object} */
const version = (number, text, why = "") => ({ number, why, texts: { a: text }, blobs: {} });

test("a version with the same files as another is kept only for its title", () => {
  const kept = [version(1, "x"), version(2, "y")];
  assert.deepEqual(withVersionAdded(kept, version(3, "x")), kept);
  const titled = [...kept, version(3, "y", "Asked"), version(4, "y", "Other")];
  assert.deepEqual([...titled, version(5, "y", "Other")].reduce(withVersionAdded, []), titled);
});

test("a version that was downloaded outlasts the rest", () => {
  const all = Array.from({ length: 300 }, (_, i) => version(i + 1, `v${i}`, "Asked"));
  all[7].isDownload = true;
  assert.ok(all.reduce(withVersionAdded, []).includes(all[7]));
});

test("of many versions, the first, the newest and one with deleted work stay", () =>
  forSeeds(10, (random) => {
    const work = [...Array(80).keys()].join("\n");
    const withWork = 2 + random.below(100);
    const all = Array.from({ length: 200 }, (_, i) =>
      version(i + 1, i + 1 === withWork ? work : `v${i}`),
    );
    const kept = all.reduce(withVersionAdded, []);
    assert.equal(kept.length, 60);
    assert.equal(kept[0], all[0]);
    assert.deepEqual(kept.slice(-15), all.slice(-15));
    assert.ok(kept.some((it) => it.number === withWork));
  }));
