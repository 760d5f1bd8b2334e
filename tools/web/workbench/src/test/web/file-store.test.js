import assert from "node:assert/strict";
import { test } from "node:test";
import { FileStore } from "#runtime/host/file-store.js";

/** @param {Record<string, number[]>} files */
const mapOf = (files) =>
  new Map(Object.entries(files).map(([name, bytes]) => [name, Int8Array.from(bytes)]));

/** @param {Record<string, number[]>} saved @param {Record<string, number[]>} shipped */
function open(saved, shipped) {
  /** @type {[string, Int8Array | null][]} */
  const changes = [];
  const store = new FileStore(mapOf(saved), mapOf(shipped), (...change) => changes.push(change));
  return { store, told: () => changes.map(([path, bytes]) => `${path}=${bytes}`) };
}

test("what release 2 saved as data/best.txt wins over the file that was shipped", () => {
  const { store } = open({ "best.txt": [9] }, { "data/best.txt": [1] });
  for (const name of ["data/best.txt", "best.txt", "/game/data/best.txt"]) {
    assert.equal(store.at(store.find(name))?.join(), "9", name);
  }
  store.save("data/best.txt", Int8Array.of(10));
  assert.equal(store.at(store.find("data/best.txt"))?.join(), "10");
});

test("a shipped file is appended to in a copy, and no earlier report changes", () => {
  const shipped = { "log.txt": [1, 2, 3, 4, 5, 6, 7, 8] };
  const { store, told } = open({}, shipped);
  store.write("log.txt", 8, Int8Array.of(9));
  store.write("./log.txt", 9, Int8Array.of(0));
  store.write("/game/log.txt", 0, Int8Array.of(7));
  assert.deepEqual(told(), [
    "log.txt=1,2,3,4,5,6,7,8,9",
    "log.txt=1,2,3,4,5,6,7,8,9,0",
    "log.txt=7,2,3,4,5,6,7,8,9,0",
  ]);
  assert.equal(store.read("src/main/resources/log.txt")?.length, 8);
});

test("a deleted file is gone for a sketch too, and its folder stays", () => {
  const { store, told } = open({ "levels/2.txt": [2] }, { "levels/1.txt": [1], "./a.txt": [3] });
  assert.deepEqual(store.list("."), ["a.txt", "levels"]);
  assert.deepEqual(store.list("levels"), ["1.txt", "2.txt"]);
  assert.ok(
    !store.remove("levels") && store.remove("levels/1.txt") && store.remove("levels/2.txt"),
  );
  assert.equal(store.at(store.find("levels/1.txt")), null);
  assert.deepEqual(store.list("levels"), []);
  assert.deepEqual(told(), ["levels/1.txt=null", "levels/2.txt=null"]);
});

test("nothing outside the project is there, or can be made", () => {
  const { store, told } = open({ "a.txt": [1] }, {});
  for (const name of ["../a.txt", "/a.txt", "/tmp/a.txt", "/gamer/a.txt", "C:\\x\\a.txt", ".."]) {
    assert.ok(!store.read(name) && !store.list(name), name);
    assert.ok(!store.create(name) && !store.makeFolder(name) && !store.move("a.txt", name), name);
  }
  assert.deepEqual(told(), []);
});

test("a check's scratch files are neither listed nor kept", () => {
  const { store, told } = open({ "/tmp/1/maze.txt": [1] }, {});
  assert.ok(store.makeFolder("/tmp/2") && store.create("/tmp/2/maze.txt"));
  assert.deepEqual(store.list("/tmp"), ["1", "2"]);
  assert.equal(store.at(store.find("/tmp/1/maze.txt"))?.join(), "1");
  assert.deepEqual([store.list(""), told()], [[], []]);
});

test("writing without end meets a limit, and keeps what was written", () => {
  const { store } = open({ "a.txt": [1] }, {});
  assert.ok(!store.write("a.txt", 1, new Int8Array(16 << 20)));
  assert.equal(store.read("a.txt")?.join(), "1");
  const made = Array.from({ length: 1100 }, (_, index) => store.create(`${index}`));
  assert.equal(made.filter(Boolean).length, 999);
});
