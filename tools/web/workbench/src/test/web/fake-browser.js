// What projects need of a browser, and a site with two small lessons. Each test starts with empty
// storage. Each call of openTab is like a new tab: tabs share only the storage and the channel.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { beforeEach } from "node:test";
import { IDBFactory } from "fake-indexeddb";
import JSZip from "jszip";
import { once } from "#runtime/loader.js";
import { Projects } from "#workbench/page/projects/projects.js";
import { downloadOf } from "#workbench/page/projects/zips/download.js";
import { MarkingWorkerClient } from "#workbench/page/projects/zips/marking-worker-client.js";
import { templates } from "#workbench/page/ui/sentences.js";

/** @import { Project } from "#workbench/page/projects/project.js" */

export const GAME = "game/Game.java";
export const GAME_TEXT =
  "package game;\n\nclass Game {\n  int width = 800;\n\n  int lives = 3;\n}\n";

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @type {(word: string, files: Record<string, string>) => object} */
function addLesson(word, files) {
  const all = {
    "pom.xml": `<arcade.origin>${word}</arcade.origin>`,
    mvnw: "#!/bin/sh",
    "src/main/java/game/Sketch.java": "class Sketch {}\n",
    ...files,
  };
  const contents = Object.entries(all).map(([path, text]) => {
    const pack = `${word} ${path}`;
    once(`unpacked ${pack}`, async () => utf8(text).buffer);
    return [path, { pack, start: 0, end: utf8(text).length }];
  });
  once(`copy-${word}.js`, async () => Object.fromEntries(contents));
  return { word, title: `Game ${word}`, module: `lesson0${word}-x`, lesson: word, isStep: false };
}

const SENTENCES = "../../../../../help/src/main/java/arcade/help/SharedSentence.java";
const sentences = readFileSync(new URL(SENTENCES, import.meta.url), "utf8");
for (const [, name, template] of sentences.matchAll(/([A-Z_]+)\(\s*"(.*)"\)/g)) {
  templates[name] = JSON.parse(`"${template}"`);
}

once("zip.js", async () => JSZip);

/** Stands in for the marking worker, for a zip of one folder that is a copy. @param {{file: Blob}} request */
async function unzipCopy({ file }) {
  const bytes = Buffer.from(await file.arrayBuffer());
  const dosTime = bytes.readUInt32LE(bytes.lastIndexOf("PK\x01\x02") + 12);
  const files = new Map();
  for (const entry of (await JSZip.loadAsync(bytes)).file(/./)) {
    files.set(entry.name.replace(/^[^/]*\//, ""), await entry.async("uint8array"));
  }
  const pom = new TextDecoder().decode(files.get("pom.xml"));
  const claimedOrigin = /origin>(\w+)/.exec(pom)?.[1] ?? "";
  return { files, claimedOrigin, likeliestOrigin: "", remarks: [], leftOut: [], dosTime };
}

MarkingWorkerClient.start = async () => ({ ask: unzipCopy, close() {} });

addLesson("3-three-then", { [`src/main/java/${GAME}`]: GAME_TEXT.replace("800", "640") });

export const catalogue = {
  origins: [
    addLesson("starter", { "src/test/java/game/GameTest.java": "class GameTest { Star star; }" }),
    addLesson("3", { [`src/main/java/${GAME}`]: GAME_TEXT, "src/main/resources/alien.png": "\0A" }),
  ],
  editionIds: { starter: ["starter-now"], 3: ["three-now", "three-then"] },
  largestZip: 1_000_000,
  mostUnpacked: 2_000_000,
  mostSource: 500_000,
  mostFiles: 100,
  mostFoldersDeep: 20,
  junk: "\\..*|__MACOSX|target",
};

class FakeStorage {
  /** @param {string} key */
  getItem(key) {
    return this[key] ?? null;
  }

  /** @param {string} key @param {string} text */
  setItem(key, text) {
    this[key] = text;
  }

  /** @param {string} key */
  removeItem(key) {
    delete this[key];
  }
}

/** @type {FakeChannel[]} */
let channels = [];

class FakeChannel {
  constructor() {
    channels.push(this);
  }

  /** @param {unknown} data */
  postMessage(data) {
    for (const other of channels.filter((it) => it !== this)) {
      other.onmessage({ data });
    }
  }
}

Object.defineProperty(globalThis, "navigator", { value: { userAgent: "Node" } });
globalThis.BroadcastChannel = FakeChannel;
globalThis.reportError = (error) => {
  throw error;
};

beforeEach((test) => {
  // A store that fails is tried again for ever, which would keep Node from ending.
  test.mock.timers.enable({ apis: ["setTimeout"] });
  emptyBrowser();
});

export function emptyBrowser() {
  channels = [];
  globalThis.indexedDB = new IDBFactory();
  Object.defineProperty(globalThis, "localStorage", {
    value: new FakeStorage(),
    configurable: true,
  });
}

export async function openTab(word = "3") {
  const projects = new Projects(catalogue);
  return { projects, project: await projects.forOrigin(word) };
}

/** What Download would save. @param {Project} project */
export async function download(project) {
  const { name, zip } = await downloadOf(project, catalogue);
  await synced(project);
  return new File([zip], name);
}

/** Edits Game.java. @type {(project: Project, old: string | RegExp, text: string) => void} */
export const type = (project, old, text) =>
  project.write(GAME, project.sources[GAME].replace(old, text));

/** Waits until each has stored its changes, and has the others'. @param {Project[]} projects */
export async function synced(...projects) {
  for (const project of [...projects, ...projects]) {
    await project.versions();
  }
}
