// A project as a zip of the folder that `arcade new` would make.

import { freshFiles } from "../catalogue.js";
import { hasClassFile, isDraft } from "../model/assignments.js";
import { isGameFile, SOURCE_FOLDER, sourcesIn, sourceText } from "../model/files.js";
import {
  BARRED_IN_NAMES,
  DEVICE_NAME,
  LONGEST_NAME_BYTES,
  SKETCH_SOURCE,
} from "../model/name-rules.js";
import { pomForMain, withDataBesidePom } from "./console-copy.js";
import { describeProject } from "./project-file.js";
import { assignmentFileName, zipForTeacher } from "./teacher-file.js";
import { zipOfFiles } from "./zip.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @import { CopyFiles } from "../model/files.js" */
/** @import { Origin, ProjectRecord } from "../model/record.js" */
/** @import { Project, ProjectSnapshot } from "../project.js" */

const TEST_FOLDER = "src/test/java/game/";

/** The files that Maven needs, which are the same in every lesson's copy. @param {string} path */
export const isBuildTool = (path) =>
  /^(mvnw(\.cmd)?|\.gitignore|\.mvn\/.+|\.arcade\/kit\.jar)$/.test(path);

/** Makes a zip to keep or to hand in, and keeps a version of what is in it. @param {Project} project @param {Catalogue} catalogue */
export async function downloadOf(project, catalogue) {
  const snapshot = await project.snapshot();
  const { record } = snapshot;
  const name = downloadNameFor(record);
  const { texts, blobs } = record;
  const version = {
    time: Date.now(),
    why: `Downloaded as ${name}`,
    isDownload: true,
    texts,
    blobs,
  };
  const versions = [...snapshot.versions, version];
  const made = await zipOfProject({ ...snapshot, versions }, catalogue);
  project.noteDownload(record, version);
  return { name, ...made };
}

/** @param {ProjectSnapshot} snapshot @param {Catalogue} catalogue */
export async function zipOfProject(snapshot, catalogue) {
  if (isDraft(snapshot.record)) {
    return { zip: await zipForTeacher(snapshot), versionsLeftOut: 0 };
  }
  const files = await filesOfCopy(snapshot, catalogue.origins);
  const { about, versionsLeftOut } = describeProject(snapshot, files, catalogue);
  const isGame = files.has(SOURCE_FOLDER + SKETCH_SOURCE);
  const all = isGame
    ? [...files, ...about, /** @type {const} */ ([TEST_FOLDER, new Uint8Array()])]
    : [...withDataBesidePom(files), ...about];
  const folder = fileNameFor(snapshot.record.name);
  const zip = await zipOfFiles(new Map(all.map(([path, bytes]) => [`${folder}/${path}`, bytes])));
  return { zip, versionsLeftOut };
}

/** @type {(project: {record: ProjectRecord, files: CopyFiles}, origins: Origin[]) => Promise<CopyFiles>} */
export async function filesOfCopy({ record, files }, origins) {
  const hasLeftBook = !origins.some((it) => it.word === record.origin.word);
  return new Map([...(await restOfCopy(record, hasLeftBook)), ...files]);
}

/**
 * The files that a copy has besides its game. A project that came with its own POM has its own
 * checks too, and gets only the build tools.
 * @type {(record: ProjectRecord, hasLeftBook: boolean) => Promise<CopyFiles>}
 */
async function restOfCopy({ origin, texts, blobs }, hasLeftBook) {
  const word = hasLeftBook ? "starter" : origin.word;
  const taken = new Set(Object.keys(blobs).map((path) => path.toLowerCase()));
  /** @param {string} path */
  const isForExercises = (path) => path === "README.md" || path.startsWith("src/test/java/checks/");
  /** @param {string} path */
  const isNeeded = (path) =>
    taken.has("pom.xml")
      ? isBuildTool(path)
      : !isGameFile(path) &&
        !(hasLeftBook && /^src\//.test(path)) &&
        !(hasClassFile({ texts, blobs }) && isForExercises(path));
  const files = await freshFiles(word, (path) => isNeeded(path) && !taken.has(path.toLowerCase()));
  const pom = files.get("pom.xml");
  if (pom) {
    const text = sourceText(pom).replace(`origin>${word}<`, `origin>${origin.word}<`);
    files.set("pom.xml", new TextEncoder().encode(pomForMain(text, sourcesIn(texts))));
  }
  return files;
}

/** A draft may not have been proved, and its name says so. @param {ProjectRecord} record */
export const downloadNameFor = (record) =>
  isDraft(record) ? assignmentFileName(record, "teacher", " - draft") : zipNameFor(record);

/** Such as "my-sea - Ana Li.zip", where `mark` finds the student. @param {{name: string, student?: string}} record */
export function zipNameFor({ name, student = "" }) {
  const words = student.split(BARRED_IN_NAMES).join(" ").split(/[/ ]+/).join(" ").trim();
  const ending = words ? ` - ${words}.zip` : ".zip";
  const letters = [...fileNameFor(name)];
  while (new Blob([...letters, ending]).size > LONGEST_NAME_BYTES) {
    letters.pop();
  }
  return letters.join("") + ending;
}

/** A name that needs no quotes in a command, and that `mark` does not take for junk or for a number. @param {string} title */
export function fileNameFor(title) {
  const name = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "my-game";
  const isTaken = /^(\d+|target)$/i.test(name) || DEVICE_NAME.test(name);
  return isTaken ? `game-${name}` : name;
}
