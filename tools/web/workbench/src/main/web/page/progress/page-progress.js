// The progress that this page shows, joined to the browser's storage.

import { LocalProgress } from "./local-progress.js";
import { Progress } from "./progress.js";
import { askWorkbench } from "./workbench-frame.js";

/** @import { ProgressItems } from "./answers.js" */

const isFirefox = () => navigator.userAgent.includes("Firefox");

/** @type {Progress | undefined} */
let progress;

export function pageProgress() {
  // Firefox gives each file on a disk a storage of its own, so there all pages use the workbench's.
  const isApart =
    location.protocol === "file:" && isFirefox() && !location.pathname.endsWith("/workbench.html");
  progress ??= isApart ? inWorkbench() : inThisPage();
  return progress;
}

function inThisPage() {
  const local = new LocalProgress();
  addEventListener("storage", ({ key }) => local.refresh(key));
  onReturn(() => local.refresh());
  addEventListener("beforeunload", (event) => {
    if (local.isAtRisk && navigator.userActivation?.hasBeenActive) {
      event.preventDefault();
    }
  });
  // Firefox would interrupt the student to ask for permission. Other browsers decide silently.
  const keepData = () => isFirefox() || navigator.storage?.persist().catch(() => {});
  local.progress.addEventListener("change", keepData, { once: true });
  return local.progress;
}

function inWorkbench() {
  const copy = new Progress();
  /** @param {ProgressItems} items */
  const exchange = async (items) => {
    const reply = await askWorkbench({ type: "merge", items });
    copy.merge(reply.items);
    copy.warn(reply.warning);
  };
  copy.onWrite = (keys) => exchange(copy.itemsOf(keys));
  copy.onClear = () => askWorkbench({ type: "clear", items: {} });
  onReturn(() => exchange({}));
  return copy;
}

/** A tab that was asleep has missed what the others did. @param {() => void} catchUp */
function onReturn(catchUp) {
  for (const event of ["focus", "pageshow", "visibilitychange"]) {
    addEventListener(event, catchUp);
  }
}
