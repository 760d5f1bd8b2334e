// How a page of the book reaches the workbench's storage and its zips: through workbench.html, in a
// hidden frame that loads no compiler. The other end is work/frame-service.js.

import { dom } from "../ui/dom.js";

/** @import { WorkReply, WorkRequest } from "#runtime/messages.js" */

const LONGEST_LOAD_MS = 60_000;

/** @type {Promise<MessageEventSource> | undefined} */
let loading;

/** @param {WorkRequest} request @returns {Promise<WorkReply>} */
export async function askWorkbench(request) {
  loading ??= load();
  const workbench = /** @type {Window} */ (await loading);
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = (/** @type {MessageEvent<WorkReply>} */ { data }) => {
      port1.close();
      data.problem ? reject(new Error(data.problem)) : resolve(data);
    };
    workbench.postMessage(request, "*", [port2]);
  });
}

/** @returns {Promise<MessageEventSource>} */
function load() {
  const frame = dom("iframe", { hidden: true, title: "Your work", src: "workbench.html?frame" });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      loading = undefined;
      frame.remove();
      reject(new Error("Part of the book did not load. Check the connection, and try again."));
    }, LONGEST_LOAD_MS);
    addEventListener("message", ({ source }) => {
      if (source && source === frame.contentWindow) {
        clearTimeout(timer);
        resolve(source);
      }
    });
    document.body.append(frame);
  });
}
