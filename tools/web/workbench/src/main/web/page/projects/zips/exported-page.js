// Finds the game in an exported page, as SourceListing.java and Player.java wrote it. The page is
// only parsed, so none of its scripts runs, and nothing that it links to is loaded.

import { unpackedAsset } from "#runtime/packing.js";
import { say } from "../../ui/sentences.js";
import { findOrigin, freshFiles } from "../catalogue.js";
import {
  ASSET_FOLDER,
  bytesOfFile,
  EDITION_FILE,
  nameInProject,
  SOURCE_FOLDER,
  sourceText,
} from "../model/files.js";
import { inMegabytes, MB, refuseClash } from "../model/name-rules.js";
import { originOf, projectInZip } from "./open.js";
import { isPath } from "./project-file.js";
import { zipOfFiles } from "./zip.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @import { CopyFiles } from "../model/files.js" */
/** @import { Origin } from "../model/record.js" */

const PAGE_FORMAT = 1;
const ASSET_ROW = /^\s*\[(".*?"), "([\w+/=]*)"\],/gm;
const DAMAGED_PAGE = "The page is damaged, or was cut short. Fetch it again, or export it again.";

/** Whether it is meant as a web page, by its name or its first letters. @param {File} file */
export async function isWebPage(file) {
  const start = sourceText(await bytesOfFile(new File([file.slice(0, 200)], file.name)));
  const isNamedSo = /\.(html?|mht(ml)?|webarchive)$/i.test(file.name);
  return !start.startsWith("PK") && (isNamedSo || /^\s*<(!doctype html|!--|html)/i.test(start));
}

/** @type {(file: File, catalogue: Catalogue) => Promise<{title: string, origin: Origin, files: CopyFiles, remarks: string[]}>} */
export async function gameInPage(file, catalogue) {
  const page = await parsedPage(file, catalogue);
  const listing = listingIn(page, file.name);
  const { origin: word = "", edition = "", unused = "" } = listing.dataset;
  const files = sourcesInListing(listing, catalogue);
  /** @type {string[]} */
  const remarks = [];
  refuseBadPaths([...files.keys()], catalogue);
  const found = /^[\w.-]{1,60}$/.test(word)
    ? { claimedOrigin: word, likeliestOrigin: "" }
    : await projectInZip(await zipOfFiles(files));
  const origin = originOf(found, "page", catalogue.origins, remarks);
  const assets = page.querySelector('script[data-file$=".assets.js"]')?.textContent?.trim();
  if (!assets) {
    remarks.push("This copy of the page has lost its pictures and sounds. You have the lesson's.");
  }
  /** @param {string} path */
  const isMissing = (path) =>
    path.startsWith(ASSET_FOLDER) && (!assets || unused.split(" ").includes(nameInProject(path)));
  const fresh = findOrigin(catalogue.origins, origin.word) && freshFiles(origin.word, isMissing);
  for (const asset of [...((await fresh) ?? []), ...(await assetsIn(assets ?? "", catalogue))]) {
    files.set(...asset);
  }
  if (edition) {
    files.set(EDITION_FILE, new TextEncoder().encode(edition));
  }
  refuseBadPaths([...files.keys()], catalogue);
  return { title: page.title, origin, files, remarks };
}

/** @param {File} file @param {Catalogue} limits */
async function parsedPage(file, { mostUnpacked }) {
  if (file.size > mostUnpacked) {
    throw tooLarge(mostUnpacked);
  }
  const text = sourceText(await bytesOfFile(file));
  if (/^bplist|^(.+\n){0,20}Content-Type: multipart\//i.test(text.slice(0, 4000))) {
    throw new Error(
      `${file.name} is a browser's archive of a page, which Open cannot read. Save the page again as “HTML only”, or ask for the file that Export made.`,
    );
  }
  return new DOMParser().parseFromString(text, "text/html");
}

/** @param {Document} page @param {string} name */
function listingIn(page, name) {
  const listing = /** @type {HTMLElement | null} */ (page.querySelector("#java[data-format]"));
  if (Number(listing?.dataset.format) > PAGE_FORMAT) {
    throw new Error(`A newer Java Arcade exported ${name}. Open it in a newer book's workbench.`);
  }
  if (listing?.querySelector("[data-end]") && listing.querySelector("[data-source]")) {
    return listing;
  }
  if (!listing && !page.querySelector('meta[name="generator"][content="Java Arcade"]')) {
    throw new Error(
      `${name} is a web page, but not one that Export made, so it has no game to open. Choose an exported page, or a zip.`,
    );
  }
  if (!listing && page.querySelector("figure.game")) {
    throw new Error(
      `An older Java Arcade exported ${name}, so it does not have its Java as text. Ask its author to export it again. Or open the page, save source.tar.bz2 from under the game, unpack that, and zip the game's folder: it has the Java, but no pictures or sounds.`,
    );
  }
  throw new Error(DAMAGED_PAGE);
}

/** @type {(listing: HTMLElement, limits: Catalogue) => CopyFiles} */
function sourcesInListing(listing, { mostSource }) {
  const sources = [...listing.querySelectorAll("[data-source$='.java']")].map((code) => ({
    path: SOURCE_FOLDER + code.getAttribute("data-source"),
    bytes: new TextEncoder().encode(code.textContent ?? ""),
  }));
  if (sources.reduce((sum, it) => sum + it.bytes.length, 0) > mostSource) {
    throw new Error(say("SOURCE_TOO_LARGE", mostSource / MB));
  }
  return new Map(sources.map(({ path, bytes }) => [path, bytes]));
}

/**
 * A file from beside pom.xml has ./ before its name. It comes last, as a game prefers it to an
 * asset of that name.
 * @type {(script: string, limits: Catalogue) => Promise<CopyFiles>}
 */
async function assetsIn(script, { mostUnpacked, mostFiles }) {
  const rows = [...script.matchAll(ASSET_ROW)];
  if (rows.length !== (script.match(/^\s*\["/gm) ?? []).length) {
    throw new Error(DAMAGED_PAGE);
  }
  refuseIfTooMany(rows.length, mostFiles);
  const isOwn = (/** @type {string[]} */ row) => Number(row[1].startsWith('"./'));
  /** @type {CopyFiles} */
  const assets = new Map();
  let room = mostUnpacked;
  try {
    for (const [, quoted, packed] of rows.sort((one, other) => isOwn(one) - isOwn(other))) {
      const name = JSON.parse(quoted);
      const { buffer } = await unpackedAsset(name, packed, (size) => {
        room -= size;
        return room >= 0;
      });
      assets.set(ASSET_FOLDER + name.replace(/^\.\//, ""), new Uint8Array(buffer));
    }
  } catch {
    throw room < 0 ? tooLarge(mostUnpacked) : new Error(DAMAGED_PAGE);
  }
  return assets;
}

/** @param {string[]} paths @param {Catalogue} limits */
function refuseBadPaths(paths, { mostFiles }) {
  refuseIfTooMany(paths.length, mostFiles);
  /** @type {Map<string, string>} */
  const seen = new Map();
  for (const path of paths) {
    if (!isPath(path)) {
      throw new Error(`The page names a file outside its game's folder: ${nameInProject(path)}.`);
    }
    const other = seen.get(path.toLowerCase());
    refuseClash(nameInProject(path), other ? [nameInProject(other)] : []);
    seen.set(path.toLowerCase(), path);
  }
}

/** @param {number} count @param {number} most */
function refuseIfTooMany(count, most) {
  if (count > most) {
    throw new Error(`The page has over ${most} files, which is more than a project can hold.`);
  }
}

/** @param {number} most */
const tooLarge = (most) =>
  new Error(`The page comes to over ${inMegabytes(most)}, which is more than a project can hold.`);
