// Works through many hand-ins, as many at a time as this computer can bear.

import { Compiler } from "../../compiler/compiler.js";

/** Checking takes about twice as long as building, so one compiler keeps up with this many. */
const LANES_A_COMPILER = 3;
const MOST_LANES = 6;
const GIGABYTES_A_LANE = 2;

/** Only Chromium says how much memory there is. */
const USUAL_GIGABYTES = 4;

/**
 * @typedef {object} Lane
 * @property {<T>(build: (compiler: Compiler) => Promise<T>) => Promise<T>} withCompiler waits for its turn at one
 * @property {boolean} isAlone whether nothing else is running, so that what it finds is final
 * @property {AbortSignal} signal
 */

/**
 * Does the work on each item. If that gives false, it is done once more at the end, alone. This
 * rejects at once if the signal is aborted or any work throws, and leaves no worker behind.
 * @type {<T>(items: T[], work: (item: T, lane: Lane) => Promise<boolean>, signal: AbortSignal) => Promise<void>}
 */
export async function forEachInPool(items, work, signal) {
  const gigabytes = Reflect.get(navigator, "deviceMemory") ?? USUAL_GIGABYTES;
  const room = Math.min(navigator.hardwareConcurrency, gigabytes / GIGABYTES_A_LANE, MOST_LANES);
  const count = Math.max(1, Math.min(Math.floor(room), items.length));
  const end = new AbortController();
  const ended = AbortSignal.any([signal, end.signal]);
  const turns = Array.from({ length: Math.ceil(count / LANES_A_COMPILER) }, () => turnsAt(ended));
  const waiting = [...items];
  /** @type {typeof items} */
  const doubtful = [];
  /** @type {(queue: typeof items, lane: number, isAlone: boolean) => Promise<void>} */
  const drain = async (queue, lane, isAlone) => {
    const withCompiler = turns[lane % turns.length];
    while (queue.length > 0 && !ended.aborted) {
      const [item] = queue.splice(0, 1);
      if (!(await work(item, { withCompiler, isAlone, signal: ended })) && !isAlone) {
        doubtful.push(item);
      }
    }
  };
  const lanes = Array.from({ length: count }, (_, lane) => drain(waiting, lane, false));
  const all = Promise.all(lanes).then(() => drain(doubtful, 0, true));
  const stopped = new Promise((resolve) => ended.addEventListener("abort", resolve));
  // A browser does not freeze a hidden tab that holds a lock. Some give a page on a disk none.
  navigator.locks?.request("marking", { mode: "shared" }, () => stopped).catch(() => {});
  await Promise.race([all, stopped]).finally(() => end.abort());
  signal.throwIfAborted();
}

/** A compiler that builds one hand-in at a time, until the signal. @type {(signal: AbortSignal) => Lane["withCompiler"]} */
function turnsAt(signal) {
  const compiler = new Compiler(false, true);
  /** @type {Promise<unknown>} */
  let last = compiler.load(() => {});
  const closeIfEnded = () => signal.aborted && compiler.close();
  signal.addEventListener("abort", closeIfEnded);
  last.then(closeIfEnded, () => {});
  return (build) => {
    const turn = last.then(() => {
      signal.throwIfAborted();
      return build(compiler).finally(closeIfEnded);
    });
    last = turn.catch(() => {});
    return turn;
  };
}
