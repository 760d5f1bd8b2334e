// Runs a game through a lesson's or an assignment's checks.

import { plannedTests } from "../tests/test-plan.js";
import { TestWorkerClient } from "../tests/test-worker-client.js";

/** @import { LinkedTests, PlannedTest, TestLimits, Verdict } from "#runtime/messages.js" */
/** @import { Linked } from "../compiler/compiler.js" */
/** @import { Assets } from "../projects/model/files.js" */

export class CheckRun {
  #plan;
  #worker;

  /**
   * @param {{checks: LinkedTests, game: Linked | Pick<Linked, "classes" | "outlines">, assets: Assets, wantsScreens?: boolean}} job the game needs no script if no check plays it
   * @param {TestLimits} limits
   * @param {AbortSignal} signal ends it, and frees its worker
   */
  constructor({ checks, game: { classes, outlines, ...playable }, ...rest }, limits, signal) {
    const game = "script" in playable ? /** @type {Linked} */ (playable) : undefined;
    const job = { ...rest, script: checks.script, game, classes, outlines };
    this.#plan = plannedTests(checks.plan);
    this.#worker = new TestWorkerClient(job, limits, signal);
  }

  /** One check at a time, by the name of its class. @type {(check: string, onFail?: (test?: PlannedTest) => void) => Promise<Verdict>} */
  async run(check, onFail) {
    const all = this.#plan.filter((it) => `.${it.testClass}`.endsWith(`.${check}`));
    const tests = all.filter((it) => it.kind === "RUNS");
    const unfit = all.find((it) => it.kind === "NEEDS_JVM" || it.kind === "MISDECLARED");
    if (unfit || tests.length === 0) {
      const reason = unfit ? `${unfit.name}: ${unfit.reason}` : `No test of ${check} ran.`;
      const whyNotInPage = unfit?.kind === "NEEDS_JVM" ? reason : "";
      return { outcome: "CHECK_FAILED", cause: "CHECK_BROKEN", reason, whyNotInPage };
    }
    /** @type {Verdict} */
    let verdict = { outcome: "DONE", cause: "NONE", reason: "" };
    const screen = await this.#worker.run({ testClass: tests[0].testClass, tests }, (ending) => {
      const { cause, message, printed, play, browserLimit } = ending;
      if (ending.outcome === "FAILED" && verdict.outcome === "DONE") {
        const isChecksFault = cause === "CHECK_BROKEN" || cause === "CHECK_TOO_SLOW";
        const outcome = isChecksFault ? "CHECK_FAILED" : "NOT_DONE";
        verdict = { outcome, cause, reason: message, printed, play, browserLimit };
        onFail?.(tests.find((it) => it.test === ending.test));
      }
    });
    return screen ? { ...verdict, screen } : verdict;
  }
}
