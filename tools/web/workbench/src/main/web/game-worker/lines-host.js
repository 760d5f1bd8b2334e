// The host of a script that reports its lines. See LinesHost.java and LinesWorker.java.

import { GameHost } from "#runtime/host/game-host.js";
import { PrintLog } from "#runtime/host/print-log.js";
import { CanvasRecording } from "./canvas-recording.js";

/** @import { GameAssets } from "#runtime/host/game-assets.js" */
/** @import { LinesAnswer, Play } from "#runtime/messages.js" */

export class LinesHost extends GameHost {
  /** Only Java calls it. See RemoteLines.java. */
  lines = {};
  #log = new PrintLog();
  /** The frame in which each printed line began. @type {number[]} */
  #lineFrames = [];
  #isInLine = false;
  /** Undefined except in the frame whose lines are wanted. @type {Pick<LinesAnswer, "printedBefore" | "lineFrames"> | undefined} */
  #before;
  /** @type {CanvasRecording | undefined} */
  #picture;

  /** @param {Play} start @param {GameAssets} assets @param {string} main */
  constructor(start, assets, main) {
    super(start, assets, {});
    this.program = main;
  }

  /** @param {object} lines */
  connectLines(lines) {
    this.lines = lines;
  }

  beginRecording() {
    this.#before = { printedBefore: this.#log.end(), lineFrames: [...this.#lineFrames] };
    this.#picture = this.shown && new CanvasRecording(this.shown);
  }

  willDraw() {
    this.#picture?.willDraw();
  }

  endRecording() {
    const recorded = { printedBefore: [], lineFrames: [], ...this.#before, picture: this.#picture };
    this.#picture?.stop();
    this.#before = this.#picture = undefined;
    return recorded;
  }

  /** Frame 0 makes its canvas on the way. @type {GameHost["newCanvas"]} */
  newCanvas(width, height, smooth, shown) {
    const canvas = super.newCanvas(width, height, smooth, shown);
    if (shown && this.#before) {
      this.#picture = new CanvasRecording(canvas);
    }
    return canvas;
  }

  /** @type {GameHost["print"]} */
  print(text, isError) {
    this.#log.add(text, isError);
    for (const piece of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (!this.#isInLine && this.#lineFrames.push(this.game.frame()) > 4 * this.#log.mostLines) {
        this.#lineFrames = this.#lineFrames.slice(-2 * this.#log.mostLines);
      }
      this.#isInLine = !piece.endsWith("\n");
    }
  }
}
