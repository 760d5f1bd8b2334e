// A teacher's draft as an assignment, and back. Every zip of a draft is the teacher's file.

import { ANSWER_FOLDER, DRAFT, isCheckFile } from "../model/assignments.js";
import { checkFilesOf, nameOfDraft, partOfDraft, textsOfParts } from "../model/draft-parts.js";
import { classNameOf } from "../model/file-kinds.js";
import { isSourcePath, nameInProject, sourcesIn, sourceText, TEST_FOLDER } from "../model/files.js";
import { BARRED_IN_NAMES } from "../model/name-rules.js";
import { packageFolderOf } from "../model/source-facts.js";
import {
  assetsOfLesson,
  checksumOfAssignment,
  filesOfAssignment,
  isWorkFile,
  starterOf,
} from "./assignment-file.js";
import { checksumOf, isHistory, isTime } from "./project-file.js";
import { zipOfFiles } from "./zip.js";

/** @import { CheckForm } from "../model/draft-parts.js" */
/** @import { CopyFiles, Sources } from "../model/files.js" */
/** @import { EditHistory, ProjectFiles, ProjectRecord } from "../model/record.js" */
/** @import { Assignment } from "./assignment-file.js" */
/** @import { OpenedZip } from "./project-file.js" */

/**
 * @typedef {object} EditorFile what teacher/editor.json holds
 * @property {string} checksum of the other files, to notice an edit that was made elsewhere
 * @property {EditHistory} history
 * @property {number} renamed
 * @property {Record<string, CheckForm>} forms
 * @property {Sources} [followed] if the starter has changes that the answer has not been offered
 */

/** Such as "TEACHER ONLY - Meteors.zip". @type {(record: ProjectFiles, reader: "teacher" | "class", ending?: string) => string} */
export function assignmentFileName(record, reader, ending = "") {
  const words = titleOf(record).split(BARRED_IN_NAMES).join(" ").split(/[/ ]+/).join(" ");
  const title = [...words].slice(0, 50).join("").trim();
  return `${reader === "teacher" ? "TEACHER ONLY" : "FOR THE CLASS"} - ${title}${ending}.zip`;
}

/** @param {ProjectFiles} record */
const titleOf = (record) =>
  partOfDraft(record, "title")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim() || "Untitled";

/** @type {(draft: {record: ProjectRecord, files: CopyFiles}) => Promise<Required<Assignment>>} */
export async function assignmentOfDraft({ record, files }) {
  const lessons = await assetsOfLesson(record.origin);
  /** @type {(path: string, bytes: Uint8Array) => boolean} */
  const isLessons = (path, bytes) =>
    lessons.has(path) && checksumOf(bytes) === checksumOf(lessons.get(path) ?? bytes);
  const starter = [...files].filter(([path, bytes]) => isWorkFile(path) && !isLessons(path, bytes));
  const checkPaths = checkFilesOf(record).map((it) => ANSWER_FOLDER + it.name);
  const answer = [...files].filter(
    ([it]) => it.startsWith(ANSWER_FOLDER) && !checkPaths.includes(it),
  );
  const { open, keptBack } = checksOfDraft(record);
  const points = partOfDraft(record, "points").trim();
  return {
    id: record.identity ?? record.id,
    title: titleOf(record),
    origin: record.origin,
    points: /^\d{1,6}$/.test(points) ? points : "",
    keptBack: Object.keys(keptBack).filter(isCheckFile).length,
    revised: record.changed,
    task: partOfDraft(record, "task").trim(),
    hints: partOfDraft(record, "hints").flatMap((hint) => hint.trim() || []),
    rubric: partOfDraft(record, "rubric").trim(),
    starter: new Map(starter),
    checks: open,
    teacher: {
      checks: keptBack,
      answer: new Map(answer.map(([path, bytes]) => [path.slice(ANSWER_FOLDER.length), bytes])),
      editor: "",
    },
  };
}

/** The class gets a helper only if something that it gets names that. @param {ProjectFiles} record */
function checksOfDraft(record) {
  const all = checkFilesOf(record);
  const open = new Set(all.filter((it) => partOfDraft(record, "open").includes(it.file)));
  for (const { text } of open) {
    const words = new Set(text.match(/[\p{L}\d_$]+/gu));
    for (const it of all.filter(({ file }) => !isCheckFile(file) && words.has(classNameOf(file)))) {
      open.add(it);
    }
  }
  const textsOf = (/** @type {boolean} */ isOpen) =>
    Object.fromEntries(all.filter((it) => open.has(it) === isOpen).map((it) => [it.file, it.text]));
  return { open: textsOf(true), keptBack: textsOf(false) };
}

/** @param {Assignment} assignment */
export const zipForClass = (assignment) =>
  zipOfFiles(filesOfAssignment({ ...assignment, teacher: undefined }));

/** @param {{record: ProjectRecord, files: CopyFiles}} draft */
export async function zipForTeacher(draft) {
  const { record } = draft;
  const assignment = await assignmentOfDraft(draft);
  const [followed, starter] = [partOfDraft(record, "followed"), sourcesIn(record.texts)];
  const isBehind = Object.keys({ ...followed, ...starter }).some(
    (it) => followed[it] !== starter[it],
  );
  const files = checkFilesOf(record).map((it) => it.file);
  const forms = Object.entries(partOfDraft(record, "forms")).filter(([it]) => files.includes(it));
  /** @type {EditorFile} */
  const editor = {
    checksum: checksumOfAssignment(filesOfAssignment(assignment)),
    history: record.history ?? {},
    renamed: record.renamed ?? 0,
    forms: Object.fromEntries(forms),
    followed: isBehind ? followed : undefined,
  };
  const teacher = { ...assignment.teacher, editor: JSON.stringify(editor, null, 1) };
  return zipOfFiles(filesOfAssignment({ ...assignment, teacher }));
}

/** The teacher's file, as Open takes any project's zip. @type {(assignment: Assignment & {checksum: string}, zipName: string) => Promise<OpenedZip>} */
export async function draftInAssignment(assignment, zipName) {
  const { id, title, origin, points, task, hints, rubric, checks, teacher, checksum } = assignment;
  const editor = editorFileIn(teacher?.editor ?? "");
  const files = await starterOf(assignment);
  const sources = [...files].filter(([path]) => isSourcePath(path));
  const followed =
    editor.followed ??
    Object.fromEntries(sources.map(([path, bytes]) => [nameInProject(path), sourceText(bytes)]));
  const open = Object.keys(checks).filter(isCheckFile);
  const texts = textsOfParts({
    title,
    task,
    points,
    rubric,
    hints,
    open,
    forms: editor.forms,
    followed,
  });
  for (const [file, text] of Object.entries({ ...checks, ...teacher?.checks })) {
    // A project does not show the folder checks, in which a copy has its lesson's.
    const folder = packageFolderOf(text).replace(/^checks\/.*/, "");
    texts[ANSWER_FOLDER + TEST_FOLDER + folder + file] = text;
  }
  for (const [path, text] of Object.entries(texts)) {
    files.set(path, new TextEncoder().encode(text));
  }
  for (const [path, bytes] of teacher?.answer ?? []) {
    files.set(ANSWER_FOLDER + path, bytes);
  }
  const history = { ...editor.history, ...(editor.checksum !== checksum && { [checksum]: 1 }) };
  const changed =
    isTime(assignment.revised) && assignment.revised ? assignment.revised : Date.now();
  const facts = { identity: id, name: nameOfDraft(title), copy: DRAFT, renamed: editor.renamed };
  const project = { ...facts, changed, history, versions: [], bytes: new Map(), files };
  const remarks = ["It has the answer, so it is not the file to post."];
  return { origin, files, zipName, student: "", changed, project, remarks };
}

/** The assignment is whole without it, so whatever has the wrong type is left out. @type {(text: string) => EditorFile} */
function editorFileIn(text) {
  /** @param {object} values */
  const areTexts = (values) => Object.values(values).every((it) => typeof it === "string");
  try {
    const json = JSON.parse(text);
    const forms = Object.values(json.forms);
    if (
      isHistory(json.history) &&
      isTime(json.renamed) &&
      areTexts(json.followed ?? {}) &&
      forms.every((form) => typeof form.template === "string" && areTexts(form.fields))
    ) {
      return json;
    }
  } catch {
    // The same as any other wrong type.
  }
  return { checksum: "", history: {}, renamed: 0, forms: {} };
}
