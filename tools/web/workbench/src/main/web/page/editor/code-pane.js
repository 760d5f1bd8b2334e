// The middle of the page: a project's files, one of which is shown.

import { filesIn, groupOf, isJavaFile, newClass, textIn } from "../projects/model/file-kinds.js";
import { SKETCH_SOURCE } from "../projects/model/name-rules.js";
import { byId, showBanner } from "../ui/dom.js";
import { CodeEditor } from "./editor.js";
import { addFile, bringFiles, removeFile, renameFile } from "./file-actions.js";
import { FileList } from "./file-list.js";
import { FilePreview } from "./preview.js";

/** @import { Diagnostic } from "../compiler/compiler.js" */
/** @import { Project } from "../projects/project.js" */

export class CodePane {
  /** @type {Project | null} */
  #project = null;
  /** @type {Diagnostic[]} */
  #notes = [];
  #lastNote = -1;
  #preview = new FilePreview();
  #chooser = new FileList({
    choose: (name) => this.#choose(name),
    add: () => this.#change(addFile),
    bring: (files) =>
      /\.zip$/i.test(files[0]?.name) && files.length === 1
        ? this.#openZip(files[0])
        : this.#change((project) => bringFiles(project, files)),
    rename: (name) => this.#change((project) => renameFile(project, name)),
    remove: (name) => this.#change((project) => removeFile(project, name)),
  });
  #onShow;
  #openZip;
  editor = new CodeEditor(
    (name, text) => this.#write(name, text),
    () => this.#project?.sources ?? {},
  );
  /** The name of the file that is shown. */
  file = "";

  /** @param {() => void} onShow @param {(zip: File) => void} openZip */
  constructor(onShow, openZip) {
    this.#openZip = openZip;
    this.#onShow = onShow;
    byId("next-note").onclick = () => this.goToNextDiagnostic();
  }

  /** @param {Project} project */
  open(project) {
    this.#project = project;
    this.#notes = [];
    this.file = "";
    this.editor.clear();
    this.#chooser.clear();
  }

  /** Shows this file if there is one, or else the one that was shown, or else the game's heart. */
  show(/** @type {string} */ wanted) {
    const names = this.#project ? filesIn(this.#project) : [];
    const choices = [
      wanted,
      `game/${wanted}`,
      this.file,
      "game/Game.java",
      SKETCH_SOURCE,
      ...names,
    ];
    const name = choices.find((it) => names.includes(it)) ?? "";
    const isAnother = name !== this.file;
    this.file = name;
    this.#showContent();
    this.#chooser.draw(names, name, this.#notes);
    if (isAnother) {
      this.#markLines();
    }
    this.#onShow();
  }

  /** The project has changed, and not by typing. */
  refresh() {
    this.show(this.file);
  }

  /** @param {string} file @param {number} line */
  goTo(file, line, column = -1) {
    const name = Object.keys(this.#project?.sources ?? {}).find((it) =>
      `/${it}`.endsWith(`/${file}`),
    );
    if (name) {
      this.show(name);
      this.editor.goTo(line, column);
    }
  }

  /** @param {Diagnostic[]} notes */
  showDiagnostics(notes) {
    const isNews = notes.length > 0 || this.#notes.length > 0;
    this.#notes = [...notes].sort((a, b) => a.kind.localeCompare(b.kind));
    this.#lastNote = -1;
    if (isNews && this.#project) {
      this.#chooser.draw(filesIn(this.#project), this.file, notes);
      this.#markLines();
    }
  }

  focus() {
    if (byId("editor").hidden) {
      byId("show-files").focus();
    } else {
      this.editor.focus();
    }
  }

  get hasErrors() {
    return this.#notes[0]?.kind === "error";
  }

  goToNextDiagnostic() {
    const placed = this.#notes.filter((note) => note.line > 0);
    const note = placed[++this.#lastNote % placed.length];
    if (note) {
      this.goTo(note.file, note.line, note.column);
    }
  }

  #showContent() {
    const bytes = this.#project?.assets.get(this.file);
    const mayBeText = ["Text", "Other"].includes(groupOf(this.file) ?? "");
    const text = bytes ? (mayBeText ? textIn(bytes) : null) : this.#project?.sources[this.file];
    if (typeof text === "string") {
      this.#preview.hide();
      byId("editor").hidden = false;
      this.editor.show(this.file, text);
    } else {
      byId("editor").hidden = true;
      this.#preview.show(this.file, bytes ?? new Uint8Array());
    }
    byId("find").hidden = byId("undo").hidden = byId("editor").hidden;
  }

  #markLines() {
    if (isJavaFile(this.file)) {
      this.editor.showDiagnostics(this.#notes.filter((it) => it.file === this.file && it.line > 0));
    }
  }

  /** @param {string} name */
  #choose(name) {
    this.show(name);
    this.editor.focus();
  }

  /** @param {(project: Project) => Promise<string>} action */
  async #change(action) {
    try {
      const name = this.#project && (await action(this.#project));
      if (name) {
        this.#choose(name);
        if (this.#project?.sources[name] === newClass(name)) {
          this.editor.goTo(4);
        }
      }
    } catch (problem) {
      showBanner(/** @type {Error} */ (problem).message);
    }
  }

  /** @param {string} name @param {string} text */
  #write(name, text) {
    if (isJavaFile(name)) {
      this.#project?.write(name, text);
    } else {
      this.#project?.put(name, new TextEncoder().encode(text));
    }
  }
}
