// Makes a project's files of what the marking worker finds in a zip.

import { findOrigin, freshFiles } from "../catalogue.js";
import { CLASS_FILE } from "../model/assignments.js";
import { CONSOLE_WORD } from "../model/console-project.js";
import { groupOf } from "../model/file-kinds.js";
import { ASSET_FOLDER, isSourcePath, nameInProject, sourceText } from "../model/files.js";
import { isJunk } from "../model/name-rules.js";
import { tidyStudent } from "../model/student.js";
import { withDataAmongAssets } from "./console-copy.js";
import { isBuildTool } from "./download.js";
import { MarkingWorkerClient } from "./marking-worker-client.js";
import { isAboutProject, readProject, STUDENT_FILE } from "./project-file.js";

/** @import { FoundProject } from "#runtime/messages.js" */
/** @import { Catalogue } from "../catalogue.js" */
/** @import { CopyFiles } from "../model/files.js" */
/** @import { Origin } from "../model/record.js" */
/** @import { OpenedZip } from "./project-file.js" */

/** The file of all a student's work holds many zips, which one worker opens in turn. */
const KEEP_WORKER_MS = 3000;
const MOST_NAMED = 5;

/** @type {MarkingWorkerClient | undefined} */
let idleWorker;
let idleTimer = 0;

/** @type {(file: Blob) => Promise<FoundProject>} */
export async function projectInZip(file) {
  const idle = idleWorker;
  idleWorker = undefined;
  clearTimeout(idleTimer);
  const worker =
    idle ??
    (await MarkingWorkerClient.start().catch(() => {
      throw new Error("Part of the book did not load. Check the connection, and try again.");
    }));
  const found = await worker.ask({ type: "openZip", file }).catch((problem) => {
    worker.close();
    throw problem;
  });
  keepForAWhile(worker);
  return found;
}

/** @param {MarkingWorkerClient} [worker] takes the place of any that was kept */
function keepForAWhile(worker) {
  clearTimeout(idleTimer);
  idleWorker?.close();
  idleWorker = worker;
  idleTimer = worker ? setTimeout(() => keepForAWhile(), KEEP_WORKER_MS) : 0;
}

/** @type {(file: File, catalogue: Catalogue) => Promise<OpenedZip>} */
export async function gameInZip(file, catalogue) {
  const found = await projectInZip(file);
  const all = [...(found.isConsole ? withDataAmongAssets(found.files) : found.files)].filter(
    ([path]) => isKeptThoughHidden(path) || !isJunk(path, catalogue),
  );
  refuseLookalikes(all.map(([path]) => path));
  const about = new Map(all.filter(([path]) => isAboutProject(path)));
  const files = new Map(all.filter(([path]) => !isAboutProject(path)));
  const remarks = [
    ...found.remarks,
    ...remarksOnEncoding(files),
    ...remarksOnLeftOut(found.leftOut),
  ];
  const zipped = timeOf(found.dosTime);
  const project = readProject(about, files, zipped, catalogue, remarks);
  const origin = originOf(found, "zip", catalogue.origins, remarks);
  // A game that came with no assets gets its lesson's, as in `mark`.
  const hasAssets = [...files.keys()].some((path) => path.startsWith(ASSET_FOLDER));
  if (!hasAssets && catalogue.origins.includes(origin)) {
    for (const asset of await freshFiles(origin.word, (path) => path.startsWith(ASSET_FOLDER))) {
      files.set(...asset);
    }
  }
  return {
    origin,
    files: withLooseAssetsMoved(project?.files ?? files),
    zipName: file.name.normalize(),
    student: tidyStudent(sourceText(about.get(STUDENT_FILE) ?? new Uint8Array()).split("\n")[0]),
    changed: project?.changed ?? zipped,
    project,
    remarks,
  };
}

/** @param {string} path */
const isKeptThoughHidden = (path) =>
  isBuildTool(path) || isAboutProject(path) || path === CLASS_FILE;

/** A zip's times are local, and count from 1980 in steps of two seconds. @param {number} dosTime */
function timeOf(dosTime) {
  /** @param {number} from @param {number} count */
  const bits = (from, count) => (dosTime >>> from) % 2 ** count;
  const [year, month, day] = [1980 + bits(25, 7), bits(21, 4) - 1, bits(16, 5)];
  return new Date(year, month, day, bits(11, 5), bits(5, 6), 2 * bits(0, 5)).getTime();
}

/** On a desktop a game also loads what lies beside its pom.xml, but in a page only its assets. @param {CopyFiles} files */
function withLooseAssetsMoved(files) {
  const taken = [...files.keys()].map((path) => path.toLowerCase());
  for (const [path, bytes] of [...files]) {
    const isAsset = path.startsWith("data/") || !["Code", "Other"].includes(groupOf(path) ?? "");
    const isForTools = /^(src|licences|bin|out|build)\/|^\.|^pom\.xml$|\.md$/.test(path);
    if (isAsset && !isForTools && !taken.includes((ASSET_FOLDER + path).toLowerCase())) {
      files.set(ASSET_FOLDER + path, bytes).delete(path);
    }
  }
  return files;
}

/** @param {string[]} paths */
function refuseLookalikes(paths) {
  /** @type {Map<string, string>} */
  const seen = new Map();
  for (const path of paths) {
    const other = seen.get(path.toLowerCase());
    if (other) {
      throw new Error(
        `The zip has both ${other} and ${path}, which many computers cannot keep apart. Rename one.`,
      );
    }
    seen.set(path.toLowerCase(), path);
  }
}

/** @param {CopyFiles} files */
function remarksOnEncoding(files) {
  return [...files]
    .filter(([path, bytes]) => isSourcePath(path) && /[\ufffd\0]/.test(sourceText(bytes)))
    .slice(0, 3)
    .map(
      ([path]) =>
        `${nameInProject(path)} was not saved as UTF-8, so some of its letters show as \ufffd.`,
    );
}

/** @param {string[]} paths */
function remarksOnLeftOut(paths) {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
  const named = paths.slice(0, MOST_NAMED).join(", ");
  return named ? [`Left out, as no part of the game: ${named}${more}.`] : [];
}

/**
 * What a game says that it began as, or else what it looks like.
 * @type {(found: Pick<FoundProject, "claimedOrigin" | "likeliestOrigin">, kind: "zip" | "page", origins: Origin[], remarks: string[]) => Origin}
 */
export function originOf({ claimedOrigin, likeliestOrigin }, kind, origins, remarks) {
  const word = claimedOrigin || likeliestOrigin || "starter";
  const origin = findOrigin(origins, word);
  if (!origin) {
    const title = `Lesson ${word}`;
    remarks.push(`${title} is not in this book, so the game has no chapter or exercises here.`);
    const place = { module: "", chapter: "index", lesson: word, isStep: false };
    return { word, label: title, title, ...place };
  }
  if (!claimedOrigin && origin.word !== CONSOLE_WORD) {
    remarks.push(`The ${kind} does not say what it began as. It looks like “${origin.title}”.`);
  }
  return origin;
}
