// Gives a class another name, wherever the code means that class.

import { parseJava } from "./grammar.js";

/** @import { TypeOutline } from "./outline.js" */
/** @import { Sources } from "../projects/model/files.js" */

/** @import { SyntaxNode } from "@lezer/common" */

/** The words of Java code, and its strings and comments as wholes. */
const JAVA_TOKEN =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\/|[\p{L}\d_$]+/gu;

/** Where a word stands in some code. @type {(text: string, word: string) => number[]} */
const placesOfWord = (text, word) =>
  [...text.matchAll(JAVA_TOKEN)].filter(([token]) => token === word).map(({ index }) => index);

/** @type {(sources: Sources, from: string, to: string) => Sources} */
export function withClassRenamed(sources, from, to) {
  const files = Object.entries(sources).map(([name, text]) => {
    const tree = parseJava(text);
    const nodes = new Map(placesOfWord(text, from).map((at) => [at, tree.resolveInner(at, 1)]));
    const hasNamesake = [...nodes.values()].some(
      (it) => it.name === "Definition" && !isClassName(it),
    );
    return { name, text, nodes, hasNamesake };
  });
  // Half-written code may be misread, so the tree is asked only if a variable or a method has the name too.
  const isShared = files.some((file) => file.hasNamesake);
  const renamed = files.map(({ name, text, nodes, hasNamesake }) => {
    /** @type {(node: SyntaxNode, at: number) => boolean} */
    const isClass = (node, at) =>
      !isShared ||
      isClassName(node) ||
      (!hasNamesake && text[at - 1] !== "." && /[.:]/.test(text[at + from.length]));
    const changed = text.replace(JAVA_TOKEN, (token, at) => {
      const node = nodes.get(at);
      return node && isClass(node, at) ? to : token;
    });
    return [name, changed];
  });
  return Object.fromEntries(renamed);
}

/** @param {SyntaxNode} node */
const isClassName = ({ name, parent }) =>
  name === "TypeName" ||
  (name === "Definition" &&
    /^(Class|Interface|Enum|Constructor)Declaration$/.test(parent?.name ?? ""));

/** With a library class's name, the code could no longer tell the two apart. @type {(name: string, sources: Sources, library: TypeOutline[]) => void} */
export function refuseLibraryName(name, sources, library) {
  const isUsed = Object.values(sources).some((text) => placesOfWord(text, name).length > 0);
  if (isUsed && library.some((type) => type.name === name)) {
    throw new Error(`Java has a class called ${name}, and your code uses it. Choose another name.`);
  }
}
