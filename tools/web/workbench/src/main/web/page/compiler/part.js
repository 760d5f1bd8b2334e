// One part of the compiler, in a worker of its own: javac, TeaVM or the exporter.

import { once, provided } from "#runtime/loader.js";
import { afterProcessorTime } from "./processor-timer.js";

/** @import { CompilerRequest, CompilerResponse } from "#runtime/messages.js" */

/** No game needs this much processor time, even on a slow computer. */
const SECONDS_A_JOB = 120;

/** Other students' work waits behind a hand-in. Javac needs a few seconds at most. */
const SECONDS_TO_COMPILE_A_HAND_IN = 30;

/** @typedef {{pieces: Record<string, string[]>, worker: string}} PartList */

/** @type {() => Promise<PartList>} */
export const partList = () => once("compiler.js", () => provided("compiler.js"));

/** The worker crashed, or took too long. A failure to download it is not one of these. */
export class CompilerFailure extends Error {
  /** @param {string} message @param {boolean} isOverload whether it ran out of stack or time */
  constructor(message, isOverload) {
    super(message);
    this.isOverload = isOverload;
  }
}

export class CompilerPart {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** Each job waits for the one before. @type {Promise<unknown>} */
  #lastJob = Promise.resolve();
  #name;
  #isForHandIns;
  /** Ends the worker, and fails any job that it has. */
  #end = (/** @type {string} */ _why) => {};

  /** @param {string} name */
  constructor(name, isForHandIns = false) {
    this.#name = name;
    this.#isForHandIns = isForHandIns;
  }

  /** Frees its worker. Another is started if it is asked for more. */
  close() {
    this.#end("it was stopped");
  }

  /** @param {(piece: string) => void} onPiece is told of each piece that has arrived */
  load(onPiece = () => {}) {
    this.#worker ??= this.#start(onPiece);
    this.#worker.catch(() => {
      this.#worker = undefined;
    });
    return this.#worker;
  }

  /**
   * Gives the answer to a request, or null if it was no longer wanted at its turn.
   * @type {(request: CompilerRequest, isWanted?: () => boolean) => Promise<any>}
   */
  ask(request, isWanted = () => true) {
    const answer = this.#lastJob.then(async () => {
      const worker = await this.load();
      return isWanted() ? this.#run(worker, request) : null;
    });
    this.#lastJob = answer.catch(() => {});
    return answer;
  }

  /** @param {(piece: string) => void} onPiece */
  async #start(onPiece) {
    const list = await partList();
    const pieces = list.pieces[this.#name].map((name) =>
      provided(name).finally(() => onPiece(name)),
    );
    /** @type {CompilerRequest} */
    const request = { type: "load", pieces: await Promise.all(pieces) };
    // A page on a disk may not start a worker from a file, but it may from a Blob.
    const address = URL.createObjectURL(new Blob([list.worker], { type: "text/javascript" }));
    const worker = new Worker(address);
    await this.#run(worker, request).finally(() => URL.revokeObjectURL(address));
    return worker;
  }

  /** After a failure the part's static fields may hold anything, so the next job starts afresh.
   * @type {(worker: Worker, request: CompilerRequest) => Promise<unknown>} */
  #run(worker, request) {
    const isShort = this.#isForHandIns && request.type === "compile";
    let cancel = () => {};
    return new Promise((resolve, reject) => {
      const fail = (/** @type {string} */ why, isOverload = false) => {
        worker.terminate();
        this.#worker = undefined;
        reject(new CompilerFailure(why, isOverload));
      };
      this.#end = fail;
      const seconds = isShort ? SECONDS_TO_COMPILE_A_HAND_IN : SECONDS_A_JOB;
      cancel = afterProcessorTime(seconds, () => fail("it took too long", true));
      worker.onerror = (event) => fail(event.message);
      worker.onmessage = (/** @type {MessageEvent<CompilerResponse>} */ { data }) =>
        "failure" in data ? fail(data.failure, data.isOverload) : resolve(data);
      worker.postMessage(request);
    }).finally(() => cancel());
  }
}
