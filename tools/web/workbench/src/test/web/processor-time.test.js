// Processor time, as a script measures it against a clock that the test sets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ProcessorClock, spin } from "#runtime/processor-time.js";

/**
 * A thread that is run for 4 ms at a time and then waits, under a clock with ticks of some length.
 * @type {(t: import("node:test").TestContext, waitMillis: number, tick: number) => {used: number, now: number, work: (millis: number) => void}}
 */
function scheduledThread(t, waitMillis, tick) {
  const thread = {
    used: 0,
    now: 0,
    work(millis) {
      const slices = Math.floor((thread.used + millis) / 4) - Math.floor(thread.used / 4);
      thread.used += millis;
      thread.now += millis + slices * waitMillis;
    },
  };
  const { now } = performance;
  performance.now = () => {
    thread.work(0.02);
    return Math.floor(thread.now / tick) * tick;
  };
  t.after(() => Object.assign(performance, { now }));
  return thread;
}

for (const tick of [0.1, 1]) {
  for (const waitMillis of [0, 4, 76]) {
    const how = `waits ${waitMillis} ms in turn, with ticks of ${tick} ms`;

    test(`spinning takes the same processor time if it ${how}`, (t) => {
      const thread = scheduledThread(t, waitMillis, tick);
      spin(1000);
      assert.ok(Math.abs(thread.used - 1000) < (tick === 1 ? 200 : 50), `${thread.used}`);
    });

    test(`the clock follows a thread's work if it ${how}`, (t) => {
      const thread = scheduledThread(t, waitMillis, tick);
      const clock = new ProcessorClock();
      const start = clock.millis();
      for (let i = 0; i < 1000; i++) {
        thread.work(5);
        clock.millis();
      }
      const seconds = (clock.millis() - start) / 1000;
      assert.ok(seconds > 3.5 && seconds < 7.5, `${seconds}`);
    });
  }
}

test("a night's sleep counts as a second at most", (t) => {
  const thread = scheduledThread(t, 0, 0.1);
  const clock = new ProcessorClock();
  const start = clock.millis();
  thread.now += 8 * 3_600_000;
  assert.ok(clock.millis() - start <= 1000);
});
