// What a page of the book runs before it is drawn, so that it never shows the wrong colours, or the
// steps for both the browser and the terminal.

import "./colours.js";
import { isBesideWorkbench, joinWorkbench } from "./scripts/beside-workbench.js";
import { readSetting } from "./scripts/settings.js";

const { dataset } = document.documentElement;

if (isBesideWorkbench()) {
  dataset.way = "browser";
  joinWorkbench();
} else {
  dataset.way = readSetting("way") ?? "browser";
}
