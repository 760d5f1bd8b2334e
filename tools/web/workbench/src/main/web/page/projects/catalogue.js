// Fresh copies of the book's games, as Catalogue.java packs them.

import { unpacked } from "#runtime/assets.js";
import { loaded, once, provided } from "#runtime/loader.js";

/** @import { CopyFiles } from "./model/files.js" */

/**
 * @typedef {object} Origin what a project began as
 * @property {string} word as for `./arcade play`: "3", "1.2" or "starter"
 * @property {string} label such as "lesson01-ufo step 2"
 * @property {string} title its name for a reader
 * @property {string} module its lesson's folder
 * @property {string} chapter its page in the book, without ".html"
 * @property {string} lesson the word of its whole game
 * @property {boolean} isStep
 * @property {string} [copy] in a project's record, the book's name for it, such as "my-sea"
 */

/**
 * @typedef {object} Catalogue with the limits of CopyLimits.java
 * @property {string} edition changes whenever the compiler does
 * @property {Origin[]} origins
 * @property {number} largestZip
 * @property {number} mostUnpacked
 * @property {number} mostSource
 * @property {number} mostFiles
 * @property {number} mostFoldersDeep
 * @property {string} junk
 */

/** @typedef {Record<string, {pack: string, start: number, end: number}>} CopyContents */

/** @type {(file: string) => Promise<unknown>} */
export const fromBook = (file) =>
  once(file, () => provided(file)).catch(() => {
    throw new Error("Part of the book did not load. Check the connection, and try again.");
  });

export const loadCatalogue = () => /** @type {Promise<Catalogue>} */ (fromBook("catalogue.js"));

/** @param {string} word */
export const contentsOfCopy = (word) =>
  /** @type {Promise<CopyContents>} */ (fromBook(`copy-${word}.js`));

/** @type {(word: string, isWanted: (path: string) => boolean) => Promise<CopyFiles>} */
export async function freshFiles(word, isWanted) {
  const wanted = Object.entries(await contentsOfCopy(word)).filter(([path]) => isWanted(path));
  const files = wanted.map(async ([path, { pack, start, end }]) => {
    const bytes = await once(`unpacked ${pack}`, async () => unpacked(await fromBook(pack)));
    return /** @type {const} */ ([path, new Uint8Array(bytes.slice(start, end))]);
  });
  try {
    return new Map(await Promise.all(files));
  } catch (error) {
    // A new edition may have come out, with other packs.
    loaded.delete(`copy-${word}.js`);
    throw error;
  }
}
