// A sketch's own frame rate, on a screen of any rate.

/** A longer gap is a hidden tab or a stall. The game goes on from where it was. */
const LONGEST_GAP_MS = 120;

export class Clock {
  #request = 0;
  #dueMs = 0;
  /** @type {number | undefined} */
  #last;

  /**
   * @param {() => number} period of the frame that is on show, in milliseconds
   * @param {() => void} playFrame
   */
  constructor(period, playFrame) {
    this.period = period;
    this.playFrame = playFrame;
  }

  /** @param {boolean} running */
  set running(running) {
    if (running && !this.#request) {
      this.#last = undefined;
      this.#dueMs = 0;
      this.#request = requestAnimationFrame(this.#tick);
    } else if (!running) {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
    }
  }

  /** @param {number} now */
  #tick = (now) => {
    this.#request = requestAnimationFrame(this.#tick);
    const gap = now - (this.#last ?? now);
    this.#last = now;
    this.#dueMs += gap > LONGEST_GAP_MS ? Math.min(gap, this.period()) : gap;
    // The first frame may be half a frame early. Without that slack, a screen of nearly the
    // sketch's rate would stutter between no frame and two.
    const end = performance.now() + LONGEST_GAP_MS / 2;
    for (let due = 0.5; this.#dueMs >= due * this.period() && this.#request; due = 1) {
      this.#dueMs = performance.now() < end ? this.#dueMs - this.period() : 0;
      this.playFrame();
    }
  };
}
