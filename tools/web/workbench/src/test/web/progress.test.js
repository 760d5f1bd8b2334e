// Answers in two tabs and on two computers, and the file that carries them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import JSZip from "jszip";
import { HELP, isPassed } from "#workbench/page/progress/answers.js";
import { LocalProgress } from "#workbench/page/progress/local-progress.js";
import { Progress } from "#workbench/page/progress/progress.js";
import { placeToCarryOn, tasksToDoAgain } from "#workbench/page/progress/suggestions.js";
import { Projects } from "#workbench/page/projects/projects.js";
import {
  downloadOfWork,
  entriesOfWork,
  mergeWork,
  questionAbout,
  workIn,
} from "#workbench/page/work/work-file.js";
import { catalogue, download, emptyBrowser, GAME, synced, type } from "./fake-browser.js";
import { forSeeds } from "./seeded.js";

const BEAM = "task/beam";
const INDEX = "java-arcade-work.json";
const SAMPLE = readFileSync(new URL("work-1.zip", import.meta.url));

/** @type {(progress: Progress, key?: string) => string[]} */
const textsIn = (progress, key = BEAM) => progress.answers(key).map((it) => it.text);

async function newComputer() {
  emptyBrowser();
  const projects = new Projects(catalogue);
  await projects.list();
  return { progress: new Progress(), projects };
}

/** @param {BlobPart} zip */
const read = async (zip) =>
  workIn(await entriesOfWork(new File([zip], "work.zip"), catalogue), catalogue);

/** The sample, with each file's path and the text of its index changed. */
async function changedSample(changeIndex = (text) => text, changePath = (path) => path) {
  const zip = new JSZip();
  for (const entry of (await JSZip.loadAsync(SAMPLE)).file(/./)) {
    const content = await entry.async(entry.name === INDEX ? "string" : "uint8array");
    zip.file(changePath(entry.name), entry.name === INDEX ? changeIndex(content) : content);
  }
  return zip.generateAsync({ type: "uint8array" });
}

test("typing changes one answer, and a pass or a new start keeps it", () => {
  const progress = new Progress();
  progress.type(BEAM, "a");
  progress.judge(BEAM, "ab", false);
  progress.noteHelp(BEAM, "ab", HELP.hint);
  progress.begin(BEAM, "", HELP.lines);
  progress.judge(BEAM, "right", true);
  progress.judge(BEAM, "right", true);
  progress.noteHelp(BEAM, "right", HELP.solution);
  progress.type(BEAM, "right!");
  assert.deepEqual(
    progress.answers(BEAM).map((it) => [it.text, it.verdict, it.help, it.failures]),
    [
      ["ab", "", HELP.hint, 1],
      ["right", "passed", HELP.lines, 0],
      ["right!", "", HELP.lines, 0],
    ],
  );
  assert.ok(progress.isDone(BEAM));
});

test("computers end alike in any order of files, with every pass and each one's last text", () =>
  forSeeds(200, (random) => {
    const computers = [new Progress(), new Progress(), new Progress()];
    const files = [{}];
    const passes = [];
    for (let step = 0; step < 25; step++) {
      const [at, text] = [random.pick(computers), `text ${step}`];
      random.pick([
        () => at.type(BEAM, text),
        () => at.judge(BEAM, text, false),
        () => passes.push(text) && at.judge(BEAM, text, true),
        () => at.begin(BEAM, text, 0),
        () => files.push(at.work),
        () => at.merge(random.pick(files)),
      ])();
    }
    for (const [at, computer] of computers.entries()) {
      computer.type(BEAM, `last ${at}`);
    }
    files.push(...computers.map((it) => it.work));
    for (const computer of computers) {
      for (const file of [...random.upTo(9, () => random.pick(files)), ...files]) {
        computer.merge(file);
      }
      const texts = textsIn(computer);
      assert.ok([...passes, "last 0", "last 1", "last 2"].every((it) => texts.includes(it)));
    }
    assert.deepEqual(computers[1].work, computers[0].work);
    assert.deepEqual(computers[2].work, computers[0].work);
  }));

test("an answer is stored at once, and two tabs that type together keep both", () => {
  const one = new LocalProgress();
  one.progress.type(BEAM, "start");
  const other = new LocalProgress();
  one.progress.type(BEAM, "one");
  other.progress.type(BEAM, "other");
  one.refresh();
  assert.deepEqual(textsIn(one.progress).sort(), ["one", "other"]);
  assert.deepEqual(new LocalProgress().progress.work, one.progress.work);
  one.progress.clear();
  other.refresh();
  assert.deepEqual([other.progress.work, Object.keys(localStorage)], [{}, []]);
});

test("a full store is reported, and gets the answers once it has room", (t) => {
  const local = new LocalProgress();
  const full = t.mock.method(Object.getPrototypeOf(localStorage), "setItem", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  local.progress.type(BEAM, "a");
  local.refresh();
  assert.match(local.progress.warning, /no room/);
  assert.ok(local.isAtRisk);
  full.mock.restore();
  local.refresh();
  assert.deepEqual([local.progress.warning, local.isAtRisk], ["", false]);
  assert.deepEqual(textsIn(new LocalProgress().progress), ["a"]);
});

test("a blocked store is reported, and answers last as long as the page", () => {
  Object.defineProperty(globalThis, "localStorage", {
    get() {
      throw new DOMException("", "SecurityError");
    },
  });
  const local = new LocalProgress();
  assert.match(local.progress.warning, /will not keep/);
  local.progress.type(BEAM, "a");
  local.refresh();
  assert.deepEqual(textsIn(local.progress), ["a"]);
});

test("what format 1 stored opens, beside a damaged item and a later format", () => {
  localStorage.setItem(
    "java-arcade-progress/1/task/beam",
    '[{"text":"a","verdict":"passed","help":1,"failures":2,"changed":5,"history":{"x":3}}]',
  );
  localStorage.setItem("java-arcade-progress/1/task/cut", '[{"text":');
  localStorage.setItem("java-arcade-progress/2/task/beam", "later");
  const { progress } = new LocalProgress();
  assert.deepEqual([Object.keys(progress.work), progress.isDone(BEAM)], [[BEAM], true]);
  progress.clear();
  assert.deepEqual(Object.keys(localStorage), ["java-arcade-progress/2/task/beam"]);
});

test("a student carries on where they got to, and does again what needed help or is oldest", (t) => {
  const item = (name) => ({ key: `task/${name}` });
  const outline = ["abc", "de", "f"].map((title) => ({ title, items: [...title].map(item) }));
  const progress = new Progress();
  let now = 0;
  t.mock.method(Date, "now", () => ++now);
  const pass = (name, help = 0) => {
    progress.begin(`task/${name}`, "", help);
    progress.judge(`task/${name}`, "", true);
  };
  const place = () => {
    const found = placeToCarryOn(outline, progress.work);
    return found?.item?.key ?? found?.sitting.title;
  };
  const again = () => tasksToDoAgain(outline, progress.work).map((it) => it.item.key.at(-1));
  assert.deepEqual([place(), again()], ["abc", []]);
  pass("a");
  pass("c");
  assert.equal(place(), "task/b");
  pass("d", HELP.hint);
  pass("e", HELP.solution);
  assert.deepEqual([place(), again()], ["f", ["e", "d", "a"]]);
  pass("a");
  pass("e");
  assert.deepEqual([place(), again()], ["f", ["d", "c", "a"]]);
  pass("f");
  assert.equal(place(), "task/b");
  pass("b");
  assert.equal(place(), undefined);
});

test("one file takes answers and one's own projects home, and opens twice over", async () => {
  const school = await newComputer();
  const [ana, ben] = [await school.projects.create("3", "Zap"), await school.projects.create("3")];
  await school.projects.create("starter");
  await school.projects.setStudent(ben.record, "Ben");
  type(ana, /^/, "// Ana\n");
  type(ben, /^/, "// Ben\n");
  await synced(ana, ben);
  school.progress.judge(BEAM, "school", true);
  assert.ok(school.progress.hasWorkToDownload);
  const { name, zip, words } = await downloadOfWork(" Ana  Li", school.progress, school.projects);
  assert.equal(name, "all-my-work - Ana Li.zip");
  assert.match(words, /1 task, 0 drills and 1 project\. Left out, with another name: 1 project/);
  assert.ok(!school.progress.hasWorkToDownload);

  const home = await newComputer();
  home.progress.type(BEAM, "home");
  for (const _ of [1, 2]) {
    await mergeWork(await read(zip), home.progress, home.projects);
    assert.deepEqual(textsIn(home.progress).sort(), ["home", "school"]);
    const records = await home.projects.list();
    assert.deepEqual(
      records.map((it) => [it.name, it.student]),
      [["Zap", "Ana Li"]],
    );
  }
  const project = await home.projects.last();
  type(project, /^/, "// home\n");
  await mergeWork(await read(zip), home.progress, home.projects);
  assert.match(project.sources[GAME], /^\/\/ home\n\/\/ Ana/);
  assert.ok(home.progress.hasWorkToDownload);
  assert.equal(questionAbout({ student: "ana" }, home.progress), "");
  assert.match(questionAbout({ student: "Ben" }, home.progress), /Ben.*Ana Li/);
  assert.equal(await read(await download(project)), null);
});

test("a file of format 1 opens whole, also after it was unpacked, saved by Windows and zipped", async () => {
  const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  for (const zip of [SAMPLE, await changedSample(windows, (path) => `my work/${path}`)]) {
    const { progress, projects } = await newComputer();
    const words = await mergeWork(await read(zip), progress, projects);
    assert.match(
      words,
      /work of Zoë Li: 1 task, 1 drill and 1 project\. All that was here is kept\.$/,
    );
    assert.deepEqual(
      progress.answers(BEAM).map((it) => [it.text, isPassed(it), it.help, it.failures]),
      [
        ["y += 8;\n", false, HELP.hint, 1],
        ["y -= 8;\n", true, HELP.lines, 0],
      ],
    );
    assert.ok(
      ["drill/0123456789", "exercise/lesson03-x/meteors"].every((it) => progress.isDone(it)),
    );
    assert.match((await projects.last()).sources[GAME], /lives = 9/);
  }
});

test("a damaged or newer file says so, and a missing project does not stop the rest", async () => {
  for (const [from, to, words] of [
    ['"format": 1', '"format": 2', /newer book/],
    ['"help": 1', '"help": "1"', /damaged/],
    ['"task/beam"', '"__proto__"', /damaged/],
    [/"items".*/s, "", /damaged/],
  ]) {
    await assert.rejects(read(await changedSample((text) => text.replace(from, to))), words);
  }
  await assert.rejects(read(SAMPLE.subarray(0, 900)), /cut short/);
  const { progress, projects } = await newComputer();
  const work = await read(await changedSample((text) => text.replace("1-Zap", "1-Gone")));
  assert.match(await mergeWork(work, progress, projects), /1-Gone.zip was left out. It is missing/);
  assert.ok(progress.isDone(BEAM));
});
