// The editor's library, as CodeMirror.java joins it.

/** @typedef {import("@codemirror/state").EditorState} EditorState */
/** @typedef {import("@codemirror/state").Transaction} Transaction */
/** @typedef {import("@codemirror/view").EditorView} EditorView */
/** @typedef {import("@lezer/common").SyntaxNode} SyntaxNode */

/**
 * @type {typeof import("@codemirror/autocomplete") & typeof import("@codemirror/commands")
 *   & typeof import("@codemirror/lang-java") & typeof import("@codemirror/language")
 *   & typeof import("@codemirror/search") & typeof import("@codemirror/state")
 *   & typeof import("@codemirror/view") & typeof import("@lezer/common")}
 */
let cm;

async function loadCodeMirror() {
  cm = new Function(await providedText("codemirror.js"))();
}
