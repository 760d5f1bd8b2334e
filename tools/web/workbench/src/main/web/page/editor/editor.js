// The text of one file at a time. Each file keeps its undo and its place while another is shown.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  currentCompletions,
  selectedCompletionIndex,
  setSelectedCompletion,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentService } from "@codemirror/language";
import {
  highlightSelectionMatches,
  openSearchPanel,
  search,
  searchKeymap,
} from "@codemirror/search";
import { EditorState, StateEffect, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { NameCompleter } from "../java/completion.js";
import { modernJava } from "../java/grammar.js";
import { indentPaste, javaIndent, stepOverBrace, typeUnpairedBrace } from "../java/indent.js";
import { isJavaFile, shortName } from "../projects/model/file-kinds.js";
import { spliceBetween } from "../projects/model/merge.js";
import { byId } from "../ui/dom.js";
import { changeMarks } from "./change-marks.js";
import { diagnosticMarks, placeInText, setDiagnostics } from "./diagnostic-marks.js";
import { hangingIndents, javaColours } from "./highlighting.js";

/** @import { Extension } from "@codemirror/state" */
/** @import { Diagnostic } from "#runtime/messages.js" */
/** @import { Sources } from "../projects/model/files.js" */

/** After this long without a key, an unfinished line has its errors shown. */
const IDLE_MS = 1500;

export class CodeEditor {
  #view = new EditorView({
    parent: byId("editor"),
    dispatchTransactions: (transactions) => this.#apply(transactions),
  });
  /** @type {Map<string, {state: EditorState, scroll?: ReturnType<EditorView["scrollSnapshot"]>}>} */
  #hiddenFiles = new Map();
  #name = "";
  #write;
  #onPaste;
  #lineFinished = Promise.resolve();
  #finishLine = () => {};
  #typedLine = 0;
  /** @type {Extension[]} */
  #javaExtensions = [];
  /** During the project's change event: whether it was made in this editor, by a single key, and by undo or redo. */
  isWriting = false;
  isTyping = false;
  isUndoing = false;
  /** What a file's changed lines are marked against, if anything. @type {((name: string) => Promise<string[] | null>) | undefined} */
  lessonLines;

  /** @param {(name: string, text: string) => void} write @param {() => Sources} sources @param {(name: string) => void} onPaste */
  constructor(write, sources, onPaste) {
    this.#onPaste = onPaste;
    this.#write = write;
    this.completer = new NameCompleter(sources);
    // Any listener makes Chromium report a typed letter at once. Otherwise a scroll in the same frame
    // can come first, and CodeMirror then leaves the cursor in front of the letter.
    this.#view.contentDOM.addEventListener("input", () => {});
    byId("find").onclick = () => openSearchPanel(this.#view);
    byId("undo").onclick = () => undo(this.#view);
  }

  get view() {
    return this.#view;
  }

  /** That of the file which is shown. */
  get name() {
    return this.#name;
  }

  /** For the Java files that are shown from now on. @param {Extension} extension */
  addToJava(extension) {
    this.#javaExtensions.push(extension);
  }

  /** Lets a file keep its undo and its place under a new name. @param {string} from @param {string} to */
  copyHistory(from, to) {
    const old = from === this.#name ? this.#view.state : this.#hiddenFiles.get(from)?.state;
    if (old) {
      const { state } = old.update({
        effects: StateEffect.reconfigure.of(this.#extensionsFor(to)),
      });
      this.#hiddenFiles.set(to, {
        state,
        scroll: from === this.#name ? this.#view.scrollSnapshot() : undefined,
      });
    }
  }

  /** Forgets every file. */
  clear() {
    this.#hiddenFiles.clear();
    this.#name = "";
  }

  /** If the text has changed elsewhere, that is a step that can be undone. */
  show(/** @type {string} */ name, /** @type {string} */ text) {
    if (name !== this.#name) {
      this.#hiddenFiles.set(this.#name, {
        state: this.#view.state,
        scroll: this.#view.scrollSnapshot(),
      });
      const { state, scroll } = this.#hiddenFiles.get(name) ?? {
        state: EditorState.create({ doc: text, extensions: this.#extensionsFor(name) }),
      };
      this.#name = name;
      this.#view.setState(state);
      this.#view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
      this.#finishLine();
    }
    // The smallest change leaves the cursor where it is.
    const changes = spliceBetween(this.#view.state.doc.toString(), text.replace(/\r\n?/g, "\n"));
    if (changes.insert || changes.to > changes.from) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
      this.#view.dispatch({ changes, annotations });
    }
  }

  /** @param {Diagnostic[]} diagnostics those of the file that is shown */
  showDiagnostics(diagnostics) {
    this.#view.dispatch({ effects: setDiagnostics.of(diagnostics) });
    const { doc, selection } = this.#view.state;
    const { number, to } = doc.lineAt(selection.main.head);
    // The message under the line that is being typed may be out of view.
    if (this.#view.hasFocus && diagnostics.some((it) => it.line === number)) {
      this.#view.dispatch({ effects: EditorView.scrollIntoView(to, { yMargin: 130 }) });
    }
  }

  /** @param {number} line @param {number} column */
  goTo(line, column = -1) {
    const anchor = placeInText({ line, column }, this.#view.state.doc);
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.#view.dispatch({ selection: { anchor }, effects });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  /** Waits until the line that is being typed is ended or left, or the typing stops. */
  lineFinished() {
    return this.#lineFinished;
  }

  /** @param {readonly Transaction[]} transactions */
  #apply(transactions) {
    this.#view.update(transactions);
    const { doc, selection } = this.#view.state;
    const line = doc.lineAt(selection.main.head);
    const edit = transactions.find((it) => it.docChanged && !it.annotation(Transaction.remote));
    if (edit) {
      const keys = ["input.type", "input.complete", "delete"];
      const grown = doc.length - edit.startState.doc.length;
      const isKey = keys.some((it) => edit.isUserEvent(it));
      this.isTyping = isKey && (Math.abs(grown) < 3 || edit.isUserEvent("input.complete"));
      const before = doc.sliceString(line.from, selection.main.head);
      this.#watchLine(this.isTyping && !(grown > 0 && /[;}]$/.test(before)) ? line.number : 0);
      this.isWriting = true;
      this.isUndoing = edit.isUserEvent("undo") || edit.isUserEvent("redo");
      this.#write(this.#name, doc.toString());
      this.isWriting = this.isUndoing = false;
      if (edit.isUserEvent("input.paste") || edit.isUserEvent("input.drop")) {
        this.#onPaste(this.#name);
      }
    } else if (line.number !== this.#typedLine) {
      this.#finishLine();
    }
  }

  /** @param {number} line the one that is being typed, or 0 */
  #watchLine(line) {
    this.#finishLine();
    this.#typedLine = line;
    if (line > 0) {
      this.#lineFinished = new Promise((resolve) => {
        this.#finishLine = resolve;
        const unlessChoosing = () =>
          currentCompletions(this.#view.state).length > 0
            ? setTimeout(unlessChoosing, IDLE_MS)
            : resolve();
        setTimeout(unlessChoosing, IDLE_MS);
      });
    }
  }

  /** @param {string} name */
  #extensionsFor(name) {
    const label = `${shortName(name)}. Press Escape and then Tab to leave.`;
    const { lessonLines } = this;
    return [
      lineNumbers(),
      lessonLines ? changeMarks(() => lessonLines(name)) : [],
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      search({ top: true }),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      diagnosticMarks,
      isJavaFile(name) ? this.#forJava(name) : [],
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    ];
  }

  /** @param {string} name */
  #forJava(name) {
    return [
      this.#javaExtensions,
      modernJava,
      javaColours,
      EditorView.lineWrapping,
      hangingIndents,
      indentService.of(javaIndent),
      indentOnInput(),
      EditorView.inputHandler.of(stepOverBrace),
      EditorView.inputHandler.of(typeUnpairedBrace),
      tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
      EditorView.clipboardInputFilter.of(indentPaste),
      bracketMatching(),
      closeBrackets(),
      highlightSelectionMatches({ minSelectionLength: 2 }),
      // Nothing is chosen at first, so Enter makes a new line unless an arrow key came before it.
      autocompletion({
        override: [(context) => this.completer.complete(context, name)],
        selectOnOpen: false,
        icons: false,
        interactionDelay: 0,
      }),
      keymap.of([
        { key: "Tab", run: takeCompletion },
        { key: "Tab", run: indentHere, shift: indentLess },
        ...closeBracketsKeymap,
      ]),
    ];
  }
}

/** @param {EditorView} view */
function takeCompletion(view) {
  if (currentCompletions(view.state).length === 0) {
    return false;
  }
  view.dispatch({ effects: setSelectedCompletion(selectedCompletionIndex(view.state) ?? 0) });
  acceptCompletion(view);
  return true;
}

/** After some code, Tab types spaces, as it does before a comment. @param {EditorView} view */
function indentHere(view) {
  const { from, empty } = view.state.selection.main;
  if (empty && view.state.sliceDoc(view.state.doc.lineAt(from).from, from).trim()) {
    view.dispatch(view.state.replaceSelection("  "), { userEvent: "input.type" });
    return true;
  }
  return indentMore(view);
}
