// What the names at one place in the code stand for, as far as declared types tell.

import { splitTypes } from "./outline.js";

/** @import { Member, TypeOutline } from "./outline.js" */

/** @typedef {Member & {rank: number}} Ranked the rank is 0 for the nearest */

const NAMES_AND_DOTS = /(?<!\.\s*|[\p{L}\d_$])([\p{L}\d_$]+\s*\.\s*)+$/u;

export class NameScope {
  #outlines;
  #owners;
  #locals;

  /**
   * @param {TypeOutline[]} outlines of two with one name, the later counts
   * @param {string[]} owners the classes that the place is in, from the inside out
   * @param {Member[]} locals
   */
  constructor(outlines, owners, locals) {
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

  /**
   * Null unless the code ends with plain names and dots, as in System.out., whose types are known.
   * @param {string} code
   * @returns {Ranked[] | null}
   */
  membersAfter(code) {
    const [first, ...rest] = NAMES_AND_DOTS.exec(code.replace(/\/\/.*/g, ""))?.[0].match(
      /[^.\s]+/g,
    ) ?? [""];
    const [owner] = this.#owners;
    const parent = this.#outlines.get(owner)?.parents[0];
    const type =
      first === "this" ? owner : first === "super" ? parent : typeOf(first, this.names());
    let members = this.#membersOf(type ?? first);
    for (const name of rest) {
      members = this.#membersOf(typeOf(name, members) ?? "");
    }
    if (members.length === 0) {
      return null;
    }
    members = withoutRepeats(members);
    return type === undefined && rest.length === 0
      ? [...members.filter((member) => member.isStatic), { name: "class", type: "", rank: 9 }]
      : members.map((member) => ({ ...member, rank: member.rank + (member.isStatic ? 3 : 0) }));
  }

  /** Those of every class, the project's first: for when the type is not known. @returns {Ranked[]} */
  allMembers() {
    const members = this.types()
      .reverse()
      .flatMap(({ members, packageName }) =>
        members.map((it) => ({ ...it, rank: packageName ? 2 : 0 })),
      );
    return withoutRepeats(members.filter((it) => !it.isStatic && !it.isPrivate));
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

/** That of the variable with a name. @type {(name: string, members: Member[]) => string | undefined} */
const typeOf = (name, members) =>
  members.find((it) => it.name === name && it.parameters === undefined)?.type;

/** Leaves out what a nearer one hides or overrides. @param {Ranked[]} members */
function withoutRepeats(members) {
  const seen = new Set();
  return members.filter(({ name, parameters }) => {
    const signature = `${name} ${parameters?.replace(/ \w+(?=,|$)/g, "")}`;
    return !seen.has(signature) && seen.add(signature);
  });
}
