// The choice to keep marks and comments on this computer, and the list of those that are kept.

import { Banner } from "../../ui/banner.js";
import { askIfSure } from "../../ui/dialog.js";
import { dom, plainButton } from "../../ui/dom.js";
import { saveAsFile } from "../../ui/local-files.js";
import { KeptMarks, marksFileOf } from "./kept-marks.js";

/** @import { KeptClass, Session } from "./kept-marks.js" */

/** Milliseconds without a change before the marks are saved. */
const SAVE_PAUSE = 250;

export class KeepingView {
  #kept = new KeptMarks(() => localStorage);
  /** @type {HTMLInputElement[]} */
  #boxes = [];
  #failure = new Banner();
  #timer = 0;
  list = dom("section", { className: "kept-marks", ariaLabel: "Kept on this computer" });

  constructor() {
    this.#show();
    addEventListener("storage", () => this.#show());
  }

  /** A check box, which agrees with any others. */
  newChoice() {
    const box = dom("input", { type: "checkbox", onchange: () => this.#choose(box.checked) });
    const title =
      "Names, marks and comments are kept, and no code. Anybody who uses this browser can read them.";
    this.#boxes.push(box);
    return dom(
      "label",
      { className: "keep-marks", title },
      box,
      " Keep marks and comments on this computer",
    );
  }

  /** Gives the session any earlier marks of its class. @param {Session} session */
  async begin(session) {
    await this.#kept.begin(session).catch((problem) => {
      this.#failure.show(
        `Your earlier marks and comments for this class were not used. ${problem.message}`,
      );
    });
    this.#show();
  }

  /** Call it when the teacher has changed the marks. */
  changed() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#save(), SAVE_PAUSE);
  }

  /** Await it before the session is closed. */
  async finish() {
    if (this.#timer) {
      await this.#save();
    }
  }

  /** @param {boolean} [isAsked] */
  async #save(isAsked) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    try {
      await this.#kept.save(isAsked);
      this.#failure.hide();
    } catch {
      this.#failure.show(
        "This browser could not keep your latest marks. Download the marks file before you leave.",
      );
    }
    this.#show();
  }

  /** @param {boolean} isWanted */
  async #choose(isWanted) {
    if (isWanted) {
      await this.#save(true);
    } else {
      this.#kept.remove();
      this.#show();
    }
  }

  #show() {
    const items = [...this.#kept.stored].map(([key, kept]) => this.#itemOf(key, kept));
    for (const box of this.#boxes) {
      box.checked = this.#kept.isStored;
    }
    this.list.hidden = items.length === 0;
    this.list.replaceChildren(
      dom("h2", {}, "Kept on this computer"),
      dom("p", {}, "Mark the same class again, and your marks and comments come back."),
      dom("ul", {}, ...items),
    );
  }

  /** @param {string} key @param {KeptClass} kept */
  #itemOf(key, kept) {
    const count = kept.students.length;
    const when = new Date(kept.saved).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const words = `${kept.title}: ${count} ${count === 1 ? "student" : "students"}, ${when}`;
    const remove = async () => {
      if (
        await askIfSure(
          "Remove these marks and comments?",
          "Remove",
          `${words}. Files that you have downloaded stay.`,
        )
      ) {
        this.#kept.remove(key);
        this.#show();
      }
    };
    const download = () => saveAsFile("marks.csv", marksFileOf(kept));
    return dom(
      "li",
      {},
      words,
      plainButton("Save a copy", download),
      plainButton("Remove", remove),
    );
  }
}
