// The worker in which checks and tests run. CheckWorker.java is its Java side.

import { addDefaultFont, GameAssets } from "#runtime/host/game-assets.js";
import { GameHost } from "#runtime/host/game-host.js";
import { GameScript } from "#runtime/host/game-script.js";

/** @import { HostListener, Play, TestFinding, TestJob, TestRequest, TestUpdate, VerdictCause } from "#runtime/messages.js" */

/** @type {Omit<Play, "files">} */
const NO_PLAY = { seed: "0", setting: [], frames: 0, events: [], args: [] };

/** It is a host too, since tests may call the project's classes with no game around them. */
class CheckWorker extends GameHost {
  static #REPORT_MILLIS = 200;

  #progress = 0;
  #lastReport = performance.now();
  #classes;
  #names;
  #ownListener;
  /** @type {TestFinding["lines"]} */
  #lines;
  /** @type {HostListener} */
  #gameListener = {};

  /** @param {TestRequest} request @param {TestJob} job @param {GameAssets} assets */
  constructor({ testClass, tests }, { game, classes, outlines, address = [] }, assets) {
    /** @type {HostListener} */
    const listener = {};
    super({ ...NO_PLAY, files: new Map() }, assets, listener);
    this.#ownListener = listener;
    this.testClass = testClass;
    this.tests = tests.map((it) => it.test);
    this.outlines = outlines;
    this.address = address;
    this.gameScript = game ? new GameScript(game, assets, this.#gameListener) : null;
    this.#names = new Map(tests.map((it) => [it.test, it.name]));
    this.#classes = classes;
  }

  /** @param {string} name */
  classFile(name) {
    return this.#classes.get(name) ?? null;
  }

  /** @param {string} test */
  nameOf(test) {
    return this.#names.get(test) ?? test.replace(/.*\./, "");
  }

  /** @type {(print: (text: string) => void, busy: (place: string) => void) => void} */
  listen(print, busy) {
    Object.assign(this.#gameListener, { print, busy });
    Object.assign(this.#ownListener, { print, busy: () => busy("") });
  }

  /** @type {(report: string, play: Play | null) => void} */
  keepLines(report, play) {
    this.#lines = { report, play };
  }

  noteProgress() {
    this.#progress++;
  }

  isReportDue() {
    return performance.now() - this.#lastReport > CheckWorker.#REPORT_MILLIS;
  }

  /** @type {(state: NonNullable<TestUpdate>["state"], test: string, cause: VerdictCause, texts: string[], places: string[], printed: string[], play: Play | null) => void} */
  report(state, test, cause, [message, expected, actual], places, printed, play) {
    this.#lastReport = performance.now();
    const calls = places
      .map((place) => place.split(":"))
      .map(([file, line]) => ({ file, line: Number(line) }));
    const lines = state === "RUNNING" ? undefined : this.#lines;
    const finding = {
      cause,
      message,
      expected,
      actual,
      calls,
      printed,
      play: play ?? undefined,
      lines,
    };
    const progress = this.#progress;
    postMessage(/** @satisfies {TestUpdate} */ ({ state, test, progress, finding }));
  }
}

/** @param {TestJob} job */
async function prepare(job) {
  const [assets] = await Promise.all([
    GameAssets.of(job.assets),
    job.font && addDefaultFont(job.font),
  ]);
  /** @type {CheckWorker} */
  let worker;
  const print = (/** @type {string} */ text) => worker.print(text, false);
  /** Each call makes the classes anew, so no class of tests finds another's static fields. */
  const run = new Function("$rt_putStdoutCustom", "$rt_putStderrCustom", `return ${job.script}`)(
    print,
    print,
  );
  return (/** @type {TestRequest} */ request) => {
    worker = new CheckWorker(request, job, assets);
    run(worker);
    postMessage(/** @satisfies {TestUpdate} */ (null));
  };
}

// The first message is the job, and each one after it asks for the tests of one class.
self.onmessage = (first) => {
  const ready = prepare(first.data);
  self.onmessage = (next) => ready.then((runTests) => runTests(next.data)).catch(reportError);
};
