// How code is shown: in the book's colours, with a long line wrapped under its own indent.

import { syntaxTree } from "@codemirror/language";
import { Decoration, EditorView } from "@codemirror/view";
import { COMMENT_OR_STRING, JAVA_KEYWORDS } from "../java/grammar.js";

/** @import { EditorState } from "@codemirror/state" */

/** @typedef {import("@codemirror/state").Range<import("@codemirror/view").Decoration>} Decorated */

/**
 * Decorates what is on the screen, and no more, so that a long file costs nothing.
 * @param {(state: EditorState, from: number, to: number) => Decorated[]} decorate
 */
function decorateViewport(decorate) {
  return EditorView.decorations.of(({ state, viewport }) =>
    Decoration.set(decorate(state, viewport.from, viewport.to), true),
  );
}

/** As in the book, a name's colour goes by its capitals. @param {string} word */
function colourOfWord(word) {
  if (/^(\d|(true|false|null|[A-Z][A-Z\d_]+)$)/.test(word)) {
    return "value";
  } else if (/^[@A-Z]/.test(word)) {
    return word.startsWith("@") ? "annotation" : "type";
  }
  return JAVA_KEYWORDS.includes(word) ? "keyword" : "";
}

export const javaColours = decorateViewport((state, from, to) => {
  /** @type {Decorated[]} */
  const marks = [];
  /** @type {(colour: string, start: number, end: number) => unknown} */
  const paint = (colour, start, end) =>
    colour && marks.push(Decoration.mark({ class: `java-${colour}` }).range(start, end));
  let done = from;
  const paintWordsUpTo = (/** @type {number} */ end) => {
    const code = state.sliceDoc(done, Math.max(done, end));
    for (const { 0: word, index } of code.matchAll(/\d[\w.]*|@?[\p{L}\d_]+/gu)) {
      paint(colourOfWord(word), done + index, done + index + word.length);
    }
  };
  const enter = (/** @type {import("@lezer/common").SyntaxNodeRef} */ node) => {
    if (COMMENT_OR_STRING.test(node.name)) {
      paintWordsUpTo(node.from);
      paint(node.name.endsWith("Comment") ? "comment" : "string", node.from, node.to);
      done = node.to;
    }
  };
  syntaxTree(state).iterate({ from, to, enter });
  paintWordsUpTo(to);
  return marks;
});

export const hangingIndents = decorateViewport(({ doc }, from, to) => {
  /** @type {Decorated[]} */
  const lines = [];
  for (let number = doc.lineAt(from).number; number <= doc.lineAt(to).number; number++) {
    const line = doc.line(number);
    // A hanging indent would move the tab stops.
    const hang = line.text.includes("\t") ? 0 : Math.min(24, line.text.search(/[^ ]|$/) + 4);
    lines.push(Decoration.line({ attributes: { style: `--hang:${hang}ch` } }).range(line.from));
  }
  return lines;
});
