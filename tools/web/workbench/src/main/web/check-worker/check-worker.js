// The worker in which a lesson's checks run. CheckWorker.java is its Java side.

import { FileStore } from "#runtime/host/file-store.js";
import { addDefaultFont, GameAssets } from "#runtime/host/game-assets.js";
import { GameScript } from "#runtime/host/game-script.js";

/** @import { CheckJob, CheckUpdate, HostListener, Play, Verdict } from "#runtime/messages.js" */

class CheckWorker {
  static #REPORT_MILLIS = 200;

  #progress = 0;
  #lastReport = performance.now();
  #classes;
  /** @type {HostListener} */
  #listener = {};

  /**
   * @param {string} check
   * @param {CheckJob["game"]} game
   * @param {GameAssets} assets
   */
  constructor(check, game, assets) {
    this.check = check;
    this.files = new FileStore(new Map(), assets.files, () => {});
    this.game = new GameScript(game, assets, this.#listener);
    this.#classes = game.classes;
  }

  /** @param {string} name */
  classFile(name) {
    return this.#classes.get(name) ?? null;
  }

  /** @type {(print: (text: string) => void, busy: (place: string) => void) => void} */
  listen(print, busy) {
    Object.assign(this.#listener, { print, busy });
  }

  noteProgress() {
    this.#progress++;
  }

  isReportDue() {
    return performance.now() - this.#lastReport > CheckWorker.#REPORT_MILLIS;
  }

  /** @type {(isFinal: boolean, outcome: Verdict["outcome"], cause: Verdict["cause"], reason: string, printed: string[], play: Play) => void} */
  report(isFinal, outcome, cause, reason, printed, play) {
    this.#lastReport = performance.now();
    const verdict = { outcome, cause, reason, printed, play };
    postMessage(/** @satisfies {CheckUpdate} */ ({ isFinal, progress: this.#progress, verdict }));
  }
}

/** @param {CheckJob} job */
async function prepareChecks({ script, game, assets, font }) {
  const [decoded] = await Promise.all([GameAssets.of(assets), addDefaultFont(font)]);
  /** Each call makes the classes anew, so no check finds another's static fields. */
  const run = new Function(`return ${script}`)();
  return (/** @type {string} */ check) => run(new CheckWorker(check, game, decoded));
}

// The first message is the job, and each one after it names a check.
self.onmessage = (first) => {
  const ready = prepareChecks(first.data);
  self.onmessage = (next) => ready.then((runCheck) => runCheck(next.data)).catch(reportError);
};
