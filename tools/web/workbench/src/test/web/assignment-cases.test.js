// The workbench reads an assignment as Java does. AssignmentCasesTest.java has the same cases.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import JSZip from "jszip";
import { ASSET_FOLDER, isSourcePath, sourceText } from "#workbench/page/projects/model/files.js";
import { assignmentInZip } from "#workbench/page/projects/zips/assignment-file.js";
import { catalogue } from "./fake-browser.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const ALL = JSON.parse(read("assignment-cases.json"));
const BOOK = { ...catalogue, origins: [...catalogue.origins, { word: "console" }] };

function sizeOf(files = []) {
  const sources = [...files].filter(([path]) => isSourcePath(path));
  const letters = sources.map(([, bytes]) => sourceText(bytes)).join("").length;
  return `${sources.length} sources, ${letters} letters`;
}

async function summaryOf(bytes) {
  const { teacher, starter, ...it } = await assignmentInZip(new File([bytes], "a.zip"), BOOK);
  const assets = [...starter.keys()].filter((path) => path.startsWith(ASSET_FOLDER));
  return {
    header: [it.id, it.title, it.origin.word, it.points, teacher ? 0 : it.keptBack].join("|"),
    words: [it.task, ...it.hints].join("|"),
    rubric: it.rubric,
    checks: Object.keys({ ...it.checks, ...teacher?.checks })
      .sort()
      .join("|"),
    starter: `${sizeOf(starter)}, ${assets.length} assets`,
    answer: sizeOf(teacher?.answer),
  };
}

for (const [name, gives] of Object.entries(ALL.samples)) {
  test(`the released sample ${name}`, async () => {
    const bytes = read(`../../../../../cli/src/test/resources/assignments/${name}`);
    assert.deepEqual(await summaryOf(bytes), gives);
  });
}

for (const { name, folder = "", start = "", lineEnd = "\n", files, gives, refusal } of ALL.cases) {
  test(`an assignment: ${name}`, async () => {
    const zip = new JSZip();
    for (const [path, text] of Object.entries({ ...ALL.files, ...files })) {
      if (text !== null) {
        zip.file(folder + path, start + text.replaceAll("\n", lineEnd));
      }
    }
    const summary = summaryOf(await zip.generateAsync({ type: "uint8array" }));
    if (refusal) {
      await assert.rejects(summary, ({ message }) => message.includes(refusal));
    } else {
      assert.deepEqual(await summary, { ...ALL.gives, ...gives });
    }
  });
}
