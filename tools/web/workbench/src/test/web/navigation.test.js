import assert from "node:assert/strict";
import { test } from "node:test";
import { NameLookup } from "#workbench/page/navigation/name-lookup.js";
import { lineAt, placeAfter, placesOfWords, textsIn } from "#workbench/page/navigation/places.js";
import { isBegun, reversed, stepOf } from "#workbench/page/navigation/rename-steps.js";
import { GAME, GAME_TEXT, openTab, synced, utf8 } from "./fake-browser.js";

/** @param {Record<string, string>} texts */
const projectWith = (texts) => ({
  record: { texts, blobs: {} },
  fileNames: ["game/A.java", "maze.txt"],
});

test("a search takes its words as they are, in code and in text files as the editor shows them", () => {
  const texts = textsIn(
    projectWith({
      "src/main/java/game/A.java": "İ a.b(axb(",
      "src/main/resources/maze.txt": "\ufeff#\r\nA.B(",
      "notes.txt": "a.b(",
    }),
  );
  const found = placesOfWords(texts, "a.b(").map(({ file, from, to }) => `${file} ${from}-${to}`);
  assert.deepEqual(found, ["game/A.java 2-6", "maze.txt 2-6"]);
  assert.deepEqual(lineAt(texts["maze.txt"], 3), { number: 2, from: 2, to: 6 });
  assert.deepEqual(placesOfWords(texts, ""), []);
});

test("a test that was stored as a blob is a text like any other", () => {
  const path = "src/test/java/ATest.java";
  const files = new Map([[path, new TextEncoder().encode("class\r\nATest")]]);
  const project = { record: { texts: {}, blobs: { [path]: "id" } }, fileNames: [path], files };
  assert.deepEqual(textsIn(project), { [path]: "class\nATest" });
});

test("a place moves with its letters, and is dropped with them", () => {
  const place = { file: "A", from: 4, to: 9 };
  const after = (/** @type {string} */ A) => placeAfter(place, { A: "int speed;" }, { A });
  assert.deepEqual(after("int speed = 1;"), place);
  assert.deepEqual(after("double speed;"), { file: "A", from: 7, to: 12 });
  assert.equal(after("int spend;"), null);
  assert.equal(after(undefined), null);
});

test("an answer about code that has changed since is not used", async () => {
  const path = "src/main/java/game/A.java";
  const project = projectWith({ [path]: "class A {}" });
  const lookup = new NameLookup({ askAboutNames: async () => "answer" }, () => project);
  assert.equal(await lookup.ask({ about: "name" }), "answer");
  const asking = lookup.ask({ about: "name" });
  project.record.texts[path] = " class A {}";
  await assert.rejects(asking, /The code changed/);
});

test("an undo in one file takes a renaming back only if the others have not changed since", () => {
  const files = [
    { oldName: "A", newName: "B", text: "class B" },
    { oldName: "C", newName: "C", text: "B b" },
  ];
  const undo = reversed(stepOf(files, { A: "class A", C: "A b" }));
  assert.deepEqual(undo.move, ["B", "A"]);
  assert.ok(isBegun(undo, "B", { B: "class B", C: "B b" }, { B: "class A", C: "B b" }));
  assert.ok(!isBegun(undo, "B", { B: "class B", C: "B more" }, { B: "class A", C: "B more" }));
  assert.ok(!isBegun(undo, "B", { B: "class B", C: "B b" }, { B: "class", C: "B b" }));
});

test("a renaming is one change after one version, and reaches a test that is a blob", async () => {
  const { project } = await openTab();
  const path = "src/test/java/GameTest.java";
  project.takeIn({ blobs: { [path]: "id" } }, new Map([["id", utf8("Game g;")]]));
  const texts = { "game/Play.java": "class Play {}", [path]: "Play g;" };
  project.rewrite(texts, "Before renaming", [GAME, "game/Play.java"]);
  await synced(project);
  assert.deepEqual(
    [project.sources[GAME], project.sources["game/Play.java"]],
    [undefined, "class Play {}"],
  );
  assert.deepEqual(
    [project.record.texts[path], project.record.blobs[path]],
    ["Play g;", undefined],
  );
  const versions = (await project.versions()).filter((it) => it.why === "Before renaming");
  assert.deepEqual(
    versions.map((it) => it.texts[`src/main/java/${GAME}`]),
    [GAME_TEXT],
  );
});
