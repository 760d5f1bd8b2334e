// The compiler's errors and warnings, at their lines.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { dom } from "../ui/dom.js";

/** @import { Diagnostic } from "#runtime/messages.js" */
/** @import { Decorated } from "./highlighting.js" */

/** @import { EditorState, StateEffectType, Transaction } from "@codemirror/state" */

/** One mistake often brings many errors, so only the first few are spelled out. */
const MOST_MESSAGES = 3;

/** @typedef {{diagnostic: Diagnostic, at: number}} PlacedDiagnostic */

/** Replaces a file's diagnostics. @type {StateEffectType<Diagnostic[]>} */
export const setDiagnostics = StateEffect.define();

export const diagnosticMarks = StateField.define({
  create: () => /** @type {PlacedDiagnostic[]} */ ([]),
  update: placedAfter,
  provide: (field) =>
    EditorView.decorations.compute([field, "selection"], (state) =>
      Decoration.set(
        state.field(field).flatMap((placed, index) => marksFor(placed, index, state)),
        true,
      ),
    ),
});

class MessageWidget extends WidgetType {
  /** @param {Diagnostic} diagnostic */
  constructor(diagnostic) {
    super();
    this.diagnostic = diagnostic;
  }

  /** @param {this} other */
  eq({ diagnostic }) {
    return diagnostic.words === this.diagnostic.words && diagnostic.help === this.diagnostic.help;
  }

  toDOM() {
    const { kind, words, help } = this.diagnostic;
    const message = dom("div", {}, dom("p", {}, words));
    if (help) {
      message.append(dom("p", {}, dom("b", {}, "Help: "), help));
    }
    return dom("div", { className: `diagnostic-message is-${kind}` }, message);
  }
}

/**
 * A diagnostic moves with its text, and is dropped when its line is edited.
 * @type {(placed: PlacedDiagnostic[], transaction: Transaction) => PlacedDiagnostic[]}
 */
function placedAfter(placed, { effects, changes, startState, newDoc }) {
  /** @type {Diagnostic[] | undefined} */
  const diagnostics = effects.find((effect) => effect.is(setDiagnostics))?.value;
  if (diagnostics) {
    return diagnostics.map((diagnostic) => ({ diagnostic, at: placeInText(diagnostic, newDoc) }));
  }
  const isUntouched = (/** @type {PlacedDiagnostic} */ { at }) => {
    const { from, to } = startState.doc.lineAt(at);
    return !changes.touchesRange(from, to);
  };
  return changes.empty
    ? placed
    : placed
        .filter(isUntouched)
        .map(({ diagnostic, at }) => ({ diagnostic, at: changes.mapPos(at) }));
}

/** @type {(placed: PlacedDiagnostic, index: number, state: EditorState) => Decorated[]} */
function marksFor({ diagnostic, at }, index, state) {
  const line = state.doc.lineAt(at);
  const start = Math.max(line.from, Math.min(at, line.to - 1));
  const marked = diagnostic.column < 0 ? /.*/ : /^\.?[\p{L}\d_]+|^./u;
  const length = marked.exec(state.sliceDoc(start, line.to))?.[0].length ?? 0;
  const marks = [
    Decoration.line({ class: `diagnostic-line is-${diagnostic.kind}` }).range(line.from),
  ];
  if (length > 0) {
    marks.push(Decoration.mark({ class: "diagnostic-word" }).range(start, start + length));
  }
  const { head } = state.selection.main;
  if (index < MOST_MESSAGES || (line.from <= head && head <= line.to)) {
    const widget = new MessageWidget(diagnostic);
    marks.push(Decoration.widget({ widget, block: true, side: 1 }).range(line.to));
  }
  return marks;
}

/** @type {(place: {line: number, column: number}, doc: EditorState["doc"]) => number} */
export function placeInText({ line, column }, doc) {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + (column < 0 ? text.search(/\S|$/) : column));
}
