// The middle of the page: the student's file, the given ones, and the lines to put in order.

import { EditorState, StateEffect } from "@codemirror/state";
import { CodeEditor } from "../editor/editor.js";
import { withPlainSigns } from "../java/word-processor.js";
import { byId, dom, plainButton } from "../ui/dom.js";
import { SortableLines } from "../ui/sortable-lines.js";
import { indentOf, puzzleOf, textInOrder } from "./line-puzzle.js";

/** @import { Diagnostic } from "#runtime/messages.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { PracticeTask } from "./task.js" */

const PUZZLE = "Lines to put in order";

export class TaskCode {
  editor = new CodeEditor(
    (_, text) => this.#write(text),
    () => this.files,
    () => this.#write(withPlainSigns(this.text)),
  );
  /** The student's file. */
  text = "";
  #ownFile = "";
  /** @type {Sources} */
  #given = {};
  #shown = "";
  /** @type {Diagnostic[]} */
  #diagnostics = [];
  #note = dom("p", { className: "file-note" });
  #puzzle = dom("div", { className: "line-puzzle" });
  /** @type {(() => string) | undefined} */
  #puzzleText;
  #onWrite;

  /** @param {(text: string) => void} onWrite */
  constructor(onWrite) {
    this.#onWrite = onWrite;
    byId("editor").parentElement?.before(this.#note);
    byId("editor").after(this.#puzzle);
    byId("next-diagnostic").onclick = () => this.goToError();
  }

  /** The file that the lines make, while they are on show. */
  get sortedText() {
    return this.#shown === PUZZLE ? this.#puzzleText?.() : undefined;
  }

  get files() {
    return { [this.#ownFile]: this.text, ...this.#given };
  }

  /** @param {PracticeTask} task @param {string} text */
  open(task, text) {
    this.#ownFile = task.file;
    this.#given = task.given;
    this.#puzzleText = undefined;
    this.text = text;
    this.editor.clear();
    this.show();
    this.showDiagnostics([]);
  }

  /** Typing then replaces the comment that marks the place, and does not become part of it. */
  selectGap() {
    const gap = /\/\/ Write.*/.exec(this.editor.view.state.doc.toString());
    if (gap) {
      const selection = { anchor: gap.index, head: gap.index + gap[0].length };
      this.editor.view.dispatch({ selection, scrollIntoView: true });
    }
  }

  /** @param {string} text */
  setText(text) {
    this.text = text;
    if (this.#shown === this.#ownFile) {
      this.editor.show(this.#ownFile, text);
    }
  }

  /** Shows a file, or else the student's own. */
  show(name = this.#ownFile) {
    this.#shown = name;
    const isPuzzle = name === PUZZLE;
    const isGiven = name in this.#given;
    byId("editor").hidden = byId("undo").hidden = isPuzzle;
    this.#puzzle.hidden = !isPuzzle;
    this.#note.hidden = !isPuzzle && !isGiven;
    this.#note.textContent = isGiven
      ? `This file is for you to read. You write in ${this.#ownFile}.`
      : "Drag the marked lines into order, or use their arrows. Then press Check.";
    if (!isPuzzle) {
      this.editor.show(name, this.files[name]);
      this.editor.showDiagnostics(isGiven ? [] : this.#diagnostics);
    }
    if (isGiven && !this.editor.view.state.readOnly) {
      const effects = StateEffect.appendConfig.of(EditorState.readOnly.of(true));
      this.editor.view.dispatch({ effects });
    }
    this.#drawTabs();
  }

  /** @param {PracticeTask} task @param {() => void} onMove */
  showPuzzle(task, onMove) {
    if (!this.#puzzleText) {
      const puzzle = puzzleOf(task);
      const rows = puzzle.lines.map((line) => {
        const row = dom("div", {}, line.trim());
        row.style.setProperty("--indent", String(indentOf(line).length));
        return row;
      });
      const lines = new SortableLines(
        puzzle.slots.map((at) => rows[at]),
        onMove,
      );
      lines.arrange(puzzle.start);
      this.#puzzle.replaceChildren(...rows);
      this.#puzzleText = () => textInOrder(puzzle, lines.order);
    }
    this.show(PUZZLE);
    const first = /** @type {HTMLElement | null} */ (this.#puzzle.querySelector("button:enabled"));
    first?.focus({ preventScroll: true });
    this.#puzzle.scrollTop = (first?.parentElement?.offsetTop ?? 0) - 48;
  }

  /** @param {Diagnostic[]} diagnostics those of the student's file */
  showDiagnostics(diagnostics) {
    this.#diagnostics = diagnostics.filter((it) => it.line > 0);
    byId("next-diagnostic").hidden = this.#diagnostics.length === 0;
    if (this.#shown === this.#ownFile) {
      this.editor.showDiagnostics(this.#diagnostics);
    }
  }

  goToError() {
    const first = this.#diagnostics.find((it) => it.kind === "error") ?? this.#diagnostics[0];
    if (first) {
      this.goTo(this.#ownFile, first.line, first.column);
    }
  }

  /** @param {string} file @param {number} line */
  goTo(file, line, column = -1) {
    if (file in this.files) {
      this.show(file);
      this.editor.goTo(line, column);
    }
  }

  /** @param {string} text */
  #write(text) {
    if (this.#shown === this.#ownFile && text !== this.text) {
      this.text = text;
      if (!this.editor.isWriting) {
        this.setText(text);
      }
      this.#onWrite(text);
    }
  }

  #drawTabs() {
    const hadFocus = byId("open-files").matches(":focus-within");
    const names = [...Object.keys(this.files), ...(this.#puzzleText ? [PUZZLE] : [])];
    const tabs = names.map((name) => {
      const tab = plainButton(name, () => this.show(name));
      tab.ariaCurrent = name === this.#shown ? "true" : null;
      tab.append(name in this.#given ? dom("small", {}, " given") : "");
      return tab;
    });
    byId("open-files").replaceChildren(...tabs);
    const current = tabs[names.indexOf(this.#shown)];
    current.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) {
      current.focus();
    }
  }
}
