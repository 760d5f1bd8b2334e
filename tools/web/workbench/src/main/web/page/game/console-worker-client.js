// The page's end of a console program's worker. A run that has to give way ends with its worker.

import { providedText } from "#runtime/loader.js";
import { isolatedWorker } from "./isolated-worker.js";

/** @import { ConsoleCode, ConsoleJob, ConsoleOutcome, ConsoleProgress, ConsoleUpdate, ProblemPart } from "#runtime/messages.js" */

/** For work that no loop's guard sees, such as a stream with no limit. */
const ENDED_AFTER_MS = 60_000;

/** @type {(...problem: ProblemPart[]) => ConsoleOutcome} */
const failure = (...problem) => ({
  problem,
  questions: [],
  saved: new Map(),
  isWaiting: false,
  exitCode: 1,
});

/** @param {string} where */
const tooSlow = (where) =>
  failure(
    { role: "TEXT", text: `The program got stuck${where}: it was still busy after a minute.` },
    {
      role: "HELP",
      text: "Help: Does a loop go round too often, or a method call itself too often, or is there a stream with no limit?",
    },
  );

export class ConsoleWorkerClient {
  /** @type {Worker | undefined} */
  #worker;
  /** What that worker has. @type {ConsoleCode | undefined} */
  #sentCode;
  /** Ends the run that is under way. @type {((outcome: ConsoleOutcome) => void) | undefined} */
  #finish;

  /** @type {(code: ConsoleCode, job: ConsoleJob, onProgress: (progress: ConsoleProgress) => void) => Promise<ConsoleOutcome>} */
  async run(code, job, onProgress) {
    const script = await providedText("console-worker.js").catch(() => "");
    if (!script) {
      const text = "The terminal could not be loaded. Are you still online? Press Run again.";
      return failure({ role: "TEXT", text });
    }
    this.stop();
    this.#worker ??= isolatedWorker(script);
    const worker = this.#worker;
    worker.postMessage({
      job,
      code: code === this.#sentCode ? undefined : { script: code.script, assets: code.assets },
    });
    this.#sentCode = code;
    let where = "";
    const timer = setTimeout(() => this.stop(tooSlow(where)), ENDED_AFTER_MS);
    worker.onerror = ({ message }) =>
      this.stop(failure({ role: "TEXT", text: `The program crashed${where}: ${message}` }));
    worker.onmessage = (/** @type {MessageEvent<ConsoleUpdate>} */ { data }) => {
      if ("outcome" in data) {
        this.#finish?.(data.outcome);
      } else {
        where = ` at ${data.progress.place}`;
        onProgress(data.progress);
      }
    };
    return new Promise((resolve) => {
      this.#finish = (outcome) => {
        clearTimeout(timer);
        this.#finish = undefined;
        resolve(outcome);
      };
    });
  }

  /** Ends any run that is under way, which gets this outcome. */
  stop(outcome = failure()) {
    if (this.#finish) {
      this.close(outcome);
    }
  }

  /** The same, and ends an idle worker too, so that no two people's programs share one. */
  close(outcome = failure()) {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = this.#sentCode = undefined;
      this.#finish?.(outcome);
    }
  }
}
