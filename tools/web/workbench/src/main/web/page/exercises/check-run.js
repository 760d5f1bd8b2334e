// Runs a game through a lesson's checks.

import { plannedTests } from "../tests/test-plan.js";
import { TestWorkerClient } from "../tests/test-worker-client.js";

/** @import { LinkedTests, TestLimits, Verdict } from "#runtime/messages.js" */
/** @import { Linked } from "../compiler/compiler.js" */
/** @import { Assets } from "../projects/model/files.js" */

export class CheckRun {
  #plan;
  #worker;

  /**
   * @param {{checks: LinkedTests, game: Linked, assets: Assets}} job
   * @param {TestLimits} limits
   * @param {AbortSignal} signal ends it, and frees its worker
   */
  constructor({ checks, game, assets }, limits, signal) {
    const { classes, outlines, ...playable } = game;
    const job = { script: checks.script, game: playable, classes, outlines, assets };
    this.#plan = plannedTests(checks.plan);
    this.#worker = new TestWorkerClient(job, limits, signal);
  }

  /** One check at a time, by the name of its class. @type {(check: string) => Promise<Verdict>} */
  async run(check) {
    const tests = this.#plan.filter(
      (it) => it.kind === "RUNS" && `.${it.testClass}`.endsWith(`.${check}`),
    );
    /** @type {Verdict} */
    let verdict = { outcome: "DONE", cause: "NONE", reason: "" };
    await this.#worker.run({ testClass: tests[0].testClass, tests }, (ending) => {
      const { cause, message, printed, play } = ending;
      if (ending.outcome === "FAILED") {
        const isChecksFault = cause === "CHECK_BROKEN" || cause === "CHECK_TOO_SLOW";
        const outcome = isChecksFault ? "CHECK_FAILED" : "NOT_DONE";
        verdict = { outcome, cause, reason: message, printed, play };
      }
    });
    return verdict;
  }
}
