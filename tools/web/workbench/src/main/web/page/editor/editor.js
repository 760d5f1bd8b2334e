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
import { EditorState, Transaction } from "@codemirror/state";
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
import { newerJava } from "../java/grammar.js";
import { fittedPaste, javaIndent, loneBrace, stepOverBrace } from "../java/indent.js";
import { isJavaFile, shortName } from "../projects/model/file-kinds.js";
import { spliceBetween } from "../projects/model/merge.js";
import { byId } from "../ui/dom.js";
import { DiagnosticMarks, placeInText } from "./diagnostic-marks.js";
import { hangingIndents, javaColours } from "./highlighting.js";

/** @import { Diagnostic } from "../compiler/compiler.js" */
/** @import { Sources } from "../projects/model/files.js" */

/** Milliseconds after which a line that was left unfinished is judged as it is. */
const THINKING_PAUSE = 1500;

export class CodeEditor {
  #view = new EditorView({
    parent: byId("editor"),
    dispatchTransactions: (transactions) => this.#apply(transactions),
  });
  /** @type {Map<string, {state: EditorState, scroll?: ReturnType<EditorView["scrollSnapshot"]>}>} */
  #away = new Map();
  #name = "";
  #java = newerJava();
  #notes = new DiagnosticMarks();
  #write;
  #names;
  #settling = Promise.resolve();
  #settle = () => {};
  #typedLine = 0;
  /** Whether the change that is being announced was made here, and by a single key. */
  isWriting = false;
  isTyping = false;

  /** @param {(name: string, text: string) => void} write @param {() => Sources} sources */
  constructor(write, sources) {
    this.#write = write;
    this.#names = new NameCompleter(sources);
    // Any listener makes Chromium report a typed letter at once. Otherwise a scroll in the same frame
    // can come first, and CodeMirror then leaves the cursor in front of the letter.
    this.#view.contentDOM.addEventListener("input", () => {});
    byId("find").onclick = () => openSearchPanel(this.#view);
    byId("undo").onclick = () => undo(this.#view);
  }

  /** Forgets every file. */
  clear() {
    this.#away.clear();
    this.#name = "";
  }

  /** If the text has changed elsewhere, that is a step that can be undone. */
  show(/** @type {string} */ name, /** @type {string} */ text) {
    if (name !== this.#name) {
      this.#away.set(this.#name, { state: this.#view.state, scroll: this.#view.scrollSnapshot() });
      const { state, scroll } = this.#away.get(name) ?? { state: this.#stateFor(name, text) };
      this.#name = name;
      this.#view.setState(state);
      this.#view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
      this.#settle();
    }
    const changes = changeBetween(this.#view.state.doc.toString(), text.replace(/\r\n?/g, "\n"));
    if (changes) {
      const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
      this.#view.dispatch({ changes, annotations });
    }
  }

  /** @param {Diagnostic[]} notes those of the file that is shown */
  showDiagnostics(notes) {
    this.#view.dispatch({ effects: this.#notes.effect.of(notes) });
    const { doc, selection } = this.#view.state;
    const { number, to } = doc.lineAt(selection.main.head);
    // The card of the line that is being typed may lie below the fold.
    if (this.#view.hasFocus && notes.some((note) => note.line === number)) {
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

  /** Waits until the line that is being typed is finished, or left, or given up. */
  settled() {
    return this.#settling;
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
      this.#waitFor(this.isTyping && !(grown > 0 && /[;}]$/.test(before)) ? line.number : 0);
      this.isWriting = true;
      this.#write(this.#name, doc.toString());
      this.isWriting = false;
    } else if (line.number !== this.#typedLine) {
      this.#settle();
    }
  }

  /** @param {number} line the one that is being typed, or 0 */
  #waitFor(line) {
    this.#settle();
    this.#typedLine = line;
    if (line > 0) {
      this.#settling = new Promise((resolve) => {
        this.#settle = resolve;
        const unlessChoosing = () =>
          currentCompletions(this.#view.state).length > 0
            ? setTimeout(unlessChoosing, THINKING_PAUSE)
            : resolve();
        setTimeout(unlessChoosing, THINKING_PAUSE);
      });
    }
  }

  /** @param {string} name @param {string} text */
  #stateFor(name, text) {
    const label = `${shortName(name)}. Press Escape and then Tab to leave.`;
    const extensions = [
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      search({ top: true }),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      this.#notes.extension,
      isJavaFile(name) ? this.#forJava(name) : [],
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    ];
    return EditorState.create({ doc: text, extensions });
  }

  /** @param {string} name */
  #forJava(name) {
    return [
      this.#java,
      javaColours(),
      EditorView.lineWrapping,
      hangingIndents(),
      indentService.of(javaIndent),
      indentOnInput(),
      EditorView.inputHandler.of(stepOverBrace),
      EditorView.inputHandler.of(loneBrace),
      tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
      EditorView.clipboardInputFilter.of(fittedPaste),
      bracketMatching(),
      closeBrackets(),
      highlightSelectionMatches({ minSelectionLength: 2 }),
      // Nothing is chosen at first, so Enter makes a new line unless an arrow key came before it.
      autocompletion({
        override: [(context) => this.#names.complete(context, name)],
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

/** The smallest single change that makes one text the other, so that the cursor stays. */
function changeBetween(/** @type {string} */ before, /** @type {string} */ after) {
  const { from, to, text } = spliceBetween(before, after);
  return before === after ? null : { from, to, insert: text };
}
