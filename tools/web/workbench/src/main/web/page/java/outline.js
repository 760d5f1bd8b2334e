// What a file declares, read from its syntax tree. Types are kept as they are written.

/** @import { SyntaxNode } from "@lezer/common" */

/**
 * @typedef {object} Member a field, a method or a local variable
 * @property {string} name
 * @property {string} type
 * @property {string} [parameters] only a method has them
 * @property {boolean} [isStatic]
 * @property {boolean} [isPrivate]
 */

/**
 * @typedef {object} TypeOutline a class, an interface, an enum or a record
 * @property {string} name
 * @property {string[]} typeVariables such as E
 * @property {string[]} parents
 * @property {Member[]} members
 * @property {string} [packageName] only for a library's class
 */

export class Outliner {
  #slice;

  /** @param {(from: number, to: number) => string} slice gives a part of the file */
  constructor(slice) {
    this.#slice = slice;
  }

  /** @param {SyntaxNode | null | undefined} node */
  text(node) {
    return node ? this.#slice(node.from, node.to).replace(/\s+/g, " ") : "";
  }

  /** The types in a file or a class's body, nested ones too. @returns {TypeOutline[]} */
  typesIn(/** @type {SyntaxNode} */ body) {
    return childNodes(body)
      .filter((node) => this.isType(node))
      .flatMap((node) => [this.outline(node), ...this.typesIn(node.lastChild ?? node)]);
  }

  /** @param {SyntaxNode} node */
  isType(node) {
    return /^(Class|Interface|Enum)Declaration$/.test(node.name);
  }

  /** @param {SyntaxNode} node @returns {TypeOutline} */
  outline(node) {
    const name = this.text(node.getChild("Definition"));
    const above = ["Superclass", "SuperInterfaces", "ExtendsInterfaces"].flatMap((kind) =>
      splitTypes(this.text(node.getChild(kind)).replace(/^\w+ /, "")),
    );
    const inside = childNodes(node.lastChild).flatMap((child) =>
      child.name === "EnumBodyDeclarations" ? childNodes(child) : [child],
    );
    const members = [
      ...this.#components(node),
      ...inside.flatMap((child) => this.#members(child, name)),
      ...(node.name === "EnumDeclaration" ? enumMembers(name) : []),
    ];
    const typeVariables = splitTypes(this.text(node.getChild("TypeParameters")).slice(1, -1));
    return { name, typeVariables, parents: [...above, "Object"], members };
  }

  /** The local variables and parameters that can be used at a place, the nearest first. */
  localsAt(/** @type {SyntaxNode} */ place, /** @type {number} */ position) {
    return nodesAround(place)
      .flatMap((scope) => [
        ...this.#parameters(scope),
        ...[scope, scope.getChild("ForSpec")].flatMap((it) =>
          it?.name === "ForSpec" ? this.#variables(it) : [],
        ),
        ...[...childNodes(scope), ...childNodes(scope.getChild("ForSpec"))]
          .filter((it) => /^(LocalVariableDeclaration|CatchFormalParameter)$/.test(it.name))
          .filter((it) => (it.getChild("VariableDeclarator")?.firstChild ?? it).to < position)
          .flatMap((it) => this.#variables(it)),
      ])
      .filter(({ name }) => name);
  }

  /** A record's components are not in the tree, so they are read from the text. @param {SyntaxNode} node @returns {Member[]} */
  #components(node) {
    const head = this.#slice(node.from, node.lastChild?.from ?? node.to);
    return splitTypes(/\brecord +\w+ *\(([^)]*)/.exec(head)?.[1] ?? "").flatMap((component) => {
      const [, type = "", name = ""] = /^(.*)\s(\w+)$/s.exec(component) ?? [];
      return [
        { name, type, parameters: "" },
        { name, type, isPrivate: true },
      ];
    });
  }

  /** @param {SyntaxNode} node @param {string} owner @returns {Member[]} */
  #members(node, owner) {
    const modifiers = this.text(node.getChild("Modifiers"));
    const flags = {
      isStatic: /\bstatic\b/.test(modifiers) || node.name === "ConstantDeclaration",
      isPrivate: /\bprivate\b/.test(modifiers),
    };
    const name = this.text(node.getChild("Definition"));
    if (node.name === "EnumConstant") {
      return [{ name, type: owner, isStatic: true }];
    } else if (this.isType(node)) {
      return [{ name, type: name, ...flags, isStatic: true }];
    } else if (node.name === "MethodDeclaration") {
      const parameters = this.text(node.getChild("FormalParameters")).slice(1, -1).trim();
      return [{ name, type: this.#typeOf(node), parameters, ...flags }];
    }
    const isField = /^(Field|Constant|LocalVariable)Declaration$/.test(node.name);
    return isField ? this.#variables(node).map((field) => ({ ...field, ...flags })) : [];
  }

  /** @param {SyntaxNode} node @returns {Member[]} */
  #parameters(node) {
    const list = node.getChild("FormalParameters") ?? node.getChild("InferredParameters");
    const holder = node.name === "LambdaExpression" && !list ? node : list;
    return childNodes(holder).flatMap((it) =>
      it.name === "Definition" ? [{ name: this.text(it), type: "" }] : this.#variables(it),
    );
  }

  /** @param {SyntaxNode} node @returns {Member[]} */
  #variables(node) {
    const declared = this.#typeOf(node);
    return [node, ...node.getChildren("VariableDeclarator")].flatMap((it) => {
      const name = this.text(it.getChild("Definition"));

      return name ? [{ name, type: declared }] : [];
    });
  }

  /** @param {SyntaxNode} node */
  #typeOf(node) {
    return this.text(childNodes(node).find((it) => /Type$|TypeName$|^(void|var)$/.test(it.name)));
  }
}

/** @type {(name: string) => Member[]} */
const enumMembers = (name) => [
  { name: "values", type: `${name}[]`, parameters: "", isStatic: true },
  { name: "name", type: "String", parameters: "" },
  { name: "ordinal", type: "int", parameters: "" },
];

/** @param {SyntaxNode | null} parent */
function childNodes(parent) {
  const nodes = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    nodes.push(node);
  }
  return nodes;
}

/** A node and all that hold it, from the inside out. @returns {SyntaxNode[]} */
export function nodesAround(/** @type {SyntaxNode | null} */ node) {
  return node ? [node, ...nodesAround(node.parent)] : [];
}

/** Splits "A, Map<B, C>" at its outer commas. @param {string} list */
export function splitTypes(list) {
  const types = [""];
  let depth = 0;
  for (const letter of list) {
    depth += Number(letter === "<") - Number(letter === ">");
    if (letter === "," && depth === 0) {
      types.push("");
    } else {
      types[types.length - 1] += letter;
    }
  }
  return types.map((type) => type.trim()).filter(Boolean);
}
