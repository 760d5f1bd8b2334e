// Suggests names: those that can be used at the cursor, or after a dot those of the thing before it.
// What is declared outright is suggested at once. For any other type it waits for the compiler.

import { insertBracket, insertCompletionText, pickedCompletion } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";

import { classNameOf } from "../projects/model/file-kinds.js";
import { COMMENT_OR_STRING, JAVA_KEYWORDS, parseJava } from "./grammar.js";
import { libraryOutlines, nameSentences, withParameterNames } from "./library.js";
import { nodesAround, Outliner } from "./outline.js";
import { NameScope } from "./scope.js";

/** @import { NamesAnswer } from "#runtime/messages.js" */
/** @import { Member, TypeOutline } from "./outline.js" */
/** @import { Sources } from "../projects/model/files.js" */

/** @import { EditorState } from "@codemirror/state" */
/** @import { SyntaxNode } from "@lezer/common" */

/** @typedef {import("@codemirror/autocomplete").Completion} Completion */

/**
 * Gives the members that could replace the name at a position, or null while the compiler loads.
 * @typedef {(file: string, text: string, position: number) => Promise<NamesAnswer["members"]> | null} MemberSource
 */

export class NameCompleter {
  #sources;
  /** @type {Map<string, {text: string, outlines: TypeOutline[]}>} */
  #outlineCache = new Map();
  /** @type {MemberSource} */
  askCompiler = () => null;

  /** @param {() => Sources} sources */
  constructor(sources) {
    this.#sources = sources;
  }

  /** @param {import("@codemirror/autocomplete").CompletionContext} context @param {string} file */
  async complete({ state, pos, explicit }, file) {
    const line = state.doc.lineAt(pos);
    const typed =
      /[\p{L}\d_]*$/u.exec(state.sliceDoc(Math.max(line.from, pos - 80), pos))?.[0] ?? "";
    const from = pos - typed.length;
    const before = state.sliceDoc(Math.max(0, from - 300), from);
    const isAfterDot = /\.\s*$/.test(before) && !/\/\/.*\.\s*$/.test(before);
    const node = syntaxTree(state).resolveInner(pos, -1);
    const isInText = COMMENT_OR_STRING.test(node.name);
    const isNewName = node.name === "Definition" && /[\w>\]] +$/.test(before);
    const isWanted = explicit || isAfterDot || (from < pos && !isNewName);
    // A dot in a number, or the second in String..., is followed by no name.
    const isNoName =
      /^\d/.test(typed) || /(?<![\p{L}\d_$])\d[\d_]*\.$|[^\p{L}\d_$)\]"\s] ?\.$/u.test(before);
    if (isInText || !isWanted || isNoName || /^(import|package) /.test(line.text)) {
      return null;
    }
    const scope = this.#scopeAt(state, node, from, file, await libraryOutlines());
    const options = isAfterDot
      ? (
          scope.membersAfter(before) ??
          (await this.#membersFromCompiler(state, file, from, pos)) ??
          scope.allMembers()
        ).map(optionFor)
      : [
          ...scope.names().map(optionFor),
          ...scope.types().map(optionForType),
          ...JAVA_KEYWORDS.filter(
            (word) => !/^(_|const|goto|native|strictfp|transient|volatile)$/.test(word),
          ).map((label) => ({ label, boost: 1 })),
        ];
    return { from, options, validFor: /^[\p{L}\d_]*$/u };
  }

  /** @type {(state: EditorState, file: string, from: number, to: number) => Promise<NamesAnswer["members"] | null>} */
  async #membersFromCompiler(state, file, from, to) {
    // Javac passes over a half-written statement, but not over a call.
    const text = `${state.sliceDoc(0, from)}unknown()${state.sliceDoc(to)}`;
    const [members, outlines, sentences] = await Promise.all([
      this.askCompiler(file, text, from),
      libraryOutlines(),
      nameSentences(),
    ]);
    return (
      members
        ?.filter(({ fullName }) => !fullName.startsWith("processing.") || fullName in sentences)
        .map((it) => ({
          ...it,
          parameters: it.parameters && withParameterNames(it.parameters, it.fullName, outlines),
        })) ?? null
    );
  }

  /** @type {(state: EditorState, node: SyntaxNode, position: number, file: string, library: TypeOutline[]) => NameScope} */
  #scopeAt(state, node, position, file, library) {
    const outliner = new Outliner((from, to) => state.sliceDoc(from, to));
    const others = Object.entries(this.#sources()).filter(([name]) => name !== file);
    const outlines = [
      ...library,
      ...others.flatMap(([name, text]) => this.#outlinesOf(name, text)),
      ...outliner.typesIn(syntaxTree(state).topNode),
    ];
    const around = nodesAround(node)
      .filter((it) => outliner.isType(it))
      .map((it) => outliner.text(it.getChild("Definition")));
    const owners = around.length > 0 ? around : [classNameOf(file)];
    return new NameScope(outlines, owners, outliner.localsAt(node, position));
  }

  /** @param {string} name @param {string} text */
  #outlinesOf(name, text) {
    let known = this.#outlineCache.get(name);
    if (known?.text !== text) {
      const outliner = new Outliner((from, to) => text.slice(from, to));
      known = {
        text,
        outlines: outliner.typesIn(parseJava(text).topNode),
      };
      this.#outlineCache.set(name, known);
    }
    return known.outlines;
  }
}

/** @param {Member & {rank: number}} member @returns {Completion} */
function optionFor({ name, type, parameters, rank }) {
  const boost = Math.max(-90, 20 - 10 * rank);
  if (parameters === undefined) {
    return { label: name, detail: ` ${type}`, boost };
  }
  return {
    label: name,
    detail: `(${parameters})${type === "void" ? "" : ` ${type}`}`,
    boost,
    apply(view, completion, from, to) {
      const hasBracket = view.state.sliceDoc(to, to + 1) === "(";
      const insert = hasBracket || parameters ? name : `${name}()`;
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length + Number(hasBracket && parameters !== "") },
        annotations: pickedCompletion.of(completion),
        userEvent: "input.complete",
      });
      // As if it were typed, so that typing the closing bracket steps over it.
      if (parameters && !hasBracket) {
        view.dispatch(insertBracket(view.state, "(") ?? view.state.replaceSelection("("));
      }
    },
  };
}

/** A library's class brings its import with it. @param {TypeOutline} type @returns {Completion} */
function optionForType({ name, packageName }) {
  return {
    label: name,
    detail: ` ${packageName ?? "class"}`,
    boost: packageName ? 0 : 10,
    apply(view, _, from, to) {
      const text = view.state.doc.toString();
      const isThere = [name, "*"].some((it) => text.includes(`import ${packageName}.${it};`));
      const last = [...text.slice(0, from).matchAll(/^(import|package) .*/gm)].at(-1);
      const line = `${last?.[1] === "package" ? "\n" : ""}\nimport ${packageName}.${name};`;
      const added = { from: last ? last.index + last[0].length : 0, insert: line };
      view.dispatch(insertCompletionText(view.state, name, from, to), {
        changes: packageName && packageName !== "java.lang" && !isThere && last ? added : [],
      });
    },
  };
}
