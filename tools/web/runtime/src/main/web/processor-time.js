// A browser does not tell a script how much processor time it has had, so that is measured here.

/**
 * Keeps this thread busy until it has had so much processor time, and gives the time that this took
 * by the clock. A jump of the clock counts as one tick, since the thread was not running meanwhile.
 * Its text is sent to a worker, so it may use nothing from outside itself.
 * @param {number} millis
 */
export function spin(millis) {
  const shortestTick = 0.11;
  const start = performance.now();
  let [last, used, tick] = [start, 0, Number.POSITIVE_INFINITY];
  while (used < millis) {
    const now = performance.now();
    if (now > last) {
      const isFirst = last === start;
      tick = Math.min(tick, Math.max(now - last, shortestTick));
      used += isFirst ? 0 : Math.min(now - last, tick);
      last = now;
    }
  }
  return last - start;
}

const SAMPLE_MILLIS = 10;
const MILLIS_PER_SAMPLE = 200;

/** No more than this counts between two readings, in case the computer has slept. */
const LONGEST_GAP_MILLIS = 1000;

/** The processor time of a thread that is always busy, and reads this often. */
export class ProcessorClock {
  #used = 0;
  #share = 1;
  #readAt = Number.NEGATIVE_INFINITY;
  #sampledAt = Number.NEGATIVE_INFINITY;

  millis() {
    const passed = Math.min(performance.now() - this.#readAt, LONGEST_GAP_MILLIS);
    if (performance.now() - this.#sampledAt > MILLIS_PER_SAMPLE) {
      this.#share = Math.min(1, SAMPLE_MILLIS / spin(SAMPLE_MILLIS));
      this.#sampledAt = performance.now();
    }
    this.#readAt = performance.now();
    this.#used += passed * this.#share;
    return this.#used;
  }
}
