import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findOrigin } from "#workbench/page/projects/catalogue.js";
import { Projects } from "#workbench/page/projects/projects.js";
import {
  ProjectStore,
  resultOf,
  STORE_FORMAT,
  STORE_NAME,
} from "#workbench/page/projects/storage/store.js";
import { gameInZip } from "#workbench/page/projects/zips/open.js";
import {
  catalogue,
  download,
  emptyBrowser,
  GAME,
  GAME_TEXT,
  openTab,
  synced,
  type,
  utf8,
} from "./fake-browser.js";
import { forSeeds } from "./seeded.js";

const CAT = Uint8Array.of(0, 7);
const SAMPLE = JSON.parse(
  readFileSync(new URL("format-1.json", import.meta.url), "utf8"),
  (key, value) => (key === "bytes" ? Uint8Array.from(value) : value),
);

/** Makes the store refuse some rows, as a full one does. @type {(t: object, isRefused: (row: object) => unknown) => object} */
function refuseRows(t, isRefused) {
  const { put } = IDBObjectStore.prototype;
  return t.mock.method(IDBObjectStore.prototype, "put", function (row) {
    if (isRefused(row)) {
      throw new DOMException("", "QuotaExceededError");
    }
    return put.call(this, row);
  }).mock;
}

/** @type {(table: string) => Promise<object[]>} */
async function rowsOf(table) {
  const database = await resultOf(indexedDB.open(STORE_NAME));
  return resultOf(database.transaction(table).objectStore(table).getAll());
}

test("typing that never reached the store is back in the next tab, and only once", async (t) => {
  const { project } = await openTab();
  const hang = t.mock.method(ProjectStore.prototype, "update", () => new Promise(() => {}));
  for (const letter of "cba") {
    type(project, /^/, letter);
  }
  project.put("maze.txt", utf8("#.#"));
  await new Promise(setImmediate);
  hang.mock.restore();
  const entries = { ...localStorage };
  for (let visit = 0; visit < 2; visit++) {
    Object.assign(localStorage, entries);
    const next = (await openTab()).project;
    assert.equal(next.sources[GAME], `abc${GAME_TEXT}`);
    assert.deepEqual(next.assets.get("maze.txt"), utf8("#.#"));
    assert.deepEqual(Object.keys(localStorage), []);
  }
});

test("a damaged entry in localStorage does not cost the changes in another", async (t) => {
  const { project } = await openTab();
  localStorage.setItem(`${STORE_NAME}/${STORE_FORMAT}/${project.id}/0`, "[{");
  const hang = t.mock.method(ProjectStore.prototype, "update", () => new Promise(() => {}));
  type(project, /^/, "// mine");
  await new Promise(setImmediate);
  hang.mock.restore();
  assert.equal((await openTab()).project.sources[GAME], `// mine${GAME_TEXT}`);
});

test("a tab follows another, and says that it has changed", async () => {
  const [{ project }, { project: other }] = [await openTab(), await openTab()];
  const changed = new Promise((resolve) => project.addEventListener("change", resolve));
  other.put("cat.png", CAT);
  await changed;
  assert.deepEqual(project.assets.get("cat.png"), CAT);
});

test("a change of the same line in two tabs is reported, and becomes a version", async () => {
  const [{ project, projects }, { project: other }] = [await openTab(), await openTab()];
  const clash = new Promise((resolve) => projects.addEventListener("clash", resolve));
  await synced(project, other);
  type(other, "800", "111");
  type(project, "800", "222");
  assert.deepEqual((await clash).detail, [GAME]);
  const all = [project.record, ...(await project.versions())];
  const widths = all.map(({ texts }) => texts[`src/main/java/${GAME}`].match(/\d+/)[0]);
  assert.deepEqual(widths, ["111", "222", "800"]);
});

test("whatever three tabs type, they end alike, and each new line is in the file or a version", () =>
  forSeeds(40, async (random) => {
    emptyBrowser();
    const tabs = [await openTab(), await openTab(), await openTab()].map((it) => it.project);
    const typed = Array.from({ length: 12 }, (_, i) => `  int v${i};`);
    for (const line of typed) {
      const project = random.pick(tabs);
      const lines = project.sources[GAME].split("\n");
      lines.splice(random.below(lines.length), 0, line);
      project.write(GAME, lines.join("\n"));
      for (let turns = random.below(12); turns > 0; turns--) {
        await new Promise(setImmediate);
      }
    }
    await synced(...tabs);
    const { project } = await openTab();
    assert.deepEqual(
      tabs.map((it) => it.sources),
      tabs.map(() => project.sources),
    );
    const all = [project.record, ...(await project.versions())];
    const kept = all.flatMap(({ texts }) => texts[`src/main/java/${GAME}`].split("\n"));
    assert.deepEqual(
      typed.filter((line) => !kept.includes(line)),
      [],
    );
  }));

test("a large deletion and starting again can both be undone", async () => {
  const { project } = await openTab();
  const work = Array.from({ length: 50 }, (_, i) => `int mine${i};\n`).join("");
  type(project, /^/, work);
  type(project, work, "// little");
  project.put("cat.png", CAT);
  await project.reset();
  assert.deepEqual([project.sources[GAME], project.assets.get("cat.png")], [GAME_TEXT, CAT]);
  const [beforeReset, beforeDeletion] = await project.versions();
  await project.restore(beforeReset);
  assert.equal(project.sources[GAME], `// little${GAME_TEXT}`);
  await project.restore(beforeDeletion);
  assert.equal(project.sources[GAME], work + GAME_TEXT);
});

test("a removed picture is stored for as long as a version has it", async () => {
  const { project } = await openTab();
  project.put("cat.png", CAT);
  project.remove("cat.png");
  for (let i = 0; i < 80; i++) {
    project.replaceSources({ ...project.sources, [GAME]: `${i}` }, `Step ${i}`);
  }
  await synced(project);
  const later = (await openTab()).project;
  const versions = await later.versions();
  assert.deepEqual([versions.length, versions.at(-1).why], [60, "As it began"]);
  await later.restore(versions.find((it) => it.why === "Before removing cat.png"));
  assert.deepEqual(later.assets.get("cat.png"), CAT);
});

test("what a game saves is there in the next tab", async () => {
  const { project } = await openTab();
  project.saved.save("best.txt", Int8Array.of(57));
  await synced(project);
  assert.deepEqual((await openTab()).project.saved.all().get("best.txt"), Int8Array.of(57));
});

test("a saved file goes when it is removed, or when an asset of its name is written", async () => {
  const { project } = await openTab();
  for (const name of ["best.txt", "data/level.txt", "other.txt"]) {
    project.saved.save(name, Int8Array.of(57));
  }
  await synced(project);
  project.saved.remove("best.txt");
  project.put("level.txt", utf8("1"));
  await synced(project);
  assert.deepEqual([...(await openTab()).project.saved.all().keys()], ["other.txt"]);
});

test("going back again and again leaves the earlier versions as they were", async () => {
  const { project } = await openTab();
  for (const word of ["one", "two", "three"]) {
    project.replaceSources({ ...project.sources, [GAME]: word }, `Before ${word}`);
  }
  const earlier = await project.versions();
  for (const version of earlier) {
    await project.restore(version);
  }
  assert.deepEqual((await project.versions()).slice(-3), earlier);
});

test("a deleted project comes back, until it is destroyed with all its rows", async () => {
  const { project, projects } = await openTab();
  type(project, /^/, "// mine");
  project.saved.save("best.txt", Int8Array.of(57));
  await projects.delete(project.record);
  assert.equal(await projects.byId(project.id), null);
  await projects.bringBack(project.record);
  assert.equal((await openTab()).project.sources[GAME], `// mine${GAME_TEXT}`);
  await projects.destroy(project.record);
  for (const table of Object.keys(SAMPLE.tables)) {
    assert.deepEqual(await rowsOf(table), [], table);
  }
});

test("a copy that the book names is found after a rename, and after coming back in a zip", async () => {
  const projects = new Projects(catalogue);
  const find = async (/** @type {string} */ copy) =>
    projects.forCopy(findOrigin(catalogue.origins, "03"), copy);
  await projects.rename((await find("my-town")).record, "Venice");
  await projects.create("3", "Ana my files");
  assert.equal((await find("my-town")).name, "Venice");
  assert.equal((await find("my-files")).name, "Ana my files");
  assert.equal((await find("my-file")).name, "my-file");
  assert.equal((await projects.create("3", " Venice ")).name, "Venice (2)");
});

test("with no store there is a warning, and work and its versions go on in the tab", async (t) => {
  t.mock.method(indexedDB, "open", () => {
    throw new DOMException("", "SecurityError");
  });
  const { project, projects } = await openTab();
  assert.match(projects.warning, /will not keep/);
  type(project, /^/, "// mine");
  await project.reset();
  await project.restore((await project.versions())[0]);
  await synced(project);
  assert.equal(project.sources[GAME], `// mine${GAME_TEXT}`);
});

test("a full store is tried again until there is room", async (t) => {
  const { project, projects } = await openTab();
  const full = refuseRows(t, () => true);
  type(project, /^/, "// mine");
  project.put("cat.png", CAT);
  await synced(project);
  assert.match(projects.warning, /no room left/);
  full.restore();
  t.mock.timers.tick(3000);
  await new Promise((resolve) => projects.addEventListener("status", resolve));
  assert.equal(projects.warning, "");
  const later = (await openTab()).project;
  assert.deepEqual(
    [later.sources[GAME], later.assets.get("cat.png")],
    [`// mine${GAME_TEXT}`, CAT],
  );
});

test("code is stored even when a picture does not fit", async (t) => {
  const { project } = await openTab();
  refuseRows(t, (row) => row.bytes);
  project.put("cat.png", CAT);
  type(project, /^/, "// mine");
  await synced(project);
  const [{ texts }] = await rowsOf("projects");
  assert.equal(texts[`src/main/java/${GAME}`], `// mine${GAME_TEXT}`);
});

test("a store of a later format is left alone", async () => {
  (await resultOf(indexedDB.open(STORE_NAME, STORE_FORMAT + 1))).close();
  const { project, projects } = await openTab();
  type(project, /^/, "// mine");
  await synced(project);
  assert.match(projects.warning, /^A newer edition/);
  assert.equal((await resultOf(indexedDB.open(STORE_NAME))).objectStoreNames.length, 0);
  assert.deepEqual(Object.keys(localStorage), []);
});

// The sample was written in format 1 for a lesson that is in no book. Never edit it.
test("a project of format 1 opens whole", async () => {
  const request = indexedDB.open(SAMPLE.database, SAMPLE.format);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, rows }] of Object.entries(SAMPLE.tables)) {
      const table = request.result.createObjectStore(name, { keyPath });
      for (const row of rows) {
        table.put(row);
      }
    }
  };
  (await resultOf(request)).close();
  for (const [key, changes] of Object.entries(SAMPLE.journal)) {
    localStorage.setItem(key, JSON.stringify(changes));
  }
  const { project } = await openTab("42");
  assert.equal(project.name, "Zoë’s game");
  assert.deepEqual(project.sources, { "game/Sketch.java": "// stored, typed" });
  assert.equal([...project.assets].join(" "), "cat.png,0,1 maze.txt,35");
  assert.equal(project.saved.all().get("best.txt").join(), "57");
  await project.restore((await project.versions()).at(-1));
  const { origin, files } = await gameInZip(await download(project), catalogue);
  assert.equal(origin.word, "42");
  assert.deepEqual(files.get("src/main/resources/dog.png"), Uint8Array.of(0, 2));
  assert.deepEqual(files.get("README.md"), utf8("Hi"));
});

test("what is stored today has the names of format 1, and a history", async () => {
  const { project } = await openTab();
  /** @param {object} row */
  const namesIn = (row) => Object.keys(row).sort();
  project.saved.save("best.txt", Int8Array.of(57));
  type(project, /^/, "// mine");
  const [[key, entry]] = Object.entries(localStorage);
  assert.match(key, new RegExp(`^${SAMPLE.database}/1/${project.id}/\\w+$`));
  assert.deepEqual(namesIn(JSON.parse(entry)[0]), namesIn(Object.values(SAMPLE.journal)[0][0]));
  await synced(project);
  for (const [table, { rows }] of Object.entries(SAMPLE.tables)) {
    const expected = table === "projects" ? { ...rows[0], history: {} } : rows[0];
    assert.deepEqual(namesIn((await rowsOf(table))[0]), namesIn(expected), table);
  }
});
