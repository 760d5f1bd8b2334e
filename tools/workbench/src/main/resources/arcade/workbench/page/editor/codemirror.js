// The editor's library, which the page has loaded before this script.

/** @typedef {import("@codemirror/state").EditorState} EditorState */
/** @typedef {import("@codemirror/view").EditorView} EditorView */
/** @typedef {import("@lezer/common").SyntaxNode} SyntaxNode */

/**
 * @type {typeof import("@codemirror/autocomplete") & typeof import("@codemirror/commands")
 *   & typeof import("@codemirror/lang-java") & typeof import("@codemirror/language")
 *   & typeof import("@codemirror/search") & typeof import("@codemirror/state")
 *   & typeof import("@codemirror/view")}
 */
const cm = Reflect.get(globalThis, "codeMirror");
