// Fresh copies of the book's games, as Catalogue.java packs them.

/**
 * @typedef {object} Origin what a project began as
 * @property {string} word as for `./arcade play`: "3", "1.2" or "starter"
 * @property {string} label such as "lesson01-ufo step 2"
 * @property {string} title its name for a reader
 * @property {string} module its lesson's folder
 * @property {string} chapter its page in the book, without ".html"
 * @property {string} lesson the word of its whole game
 * @property {boolean} isStep
 */

/**
 * @typedef {object} Catalogue with the limits of CopyLimits.java
 * @property {Origin[]} origins
 * @property {number} largestZip
 * @property {number} mostUnpacked
 * @property {number} mostSource
 * @property {number} mostFiles
 * @property {number} mostFoldersDeep
 * @property {string} junk
 */

/** @typedef {Map<string, Uint8Array>} CopyFiles bytes by path, such as "pom.xml" */
/** @typedef {Record<string, {pack: string, start: number, end: number}>} CopyContents */

const SOURCE_FOLDER = "src/main/java/";
const ASSET_FOLDER = "src/main/resources/";

/** @type {(file: string) => Promise<unknown>} */
const fromBook = (file) =>
  once(file, () => provided(file)).catch(() => {
    throw new Error("Part of the book did not load. Check the connection, or reload the page.");
  });

const loadCatalogue = () => /** @type {Promise<Catalogue>} */ (fromBook("catalogue.js"));

/** @param {string} word */
const contentsOfCopy = (word) => /** @type {Promise<CopyContents>} */ (fromBook(`copy-${word}.js`));

/** Is it one of a game's sources or assets? @param {string} path */
const isOfTheGame = (path) => path.startsWith("src/main/");

/** @type {(word: string, isWanted: (path: string) => boolean) => Promise<CopyFiles>} */
async function freshFiles(word, isWanted) {
  const wanted = Object.entries(await contentsOfCopy(word)).filter(([path]) => isWanted(path));
  const files = wanted.map(async ([path, { pack, start, end }]) => {
    const bytes = await once(`unpacked ${pack}`, async () => unpacked(await fromBook(pack)));
    return /** @type {const} */ ([path, new Uint8Array(bytes.slice(start, end))]);
  });
  return new Map(await Promise.all(files));
}

/** A source's text, read as Sources.java reads it, with plain line ends. @param {Uint8Array} bytes */
function sourceText(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}

/** @type {(files: CopyFiles) => {sources: Sources, others: CopyFiles}} */
function sourcesApart(files) {
  /** @type {Sources} */
  const sources = {};
  const others = new Map(files);
  for (const [path, bytes] of files) {
    if (path.startsWith(SOURCE_FOLDER) && path.endsWith(".java")) {
      sources[path.slice(SOURCE_FOLDER.length)] = sourceText(bytes);
      others.delete(path);
    }
  }
  return { sources, others };
}
