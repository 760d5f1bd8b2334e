// A project's files, under their paths in a copy.

import { freshId, nameInProject, setOrDelete } from "./changes.js";

/** @typedef {Record<string, string>} Sources text by name, such as "game/Alien.java" */
/** @typedef {Map<string, Uint8Array>} Assets bytes by name, such as "alien.png" */
/** @typedef {Map<string, Uint8Array>} CopyFiles bytes by path, such as "pom.xml" */

/**
 * @typedef {object} ProjectFiles
 * @property {Record<string, string>} texts by path, what can be typed in: sources, and mazes and the like
 * @property {Record<string, string>} blobs for the path of every other file, the id of its bytes
 */

export const SOURCE_FOLDER = "src/main/java/";
export const ASSET_FOLDER = "src/main/resources/";
/** Says which edition of its lesson the code began as. Projects of release 2 have none. */
export const EDITION_FILE = "src/main/edition.txt";
const LARGEST_TEXT_ASSET = 100_000;

/** @param {string} path */
export const isSourcePath = (path) => path.startsWith(SOURCE_FOLDER) && path.endsWith(".java");

/** Does a project hold it from the start? Download adds the rest of a copy. @param {string} path */
export const isOfTheGame = (path) =>
  isSourcePath(path) || path.startsWith(ASSET_FOLDER) || path === EDITION_FILE;

/** A source's text, read as Sources.java reads it, with plain line ends. @param {Uint8Array} bytes */
export function sourceText(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}

/** An asset is kept as text only if that gives the same bytes back. @type {(path: string, bytes: Uint8Array) => string | null} */
export function textToKeep(path, bytes) {
  if (isSourcePath(path)) {
    return sourceText(bytes);
  }
  if (!path.startsWith(ASSET_FOLDER) || bytes.length > LARGEST_TEXT_ASSET || bytes.includes(0)) {
    return null;
  }
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return text.includes("\ufffd") ? null : text;
}

/**
 * The files with some more, each in the place of any at its path. New blobs go into `bytesById`.
 * @type {(files: ProjectFiles, more: CopyFiles, bytesById: Map<string, Uint8Array>) => ProjectFiles}
 */
export function withFiles(files, more, bytesById) {
  const [texts, blobs] = [{ ...files.texts }, { ...files.blobs }];
  for (const [path, bytes] of more) {
    const text = textToKeep(path, bytes);
    const old = bytesById.get(blobs[path]);
    setOrDelete(texts, path, text);
    if (text !== null) {
      delete blobs[path];
    } else if (old?.length !== bytes.length || old.some((byte, at) => byte !== bytes[at])) {
      blobs[path] = freshId();
      bytesById.set(blobs[path], bytes.slice());
    }
  }
  return { texts, blobs };
}

/** @type {(texts: Record<string, string>) => Sources} */
export const sourcesAmong = (texts) =>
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

/** @param {File} file */
export async function bytesOfFile(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} could not be read. Is it a folder, or has it moved?`);
  }
}
