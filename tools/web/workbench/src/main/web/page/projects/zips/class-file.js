// Opens the file of an assignment that a teacher has posted, so that a student loses no work.

import { withStarterChanges } from "../diff/three-way.js";
import { CLASS_FILE, copyOfAssignment, hasClassFile } from "../model/assignments.js";
import { bytesOfFile, EDITION_FILE, sourceText, withFiles } from "../model/files.js";
import { assignmentInZip, starterOf } from "./assignment-file.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @import { CopyFiles } from "../model/files.js" */
/** @import { Project } from "../project.js" */
/** @import { Projects } from "../projects.js" */
/** @import { Assignment } from "./assignment-file.js" */

/**
 * @typedef {object} OpenedAssignment
 * @property {Project} project
 * @property {string} words what came of it
 * @property {() => Promise<Project>} [startAnother] if the student was taken to work that may be somebody else's
 */

/** The one that a student's project carries. @type {(files: CopyFiles, catalogue: Catalogue) => Promise<Assignment & {checksum: string}>} */
export async function assignmentOfCopy(files, catalogue) {
  const bytes = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (files.get(CLASS_FILE));
  const found =
    bytes &&
    (await assignmentInZip(new File([bytes], "The assignment in this project"), catalogue));
  if (!found) {
    throw new Error("The assignment is missing from this project.");
  }
  return found;
}

/** For a copy that `new` has made, which has no project file to say so. Otherwise "". @param {CopyFiles} files */
export function copyNamedIn(files) {
  const id = /^Assignment (\S+)/.exec(sourceText(files.get(EDITION_FILE) ?? new Uint8Array()))?.[1];
  return id && files.has(CLASS_FILE) ? copyOfAssignment(id) : "";
}

/** @type {(assignment: Assignment & {checksum: string}, file: File, projects: Projects) => Promise<OpenedAssignment>} */
export async function openClassFile(assignment, file, projects) {
  const { id, title, origin } = assignment;
  const copy = copyOfAssignment(id);
  const edition = `Assignment ${id}\nThis tells Java Arcade which code your game began with.\n`;
  const marks = new Map([
    [CLASS_FILE, await bytesOfFile(file)],
    [EDITION_FILE, new TextEncoder().encode(edition)],
  ]);
  const starter = await starterOf(assignment);
  const start = () =>
    projects.createWith(title, { ...origin, copy }, new Map([...starter, ...marks]));
  const records = (await projects.list()).filter(
    (it) => !it.deleted && it.origin.copy === copy && hasClassFile(it),
  );
  for (const record of records) {
    const files = await projects.filesOf(record);
    const known = await assignmentOfCopy(files, projects.catalogue).catch(() => null);
    // A teacher may have made this week's homework out of last week's, which keeps its id.
    if ((known?.title ?? title) === title) {
      const project = await projects.bringBack(record);
      const whose = record.student ? `the work of ${record.student}` : "your work";
      const news = await takeCorrection(project, known, assignment, marks);
      const words = `${news} You are back in ${whose} on “${title}”.`;
      return { project, words, startAnother: record.changed ? start : undefined };
    }
  }
  const other = records[0] ? ` Your work on “${records[0].name}” stays in its own project.` : "";
  const advice = "When you have finished, press Download, and hand in that file.";
  return { project: await start(), words: `This is your copy of “${title}”. ${advice}${other}` };
}

/**
 * Says what was done.
 * @param {Project} project
 * @param {(Assignment & {checksum: string}) | null} known null if the project's is damaged
 * @param {Assignment & {checksum: string}} opened
 * @param {CopyFiles} marks
 */
async function takeCorrection(project, known, opened, marks) {
  if (known?.checksum === opened.checksum) {
    return "This browser has that assignment already.";
  } else if (known && opened.revised > 0 && opened.revised < known.revised) {
    return "This browser has a later file of that assignment, so nothing was changed.";
  }
  const [before, after] = await Promise.all([starterOf(known ?? opened), starterOf(opened)]);
  const { record, files: work, bytes } = await project.snapshot();
  const { files, clashes } = withStarterChanges({ before, after }, work);
  const kept = (/** @type {Record<string, string>} */ values) =>
    Object.fromEntries(
      Object.entries(values).filter(([path]) => files.has(path) || !work.has(path)),
    );
  const rest = { texts: kept(record.texts), blobs: kept(record.blobs) };
  const corrected = withFiles(rest, new Map([...files, ...marks]), bytes);
  await project.takeIn({ why: "Before your teacher's correction" }, new Map(), corrected);
  const hasChanged = [...work.keys(), ...files.keys()].some((it) => work.get(it) !== files.get(it));
  return [
    "Your teacher has corrected this assignment.",
    hasChanged && "The starter's changes are in your code too, and Versions has it as it was.",
    clashes.length > 0 &&
      `You had changed the same place, so yours stays, in ${clashes.slice(0, 3).join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
