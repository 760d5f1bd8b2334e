// How code is shown: in the book's colours, with a long line wrapped under its own indent.

/**
 * Decorates what is on the screen, and no more, so that a long file costs nothing.
 * @param {(state: EditorState, from: number, to: number) => Decorated[]} decorate
 * @typedef {import("@codemirror/state").Range<import("@codemirror/view").Decoration>} Decorated
 */
function onScreen(decorate) {
  return cm.EditorView.decorations.of(({ state, visibleRanges }) =>
    cm.Decoration.set(
      visibleRanges.flatMap(({ from, to }) => decorate(state, from, to)),
      true,
    ),
  );
}

/** @type {[RegExp, string][]} */
const NODE_COLOURS = [
  [/Comment$/, "comment"],
  [/^(StringLiteral|CharacterLiteral|TextBlock)$/, "string"],
  [/Literal$(?<!ClassLiteral)|^null$/, "value"],
  [/^MarkerAnnotation$/, "note"],
  [/^[a-z]+$|^PrimitiveType$/, "keyword"],
];

/** As in the book, a name's colour goes by its capitals. @type {[RegExp, string][]} */
const NAME_COLOURS = [
  [/^[A-Z][A-Z\d_]+$/, "value"],
  [/^[A-Z]/, "type"],
  [/^(record|yield|sealed|permits|var)$/, "keyword"],
];

const javaColours = () =>
  onScreen((state, from, to) => {
    /** @type {Decorated[]} */
    const marks = [];
    const enter = (/** @type {import("@lezer/common").SyntaxNodeRef} */ node) => {
      const isName = /^(Identifier|TypeName|Definition)$/.test(node.name);
      const word = isName ? state.sliceDoc(node.from, node.to) : node.name;
      const colour = (isName ? NAME_COLOURS : NODE_COLOURS).find(([it]) => it.test(word))?.[1];
      if (colour && node.to > node.from) {
        marks.push(cm.Decoration.mark({ class: `java-${colour}` }).range(node.from, node.to));
      }
      return !colour;
    };
    cm.syntaxTree(state).iterate({ from, to, enter });
    return marks;
  });

const hangingIndents = () =>
  onScreen(({ doc }, from, to) => {
    /** @type {Decorated[]} */
    const lines = [];
    for (let number = doc.lineAt(from).number; number <= doc.lineAt(to).number; number++) {
      const line = doc.line(number);
      // A hanging indent would move the tab stops.
      const hang = line.text.includes("\t") ? 0 : Math.min(24, line.text.search(/[^ ]|$/) + 4);
      lines.push(
        cm.Decoration.line({ attributes: { style: `--hang:${hang}ch` } }).range(line.from),
      );
    }
    return lines;
  });
