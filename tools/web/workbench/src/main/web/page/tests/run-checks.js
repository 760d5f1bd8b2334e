// A teacher's checks on some code. Each gets a verdict of its own, even if another does not compile.

import { classNameOf } from "../projects/model/file-kinds.js";
import { CHECKS_FOLDER, inPackages } from "./check-files.js";
import { runTests } from "./run-tests.js";

/** @import { Diagnostic, Verdict } from "#runtime/messages.js" */
/** @import { Compiler } from "../compiler/compiler.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets, Sources } from "../projects/model/files.js" */
/** @import { TestResult, TestRun } from "./run-tests.js" */

/** @typedef {{sources: Sources, assets: Assets, checks: Sources, helpers: Sources}} CheckJob checks and helpers are by names such as Task01Check.java */

/** @typedef {Verdict & {failed?: TestResult, error?: Diagnostic}} CheckVerdict with the test that failed, or the error in the check */

/**
 * @typedef {object} CheckedCode
 * @property {Diagnostic} [error] the first in the code itself, and then there are no verdicts
 * @property {Record<string, CheckVerdict>} verdicts by the name of each check
 * @property {Playable} [game] if a check may have played it
 */

/** @type {(compiler: Compiler, job: CheckJob, signal: AbortSignal) => Promise<CheckedCode>} */
export async function runChecks(compiler, job, signal) {
  const { sources, assets, checks, helpers } = job;
  const names = Object.keys(checks);
  const tests = inPackages({ ...helpers, ...checks }, CHECKS_FOLDER);
  const run =
    names.length > 0
      ? await runTests(compiler, { sources, tests, assets }, signal)
      : { ...(await compiler.compile(sources)), results: [], game: undefined };
  const error = run.diagnostics.find((it) => it.kind === "error");
  if (!error) {
    const verdicts = names.map((name) => [name, verdictOf(classNameOf(name), run)]);
    return { verdicts: Object.fromEntries(verdicts), game: run.game };
  } else if (Object.hasOwn(sources, error.file) || names.length === 0) {
    return { error, verdicts: {} };
  }
  // An error in a helper, or in no file, may come of any check, so then each is tried alone.
  const blamed = names.find((name) => error.file.endsWith(`/${name}`)) ?? names[0];
  const { [blamed]: text, ...others } = checks;
  const first =
    names.length === 1 || error.file.endsWith(`/${blamed}`)
      ? { verdicts: { [blamed]: verdictOfError(error) }, game: undefined }
      : await runChecks(compiler, { ...job, checks: { [blamed]: text } }, signal);
  const rest = await runChecks(compiler, { ...job, checks: others }, signal);
  const verdicts = { ...first.verdicts, ...rest.verdicts };
  return rest.error ? rest : { verdicts, game: rest.game ?? first.game };
}

/** Only javac knows the file by that folder. TeaVM's error is that a page lacks something. @type {(error: Diagnostic) => CheckVerdict} */
function verdictOfError(error) {
  return error.file.startsWith(CHECKS_FOLDER)
    ? { outcome: "NOT_DONE", cause: "CHECK_DOES_NOT_COMPILE", reason: error.help, error }
    : { outcome: "CHECK_FAILED", cause: "CHECK_BROKEN", reason: error.words, error };
}

/** @type {(className: string, run: Pick<TestRun, "results" | "game">) => CheckVerdict} */
function verdictOf(className, { results, game }) {
  const own = results.filter(
    (it) => `.${it.testClass}`.endsWith(`.${className}`) && it.kind !== "DISABLED",
  );
  const failed = own.find((it) => it.outcome !== "PASSED");
  if (own.length === 0) {
    const reason = `No method of ${className} has @Test above it.`;
    return { outcome: "CHECK_FAILED", cause: "CHECK_BROKEN", reason };
  } else if (!failed) {
    return { outcome: "DONE", cause: "NONE", reason: "" };
  }
  const { kind, message, expected, actual, play } = failed;
  // A console program's failure quotes what it printed.
  const printed = play && game?.mains.length ? [] : failed.printed;
  const unrun = kind === "RUNS" ? "UNMET_EXPECTATION" : "CHECK_BROKEN";
  const cause = failed.cause === "NONE" ? unrun : failed.cause;
  const isChecksFault = cause === "CHECK_BROKEN" || cause === "CHECK_TOO_SLOW";
  const values = expected && `Expected: ${expected}\nGot:      ${actual}`;
  const reason = [message, values].filter(Boolean).join("\n");
  return {
    outcome: isChecksFault ? "CHECK_FAILED" : "NOT_DONE",
    cause,
    reason,
    printed,
    play,
    failed,
  };
}
