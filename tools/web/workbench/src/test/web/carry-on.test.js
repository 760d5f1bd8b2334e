// A project on its way between computers, in zips and in a kept file.

import assert from "node:assert/strict";
import { test } from "node:test";
import JSZip from "jszip";
import { hasWorkToDownload } from "#workbench/page/projects/model/history.js";
import { Projects } from "#workbench/page/projects/projects.js";
import { openZip } from "#workbench/page/projects/zips/carry-on.js";
import { downloadOf, zipNameFor } from "#workbench/page/projects/zips/download.js";
import { KeptFile } from "#workbench/page/projects/zips/kept-file.js";
import { catalogue, download, emptyBrowser, GAME, synced, type } from "./fake-browser.js";
import { forSeeds } from "./seeded.js";

const LESSON = catalogue.origins[1];
const PROJECT_FILE = ".arcade/project.json";
const GAME_PATH = `src/main/java/${GAME}`;
const DAY = 24 * 60 * 60_000;

/** The projects of a browser that no other test or computer shares. */
async function newComputer() {
  emptyBrowser();
  const projects = new Projects(catalogue);
  await projects.list();
  return projects;
}

/** Ana has worked at school, downloaded, and opened that at home. */
async function takenHome() {
  const school = await newComputer();
  const atSchool = await school.forCopy(LESSON, "my-lesson3");
  await school.setStudent(atSchool.record, "Ana Li");
  type(atSchool, /^/, "// school\n");
  atSchool.put("cat.png", Uint8Array.of(0, 7));
  atSchool.remove("alien.png");
  await school.rename(atSchool.record, "Zap");
  const zip = await download(atSchool);
  const home = await newComputer();
  await home.forCopy(LESSON, "my-lesson3");
  return { school, atSchool, zip, home, atHome: (await openZip(zip, home)).project };
}

/** The zip after it was unpacked, changed and zipped again. Null removes a file. @type {(file: File, changes: Record<string, (text: string) => string | null>, date?: Date) => Promise<File>} */
async function rezipped(file, changes, date = new Date()) {
  const [old, zip] = [await JSZip.loadAsync(await file.arrayBuffer()), new JSZip()];
  for (const entry of old.file(/./)) {
    const change = changes[entry.name.replace(/^[^/]*\//, "")];
    const content = change ? change(await entry.async("string")) : await entry.async("uint8array");
    if (content !== null) {
      zip.file(entry.name, content, { date });
    }
  }
  return new File(
    [await zip.generateAsync({ type: "uint8array", compression: "DEFLATE" })],
    "again.zip",
  );
}

/** @param {object} project */
const everyText = async (project) =>
  [project.record, ...(await project.versions())].map((it) => it.texts[GAME_PATH]).join();

/** @type {(zip: File, projects: Projects) => Promise<string>} */
const relationOf = async (zip, projects) => (await openZip(zip, projects)).compared?.relation;

test("a renamed project arrives with its id, names, date and versions, and the links lead to it", async () => {
  const { atSchool, zip, home, atHome } = await takenHome();
  assert.equal(zip.name, "Zap - Ana Li.zip");
  const factsOf = ({ record: { id, name, student, changed, texts } }) => [
    id,
    name,
    student,
    changed,
    texts,
  ];
  assert.deepEqual(factsOf(atHome), factsOf(atSchool));
  const listOf = async (it) =>
    (await it.versions()).map(({ time, why, texts }) => [time, why, texts]);
  assert.deepEqual(await listOf(atHome), await listOf(atSchool));
  assert.equal((await atHome.versions())[0].why, "Downloaded as Zap - Ana Li.zip");
  assert.equal(await home.forCopy(LESSON, "my-lesson3"), atHome);
  await atHome.restore((await atHome.versions()).at(-1));
  assert.deepEqual([...atHome.assets], [["alien.png", Uint8Array.of(0, 65)]]);
});

test("a newer zip is carried on in, even by a clock that is behind, and an older one is not", async (t) => {
  const { school, atSchool, zip, home, atHome } = await takenHome();
  const clock = t.mock.method(Date, "now", () => atSchool.record.changed - 400 * DAY);
  type(atHome, /^/, "// home\n");
  await home.rename(atHome.record, "Zap 2");
  const newer = await download(atHome);
  clock.mock.restore();
  assert.equal(await relationOf(newer, school), "newer");
  assert.deepEqual([atSchool.name, atSchool.files], ["Zap 2", atHome.files]);
  assert.equal((await atSchool.versions())[0].why, "Before opening Zap-2 - Ana Li.zip");
  assert.equal(hasWorkToDownload(atSchool.record), false);
  assert.equal(await relationOf(newer, school), "same");
  assert.equal(await relationOf(zip, school), "older");
  assert.deepEqual([atSchool.name, atSchool.files], ["Zap 2", atHome.files]);
  assert.equal((await school.list()).length, 1);
});

test("going back to an earlier version at home is newer work too", async () => {
  const { school, atSchool, atHome } = await takenHome();
  await atHome.restore((await atHome.versions()).at(-1));
  assert.equal(await relationOf(await download(atHome), school), "newer");
  assert.deepEqual(atSchool.files, atHome.files);
});

test("work in both places has diverged, unless one only typed and undid", async () => {
  const { school, atSchool, atHome } = await takenHome();
  type(atHome, /^/, "// home\n");
  type(atSchool, /^/, "x");
  type(atSchool, /^x/, "");
  assert.equal(await relationOf(await download(atHome), school), "newer");
  type(atHome, /^/, "// home again\n");
  type(atSchool, /^/, "// school again\n");
  assert.equal(await relationOf(await download(atHome), school), "diverged");
  assert.match(await everyText(atSchool), /(?=.*home again)(?=.*school again)/s);
});

test("a zip that was edited on a desktop is newer, and one that was only zipped again is not", async () => {
  const { school, atSchool, zip, home, atHome } = await takenHome();
  const windows = await rezipped(zip, { [GAME_PATH]: (it) => it.replaceAll("\n", "\r\n") });
  assert.equal(await relationOf(windows, school), "same");
  const edited = await rezipped(zip, { [GAME_PATH]: (it) => `// desktop\n${it}` });
  assert.equal(await relationOf(edited, school), "newer");
  assert.match(atSchool.sources[GAME], /^\/\/ desktop/);
  type(atSchool, /^/, "// later\n");
  assert.equal(await relationOf(edited, school), "older");
  type(atHome, /^/, "// home\n");
  assert.equal(await relationOf(edited, home), "diverged");
  const ownPom = await rezipped(await download(atSchool), { "pom.xml": (it) => `${it} mine` });
  assert.equal(await relationOf(ownPom, school), "newer");
  assert.ok(atSchool.files.has("pom.xml"));
});

test("whichever zips go wherever, every line of both copies is in the code or a version", () =>
  forSeeds(15, async (random) => {
    const { school, atSchool, zip, home, atHome } = await takenHome();
    const zips = [zip];
    const linesOf = (/** @type {string} */ text) => text.match(/line \d+;/g) ?? [];
    for (let step = 0; step < 16; step++) {
      const [projects, project] = random.pick([
        [school, atSchool],
        [home, atHome],
      ]);
      const before = linesOf(project.sources[GAME]);
      if (random.below(2)) {
        type(project, /^/, `// line ${step};\n`);
        zips.push(await download(project));
      } else {
        const { zip: theirs } = (await openZip(random.pick(zips), projects)).compared;
        const all = [...before, ...linesOf(theirs.texts[GAME_PATH])];
        const kept = await everyText(project);
        assert.deepEqual(
          all.filter((line) => !kept.includes(line)),
          [],
        );
      }
    }
  }));

test("another student's copy of the same project is kept apart, and found again", async () => {
  const { school, atSchool, home, atHome } = await takenHome();
  await home.setStudent(atHome.record, "Ben Li");
  type(atHome, /^/, "// Ben\n");
  const { project: bens, compared } = await openZip(await download(atHome), school);
  assert.deepEqual([compared, bens.record.student], [undefined, "Ben Li"]);
  assert.doesNotMatch(atSchool.sources[GAME], /Ben/);
  await home.setStudent(atHome.record, " ben ");
  assert.equal((await openZip(await download(atHome), school)).project, bens);
});

test("a zip brings back its deleted project, and takes the name of a blank one", async () => {
  const { school, atSchool, zip } = await takenHome();
  await school.delete(atSchool.record);
  assert.equal((await openZip(zip, school)).project, await school.byId(atSchool.id));
  const elsewhere = await newComputer();
  await elsewhere.create("3", "Zap");
  assert.equal((await openZip(zip, elsewhere)).project.name, "Zap");
});

test("of two zips with no project file, the later stays the newest, whichever is opened last", async () => {
  const { zip } = await takenHome();
  const madeAgo = (/** @type {number} */ days) =>
    rezipped(zip, { [PROJECT_FILE]: () => null }, new Date(Date.now() - days * DAY));
  const projects = await newComputer();
  const { project } = await openZip(await madeAgo(2), projects);
  const { newer, project: older } = await openZip(await madeAgo(9), projects);
  assert.equal(newer.id, project.id);
  assert.equal(Math.round((Date.now() - older.record.changed) / DAY), 9);
  assert.equal(await projects.forOrigin("3"), project);
  const blank = await projects.forCopy(LESSON, "my-lesson3");
  assert.equal((await projects.newerThan(blank.record)).id, project.id);
});

for (const [what, spoil] of Object.entries({
  "a later format": (json) => Object.assign(json, { format: 3 }),
  "no object": () => null,
  "an id that is a path": (json) => Object.assign(json, { identity: "../x" }),
  "a date that is none": (json) => Object.assign(json, { changed: 1e99 }),
  "a history of words": (json) => Object.assign(json, { history: { tab: "many" } }),
  "a text that is not there": (json) => Object.assign(json, { texts: [] }),
  "a path outside the copy": (json) => Object.assign(json.versions[0].texts, { "../x": 0 }) && json,
  "a version with no sketch": (json) => Object.assign(json.versions[0], { texts: {} }) && json,
  "too many versions": (json) => ({ ...json, versions: Array(201).fill(json.versions[0]) }),
  "too much text": (json) => ({ ...json, texts: json.texts.map(() => "x".repeat(400_000)) }),
})) {
  test(`a project file with ${what} costs only the versions, and that is said`, async () => {
    const { atSchool, zip } = await takenHome();
    const bad = await rezipped(zip, {
      [PROJECT_FILE]: (it) => JSON.stringify(spoil(JSON.parse(it))),
    });
    const { project, remarks } = await openZip(bad, await newComputer());
    assert.deepEqual([project.sources, await project.versions()], [atSchool.sources, []]);
    assert.match(remarks.join(), /earlier versions/);
  });
}

test("versions that would make a zip too large to open are left out", async () => {
  const { atSchool } = await takenHome();
  for (let i = 1; i <= 4; i++) {
    atSchool.put("big.png", new Uint8Array(400_000).fill(i, 1));
  }
  const { zip, versionsLeftOut } = await downloadOf(atSchool, catalogue);
  const { project } = await openZip(new File([zip], "big.zip"), await newComputer());
  assert.equal(versionsLeftOut, 2);
  assert.equal((await project.versions()).length, (await atSchool.versions()).length - 2);
});

test("a zip's name is safe on every system", () => {
  assert.equal(
    zipNameFor({ name: "my sea", student: 'Zoë "Z" a/b: O’Neil' }),
    "my-sea - Zoë Z a b O’Neil.zip",
  );
  const long = zipNameFor({ name: "海".repeat(60), student: "花".repeat(60) });
  assert.ok(new Blob([long]).size <= 255 && long.endsWith(`海 - ${"花".repeat(60)}.zip`));
});

test("closing is a risk while work is not downloaded, unless the browser has promised to keep it", async () => {
  const { home, atHome } = await takenHome();
  assert.equal(home.isAtRisk, false);
  type(atHome, /^/, "// home\n");
  await synced(atHome);
  assert.equal(home.isAtRisk, true);
  await download(atHome);
  assert.equal(home.isAtRisk, false);
  type(atHome, /^/, "// more\n");
  await synced(atHome);
  home.isPersistent = true;
  assert.equal(home.isAtRisk, false);
});

/** A file on a drive that several computers reach. */
class FakeHandle {
  file = new File([], "kept.zip", { lastModified: 0 });
  getFile = async () => this.file;
  createWritable = async () => ({ write: (/** @type {Blob} */ it) => this.put(it), close() {} });

  /** @param {BlobPart} content */
  put(content) {
    this.file = new File([content], "kept.zip", { lastModified: this.file.lastModified + 1 });
  }
}

test("a kept file follows the typing, and takes in what another computer wrote before it is written", async (t) => {
  const { school, atSchool, home, atHome } = await takenHome();
  const handle = new FakeHandle();
  const [schoolFile, homeFile] = [
    new KeptFile(handle, atSchool, school),
    new KeptFile(handle, atHome, home),
  ];
  type(atHome, /^/, "// home\n");
  await synced(atHome);
  const written = new Promise((resolve) => Object.assign(homeFile, { onUpdated: resolve }));
  t.mock.timers.tick(2000);
  await written;
  assert.equal(hasWorkToDownload(atHome.record), false);
  await schoolFile.update();
  assert.deepEqual([atSchool.files, handle.file.lastModified], [atHome.files, 1]);
  type(atHome, /^/, "// home again\n");
  type(atSchool, /^/, "// school again\n");
  await homeFile.update();
  await schoolFile.update();
  const { project } = await openZip(handle.file, await newComputer());
  assert.match(await everyText(project), /(?=.*home again)(?=.*school again)/s);
});

test("a kept file that holds something else is left alone", async () => {
  const { school, atSchool } = await takenHome();
  for (const content of ["Dear teacher", await download(await school.create("3"))]) {
    const handle = new FakeHandle();
    handle.put(content);
    const file = new KeptFile(handle, atSchool, school);
    await file.update();
    assert.match(file.problem.message, /not a zip|other work/);
    assert.equal(handle.file.lastModified, 1);
  }
});

test("the list of solutions that were put in survives Download, Open and Start again", async () => {
  const listIn = async (project) => {
    const zip = await JSZip.loadAsync(await (await download(project)).arrayBuffer());
    return zip.file(/\/src\/main\/solutions\.log$/)[0]?.async("string");
  };
  const put = (project, slug) =>
    project.putSolution({ ...project.sources, [GAME]: `// ${slug}` }, { slug, title: slug });
  const atSchool = await (await newComputer()).forCopy(LESSON, "my-lesson3");
  assert.equal(await listIn(atSchool), undefined);
  put(atSchool, "meteor");
  const zip = await download(atSchool);
  const atHome = (await openZip(zip, await newComputer())).project;
  await atHome.reset();
  put(atHome, "gifts");
  put(atHome, "meteor");
  assert.equal(await listIn(atHome), `${LESSON.module}/meteor\n${LESSON.module}/gifts\n`);
});
