// Asks the marking worker, which is the one reader of students' zips.

import { once, providedText } from "#runtime/loader.js";
import { freshFiles } from "../catalogue.js";
import { ASSET_FOLDER, nameInProject } from "../model/files.js";

/** @import { FoundGame, MarkingAnswers, MarkingRequest, MarkingResponse } from "#runtime/messages.js" */

/** @typedef {Omit<FoundGame, "lessonsAssets">} HandedInGame with its lesson's assets under its own */

export class MarkingWorkerClient {
  #worker;
  /** The worker answers in order. @type {((response: MarkingResponse) => void)[]} */
  #waiting = [];
  #ending = "";

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    worker.onerror = ({ message }) => this.close(`The marking went wrong: ${message}`);
  }

  static async start() {
    const address = await once("marking worker", async () =>
      URL.createObjectURL(
        new Blob([await providedText("marking-worker.js")], { type: "text/javascript" }),
      ),
    );
    return new MarkingWorkerClient(new Worker(address));
  }

  /** @type {(game: FoundGame) => Promise<HandedInGame>} */
  static async withLessonsAssets({ lessonsAssets, ...game }) {
    const lacking = lessonsAssets.filter((name) => !game.assets.has(name));
    const isLacking = (/** @type {string} */ path) =>
      path.startsWith(ASSET_FOLDER) && lacking.includes(nameInProject(path));
    for (const [path, bytes] of lacking.length ? await freshFiles(game.origin, isLacking) : []) {
      game.assets.set(nameInProject(path), bytes);
    }
    return game;
  }

  /** @type {<Request extends MarkingRequest>(request: Request) => Promise<MarkingAnswers[Request["type"]]>} */
  async ask(request) {
    /** @type {MarkingResponse} */
    const response = this.#ending
      ? { problem: this.#ending }
      : await new Promise((resolve) => {
          this.#worker.postMessage(request);
          this.#waiting.push(resolve);
        });
    if ("problem" in response) {
      throw new Error(response.problem);
    }
    return /** @type {never} */ (response.answer);
  }

  close(why = "The marking was stopped.") {
    this.#worker.terminate();
    this.#ending ||= why;
    for (const answer of this.#waiting.splice(0)) {
      answer({ problem: why });
    }
  }
}
