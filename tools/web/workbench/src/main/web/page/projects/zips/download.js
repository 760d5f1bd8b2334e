// A project as a copy, in a zip.

import { dom } from "../../ui/dom.js";
import { freshFiles } from "../catalogue.js";
import { isOfTheGame, sourceText } from "../model/files.js";
import { DEVICE_NAME } from "../model/name-rules.js";
import { zipOfFiles } from "./zip.js";

/** @import { Origin } from "../catalogue.js" */
/** @import { CopyFiles } from "../model/files.js" */
/** @import { Project } from "../project.js" */

/** Is it the same in every lesson's copy, and what Maven needs to run? @param {string} path */
export const isCopyTool = (path) =>
  /^(mvnw(\.cmd)?|\.gitignore|\.mvn\/.+|\.arcade\/kit\.jar)$/.test(path);

/** @type {(project: Project, origins: Origin[]) => Promise<Blob>} */
export async function zipOfProject(project, origins) {
  const files = [...(await restOfCopy(project, origins)), ...project.files];
  files.push(["src/test/java/game/", new Uint8Array()]);
  const folder = fileNameFor(project.name);
  return zipOfFiles(new Map(files.map(([path, bytes]) => [`${folder}/${path}`, bytes])));
}

/**
 * What a copy has besides its game. One that came with a POM keeps the checks that go with that.
 * @type {(project: Project, origins: Origin[]) => Promise<CopyFiles>}
 */
export async function restOfCopy({ origin, record }, origins) {
  const isGone = !origins.includes(origin);
  const word = isGone ? "starter" : origin.word;
  const taken = new Set(Object.keys(record.blobs).map((path) => path.toLowerCase()));
  /** @param {string} path */
  const isNeeded = (path) =>
    taken.has("pom.xml")
      ? isCopyTool(path)
      : !isOfTheGame(path) && !(isGone && /^src\//.test(path));
  const files = await freshFiles(word, (path) => isNeeded(path) && !taken.has(path.toLowerCase()));
  const pom = files.get("pom.xml");
  if (pom && isGone) {
    const text = sourceText(pom).replace(`origin>${word}<`, `origin>${origin.word}<`);
    files.set("pom.xml", new TextEncoder().encode(text));
  }
  return files;
}

/** A name that needs no quotes in a command, and that `mark` takes for no junk. @param {string} title */
export function fileNameFor(title) {
  const name = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "my-game";
  const isTaken = /^(\d+|target)$/i.test(name) || DEVICE_NAME.test(name);
  return isTaken ? `game-${name}` : name;
}

/** Hands a file to the browser, to save. @param {string} name @param {Blob} content */
export function saveAsFile(name, content) {
  const href = URL.createObjectURL(content);
  dom("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}
