// ProjectFilesTest has the layouts of zips, which the marking worker finds.

import assert from "node:assert/strict";
import { test } from "node:test";
import JSZip from "jszip";
import { workInZip } from "#workbench/page/projects/zips/carry-on.js";
import { catalogue, download, emptyBrowser, GAME, openTab, utf8 } from "./fake-browser.js";
import { forSeeds } from "./seeded.js";

const SKETCH = "src/main/java/game/Sketch.java";

// An offset in a file's entry in a zip's directory.
const FLAGS = 8;

/** A zip in which each file holds its own path. @param {string[]} paths */
function zipOf(...paths) {
  const zip = new JSZip();
  for (const path of paths) {
    zip.file(path, path, { createFolders: false });
  }
  return zip.generateAsync({ type: "nodebuffer", compression: "DEFLATE" });
}

/** @param {string[]} paths */
const copyOf = (...paths) => zipOf(...paths.map((it) => `g/${it}`));

/** A zip of one source, whose directory has a wrong value. @param {number} offset @param {number} value */
async function zipClaiming(offset, value) {
  const zip = await zipOf(SKETCH);
  zip.writeUInt32LE(value, zip.indexOf("PK\x01\x02") + offset);
  return zip;
}

/** @param {BlobPart | Promise<BlobPart>} zip */
const open = async (zip) => workInZip(new File([await zip], "my.zip"), catalogue);

test("Download and then Open gives the same game, and the same zip again", () =>
  forSeeds(40, async (random) => {
    emptyBrowser();
    const { project, projects } = await openTab();
    await projects.rename(
      project.record,
      random.pick(["src", "game", "Zoë: 2?", "target", "7", ".x"]),
    );
    const letters = ["a", " ", "\n", "é", "😀", "\t"];
    const text = (/** @type {string[]} */ ...more) =>
      random.upTo(20, () => random.pick([...letters, ...more])).join("");
    for (let i = 0; i < 6; i++) {
      const folder = random.pick(["", "data/", "src/test/", "ünï/"]);
      random.pick([
        () => project.write(GAME, text()),
        () => project.write(`${random.pick(["game", "game/more", "other"])}/É${i}.java`, text()),
        () => project.write("other/Sketch.java", text()),
        () => project.put(`${folder}maze ${i}.txt`, utf8(text("\r\n", "\ufeff", "\ufffd"))),
        () =>
          project.put(
            `${folder}${i}.png`,
            Uint8Array.from(random.upTo(99, () => random.below(256))),
          ),
      ])();
    }
    const { origin, files, remarks } = await open(download(project));
    const back = await projects.createWith("Back", origin, files);
    assert.deepEqual(
      [back.sources, back.assets, back.origin, remarks],
      [project.sources, project.assets, project.origin, []],
    );
    assert.deepEqual((await open(download(back))).files, files);
  }));

test("a file whose name every JavaScript object has comes back as it was", async () => {
  const { projects } = await openTab();
  const { origin, files } = await open(copyOf(SKETCH, "constructor"));
  const project = await projects.createWith("Odd", origin, files);
  assert.deepEqual(project.files.get("constructor"), utf8("g/constructor"));
});

test("what a game loads from beside its pom.xml becomes an asset", async () => {
  const loose = ["data/level.dat", "art/cat.png", "best.txt"];
  const staying = [
    SKETCH,
    "README.md",
    "licences/a.txt",
    "out/cat.png",
    "dog.png",
    "src/main/resources/dog.png",
  ];
  const { files } = await open(copyOf(...staying, ...loose));
  assert.deepEqual(
    [...files.keys()],
    [...staying, ...loose.map((it) => `src/main/resources/${it}`)],
  );
});

test("a project's tests go into its zip as the student has left them, and come back", async () => {
  const [STARTERS, OWN] = ["Game", "Box"].map((it) => `src/test/java/game/${it}Test.java`);
  const { project } = await openTab("starter");
  assert.deepEqual(Object.keys(project.tests), [STARTERS]);
  project.remove(STARTERS);
  await project.bringIn(
    new File(["package game;\nimport org.junit.jupiter.api.*;"], "BoxTest.java"),
  );
  project.write(OWN, "class BoxTest {}");
  assert.deepEqual(Object.keys(project.sources), ["game/Sketch.java"]);
  const zip = await JSZip.loadAsync(await (await download(project)).arrayBuffer());
  const tests = zip.file(/src\/test\//);
  assert.deepEqual(await Promise.all(tests.map((it) => it.async("text"))), ["class BoxTest {}"]);
});

for (const [what, zip, words] of [
  ["a letter", "Dear teacher", /my.zip is not a zip/],
  ["an empty file", "", /not a zip/],
  ["half a zip", zipOf(SKETCH).then((it) => it.subarray(0, -30)), /damaged/],
  ["a password", zipClaiming(FLAGS, 1), /password/],
  ["names that differ only in capitals", copyOf(SKETCH, "a.png", "A.png"), /cannot keep apart/],
  ...["../a", "a\\..\\..\\b", "/a", "C:/a"].map((path) => [
    `the path ${path}`,
    zipOf(SKETCH, path),
    /outside its folder/,
  ]),
  ["too large a zip", new Uint8Array(catalogue.largestZip + 1), /it is over 1 MB/],
  ["too deep a folder", zipOf("a/".repeat(catalogue.mostFoldersDeep) + SKETCH), /20 deep/],
  ["too many files", zipOf(...Array.from({ length: 101 }, (_, i) => `${i}`)), /100 files/],
]) {
  test(`Open refuses ${what}, and says why`, () => assert.rejects(open(zip), words));
}
