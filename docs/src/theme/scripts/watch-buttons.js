// The buttons Watch it run. Nothing is downloaded for one until it is pressed.

import { once, provided } from "#runtime/loader.js";
import { dom, plainButton } from "#workbench/page/ui/dom.js";

/** @import { WatchWindow } from "./watch-window.js" */

function loadStyle() {
  const link = dom("link", { rel: "stylesheet", href: "theme/watch-window.css" });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = reject;
    document.head.append(link);
  });
}

/** @param {HTMLElement} place @returns {Promise<WatchWindow>} */
async function windowFor(place) {
  const [WindowClass, recorded] = await Promise.all([
    once("watch.js", () => provided("watch.js")),
    provided((place.dataset.run ?? "").replace("theme/", "")),
    once("watch style", loadStyle),
  ]);
  return new WindowClass(recorded, place.closest(".watch"));
}

export function setUpWatching() {
  for (const element of document.querySelectorAll(".watch-start")) {
    const place = /** @type {HTMLElement} */ (element);
    const status = dom("span", { role: "status" });
    /** @type {Promise<WatchWindow> | undefined} */
    let loading;
    const open = async () => {
      loading ??= windowFor(place);
      const loaded = await loading.catch(() => undefined);
      status.textContent = loaded ? "" : "It did not load. Check your connection, and try again.";
      loading = loaded && loading;
      loaded?.open();
    };
    place.append(plainButton("Watch it run", open), status);
  }
}
