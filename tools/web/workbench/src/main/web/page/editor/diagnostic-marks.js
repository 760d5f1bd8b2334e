// The compiler's errors and warnings, at their lines.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { dom } from "../ui/dom.js";

/** @import { Diagnostic } from "../compiler/compiler.js" */
/** @import { EditorState, Transaction } from "@codemirror/state" */
/** @import { Decorated } from "./highlighting.js" */

/** One mistake often brings many errors, so only the first few are spelled out. */
const MOST_CARDS = 3;

/** @typedef {{note: Diagnostic, at: number}} PlacedDiagnostic */

export class DiagnosticMarks {
  /** Gives a file its notes. @type {import("@codemirror/state").StateEffectType<Diagnostic[]>} */
  effect = StateEffect.define();

  extension = StateField.define({
    create: () => /** @type {PlacedDiagnostic[]} */ ([]),
    update: (placed, transaction) => this.#after(placed, transaction),
    provide: (field) =>
      EditorView.decorations.compute([field, "selection"], (state) =>
        Decoration.set(
          state.field(field).flatMap((placed, index) => this.#marks(placed, index, state)),
          true,
        ),
      ),
  });

  #Card = class extends WidgetType {
    /** @param {Diagnostic} note */
    constructor(note) {
      super();
      this.note = note;
    }

    /** @param {this} other */
    eq({ note }) {
      return note.words === this.note.words && note.help === this.note.help;
    }

    toDOM() {
      const { kind, words, help } = this.note;
      const card = dom("div", {}, dom("p", {}, words));
      if (help) {
        card.append(dom("p", {}, dom("b", {}, "Help: "), help));
      }
      return dom("div", { className: `note-card is-${kind}` }, card);
    }
  };

  /**
   * The notes move with their text, and leave a line when it is changed.
   * @type {(placed: PlacedDiagnostic[], transaction: Transaction) => PlacedDiagnostic[]}
   */
  #after(placed, { effects, changes, startState, newDoc }) {
    /** @type {Diagnostic[] | undefined} */
    const notes = effects.find((effect) => effect.is(this.effect))?.value;
    if (notes) {
      return notes.map((note) => ({ note, at: placeInText(note, newDoc) }));
    }
    const isUntouched = (/** @type {PlacedDiagnostic} */ { at }) => {
      const { from, to } = startState.doc.lineAt(at);
      return !changes.touchesRange(from, to);
    };
    return changes.empty
      ? placed
      : placed.filter(isUntouched).map(({ note, at }) => ({ note, at: changes.mapPos(at) }));
  }

  /** @type {(placed: PlacedDiagnostic, index: number, state: EditorState) => Decorated[]} */
  #marks({ note, at }, index, state) {
    const line = state.doc.lineAt(at);
    const start = Math.max(line.from, Math.min(at, line.to - 1));
    const culprit = note.column < 0 ? /.*/ : /^\.?[\p{L}\d_]+|^./u;
    const length = culprit.exec(state.sliceDoc(start, line.to))?.[0].length ?? 0;
    const marks = [Decoration.line({ class: `noted-line is-${note.kind}` }).range(line.from)];
    if (length > 0) {
      marks.push(Decoration.mark({ class: "noted" }).range(start, start + length));
    }
    const { head } = state.selection.main;
    if (index < MOST_CARDS || (line.from <= head && head <= line.to)) {
      const widget = new this.#Card(note);
      marks.push(Decoration.widget({ widget, block: true, side: 1 }).range(line.to));
    }
    return marks;
  }
}

/** @type {(place: {line: number, column: number}, doc: EditorState["doc"]) => number} */
export function placeInText({ line, column }, doc) {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + (column < 0 ? text.search(/\S|$/) : column));
}
