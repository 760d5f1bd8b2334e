// Gathers what the game's worker has for the page, so that no game can flood the page.

import { PrintLog } from "#runtime/host/print-log.js";

/** @import { GameHost } from "#runtime/host/game-host.js" */
/** @import { GameUpdate, SoundMessage } from "#runtime/messages.js" */

const SEND_EVERY_MS = 200;

/** It is the HostListener of every game in the worker. */
export class UpdateBuffer {
  /** @type {GameUpdate} */
  next = {};
  #sentAt = 0;
  /** @type {Set<number>} */
  #sentSounds = new Set();
  /** An edit or a rewind plays the game again in another host, so each has a log. @type {WeakMap<GameHost, PrintLog>} */
  #logs = new WeakMap();
  /** That of the game on show. @type {PrintLog | undefined} */
  #shownLog;
  #isLogSent = false;
  /** @type {{log?: PrintLog, frame?: number}} */
  #lastBusy = {};

  /** @type {(text: string, isError: boolean, host: GameHost) => void} */
  print(text, isError, host) {
    this.showLogOf(host);
    this.printUnseen(text, isError, host);
  }

  /** @type {(text: string, isError: boolean, host: GameHost) => void} */
  printUnseen(text, isError, host) {
    const log = this.#logOf(host);
    log.add(text, isError);
    this.#isLogSent &&= log !== this.#shownLog;
  }

  /** @param {GameHost} host */
  showLogOf(host) {
    const log = this.#logOf(host);
    this.#isLogSent &&= log === this.#shownLog;
    this.#shownLog = log;
  }

  /** @type {(name: string, bytes: Int8Array | null) => void} */
  save(name, bytes) {
    this.next.saved ??= new Map();
    this.next.saved.set(name, bytes);
  }

  /** A rewind opens sounds that are never heard, so one is sent when it first plays. @param {SoundMessage} message */
  sound({ wave, ...message }) {
    const { id, action } = message;
    const isNew = !this.#sentSounds.has(id);
    if (isNew && action !== "play" && action !== "loop") {
      return;
    }
    this.#sentSounds[action === "close" ? "delete" : "add"](id);
    this.next.sounds ??= new Map();
    this.next.sounds.set(id, { ...message, wave: isNew ? wave : this.next.sounds.get(id)?.wave });
  }

  /** A game that has reached another frame is only slow, and not stuck. @type {(place: string, host: GameHost) => void} */
  busy(place, host) {
    if (this.#isDue) {
      const [log, frame] = [this.#logOf(host), host.game.frame()];
      if (log === this.#lastBusy.log && frame === this.#lastBusy.frame) {
        this.next.busy = { place, printed: log.end() };
      }
      this.#lastBusy = { log, frame };
      this.send();
    }
  }

  /** Long work calls this often, so that the page does not take the worker for stuck. */
  sendIfDue() {
    if (this.#isDue) {
      this.send();
    }
  }

  /** Nothing is due until some time from now. */
  restartTimer() {
    this.#sentAt = performance.now();
  }

  send() {
    const update = this.next;
    update.printed = this.#isLogSent ? undefined : this.#shownLog?.end();
    postMessage(update, { transfer: update.picture ? [update.picture.image] : [] });
    this.next = {};
    this.#isLogSent = true;
    this.restartTimer();
  }

  get #isDue() {
    return performance.now() - this.#sentAt > SEND_EVERY_MS;
  }

  /** @param {GameHost} host */
  #logOf(host) {
    const log = this.#logs.get(host) ?? new PrintLog();
    this.#logs.set(host, log);
    return log;
  }
}
