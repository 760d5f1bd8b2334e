// The objects at one step: what refers to what, and what the last line changed.

import { HELPER } from "../game/fault-place.js";
import { lastChanges } from "./last-line.js";
import { pathValues } from "./line-reading.js";
import { CHANGE } from "./report-codes.js";

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { Contents, Holder } from "./memory.js" */
/** @import { Run } from "./run.js" */

/** @typedef {{value: ReportValue, name: string}} Link the name is a field's, or such as [2] */

/** @typedef {{holder: Holder, isItem: boolean, slot: number}} Place of a variable, a field or an item */

/** @typedef {{root: string, path: string[]}} Address how a search of other frames finds an object. See Watch.java. */

/** @typedef {Map<Holder, {from: Holder, name: string} | undefined>} Ways what leads to each object that was found */

/** A search through references gives up after so many objects, so that a step stays quick. */
const MOST_SEARCHED = 2000;

/** @param {Place} place */
export const keyOf = ({ holder, isItem, slot }) => `${holder}${isItem ? "[" : "."}${slot}`;

export class Heap {
  /** @type {Map<Holder, Contents>} */
  #contents = new Map();
  /** What each changed place held before, by its key. @type {Map<string, ReportValue>} */
  was = new Map();
  /** The objects that have gained or lost items. @type {Set<ReportValue>} */
  resized = new Set();
  /** The objects that the last step changed, without what its calls did. @type {Set<ReportValue>} */
  changed = new Set();
  /** The keys of the items that the present line picks, such as `tiles[r][c]`. @type {Set<string>} */
  indexed = new Set();
  /** What a call has just given to the running line. @type {Link | undefined} */
  result;

  /** @param {Run} run @param {number} step */
  constructor(run, step) {
    this.run = run;
    this.step = step;
    this.calls = run.calls(step);
    const { changes, calls, steps } = run.report;
    for (const change of lastChanges(run, step)) {
      const [kind, holder] = [changes.kind[change], run.memory.holderOf(change)];
      const key = keyOf({ holder, isItem: kind > CHANGE.FIELD, slot: changes.slot[change] });
      const isLast = changes.step[change] === step - 1;
      if (kind <= CHANGE.INSERT && !this.was.has(key)) {
        this.was.set(key, kind === CHANGE.INSERT ? 0 : changes.was[change]);
      } else if (kind === CHANGE.COUNT) {
        this.resized.add(holder);
      }
      if (isLast && holder < 0) {
        this.changed.add(holder);
      } else if (isLast && kind === CHANGE.RETURN && calls[holder].caller === steps.call[step]) {
        const { self } = calls[holder];
        const isMade =
          run.methodOf(holder).name.startsWith("new ") && self !== calls[steps.call[step]].self;
        const value = isMade ? self : changes.value[change];
        this.result = value ? { name: isMade ? "made" : "returned", value } : undefined;
      }
    }
  }

  /** @param {Holder} holder */
  contents(holder) {
    const contents = this.#contents.get(holder) ?? this.run.memory.contents(holder, this.step);
    this.#contents.set(holder, contents);
    return contents;
  }

  /** Finds the items that a line picks by plain variables or numbers. @param {number} call @param {string} code */
  findIndexed(call, code) {
    for (const { item } of pathValues(this.run, call, this.step, code)) {
      this.indexed.add(item ? keyOf(item) : "");
    }
  }

  /** An enum's constant has a name of its own. @param {ReportValue} object */
  isConstant(object) {
    const { name, shape } = this.run.classOf(object);
    return (
      shape === "object" && !this.run.textOf(object).startsWith(name) && !this.isSketch(object)
    );
  }

  /** One such as Keys, whose lines are stepped over. @param {ReportValue} object */
  isHelper(object) {
    const { name } = this.run.classOf(object);
    return HELPER.test(`/${name}.java`) && !this.run.report.methods.some((it) => it.owner === name);
  }

  /** @param {ReportValue} object */
  isGrid(object) {
    return object < 0 && /^[^[]*\[\]\[\]$/.test(this.run.classOf(object).name);
  }

  /** The name of an item, such as [2] or ["Ann"]. @param {ReportValue} object @param {number} slot */
  itemName(object, slot) {
    const isMap = this.run.classOf(object).shape === "map";
    return `[${isMap ? this.run.textOf(this.contents(object).items[slot & ~1]) : slot}]`;
  }

  /** The references in a call or an object. @param {Holder} holder @returns {Link[]} */
  links(holder) {
    const { run, step } = this;
    if (holder >= 0) {
      const result = this.result && holder === run.report.steps.call[step] ? [this.result] : [];
      return [...run.variables(holder, step), ...result].filter((it) => it.value < 0);
    }
    /** @type {Link[]} */
    const links = run.fields(holder, step).filter((it) => it.value < 0);
    this.contents(holder).items.forEach((value, slot) => {
      if (value < 0) {
        links.push({ value, name: this.itemName(holder, slot) });
      }
    });
    return links;
  }

  /**
   * What some calls or objects can reach, nearest first, each with the way to it.
   * @param {Holder[]} starts
   * @param {(found: Ways) => boolean} isEnough
   */
  search(starts, isEnough) {
    /** @type {Ways} */
    const found = new Map(starts.map((it) => [it, undefined]));
    for (const from of found.keys()) {
      if (found.size > MOST_SEARCHED || isEnough(found)) {
        break;
      }
      for (const { value, name } of this.links(from)) {
        if (!found.has(value)) {
          found.set(value, { from, name });
        }
      }
    }
    return found;
  }

  /** None, if only a call's variable leads to the object. @param {ReportValue} object @returns {Address | undefined} */
  addressOf(object) {
    const held = this.calls
      .slice(-50)
      .flatMap(({ call }) => this.links(call).map((it) => it.value));
    const starts = [object, ...held, ...this.run.statics(this.step)];
    const found = this.search(
      starts.filter((it) => this.#rootOf(it)),
      (it) => it.has(object),
    );
    /** @type {string[]} */
    const path = [];
    let at = object;
    for (let way = found.get(at); way && !this.#rootOf(at); way = found.get(at)) {
      path.unshift(way.name);
      at = way.from;
    }
    return this.#rootOf(at) ? { root: this.#rootOf(at), path } : undefined;
  }

  /** @param {ReportValue} object */
  isSketch(object) {
    return this.run.classOf(object).layers.some((it) => it.name === "PApplet");
  }

  /** @param {ReportValue} object */
  #rootOf(object) {
    const { name, shape } = this.run.classOf(object);
    const { number } = this.run.report.objects[~object];
    if (shape === "statics") {
      return `static ${name}`;
    }
    return this.isSketch(object) ? "Sketch" : number ? `#${number}` : "";
  }
}
