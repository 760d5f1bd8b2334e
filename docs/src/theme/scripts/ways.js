// Lets the reader choose between the steps for the browser and those for a terminal.

import { dom } from "#workbench/page/ui/dom.js";
import { saveSetting } from "./settings.js";

export function setUpWays() {
  const { dataset } = document.documentElement;
  if ("beside" in dataset) {
    return;
  }
  for (const holder of document.querySelectorAll(".way")) {
    const onclick = () => {
      const before = holder.getBoundingClientRect().top;
      dataset.way = dataset.way === "browser" ? "terminal" : "browser";
      scrollBy(0, holder.getBoundingClientRect().top - before);
      saveSetting("way", dataset.way);
    };
    const labels = [
      dom("span", { className: "in-browser" }, "I use a terminal"),
      dom("span", { className: "in-terminal" }, "I use the browser"),
    ];
    holder.append(dom("button", { type: "button", className: "other-way", onclick }, ...labels));
  }
  // A link at the end of one way's steps leads on in that way.
  for (const way of ["terminal", "browser"]) {
    for (const link of document.querySelectorAll(`a.for-${way}`)) {
      link.addEventListener("click", () => saveSetting("way", way));
    }
  }
}
