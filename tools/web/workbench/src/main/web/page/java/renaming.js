// Gives a class another name, wherever the code means that class.

import { parseJava } from "./grammar.js";
import { childNodes, nodesAround, Outliner } from "./outline.js";

/** @import { TypeOutline } from "./outline.js" */
/** @import { Sources } from "../projects/model/files.js" */

/** @import { SyntaxNode, Tree } from "@lezer/common" */

/** @typedef {{name: string, text: string, tree: Tree, outliner: Outliner}} ParsedFile */

/** The words of Java code, and its strings and comments as wholes. */
const JAVA_TOKEN =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\/|[\p{L}\d_$]+/gu;

/** Where a word stands in some code. @type {(text: string, word: string) => number[]} */
const placesOfWord = (text, word) =>
  [...text.matchAll(JAVA_TOKEN)].filter(([token]) => token === word).map(({ index }) => index);

/**
 * Throws if the new name would mean another type in a place where the class is used.
 * @type {(sources: Sources, from: string, to: string) => Sources}
 */
export function withClassRenamed(sources, from, to) {
  const parsed = Object.entries(sources).map(([name, text]) => {
    const outliner = new Outliner((start, end) => text.slice(start, end));
    return { name, text, tree: parseJava(text), outliner };
  });
  const [isOtherFrom, isOtherTo] = [from, to].map((word) => otherTypeFinder(word, parsed));
  const files = parsed.map((file) => {
    const { name, text, tree } = file;
    const places = placesOfWord(text, from).filter((at) => !isOtherFrom(file, at));
    if (from !== to && places.some((at) => isOtherTo(file, at))) {
      throw new Error(`${name} uses ${from}, and has another ${to} already. Choose another name.`);
    }
    const nodes = new Map(places.map((at) => [at, tree.resolveInner(at, 1)]));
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

/**
 * Tells whether a word would mean some other type than a file's own class, at a place: one that is
 * nested, inherited, local or imported, or a type variable.
 * @type {(word: string, files: ParsedFile[]) => (file: ParsedFile, at: number) => boolean}
 */
function otherTypeFinder(word, files) {
  const packages = files.map(({ text }) => /^\s*package\s+([\w.]+)/m.exec(text)?.[1]);
  const types = files.flatMap(({ tree, outliner }) => outliner.typesIn(tree.topNode));
  const hasIt = (/** @type {TypeOutline} */ { members }) =>
    members.some((it) => it.isType && it.name === word);
  const holders = new Set(types.filter(hasIt).map(({ name }) => name));
  for (const holder of holders) {
    for (const { name, parents } of types) {
      if (parents.some((it) => it.split("<")[0] === holder)) {
        holders.add(name);
      }
    }
  }
  return ({ text, tree, outliner }, at) => {
    const nameOf = (/** @type {SyntaxNode | null} */ it) =>
      outliner.text(it?.getChild("Definition"));
    const qualifier =
      /([\p{L}\d_$.]+)\.$/u.exec(text.slice(Math.max(0, at - 200), at))?.[1] ??
      [...text.matchAll(/^\s*import\s+(?:static\s+)?([\w.]+)\.(\w+)/gm)].find(
        (it) => it[2] === word,
      )?.[1];
    if (qualifier) {
      return !packages.includes(qualifier);
    }
    return nodesAround(tree.resolveInner(at, 1)).some((scope) => {
      const declared = [
        ...(scope.name === "Block" ? childNodes(scope) : []).filter((it) => outliner.isType(it)),
        ...(scope.getChild("TypeParameters")?.getChildren("TypeParameter") ?? []),
      ];
      const isHolder =
        /^(Class|Interface|Enum)Body$/.test(scope.name) && holders.has(nameOf(scope.parent));
      return isHolder || declared.some((it) => nameOf(it) === word);
    });
  };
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
