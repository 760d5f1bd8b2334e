// The page's end of the game's worker. A worker that is stuck can only be ended, so the play is kept here
// too, and another worker goes on from the same frame.

import { isolatedWorker } from "./isolated-worker.js";

/** @import { GameCode, GameRequest, GameUpdate, Play, ProblemPart } from "#runtime/messages.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets } from "../projects/model/files.js" */

/** How long new code or a seek waits for a worker that is busy. */
const URGENT_MS = 1000;
/** How long a frame lasts before it is reported as stuck. A loop's guard acts sooner. */
const STUCK_AFTER_MS = 3500;
const ENDED_AFTER_MS = 60_000;
const WATCHDOG_MS = 100;

/**
 * @typedef {object} WorkerListener
 * @property {(update: GameUpdate) => void} update
 * @property {(problem: ProblemPart[], isEnded: boolean) => void} stuck
 * @property {() => void} ended the worker has gone, with its sounds and its inspector
 */

export class GameWorkerClient {
  /** @type {Worker | undefined} */
  #worker;
  /** What the worker that is in use has been sent, and has done. */
  #sent = 0;
  #done = 0;
  #isSeeking = false;
  #isAway = false;
  /** When it last finished a frame or a request. */
  #progressAt = 0;
  /** The request that must not be kept waiting. @type {{number: number, at: number} | undefined} */
  #urgent;
  /** Updates from before this request are of an earlier play. */
  #begunBy = 0;
  /** @type {GameUpdate["busy"]} */
  #busy;
  #isReportedStuck = false;
  #watchdog = 0;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {Assets | undefined} */
  #sentAssets;
  /** @type {{game: Playable, assets: Assets, play: Play, watching: boolean, frame: number, paused: boolean} | undefined} */
  #current;

  /** @param {string} script the worker's @param {string} font @param {WorkerListener} listener */
  constructor(script, font, listener) {
    this.script = script;
    this.font = font;
    this.listener = listener;
    this.#replaceWorker(); // It starts up while the game is being compiled.
  }

  get isIdle() {
    return this.#done === this.#sent && !this.#isSeeking;
  }

  /** All that has been recorded. It changes as the game goes on. */
  get play() {
    return this.#current?.play;
  }

  /** @type {(game: Playable, assets: Assets, play: Play, watching: boolean) => void} */
  begin(game, assets, play, watching) {
    const own = { ...play, events: [...play.events] };
    this.#current = { game, assets, play: own, watching, frame: 0, paused: false };
    this.#isAway = false;
    if (!this.#sendUrgently(() => this.#sendBegin())) {
      this.#replaceWorker();
    }
  }

  /** @type {(game: Playable, assets: Assets) => void} */
  reload(game, assets) {
    Object.assign(this.#current ?? {}, { game, assets });
    if (!this.#sendUrgently(() => this.#post({ type: "reload", ...this.#code(game, assets) }))) {
      this.#replaceWorker();
    }
  }

  /** @param {number} frame */
  seek(frame) {
    Object.assign(this.#current ?? {}, { frame: Math.max(1, frame), paused: true });
    if (!this.#sendUrgently(() => this.#post({ type: "seek", frame }))) {
      this.#replaceWorker();
    }
  }

  /** This waits for a slow frame, but replaces a worker that is stuck. @param {GameRequest} request */
  sendOrReplace(request) {
    if (!this.#worker || this.#isReportedStuck) {
      this.#replaceWorker();
    }
    this.#post(request);
  }

  /** This is lost if there is no worker. @param {GameRequest} request */
  send(request) {
    if (request.type === "input" && request.kind === "Focus") {
      this.#isAway = !request.values[0];
    }
    this.#post(request);
  }

  /** Waits until all that was asked is on show, or has been given up on. @returns {Promise<void>} */
  settled() {
    return new Promise((resolve) =>
      this.isIdle || this.#isReportedStuck ? resolve() : this.#waiting.push(resolve),
    );
  }

  close() {
    if (this.#current) {
      this.#current = undefined;
      this.#replaceWorker();
      this.#resolveWaiting();
    }
  }

  /** Sends a request that must not wait long. It gives false if no worker is fit to take it. @param {() => void} send */
  #sendUrgently(send) {
    if (!this.#worker || this.#isReportedStuck) {
      return false;
    }
    const wasIdle = this.isIdle;
    send();
    this.#urgent = { number: this.#sent, at: this.#urgent?.at ?? performance.now() };
    // One that was idle has taken it at once, and it is the request itself that takes the time.
    this.#urgent = wasIdle ? undefined : this.#urgent;
    return true;
  }

  #replaceWorker() {
    this.#end();
    const worker = isolatedWorker(this.script);
    worker.onmessage = (event) => worker === this.#worker && this.#receive(event.data);
    worker.onerror = (event) =>
      worker === this.#worker && this.#receive({ failure: event.message });
    this.#worker = worker;
    this.#watchdog = setInterval(() => this.#checkProgress(), WATCHDOG_MS);
    this.#sendBegin();
  }

  #sendBegin() {
    if (this.#current) {
      const { game, assets, ...rest } = this.#current;
      this.#post({ type: "begin", font: this.font, ...this.#code(game, assets), ...rest });
      this.#begunBy = this.#sent;
      if (this.#isAway) {
        this.#post({ type: "input", kind: "Focus", values: [0] });
      }
    }
  }

  /** @type {(game: Playable, assets: Assets) => GameCode} */
  #code({ script, readsPixels }, assets) {
    const sent = this.#sentAssets;
    const isSame =
      sent?.size === assets.size && [...assets].every(([name, it]) => sent.get(name) === it);
    this.#sentAssets = new Map(assets);
    return { game: { script, readsPixels }, assets: isSame ? undefined : assets };
  }

  /** @param {GameRequest} request */
  #post(request) {
    if (this.#worker && this.#current) {
      this.#progressAt = this.isIdle ? performance.now() : this.#progressAt;
      this.#worker.postMessage(request);
      this.#sent++;
    }
  }

  /** @param {GameUpdate} update */
  #receive(update) {
    if (update.failure) {
      this.#fail([{ role: "TEXT", text: `The game crashed${this.#where}: ${update.failure}` }]);
      return;
    }
    this.#done = update.done ?? this.#done;
    this.#isSeeking = update.status?.seeking ?? this.#isSeeking;
    this.#busy = update.busy;
    if (!update.busy) {
      this.#progressAt = performance.now();
      this.#isReportedStuck = false;
    }
    if (this.#urgent && this.#done >= this.#urgent.number) {
      this.#urgent = undefined;
    }
    if (this.#done >= this.#begunBy) {
      this.#copyPlay(update);
      this.listener.update(update);
    } else {
      // A setup() that is still running may print, and an earlier play's sounds have to end.
      const isStarting = this.#done === this.#begunBy - 1 && update.done === undefined;
      update.picture?.image.close();
      this.listener.update(
        isStarting
          ? { printed: update.printed, saved: update.saved, sounds: update.sounds }
          : { sounds: update.sounds },
      );
    }
    if (this.isIdle) {
      this.#resolveWaiting();
    }
  }

  /** @param {GameUpdate} update */
  #copyPlay({ events, status }) {
    const current = this.#current;
    if (current && events && status) {
      current.play.events.length = events.kept;
      current.play.events = events.more.length
        ? current.play.events.concat(events.more)
        : current.play.events;
      current.play.frames = status.length;
      if (!this.#urgent) {
        Object.assign(current, { frame: status.chosenFrame, paused: status.paused });
      }
    }
  }

  #checkProgress() {
    const time = performance.now();
    const silence = this.isIdle ? 0 : time - this.#progressAt;
    if (this.#urgent && time - this.#urgent.at > URGENT_MS) {
      this.#replaceWorker();
    } else if (silence > ENDED_AFTER_MS) {
      this.#fail(withStuckHelp(`The game got stuck${this.#where}: one frame does not end.`));
    } else if (silence > STUCK_AFTER_MS && !this.#isReportedStuck) {
      this.#isReportedStuck = true;
      this.listener.update({ printed: this.#busy?.printed });
      this.listener.stuck(
        withStuckHelp(`The game is still busy with one frame${this.#where}.`),
        false,
      );
      this.#resolveWaiting();
    }
  }

  get #where() {
    return this.#busy ? ` at ${this.#busy.place}` : "";
  }

  /** @param {ProblemPart[]} problem */
  #fail(problem) {
    this.#end();
    if (this.#current) {
      this.listener.stuck(problem, true);
    }
    this.#resolveWaiting();
  }

  #end() {
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = this.#urgent = this.#sentAssets = undefined;
    this.#sent = this.#done = 0;
    this.#isSeeking = this.#isReportedStuck = false;
    this.#busy = undefined;
    this.listener.ended();
  }

  #resolveWaiting() {
    for (const resolve of this.#waiting.splice(0)) {
      resolve();
    }
  }
}

/** @type {(text: string) => ProblemPart[]} */
const withStuckHelp = (text) => [
  { role: "TEXT", text },
  {
    role: "HELP",
    text: "Help: Nothing is shown until setup() or draw() has ended. Does a loop go round too often, or a method call itself too often, or is there a stream with no limit?",
  },
];
