// A teacher's checks on some code. They are linked, confined and run by the code that marks a class.

import { CheckRun } from "../exercises/check-run.js";
import { classNameOf } from "../projects/model/file-kinds.js";
import { linkWithOwnChecks } from "../tests/link-checks.js";

/** @import { Diagnostic, PlannedTest, Verdict } from "#runtime/messages.js" */
/** @import { Compiler } from "../compiler/compiler.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets, Sources } from "../projects/model/files.js" */
/** @import { LinkedChecks } from "../tests/link-checks.js" */

/** @typedef {{sources: Sources, assets: Assets, checks: Sources, helpers: Sources}} CheckJob checks and helpers are by names such as Task01Check.java */

/** @typedef {Verdict & {failed?: PlannedTest, error?: Diagnostic}} CheckVerdict with the test that failed, or the error in the check */

/**
 * @typedef {object} CheckedCode
 * @property {Diagnostic} [error] the first in the code itself, and then there are no verdicts
 * @property {Record<string, CheckVerdict>} verdicts by the name of each check
 * @property {Playable} [game] if a check may have played it
 */

/** @type {(compiler: Compiler, job: CheckJob, signal: AbortSignal) => Promise<CheckedCode>} */
export async function runChecks(compiler, job, signal) {
  const { sources, assets } = job;
  const files = Object.keys(job.checks);
  const compiled = await compiler.compile(sources);
  /** @type {LinkedChecks} */
  const linked =
    compiled.ok && files.length > 0 ? await linkWithOwnChecks(compiler, sources, job) : compiled;
  signal.throwIfAborted();
  const { runnable, misfits = {} } = linked;
  const error = linked.diagnostics.find((it) => it.kind === "error");
  if (error && (!compiled.ok || Object.hasOwn(sources, error.file))) {
    return { error, verdicts: {} };
  } else if (error) {
    // A page lacks something that a check uses, so marking could run none of them.
    const reason = `No check can be run. ${linked.refusal ?? error.words}`;
    /** @type {CheckVerdict} */
    const verdict = { outcome: "CHECK_FAILED", cause: "CHECK_BROKEN", reason, error };
    return { verdicts: Object.fromEntries(files.map((file) => [file, verdict])) };
  }
  const game = runnable && "script" in runnable.game ? runnable.game : undefined;
  const end = new AbortController();
  signal.addEventListener("abort", () => end.abort(signal.reason), { signal: end.signal });
  const run =
    runnable &&
    new CheckRun(
      { checks: runnable.checks, game: runnable.game, assets },
      runnable.limits,
      end.signal,
    );
  /** @type {CheckedCode["verdicts"]} */
  const verdicts = {};
  try {
    for (const file of files) {
      const name = classNameOf(file);
      verdicts[file] =
        run && !Object.hasOwn(misfits, name)
          ? await verdictOf(name, run, game)
          : verdictOfMisfit(misfits[name]);
    }
  } finally {
    end.abort();
  }
  return { verdicts, game };
}

/** @type {(error: Diagnostic) => CheckVerdict} */
function verdictOfMisfit(error) {
  return { outcome: "NOT_DONE", cause: "CHECK_DOES_NOT_COMPILE", reason: error.help, error };
}

/** @type {(check: string, run: CheckRun, game?: Playable) => Promise<CheckVerdict>} */
async function verdictOf(check, run, game) {
  /** @type {PlannedTest | undefined} */
  let failed;
  const verdict = await run.run(check, (test) => {
    failed = test;
  });
  // A console program's failure quotes what it printed.
  const printed = verdict.play && game?.mains.length ? [] : verdict.printed;
  return { ...verdict, printed, failed };
}
