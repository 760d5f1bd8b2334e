// What the page says under the code about the compiler's work, and about a crash.

import { shortName } from "../projects/model/file-kinds.js";
import { byId } from "../ui/dom.js";

/** @import { Diagnostic } from "#runtime/messages.js" */

export class StatusLine {
  #element = byId("status");
  #bar = /** @type {HTMLProgressElement} */ (byId("status-progress"));
  #lasting = { tone: "busy", text: "" };
  #fault = "";
  #testErrors = "";
  #timer = 0;

  /** @param {"busy" | "good" | "warning" | "error"} tone @param {string} text */
  show(tone, text) {
    this.#bar.hidden = true;
    this.#lasting = { tone, text };
    this.#draw();
  }

  /** A crash covers whatever else is shown, until it is null. @param {Diagnostic | null} fault */
  showFault(fault) {
    const place = fault?.line ? `${shortName(fault.file)}:${fault.line}` : "";
    this.#fault =
      fault?.words.includes(place) === false ? `${place} · ${fault.words}` : (fault?.words ?? "");
    this.#draw();
  }

  /** They do not stop the game, so they show only if all else is well. @param {Diagnostic[]} diagnostics */
  showTestDiagnostics(diagnostics) {
    const file = diagnostics.find((it) => it.kind === "error")?.file;
    this.#testErrors = file ? `An error in the test ${shortName(file)}` : "";
    this.#draw();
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
      this.#draw();
    }, 5000);
  }

  /** @param {Diagnostic[]} diagnostics @param {boolean} isUpdating whether the code has yet to be played, and so may crash */
  showDiagnostics(diagnostics, isUpdating) {
    const errors = diagnostics.filter((it) => it.kind === "error");
    const worst = errors.length > 0 ? errors : diagnostics;
    if (worst.length === 0 && isUpdating) {
      this.show("busy", "No errors. Updating the game…");
    } else if (worst.length === 0) {
      this.show("good", "No errors");
    } else {
      const { kind } = worst[0];
      const files = [...new Set(worst.map((it) => shortName(it.file)).filter(Boolean))];
      const where = files.length > 2 ? `${files.length} files` : files.join(" and ");
      const number = `${worst.length} ${kind}${worst.length > 1 ? "s" : ""}`;
      this.show(kind, where ? `${number} in ${where}` : `${number}: see Output`);
    }
  }

  #draw() {
    const error = this.#fault || (this.#lasting.tone === "good" && this.#testErrors);
    const { tone, text } = error ? { tone: "error", text: error } : this.#lasting;
    this.#element.dataset.tone = tone;
    this.#element.classList.toggle("one-line", this.#fault !== "");
    if (!this.#timer && this.#element.textContent !== text) {
      this.#element.textContent = text;
    }
  }
}
