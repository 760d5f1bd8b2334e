// The book's own page, beside the work.

import { byId, dom } from "../ui/dom.js";

/** @import { ColoursMessage, LinkMessage } from "#runtime/messages.js" */

export class ChapterPane {
  #frame = dom("iframe", { title: "The chapter" });
  #panel = byId("chapter-panel");
  #addressToLoad = "";
  /** Its name without .html, and an id in it: the last place that the reader is known to be. */
  page = "";
  section = "";

  /** @param {(search: string) => void} onWorkbenchLink is given the query of a link such as "Edit this" */
  constructor(onWorkbenchLink) {
    addEventListener("message", (/** @type {MessageEvent<LinkMessage>} */ { source, data }) => {
      if (source === this.#frame.contentWindow && typeof data?.workbench === "string") {
        onWorkbenchLink(data.workbench);
      }
    });
    this.#frame.onload = () => this.#sendColours();
    new MutationObserver(() => this.#sendColours()).observe(document.documentElement, {
      attributeFilter: ["data-colours"],
    });
  }

  /** A chapter that is open keeps its place. @param {string} page @param {string} section */
  open(page, section) {
    if (page !== this.page) {
      this.setPosition(page, section);
      this.#addressToLoad = `${encodeURIComponent(page)}.html?beside#${encodeURIComponent(section)}`;
      this.loadIfShown();
    }
  }

  /** @param {string | null} page @param {string | null} section */
  setPosition(page, section) {
    this.page = page ?? this.page;
    this.section = section ?? "";
  }

  loadIfShown() {
    if (this.#addressToLoad && !this.#panel.hidden && !byId("guide-pane").hidden) {
      this.#frame.src = this.#addressToLoad;
      this.#addressToLoad = "";
      if (!this.#frame.isConnected) {
        this.#panel.append(this.#frame);
      }
    }
  }

  #sendColours() {
    const colours = document.documentElement.dataset.colours ?? "";
    this.#frame.contentWindow?.postMessage(/** @satisfies {ColoursMessage} */ ({ colours }), "*");
  }
}
