// A project as a zip of the folder that `arcade new` would make.

import { freshFiles } from "../catalogue.js";
import { isGameFile, sourceText } from "../model/files.js";
import { DEVICE_NAME } from "../model/name-rules.js";
import { zipOfFiles } from "./zip.js";

/** @import { CopyFiles } from "../model/files.js" */
/** @import { Origin } from "../model/record.js" */
/** @import { Project } from "../project.js" */

/** The files that Maven needs, which are the same in every lesson's copy. @param {string} path */
export const isBuildTool = (path) =>
  /^(mvnw(\.cmd)?|\.gitignore|\.mvn\/.+|\.arcade\/kit\.jar)$/.test(path);

/** @type {(project: Project, origins: Origin[]) => Promise<Blob>} */
export async function zipOfProject(project, origins) {
  const files = [...(await restOfCopy(project, origins)), ...project.files];
  files.push(["src/test/java/game/", new Uint8Array()]);
  const folder = fileNameFor(project.name);
  return zipOfFiles(new Map(files.map(([path, bytes]) => [`${folder}/${path}`, bytes])));
}

/**
 * The files that a copy has besides its game. A project that came with its own POM has its own
 * checks too, and gets only the build tools.
 * @type {(project: Project, origins: Origin[]) => Promise<CopyFiles>}
 */
export async function restOfCopy({ origin, record }, origins) {
  const hasLeftBook = !origins.includes(origin);
  const word = hasLeftBook ? "starter" : origin.word;
  const taken = new Set(Object.keys(record.blobs).map((path) => path.toLowerCase()));
  /** @param {string} path */
  const isNeeded = (path) =>
    taken.has("pom.xml")
      ? isBuildTool(path)
      : !isGameFile(path) && !(hasLeftBook && /^src\//.test(path));
  const files = await freshFiles(word, (path) => isNeeded(path) && !taken.has(path.toLowerCase()));
  const pom = files.get("pom.xml");
  if (pom && hasLeftBook) {
    const text = sourceText(pom).replace(`origin>${word}<`, `origin>${origin.word}<`);
    files.set("pom.xml", new TextEncoder().encode(text));
  }
  return files;
}

/** A name that needs no quotes in a command, and that `mark` does not take for junk or for a number. @param {string} title */
export function fileNameFor(title) {
  const name = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "my-game";
  const isTaken = /^(\d+|target)$/i.test(name) || DEVICE_NAME.test(name);
  return isTaken ? `game-${name}` : name;
}
