// Indenting as the lessons do: two spaces for a block, and four for a continued statement.
// It goes by brackets alone, since code that is being typed seldom parses.

import { getIndentation, syntaxTree } from "@codemirror/language";

/** @import { EditorState } from "@codemirror/state" */
/** @import { EditorView } from "@codemirror/view" */

/** @typedef {import("@codemirror/language").IndentContext} IndentContext */
/** @typedef {{from: number, code: string}} CodeLine */

/** A line without its comments, and with its strings emptied. @param {string} line */
const bareCode = (line) =>
  line
    .replace(
      /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\/\/.*|\/\*.*?(\*\/|$)|^\s*\*(\s.*|\/|$)/g,
      (found) => (/^["']/.test(found) ? '""' : ""),
    )
    .trim();

/** @type {(context: IndentContext, position: number) => number} */
export function javaIndent(context, position) {
  const { from } = context.lineAt(position, 1);
  const node = syntaxTree(context.state).resolveInner(from, -1);
  if (node.name === "BlockComment" && node.to > from) {
    return context.lineIndent(node.from) + 1;
  }
  const code = bareCode(context.textAfterPos(position, 1));
  const { bracket, inside } = openBracketBefore(context, from);
  const start = inside.at(-1);
  if (!bracket || !start) {
    return 0;
  }
  const head = bracket === "{" ? startOfHead(context, start) : start;
  const base = context.lineIndent(head.from, -1);
  if (/^[})\]]/.test(code)) {
    return base;
  } else if (bracket !== "{") {
    return base + 4;
  }
  const isLabel = (text = "") => /^(case\b[^>]*|default\s*):/.test(text);
  const underLabel = isLabel(inside.at(-2)?.code) && !isLabel(code);
  return (
    base + (underLabel ? 4 : 2) + (code.startsWith("{") ? 0 : continuationIndent(inside[0].code))
  );
}

/** How much further in a line goes, because the one above is unfinished. @param {string} above */
function continuationIndent(above) {
  if (/[;{}:,]$|^@\w+(\(.*\))?$|^[A-Z_\d]+(\(.*\))?$/.test(above)) {
    return 0;
  }
  return /^(\} )?(if|else|for|while)\b(.*\))?$/.test(above) ? 2 : 4;
}

/**
 * The bracket that is still open, and the lines back to the one that has it, the nearest first.
 * @type {(context: IndentContext, position: number) => {bracket: string, inside: CodeLine[]}}
 */
function openBracketBefore(context, position) {
  /** @type {CodeLine[]} */
  const inside = [];
  let depth = 0;
  for (const line of codeBefore(context, position)) {
    inside.push(line);
    for (const bracket of (line.code.match(/[()[\]{}]/g) ?? []).reverse()) {
      depth += ")]}".includes(bracket) ? 1 : -1;
      if (depth < 0) {
        return { bracket, inside };
      }
    }
  }
  return { bracket: "", inside };
}

/**
 * A method's or an if's head may have begun some lines above its brace.
 * @type {(context: IndentContext, line: CodeLine) => CodeLine}
 */
function startOfHead(context, line) {
  const closesMore = line.code.split(")").length > line.code.split("(").length;
  return (closesMore && openBracketBefore(context, line.from).inside.at(-1)) || line;
}

/** @param {IndentContext} context @param {number} position @returns {Generator<CodeLine>} */
function* codeBefore({ state }, position) {
  for (let end = position; end > 0; ) {
    const { from } = state.doc.lineAt(end - 1);
    const code = bareCode(state.sliceDoc(from, end).trimEnd());
    if (code) {
      yield { from, code };
    }
    end = from;
  }
}

/**
 * The book shows a listing without the indent that it has in its file, so that is put back.
 * @type {(text: string, state: EditorState) => string}
 */
export function indentPaste(text, state) {
  const plain = text.replace(/^[ \u00a0]+/gm, (indent) => " ".repeat(indent.length));
  const { from } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  const lines = plain.split(/\r\n?|\n/);
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const isPartOfBlock = /^\s*[})]/.test(plain) || indents.some((it) => it < indents[0]);
  const wasCutInside = indents[0] === 0 && indents.length > 1 && Math.min(...indents.slice(1)) > 0;
  if (before.trim() || lines.length === 1 || isPartOfBlock || wasCutInside || /\t/.test(plain)) {
    return plain;
  }
  const indent = " ".repeat(before.length || (getIndentation(state, from) ?? 0));
  const moved = lines.map((line) => (line.trim() ? indent + line.slice(indents[0]) : ""));
  return moved.join("\n").slice(before.length);
}

/**
 * An opening brace brings its closing one. A reader who goes on copying from the book types that
 * one too, so then the cursor only steps over it.
 * @type {(view: EditorView, from: number, to: number, typed: string) => boolean}
 */
export function stepOverBrace(view, from, to, typed) {
  const { doc } = view.state;
  const line = doc.lineAt(from);
  const next = typed === "}" && !line.text.trim() && /^\s*\}/.exec(doc.sliceString(to, to + 200));
  if (!next || unclosedBraces(view) > 0) {
    return false;
  }
  const changes = view.state.changes({ from: line.from, to: line.to + 1 });
  const anchor = changes.mapPos(to + next[0].length);
  view.dispatch({ changes, selection: { anchor }, userEvent: "input.type" });
  return true;
}

/**
 * An opening brace that is typed again, in a line that was rewritten, has its closing one already.
 * @type {(view: EditorView, from: number, to: number, typed: string) => boolean}
 */
export function typeUnpairedBrace(view, _from, _to, typed) {
  if (typed !== "{" || unclosedBraces(view) >= 0) {
    return false;
  }
  view.dispatch(view.state.replaceSelection(typed), { userEvent: "input.type" });
  return true;
}

/** @param {EditorView} view */
function unclosedBraces(view) {
  const code = [...view.state.doc.iterLines()].map(bareCode).join("");
  return code.split("{").length - code.split("}").length;
}
