// Whether an assignment is fit to post: its starter fails every check, and its answer passes them.

import { titleOfCheck } from "../projects/model/assignments.js";
import { partOfDraft } from "../projects/model/draft-parts.js";
import { classNameOf, shortName } from "../projects/model/file-kinds.js";
import { ASSET_FOLDER, isSourcePath, nameInProject, sourceText } from "../projects/model/files.js";
import {
  ASSIGNMENT_LIMITS,
  badLineOfRubric,
  isCarried,
  starterOf,
} from "../projects/zips/assignment-file.js";
import { runChecks } from "./run-checks.js";
import { checksAndHelpers, namesIn } from "./services.js";

/** @import { Diagnostic } from "#runtime/messages.js" */
/** @import { Compiler } from "../compiler/compiler.js" */
/** @import { CopyFiles, Sources } from "../projects/model/files.js" */
/** @import { ProjectFiles } from "../projects/model/record.js" */
/** @import { Assignment } from "../projects/zips/assignment-file.js" */
/** @import { CheckedCode } from "./run-checks.js" */

/**
 * @typedef {object} Proof
 * @property {string[]} problems it is proved if there are none
 * @property {string[]} remarks what may be a mistake, or may be meant
 * @property {Sources} checks all of them, with their helpers
 * @property {CheckedCode} starter
 * @property {CheckedCode} answer
 */

/** Those that need no compiler. @type {(draft: ProjectFiles, hasChecks: boolean) => string[]} */
export function problemsWithWords(draft, hasChecks) {
  const [points, rubric] = [
    partOfDraft(draft, "points").trim(),
    partOfDraft(draft, "rubric").trim(),
  ];
  const badLine = badLineOfRubric(rubric);
  return [
    !partOfDraft(draft, "title").trim() && "It needs a title.",
    !partOfDraft(draft, "task").trim() && "It needs a task.",
    !/^([1-9]\d{0,5})?$/.test(points) && "Its points must be a whole number, from 1 up.",
    badLine &&
      `In the rubric, “${badLine.trim()}” must start with its points, as in “5 It can be lost”.`,
    !hasChecks &&
      !points &&
      !rubric &&
      "With no checks, it needs points or a rubric to be marked by.",
  ].flatMap((it) => it || []);
}

/** It runs just what the two files would hold. @type {(compiler: Compiler, assignment: Required<Assignment>, signal: AbortSignal) => Promise<Proof>} */
export async function proveCode(compiler, assignment, signal) {
  const { teacher } = assignment;
  const all = { ...assignment.checks, ...teacher.checks };
  const { checks, helpers } = checksAndHelpers(all);
  const starterFiles = await starterOf(assignment);
  const inherited = [...starterFiles].filter(([path]) => !isSourcePath(path));
  const [starterCode, answerCode] = [starterFiles, new Map([...inherited, ...teacher.answer])].map(
    codeIn,
  );
  const hasAnswer = Object.keys(answerCode.sources).length > 0;
  const starter = await runChecks(compiler, { ...starterCode, checks, helpers }, signal);
  const answer = hasAnswer
    ? await runChecks(compiler, { ...answerCode, checks, helpers }, signal)
    : { verdicts: {} };
  const count = Object.keys(checks).length;
  const lost = [...assignment.starter.keys()].find((path) => !isCarried(path));
  const isSame = JSON.stringify(starterCode.sources) === JSON.stringify(answerCode.sources);
  const problems = [
    lost &&
      `An assignment cannot carry a file such as ${nameInProject(lost)}. Remove it from the starter.`,
    count > ASSIGNMENT_LIMITS.checks && `It may have only ${ASSIGNMENT_LIMITS.checks} checks.`,
    count > 0 &&
      !hasAnswer &&
      "There is no answer yet. Press Answer, above the code, and write one.",
    answer.error && `Your answer does not compile${placeOf(answer.error)}.`,
    ...Object.keys(checks)
      .sort()
      .map((file) => problemWith(file, checks, starter, answer)),
  ];
  const remarks = [
    starter.error &&
      `The starter does not compile${placeOf(starter.error)}. That is fine only if mending it is the task.`,
    isSame &&
      count === 0 &&
      "The starter is the same as your answer. Does it give the answer away?",
  ];
  return {
    problems: problems.flatMap((it) => it || []),
    remarks: remarks.flatMap((it) => it || []),
    checks: all,
    starter,
    answer,
  };
}

/** "" if there is none. @type {(file: string, checks: Sources, starter: CheckedCode, answer: CheckedCode) => string} */
function problemWith(file, checks, starter, answer) {
  const title = `“${titleOfCheck(file, checks[file])}”`;
  const names = namesIn(checks[file]);
  const used = Object.keys(checks).find((it) => it !== file && names.includes(classNameOf(it)));
  const [ofStarter, ofAnswer] = [starter, answer].map((it) => it.verdicts[file]?.outcome);
  if (used) {
    return `${title} uses ${classNameOf(used)}, but each check must stand alone. Put what they share in a class whose name does not end in Check.`;
  } else if (ofStarter === "CHECK_FAILED" || ofAnswer === "CHECK_FAILED") {
    return `The check ${title} itself goes wrong.`;
  } else if (answer.verdicts[file]?.error) {
    return `The check ${title} does not compile with your answer.`;
  } else if (ofAnswer === "NOT_DONE") {
    return `Your answer fails ${title}.`;
  }
  return ofStarter === "DONE" ? `The starter passes ${title} already.` : "";
}

/** @param {Diagnostic} error */
const placeOf = ({ file, line }) => (file ? `: see ${shortName(file)}, line ${line}` : "");

/** @param {CopyFiles} files */
function codeIn(files) {
  const named = (/** @type {(path: string) => boolean} */ isWanted) =>
    [...files]
      .filter(([path]) => isWanted(path))
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([path, bytes]) => /** @type {const} */ ([nameInProject(path), bytes]));
  return {
    sources: Object.fromEntries(named(isSourcePath).map(([name, it]) => [name, sourceText(it)])),
    assets: new Map(named((path) => path.startsWith(ASSET_FOLDER))),
  };
}
