// The worker in which a lesson's checks run. CheckWorker.java is its Java side.

import { addUsualFont, GameScript, shelfOf } from "../worker/script.js";

/** @import { Shelf } from "#runtime/assets.js" */
/** @import { Linked } from "../page/compiler/compiler.js" */
/** @import { Verdict } from "../page/exercises/worksheet.js" */
/** @import { Assets } from "../page/projects/model/files.js" */
/** @import { Audience, Play } from "../worker/script.js" */

/** @typedef {{script: string, game: Linked, assets: Assets, font: string}} CheckJob */

/**
 * @typedef {object} CheckNews
 * @property {Verdict} verdict
 * @property {boolean} isFinal if not, the verdict holds only if the check gets no further
 * @property {number} pulses how many frames and tests it has got through
 */

class CheckWorker {
  static #REPORT_MILLIS = 200;

  #pulses = 0;
  #lastReport = performance.now();
  #classes;
  /** @type {Audience} */
  #audience = {};

  /**
   * @param {string} check
   * @param {Linked} linked
   * @param {Shelf} shelf
   */
  constructor(check, linked, shelf) {
    this.check = check;
    this.game = new GameScript(linked, shelf, this.#audience);
    this.#classes = linked.classes;
  }

  /** @param {string} name */
  classFile(name) {
    return this.#classes.get(name) ?? null;
  }

  /** @type {(print: (text: string) => void, busy: (place: string) => void) => void} */
  listen(print, busy) {
    Object.assign(this.#audience, { print, busy });
  }

  noteProgress() {
    this.#pulses++;
  }

  isReportDue() {
    return performance.now() - this.#lastReport > CheckWorker.#REPORT_MILLIS;
  }

  /** @type {(isFinal: boolean, outcome: Verdict["outcome"], cause: Verdict["cause"], reason: string, printed: string[], play: Play) => void} */
  report(isFinal, outcome, cause, reason, printed, play) {
    this.#lastReport = performance.now();
    postMessage({
      isFinal,
      pulses: this.#pulses,
      verdict: { outcome, cause, reason, printed, play },
    });
  }
}

/** @param {CheckJob} job */
async function prepareChecks({ script, game, assets, font }) {
  const [shelf] = await Promise.all([shelfOf(assets), addUsualFont(font)]);
  /** Each call makes the classes anew, so no check finds another's static fields. */
  const run = new Function(`return ${script}`)();
  return (/** @type {string} */ check) => run(new CheckWorker(check, game, shelf));
}

// The first message is the job, and each one after it names a check.
self.onmessage = (first) => {
  const ready = prepareChecks(first.data);
  self.onmessage = (next) => ready.then((examine) => examine(next.data)).catch(reportError);
};
