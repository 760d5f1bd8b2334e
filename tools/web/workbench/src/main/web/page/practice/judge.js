// Runs a task's check on an answer. The check is Java, and has its own words for a failed case.

import { runTests } from "../tests/run-tests.js";
import { assetsOf, javaOf } from "./task.js";

/** @import { BrowserLimit, Diagnostic, VerdictCause } from "#runtime/messages.js" */
/** @import { Compiler } from "../compiler/compiler.js" */
/** @import { ChosenTest } from "../tests/run-tests.js" */
/** @import { PracticeTask } from "./task.js" */

/**
 * @typedef {object} Judgement
 * @property {"PASSES" | "FAILS" | "DOES_NOT_FIT" | "DOES_NOT_COMPILE"} stage as in TaskJudge.java
 * @property {string} told rows that begin with a label, and after an empty line perhaps a sentence
 * @property {string} [error] javac's words alone, if it does not compile
 * @property {string} [refusal] why not, if that is the page's fault
 * @property {boolean} [hasBrokenDown] whether that is because the compiler gave up
 * @property {VerdictCause} [cause] why it failed, if it ran
 * @property {BrowserLimit} [browserLimit] one that it met
 */

/** @type {(compiler: Pick<Compiler, "linkTests">, task: PracticeTask, answer: string, signal: AbortSignal) => Promise<Judgement>} */
export async function judgeAnswer(compiler, task, answer, signal) {
  const files = javaOf(task, task.toCheck, answer);
  const assets = await assetsOf(task, task.toCheck);
  // A test that the student has written is run by the check, and not by itself.
  const only = task.checkFile.replace(".java", "");
  const run = await runTests(compiler, { ...files, assets, only }, signal);
  if (!run.ok) {
    const errors = run.diagnostics.filter((it) => it.kind === "error");
    const first = [task.file, task.checkFile].map((file) => errors.find((it) => it.file === file));
    const judgement = judgementOfError(first[0] ?? first[1] ?? errors[0], task, answer);
    return { ...judgement, refusal: run.refusal, hasBrokenDown: run.hasBrokenDown };
  }
  const [{ outcome, message, cause, browserLimit }] = run.results;
  return outcome === "PASSED"
    ? { stage: "PASSES", told: "" }
    : { stage: "FAILS", told: message, cause, browserLimit };
}

/** The check, whose first case that fails is stepped through. @type {(task: PracticeTask, answer: () => string) => ChosenTest} */
export const failingCaseOf = (task, answer) => ({
  title: "The first case that fails",
  testClass: task.checkFile.replace(".java", ""),
  steppedOver: Object.keys(task.toCheck).filter((it) => it !== task.file && !(it in task.given)),
  opensIn: task.file,
  ifItPasses: "Every case passes now. Press Check.",
  files: async () => ({
    ...javaOf(task, task.toCheck, answer()),
    assets: await assetsOf(task, task.toCheck),
  }),
});

/** @type {(error: Diagnostic, task: PracticeTask, answer: string) => Judgement} */
function judgementOfError({ file, line, words, help }, task, answer) {
  if (file === task.checkFile) {
    return { stage: "DOES_NOT_FIT", told: help || words };
  }
  const isOwn = file === task.file;
  const code = (isOwn ? answer : task.toCheck[file])?.split("\n")[line - 1]?.trim();
  const place = code ? `${isOwn ? `Line ${line}` : file}: ${code}\n` : "";
  // The usual help would send the student to mend a file that they cannot change.
  const advice =
    code && !isOwn
      ? `\`${file}\` uses your code, and does not fit it yet. Compare your names and types with the task's.`
      : help;
  const told = `${place}Java says: ${words.replaceAll("\n", "\n ")}\n\n${advice}`.trim();
  return { stage: "DOES_NOT_COMPILE", told, error: words };
}
