// A project's files, under their paths in a copy.

import { ANSWER_FOLDER, DRAFT_FOLDER } from "./assignments.js";

/** @import { ProjectFiles } from "./record.js" */

/** @typedef {Record<string, string>} Sources text by name, such as "game/Alien.java" */
/** @typedef {Map<string, Uint8Array>} Assets bytes by name, such as "alien.png" */
/** @typedef {Map<string, Uint8Array>} CopyFiles bytes by path, such as "pom.xml" */

export const SOURCE_FOLDER = "src/main/java/";
export const TEST_FOLDER = "src/test/java/";
export const ASSET_FOLDER = "src/main/resources/";
/** Says which edition of its lesson the code began as. Projects of release 2 have none. */
export const EDITION_FILE = "src/main/edition.txt";
/** Lists the exercises whose solutions were put in, for the teacher who marks the project. */
export const SOLUTIONS_FILE = "src/main/solutions.log";
const LARGEST_TEXT_ASSET = 100_000;

export const newId = () =>
  crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).padStart(13, "0");

/** A source's or an asset's name. A test's is its whole path. @param {string} path */
export const nameInProject = (path) => path.replace(/^src\/main\/(java|resources)\//, "");

/** @param {string} path */
export const isSourcePath = (path) => path.startsWith(SOURCE_FOLDER) && path.endsWith(".java");

/** One of the student's own tests. The folder checks has the exercises'. @param {string} path */
export const isTestPath = (path) =>
  path.startsWith(TEST_FOLDER) &&
  path.endsWith(path.startsWith(`${TEST_FOLDER}checks/`) ? "Test.java" : ".java");

/** @param {string} name of a source or a test */
export const pathOfJava = (name) => (isTestPath(name) ? name : SOURCE_FOLDER + name);

/** A new project holds only these files. Download adds the rest of a copy. @param {string} path */
export const isGameFile = (path) =>
  isSourcePath(path) || isTestPath(path) || path.startsWith(ASSET_FOLDER) || path === EDITION_FILE;

/** A source's text, read as Sources.java reads it, with plain line ends. @param {Uint8Array} bytes */
export function sourceText(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}

/** Null for a blob. An asset counts as text only if encoding it gives the same bytes back. @type {(path: string, bytes: Uint8Array) => string | null} */
export function textToStore(path, bytes) {
  if (path.startsWith(ANSWER_FOLDER)) {
    return textToStore(path.slice(ANSWER_FOLDER.length), bytes);
  }
  if (isSourcePath(path) || isTestPath(path) || path.startsWith(DRAFT_FOLDER)) {
    return sourceText(bytes);
  }
  if (!path.startsWith(ASSET_FOLDER) || bytes.length > LARGEST_TEXT_ASSET || bytes.includes(0)) {
    return null;
  }
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return text.includes("\ufffd") ? null : text;
}

/**
 * The files with others added, each replacing any at its path. New blobs go into `bytesById`.
 * @type {(files: ProjectFiles, more: CopyFiles, bytesById: Map<string, Uint8Array>) => ProjectFiles}
 */
export function withFiles(files, more, bytesById) {
  const [texts, blobs] = [{ ...files.texts }, { ...files.blobs }];
  for (const [path, bytes] of more) {
    const text = textToStore(path, bytes);
    const old = bytesById.get(blobs[path]);
    setOrDelete(texts, path, text);
    if (text !== null) {
      delete blobs[path];
    } else if (old?.length !== bytes.length || old.some((byte, at) => byte !== bytes[at])) {
      blobs[path] = newId();
      bytesById.set(blobs[path], bytes.slice());
    }
  }
  return { texts, blobs };
}

/** @type {(texts: Record<string, string>) => Sources} */
export const sourcesIn = (texts) =>
  Object.fromEntries(
    Object.entries(texts)
      .filter(([path]) => isSourcePath(path))
      .map(([path, text]) => [nameInProject(path), text]),
  );

/** @type {(files: ProjectFiles, sources: Sources) => ProjectFiles} */
export function withSources({ texts, blobs }, sources) {
  const assets = Object.entries(texts).filter(([path]) => !isSourcePath(path));
  const java = Object.entries(sources).map(([name, text]) => [SOURCE_FOLDER + name, text]);
  return { texts: Object.fromEntries([...assets, ...java]), blobs };
}

/** @type {(values: Record<string, string>, name: string, value: string | null) => void} */
export function setOrDelete(values, name, value) {
  if (value === null) {
    delete values[name];
  } else {
    values[name] = value;
  }
}

/** @type {(one: Record<string, string>, other: Record<string, string>) => string[]} */
export const differingKeys = (one, other) =>
  Object.keys({ ...one, ...other }).filter((key) => one[key] !== other[key]);

/** @type {(one: ProjectFiles, other: ProjectFiles) => boolean} */
export const haveSameFiles = (one, other) =>
  differingKeys(one.texts, other.texts).length + differingKeys(one.blobs, other.blobs).length === 0;

/** @param {File} file */
export async function bytesOfFile(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} could not be read. Is it a folder, or has it moved?`);
  }
}
