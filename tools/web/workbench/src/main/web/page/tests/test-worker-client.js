// Runs linked tests or checks, in a worker that is ended if it gets stuck.

import { packedFont, providedText } from "#runtime/loader.js";
import { afterProcessorTime } from "../compiler/processor-timer.js";
import { isolatedWorker } from "../game/isolated-worker.js";

/** @import { TestFinding, TestJob, TestLimits, TestRequest, TestUpdate } from "#runtime/messages.js" */

/** @typedef {TestFinding & {test: string, outcome: "PASSED" | "FAILED" | "SKIPPED"}} TestEnding a class's name as the test means its @BeforeAll or @AfterAll */

/** @type {(cause: TestFinding["cause"], message: string) => TestFinding} */
export const plainFinding = (cause, message) => ({
  cause,
  message,
  expected: "",
  actual: "",
  calls: [],
  printed: [],
});

export class TestWorkerClient {
  #job;
  #limits;
  #signal;
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {Omit<TestJob, "font">} job
   * @param {TestLimits} limits
   * @param {AbortSignal} signal ends it, and frees its worker
   */
  constructor(job, limits, signal) {
    this.#job = job;
    this.#limits = limits;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.close());
  }

  /**
   * Runs some tests of one class, until they are over or one has to be stopped. It gives the
   * screen at which one failed, if the job wants that, or else "".
   * @type {(request: TestRequest, onEnd: (ending: TestEnding) => void) => Promise<string>}
   */
  async run(request, onEnd) {
    const [script, font] = await Promise.all([
      providedText("check-worker.js"),
      this.#job.game ? packedFont() : "",
    ]);
    this.#signal.throwIfAborted();
    if (!this.#worker) {
      this.#worker = isolatedWorker(script);
      this.#worker.postMessage({ ...this.#job, font });
    }
    this.#worker.postMessage(request);
    const end = await this.#follow(this.#worker, request.testClass, onEnd);
    if ("screen" in end) {
      return end.screen;
    }
    this.close();
    onEnd({ ...end.finding, test: end.test, outcome: "FAILED" });
    return "";
  }

  /** Ends its worker. Another is started if it is asked for more. */
  close() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
  }

  /**
   * Gives the screen at the end, or else the test that has to be stopped.
   * @type {(worker: Worker, testClass: string, onEnd: (ending: TestEnding) => void) => Promise<{screen: string} | {test: string, finding: TestFinding}>}
   */
  #follow(worker, testClass, onEnd) {
    const { frameSeconds, checkSeconds, tooSlow } = this.#limits;
    const slow = plainFinding("CHECK_TOO_SLOW", tooSlow);
    let last = { test: testClass, finding: slow, progress: 0 };
    let [cancelFrame, cancelCheck, onAbort] = [() => {}, () => {}, () => {}];
    const end = new Promise((resolve, reject) => {
      const timeFrame = () => {
        cancelFrame();
        cancelFrame = afterProcessorTime(frameSeconds, () => resolve(last));
      };
      timeFrame();
      cancelCheck = afterProcessorTime(checkSeconds, () => resolve({ ...last, finding: slow }));
      onAbort = () => reject(this.#signal.reason);
      this.#signal.addEventListener("abort", onAbort);
      worker.onmessage = (/** @type {MessageEvent<TestUpdate>} */ { data }) => {
        if (data.state === "OVER" || data.state === "STOPPED") {
          resolve(data);
        } else if (data.state === "RUNNING") {
          if (data.progress !== last.progress) {
            timeFrame();
          }
          last = data;
        } else {
          onEnd({ ...data.finding, test: data.test, outcome: data.state });
        }
      };
      worker.onerror = (problem) => {
        problem.preventDefault();
        const finding = plainFinding("CHECK_BROKEN", `The browser stopped it. ${problem.message}`);
        resolve({ test: last.test, finding });
      };
    });
    return end.finally(() => {
      cancelFrame();
      cancelCheck();
      this.#signal.removeEventListener("abort", onAbort);
    });
  }
}
