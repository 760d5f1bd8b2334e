// Shows how two sets of files differ. It knows no project: whoever uses it carries out the edits.

import { dom, plainButton } from "../../ui/dom.js";
import { groupOf, shortName } from "../model/file-kinds.js";
import { nameInProject } from "../model/files.js";
import { contextRows, hunkRows, numberedRow } from "./diff-rows.js";
import {
  diffFiles,
  editsForFile,
  editsForHunk,
  editsForName,
  haveSameContent,
} from "./file-diff.js";
import { otherSide } from "./line-diff.js";

/** @import { CopyFiles } from "../model/files.js" */
/** @import { ComparedFile, FileDiff, FileEdits } from "./file-diff.js" */
/** @import { Hunk, Side } from "./line-diff.js" */

/**
 * @typedef {object} DiffActions without them, the view is only for reading
 * @property {Side} mine the side that is edited: a change is undone in "after", and taken into "before"
 * @property {(edits: FileEdits, name: string, index: number) => void} edit is told which change of all it is
 * @property {(path: string, line: number) => void} goTo
 */

/** @param {string} path */
const nameOf = (path) => shortName(nameInProject(path));

/** @param {FileDiff} diff */
const fileOf = (diff) => /** @type {ComparedFile} */ (diff.after ?? diff.before);

export class DiffView {
  #list = dom("nav", { ariaLabel: "Files that differ" });
  #files = dom("div", {
    className: "diff-files",
    tabIndex: 0,
    role: "group",
    ariaLabel: "Changes",
  });
  element = dom("div", { className: "diff-view" }, this.#list, this.#files);
  /** @type {Record<Side, string>} */
  #labels = { before: "", after: "" };
  /** @type {DiffActions | undefined} */
  #actions;
  /** @type {HTMLElement[]} */
  #changes = [];
  /** @type {string[]} */
  #addresses = [];

  /**
   * Returns how many files differ, and in how many places.
   * @param {Record<Side, CopyFiles>} files
   * @param {Record<Side, string>} labels a short word for each side, such as "Lesson" and "Yours"
   * @param {DiffActions} [actions]
   */
  show(files, labels, actions) {
    const { scrollTop } = this.#files;
    this.clear();
    this.#labels = labels;
    this.#actions = actions;
    const diffs = diffFiles(files.before, files.after);
    for (const diff of diffs) {
      const section = this.#section(diff);
      const link = plainButton("", () => {
        section.scrollIntoView();
        section.focus({ preventScroll: true });
      });
      const name = dom("span", { className: "one-line" }, nameOf(fileOf(diff).path));
      link.append(name, " ", dom("small", {}, this.#stateOf(diff)));
      this.#list.append(link);
      this.#files.append(section);
    }
    this.element.hidden = diffs.length === 0;
    this.#files.scrollTop = scrollTop;
    return { files: diffs.length, changes: this.#changes.length };
  }

  /** Frees the pictures and sounds too, so call it when the view is done with. */
  clear() {
    for (const address of this.#addresses.splice(0)) {
      URL.revokeObjectURL(address);
    }
    this.#changes = [];
    this.#list.replaceChildren();
    this.#files.replaceChildren();
  }

  /** That one, or the last if there are fewer. Returns whether there is any. @param {number} index */
  focusChange(index) {
    const change = this.#changes[Math.max(0, Math.min(index, this.#changes.length - 1))];
    change?.focus();
    return change !== undefined;
  }

  /** Goes to the change that is nearest to a line of a file, if it has any. @type {(file: string, line: number) => void} */
  focusNear(file, line) {
    /** @param {HTMLElement} change */
    const distance = ({ dataset }) => Math.abs(Number(dataset.line) - line);
    this.#changes
      .filter(({ dataset }) => `/${dataset.path}`.endsWith(`/${file}`))
      .sort((one, other) => distance(one) - distance(other))[0]
      ?.focus();
  }

  /** @param {FileDiff} diff */
  #stateOf({ before, after }) {
    if (before && after) {
      return before.path === after.path ? "changed" : "renamed";
    } else if (this.#actions?.mine === "before") {
      return after ? "only theirs" : "only yours";
    }
    return after ? "added" : "removed";
  }

  /** @param {FileDiff} diff */
  #section(diff) {
    const { before, after, hunks } = diff;
    const name = nameOf(fileOf(diff).path);
    const count = this.#changes.length;
    const header = dom("header", {}, dom("h3", {}, name), dom("span", {}, this.#stateOf(diff)));
    const section = dom("section", { tabIndex: -1 }, header);
    if (before && after && before.path !== after.path) {
      section.append(this.#renaming(diff, before, after));
    }
    if (!haveSameContent(before, after)) {
      for (const part of hunks?.length ? this.#text(diff, hunks) : [this.#samples(diff)]) {
        section.append(part);
      }
    }
    if (this.#actions && this.#changes.length > count + 1) {
      const edits = editsForFile(diff, this.#actions.mine);
      const verb = this.#actions.mine === "after" ? "Undo" : "Take";
      header.append(this.#editButton(`${verb} all in this file`, name, name, () => edits, count));
    }
    return section;
  }

  /** @param {FileDiff} diff @param {ComparedFile} before @param {ComparedFile} after */
  #renaming(diff, before, after) {
    const words = `${nameOf(before.path)} is now called ${nameOf(after.path)}.`;
    /** @param {Side} mine */
    const edits = (mine) =>
      mine === "after" ? editsForName(after, before) : editsForName(before, after);
    return this.#change(diff, "its name", [dom("p", {}, words)], edits);
  }

  /** @param {FileDiff} diff @param {Hunk[]} hunks */
  #text(diff, hunks) {
    const lines = { before: diff.before?.lines ?? [], after: diff.after?.lines ?? [] };
    const heading = numberedRow(this.#labels.before, this.#labels.after, dom("span"));
    heading.classList.add("heading");
    const changes = hunks.flatMap((hunk, index) => {
      const isWhole = !diff.before || !diff.after;
      const line = hunk[this.#actions?.mine ?? "after"].from + 1;
      /** @param {Side} mine */
      const edits = (mine) => (isWhole ? editsForFile(diff, mine) : editsForHunk(diff, mine, hunk));
      const place = isWhole ? "the whole file" : `line ${line}`;
      return [
        ...contextRows(lines.after, hunks[index - 1], hunk),
        this.#change(diff, place, hunkRows(lines, hunk), edits, hunk),
      ];
    });
    return [heading, ...changes, ...contextRows(lines.after, hunks.at(-1))];
  }

  /** A file that has no lines to show: each side's picture, sound or size. @param {FileDiff} diff */
  #samples(diff) {
    const samples = /** @type {Side[]} */ (["before", "after"]).map((side) => {
      const file = diff[side];
      const size = file ? `${file.bytes.length.toLocaleString("en")} bytes` : "none";
      const caption = `${this.#labels[side]}: ${size}`;
      return dom(
        "figure",
        {},
        dom("figcaption", {}, caption),
        file ? this.#sample(file, side) : "",
      );
    });
    const content = dom("div", { className: "samples" }, ...samples);
    return this.#change(diff, "the whole file", [content], (mine) => editsForFile(diff, mine));
  }

  /** @param {ComparedFile} file @param {Side} side */
  #sample({ path, bytes }, side) {
    const group = groupOf(path);
    if (group !== "Pictures" && group !== "Sounds") {
      return "";
    }
    const src = URL.createObjectURL(new Blob([bytes.slice()]));
    const words = `${nameOf(path)}: ${this.#labels[side]}`;
    this.#addresses.push(src);
    return group === "Pictures"
      ? dom("img", { src, alt: words })
      : dom("audio", { src, controls: true, preload: "none", ariaLabel: words });
  }

  /** One difference, with its buttons. @type {(diff: FileDiff, place: string, content: Node[], edits: (mine: Side) => FileEdits, hunk?: Hunk) => HTMLElement} */
  #change(diff, place, content, edits, hunk) {
    const name = nameOf(fileOf(diff).path);
    const where = `${name}, ${place}`;
    const buttons = dom("div", { className: "change-buttons" });
    const about = { className: "change", tabIndex: -1, role: "group", ariaLabel: where };
    const change = dom("div", about, dom("div", {}, ...content), buttons);
    const index = this.#changes.push(change) - 1;
    Object.assign(change.dataset, { path: fileOf(diff).path, line: (hunk?.after.from ?? 0) + 1 });
    if (this.#actions) {
      const { mine, goTo } = this.#actions;
      const theirs = hunk?.[otherSide(mine)];
      const isOnlyMine = !diff[otherSide(mine)] || (theirs && theirs.from === theirs.to);
      const verb = mine === "after" ? "Undo" : isOnlyMine ? "Remove mine" : "Take";
      buttons.append(this.#editButton(verb, where, name, () => edits(mine), index));
      const file = diff[mine];
      if (file && hunk) {
        const show = plainButton("Go there", () => goTo(file.path, hunk[mine].from + 1));
        buttons.append(Object.assign(show, { ariaLabel: `Go there: ${where}` }));
      }
    }
    return change;
  }

  /** @type {(verb: string, where: string, name: string, edits: () => FileEdits, index: number) => HTMLElement} */
  #editButton(verb, where, name, edits, index) {
    const button = dom("button", { type: "button", ariaLabel: `${verb}: ${where}` }, verb);
    // The second click of a double one would land on the next change's button.
    button.onclick = (event) => event.detail < 2 && this.#actions?.edit(edits(), name, index);
    return button;
  }
}
