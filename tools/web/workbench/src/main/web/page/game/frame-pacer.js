// Asks the game's worker for frames as they fall due, and never while it is busy.

import { Clock } from "#runtime/clock.js";

/** How many milliseconds of frames a game that has fallen behind still plays. */
const MOST_DUE_MS = 50;

export class FramePacer {
  /** How many milliseconds a frame lasts. */
  period = 1000 / 60;
  #due = 0;
  #request;
  #clock = new Clock(
    () => this.period,
    () => this.#countDueFrame(),
  );

  /** @param {(frames: number) => boolean} request gives false if the worker is busy */
  constructor(request) {
    this.#request = request;
  }

  /** @param {boolean} isRunning */
  setRunning(isRunning) {
    this.#clock.running = isRunning;
  }

  requestDueFrames() {
    if (this.#due > 0 && this.#request(this.#due)) {
      this.#due = 0;
    }
  }

  #countDueFrame() {
    this.#due = Math.min(this.#due + 1, Math.ceil(MOST_DUE_MS / this.period));
    queueMicrotask(() => this.requestDueFrames());
  }
}
