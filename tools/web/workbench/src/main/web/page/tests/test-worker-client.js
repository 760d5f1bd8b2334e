// Runs linked tests or checks, in a worker that is ended if it gets stuck.

import { packedFont, providedText } from "#runtime/loader.js";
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
  static #TICKS_A_SECOND = 10;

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
   * Runs some tests of one class, until they are over or one has to be stopped.
   * @type {(request: TestRequest, onEnd: (ending: TestEnding) => void) => Promise<void>}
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
    const stopped = await this.#follow(this.#worker, request.testClass, onEnd);
    if (stopped) {
      this.close();
      onEnd({ ...stopped.finding, test: stopped.test, outcome: "FAILED" });
    }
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
   * Gives the test that has to be stopped, or null at the end. Time is counted in timer ticks, so
   * that a computer which sleeps does not fail a test.
   * @type {(worker: Worker, testClass: string, onEnd: (ending: TestEnding) => void) => Promise<{test: string, finding: TestFinding} | null>}
   */
  #follow(worker, testClass, onEnd) {
    const { frameSeconds, checkSeconds, tooSlow } = this.#limits;
    const slow = plainFinding("CHECK_TOO_SLOW", tooSlow);
    let last = { test: testClass, finding: slow, progress: 0 };
    let [ticks, idleTicks, timer] = [0, 0, 0];
    const end = new Promise((resolve, reject) => {
      worker.onmessage = (/** @type {MessageEvent<TestUpdate>} */ { data }) => {
        if (data === null || data.state === "STOPPED") {
          resolve(data);
        } else if (data.state === "RUNNING") {
          idleTicks = data.progress === last.progress ? idleTicks : 0;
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
      timer = setInterval(() => {
        if (this.#signal.aborted) {
          reject(this.#signal.reason);
        } else if (++idleTicks > frameSeconds * TestWorkerClient.#TICKS_A_SECOND) {
          resolve(last);
        } else if (++ticks > checkSeconds * TestWorkerClient.#TICKS_A_SECOND) {
          resolve({ test: last.test, finding: slow });
        }
      }, 1000 / TestWorkerClient.#TICKS_A_SECOND);
    });
    return end.finally(() => clearInterval(timer));
  }
}
