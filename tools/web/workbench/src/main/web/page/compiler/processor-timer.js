// A timer that goes by the processor time that is on offer, and not by the clock. So it is no
// quicker to run out on a busy computer, in a tab in the background, or after the computer has slept.

import { spin } from "#runtime/processor-time.js";

/** Measuring takes a processor, so it begins only once this share of the time is up by the clock. */
const HEAD_START = 0.2;

const SPINNER = `onmessage = ({ data }) => postMessage((${spin})(data))`;

/**
 * Calls back when a worker that is always busy would have had at least so many seconds of a
 * processor. Another worker measures that, since the two get about the same share.
 * @type {(seconds: number, onEnd: () => void) => () => void} it gives a function that cancels it
 */
export function afterProcessorTime(seconds, onEnd) {
  /** @type {Worker | undefined} */
  let spinner;
  const measure = () => {
    spinner = new Worker(`data:text/javascript,${encodeURIComponent(SPINNER)}`);
    spinner.onmessage = onEnd;
    spinner.postMessage(1000 * seconds);
  };
  const timer = setTimeout(measure, 1000 * seconds * HEAD_START);
  return () => {
    clearTimeout(timer);
    if (spinner) {
      spinner.onmessage = null;
      spinner.terminate();
    }
  };
}
