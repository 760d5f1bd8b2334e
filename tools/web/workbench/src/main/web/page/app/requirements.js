// What the workbench needs of a browser and of the site that serves it, and what to say without it.

import { isolatedWorker } from "../game/isolated-worker.js";

/**
 * A module with the newest features that the compiler's have: a struct type, for garbage collection,
 * and a function with an exnref variable and a try_table.
 */
const WASM_PROBE = Uint8Array.from(
  [
    [0, 97, 115, 109, 1, 0, 0, 0],
    [1, 6, 2, 0x5f, 0, 0x60, 0, 0],
    [3, 2, 1, 1],
    [10, 10, 1, 8, 1, 1, 0x69, 0x1f, 0x40, 0, 0x0b, 0x0b],
  ].flat(),
);

const BROWSERS =
  "Chrome or Edge 137, Firefox 131, Safari 18.4 and their later versions have what it needs.";

export const OLD_BROWSER = `This browser cannot run the compiler. ${BROWSERS}`;

/** @param {string} what */
export const forbiddenBySite = (what) =>
  `This site does not let the workbench use ${what}. Ask whoever runs it to allow that in its Content-Security-Policy, or open the book from a folder.`;

/** Why no game can be built or played here, or "". */
export async function findObstacle() {
  if (typeof WebAssembly !== "object") {
    return `This browser cannot run the compiler, as WebAssembly is switched off in its settings, or missing. ${BROWSERS}`;
  } else if (!WebAssembly.validate(WASM_PROBE) || typeof OffscreenCanvas !== "function") {
    return OLD_BROWSER;
  }
  const script = "postMessage(0)";
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const needs = {
    "WebAssembly ('wasm-unsafe-eval')": WebAssembly.compile(WASM_PROBE),
    "blob: workers": answerOf(() => new Worker(address)),
    "data: workers": answerOf(() => isolatedWorker(script)),
  };
  const results = await Promise.allSettled(Object.values(needs));
  URL.revokeObjectURL(address);
  const lacking = Object.keys(needs).filter((_, at) => results[at].status === "rejected");
  return lacking.length > 0 ? forbiddenBySite(lacking.join(" or ")) : "";
}

/** A browser refuses a worker either at once or by an event. @param {() => Worker} start */
async function answerOf(start) {
  const worker = start();
  await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror })).finally(
    () => worker.terminate(),
  );
}
