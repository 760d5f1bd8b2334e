// Holds a game against a lesson's checks, in a worker that is ended if it gets stuck.

import { packedFont, providedText } from "#runtime/loader.js";
import { sealedWorker } from "../game/sealed.js";

/** @import { CheckJob, CheckNews } from "../../check-worker/desk.js" */
/** @import { CheckLimits, Verdict } from "./worksheet.js" */

export class CheckWorkerClient {
  static #LOOKS_A_SECOND = 10;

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
    signal.addEventListener("abort", () => this.#dismiss());
  }

  /** One check at a time, by the name of its class. @type {(check: string) => Promise<Verdict>} */
  async examine(check) {
    const [parts, font] = await Promise.all([providedText("examiner.js"), packedFont()]);
    this.#signal.throwIfAborted();
    if (!this.#worker) {
      this.#worker = sealedWorker(parts);
      this.#worker.postMessage({ ...this.#job, font });
    }
    this.#worker.postMessage(check);
    const verdict = await this.#verdictFrom(this.#worker);
    if (verdict.outcome !== "DONE" && !verdict.play) {
      this.#dismiss(); // It may still be playing.
    }
    return verdict;
  }

  /**
   * Time is counted in looks, of which a sleeping computer takes none.
   * @type {(worker: Worker) => Promise<Verdict>}
   */
  #verdictFrom(worker) {
    const { frameSeconds, checkSeconds, stuck, slow } = this.#limits;
    /** @type {CheckNews} */
    let news = { verdict: stuck, isFinal: false, pulses: 0 };
    let [looks, idleLooks, timer] = [0, 0, 0];
    const verdict = new Promise((resolve, reject) => {
      worker.onmessage = (/** @type {MessageEvent<CheckNews>} */ { data }) => {
        idleLooks = data.pulses === news.pulses ? idleLooks : 0;
        news = data;
        if (news.isFinal) {
          resolve(news.verdict);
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
        } else if (++idleLooks > frameSeconds * CheckWorkerClient.#LOOKS_A_SECOND) {
          resolve(news.verdict);
        } else if (++looks > checkSeconds * CheckWorkerClient.#LOOKS_A_SECOND) {
          resolve(slow);
        }
      }, 1000 / CheckWorkerClient.#LOOKS_A_SECOND);
    });
    return verdict.finally(() => clearInterval(timer));
  }

  #dismiss() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
