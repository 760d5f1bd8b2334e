import assert from "node:assert/strict";
import { test } from "node:test";
import { fileNameFor } from "#workbench/page/projects/zips/download.js";
import { GAME, openTab, utf8 } from "./fake-browser.js";

/** @type {(name: string, action: (project: object) => unknown, words: RegExp) => void} */
function testRefusal(name, action, words) {
  test(`${name.slice(0, 30)} is refused, and nothing changes`, async () => {
    const { project } = await openTab();
    const before = project.record;
    await assert.rejects(async () => action(project), words);
    assert.equal(project.record, before);
  });
}

for (const [name, words] of Object.entries({
  "game/game.java": /too like game\/Game.java/,
  "game/Game.java": /already/,
  "game/My ship.java": /named after its class/,
  "../A.java": /named after its class/,
  "game/class.java": /keeps the word class/,
  "game/Con.java": /keep the name Con.java/,
  "game/A.txt": /ends in .java/,
})) {
  testRefusal(`the source ${name}`, (project) => project.add(name, ""), words);
}

for (const [name, words] of Object.entries({
  "Alien.png": /too like alien.png/,
  "alien.png/a": /too like alien.png/,
  "a:b.png": /cannot have :/,
  "../a.png": /with a dot/,
  ".a": /with a dot/,
  "a.png ": /a space/,
  "target/a.png": /keep the name target/,
  "A.java": /Only a Java file/,
  ["é".repeat(200)]: /too long/,
})) {
  testRefusal(`the asset ${name}`, (project) => project.put(name, Uint8Array.of(0)), words);
}

for (const [name, content, words] of [
  ["long.wav", new Uint8Array(950_000), /too large/],
  ["Long.java", " ".repeat(500_000), /over 0.5 MB/],
  ["Rich.java", "{\\rtf1 class Rich {}", /not plain text/],
  ["mine.zip", "PK", /Use Open/],
]) {
  testRefusal(`the file ${name}`, (project) => project.bringIn(new File([content], name)), words);
}

testRefusal("removing Sketch.java", (project) => project.remove("game/Sketch.java"), /has to stay/);
testRefusal("removing a missing file", (project) => project.remove("gone.png"), /no file called/);
testRefusal(
  "renaming to a taken name",
  (project) => project.rename(GAME, "game/Sketch.java"),
  /already/,
);

test("a name may change only its capitals", async () => {
  const { project } = await openTab();
  project.rename("alien.png", "Alien.png");
  assert.deepEqual(project.assets, new Map([["Alien.png", utf8("\0A")]]));
});

test("a Java file goes into its package, without what a download added to its name", async () => {
  const { project } = await openTab();
  assert.equal(await project.bringIn(new File(["class A {}"], "A (2).java.txt")), "game/A.java");
  assert.equal(await project.bringIn(new File(["package a.b;\r\n"], "C.java")), "a/b/C.java");
  assert.equal(project.sources["a/b/C.java"], "package a.b;\n");
});

test("a project's name gives a file name that every system and the marking take", () => {
  assert.deepEqual(["Al: v2?", "Zoë’s", "?", "3", "Target", "con"].map(fileNameFor), [
    "Al-v2",
    "Zoë-s",
    "my-game",
    "game-3",
    "game-Target",
    "game-con",
  ]);
});
