// How a student's code differs from the code that they began with.

import { DiffView } from "../../projects/diff/diff-view.js";
import { SOURCE_FOLDER } from "../../projects/model/files.js";
import { dom } from "../../ui/dom.js";

/** @import { CopyFiles, Sources } from "../../projects/model/files.js" */

/** The page compares and draws the files itself, so a huge hand-in would freeze it. */
const MOST_FILES = 200;
const MOST_LINES = 3000;
const LONGEST_LINE = 1000;

/** @param {string} text */
const shortened = (text) =>
  text
    .split("\n", MOST_LINES)
    .map((line) => line.slice(0, LONGEST_LINE))
    .join("\n");

/** @type {(sources: Sources, names: string[]) => CopyFiles} */
const filesOf = (sources, names) =>
  new Map(
    names
      .filter((name) => Object.hasOwn(sources, name))
      .map((name) => [SOURCE_FOLDER + name, new TextEncoder().encode(shortened(sources[name]))]),
  );

export class ReviewedChanges {
  #view = new DiffView();
  #remark = dom("p", { className: "review-remark" });
  element = dom("section", { ariaLabel: "Their changes" }, this.#remark, this.#view.element);

  /** @param {{starter: Sources, sources: Sources}} [game] */
  show(game) {
    const { starter = {}, sources = {} } = game ?? {};
    const changed = Object.keys({ ...starter, ...sources }).filter(
      (it) => starter[it] !== sources[it],
    );
    const names = changed.slice(0, MOST_FILES);
    const { files } = this.#view.show(
      { before: filesOf(starter, names), after: filesOf(sources, names) },
      { before: "Starter", after: "Theirs" },
    );
    const isCut =
      changed.length > MOST_FILES ||
      names.some((it) => sources[it] && shortened(sources[it]) !== sources[it]);
    if (isCut) {
      this.#remark.textContent = "This work is too long to show whole. Here is the start of it.";
    } else if (files === 0) {
      this.#remark.textContent = game
        ? "The code is the same as the starter’s."
        : "There is no code to show.";
    }
  }

  clear() {
    this.#view.clear();
    this.#remark.textContent = "";
  }

  /** @param {string} file @param {number} line */
  goTo(file, line) {
    this.#view.focusNear(file, line);
  }
}
