// Fresh copies of the book's games, as Catalogue.java packs them.

import { loaded, once, provided } from "#runtime/loader.js";
import { unpacked } from "#runtime/packing.js";

/** @import { CopyFiles } from "./model/files.js" */
/** @import { CopyLimits } from "./model/name-rules.js" */
/** @import { Origin } from "./model/record.js" */

/**
 * @typedef {object} CatalogueIndex
 * @property {string} edition changes with the compiler
 * @property {Origin[]} origins
 * @property {Record<string, string[]>} editionIds by origin, today's first. An earlier one's sources are the copy WORD-ID
 * @property {Record<string, string>} sentences
 */
/** @typedef {CopyLimits & CatalogueIndex} Catalogue */
/** @typedef {Record<string, {pack: string, start: number, end: number}>} CopyContents */

/** @type {(file: string) => Promise<unknown>} */
export const loadFromSite = (file) =>
  once(file, () => provided(file)).catch(() => {
    throw new Error("Part of the book did not load. Check the connection, and try again.");
  });

export const loadCatalogue = () => /** @type {Promise<Catalogue>} */ (loadFromSite("catalogue.js"));

/** @param {string} word */
const contentsOfCopy = (word) =>
  /** @type {Promise<CopyContents>} */ (loadFromSite(`copy-${word}.js`));

/** @type {(word: string, isWanted: (path: string) => boolean) => Promise<CopyFiles>} */
export async function freshFiles(word, isWanted) {
  const wanted = Object.entries(await contentsOfCopy(word)).filter(([path]) => isWanted(path));
  const files = wanted.map(async ([path, { pack, start, end }]) => {
    const bytes = await once(`unpacked ${pack}`, async () => unpacked(await loadFromSite(pack)));
    return /** @type {const} */ ([path, new Uint8Array(bytes.slice(start, end))]);
  });
  try {
    return new Map(await Promise.all(files));
  } catch (error) {
    // The site may have been published again, with packs of other names.
    loaded.delete(`copy-${word}.js`);
    throw error;
  }
}

/** @param {Origin[]} origins @param {string} word such as 3, 03, 1.2 or lesson01-ufo.2 */
export function findOrigin(origins, word) {
  const plain = word
    .trim()
    .toLowerCase()
    .replace(/(^|\.)0+(?=\d)/g, "$1");
  return origins.find((it) =>
    [it.word, it.word.replace(it.lesson, it.module)].some((one) => one.toLowerCase() === plain),
  );
}
