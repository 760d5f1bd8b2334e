// What a project's files may be called, so that its zip unpacks and compiles on every system.

import { packageFolderOf } from "./source-facts.js";

/** @import { CopyFiles } from "./files.js" */

/**
 * @typedef {object} CopyLimits as in CopyLimits.java
 * @property {number} largestZip
 * @property {number} mostUnpacked
 * @property {number} mostSource
 * @property {number} mostFiles
 * @property {number} mostFoldersDeep
 * @property {string} junk a pattern for the names that `mark` ignores
 */

export const SKETCH_SOURCE = "game/Sketch.java";
export const LONGEST_NAME_BYTES = 255;
export const BARRED_IN_NAMES = /[<>:"|?*\\\p{Cc}]/u;
export const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const JAVA_NAME = /^[\p{L}_$][\p{L}\p{M}\p{Nd}_$]*$/u;
export const JAVA_WORDS = `_ abstract assert boolean break byte case catch char class const continue
  default do double else enum extends false final finally float for goto if implements import
  instanceof int interface long native new null package private protected public return short static
  strictfp super switch synchronized this throw throws transient true try void volatile while`;

export const MB = 1_000_000;

/** @param {number} bytes */
export const inMegabytes = (bytes) => `${bytes / MB} MB`;

/** @type {(path: string, limits: CopyLimits) => boolean} */
export const isJunk = (path, { junk }) =>
  path.split("/").some((part) => new RegExp(`^(${junk})$`, "is").test(part));

/** @type {(name: string, others: string[], limits: CopyLimits) => void} */
export function refuseBadName(name, others, limits) {
  const parts = name.split("/");
  const barred = name.match(BARRED_IN_NAMES);
  if (barred) {
    throw new Error(`A file's name cannot have ${barred[0]} in it.`);
  }
  if (parts.some((part) => /^$|^[. ]|[. ]$/.test(part))) {
    throw new Error("A name cannot be empty, or start or end with a dot, a space or a slash.");
  }
  const isLong = (/** @type {string} */ part) => new Blob([part]).size > LONGEST_NAME_BYTES;
  if (parts.some(isLong) || name.length > LONGEST_NAME_BYTES || parts.length > 10) {
    throw new Error("That name is too long. Choose a shorter one.");
  }
  const taken = parts.find((part) => DEVICE_NAME.test(part) || isJunk(part, limits));
  if (taken) {
    throw new Error(`Some computers keep the name ${taken} for themselves. Choose another.`);
  }
  refuseClash(name, others);
}

/** @type {(name: string, others: string[]) => void} */
export function refuseClash(name, others) {
  if (others.includes(name)) {
    throw new Error(`There is a file called ${name} already.`);
  }
  const folded = (/** @type {string} */ it) => `${it.toLowerCase()}/`;
  const similar = others.find(
    (it) => folded(it).startsWith(folded(name)) || folded(name).startsWith(folded(it)),
  );
  if (similar) {
    throw new Error(`${name} is too like ${similar}: many computers cannot keep the two apart.`);
  }
}

/** @param {string} name such as game/Alien.java */
export function refuseBadSourceName(name) {
  if (!name.endsWith(".java")) {
    throw new Error("A Java file's name ends in .java, as in Meteor.java.");
  }
  for (const part of name.slice(0, -".java".length).split("/")) {
    if (!JAVA_NAME.test(part)) {
      throw new Error(
        "A Java file is named after its class, as in Meteor.java: letters and digits with no spaces, and a letter first.",
      );
    }
    if (JAVA_WORDS.split(/\s+/).includes(part)) {
      throw new Error(`Java keeps the word ${part} for itself. Choose another name.`);
    }
  }
}

/**
 * A tenth of each limit is left for the files that Download adds.
 * @type {(name: string, size: number, others: CopyFiles, limits: CopyLimits) => void}
 */
export function refuseIfNoRoom(name, size, others, { largestZip, mostFiles }) {
  const most = 0.9 * largestZip;
  if ([...others.values()].reduce((sum, bytes) => sum + bytes.length, size) > most) {
    throw new Error(`${name} is too large: a game's files can come to ${inMegabytes(most)}.`);
  }
  if (others.size >= 0.9 * mostFiles) {
    throw new Error(`There is no room for ${name}: this game has too many files.`);
  }
}

/** The name in the project for a Java file that is brought in. @param {string} fileName @param {string} text @param {string} home the folder of one that names no package */
export function nameForSource(fileName, text, home = "game/") {
  if (/^(\{\\rtf|<)|\0/.test(text)) {
    throw new Error(`${fileName} is not plain text. Save it as plain text, in UTF-8.`);
  }
  const folder = packageFolderOf(text) || home;
  return folder + fileName.replace(/( \(\d+\))?(\.java)+(\.txt)?$/i, ".java");
}
