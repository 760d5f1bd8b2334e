// Fills the school's gradebook, and says what that did before the copy is downloaded.

import { byId, dom } from "../../ui/dom.js";
import { saveAsFile } from "../../ui/local-files.js";

/** @import { MarkingSession } from "../marking-session.js" */

export class GradebookPanel {
  #panel = byId("gradebook");
  #column = /** @type {HTMLSelectElement} */ (byId("gradebook-column"));
  #pass = /** @type {HTMLInputElement} */ (byId("gradebook-pass"));
  #replace = /** @type {HTMLInputElement} */ (byId("gradebook-replace"));
  #download = /** @type {HTMLButtonElement} */ (byId("download-gradebook"));
  #session;
  /** @type {File | undefined} */
  #file;

  /** @param {MarkingSession} session @param {() => void} onDownload */
  constructor(session, onDownload) {
    this.#session = session;
    this.#panel.hidden = true;
    this.#panel.onchange = () => this.refresh();
    this.#download.onclick = async () => {
      const filled = await this.refresh();
      if (filled) {
        saveAsFile(filled.name, filled.file);
        onDownload();
      }
    };
  }

  /** @param {File} file */
  async use(file) {
    // A spreadsheet that saves it again would make the file unreadable from here.
    this.#file = new File([await file.arrayBuffer()], file.name);
    this.#column.replaceChildren(new Option("Find it by its name", ""));
    this.#pass.value = "";
    this.#replace.checked = false;
    this.#panel.hidden = false;
    await this.refresh();
    this.#panel.focus();
  }

  /** Fills it with the marks as they now are. It gives nothing if that is refused. */
  async refresh() {
    if (!this.#file) {
      return undefined;
    }
    const options = {
      column: this.#column.value || undefined,
      pass: this.#pass.value ? Number(this.#pass.value) : undefined,
      replace: this.#replace.checked,
    };
    try {
      const filled = await this.#session.gradebook(this.#file, options);
      if (this.#column.length === 1) {
        this.#column.append(...filled.columns.map((it) => new Option(it)));
      }
      this.#say(`Upload ${filled.name}. It has the marks in ${filled.place}.`, true, [
        filled.warning,
        ...filled.notes,
      ]);
      return filled;
    } catch (problem) {
      this.#say(/** @type {Error} */ (problem).message, false, []);
      return undefined;
    }
  }

  /** @type {(words: string, isFilled: boolean, notes: string[]) => void} */
  #say(words, isFilled, notes) {
    byId("gradebook-column-field").hidden = this.#column.length === 1;
    this.#download.disabled = !isFilled;
    byId("gradebook-notes").replaceChildren(
      dom("p", { className: isFilled ? "" : "problem" }, words),
      dom("ul", {}, ...notes.filter(Boolean).map((it) => dom("li", {}, it))),
    );
  }
}
