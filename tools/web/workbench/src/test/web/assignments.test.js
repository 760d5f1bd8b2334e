// A teacher's draft, its two files, and a student's work on one, between computers.

import assert from "node:assert/strict";
import { test } from "node:test";
import JSZip from "jszip";
import { createDraft, Draft } from "#workbench/page/assignment/draft.js";
import { javaOfCheck } from "#workbench/page/assignment/templates.js";
import { freshFiles } from "#workbench/page/projects/catalogue.js";
import { withStarterChanges } from "#workbench/page/projects/diff/three-way.js";
import { isGameFile, sourceText } from "#workbench/page/projects/model/files.js";
import { Projects } from "#workbench/page/projects/projects.js";
import { assignmentInZip } from "#workbench/page/projects/zips/assignment-file.js";
import { openZip } from "#workbench/page/projects/zips/carry-on.js";
import { assignmentOfCopy } from "#workbench/page/projects/zips/class-file.js";
import { assignmentOfDraft, zipForClass } from "#workbench/page/projects/zips/teacher-file.js";
import { catalogue, download, emptyBrowser, GAME, synced, type, utf8 } from "./fake-browser.js";
import { forSeeds } from "./seeded.js";

const LESSON = catalogue.origins[1];

/** @param {string} call */
const checkOf = (call) => ({ template: "returned", fields: { call1: call, gives1: "5" } });

async function newComputer() {
  emptyBrowser();
  const projects = new Projects(catalogue);
  await projects.list();
  return projects;
}

/** Whatever the class must not get has SECRET in it. */
async function writtenDraft() {
  const projects = await newComputer();
  const project = await createDraft(projects, LESSON, "Lives", await freshFiles("3", isGameFile));
  const draft = new Draft(project, projects);
  draft.set({
    task: "Give `five` lives.",
    hints: ["Look.", "Again."],
    rubric: "2 Tidy",
    points: "9",
  });
  type(draft.starter, "3;", "3; // SECRET, in a version");
  draft.starter.put("cat.png", Uint8Array.of(0, 7));
  draft.starter.replaceSources(
    { ...draft.starter.sources, [GAME]: "class Game {\n\n  int lives;\n\n}\n" },
    "Cut",
  );
  draft.beginAnswer();
  type(draft.answer, "lives;", "lives = 5; // SECRET");
  draft.answer.put("maze.txt", utf8("SECRET"));
  draft.answer.add("src/test/java/game/Shared.java", "package game; class Shared {}");
  draft.answer.add("src/test/java/game/Hidden.java", "package game; class Hidden {} // SECRET");
  draft.answer.add("src/test/java/game/ByHandCheck.java", "// SECRET\npackage game;");
  draft.writeCheck("Task01Check.java", checkOf("Shared.lives()"), true);
  draft.writeCheck("Task02Check.java", checkOf("Hidden.SECRET()"), false);
  await synced(project);
  return { projects, draft };
}

/** @param {Draft} draft */
const posted = async ({ project }) =>
  new File([await zipForClass(await assignmentOfDraft(await project.snapshot()))], "class.zip");

/** @param {File} file */
async function textsIn(file) {
  const entries = (await JSZip.loadAsync(await file.arrayBuffer())).file(/./);
  return Object.fromEntries(
    await Promise.all(entries.map(async (it) => [it.name, await it.async("string")])),
  );
}

/** @param {Record<string, string>} texts */
async function zipOf(texts) {
  const zip = new JSZip();
  for (const [path, text] of Object.entries(texts)) {
    zip.file(path, text);
  }
  return new File([await zip.generateAsync({ type: "uint8array" })], "made.zip");
}

test("the class's file has the starter and the open checks, and no byte of the rest", async () => {
  const texts = await textsIn(await posted((await writtenDraft()).draft));
  assert.deepEqual(Object.keys(texts).sort(), [
    "assignment.txt",
    "checks/Shared.java",
    "checks/Task01Check.java",
    "hints/001.md",
    "hints/002.md",
    "rubric.txt",
    "starter/src/main/java/game/Game.java",
    "starter/src/main/java/game/Sketch.java",
    "starter/src/main/resources/cat.png",
    "task.md",
  ]);
  assert.doesNotMatch(JSON.stringify(texts), /SECRET|Task02/);
  assert.match(texts["assignment.txt"], /^kept-back: 2$/m);
});

test("Download gives the teacher's file, which opens whole on another computer", async () => {
  const { draft } = await writtenDraft();
  type(draft.starter, "class", "final class");
  const zip = await download(draft.project);
  assert.equal(zip.name, "TEACHER ONLY - Lives - draft.zip");
  const home = await newComputer();
  const again = new Draft((await openZip(zip, home)).project, home);
  for (const side of ["starter", "answer"]) {
    assert.deepEqual(again[side].files, draft[side].files);
  }
  assert.deepEqual(again.checks, draft.checks);
  assert.deepEqual(await textsIn(await posted(again)), await textsIn(await posted(draft)));
  assert.ok(again.isAnswerBehind);
  assert.notEqual((await home.forOrigin("3")).id, again.project.id);
});

test("an older, newer or edited teacher's file is told from the draft that is here", async () => {
  const { projects, draft } = await writtenDraft();
  const relationOf = async (zip) => (await openZip(zip, projects)).compared.relation;
  const first = await download(draft.project);
  assert.equal(await relationOf(first), "same");
  draft.set({ task: "Later." });
  assert.equal(await relationOf(first), "older");
  assert.equal(draft.part("task"), "Later.");
  const edited = { ...(await textsIn(await download(draft.project))), "task.md": "By hand." };
  assert.equal(await relationOf(await zipOf(edited)), "newer");
  assert.equal(draft.part("task"), "By hand.");
});

test("the answer takes the starter's changes only when asked, and cannot remove its pictures", async () => {
  const { draft } = await writtenDraft();
  const answer = draft.answer.sources[GAME];
  type(draft.starter, "class", "final class");
  draft.starter.add("game/Star.java", "class Star {}");
  assert.equal(draft.answer.sources[GAME], answer);
  draft.catchUp(true);
  assert.equal(draft.answer.sources[GAME], `final ${answer}`);
  draft.starter.remove("game/Star.java");
  draft.catchUp(false);
  assert.ok(!draft.isAnswerBehind && "game/Star.java" in draft.answer.sources);
  assert.throws(() => draft.answer.remove("cat.png"), /is the starter's/);
  assert.ok(!draft.starter.assets.has("maze.txt"));
});

test("a student keeps their work through the same file, a correction, and the older file", async (t) => {
  const { draft } = await writtenDraft();
  const first = await posted(draft);
  t.mock.method(Date, "now", () => draft.project.record.changed + 1);
  type(draft.starter, "class", "final class");
  draft.set({ task: "Corrected." });
  const second = await posted(draft);
  t.mock.restoreAll();
  const school = await newComputer();
  const { project } = await openZip(first, school);
  assert.deepEqual([...project.assets.keys()], ["alien.png", "cat.png"]);
  type(project, "lives;", "lives = 4;");
  for (const [zip, words] of [
    [first, /already/],
    [second, /corrected/],
    [first, /later file/],
  ]) {
    const outcome = await openZip(zip, school);
    assert.equal(outcome.project, project);
    assert.match(outcome.assignment.words, words);
  }
  assert.equal(project.sources[GAME], "final class Game {\n\n  int lives = 4;\n\n}\n");
  assert.equal((await assignmentOfCopy(project.files, catalogue)).task, "Corrected.");
  assert.equal((await project.versions())[0].why, "Before your teacher's correction");
  assert.notEqual((await school.forOrigin("3")).id, project.id);
});

test("other work with the same id is a project of its own", async () => {
  const { draft } = await writtenDraft();
  const first = await posted(draft);
  draft.set({ title: "Next week" });
  const second = await posted(draft);
  const school = await newComputer();
  assert.notEqual((await openZip(first, school)).project, (await openZip(second, school)).project);
});

test("a student's Download carries the assignment home, with or without its project file", async () => {
  const zip = await posted((await writtenDraft()).draft);
  const { project } = await openZip(zip, await newComputer());
  type(project, "lives;", "lives = 4;");
  const handIn = await download(project);
  const bare = await JSZip.loadAsync(await handIn.arrayBuffer());
  bare.remove("Lives/.arcade/project.json");
  for (const file of [handIn, new File([await bare.generateAsync({ type: "blob" })], "a.zip")]) {
    const home = await newComputer();
    const atHome = (await openZip(file, home)).project;
    assert.match(atHome.editionText, /^Assignment [a-z\d]{13}\n/);
    assert.equal((await openZip(zip, home)).project, atHome);
    assert.match(atHome.sources[GAME], /lives = 4/);
  }
});

test("a damaged or newer assignment is refused, and foreign files are passed over", async () => {
  const texts = await textsIn(await posted((await writtenDraft()).draft));
  const header = (old, text) => ({
    ...texts,
    "assignment.txt": texts["assignment.txt"].replace(old, text),
  });
  const school = await newComputer();
  for (const [files, why] of [
    [header("format: 1", "format: 2"), /newer book/],
    [header(/id: .*/, "id: ../x"), /"id:"/],
    [header("lesson: 3", "lesson: 77"), /lesson 77/],
    [{ "assignment.txt": texts["assignment.txt"] }, /no Java/],
    [{ ...texts, "task.md": "x".repeat(100_001) }, /100,000/],
  ]) {
    await assert.rejects(openZip(await zipOf(files), school), why);
  }
  assert.deepEqual(await school.list(), []);
  const extra = {
    "starter/pom.xml": "x",
    "starter/src/main/resources/a.sh": "x",
    "starter/.arcade/draft/title": "x",
  };
  const inFolder = Object.entries({ ...texts, ...extra }).map(([path, text]) => [
    `Lives/${path}`,
    text,
  ]);
  const { starter } = await assignmentInZip(await zipOf(Object.fromEntries(inFolder)), catalogue);
  assert.equal(starter.size, 3);
});

test("changes to different lines are all made, and a clash keeps the work's own line", async () => {
  const filesOf = (lines) => new Map([["A.java", utf8(`${lines.flat().join("\n")}\n`)]]);
  const merged = (...texts) => {
    const [before, after, work] = texts.map(filesOf);
    const { files, clashes } = withStarterChanges({ before, after }, work);
    return [sourceText(files.get("A.java")).trim().split("\n"), clashes];
  };
  await forSeeds(100, (random) => {
    const old = Array.from({ length: 12 }, (_, at) => `line ${at}`);
    const edits = old.map((line, at) => ({
      by: at % 2 ? "nobody" : ["teacher", "student", "both", "nobody"][random.below(4)],
      lines: [[], [`new ${at}`], [line, `more ${at}`], [`more ${at}`, line]][random.below(4)],
    }));
    const editedBy = (...who) =>
      old.map((line, at) => (who.includes(edits[at].by) ? edits[at].lines : line));
    assert.deepEqual(merged(old, editedBy("teacher", "both"), editedBy("student", "both")), [
      editedBy("teacher", "student", "both").flat(),
      [],
    ]);
  });
  assert.deepEqual(merged(["a", "b"], ["z", "a", "c"], ["a", "d"]), [
    ["z", "a", "d"],
    ["A.java, line 3"],
  ]);
});

test("what a method must return may be typed as a teacher would say it", () => {
  const cases = {
    "-2.5": "-2.5",
    12345678901: "12345678901L",
    "007": '"007"',
    true: "true",
    "'a'": "'a'",
    '"5"': '"5"',
    'Hi, "Rex"!': '"Hi, \\"Rex\\"!"',
    "Suit.CLUBS": "Suit.CLUBS",
    '[1, "a, b", c]': 'List.of(1, "a, b", "c")',
    "[[1, 2], []]": "List.of(List.of(1, 2), List.of())",
  };
  for (const [gives1, java] of Object.entries(cases)) {
    const text = javaOfCheck(
      { template: "returned", fields: { call1: "f();", gives1 } },
      "ACheck.java",
    );
    assert.ok(text.includes(`() -> f(),\n        ${java});`), text);
  }
});
