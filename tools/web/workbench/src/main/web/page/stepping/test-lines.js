// The lines of one test, or of the first case of a practice task that fails.

import { loadTestLibrary } from "../compiler/test-library.js";
import { plannedTests } from "../tests/test-plan.js";
import { TestWorkerClient } from "../tests/test-worker-client.js";
import { Run } from "../viewer/run.js";

/** @import { LinesQuestion } from "#runtime/messages.js" */
/** @import { Compiler, Testable } from "../compiler/compiler.js" */
/** @import { Assets } from "../projects/model/files.js" */
/** @import { ChosenTest } from "../tests/run-tests.js" */
/** @import { TestEnding } from "../tests/test-worker-client.js" */
/** @import { LineSource } from "./line-source.js" */

/** @implements {LineSource} */
export class TestLines {
  #chosen;
  #compiler;
  /** @type {Promise<Testable & {assets: Assets}> | undefined} */
  #linked;
  #running = new AbortController();

  /** @param {ChosenTest} chosen @param {() => Promise<Compiler>} compiler */
  constructor(chosen, compiler) {
    this.#chosen = chosen;
    this.#compiler = compiler;
  }

  async pause() {
    return 0;
  }

  lastFrame() {
    return 0;
  }

  async goToFrame() {}

  showPicture() {}

  titleOf() {
    return this.#chosen.title;
  }

  /** @param {LinesQuestion} question */
  async ask(question) {
    const { signal } = this.#running;
    this.#linked ??= this.#link();
    const [linked, { limits }] = await Promise.all([this.#linked, loadTestLibrary()]);
    const address = question.type === "change" ? question.address : [];
    const worker = new TestWorkerClient({ ...linked, address }, limits, signal);
    const { testClass, ifItPasses, watch } = this.#chosen;
    /** @type {TestEnding[]} */
    const endings = [];
    await worker
      .run({ testClass, tests: this.#testsToRun(linked.plan) }, (it) => endings.push(it))
      .finally(() => worker.close());
    const { lines, outcome, message } = endings.find((it) => it.lines) ?? endings.at(-1) ?? {};
    if (!lines || (outcome === "PASSED" && ifItPasses)) {
      throw new Error(lines ? ifItPasses : `Its lines cannot be shown. ${message}`);
    }
    const run = new Run(JSON.parse(lines.report));
    if (run.last < 0 && lines.play && linked.game) {
      await watch?.(linked.game, linked.assets, lines.play);
    }
    return { run, id: 0, printedBefore: [], lineFrames: [], typed: [] };
  }

  release() {
    this.#running.abort();
    this.#running = new AbortController();
    this.#linked = undefined;
  }

  async #link() {
    const [compiler, files] = await Promise.all([this.#compiler(), this.#chosen.files()]);
    const { linked } = await compiler.linkTests(
      files.sources,
      files.tests,
      this.#chosen.steppedOver,
    );
    if (!linked) {
      throw new Error("The lines will come back when the code has no errors.");
    }
    return { ...linked, assets: files.assets };
  }

  /** The class's earlier tests run too, since they may change static fields. @param {string} plan */
  #testsToRun(plan) {
    const { testClass, test } = this.#chosen;
    const all = plannedTests(plan).filter((it) => it.testClass === testClass && it.kind === "RUNS");
    const last = all.findIndex((it) => !test || it.test === test);
    if (last < 0) {
      throw new Error("That test is not there any more. Press Test again.");
    }
    return all.slice(0, last + 1);
  }
}
