// What the page says under the code about the compiler's work.

import { shortName } from "../projects/model/file-kinds.js";
import { byId } from "../ui/dom.js";

/** @import { Diagnostic } from "#runtime/messages.js" */

export class StatusLine {
  #element = byId("status");
  #bar = /** @type {HTMLProgressElement} */ (byId("status-progress"));
  #lastingText = "";
  #timer = 0;

  /** @param {"busy" | "good" | "warning" | "error"} tone @param {string} text */
  show(tone, text) {
    this.#element.dataset.tone = tone;
    this.#bar.hidden = true;
    this.#lastingText = text;
    if (!this.#timer && this.#element.textContent !== text) {
      this.#element.textContent = text;
    }
  }

  /** Shows how far the work has got, until the next text. @param {number} share */
  showProgress(share) {
    this.#bar.hidden = false;
    this.#bar.value = share;
  }

  /** The lasting text comes back afterwards. @param {string} text */
  showBriefly(text) {
    clearTimeout(this.#timer);
    this.#element.textContent = text;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#element.textContent = this.#lastingText;
    }, 5000);
  }

  /** @param {Diagnostic[]} diagnostics @param {string} textIfClean is shown if there are none */
  showDiagnostics(diagnostics, textIfClean) {
    const errors = diagnostics.filter((it) => it.kind === "error");
    const worst = errors.length > 0 ? errors : diagnostics;
    byId("next-diagnostic").hidden = !worst.some((it) => it.line > 0);
    if (worst.length === 0) {
      this.show("good", textIfClean);
    } else {
      const { kind } = worst[0];
      const files = [...new Set(worst.map((it) => shortName(it.file)).filter(Boolean))];
      const where = files.length > 2 ? `${files.length} files` : files.join(" and ");
      const number = `${worst.length} ${kind}${worst.length > 1 ? "s" : ""}`;
      this.show(kind, where ? `${number} in ${where}` : `${number}: see Output`);
    }
  }
}
