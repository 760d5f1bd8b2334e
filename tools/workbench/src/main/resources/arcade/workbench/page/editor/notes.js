// The compiler's errors and warnings, at their lines.

/** One mistake often brings many errors, so only the first few are spelled out. */
const MOST_CARDS = 3;

class NoteCard extends cm.WidgetType {
  /** @param {Note} note */
  constructor(note) {
    super();
    this.note = note;
  }

  /** @param {NoteCard} other */
  eq({ note }) {
    return note.words === this.note.words && note.help === this.note.help;
  }

  toDOM() {
    const { kind, words, help } = this.note;
    const card = dom("div", {}, dom("p", {}, dom("b", {}, `${kind}: `), words));
    if (help) {
      card.append(dom("p", {}, dom("b", {}, "Help: "), help.replace(/^Help: /, "")));
    }
    return dom("div", { className: `note-card is-${kind}` }, card);
  }
}

/** @type {import("@codemirror/state").StateEffectType<Note[]>} */
const notesEffect = cm.StateEffect.define();

/** The notes move with their text, and leave a line when it is changed. */
const notesField = cm.StateField.define({
  create: () => /** @type {{note: Note, at: number}[]} */ ([]),
  update(placed, { effects, changes, startState, state }) {
    const notes = effects.find((effect) => effect.is(notesEffect))?.value;
    if (notes) {
      return notes.map((/** @type {Note} */ note) => ({ note, at: placeOf(note, state) }));
    }
    const isUntouched = (/** @type {{at: number}} */ { at }) => {
      const { from, to } = startState.doc.lineAt(at);
      return !changes.touchesRange(from, to);
    };
    return changes.empty
      ? placed
      : placed.filter(isUntouched).map(({ note, at }) => ({ note, at: changes.mapPos(at) }));
  },
  provide: (field) =>
    cm.EditorView.decorations.compute([field, "selection"], (state) =>
      cm.Decoration.set(
        state.field(field).flatMap(({ note, at }, index) => marksOf(note, at, index, state)),
        true,
      ),
    ),
});

/** @type {(place: {line: number, column: number}, state: EditorState) => number} */
function placeOf({ line, column }, { doc }) {
  const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(to, from + (column < 0 ? text.search(/\S|$/) : column));
}

/** @type {(note: Note, at: number, index: number, state: EditorState) => Decorated[]} */
function marksOf(note, at, index, state) {
  const line = state.doc.lineAt(at);
  const start = Math.max(line.from, Math.min(at, line.to - 1));
  const length = /^\.?[\p{L}\d_]+|^./u.exec(state.sliceDoc(start, line.to))?.[0].length ?? 0;
  const marks = [cm.Decoration.line({ class: `noted-line is-${note.kind}` }).range(line.from)];
  if (length > 0) {
    marks.push(cm.Decoration.mark({ class: "noted" }).range(start, start + length));
  }
  const { head } = state.selection.main;
  if (index < MOST_CARDS || (line.from <= head && head <= line.to)) {
    const widget = new NoteCard(note);
    marks.push(cm.Decoration.widget({ widget, block: true, side: 1 }).range(line.to));
  }
  return marks;
}
