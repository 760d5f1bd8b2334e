// Runs a game through a lesson's checks, in a worker that is ended if it gets stuck.

import { packedFont, providedText } from "#runtime/loader.js";
import { isolatedWorker } from "../game/isolated-worker.js";

/** @import { CheckJob, CheckUpdate, Verdict } from "#runtime/messages.js" */
/** @import { CheckLimits } from "./worksheet.js" */

export class CheckWorkerClient {
  static #TICKS_A_SECOND = 10;

  #job;
  #limits;
  #signal;
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {Omit<CheckJob, "font">} job
   * @param {CheckLimits} limits
   * @param {AbortSignal} signal ends it, and frees its worker
   */
  constructor(job, limits, signal) {
    this.#job = job;
    this.#limits = limits;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#endWorker());
  }

  /** One check at a time, by the name of its class. @type {(check: string) => Promise<Verdict>} */
  async run(check) {
    const [script, font] = await Promise.all([providedText("check-worker.js"), packedFont()]);
    this.#signal.throwIfAborted();
    if (!this.#worker) {
      this.#worker = isolatedWorker(script);
      this.#worker.postMessage({ ...this.#job, font });
    }
    this.#worker.postMessage(check);
    const verdict = await this.#verdictFrom(this.#worker);
    if (verdict.outcome !== "DONE" && !verdict.play) {
      this.#endWorker(); // It may still be playing.
    }
    return verdict;
  }

  /**
   * Time is counted in timer ticks, so that a computer which sleeps does not fail a check.
   * @type {(worker: Worker) => Promise<Verdict>}
   */
  #verdictFrom(worker) {
    const { frameSeconds, checkSeconds, stuck, slow } = this.#limits;
    /** @type {CheckUpdate} */
    let update = { verdict: stuck, isFinal: false, progress: 0 };
    let [ticks, idleTicks, timer] = [0, 0, 0];
    const verdict = new Promise((resolve, reject) => {
      worker.onmessage = (/** @type {MessageEvent<CheckUpdate>} */ { data }) => {
        idleTicks = data.progress === update.progress ? idleTicks : 0;
        update = data;
        if (update.isFinal) {
          resolve(update.verdict);
        }
      };
      worker.onerror = (problem) => {
        problem.preventDefault();
        resolve({
          outcome: "CHECK_FAILED",
          cause: "CHECK_BROKEN",
          reason: `The browser stopped it. ${problem.message}`,
        });
      };
      timer = setInterval(() => {
        if (this.#signal.aborted) {
          reject(this.#signal.reason);
        } else if (++idleTicks > frameSeconds * CheckWorkerClient.#TICKS_A_SECOND) {
          resolve(update.verdict);
        } else if (++ticks > checkSeconds * CheckWorkerClient.#TICKS_A_SECOND) {
          resolve(slow);
        }
      }, 1000 / CheckWorkerClient.#TICKS_A_SECOND);
    });
    return verdict.finally(() => clearInterval(timer));
  }

  #endWorker() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
