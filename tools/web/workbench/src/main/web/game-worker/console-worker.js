// The worker in which a console program runs. It answers each request with its outcome.

import { GameAssets } from "#runtime/host/game-assets.js";
import { ConsoleRun } from "#runtime/terminal/console-run.js";

/** @import { GameHost } from "#runtime/host/game-host.js" */
/** @import { ConsoleRequest, ConsoleUpdate } from "#runtime/messages.js" */

/** New code or Stop ends the worker, so a slow loop can have as long as in a check. */
const LOOP_SECONDS = 5;

/** Each call makes the classes anew. @type {(host: GameHost) => void} */
let script;
let assets = new GameAssets();

/** @param {ConsoleUpdate} update */
const send = (update) => postMessage(update);

/** @param {ConsoleRequest} request */
async function run({ job, code }) {
  if (code) {
    script = new Function(`return (${code.script}\n);`)();
    assets = await GameAssets.of(code.assets);
  }
  const running = new ConsoleRun(job, assets, (progress) => send({ progress }));
  send({ outcome: running.play(script, LOOP_SECONDS) });
}

self.onmessage = (event) => run(event.data).catch(reportError);
