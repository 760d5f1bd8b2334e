// My changes: what counts as a change, undoing one, and what it is compared with.

import assert from "node:assert/strict";
import { test } from "node:test";
import { diffFiles, editsForFile, editsForHunk } from "#workbench/page/projects/diff/file-diff.js";
import { hunksBetween, linesOf, withHunkTaken } from "#workbench/page/projects/diff/line-diff.js";
import { lessonFiles, lessonLines, workIn } from "#workbench/page/projects/lesson-files.js";
import { openZip } from "#workbench/page/projects/zips/carry-on.js";
import {
  catalogue,
  download,
  emptyBrowser,
  GAME,
  GAME_TEXT,
  openTab,
  type,
  utf8,
} from "./fake-browser.js";
import { Seeded } from "./seeded.js";

/** @param {Record<string, string>} texts by names */
const filesOf = (texts) =>
  new Map(
    Object.entries(texts).map(([name, text]) => [
      `src/main/${name.endsWith(".java") ? "java" : "resources"}/${name}`,
      utf8(text),
    ]),
  );

const namesIn = (diffs) =>
  diffs.map((it) =>
    [it.before, it.after].map((file) => file?.path.split("/").pop() ?? "").join(">"),
  );

const changesOf = async (project) =>
  diffFiles((await lessonFiles(project, catalogue)).files, workIn(project.files));

test("line endings, a byte-order mark and spaces at the end are no change", () => {
  const before = filesOf({ "A.java": "a\n\nb\n", "maze.txt": "##\n#B\n" });
  for (const save of [
    (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    (text) => text.replaceAll("\n", "\r"),
    (text) => text.replaceAll("\n", " \t\n"),
    (text) => text.trim(),
    (text) => `${text}\n\n`,
  ]) {
    const after = filesOf({ "A.java": save("a\n\nb\n"), "maze.txt": save("##\n#B\n") });
    assert.deepEqual(diffFiles(before, after), []);
  }
});

test("an indent is a change, and so is a space that Java refuses", () => {
  for (const text of ["  a\n", "a\u00a0\n"]) {
    assert.equal(hunksBetween(linesOf("a\n"), linesOf(text)).length, 1);
  }
});

test("added, removed, renamed and repainted files are told apart", () => {
  const alien = "package game;\nclass Alien {\n  int x;\n  Alien() {}\n}\n";
  const before = {
    "Alien.java": alien,
    "Old.java": "package game;\nint y;\n}",
    "a.png": "\0a",
    "b.png": "\0b",
  };
  const after = {
    "Invader.java": alien.replaceAll("Alien", "Invader"),
    "New.java": "package game;\nint z;\n}",
    "a.png": "\0A",
    "c.png": "\0b",
    "empty.txt": "",
  };
  assert.deepEqual(namesIn(diffFiles(filesOf(before), filesOf(after))), [
    "Alien.java>Invader.java",
    ">New.java",
    "Old.java>",
    "a.png>a.png",
    "b.png>c.png",
    ">empty.txt",
  ]);
});

test("a new method is one change, from its comment to its brace", () => {
  const method = (name) => ["/**", name, "*/", `void ${name}() {`, `${name};`, "", "x;", "}", ""];
  const [before, after] = ["ac", "abc"].map((names) => [...names].flatMap(method));
  assert.deepEqual(hunksBetween(before, after), [
    { before: { from: 9, to: 9 }, after: { from: 9, to: 18 } },
  ]);
});

test("taking the hunks one at a time, in any order, gives the other text", () => {
  const random = new Seeded(24);
  const text = () =>
    [...Array(random.pick([0, 1, 5, 20]))].map(() => random.pick([..."abcde}", "", ""])).join("\n");
  for (let round = 0; round < 500; round++) {
    const texts = { before: text(), after: text() };
    const side = random.pick(["before", "after"]);
    const hunks = () => hunksBetween(linesOf(texts.before), linesOf(texts.after));
    for (let turns = 0; hunks().length > 0; turns++) {
      assert.ok(turns < 20, JSON.stringify(texts));
      texts[side] = withHunkTaken(texts, side, random.pick(hunks()));
    }
    assert.deepEqual(linesOf(texts.before), linesOf(texts.after));
  }
});

test("a text keeps its own line endings when it takes a hunk", () => {
  const texts = { before: "a\nb\nc\n", after: "\ufeffa \r\nB\r\nc\r\n" };
  const [hunk] = hunksBetween(linesOf(texts.before), linesOf(texts.after));
  assert.equal(withHunkTaken(texts, "after", hunk), "\ufeffa \r\nb\r\nc\r\n");
});

test("undoing one change leaves the others, and keeps a version", async () => {
  const { project } = await openTab();
  type(project, "800", "900");
  type(project, "3", "9");
  project.remove("alien.png");
  const mine = project.sources[GAME];
  const [game, alien] = await changesOf(project);
  project.replaceFiles(editsForHunk(game, "after", game.hunks[0]), "Before undoing");
  assert.equal(project.sources[GAME], GAME_TEXT.replace("3", "9"));
  const [version] = await project.versions();
  assert.deepEqual([version.why, version.texts[`src/main/java/${GAME}`]], ["Before undoing", mine]);
  project.replaceFiles(editsForFile(alien, "after"), "Before undoing");
  assert.deepEqual(namesIn(await changesOf(project)), ["Game.java>Game.java"]);
});

test("a file that cannot be taken changes nothing", async () => {
  const { project } = await openTab();
  const { record } = project;
  assert.throws(() => project.replaceFiles(filesOf({ "Alien.PNG": "\0" }), "why"), /too like/);
  const sketch = new Map([["src/main/java/game/Sketch.java", null]]);
  assert.throws(() => project.replaceFiles(sketch, "why"), /has to stay/);
  assert.equal(project.record, record);
});

test("the changes are the same after Download and Open", async () => {
  const { project } = await openTab();
  type(project, "800", "900");
  const zip = await download(project);
  emptyBrowser();
  const opened = await openZip(zip, (await openTab("starter")).projects);
  assert.deepEqual(namesIn(await changesOf(opened.project)), ["Game.java>Game.java"]);
});

test("a project is compared with the edition that it names, or else with the nearest", async () => {
  const { projects } = await openTab();
  for (const [edition, width, expected, isGuessed] of [
    ["Edition three-then", "800", "640", false],
    ["Edition three-now", "640", "800", false],
    ["", "640", "640", false],
    ["Edition unknown", "800", "800", true],
  ]) {
    const files = filesOf({ [GAME]: GAME_TEXT.replace("800", width) });
    files.set("src/main/edition.txt", utf8(edition));
    const project = await projects.createWith("Mine", catalogue.origins[1], files);
    assert.equal((await lessonLines(project, catalogue, GAME))[3], `  int width = ${expected};`);
    assert.equal((await lessonFiles(project, catalogue)).isGuessed, isGuessed);
  }
});
