// The editor while a student steps: the present line, how often each line ran, and dimmed lines.

import { Decoration, EditorView, keymap, lineNumbers, ViewPlugin } from "@codemirror/view";
import { HELPER } from "../game/fault-place.js";
import { shortName } from "../projects/model/file-kinds.js";
import { TEST_FOLDER } from "../projects/model/files.js";
import { unrunLines } from "./unrun-lines.js";

/** @import { DecorationSet } from "@codemirror/view" */
/** @import { CodeEditor } from "../editor/editor.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Run } from "../viewer/run.js" */

/**
 * @typedef {object} ShownCode
 * @property {CodeEditor} editor
 * @property {() => Sources} files all the Java, by the editor's names for it
 * @property {(name: string) => void} show
 */

const UNRUN = Decoration.line({ class: "line-unrun" });

export class LineMarks {
  #code;
  /** @type {Run | undefined} */
  #run;
  /** The lines of the files that the run was made from. @type {Map<string, string[]>} */
  #texts = new Map();
  /** By the editor's name, the marks that are the same at every step. @type {Map<string, DecorationSet>} */
  #runMarks = new Map();
  /** @type {{name: string, line: number, isOuterCall: boolean} | undefined} */
  #present;

  /** @param {ShownCode} code @param {(line: number, isAsked: boolean) => void} onChoose a line of the file that is shown. A click in its text may be only to edit it. */
  constructor(code, onChoose) {
    this.#code = code;
    /** @type {(view: EditorView, position: number, isAsked?: boolean) => boolean} */
    const choose = ({ state }, position, isAsked = true) => {
      if (this.#run) {
        onChoose(state.doc.lineAt(position).number, isAsked);
      }
      return Boolean(this.#run);
    };
    // A hidden file keeps its state, so the marks are not part of that.
    const plugin = ViewPlugin.define((view) => ({ view }), {
      decorations: ({ view }) => this.#marksIn(view),
    });
    code.editor.addToJava([
      plugin,
      lineNumbers({ domEventHandlers: { mousedown: (view, line) => choose(view, line.from) } }),
      EditorView.domEventHandlers({
        click(event, view) {
          const { empty, head } = view.state.selection.main;
          if (empty && !event.ctrlKey && !event.metaKey) {
            choose(view, head, false);
          }
        },
      }),
      keymap.of([{ key: "F9", run: (view) => choose(view, view.state.selection.main.head) }]),
    ]);
  }

  /** The file that is shown, as a report names it. */
  get shownFile() {
    const { name } = this.#code.editor;
    const named = this.#run?.report.methods.find(({ file }) => this.#nameOf(file) === name);
    return named?.file ?? name.replace(TEST_FOLDER, "");
  }

  get cursorLine() {
    const { doc, selection } = this.#code.editor.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** @param {Run | undefined} run of the code as it is now, or none to take the marks away */
  open(run) {
    this.#run = run;
    this.#present = undefined;
    this.#runMarks.clear();
    if (run) {
      this.readFiles();
    }
    const { view } = this.#code.editor;
    view.dom.parentElement?.classList.toggle("stepping", Boolean(run));
    view.dispatch({});
  }

  readFiles() {
    const files = Object.entries(this.#code.files());
    this.#texts = new Map(files.map(([name, text]) => [name, text.split(/\r\n?|\n/)]));
  }

  /** A file's lines, when they were last read. @param {string} file as a report names it */
  textOf(file) {
    return this.#texts.get(this.#nameOf(file)) ?? [];
  }

  /** @type {(file: string, line: number, how: {reveal: boolean, isOuterCall?: boolean}) => void} */
  mark(file, line, { reveal, isOuterCall = false }) {
    const { editor, show } = this.#code;
    const name = this.#nameOf(file);
    const isOtherFile = name !== editor.name || editor.view.dom.closest("[hidden]") !== null;
    this.#present = { name, line, isOuterCall };
    if (reveal && name && isOtherFile) {
      show(name);
    }
    const { doc } = editor.view.state;
    if (reveal && name === editor.name && line >= 1 && line <= doc.lines) {
      const { from, text } = doc.line(line);
      const anchor = from + text.length - text.trimStart().length;
      const place = { y: isOtherFile ? "center" : "nearest", yMargin: 90 };
      const effects = EditorView.scrollIntoView(anchor, /** @type {{y: "center"}} */ (place));
      editor.view.dispatch({ selection: { anchor }, effects });
    } else {
      editor.view.dispatch({});
    }
  }

  /** A file may lie in another folder than its package says. @param {string} file */
  #nameOf(file) {
    const exact = [file, TEST_FOLDER + file].find((it) => this.#texts.has(it));
    return exact ?? [...this.#texts.keys()].find((it) => shortName(it) === shortName(file)) ?? "";
  }

  /** @param {EditorView} view */
  #marksIn({ state: { doc } }) {
    const { name } = this.#code.editor;
    // The editor has an edit a moment before the marks are taken away.
    if (!this.#run || doc.lines !== this.#texts.get(name)?.length || HELPER.test(name)) {
      return Decoration.none;
    }
    const marks = this.#runMarks.get(name) ?? this.#marksOfRun(this.#run, doc);
    this.#runMarks.set(name, marks);
    const present = this.#present;
    if (present?.name !== name || present.line < 1 || present.line > doc.lines) {
      return marks;
    }
    const mark = Decoration.line({
      class: present.isOuterCall ? "line-waiting" : "line-present",
      attributes: { "aria-current": "step" },
    });
    return marks.update({ add: [mark.range(doc.line(present.line).from)] });
  }

  /** @type {(run: Run, doc: EditorView["state"]["doc"]) => DecorationSet} */
  #marksOfRun(run, doc) {
    const file = this.shownFile;
    const counts = [...(run.report.leftOut ? [] : run.passCounts(file))]
      .filter(([line, count]) => count > 1 && line <= doc.lines)
      .map(([line, count]) => {
        const attributes = { "data-passes": `${count.toLocaleString("en")}×` };
        return Decoration.line({ attributes }).range(doc.line(line).from);
      });
    const unrun = unrunLines(run, file, this.textOf(file));
    return Decoration.set([...counts, ...unrun.map((it) => UNRUN.range(doc.line(it).from))], true);
  }
}
