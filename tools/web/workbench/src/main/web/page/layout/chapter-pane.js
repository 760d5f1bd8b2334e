// The book's own page, beside the work.

import { byId, dom } from "../ui/dom.js";

export class ChapterPane {
  #frame = dom("iframe", { title: "The chapter" });
  #panel = byId("chapter-panel");
  #pending = "";
  /** Its name without .html, and an id in it: the last place that the reader is known to be. */
  page = "";
  section = "";

  /** @param {(search: string) => void} edit is given the address of a clicked "Edit this" */
  constructor(edit) {
    addEventListener("message", ({ source, data }) => {
      if (source === this.#frame.contentWindow && typeof data?.workbench === "string") {
        edit(data.workbench);
      }
    });
    this.#frame.onload = () => this.#shareColours();
    new MutationObserver(() => this.#shareColours()).observe(document.documentElement, {
      attributeFilter: ["data-colours"],
    });
  }

  /** A chapter that is open keeps its place. @param {string} page @param {string} section */
  turnTo(page, section) {
    if (page !== this.page) {
      this.isAt(page, section);
      this.#pending = `${encodeURIComponent(page)}.html?beside#${encodeURIComponent(section)}`;
      this.loadIfShown();
    }
  }

  /** @param {string | null} page @param {string | null} section */
  isAt(page, section) {
    this.page = page ?? this.page;
    this.section = section ?? "";
  }

  loadIfShown() {
    if (this.#pending && !this.#panel.hidden && !byId("guide-pane").hidden) {
      this.#frame.src = this.#pending;
      this.#pending = "";
      if (!this.#frame.isConnected) {
        this.#panel.append(this.#frame);
      }
    }
  }

  #shareColours() {
    const colours = document.documentElement.dataset.colours ?? "";
    this.#frame.contentWindow?.postMessage({ colours }, "*");
  }
}
