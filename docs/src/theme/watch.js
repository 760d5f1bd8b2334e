// Loaded when a reader first presses Watch it run. It holds the viewer.

import { WatchWindow } from "./scripts/watch-window.js";

Object.assign(/** @type {Element} */ (document.currentScript), { provides: WatchWindow });
