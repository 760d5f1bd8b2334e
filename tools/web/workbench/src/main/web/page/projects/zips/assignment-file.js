// An assignment's zip. This is a released format, which reference-formats.adoc describes, and which
// AssignmentReader.java reads too. The tests hold both to assignment-cases.json.

import { say } from "../../ui/sentences.js";
import { findOrigin, freshFiles } from "../catalogue.js";
import { isCheckFile } from "../model/assignments.js";
import { ASSET_FOLDER, isSourcePath, isTestPath, sourceText } from "../model/files.js";
import { BARRED_IN_NAMES, isJunk, MB } from "../model/name-rules.js";
import { checksumOfFiles } from "./project-file.js";
import { claimedSize, entriesOfZip, unzipped } from "./zip.js";

/** @import { Catalogue } from "../catalogue.js" */
/** @import { CopyFiles, Sources } from "../model/files.js" */
/** @import { Origin } from "../model/record.js" */

/**
 * @typedef {object} Assignment all that the class gets, and perhaps the teacher's part
 * @property {string} id
 * @property {string} title
 * @property {Origin} origin
 * @property {string} points or ""
 * @property {number} keptBack how many checks only the teacher has
 * @property {number} revised when it was last changed, or 0
 * @property {string} task
 * @property {string[]} hints
 * @property {string} rubric
 * @property {CopyFiles} starter without the lesson's own pictures and sounds
 * @property {Sources} checks the open ones and their helpers, by names such as Task01Check.java
 * @property {{checks: Sources, answer: CopyFiles, editor: string}} [teacher]
 */

const ASSIGNMENT_FORMAT = 1;
const HEADER = "assignment.txt";
const EDITOR_FILE = "teacher/editor.json";
export const ASSIGNMENT_LIMITS = { title: 100, text: 100_000, checks: 100 };
const CARRIED = /\.(java|png|jpe?g|gif|svg|wav|txt|dat|in|[ct]sv|xml|json|vlw|[ot]tf|md|keys)$/i;

/** Of a copy's files, those that a starter or an answer may have. @param {string} path */
export const isWorkFile = (path) =>
  isSourcePath(path) || isTestPath(path) || path.startsWith(ASSET_FOLDER);

/** Whether a starter's file is of a kind that reaches the class. @param {string} path */
export const isCarried = (path) => CARRIED.test(path) && !/\/pom\.xml$/i.test(path);

/** The first that does not start with its points. @param {string} rubric */
export const badLineOfRubric = (rubric) =>
  rubric.split("\n").find((line) => !/^\s*(\d{1,6}\s+\S.*)?$/.test(line));

/** Null for a zip of something else. @type {(file: File, catalogue: Catalogue) => Promise<(Assignment & {checksum: string}) | null>} */
export async function assignmentInZip(file, catalogue) {
  const entries = [...(await entriesOfZip(file, catalogue))].filter(
    ([path]) => !isJunk(path, catalogue),
  );
  const top = topFolderIn(entries.map(([path]) => path));
  if (top === undefined) {
    return null;
  }
  const own = entries.filter(([path]) => path.startsWith(top) && !BARRED_IN_NAMES.test(path));
  /** @param {RegExp} paths */
  const sizeOf = (paths) =>
    own.reduce((sum, [path, entry]) => sum + (paths.test(path) ? claimedSize(entry) : 0), 0);
  if (sizeOf(/^/) > catalogue.mostUnpacked) {
    throw new Error(say("ZIP_UNPACKS_TOO_LARGE", catalogue.mostUnpacked / MB));
  } else if (sizeOf(/(?<!teacher\/answer\/.*)\.java$/) > catalogue.mostSource) {
    throw new Error(say("SOURCE_TOO_LARGE", catalogue.mostSource / MB));
  }
  /** @type {CopyFiles} */
  const files = new Map();
  for (const [path, entry] of own) {
    const bytes = await unzipped(entry);
    files.set(path.slice(top.length), path.endsWith(".java") ? utf8(sourceText(bytes)) : bytes);
  }
  return { ...assignmentIn(files, catalogue.origins), checksum: checksumOfAssignment(files) };
}

/** A program may have a data file with the header's name. @param {string[]} paths */
function topFolderIn(paths) {
  const hasJava = paths.some((path) => path.endsWith(".java"));
  return paths
    .filter((path) => `/${path}`.endsWith(`/${HEADER}`))
    .map((path) => path.slice(0, -HEADER.length))
    .sort((one, other) => one.length - other.length)
    .find((top) => !hasJava || paths.some((path) => path.startsWith(`${top}starter/`)));
}

/** @param {string} why */
const damaged = (why) => new Error(`The assignment is damaged: ${why}. Ask for it again.`);

/** @type {(files: CopyFiles, origins: Origin[]) => Assignment} */
function assignmentIn(files, origins) {
  const wordsIn = (/** @type {string} */ path) => wordsOf(files.get(path));
  const header = wordsIn(HEADER);
  /** @type {(key: string, pattern: RegExp) => string} */
  const line = (key, pattern) => {
    const value = new RegExp(`^[ \\t]*${key}[ \\t]*:(.*)`, "im").exec(header)?.[1].trim() ?? "";
    if (!pattern.test(value)) {
      throw damaged(`in ${HEADER}, the line "${key}:" is missing or cannot be read`);
    }
    return value;
  };
  if (Number(line("format", /^[1-9]\d*$/)) > ASSIGNMENT_FORMAT) {
    throw new Error("A newer book made this assignment. Open it in that book's workbench.");
  }
  const lesson = line("lesson", /^[\w.-]{1,60}$/);
  const origin = findOrigin(origins, lesson);
  if (!origin) {
    throw new Error(`This assignment is for lesson ${lesson}, which this book does not have.`);
  }
  const isTeachers = filesUnder(files, "teacher/").size > 0;
  const starter = codeUnder(files, "starter/", isTeachers);
  const [checks, keptBack] = ["checks/", "teacher/checks/"].map((it) => checksUnder(files, it));
  const twice = Object.keys(checks).find((name) => Object.hasOwn(keptBack, name));
  const badLine = badLineOfRubric(wordsIn("rubric.txt"));
  if (![...starter.keys()].some(isSourcePath)) {
    throw damaged("it has no Java in starter/src/main/java");
  } else if (twice) {
    throw damaged(`it has two checks called ${twice}`);
  } else if (badLine && !isTeachers) {
    // A teacher's file may be a draft, which must open to be mended.
    throw damaged(`in rubric.txt, "${badLine}" is not whole points and words`);
  } else if (
    Object.keys({ ...checks, ...keptBack }).filter(isCheckFile).length > ASSIGNMENT_LIMITS.checks
  ) {
    throw damaged(`it has over ${ASSIGNMENT_LIMITS.checks} checks`);
  }
  const hints = [...filesUnder(files, "hints/")].filter(([name]) => /^[^/]+\.md$/.test(name));
  const answer = codeUnder(files, "teacher/answer/", true);
  const editor = sourceText(files.get(EDITOR_FILE) ?? new Uint8Array());
  return {
    id: line("id", /^[a-z\d-]{8,40}$/),
    title: [...line("title", /\S/).replaceAll("\t", " ")]
      .slice(0, ASSIGNMENT_LIMITS.title)
      .join(""),
    origin,
    points: line("points", /^\d{0,6}$/),
    keptBack: Number(line("kept-back", /^\d{0,6}$/)),
    revised: Number(line("revised", /^/)) || 0,
    task: wordsIn("task.md"),
    hints: hints.map(([, bytes]) => wordsOf(bytes)),
    rubric: wordsIn("rubric.txt"),
    starter,
    checks,
    teacher: isTeachers ? { checks: keptBack, answer, editor } : undefined,
  };
}

/** In the order of their names. @type {(files: CopyFiles, folder: string) => CopyFiles} */
const filesUnder = (files, folder) =>
  new Map(
    [...files]
      .filter(([path]) => path.startsWith(folder))
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([path, bytes]) => [path.slice(folder.length), bytes]),
  );

/** A teacher gets back even a file that cannot be posted. @type {(files: CopyFiles, folder: string, isTeachers: boolean) => CopyFiles} */
const codeUnder = (files, folder, isTeachers) =>
  new Map(
    [...filesUnder(files, folder)].filter(
      ([path]) => isWorkFile(path) && (isTeachers || isCarried(path)),
    ),
  );

/** @type {(files: CopyFiles, folder: string) => Sources} */
const checksUnder = (files, folder) =>
  Object.fromEntries(
    [...filesUnder(files, folder)]
      .filter(([name]) => /^[\p{L}\d_$]{1,200}\.java$/u.test(name))
      .map(([name, bytes]) => [name, sourceText(bytes)]),
  );

/** @param {Uint8Array} [bytes] */
function wordsOf(bytes = new Uint8Array()) {
  const text = sourceText(bytes)
    .replace(/(?![\t\n])\p{Cc}/gu, "?")
    .replaceAll("\u00a0", " ")
    .trim();
  if (text.length > ASSIGNMENT_LIMITS.text) {
    throw damaged("it has a task or a hint of over 100,000 letters");
  }
  return text;
}

/** The files of its zip. With no teacher's part, that is the class's file. @type {(assignment: Assignment) => CopyFiles} */
export function filesOfAssignment({ id, title, origin, points, keptBack, revised, ...parts }) {
  const { task, hints, rubric, starter, checks, teacher } = parts;
  const header = { format: ASSIGNMENT_FORMAT, id, title, lesson: origin.word, points, revised };
  const lines = Object.entries({ ...header, "kept-back": keptBack }).filter(([, value]) => value);
  const texts = [
    [HEADER, lines.map(([key, value]) => `${key}: ${value}`).join("\n")],
    ["task.md", task],
    ...hints.map((hint, at) => [`hints/${String(at + 1).padStart(3, "0")}.md`, hint]),
    ["rubric.txt", rubric],
    [EDITOR_FILE, teacher?.editor ?? ""],
  ].filter(([, text]) => text);
  /** @type {CopyFiles} */
  const files = new Map(texts.map(([path, text]) => [path, utf8(`${text}\n`)]));
  /** @type {(folder: string, more: Iterable<[string, string | Uint8Array]>) => void} */
  const add = (folder, more) => {
    for (const [path, content] of more) {
      files.set(folder + path, typeof content === "string" ? utf8(content) : content);
    }
  };
  add("starter/", starter);
  add("checks/", Object.entries(checks));
  add("teacher/checks/", Object.entries(teacher?.checks ?? {}));
  add("teacher/answer/", teacher?.answer ?? []);
  return files;
}

/** It leaves out the editor's file, which holds it. @param {CopyFiles} files */
export const checksumOfAssignment = (files) =>
  checksumOfFiles(new Map([...files].filter(([path]) => path !== EDITOR_FILE)));

/** @param {Origin} origin */
export const assetsOfLesson = ({ word }) =>
  freshFiles(word, (path) => path.startsWith(ASSET_FOLDER));

/** All that a student begins with. @type {(assignment: Assignment) => Promise<CopyFiles>} */
export const starterOf = async ({ origin, starter }) =>
  new Map([...(await assetsOfLesson(origin)), ...starter]);

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);
