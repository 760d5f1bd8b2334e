// The line to the game's worker. A worker that is stuck can only be ended, so the play is kept here
// too, and another worker takes it up from the same frame.

import { sealedWorker } from "./sealed.js";

/** @import { GameReport } from "../../game-worker/report.js" */
/** @import { GameCode, GameOrder } from "../../game-worker/stagehand.js" */
/** @import { Assets } from "../projects/model/files.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Play } from "../../worker/script.js" */

/** How long new code or a seek waits for a worker that is busy. */
const PRESSING_MS = 1000;
/** How long a frame lasts before it is named, which is after a loop's guard has had its turn. */
const NAMED_AFTER_MS = 3500;
const ENDED_AFTER_MS = 60_000;
const WATCHDOG_MS = 100;

/**
 * @typedef {object} GameListener
 * @property {(report: GameReport) => void} report
 * @property {(problem: string, isEnded: boolean) => void} stuck
 * @property {() => void} forget the worker has gone, with its sounds and its inspector
 */

export class GameLine {
  /** @type {Worker | undefined} */
  #worker;
  /** What the worker that is in use has been sent, and has done. */
  #sent = 0;
  #done = 0;
  #isSeeking = false;
  #isAway = false;
  /** When it last got anywhere. */
  #heardAt = 0;
  /** The order that must not be kept waiting. @type {{number: number, at: number} | undefined} */
  #pressing;
  /** Reports from before this order are of an earlier play. */
  #begunBy = 0;
  #place = "";
  #isNamed = false;
  #watchdog = 0;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {Assets | undefined} */
  #sentAssets;
  /** @type {{linked: Playable, assets: Assets, play: Play, watching: boolean, frame: number, paused: boolean} | undefined} */
  #now;

  /** @param {string} script the worker's @param {string} font @param {GameListener} listener */
  constructor(script, font, listener) {
    this.script = script;
    this.font = font;
    this.listener = listener;
    this.#takeUp(); // It starts up while the game is being compiled.
  }

  get isIdle() {
    return this.#done === this.#sent && !this.#isSeeking;
  }

  /** @type {(linked: Playable, assets: Assets, play: Play, watching: boolean) => void} */
  begin(linked, assets, play, watching) {
    const own = { ...play, events: [...play.events] };
    this.#now = { linked, assets, play: own, watching, frame: 0, paused: false };
    this.#isAway = false;
    if (!this.#insist(() => this.#sendBegin())) {
      this.#takeUp();
    }
  }

  /** @type {(linked: Playable, assets: Assets) => void} */
  reload(linked, assets) {
    Object.assign(this.#now ?? {}, { linked, assets });
    if (!this.#insist(() => this.#post({ to: "reload", ...this.#code(linked, assets) }))) {
      this.#takeUp();
    }
  }

  /** @param {number} frame */
  seek(frame) {
    Object.assign(this.#now ?? {}, { frame: Math.max(1, frame), paused: true });
    if (!this.#insist(() => this.#post({ to: "seek", frame }))) {
      this.#takeUp();
    }
  }

  /** An order that waits for a slow frame, but not for one that has been named. @param {GameOrder} order */
  ask(order) {
    if (!this.#worker || this.#isNamed) {
      this.#takeUp();
    }
    this.#post(order);
  }

  /** An order that is not worth a new worker. @param {GameOrder} order */
  tell(order) {
    if (order.to === "input" && order.kind === "Focus") {
      this.#isAway = !order.values[0];
    }
    this.#post(order);
  }

  /** Waits until all that was asked is on show, or has been given up on. @returns {Promise<void>} */
  settled() {
    return new Promise((resolve) => (this.isIdle ? resolve() : this.#waiting.push(resolve)));
  }

  close() {
    if (this.#now) {
      this.#now = undefined;
      this.#takeUp();
      this.#release();
    }
  }

  /** Sends a pressing order, if there is a worker that may yet take it. @param {() => void} send */
  #insist(send) {
    if (!this.#worker || this.#isNamed) {
      return false;
    }
    const wasIdle = this.isIdle;
    send();
    this.#pressing = { number: this.#sent, at: this.#pressing?.at ?? performance.now() };
    // One that was idle has taken it at once, and it is the order itself that takes the time.
    this.#pressing = wasIdle ? undefined : this.#pressing;
    return true;
  }

  #takeUp() {
    this.#end();
    const worker = sealedWorker(this.script);
    worker.onmessage = (event) => worker === this.#worker && this.#hear(event.data);
    worker.onerror = (event) => worker === this.#worker && this.#hear({ failure: event.message });
    this.#worker = worker;
    this.#watchdog = setInterval(() => this.#look(), WATCHDOG_MS);
    this.#sendBegin();
  }

  #sendBegin() {
    if (this.#now) {
      const { linked, assets, ...rest } = this.#now;
      this.#post({ to: "begin", font: this.font, ...this.#code(linked, assets), ...rest });
      this.#begunBy = this.#sent;
      if (this.#isAway) {
        this.#post({ to: "input", kind: "Focus", values: [0] });
      }
    }
  }

  /** @type {(linked: Playable, assets: Assets) => GameCode} */
  #code({ script, readsPixels }, assets) {
    const sent = this.#sentAssets;
    const isSame =
      sent?.size === assets.size && [...assets].every(([name, it]) => sent.get(name) === it);
    this.#sentAssets = new Map(assets);
    return { linked: { script, readsPixels }, assets: isSame ? undefined : assets };
  }

  /** @param {GameOrder} order */
  #post(order) {
    if (this.#worker && this.#now) {
      this.#heardAt = this.isIdle ? performance.now() : this.#heardAt;
      this.#worker.postMessage(order);
      this.#sent++;
    }
  }

  /** @param {GameReport} report */
  #hear(report) {
    if (report.failure) {
      this.#giveUp(`The game crashed${this.#where}: ${report.failure}`);
      return;
    }
    this.#done = report.done ?? this.#done;
    this.#isSeeking = report.status?.seeking ?? this.#isSeeking;
    this.#place = report.busyAt ?? "";
    if (report.busyAt === undefined) {
      this.#heardAt = performance.now();
      this.#isNamed = false;
    }
    if (this.#pressing && this.#done >= this.#pressing.number) {
      this.#pressing = undefined;
    }
    if (this.#done >= this.#begunBy) {
      this.#note(report);
      this.listener.report(report);
    } else {
      // A setup() that is still running may print, and an earlier play's sounds have to end.
      const isStarting = this.#done === this.#begunBy - 1 && report.done === undefined;
      report.picture?.image.close();
      this.listener.report(
        isStarting
          ? { printed: report.printed, saved: report.saved, sounds: report.sounds }
          : { sounds: report.sounds },
      );
    }
    if (this.isIdle) {
      this.#release();
    }
  }

  /** @param {GameReport} report */
  #note({ events, status }) {
    const now = this.#now;
    if (now && events && status) {
      now.play.events.length = events.kept;
      now.play.events = events.more.length ? now.play.events.concat(events.more) : now.play.events;
      now.play.frames = status.length;
      if (!this.#pressing) {
        Object.assign(now, { frame: status.moment, paused: status.paused });
      }
    }
  }

  #look() {
    const time = performance.now();
    const silence = this.isIdle ? 0 : time - this.#heardAt;
    if (this.#pressing && time - this.#pressing.at > PRESSING_MS) {
      this.#takeUp();
    } else if (silence > ENDED_AFTER_MS) {
      this.#giveUp(`The game got stuck${this.#where}: one frame does not end.\n${STUCK_HELP}`);
    } else if (silence > NAMED_AFTER_MS && !this.#isNamed) {
      this.#isNamed = true;
      this.listener.stuck(
        `The game is still busy with one frame${this.#where}.\n${STUCK_HELP}`,
        false,
      );
      this.#release();
    }
  }

  get #where() {
    return this.#place && ` at ${this.#place}`;
  }

  /** @param {string} problem */
  #giveUp(problem) {
    this.#end();
    this.listener.stuck(problem, true);
    this.#release();
  }

  #end() {
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = this.#pressing = this.#sentAssets = undefined;
    this.#sent = this.#done = 0;
    this.#isSeeking = this.#isNamed = false;
    this.#place = "";
    this.listener.forget();
  }

  #release() {
    for (const resolve of this.#waiting.splice(0)) {
      resolve();
    }
  }
}

const STUCK_HELP =
  "Help: Nothing is shown until setup() or draw() has ended. Is there a stream with no limit, or a method that calls itself too often?";
