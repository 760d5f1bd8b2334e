// Plays a recording again for its lines, apart from the game on show. See LinesWorker.java.

import { addDefaultFont, GameAssets } from "#runtime/host/game-assets.js";
import { GameScript } from "#runtime/host/game-script.js";
import { LinesHost } from "./lines-host.js";

/** @import { LinesAnswer, LinesJob, LinesQuestion, LinesReply, LinesRequest, Play } from "#runtime/messages.js" */
/** @import { CanvasRecording } from "./canvas-recording.js" */

/**
 * @typedef {object} Replay See LinesWorker.ReplayCommands.
 * @property {(script: GameScript, play: Play, loopSeconds: number) => void} begin
 * @property {(frame: number, query: string) => string | null} report
 * @property {(frame: number) => string} crashValues
 * @property {(query: string, lastFrame: number) => number} findBack
 * @property {(query: string, firstFrame: number, lastFrame: number) => number} findOn
 * @property {(address: string[]) => string} changeQuery
 * @property {(file: string, line: number) => string} lineQuery
 * @property {(x: number, y: number) => string} drawnQuery
 */

class LinesWorker {
  #replay = /** @type {Replay} */ ({});
  #assets = new GameAssets();
  /** That of the latest run of the script. @type {LinesHost | undefined} */
  #host;
  #isConsole = false;
  /** By the id of their answer. @type {Map<number, CanvasRecording | undefined>} */
  #pictures = new Map();
  #answers = 0;

  /** @param {Replay} replay */
  connect(replay) {
    this.#replay = replay;
  }

  /** @type {(request: LinesRequest) => Promise<LinesReply>} */
  async replyTo(request) {
    if (request.type === "load") {
      const { assets, font } = request;
      [this.#assets] = await Promise.all([GameAssets.of(assets), font && addDefaultFont(font)]);
    } else if (request.type === "begin") {
      this.#begin(request);
    } else if (request.type === "crashValues") {
      return this.#replay.crashValues(request.frame);
    } else if (request.type === "picture") {
      const picture = this.#pictures.get(request.id);
      // The page never goes back to an earlier answer.
      this.#pictures = new Map([...this.#pictures].filter(([id]) => id >= request.id));
      return picture?.pictureAfter(request.drawings) ?? null;
    } else {
      return this.#answer(request);
    }
    return null;
  }

  /** @param {LinesJob} job */
  #begin({ game, play, main, loopSeconds }) {
    this.#isConsole = main !== "";
    const script = new GameScript(game, this.#assets, {}, (start) => {
      this.#host = new LinesHost(start, this.#assets, main);
      return this.#host;
    });
    this.#replay.begin(script, play, loopSeconds);
  }

  /** @param {LinesQuestion} question @returns {LinesAnswer | null} */
  #answer(question) {
    const query = this.#queryOf(question);
    const frame = query && !this.#isConsole ? this.#find(query, question) : question.frame;
    const report =
      frame < 0 ? null : this.#replay.report(frame, question.type === "change" ? query : "");
    if (report === null || !this.#host) {
      return null;
    }
    const { picture, ...printed } = this.#host.endRecording();
    this.#pictures.set(++this.#answers, picture);
    return { id: this.#answers, report, ...printed };
  }

  /** @param {LinesQuestion} question */
  #queryOf(question) {
    switch (question.type) {
      case "change":
        return this.#replay.changeQuery(question.address);
      case "line":
        return this.#replay.lineQuery(question.file, question.line);
      case "drawn":
        return this.#replay.drawnQuery(question.x, question.y);
      default:
        return "";
    }
  }

  /** @type {(query: string, question: LinesQuestion) => number} */
  #find(query, question) {
    return question.type === "line" && question.last !== undefined
      ? this.#replay.findOn(query, question.frame, question.last)
      : this.#replay.findBack(query, question.frame);
  }
}

/**
 * Begins the worker. The page waits for each reply before it asks again.
 * @param {(worker: LinesWorker) => void} startReplay PageLineReplay.java's script
 */
export function answerQuestions(startReplay) {
  const worker = new LinesWorker();
  startReplay(worker);
  addEventListener("message", ({ data }) =>
    worker.replyTo(data).then((reply) => {
      postMessage(reply, { transfer: reply instanceof ImageBitmap ? [reply] : [] });
    }, reportError),
  );
}
