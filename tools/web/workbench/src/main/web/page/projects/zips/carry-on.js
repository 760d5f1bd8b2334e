// Opens a zip so that the student carries on in their newest work, and loses none.

import { say } from "../../ui/sentences.js";
import { findOrigin } from "../catalogue.js";
import { isDraft } from "../model/assignments.js";
import { CONSOLE_WORD } from "../model/console-project.js";
import { classNameOf } from "../model/file-kinds.js";
import {
  bytesOfFile,
  haveSameFiles,
  isGameFile,
  SOURCE_FOLDER,
  sourceText,
  withFiles,
} from "../model/files.js";
import { editCount, hasAllEdits, withEdits } from "../model/history.js";
import { MB, nameForSource, refuseBadSourceName } from "../model/name-rules.js";
import { hasMain } from "../model/source-facts.js";
import { mayBeSameStudent } from "../model/student.js";
import { REMIX } from "../projects.js";
import { assignmentInZip } from "./assignment-file.js";
import { copyNamedIn, openClassFile } from "./class-file.js";
import { gameInPage, isWebPage } from "./exported-page.js";
import { gameInZip } from "./open.js";
import { checksumOf, checksumOfFiles } from "./project-file.js";
import { draftInAssignment } from "./teacher-file.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @import { CopyFiles } from "../model/files.js" */
/** @import { ProjectFiles, ProjectRecord, VersionContent } from "../model/record.js" */
/** @import { Project, ProjectSnapshot } from "../project.js" */
/** @import { Projects } from "../projects.js" */
/** @import { OpenedAssignment } from "./class-file.js" */
/** @import { OpenedZip, ZippedProject } from "./project-file.js" */

/** @typedef {"same" | "newer" | "older" | "diverged"} Relation of a zip to the project in this browser */
/** @typedef {ProjectFiles & {changed: number}} DatedFiles */

/**
 * @typedef {object} ZipOutcome
 * @property {Project} project
 * @property {string} zipName
 * @property {string[]} remarks
 * @property {{relation: Relation, here: DatedFiles, zip: DatedFiles}} [compared] unless the project is new here
 * @property {ProjectRecord} [newer] another project that seems to have later work than this new one
 * @property {OpenedAssignment} [assignment] if the zip was one that a teacher has posted
 */

/** Takes an exported page or a Java file too. @type {(file: File, projects: Projects) => Promise<ZipOutcome>} */
export async function openZip(file, projects) {
  if (/\.java(\.txt)?$/i.test(file.name)) {
    return openLooseSource(file, projects);
  } else if (await isWebPage(file)) {
    return openAsRemix(file, projects);
  }
  const posted = await assignmentInZip(file, projects.catalogue);
  if (posted && !posted.teacher) {
    const assignment = await openClassFile(posted, file, projects);
    return { project: assignment.project, zipName: file.name, remarks: [], assignment };
  }
  const zip = await workInZip(file, projects.catalogue);
  const copies = (await projects.list()).filter((record) => isCopyOf(zip, record));
  const known = copies.find((record) => !record.deleted) ?? copies[0];
  if (!known) {
    return openAsNew(zip, projects);
  }
  return joinWithZip(await projects.bringBack(known), zip, projects);
}

/** A project, or a teacher's draft. @type {(file: File, catalogue: Catalogue) => Promise<OpenedZip>} */
export async function workInZip(file, catalogue) {
  const assignment = await assignmentInZip(file, catalogue);
  return assignment?.teacher
    ? draftInAssignment(assignment, file.name)
    : gameInZip(file, catalogue);
}

/** A file with a main is a whole console program. @type {(file: File, projects: Projects) => Promise<ZipOutcome>} */
async function openLooseSource(file, projects) {
  const { mostSource, origins } = projects.catalogue;
  if (file.size > mostSource) {
    throw new Error(say("SOURCE_TOO_LARGE", mostSource / MB));
  }
  const bytes = await bytesOfFile(file);
  const text = sourceText(bytes);
  const name = nameForSource(file.name.normalize(), text, "");
  const origin = findOrigin(origins, CONSOLE_WORD);
  if (!origin || !hasMain(text) || text.includes("PApplet")) {
    throw new Error(
      `${file.name} is not a whole program with a main. To add it to a project, press Files, and then Bring in.`,
    );
  }
  refuseBadSourceName(name);
  const files = new Map([[SOURCE_FOLDER + name, bytes]]);
  const project = await projects.createWith(classNameOf(name), origin, files);
  const remarks = ["If it uses other classes or files, add them with Files, and then Bring in."];
  return { project, zipName: file.name, remarks };
}

/** A page has no history to compare, so it is a new project even for its author. @type {(file: File, projects: Projects) => Promise<ZipOutcome>} */
async function openAsRemix(file, projects) {
  const { title, origin, files, remarks } = await gameInPage(file, projects.catalogue);
  const name = `Remix of ${title.replace(/^Remix of /, "") || origin.title}`;
  const project = await projects.createWith(name, { ...origin, copy: REMIX }, files);
  const own = "It is a new project of your own, and changing it does not change the page.";
  return { project, zipName: file.name, remarks: [own, ...remarks] };
}

/** A class may all begin with their teacher's zip, so another student's copy is another project. @type {(zip: OpenedZip, record: ProjectRecord) => boolean} */
export const isCopyOf = ({ project, student, origin }, record) =>
  project?.identity === (record.identity ?? record.id) &&
  origin.word === record.origin.word &&
  mayBeSameStudent(student, record.student);

/** @type {(zip: OpenedZip, projects: Projects) => Promise<ZipOutcome>} */
async function openAsNew(zip, projects) {
  const { origin, files, student, zipName, remarks } = zip;
  const { identity, history, renamed } = zip.project ?? {};
  const copy = copyNamedIn(files) || zip.project?.copy;
  const name = zip.project?.name ?? (zipName.replace(/\.zip$|-/gi, " ").trim() || origin.title);
  // A link that was followed before Open has made a blank project, which would take the name.
  for (const it of await projects.list()) {
    if (it.name === name && it.origin.word === origin.word && !it.changed && !it.deleted) {
      await projects.delete(it);
    }
  }
  const changed = Math.min(zip.changed, Date.now());
  const facts = { identity, student, history, renamed, changed, downloaded: editCount(history) };
  const project = await projects.createWith(
    name,
    copy ? { ...origin, copy } : origin,
    files,
    facts,
  );
  if (zip.project) {
    const { versions, bytes } = inLocalIds(zip.project, await project.snapshot());
    await project.takeIn({ versions }, bytes);
  }
  // Two console programs are different work, though they have one origin.
  const newer = origin.word === CONSOLE_WORD ? undefined : await projects.newerThan(project.record);
  if (newer) {
    await projects.byId(newer.id); // The book's links lead to the project that was opened last.
  }
  return { project, zipName, remarks, newer };
}

/**
 * Gives a project the newer of its own files and the zip's. The others become a version.
 * @type {(project: Project, zip: OpenedZip, projects: Projects) => Promise<ZipOutcome>}
 */
export async function joinWithZip(project, { zipName, remarks, student, ...zip }, projects) {
  const theirs = /** @type {ZippedProject} */ (zip.project);
  const snapshot = await project.snapshot();
  const { record } = snapshot;
  const { files, versions, bytes } = inLocalIds(theirs, snapshot);
  /** @param {VersionContent} version */
  const isKnown = ({ time, why }) =>
    snapshot.versions.some((it) => it.time === time && it.why === why);
  const relation = relationOf(theirs, files, snapshot, versions.findLast(isKnown));
  const isTaken = relation === "newer" || (relation === "diverged" && zip.changed > record.changed);
  const { texts, blobs } = isTaken ? record : files;
  const why = isTaken ? `Before opening ${zipName}` : `From ${zipName}`;
  const other = relation === "same" ? [] : [{ time: Date.now(), why, texts, blobs }];
  const history = withEdits(record.history, theirs.history);
  const facts = {
    ...(isTaken && { changed: Math.min(zip.changed, Date.now()) }),
    ...(relation === "newer" && student && { student }),
    ...((relation === "newer" || relation === "same") && { downloaded: editCount(history) }),
  };
  const added = [...versions.filter((it) => !isKnown(it)), ...other];
  await project.takeIn({ versions: added, history, facts }, bytes, isTaken ? files : undefined);
  if (theirs.renamed > (record.renamed ?? 0)) {
    await projects.rename(record, theirs.name, theirs.renamed);
  }
  const compared = { relation, here: record, zip: { ...files, changed: zip.changed } };
  return { project, zipName, remarks, compared };
}

/**
 * `shared` is the last version that both have. A copy that still has its files has no new work,
 * whatever was typed in it and undone.
 * @type {(zip: ZippedProject, files: ProjectFiles, here: ProjectSnapshot, shared?: ProjectFiles) => Relation}
 */
function relationOf(zip, files, here, shared) {
  const zipHasMore = !hasAllEdits(here.record.history, zip.history);
  const hereHasMore = !hasAllEdits(zip.history, here.record.history);
  // A draft is more than its game, and its zip is tidied, so only its edits can be compared.
  const isSame = isDraft(here.record)
    ? !zipHasMore && !hereHasMore
    : checksumOfGame(zip.files) === checksumOfGame(here.files);
  if (isSame) {
    return zipHasMore ? "newer" : "same";
  }
  if (zipHasMore !== hereHasMore) {
    return zipHasMore ? "newer" : "older";
  }
  if (shared && haveSameFiles(shared, here.record)) {
    return "newer";
  }
  return shared && haveSameFiles(shared, files) ? "older" : "diverged";
}

/** @param {CopyFiles} files */
const checksumOfGame = (files) =>
  checksumOfFiles(new Map([...files].filter(([path]) => isGameFile(path))));

/**
 * The zip's files and versions. A blob that the project has already keeps its id, since files are
 * compared by those.
 * @type {(zip: ZippedProject, here: ProjectSnapshot) => {files: ProjectFiles, versions: VersionContent[], bytes: Map<string, Uint8Array>}}
 */
function inLocalIds(zip, here) {
  const bytes = new Map(zip.bytes);
  const files = withFiles({ texts: {}, blobs: {} }, zip.files, bytes);
  /** @type {(path: string, blob?: Uint8Array) => string} */
  const keyOf = (path, blob) => `${path} ${blob && checksumOf(blob)}`;
  const ids = new Map(
    [...here.versions, here.record].flatMap(({ blobs }) =>
      Object.entries(blobs).map(([path, id]) => [keyOf(path, here.bytes.get(id)), id]),
    ),
  );
  /** @type {<T extends ProjectFiles>(it: T) => T} */
  const renumbered = (it) => {
    const blobs = Object.entries(it.blobs).map(([path, id]) => {
      const key = keyOf(path, bytes.get(id));
      return [path, ids.set(key, ids.get(key) ?? id).get(key)];
    });
    return { ...it, blobs: Object.fromEntries(blobs) };
  };
  return { files: renumbered(files), versions: zip.versions.map(renumbered), bytes };
}
