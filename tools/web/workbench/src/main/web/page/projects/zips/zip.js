// Zips, read and written by JSZip, which is loaded only when one is.

import { say } from "../../ui/sentences.js";
import { loadFromSite } from "../catalogue.js";
import { bytesOfFile } from "../model/files.js";
import { MB } from "../model/name-rules.js";

/** @import { CopyFiles } from "../model/files.js" */
/** @import { CopyLimits } from "../model/name-rules.js" */

/** @import JSZip from "jszip" */

/**
 * JSZip's own types leave these out. _data has what the zip claims about the entry.
 * @typedef {JSZip.JSZipObject & {
 *   _data: {uncompressedSize?: number, crc32?: number},
 *   internalStream: (type: "uint8array") => JSZip.JSZipStreamHelper<Uint8Array>}} ZipEntry
 */

const DAMAGED_ZIP = "The zip is damaged, or was cut short. Make it or fetch it again.";
const DOS_LETTERS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

export const newZip = async () => new /** @type {JSZip} */ (await loadFromSite("zip.js"))();

/** A path that ends in a slash is an empty folder. @param {CopyFiles} files */
export async function zipOfFiles(files) {
  const zip = await newZip();
  // A zip's times are local, and JSZip writes them in UTC.
  const date = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  for (const [path, bytes] of files) {
    const fileMode = path.endsWith("/mvnw") ? 0o100755 : 0o100644;
    const unixPermissions = path.endsWith("/") ? 0o40755 : fileMode;
    const compression = /\.(png|jpe?g|gif|jar|zip)$/i.test(path) ? "STORE" : "DEFLATE";
    zip.file(path, bytes, { date, unixPermissions, compression, createFolders: false });
  }
  return zip.generateAsync({ type: "blob", platform: "UNIX" });
}

/**
 * A zip's files by path, with none unpacked yet.
 * @type {(file: File, limits: CopyLimits) => Promise<Map<string, ZipEntry>>}
 */
export async function entriesOfZip(file, limits) {
  if (file.size > limits.largestZip) {
    throw zipTooLarge(say("ZIP_TOO_LARGE", limits.largestZip / MB));
  }
  const bytes = await bytesOfFile(file);
  const zip = await (await newZip())
    .loadAsync(bytes, {
      decodeFileName: (name) => decodeFileName(/** @type {Uint8Array} */ (name)),
    })
    .catch((error) => {
      throw new Error(explainZipError(file.name, bytes, String(error)));
    });
  const all = /** @type {ZipEntry[]} */ (Object.values(zip.files));
  if (all.length > limits.mostFiles) {
    throw zipTooLarge(say("ZIP_HAS_TOO_MANY_FILES", limits.mostFiles));
  }
  const entries = all.map((entry) => /** @type {const} */ ([safePathOf(entry, limits), entry]));
  return new Map(entries.filter(([path, entry]) => !entry.dir && !/\/$|^$/.test(path)));
}

/** @param {string} how */
const zipTooLarge = (how) => new Error(`${how} Zip the folder src alone.`);

/** @type {(name: string, bytes: Uint8Array, error: string) => string} */
function explainZipError(name, bytes, error) {
  if (error.includes("Encrypted")) {
    return "The zip has a password. Make it again without one.";
  }
  if (/compression .* unknown/s.test(error)) {
    return "The zip is packed in an unusual way. Unpack it, and zip its folder again.";
  }
  const startsAsZip = String.fromCharCode(...bytes.subarray(0, 2)) === "PK";
  return startsAsZip
    ? DAMAGED_ZIP
    : `${name} is not a zip. Choose one that Download made, or a zip of a game's folder.`;
}

/** macOS writes names in UTF-8 and Windows in a DOS code page, and neither says so. @param {Uint8Array} bytes */
function decodeFileName(bytes) {
  const name = new TextDecoder().decode(bytes);
  const letterOf = (/** @type {number} */ it) => DOS_LETTERS[it - 128] ?? String.fromCharCode(it);
  return name.includes("\ufffd") ? [...bytes].map(letterOf).join("") : name;
}

/** @type {(entry: ZipEntry, limits: CopyLimits) => string} */
function safePathOf(entry, { mostFoldersDeep }) {
  const path = (entry.unsafeOriginalName ?? entry.name).normalize().replaceAll("\\", "/");
  const parts = path.split("/");
  if (/^(\/.|[a-z]:)/is.test(path) || parts.includes("..")) {
    throw new Error(say("ZIP_ENTRY_OUTSIDE", path));
  }
  if (parts.length > mostFoldersDeep) {
    throw new Error(`${say("ZIP_TOO_DEEP", mostFoldersDeep)} Zip the folder src alone.`);
  }
  return parts.filter((part, at) => part !== "." && (part || at === parts.length - 1)).join("/");
}

/** @param {ZipEntry} entry */
export const claimedSize = (entry) => (entry._data.uncompressedSize ?? 0) >>> 0;

/** Stops as soon as the entry outgrows the size that the zip claims. @type {(entry: ZipEntry) => Promise<Uint8Array>} */
export const unzipped = (entry) =>
  new Promise((resolve, reject) => {
    const bytes = new Uint8Array(claimedSize(entry));
    const stream = entry.internalStream("uint8array");
    let size = 0;
    const fail = () => {
      stream.pause();
      reject(new Error(DAMAGED_ZIP));
    };
    stream
      .on("data", (chunk) => {
        size += chunk.length;
        size > bytes.length ? fail() : bytes.set(chunk, size - chunk.length);
      })
      .on("error", fail)
      .on("end", () => (crcOf(bytes) === (entry._data.crc32 ?? 0) ? resolve(bytes) : fail()))
      .resume();
  });

/** JSZip can check the CRC only by unpacking everything first, with no limit. @param {Uint8Array} bytes */
export function crcOf(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc ^= bytes[at];
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
    }
  }
  return ~crc;
}
