// Carries out the page's requests on a session. SessionWorker.java is its Java side.

import { askForCollection } from "#runtime/garbage-collection.js";
import { addDefaultFont, GameAssets } from "#runtime/host/game-assets.js";
import { GameScript } from "#runtime/host/game-script.js";
import { UpdateBuffer } from "./update-buffer.js";

/** @import { Canvas2d } from "#runtime/canvas/canvas-2d.js" */
/** @import { GameHost } from "#runtime/host/game-host.js" */
/** @import { GameCode, GameRequest, Play, ProblemPart, SendInput } from "#runtime/messages.js" */

/**
 * @typedef {object} Session See SessionWorker.Commands.
 * @property {(script: GameScript, watching: boolean, frame: number, paused: boolean) => void} begin
 * @property {(script: GameScript) => void} reload
 * @property {SendInput} input
 * @property {(command: string) => void} execute
 * @property {(frame: number) => void} seek
 * @property {(target: string) => void} open
 * @property {() => void} playFrame
 * @property {() => void} catchUp
 * @property {() => void} useIdleTime
 * @property {() => void} reportEvents
 * @property {() => boolean} isPlaying
 * @property {() => boolean} isSeeking
 * @property {() => boolean} isOver
 * @property {() => boolean} hasCrashed
 * @property {() => number} chosenFrame
 */

/** For how long it plays frames, or does idle work, before it looks for requests. */
const WORK_SLICE_MS = 25;

class SessionWorker {
  #updates = new UpdateBuffer();
  #session = /** @type {Session} */ ({});
  /** @type {Play | undefined} */
  #play;
  #assets = new GameAssets();
  /** @type {Promise<unknown> | undefined} */
  #font;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #taken = 0;
  #done = 0;
  #sliceEnd = 0;
  #timer = 0;
  /** Have the games and canvases of earlier code yet to be collected? */
  #hasOldCode = false;
  #status = {
    news: "",
    problem: /** @type {ProblemPart[]} */ ([]),
    frame: 0,
    length: 0,
    paused: false,
  };
  /** The canvas whose picture the page has yet to see. @type {Canvas2d | undefined} */
  #unseen;
  #copier = new OffscreenCanvas(1, 1);

  /** @param {GameRequest} request */
  take(request) {
    this.#taken++;
    clearTimeout(this.#timer);
    this.#enqueue(() => this.#carryOut(request));
  }

  /** @param {Session} session */
  connect(session) {
    this.#session = session;
  }

  nextPlay() {
    return this.#play;
  }

  progress() {
    this.#updates.sendIfDue();
  }

  hasTime() {
    return performance.now() < this.#sliceEnd;
  }

  /** @type {(host: GameHost, period: number, pointer: number) => void} */
  showGame(host, period, pointer) {
    this.#unseen = host.shown;
    this.#updates.showLogOf(host);
    this.#updates.next.pace = { period, pointer, pointerPicture: host.pointerPicture };
  }

  /** @type {(news: string, frame: number, length: number, paused: boolean) => void} */
  showStatus(news, frame, length, paused) {
    this.#status = { news, problem: [], frame, length, paused: Boolean(paused) };
  }

  /** @type {(role: ProblemPart["role"], text: string) => void} */
  addProblemPart(role, text) {
    this.#status.problem.push({ role, text });
  }

  /** @type {(kept: number, more: Play["events"]) => void} */
  showEvents(kept, more) {
    this.#updates.next.events = { kept, more };
  }

  /** @type {(title: string | null, about: string, address: string[]) => void} */
  showCard(title, about, address) {
    this.#updates.next.card =
      title === null ? null : { title, about, address, path: [], groups: [] };
  }

  /** @type {(name: string, target: string) => void} */
  addStep(name, target) {
    this.#updates.next.card?.path.push({ name, target });
  }

  /** @type {(title: string, inside: boolean) => void} */
  addGroup(title, inside) {
    this.#updates.next.card?.groups.push({ title, inside: Boolean(inside), rows: [] });
  }

  /** @type {(type: string, name: string, value: string, was: string, target: string, aliasNumber: number, inner: boolean, address: string[]) => void} */
  addRow(type, name, value, was, target, aliasNumber, inner, address) {
    const row = { type, name, value, was, target, aliasNumber, inner: Boolean(inner), address };
    this.#updates.next.card?.groups.at(-1)?.rows.push(row);
  }

  /** @param {number[]} area */
  addArea(...area) {
    Object.assign(this.#updates.next.card ?? {}, { area });
  }

  /** @param {() => unknown} work */
  #enqueue(work) {
    this.#queue = this.#queue
      .then(work)
      .catch((problem) => postMessage({ failure: String(problem) }));
  }

  /** @param {GameRequest} request */
  async #carryOut(request) {
    const session = this.#session;
    this.#beginSlice();
    if (request.type === "begin") {
      this.#font ??= addDefaultFont(request.font);
      await this.#font;
      this.#play = request.play;
      session.begin(await this.#scriptOf(request), request.watching, request.frame, request.paused);
    } else if (request.type === "reload") {
      this.#hasOldCode = true;
      session.reload(await this.#scriptOf(request));
    } else if (request.type === "input") {
      session.input(request.kind, request.values);
    } else if (request.type === "execute") {
      session.execute(request.command);
    } else if (request.type === "seek") {
      session.seek(request.frame);
    } else if (request.type === "open") {
      session.open(request.target);
    } else {
      for (
        let i = 0;
        i < request.frames && session.isPlaying() && (i === 0 || this.hasTime());
        i++
      ) {
        session.playFrame();
      }
    }
    this.#done++;
    this.#sendUpdate();
  }

  /** @param {GameCode} code */
  async #scriptOf({ game, assets }) {
    this.#assets = assets ? await GameAssets.of(assets) : this.#assets;
    return new GameScript(game, this.#assets, this.#updates);
  }

  #beginSlice() {
    this.#sliceEnd = performance.now() + WORK_SLICE_MS;
    this.#updates.restartTimer();
  }

  /** Afterwards it goes on seeking, or with idle work, unless a request comes first. */
  #sendUpdate() {
    const session = this.#session;
    if (this.#status.length === 0 && !session.isSeeking() && !session.isOver()) {
      session.playFrame(); // Or a game that waits for the focus would show nothing.
    }
    session.reportEvents();
    const [playing, seeking, over, crashed] = [
      session.isPlaying(),
      session.isSeeking(),
      session.isOver(),
      session.hasCrashed(),
    ].map(Boolean);
    const status = {
      ...this.#status,
      playing,
      seeking,
      over,
      crashed,
      chosenFrame: session.chosenFrame(),
    };
    Object.assign(this.#updates.next, { done: this.#done, status, picture: this.#takePicture() });
    this.#updates.send();
    if (!playing && this.#done === this.#taken) {
      this.#timer = setTimeout(() =>
        this.#enqueue(() => (seeking ? this.#catchUp() : this.#useIdleTime())),
      );
    }
  }

  #catchUp() {
    this.#beginSlice();
    this.#session.catchUp();
    this.#sendUpdate();
    if (this.#hasOldCode) {
      this.#hasOldCode = false;
      askForCollection();
    }
  }

  #useIdleTime() {
    this.#beginSlice();
    this.#session.useIdleTime();
    if (this.#updates.next.card) {
      this.#updates.send();
    }
    if (!this.hasTime()) {
      this.#timer = setTimeout(() => this.#enqueue(() => this.#useIdleTime()));
    }
  }

  /** transferToImageBitmap wipes a canvas, so the picture is taken from a copy. */
  #takePicture() {
    const canvas = this.#unseen;
    this.#unseen = undefined;
    if (!canvas?.width || !canvas.height) {
      return undefined;
    }
    if (this.#copier.width !== canvas.width || this.#copier.height !== canvas.height) {
      this.#copier = new OffscreenCanvas(canvas.width, canvas.height);
    }
    this.#copier.getContext("2d")?.drawImage(canvas.context.canvas, 0, 0);
    return { image: this.#copier.transferToImageBitmap(), smooth: canvas.smooth };
  }
}

/** Begins the worker. @param {(worker: SessionWorker) => void} startSession PageSession.java's script */
export function serveRequests(startSession) {
  const worker = new SessionWorker();
  startSession(worker);
  addEventListener("message", (event) => worker.take(event.data));
}
