// Finds the game in a zip.

import { say } from "../../ui/sentences.js";
import { contentsOfCopy, findOrigin, freshFiles } from "../catalogue.js";
import { CLASS_FILE } from "../model/assignments.js";
import { CONSOLE_WORD } from "../model/console-project.js";
import { groupOf } from "../model/file-kinds.js";
import {
  ASSET_FOLDER,
  isSourcePath,
  nameInProject,
  SOURCE_FOLDER,
  sourceText,
} from "../model/files.js";
import { isJunk, MB, SKETCH_SOURCE } from "../model/name-rules.js";
import { tidyStudent } from "../model/student.js";
import { consoleLayoutOf } from "./console-layout.js";
import { isBuildTool } from "./download.js";
import { isAboutProject, readProject, STUDENT_FILE } from "./project-file.js";
import { claimedSize, entriesOfZip, timeOfEntry, unzipped, zipTooLarge } from "./zip.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @import { CopyFiles } from "../model/files.js" */
/** @import { Origin } from "../model/record.js" */
/** @import { OpenedZip } from "./project-file.js" */
/** @import { ZipEntry } from "./zip.js" */

/** @type {(file: File, catalogue: Catalogue) => Promise<OpenedZip>} */
export async function gameInZip(file, catalogue) {
  const all = [...(await entriesOfZip(file, catalogue))];
  const wanted = all.filter(([path]) => !isJunk(path, catalogue));
  const placeOf = (await consoleLayoutOf(wanted, catalogue)) ?? gameLayoutOf(wanted);
  const entries = all
    .map(([path, entry]) => ({ path: placeOf(path), entry }))
    .filter(({ path }) => path && (isKeptThoughHidden(path) || !isJunk(path, catalogue)));
  refuseBadEntries(entries, catalogue);
  /** @type {CopyFiles[]} */
  const [files, about] = [new Map(), new Map()];
  for (const { path, entry } of entries) {
    (isAboutProject(path) ? about : files).set(path, await unzipped(entry));
  }
  const leftOut = wanted.filter(([path]) => !placeOf(path) && !path.endsWith(".class"));
  const remarks = [...remarksOnEncoding(files), ...remarksOnLeftOut(leftOut.map(([path]) => path))];
  const zipped = Math.max(...entries.map(({ entry }) => timeOfEntry(entry)));
  const project = readProject(about, files, zipped, catalogue, remarks);
  const origin = await originOfGame(files, catalogue.origins, remarks);
  return {
    origin,
    files: withLooseAssetsMoved(project?.files ?? files),
    zipName: file.name.normalize(),
    student: tidyStudent(sourceText(about.get(STUDENT_FILE) ?? new Uint8Array()).split("\n")[0]),
    changed: project?.changed ?? zipped,
    project,
    remarks,
  };
}

/** @param {string} path */
const isKeptThoughHidden = (path) =>
  isBuildTool(path) || isAboutProject(path) || path === CLASS_FILE;

/** Gives the place in a copy for each path of the zip. @param {[string, ZipEntry][]} entries */
function gameLayoutOf(entries) {
  const folder = sketchFolderIn(entries.map(([path]) => path));
  return (/** @type {string} */ path) => pathInCopy(path, folder);
}

/** The folder of the zip's one Sketch.java. @param {string[]} paths */
function sketchFolderIn(paths) {
  const folders = paths
    .filter((path) => /(^|\/)Sketch\.java$/.test(path) && !/(^|\/)src\/test\//.test(path))
    .map((path) => path.slice(0, -"Sketch.java".length));
  const standard = folders.filter((folder) => `/${folder}`.endsWith(`/${SOURCE_FOLDER}game/`));
  const found = standard.length > 0 ? standard : folders;
  if (found.length > 1) {
    const names = found
      .slice(0, 2)
      .map((folder) => folder.replace(`${SOURCE_FOLDER}game/`, "") || "/");
    throw new Error(
      `The zip has ${found.length} games, in ${names.join(" and ")}. Zip the one that you want.`,
    );
  }
  if (found.length === 0) {
    const sketch = paths.find((path) => /\.pde$/i.test(path));
    if (sketch) {
      throw new Error(say("PROCESSING_SKETCH", sketch));
    }
    const inner = paths.find((path) => /\.zip$/i.test(path));
    const cure = inner ? `Unpack it, and open ${inner}.` : "Zip the game's whole folder.";
    throw new Error(
      `There is no game in the zip: it has no Sketch.java. Nor is it a program with a main. ${cure}`,
    );
  }
  return found[0];
}

/** Where a file of the zip goes, or "" if it lies outside the game. @type {(path: string, folder: string) => string} */
function pathInCopy(path, folder) {
  // A zip may have been made from inside the copy: of src, of main, of java or of game.
  const places = ["", "src/", "src/main/", SOURCE_FOLDER, `${SOURCE_FOLDER}game/`];
  const rest = (/** @type {string} */ place) => `${SOURCE_FOLDER}game/`.slice(place.length);
  const place = places.find((it) => `/${folder}`.endsWith(`/${rest(it)}`)) ?? "";
  const root = folder.slice(0, folder.length - rest(place).length);
  if (!path.startsWith(root)) {
    return "";
  }
  const name = path.slice(root.length);
  const isLooseAsset = place.startsWith(SOURCE_FOLDER) && !name.endsWith(".java");
  return (isLooseAsset ? ASSET_FOLDER : place) + name;
}

/** On a desktop a game also loads what lies beside its pom.xml, but in a page only its assets. @param {CopyFiles} files */
function withLooseAssetsMoved(files) {
  const taken = [...files.keys()].map((path) => path.toLowerCase());
  for (const [path, bytes] of [...files]) {
    const isAsset = path.startsWith("data/") || !["Code", "Other"].includes(groupOf(path) ?? "");
    const isForTools = /^(src|licences|bin|out|build)\/|^\.|^pom\.xml$|\.md$/.test(path);
    if (isAsset && !isForTools && !taken.includes((ASSET_FOLDER + path).toLowerCase())) {
      files.set(ASSET_FOLDER + path, bytes).delete(path);
    }
  }
  return files;
}

/** @type {(entries: {path: string, entry: ZipEntry}[], limits: Catalogue) => void} */
function refuseBadEntries(entries, { mostUnpacked, mostSource }) {
  /** @param {RegExp} paths */
  const sizeOf = (paths) =>
    entries.reduce((sum, it) => sum + (paths.test(it.path) ? claimedSize(it.entry) : 0), 0);
  if (sizeOf(/^/) > mostUnpacked) {
    throw zipTooLarge(say("ZIP_UNPACKS_TOO_LARGE", mostUnpacked / MB));
  }
  if (sizeOf(/^src\/main\/java\/.*\.java$/s) > mostSource) {
    throw new Error(say("SOURCE_TOO_LARGE", mostSource / MB));
  }
  /** @type {Map<string, string>} */
  const seen = new Map();
  for (const { path } of entries) {
    const other = seen.get(path.toLowerCase());
    if (other) {
      throw new Error(
        `The zip has both ${other} and ${path}, which many computers cannot keep apart. Rename one.`,
      );
    }
    seen.set(path.toLowerCase(), path);
  }
}

/** @param {CopyFiles} files */
function remarksOnEncoding(files) {
  return [...files]
    .filter(([path, bytes]) => isSourcePath(path) && /[\ufffd\0]/.test(sourceText(bytes)))
    .slice(0, 3)
    .map(
      ([path]) =>
        `${nameInProject(path)} was not saved as UTF-8, so some of its letters show as \ufffd.`,
    );
}

/** @param {string[]} paths */
function remarksOnLeftOut(paths) {
  const more = paths.length > 1 ? ` and ${paths.length - 1} more` : "";
  return paths.length > 0 ? [`Left out, as no part of the game's folder: ${paths[0]}${more}.`] : [];
}

/**
 * Finds what the game began as. One that came with no assets gets its lesson's, as in `mark`.
 * @type {(files: CopyFiles, origins: Origin[], remarks: string[]) => Promise<Origin>}
 */
async function originOfGame(files, origins, remarks) {
  const pom = sourceText(files.get("pom.xml") ?? new Uint8Array());
  const word = pom.match(/<arcade\.origin>\s*([\w.-]+)/)?.[1];
  const origin = await originOfWord(word, "zip", files, origins, remarks);
  if (!word && pom.includes("<artifactId>java-arcade</artifactId>")) {
    // The POM of one of the book's own lessons works only inside Java Arcade.
    files.delete("pom.xml");
  }
  const hasAssets = [...files.keys()].some((path) => path.startsWith(ASSET_FOLDER));
  if (!hasAssets && origins.includes(origin)) {
    for (const file of await freshFiles(origin.word, (path) => path.startsWith(ASSET_FOLDER))) {
      files.set(...file);
    }
  }
  return origin;
}

/**
 * What a game says that it began as, or else what it looks like.
 * @type {(word: string | undefined, kind: "zip" | "page", files: CopyFiles, origins: Origin[], remarks: string[]) => Promise<Origin>}
 */
export async function originOfWord(word, kind, files, origins, remarks) {
  const origin = word ? findOrigin(origins, word) : await likeliestOrigin(files, origins);
  if (!origin) {
    const [lesson, title] = [String(word), `Lesson ${word}`];
    remarks.push(`${title} is not in this book, so the game has no chapter or exercises here.`);
    const place = { module: "", chapter: "index", lesson, isStep: false };
    return { word: lesson, label: title, title, ...place };
  }
  if (!word && origin.word !== CONSOLE_WORD) {
    remarks.push(`The ${kind} does not say what it began as. It looks like “${origin.title}”.`);
  }
  return origin;
}

/** The game whose files' names are most like these. @type {(files: CopyFiles, origins: Origin[]) => Promise<Origin>} */
async function likeliestOrigin(files, origins) {
  const isConsole = !files.has(SOURCE_FOLDER + SKETCH_SOURCE);
  const games = origins.filter((it) => !it.isStep && (it.word === CONSOLE_WORD) === isConsole);
  const scores = await Promise.all(
    games.map(async ({ word }) =>
      Object.keys(await contentsOfCopy(word))
        .filter((path) => path.startsWith(SOURCE_FOLDER))
        .reduce((score, path) => score + (files.has(path) ? 1 : -1), 0),
    ),
  );
  return games[scores.indexOf(Math.max(...scores))];
}
