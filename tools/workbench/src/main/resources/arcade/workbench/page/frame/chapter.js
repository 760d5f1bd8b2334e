// The book's own page, beside the work.

class ChapterPane {
  #frame = dom("iframe", { title: "The chapter" });
  #panel = pagePart("chapter-panel");
  #page = "";
  #pending = "";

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

  /** With no section, a chapter that is open keeps its place. @param {string} page */
  turnTo(page, section = "") {
    if (page !== this.#page || section) {
      this.#page = page;
      this.#pending = `${page}?beside${section && `#${encodeURIComponent(section)}`}`;
      this.loadIfShown();
    }
  }

  loadIfShown() {
    if (this.#pending && !this.#panel.hidden && !pagePart("guide-pane").hidden) {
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
