// The middle of the page: a project's files, one of which is shown.

import { withPlainSigns } from "../java/word-processor.js";
import { startSourceOf } from "../projects/model/console-project.js";
import { emptyClass, groupOf, isJavaFile } from "../projects/model/file-kinds.js";
import { showBanner } from "../ui/banner.js";
import { byId } from "../ui/dom.js";
import { CodeEditor } from "./editor.js";
import {
  addFile,
  addTest,
  bringFiles,
  cleanSources,
  removeFile,
  renameAsset,
} from "./file-actions.js";
import { FileList } from "./file-list.js";
import { FilePreview } from "./preview.js";

/** @import { Diagnostic } from "#runtime/messages.js" */
/** @import { Project } from "../projects/project.js" */

export class CodePane {
  /** @type {Project | null} */
  #project = null;
  /** @type {Diagnostic[]} */
  #diagnostics = [];
  /** They are kept apart, since they do not stop the game. @type {Diagnostic[]} */
  #testDiagnostics = [];
  /** @type {Diagnostic[]} */
  #gameDiagnostics = [];
  #lastVisited = -1;
  #preview = new FilePreview((file) => this.#runAction((project) => bringFiles(project, [file])));
  #fileList = new FileList({
    choose: (name) => this.#choose(name),
    add: () => this.#runAction(addFile),
    addTest: () => this.addTest(),
    bring: (files) =>
      /\.(zip|html?|mht(ml)?)$/i.test(files[0]?.name) && files.length === 1
        ? this.#openZip(files[0])
        : this.#runAction((project) => bringFiles(project, files)),
    rename: (name) =>
      this.#runAction((project) =>
        isJavaFile(name) ? this.renameJavaFile(name) : renameAsset(project, name),
      ),
    remove: (name) => this.#runAction((project) => removeFile(project, name)),
  });
  #onShow;
  #openZip;
  editor = new CodeEditor(
    (name, text) => this.#write(name, text),
    () => this.#project?.javaFiles ?? {},
    (name) => this.#project && cleanSources(this.#project, [name]),
  );
  /** The name of the file that is shown. */
  file = "";
  /** Set by the code that can ask the compiler. It gives the new name, or "". @type {(name: string) => Promise<string>} */
  renameJavaFile = async () => "";

  /** @param {() => void} onShow @param {(zip: File) => void} openZip */
  constructor(onShow, openZip) {
    this.#openZip = openZip;
    this.#onShow = onShow;
    byId("clean-up").onclick = () =>
      this.#project && cleanSources(this.#project, Object.keys(this.#project.javaFiles));
  }

  /** @param {Project} project */
  open(project) {
    this.#project = project;
    this.#diagnostics = this.#gameDiagnostics = this.#testDiagnostics = [];
    this.file = "";
    this.editor.clear();
    this.#fileList.clear();
  }

  /** Shows this file if there is one, or else the one that was shown, or else the game's main file. */
  show(wanted = this.file) {
    const names = this.#project?.fileNames ?? [];
    const start = startSourceOf(this.#project?.sources ?? {});
    const choices = [wanted, `game/${wanted}`, this.file, "game/Game.java", start];
    const name = choices.find((it) => names.includes(it)) ?? names[0] ?? "";
    const isAnother = name !== this.file;
    this.file = name;
    this.#showContent();
    this.#fileList.draw(names, name, this.#diagnostics);
    if (isAnother) {
      this.#markLines();
    }
    this.#onShow();
  }

  /** @param {string} file @param {number} line */
  goTo(file, line, column = -1) {
    const name = Object.keys(this.#project?.javaFiles ?? {}).find((it) =>
      `/${it}`.endsWith(`/${file}`),
    );
    if (name) {
      this.show(name);
      this.editor.goTo(line, column);
    }
  }

  addTest() {
    return this.#runAction(addTest);
  }

  /** @param {Diagnostic[]} diagnostics */
  showDiagnostics(diagnostics) {
    this.#gameDiagnostics = diagnostics;
    this.#showAllDiagnostics();
  }

  /** @param {Diagnostic[]} diagnostics */
  showTestDiagnostics(diagnostics) {
    this.#testDiagnostics = diagnostics;
    this.#showAllDiagnostics();
  }

  #showAllDiagnostics() {
    const diagnostics = [...this.#gameDiagnostics, ...this.#testDiagnostics];
    const needsRedraw = diagnostics.length > 0 || this.#diagnostics.length > 0;
    this.#diagnostics = [...diagnostics].sort((a, b) => a.kind.localeCompare(b.kind));
    this.#lastVisited = -1;
    byId("next-diagnostic").hidden = !diagnostics.some((it) => it.line > 0);
    byId("clean-up").hidden = ![...new Set(diagnostics.map((it) => it.file))].some((file) => {
      const text = this.#project?.javaFiles[file] ?? "";
      return withPlainSigns(text) !== text;
    });
    if (needsRedraw && this.#project) {
      this.#fileList.draw(this.#project.fileNames, this.file, diagnostics);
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
    return this.#gameDiagnostics.some((it) => it.kind === "error");
  }

  goToNextDiagnostic() {
    const placed = this.#diagnostics.filter((diagnostic) => diagnostic.line > 0);
    const diagnostic = placed[++this.#lastVisited % placed.length];
    if (diagnostic) {
      this.goTo(diagnostic.file, diagnostic.line, diagnostic.column);
    }
  }

  #showContent() {
    const bytes = this.#project?.assets.get(this.file);
    const mayBeText = ["Text", "Other"].includes(groupOf(this.file) ?? "");
    const text = bytes ? (mayBeText ? textIn(bytes) : null) : this.#project?.javaFiles[this.file];
    if (typeof text === "string") {
      this.#preview.hide();
      byId("editor").hidden = false;
      this.editor.show(this.file, text);
    } else {
      byId("editor").hidden = true;
      this.#preview.show(this.file, bytes ?? new Uint8Array(), this.#project?.sources ?? {});
    }
    byId("find").hidden = byId("undo").hidden = byId("editor").hidden;
  }

  #markLines() {
    if (isJavaFile(this.file)) {
      this.editor.showDiagnostics(
        this.#diagnostics.filter((it) => it.file === this.file && it.line > 0),
      );
    }
  }

  /** @param {string} name */
  #choose(name) {
    this.show(name);
    this.editor.focus();
  }

  /** @param {(project: Project) => Promise<string>} action */
  async #runAction(action) {
    try {
      const name = this.#project && (await action(this.#project));
      if (name) {
        this.#choose(name);
        if (this.#project?.sources[name] === emptyClass(name)) {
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

/** The text in these bytes, or null if they are not UTF-8. @param {Uint8Array} bytes */
function textIn(bytes) {
  const text = new TextDecoder().decode(bytes);
  return /[\0\ufffd]/.test(text) ? null : text;
}
