import { isSourcePath, sourceText } from "../model/files.js";
import { crcOf } from "./zip.js";

/** @import { CopyFiles } from "../model/files.js" */
/** @import { CopyLimits } from "../model/name-rules.js" */
/** @import { EditHistory, Origin, ProjectFiles, VersionContent } from "../model/record.js" */
/** @import { ProjectSnapshot } from "../project.js" */

/**
 * @typedef {object} ZippedProject
 * @property {string} identity
 * @property {string} name
 * @property {string} copy the book's name for it, or ""
 * @property {number} renamed
 * @property {number} changed
 * @property {EditHistory} history
 * @property {VersionContent[]} versions oldest first, with checksums as the ids of their blobs
 * @property {Map<string, Uint8Array>} bytes those blobs
 * @property {CopyFiles} files the zip's, without those that Download added and nobody has changed
 */

/**
 * @typedef {object} OpenedZip
 * @property {Origin} origin
 * @property {CopyFiles} files
 * @property {string} zipName
 * @property {string} student or ""
 * @property {number} changed when its work was last changed
 * @property {ZippedProject | null} project null unless Download has described it
 * @property {string[]} remarks what had to be guessed or left out
 */

const ZIP_FORMAT = 2;
export const STUDENT_FILE = ".arcade/student.txt";
const PROJECT_FILE = ".arcade/project.json";
const OLD_BLOB_FOLDER = ".arcade/versions/";
const MOST_TABS = 10_000;
const MOST_VERSIONS_READ = 200;
const LONGEST_TITLE = 400;

/** @param {string} path */
export const isAboutProject = (path) =>
  path === STUDENT_FILE || path === PROJECT_FILE || path.startsWith(OLD_BLOB_FOLDER);

/** @type {WeakMap<Uint8Array, string>} */
const checksums = new WeakMap();

/** Not SHA, which a browser offers only to a page that came by HTTPS. @param {Uint8Array} bytes */
export function checksumOf(bytes) {
  const checksum = checksums.get(bytes) ?? `${(crcOf(bytes) >>> 0).toString(16)}-${bytes.length}`;
  checksums.set(bytes, checksum);
  return checksum;
}

/** An editor that changes only a source's line ends has not changed it. @param {CopyFiles} files */
export function checksumOfFiles(files) {
  const lines = [...files].map(
    ([path, bytes]) =>
      `${path} ${checksumOf(isSourcePath(path) ? utf8(sourceText(bytes)) : bytes)}`,
  );
  return checksumOf(utf8(lines.sort().join("\n")));
}

/**
 * The files that describe a project, to be zipped with `files`. Versions are left out, the
 * oldest first, if the zip would otherwise be too large to open.
 * @type {(snapshot: ProjectSnapshot, files: CopyFiles, limits: CopyLimits) => {about: CopyFiles, versionsLeftOut: number}}
 */
export function describeProject(snapshot, files, limits) {
  const { record, versions, bytes } = snapshot;
  const own = new Map([...files].filter(([path]) => snapshot.files.has(path)));
  const added = [...files].filter(([path]) => !own.has(path));
  const packer = new VersionPacker(files, bytes, limits);
  const packed = versions.toReversed().flatMap((version) => packer.pack(version) ?? []);
  const json = {
    format: ZIP_FORMAT,
    identity: record.identity ?? record.id,
    name: record.name,
    copy: record.origin.copy ?? "",
    renamed: record.renamed ?? 0,
    changed: record.changed,
    history: record.history ?? {},
    checksum: checksumOfFiles(own),
    added: Object.fromEntries(added.map(([path, it]) => [path, checksumOf(it)])),
    versions: packed.reverse(),
    texts: [...packer.texts.keys()],
  };
  const about = new Map([...packer.oldBlobs, [PROJECT_FILE, utf8(JSON.stringify(json))]]);
  if (record.student) {
    about.set(STUDENT_FILE, utf8(`${record.student}\n`));
  }
  return { about, versionsLeftOut: versions.length - packed.length };
}

/** Holds each text and each blob once, however many versions have it. */
class VersionPacker {
  /** The number of each. @type {Map<string, number>} */
  texts = new Map();
  /** Those that the project no longer has. @type {CopyFiles} */
  oldBlobs = new Map();
  #bytes;
  #zipped;
  #bytesLeft;
  #filesLeft;

  /** @param {CopyFiles} files @param {Map<string, Uint8Array>} bytes @param {CopyLimits} limits */
  constructor(files, bytes, { largestZip, mostFiles }) {
    this.#bytes = bytes;
    this.#zipped = new Set([...files.values()].map(checksumOf));
    this.#bytesLeft = 0.9 * largestZip - sizeOf([...files.values()]);
    this.#filesLeft = 0.9 * mostFiles - files.size;
  }

  /** Null if there is no room for what it adds. @param {VersionContent} version */
  pack({ time, why, isDownload, texts, blobs }) {
    const stored = Object.entries(blobs).flatMap(([path, id]) => {
      const bytes = this.#bytes.get(id);
      return bytes ? [{ path, bytes, checksum: checksumOf(bytes) }] : [];
    });
    const newTexts = Object.values(texts).filter((it) => !this.texts.has(it));
    const newBlobs = stored.filter((it) => !this.#zipped.has(it.checksum));
    const size = sizeOf([...newTexts, ...newBlobs.map((it) => it.bytes)]);
    if (size > Math.max(0, this.#bytesLeft) || newBlobs.length > Math.max(0, this.#filesLeft)) {
      return null;
    }
    this.#bytesLeft -= size;
    this.#filesLeft -= newBlobs.length;
    for (const text of new Set(newTexts)) {
      this.texts.set(text, this.texts.size);
    }
    for (const { checksum, bytes } of newBlobs) {
      this.#zipped.add(checksum);
      this.oldBlobs.set(OLD_BLOB_FOLDER + checksum, bytes);
    }
    return {
      time,
      why,
      isDownload,
      texts: Object.fromEntries(
        Object.entries(texts).map(([path, it]) => [path, this.texts.get(it)]),
      ),
      blobs: Object.fromEntries(stored.map((it) => [it.path, it.checksum])),
    };
  }
}

/**
 * Null for a zip that has no project file. One that cannot be used gets a remark too.
 * @param {CopyFiles} about the zip's files that describe its project
 * @param {CopyFiles} files the rest
 * @param {number} zipped when the files were last changed, by the zip
 * @param {CopyLimits} limits
 * @param {string[]} remarks
 * @returns {ZippedProject | null}
 */
export function readProject(about, files, zipped, limits, remarks) {
  const text = about.get(PROJECT_FILE);
  try {
    const json = text && JSON.parse(sourceText(text));
    if (json?.format > ZIP_FORMAT) {
      remarks.push("A newer book made this zip, so its earlier versions cannot be read here.");
      return null;
    }
    return text ? projectIn(json, about, files, zipped, limits) : null;
  } catch {
    remarks.push("The zip's earlier versions are damaged, and were left out.");
    return null;
  }
}

/** Throws unless every value has its type and size. @type {(json: any, about: CopyFiles, all: CopyFiles, zipped: number, limits: CopyLimits) => ZippedProject} */
function projectIn(json, about, all, zipped, limits) {
  const { format, identity, name, copy, renamed, changed, history } = json;
  const tabs = Object.entries(history);
  demand(format === ZIP_FORMAT && isId(identity) && isHistory(history));
  demand(isTitle(name) && name.trim() !== "" && isTitle(copy) && [renamed, changed].every(isTime));
  const files = new Map([...all].filter(([path, it]) => json.added[path] !== checksumOf(it)));
  const bytes = new Map([...about.values(), ...all.values()].map((it) => [checksumOf(it), it]));
  const checksum = checksumOfFiles(files);
  // A zip that was unpacked, edited and zipped again counts as one more edit.
  const isEdited = checksum !== json.checksum;
  return {
    ...{ identity, name, copy, renamed, files, bytes },
    changed: isEdited ? Math.max(changed, zipped) : changed,
    history: Object.fromEntries(isEdited ? [...tabs, [checksum, 1]] : tabs),
    versions: versionsIn(json, all, bytes, limits),
  };
}

/** @type {(json: any, files: CopyFiles, bytes: Map<string, Uint8Array>, limits: CopyLimits) => VersionContent[]} */
function versionsIn(json, files, bytes, { mostUnpacked, mostFiles }) {
  demand(Array.isArray(json.versions) && json.versions.length <= MOST_VERSIONS_READ);
  let textLeft = mostUnpacked;
  return json.versions.map((/** @type {any} */ { time, why, isDownload, ...numbered }) => {
    const paths = Object.keys({ ...numbered.texts, ...numbered.blobs });
    demand(isTime(time) && isTitle(why) && paths.length <= mostFiles && paths.every(isPath));
    /** @type {ProjectFiles} */
    const { texts, blobs } = { texts: {}, blobs: {} };
    for (const [path, number] of Object.entries(numbered.texts)) {
      texts[path] = json.texts[number];
      textLeft -= texts[path].length;
      demand(typeof texts[path] === "string" && textLeft >= 0);
    }
    for (const [path, checksum] of Object.entries(numbered.blobs)) {
      // A picture that was repainted outside the workbench is left only as it is now.
      const blob = bytes.get(checksum) ?? files.get(path);
      Object.assign(blobs, blob && { [path]: checksumOf(blob) });
    }
    demand(Object.keys(texts).some(isSourcePath));
    demand(sizeOf(Object.values(blobs).map((id) => bytes.get(id) ?? "")) <= mostUnpacked);
    return { time, why, texts, blobs, ...(isDownload === true && { isDownload }) };
  });
}

/** @param {boolean} isSound */
function demand(isSound) {
  if (!isSound) {
    throw new TypeError("Not a project file");
  }
}

/** @param {unknown} it */
const isId = (it) => typeof it === "string" && /^[\da-z-]{1,40}$/.test(it);

/** @param {object} history */
export const isHistory = (history) =>
  Object.keys(history).length <= MOST_TABS &&
  Object.entries(history).every(
    ([tab, last]) => isId(tab) && Number.isSafeInteger(last) && last > 0,
  );

/** @param {unknown} it */
const isTitle = (it) => typeof it === "string" && it.length <= LONGEST_TITLE;

/** @param {unknown} it */
export const isTime = (it) => typeof it === "number" && new Date(it).getTime() >= 0;

/** One that stays inside the copy when it is unpacked. @param {string} path */
export const isPath = (path) =>
  !/\\|^[a-z]:/i.test(path) && path.split("/").every((part) => !/^\.{0,2}$/.test(part));

/** @param {(string | Uint8Array)[]} contents */
const sizeOf = (contents) => contents.reduce((sum, it) => sum + it.length, 0);

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);
