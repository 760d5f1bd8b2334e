// My changes: a project beside its lesson, a version, another project or a zip.

import { askInDialog } from "../../ui/dialog.js";
import { dom, plainButton, setText } from "../../ui/dom.js";
import { zipPicker } from "../../ui/local-files.js";
import { DiffView } from "../diff/diff-view.js";
import { hasLesson, lessonFiles, starters, workIn } from "../lesson-files.js";
import { nameInProject } from "../model/files.js";
import { workInZip } from "../zips/carry-on.js";
import { gameInPage, isWebPage } from "../zips/exported-page.js";
import { describeTime, nameAndStudent } from "./dialogs.js";

/** @import { FileEdits } from "../diff/file-diff.js" */
/** @import { CopyFiles } from "../model/files.js" */
/** @import { ProjectRecord, ProjectVersion } from "../model/record.js" */
/** @import { Project } from "../project.js" */
/** @import { Projects } from "../projects.js" */

/**
 * @typedef {object} Comparison what a project can be compared with
 * @property {string} title
 * @property {"Lesson" | "Starter" | "Then" | "Theirs"} label
 * @property {() => Promise<{files: CopyFiles, remarks?: string[]}>} load
 */

/** @typedef {{name: string, line: number}} PlaceInFile */

const GUESSED_EDITION =
  "This book lacks the edition that the project began as, so some changes may be the book's.";

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export class ChangesDialog {
  #project;
  #projects;
  #view = new DiffView();
  #select = dom("select", { onchange: () => this.#load() });
  #status = dom("p", { role: "status" });
  #legend = dom("p", { className: "legend" });
  #putBack = plainButton("Put it back", () => this.#putLastBack());
  /** In the order of their options. @type {Comparison[]} */
  #comparisons = [];
  /** @type {{label: Comparison["label"], files: CopyFiles} | undefined} */
  #other;
  /** What would take back the last edit. @type {{edits: FileEdits, index: number} | undefined} */
  #reverse;
  /** @type {PlaceInFile | undefined} */
  #chosenPlace;

  /** @param {Project} project @param {Projects} projects */
  constructor(project, projects) {
    this.#project = project;
    this.#projects = projects;
  }

  /** Returns the place in the code that the student wants to go to, if any. @param {ProjectVersion} [version] to compare with first */
  async show(version) {
    await this.#listComparisons(version);
    const picker = zipPicker((file) => this.#addFile(file));
    const choice = dom(
      "div",
      { className: "comparison" },
      dom("label", {}, "Compare with", this.#select),
      plainButton("Choose a zip", () => picker.click()),
    );
    const close = dom("button", { className: "close-projects" }, "Close");
    const report = dom("div", { className: "report" }, this.#status, this.#putBack, this.#legend);
    const redraw = () => this.#draw();
    this.#project.addEventListener("change", redraw);
    const parts = [choice, close, report, this.#view.element, picker];
    const closed = askInDialog("My changes", "", parts);
    this.#load();
    await closed;
    this.#project.removeEventListener("change", redraw);
    this.#comparisons = [];
    this.#view.clear();
    return this.#chosenPlace;
  }

  /** @param {ProjectVersion} [first] */
  async #listComparisons(first) {
    const [project, { catalogue }] = [this.#project, this.#projects];
    const [versions, records] = await Promise.all([project.versions(), this.#projects.list()]);
    const load = async () => {
      if (!hasLesson(project, catalogue)) {
        throw new Error(`${project.origin.title} is not in this book. Compare with a version.`);
      }
      const { files, isGuessed } = await lessonFiles(project, catalogue);
      return { files, remarks: isGuessed ? [GUESSED_EDITION] : [] };
    };
    if (starters.has(project)) {
      this.#addGroup("The assignment", [{ title: "The starter", label: "Starter", load }]);
    } else {
      const title = `${project.origin.title}, as it began`;
      this.#addGroup("The book", [{ title, label: "Lesson", load }]);
    }
    this.#addGroup(
      "Earlier versions",
      versions.map((version) => ({
        title: `${version.why || "While you worked"}, kept ${describeTime(version.time)}`,
        label: "Then",
        load: async () => ({ files: await project.filesOf(version) }),
      })),
    );
    /** @param {ProjectRecord} record */
    const isOther = (record) => !record.deleted && record.id !== project.id;
    this.#addGroup(
      "Other projects",
      records.filter(isOther).map((record) => ({
        title: nameAndStudent(record),
        label: "Theirs",
        load: async () => ({ files: await this.#projects.filesOf(record) }),
      })),
    );
    this.#select.selectedIndex = 1 + versions.findIndex((it) => it.number === first?.number);
  }

  /** @param {string} label @param {Comparison[]} comparisons */
  #addGroup(label, comparisons) {
    if (comparisons.length > 0) {
      const options = comparisons.map(({ title }) => dom("option", {}, title));
      this.#select.append(dom("optgroup", { label }, ...options));
      this.#comparisons.push(...comparisons);
    }
  }

  /** The file is only read: it does not become a project. @param {File} file */
  #addFile(file) {
    const load = async () =>
      ((await isWebPage(file)) ? gameInPage : workInZip)(file, this.#projects.catalogue);
    this.#addGroup("A file", [{ title: file.name, label: "Theirs", load }]);
    this.#select.selectedIndex = this.#comparisons.length - 1;
    this.#load();
  }

  async #load() {
    const comparison = this.#comparisons[this.#select.selectedIndex];
    const isWanted = () => comparison === this.#comparisons[this.#select.selectedIndex];
    this.#other = this.#reverse = undefined;
    this.#view.clear();
    this.#view.element.hidden = this.#legend.hidden = this.#putBack.hidden = true;
    setText(this.#status, "Comparing…");
    try {
      const { files, remarks = [] } = await comparison.load();
      if (isWanted()) {
        this.#other = { label: comparison.label, files: workIn(files) };
        this.#draw(...remarks);
        performance.mark("changes shown");
      }
    } catch (problem) {
      if (isWanted()) {
        setText(this.#status, /** @type {Error} */ (problem).message);
      }
    }
  }

  /**
   * Somebody else's work is shown as changes to the student's, since they are there to be taken.
   * @param {string[]} remarks
   */
  #draw(...remarks) {
    if (!this.#other) {
      return;
    }
    const { label, files } = this.#other;
    const isTheirs = label === "Theirs";
    /** @type {<T>(yours: T, other: T) => {before: T, after: T}} */
    const sides = (yours, other) =>
      isTheirs ? { before: yours, after: other } : { before: other, after: yours };
    const labels = sides("Yours", /** @type {string} */ (label));
    const found = this.#view.show(sides(workIn(this.#project.files), files), labels, {
      mine: isTheirs ? "before" : "after",
      edit: (edits, name, index) => this.#edit(edits, name, index),
      goTo: (path, line) => {
        this.#chosenPlace = { name: nameInProject(path), line };
        this.#select.closest("dialog")?.close();
      },
    });
    const summary = found.files
      ? `${counted(found.changes, isTheirs ? "difference" : "change")} in ${counted(found.files, "file")}.`
      : "No changes: your files are the same as these.";
    setText(this.#status, [summary, ...remarks].join(" "));
    this.#legend.replaceChildren(
      dom("del", {}, `− ${labels.before}`),
      dom("ins", {}, `+ ${labels.after}`),
    );
    this.#legend.hidden = !found.files;
    this.#putBack.hidden = true;
  }

  /** @param {FileEdits} edits @param {string} name @param {number} index */
  #edit(edits, name, index) {
    const { files } = this.#project;
    const reverse = new Map([...edits.keys()].map((path) => [path, files.get(path) ?? null]));
    const isTaken = this.#other?.label === "Theirs";
    if (this.#replace(edits, `Before ${isTaken ? "taking" : "undoing"} a change to ${name}`)) {
      this.#status.prepend(`${isTaken ? "Taken" : "Undone"}, and what you had is under Versions. `);
      this.#reverse = { edits: reverse, index };
      this.#putBack.hidden = false;
      this.#view.focusChange(index) || this.#putBack.focus();
    }
  }

  #putLastBack() {
    if (this.#reverse && this.#replace(this.#reverse.edits, "Before putting a change back")) {
      this.#view.focusChange(this.#reverse.index) || this.#select.focus();
    }
  }

  /** Returns whether it could. The project's change event draws the view again. @param {FileEdits} edits @param {string} why */
  #replace(edits, why) {
    try {
      this.#project.replaceFiles(edits, why);
      return true;
    } catch (problem) {
      setText(this.#status, `Nothing was changed. ${/** @type {Error} */ (problem).message}`);
      return false;
    }
  }
}
