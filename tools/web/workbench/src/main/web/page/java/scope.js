// What the names at one place in the code stand for, as far as declared types tell.

import { splitTypes } from "./outline.js";

/** @import { Member, TypeOutline } from "./outline.js" */

/** @typedef {Member & {rank: number}} Ranked the rank is 0 for the nearest */

export class NameScope {
  #outlines;
  #owners;
  #locals;
  #codeBefore;

  /**
   * @param {TypeOutline[]} outlines of two with one name, the later counts
   * @param {string[]} owners the classes that the place is in, from the inside out
   * @param {Member[]} locals
   * @param {string} codeBefore the code before the place
   */
  constructor(outlines, owners, locals, codeBefore) {
    this.#codeBefore = codeBefore;
    this.#outlines = new Map(outlines.map((outline) => [outline.name, outline]));
    this.#owners = owners;
    this.#locals = locals;
  }

  types() {
    return [...this.#outlines.values()];
  }

  /** The names that can be used without a dot. @returns {Ranked[]} */
  names() {
    const locals = this.#locals.map((local) => ({ ...local, rank: -1 }));
    const members = this.#owners.flatMap((owner) => this.#membersOf(owner));
    return withoutRepeats([...locals, ...members]).filter((it) => !this.#outlines.has(it.name));
  }

  /** @param {string} code what comes before the dot @returns {Ranked[]} */
  membersAfter(code) {
    const { type, isClass } = this.#typeAtEndOf(code.trimEnd());
    const members = withoutRepeats(this.#membersOf(type));
    return isClass
      ? [
          ...members.filter((member) => member.isStatic),
          ...(this.#outlines.has(type) ? [{ name: "class", type: "", rank: 9 }] : []),
        ]
      : members.map((member) => ({ ...member, rank: member.rank + (member.isStatic ? 3 : 0) }));
  }

  /**
   * The type of the expression with which some code ends, or "".
   * @param {string} code
   * @returns {{type: string, isClass?: boolean}}
   */
  #typeAtEndOf(code) {
    if (code.endsWith('"')) {
      return { type: "String" };
    } else if (code.endsWith("]")) {
      return { type: this.#typeAtEndOf(beforeBrackets(code)).type.replace(/\[\]$/, "") };
    }
    const isCall = code.endsWith(")");
    const head = isCall ? beforeBrackets(code) : code;
    const made = /\bnew (\w+(<.*>)?)$/.exec(head)?.[1];
    const name = /[\p{L}\d_]*$/u.exec(head)?.[0] ?? "";
    if (made || !name) {
      return { type: made ?? /^\(\((\w+)\)/.exec(code.slice(head.length))?.[1] ?? "" };
    } else if (name === "this" || name === "super") {
      const [owner] = this.#owners;
      return { type: name === "this" ? owner : (this.#outlines.get(owner)?.parents[0] ?? "") };
    }
    const rest = head.slice(0, -name.length).trimEnd();
    const isAfterDot = rest.endsWith(".") && !/\/\/.*$/.test(rest);
    const choices = isAfterDot ? this.membersAfter(rest.slice(0, -1)) : this.names();
    const found = choices.find((it) => it.name === name && isCall === "parameters" in it);
    const type = found?.type || (!isCall && !isAfterDot && this.#typeFromText(name)) || name;
    return { type, isClass: type === name };
  }

  /** The syntax tree lacks the type of a lambda's parameter, or of a pattern's variable. */
  #typeFromText(/** @type {string} */ name) {
    const declared = `\\b([A-Z]\\w*)(?: +|\\.class, *)${name}\\b`;
    const element = `\\.(?:forEach|removeIf)\\(${name} *->`;
    const found = [...this.#codeBefore.matchAll(new RegExp(`${declared}|${element}`, "g"))].at(-1);
    if (!found || found[1]) {
      return found?.[1];
    }
    const list = this.#codeBefore.slice(0, found.index);
    return list.endsWith(name) ? "" : /<(.*)>/.exec(this.#typeAtEndOf(list).type)?.[1];
  }

  /** Inherited ones too. @param {string} type such as List<Alien> @returns {Ranked[]} */
  #membersOf(type, rank = 0) {
    if (type.endsWith("[]")) {
      return [{ name: "length", type: "int", rank }];
    }
    const [, name = "", given = ""] = /(\w+)\s*(?:<(.*)>)?$/.exec(type) ?? [];
    const outline = this.#outlines.get(name);
    // A class that is being typed may well extend itself.
    if (!outline || rank > 12) {
      return [];
    }
    const actual = splitTypes(given);
    const filled = (/** @type {string} */ text) =>
      text.replace(/\b[A-Z]\b/g, (it) => actual[outline.typeVariables.indexOf(it)] ?? it);
    const own = outline.members
      .filter((member) => !member.isPrivate || this.#owners.includes(name))
      .map((member) => ({
        ...member,
        ...(member.parameters && { parameters: filled(member.parameters) }),
        type: filled(member.type),
        rank: name === "Object" ? 9 : rank,
      }));
    const parents = outline.parents.filter((parent) => parent !== name);
    return [...own, ...parents.flatMap((parent) => this.#membersOf(filled(parent), rank + 1))];
  }
}

/** Leaves out what a nearer one hides or overrides. @param {Ranked[]} members */
function withoutRepeats(members) {
  const seen = new Set();
  return members.filter(({ name, parameters }) => {
    const signature = `${name} ${parameters?.replace(/ \w+(?=,|$)/g, "")}`;
    return !seen.has(signature) && seen.add(signature);
  });
}

/** Takes off the brackets with which some code ends, and what is in them. @param {string} code */
function beforeBrackets(code) {
  let end = code.length;
  let depth = 0;
  do {
    end--;
    depth += Number(")]".includes(code[end])) - Number("([".includes(code[end]));
  } while (depth > 0 && end > 0);
  return code.slice(0, end);
}
