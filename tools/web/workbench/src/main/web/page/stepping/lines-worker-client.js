// The page's end of a worker that finds lines. It asks one thing at a time.

import { packedFont, providedText } from "#runtime/loader.js";
import { isolatedWorker } from "../game/isolated-worker.js";

/** @import { LinesRequest } from "#runtime/messages.js" */
/** @import { Assets } from "../projects/model/files.js" */

/** For work that no loop's guard sees, such as a stream with no limit. */
const ENDED_AFTER_MS = 60_000;

export class LinesWorkerClient {
  #worker = providedText("lines-worker.js").then(isolatedWorker, () => {
    throw new Error("The lines could not be loaded. Are you still online?");
  });
  /** Once a request has failed, so does each one after it. @type {Promise<unknown>} */
  #lastRequest;
  /** @type {(problem: Error) => void} */
  #failRequest = () => {};
  #isClosed = false;

  /** It starts up while the script is being translated. @param {Assets} assets @param {boolean} draws */
  constructor(assets, draws) {
    this.#lastRequest = Promise.all([draws ? packedFont() : "", this.#worker]).then(([font]) =>
      this.#send({ type: "load", font, assets }),
    );
    this.#lastRequest.catch(() => {});
  }

  /** @type {(request: LinesRequest) => Promise<any>} */
  ask(request) {
    this.#lastRequest = this.#lastRequest.then(() => this.#send(request));
    return this.#lastRequest;
  }

  close() {
    this.#isClosed = true;
    this.#failRequest(new Error("It was stopped."));
    this.#worker.then(
      (it) => it.terminate(),
      () => {},
    );
  }

  /** @param {LinesRequest} request */
  async #send(request) {
    const worker = await this.#worker;
    let timer = 0;
    return new Promise((resolve, reject) => {
      const tooSlow = new Error("It was still busy after a minute, so its lines cannot be shown.");
      this.#failRequest = reject;
      timer = setTimeout(reject, this.#isClosed ? 0 : ENDED_AFTER_MS, tooSlow);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`Its lines could not be found: ${event.message}`));
      };
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(request);
    }).finally(() => clearTimeout(timer));
  }
}
