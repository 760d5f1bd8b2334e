// From the text of some code and its JUnit tests to each test's result.

import { loadTestLibrary } from "../compiler/test-library.js";
import { plannedTests } from "./test-plan.js";
import { plainFinding, TestWorkerClient } from "./test-worker-client.js";

/** @import { PlannedTest, Play, TestFinding } from "#runtime/messages.js" */
/** @import { CompileResult, Compiler } from "../compiler/compiler.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets, Sources } from "../projects/model/files.js" */

/** @typedef {"PASSED" | "FAILED" | "SKIPPED" | "UNSUPPORTED"} TestOutcome */
/** @typedef {TestFinding & PlannedTest & {outcome: TestOutcome}} TestResult */

/**
 * @typedef {CompileResult & {results: TestResult[], game?: Playable}} TestRun
 * There are no results unless it is ok. The game is there if a test may have played it.
 */

/**
 * @typedef {object} ChosenTest one whose lines are to be stepped through
 * @property {string} title
 * @property {string} testClass
 * @property {string} [test] its id. With none, it is the class's only test.
 * @property {string[]} steppedOver the files that the student cannot read
 * @property {string} [opensIn] it opens at the first method of this file that is not a constructor
 * @property {string} [ifItPasses] what to say then, in place of its lines
 * @property {(game: Playable, assets: Assets, play: Play) => Promise<void>} [watch] takes over if it has no lines to show, but has played the game
 * @property {() => Promise<{sources: Sources, tests: Sources, assets: Assets}>} files as they are now
 */

/** @type {Record<string, TestOutcome>} */
const OUTCOMES_WITHOUT_RUNNING = {
  DISABLED: "SKIPPED",
  MISDECLARED: "FAILED",
  NEVER_RUNS: "UNSUPPORTED",
  NEEDS_JVM: "UNSUPPORTED",
};

/**
 * @param {Pick<Compiler, "linkTests">} compiler
 * @param {{sources: Sources, tests: Sources, assets: Assets, only?: string}} files the assets are data files too, and `only` names the one class of tests to run
 * @param {AbortSignal} signal stops the tests, and then this rejects with its reason
 * @param {(result: TestResult) => void} [onResult] is told of each as it comes
 * @returns {Promise<TestRun>}
 */
export async function runTests(compiler, { sources, tests, assets, only }, signal, onResult) {
  const { linked, ...compiled } = await compiler.linkTests(sources, tests);
  signal.throwIfAborted();
  /** @type {TestResult[]} */
  const results = [];
  if (!linked) {
    return { ...compiled, results };
  }
  /** @param {TestResult} result */
  const add = (result) => {
    results.push(result);
    onResult?.(result);
  };
  const plan = plannedTests(linked.plan).filter((it) => !only || it.testClass === only);
  for (const test of plan.filter((it) => it.kind !== "RUNS")) {
    const cause = test.kind === "MISDECLARED" ? "CHECK_BROKEN" : "NONE";
    const outcome = OUTCOMES_WITHOUT_RUNNING[test.kind];
    const calls = [{ file: test.file, line: test.line }];
    add({ ...test, ...plainFinding(cause, test.reason), calls, outcome });
  }
  const { limits } = await loadTestLibrary();
  const worker = new TestWorkerClient({ ...linked, assets }, limits, signal);
  try {
    for (const testClass of new Set(plan.map((it) => it.testClass))) {
      const own = plan.filter((it) => it.testClass === testClass && it.kind === "RUNS");
      await runClass(worker, own, add);
    }
  } finally {
    worker.close();
  }
  return { ...compiled, results, game: linked.game };
}

/**
 * After a test that had to be stopped, the rest run in a new worker.
 * @type {(worker: TestWorkerClient, tests: PlannedTest[], add: (result: TestResult) => void) => Promise<void>}
 */
async function runClass(worker, tests, add) {
  let waiting = tests;
  while (waiting.length > 0) {
    const { testClass } = tests[0];
    await worker.run({ testClass, tests: waiting }, (ending) => {
      const planned = waiting.find((it) => it.test === ending.test);
      // A stop in @BeforeAll is that of every test, and a failure in @AfterAll is of none.
      const afterAll = { ...tests[0], test: testClass, name: "@AfterAll" };
      const ended = planned ? [planned] : waiting.length > 0 ? waiting : [afterAll];
      waiting = waiting.filter((it) => !ended.includes(it));
      for (const test of ended) {
        add({ ...ending, ...test });
      }
    });
  }
}
