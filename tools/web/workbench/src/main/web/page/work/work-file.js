// One zip with all of a student's work: their answers, and the zip of each of their projects. This
// is a released format, which reference-formats.adoc describes.

import { isDraft } from "../projects/model/assignments.js";
import { sourceText } from "../projects/model/files.js";
import { isJunk, MB } from "../projects/model/name-rules.js";
import { mayBeSameStudent, tidyStudent } from "../projects/model/student.js";
import { openZip } from "../projects/zips/carry-on.js";
import { downloadOf, fileNameFor, zipNameFor } from "../projects/zips/download.js";
import { claimedSize, entriesOfZip, unzipped, zipOfFiles } from "../projects/zips/zip.js";
import { indexIn, WORK_FORMAT } from "./work-index.js";

/** @import { ProgressItems } from "../progress/answers.js" */
/** @import { Progress } from "../progress/progress.js" */
/** @import { Catalogue } from "../projects/catalogue.js" */
/** @import { Projects } from "../projects/projects.js" */
/** @import { ZipEntry } from "../projects/zips/zip.js" */

/** @typedef {{student: string, items: ProgressItems, projects: [path: string, entry?: ZipEntry][]}} Work */

const INDEX = "java-arcade-work.json";
const LARGEST_WORK = 400 * MB;
const LARGEST_INDEX = 20 * MB;
const REFUSALS = {
  newer: "A newer book made this file, so nothing was changed. Open it in that book.",
  damaged:
    "The answers in this file are damaged, so nothing was changed. Download your work again.",
};

/**
 * Projects that bear another student's name are left out, and so are those that nobody has changed.
 * @type {(student: string, progress: Progress, projects: Projects) => Promise<{name: string, zip: Blob, words: string}>}
 */
export async function downloadOfWork(typedName, progress, projects) {
  const student = tidyStudent(typedName);
  const changed = (await projects.list()).filter((it) => it.changed && !it.deleted);
  const own = changed.filter((it) => mayBeSameStudent(it.student, student)).reverse();
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  for (const record of own) {
    const project = await projects.setStudent(record, record.student || student);
    const { zip } = await downloadOf(project, projects.catalogue);
    const path = `projects/${files.size + 1}-${fileNameFor(record.name)}.zip`;
    files.set(path, new Uint8Array(await zip.arrayBuffer()));
  }
  const items = progress.work;
  const index = { format: WORK_FORMAT, student, projects: [...files.keys()], items };
  files.set(INDEX, new TextEncoder().encode(JSON.stringify(index, null, 1)));
  const zip = await zipOfFiles(files);
  if (zip.size > LARGEST_WORK) {
    throw new Error("Your projects are too large for one file. Download each in the workbench.");
  }
  progress.setNote("student", student);
  progress.noteDownload(items);
  const name = zipNameFor({ name: "all my work", student });
  const others = changed.length - own.length;
  const rest = others > 0 ? ` Left out, with another name: ${counted(others, "project")}.` : "";
  const words = `Look in your downloads for “${name}”. It has ${contentsOf(items, own.length)}.`;
  const secret = own.some(isDraft)
    ? " It has the answers to work that you have set, so keep it from students."
    : "";
  return { name, zip, words: words + secret + rest };
}

/** The files of a zip, with none unpacked yet. @param {File} file @param {Catalogue} catalogue */
export const entriesOfWork = (file, catalogue) =>
  entriesOfZip(file, { ...catalogue, largestZip: LARGEST_WORK });

/**
 * Null for a zip of something else. It may have been unpacked, and zipped again with its folder.
 * @type {(entries: Map<string, ZipEntry>, catalogue: Catalogue) => Promise<Work | null>}
 */
export async function workIn(entries, catalogue) {
  const found = [...entries].filter(
    ([path]) => `/${path}`.endsWith(`/${INDEX}`) && !isJunk(path, catalogue),
  );
  if (found.length === 0) {
    return null;
  } else if (found.length > 1) {
    throw new Error(`The zip has the work of ${found.length} students. Zip one student's folder.`);
  }
  const [[path, entry]] = found;
  const bytes = claimedSize(entry) > LARGEST_INDEX ? new Uint8Array() : await unzipped(entry);
  const { student, items, projects } = indexIn(sourceText(bytes), REFUSALS);
  const folder = path.slice(0, -INDEX.length);
  return { student, items, projects: projects.map((it) => [it, entries.get(folder + it)]) };
}

/** What to ask before one student's work is mixed with another's, or "". @param {Work} work @param {Progress} progress */
export function questionAbout({ student }, progress) {
  const here = progress.note("student");
  return mayBeSameStudent(student, here)
    ? ""
    : `That is the work of ${student}, and this browser has the work of ${here}. Once their answers are mixed, they cannot be told apart.`;
}

/** Adds the work to what is here, and says what came of that. @type {(work: Work, progress: Progress, projects: Projects) => Promise<string>} */
export async function mergeWork(work, progress, projects) {
  const wasDownloaded = !progress.hasWorkToDownload;
  progress.merge(work.items);
  progress.setNote("student", progress.note("student") || work.student);
  if (wasDownloaded) {
    progress.noteDownload(progress.work);
  }
  const remarks = [];
  let opened = 0;
  for (const [path, entry] of work.projects) {
    try {
      remarks.push(...(await mergeProject(path, entry, projects)));
      opened++;
    } catch (problem) {
      remarks.push(`${path} was left out. ${/** @type {Error} */ (problem).message}`);
    }
  }
  const whose = work.student ? `the work of ${work.student}` : "it";
  const words = `You have opened ${whose}: ${contentsOf(work.items, opened)}. All that was here is kept.`;
  return [words, ...remarks, projects.warning].join(" ").trim();
}

/** Returns what the student should know. @type {(path: string, entry: ZipEntry | undefined, projects: Projects) => Promise<string[]>} */
async function mergeProject(path, entry, projects) {
  if (!entry || claimedSize(entry) > projects.catalogue.largestZip) {
    throw new Error(entry ? "It is too large." : "It is missing from the zip.");
  }
  const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (await unzipped(entry));
  const file = new File([bytes], path.replace(/^.*\/(\d+-)?/, ""));
  const { project, compared, remarks } = await openZip(file, projects);
  const both = `“${project.name}” was changed both here and in the file. It is now as it was changed last, and the other copy is under Versions.`;
  return compared?.relation === "diverged" ? [both, ...remarks] : remarks;
}

/** Such as "3 tasks, 1 drill and 2 projects". @param {ProgressItems} items @param {number} projects */
function contentsOf(items, projects) {
  const [tasks, drills] = ["task", "drill"].map((kind) =>
    counted(Object.keys(items).filter((key) => key.startsWith(`${kind}/`)).length, kind),
  );
  return `${tasks}, ${drills} and ${counted(projects, "project")}`;
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
