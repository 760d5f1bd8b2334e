// Carries out the page's orders on a session. Stagehand.java is its Java side.

import { Shelf } from "#runtime/assets.js";
import { askForCollection } from "#runtime/garbage.js";
import { addUsualFont, GameScript, shelfOf, WORKER_FONTS } from "../worker/script.js";
import { GameReporter } from "./report.js";

/** @import { Pen } from "#runtime/pen.js" */
/** @import { LifeHost } from "../worker/life.js" */
/** @import { Play } from "../worker/script.js" */

/** @typedef {{linked: GameScript["linked"], assets?: Map<string, Uint8Array>}} GameCode no assets, if they are as before */

/**
 * @typedef {{to: "begin", font: string, play: Play, watching: boolean, frame: number, paused: boolean} & GameCode
 *   | {to: "reload"} & GameCode
 *   | {to: "input", kind: string, values: number[]}
 *   | {to: "use", tool: "RESTART" | "PAUSE" | "BACK" | "FORWARD" | "INSPECT"}
 *   | {to: "seek", frame: number}
 *   | {to: "open", target: string}
 *   | {to: "play", frames: number}} GameOrder
 */

/**
 * @typedef {object} LiveGame See Stagehand.Orders.
 * @property {(script: GameScript, watching: boolean, frame: number, paused: boolean) => void} begin
 * @property {(script: GameScript) => void} reload
 * @property {(kind: string, values: number[]) => void} input
 * @property {(tool: string) => void} use
 * @property {(frame: number) => void} seek
 * @property {(target: string) => void} open
 * @property {() => void} playFrame
 * @property {() => void} catchUp
 * @property {() => void} rest
 * @property {() => void} tellEvents
 * @property {() => boolean} isPlaying
 * @property {() => boolean} isSeeking
 * @property {() => boolean} isOver
 * @property {() => number} moment
 */

/** For how long it plays frames, or does idle work, before it looks for orders. */
const WORK_SLICE_MS = 25;

class Stagehand {
  #reporter = new GameReporter();
  #game = /** @type {LiveGame} */ ({});
  /** @type {Play | undefined} */
  #play;
  #shelf = new Shelf(WORKER_FONTS);
  /** @type {Promise<unknown> | undefined} */
  #font;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #taken = 0;
  #done = 0;
  #sliceEnd = 0;
  #timer = 0;
  /** Have the lives and canvases of earlier code yet to be collected? */
  #hasOldCode = false;
  #status = { news: "", problem: "", frame: 0, length: 0, paused: false };
  /** The pen whose picture the page has yet to see. @type {Pen | undefined} */
  #unseen;
  #copier = new OffscreenCanvas(1, 1);

  /** @param {GameOrder} order */
  take(order) {
    this.#taken++;
    clearTimeout(this.#timer);
    this.#then(() => this.#carryOut(order));
  }

  /** @param {LiveGame} game */
  adopt(game) {
    this.#game = game;
  }

  nextPlay() {
    return this.#play;
  }

  progress() {
    this.#reporter.pulse();
  }

  hasTime() {
    return performance.now() < this.#sliceEnd;
  }

  /** @type {(life: LifeHost, period: number, pointer: number) => void} */
  showGame(life, period, pointer) {
    this.#unseen = life.shown;
    this.#reporter.next.pace = { period, pointer };
  }

  /** @type {(news: string, problem: string, frame: number, length: number, paused: boolean) => void} */
  showStatus(news, problem, frame, length, paused) {
    this.#status = { news, problem, frame, length, paused: Boolean(paused) };
  }

  /** @type {(kept: number, more: Play["events"]) => void} */
  showEvents(kept, more) {
    this.#reporter.next.events = { kept, more };
  }

  /** @type {(title: string | null, about: string) => void} */
  showCard(title, about) {
    this.#reporter.next.card = title === null ? null : { title, about, path: [], groups: [] };
  }

  /** @type {(name: string, target: string) => void} */
  addStep(name, target) {
    this.#reporter.next.card?.path.push({ name, target });
  }

  /** @type {(title: string, inside: boolean) => void} */
  addGroup(title, inside) {
    this.#reporter.next.card?.groups.push({ title, inside: Boolean(inside), rows: [] });
  }

  /** @type {(type: string, name: string, value: string, was: string, target: string, twin: number, inner: boolean) => void} */
  addRow(type, name, value, was, target, twin, inner) {
    const row = { type, name, value, was, target, twin, inner: Boolean(inner) };
    this.#reporter.next.card?.groups.at(-1)?.rows.push(row);
  }

  /** @param {number[]} area */
  addArea(...area) {
    Object.assign(this.#reporter.next.card ?? {}, { area });
  }

  /** @param {() => unknown} work */
  #then(work) {
    this.#queue = this.#queue
      .then(work)
      .catch((problem) => postMessage({ failure: String(problem) }));
  }

  /** @param {GameOrder} order */
  async #carryOut(order) {
    const game = this.#game;
    this.#beginSlice();
    if (order.to === "begin") {
      this.#font ??= addUsualFont(order.font);
      await this.#font;
      this.#play = order.play;
      game.begin(await this.#scriptOf(order), order.watching, order.frame, order.paused);
    } else if (order.to === "reload") {
      this.#hasOldCode = true;
      game.reload(await this.#scriptOf(order));
    } else if (order.to === "input") {
      game.input(order.kind, order.values);
    } else if (order.to === "use") {
      game.use(order.tool);
    } else if (order.to === "seek") {
      game.seek(order.frame);
    } else if (order.to === "open") {
      game.open(order.target);
    } else {
      for (let i = 0; i < order.frames && game.isPlaying() && (i === 0 || this.hasTime()); i++) {
        game.playFrame();
      }
    }
    this.#done++;
    this.#report();
  }

  /** @param {GameCode} code */
  async #scriptOf({ linked, assets }) {
    this.#shelf = assets ? await shelfOf(assets) : this.#shelf;
    return new GameScript(linked, this.#shelf, this.#reporter);
  }

  #beginSlice() {
    this.#sliceEnd = performance.now() + WORK_SLICE_MS;
    this.#reporter.wait();
  }

  /** Tells how things stand, and then goes on with what is left, unless an order comes first. */
  #report() {
    const game = this.#game;
    if (this.#status.length === 0 && !game.isSeeking() && !game.isOver()) {
      game.playFrame(); // Or a game that waits for the focus would show nothing.
    }
    game.tellEvents();
    const [playing, seeking, over] = [game.isPlaying(), game.isSeeking(), game.isOver()].map(
      Boolean,
    );
    const status = { ...this.#status, playing, seeking, over, moment: game.moment() };
    Object.assign(this.#reporter.next, { done: this.#done, status, picture: this.#takePicture() });
    this.#reporter.send();
    if (!playing && this.#done === this.#taken) {
      this.#timer = setTimeout(() => this.#then(() => (seeking ? this.#catchUp() : this.#rest())));
    }
  }

  #catchUp() {
    this.#beginSlice();
    this.#game.catchUp();
    this.#report();
    if (this.#hasOldCode) {
      this.#hasOldCode = false;
      askForCollection();
    }
  }

  #rest() {
    this.#beginSlice();
    this.#game.rest();
    if (this.#reporter.next.card) {
      this.#reporter.send();
    }
    if (!this.hasTime()) {
      this.#timer = setTimeout(() => this.#then(() => this.#rest()));
    }
  }

  /** A canvas is wiped when its picture is taken, so it is a copy's that is. */
  #takePicture() {
    const pen = this.#unseen;
    this.#unseen = undefined;
    if (!pen?.width || !pen.height) {
      return undefined;
    }
    if (this.#copier.width !== pen.width || this.#copier.height !== pen.height) {
      this.#copier = new OffscreenCanvas(pen.width, pen.height);
    }
    this.#copier.getContext("2d")?.drawImage(pen.canvas, 0, 0);
    return { image: this.#copier.transferToImageBitmap(), smooth: pen.smooth };
  }
}

/** Begins the worker. @param {(hand: Stagehand) => void} startSession LiveGame.java's script */
export function takeOrders(startSession) {
  const hand = new Stagehand();
  startSession(hand);
  addEventListener("message", (event) => hand.take(event.data));
}
