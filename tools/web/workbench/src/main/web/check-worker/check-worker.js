// The worker in which checks and tests run. CheckWorker.java is its Java side.

import { addDefaultFont, GameAssets } from "#runtime/host/game-assets.js";
import { GameHost } from "#runtime/host/game-host.js";
import { GameScript } from "#runtime/host/game-script.js";
import { ProcessorClock } from "#runtime/processor-time.js";

/** @import { BrowserLimit, HostListener, Limit, Play, TestFinding, TestJob, TestRequest, TestState, TestUpdate, VerdictCause } from "#runtime/messages.js" */

/** @type {Omit<Play, "files">} */
const NO_PLAY = { seed: "0", setting: [], frames: 0, events: [], args: [] };

/** A JVM pictures no larger screen either. */
const MOST_SCREEN_PIXELS = 4_000_000;

/** See CallStack.LINE_BITS. */
const LINE_MASK = 0xffff;

const clock = new ProcessorClock();

/** Its loops are timed so that a busy computer changes no verdict. */
class TimedHost extends GameHost {
  workMillis() {
    return clock.millis();
  }
}

/** It is a host too, since tests may call the project's classes with no game around them. */
class CheckWorker extends TimedHost {
  static #REPORT_MILLIS = 200;

  /** @type {OffscreenCanvas | undefined} */
  screen;
  #wantsScreens;
  /** @type {GameHost | undefined} */
  #lastPrinter;
  /** @type {BrowserLimit | undefined} */
  #browserLimit;
  #progress = 0;
  #lastReport = performance.now();
  #classes;
  #names;
  #ownListener;
  /** @type {TestFinding["lines"]} */
  #lines;
  /** @type {HostListener<GameHost>} */
  #gameListener = {};

  /** @param {TestRequest} request @param {TestJob} job @param {GameAssets} assets */
  constructor(
    { testClass, tests },
    { game, classes, outlines, address = [], wantsScreens },
    assets,
  ) {
    /** @type {HostListener} */
    const listener = {};
    super({ ...NO_PLAY, files: new Map() }, assets, listener);
    this.#ownListener = listener;
    this.testClass = testClass;
    this.tests = tests.map((it) => it.test);
    this.outlines = outlines;
    this.address = address;
    const newHost = (/** @type {Play} */ start) => {
      const host = new TimedHost(start, assets, this.#gameListener);
      host.files.onGrowth = this.files.onGrowth;
      return host;
    };
    this.gameScript = game ? new GameScript(game, assets, this.#gameListener, newHost) : null;
    this.#wantsScreens = Boolean(wantsScreens);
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
    this.#gameListener.busy = busy;
    this.#gameListener.print = (text, _isError, host) => {
      this.#lastPrinter = host;
      print(text);
    };
    Object.assign(this.#ownListener, { print, busy: () => busy("") });
  }

  /** @type {(mostBytes: number, mostFiles: number, stop: (cause: Limit, words: string) => void) => void} */
  listenToLimits(mostBytes, mostFiles, stop) {
    /** @type {(limit: Limit, words: string) => void} */
    const overLimit = (limit, words) => {
      if (limit === "BROWSERS_STACK" || limit === "BROWSERS_MEMORY") {
        this.#browserLimit = limit;
      } else {
        stop(limit, words);
      }
    };
    this.#gameListener.overLimit = this.#ownListener.overLimit = overLimit;
    this.files.onGrowth = (bytes, files) => {
      if (bytes > mostBytes || files > mostFiles) {
        stop("TOO_MUCH_SAVED", "");
      }
    };
  }

  placeOfPrinting() {
    const [, file, line] = this.#lastPrinter?.game.callers?.().match(/(\S+)@(\d+)/) ?? [];
    return file ? `${file}:${Number(line) & LINE_MASK}` : "";
  }

  /** Playing it again would meet any limit again. */
  wantsScreens() {
    return this.#wantsScreens && !this.#browserLimit;
  }

  /** @param {GameHost} host */
  keepScreen({ shown }) {
    const fits = shown && shown.width * shown.height <= MOST_SCREEN_PIXELS;
    this.screen = fits ? shown.context.canvas : undefined;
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

  /** @type {(state: TestState, test: string, cause: VerdictCause, texts: string[], places: string[], printed: string[], play: Play | null) => void} */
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
      browserLimit: this.#browserLimit,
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
  return async (/** @type {TestRequest} */ request) => {
    worker = new CheckWorker(request, job, assets);
    run(worker);
    const png = await worker.screen?.convertToBlob();
    const screen = png ? new FileReaderSync().readAsDataURL(png).split(",")[1] : "";
    postMessage(/** @satisfies {TestUpdate} */ ({ state: "OVER", screen }));
  };
}

// The first message is the job, and each one after it asks for the tests of one class.
self.onmessage = (first) => {
  const ready = prepare(first.data);
  self.onmessage = (next) => ready.then((runTests) => runTests(next.data)).catch(reportError);
};
