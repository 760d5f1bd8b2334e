// Which objects the picture of memory draws. A real game reaches hundreds, so most stay folded.

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { Heap, Ways } from "./heap.js" */
/** @import { Holder } from "./memory.js" */

/**
 * An object is drawn whatever the room, or if there is room, or only if it is drawn already. One
 * that is faint is there only for a call that waits.
 * @typedef {"always" | "ifRoom" | "ifDrawn"} Need
 * @typedef {{from: Holder | undefined, need: Need, isFaint: boolean}} Choice
 */

/** With no more objects than this, a program is small enough to offer them all. */
const FEW = 14;
/** A grid's rows are not counted among those, up to this many. */
const FEW_ROWS = 100;
const MOST_NAMED = 8;
const MOST_CHANGED = 3;
/** A changed object is not drawn if that takes more boxes than this. */
const LONGEST_WAY = 4;
/** The objects of so many waiting calls stay drawn, so that a short call does not clear the picture. */
const CALLERS_KEPT = 3;

export class ObjectChoice {
  /** Most wanted first. Each comes after the one that leads to it. @type {Map<ReportValue, Choice>} */
  chosen = new Map();
  #heap;
  #opened;
  #statics;

  /**
   * @param {Heap} heap
   * @param {number[]} calls the present one, and then others that are drawn, nearest first
   * @param {{line: Set<string>, method: Set<string>}} names in the present call's code, if it is known
   * @param {Map<ReportValue, boolean>} opened what the student has opened or folded
   */
  constructor(heap, calls, names, opened) {
    this.#heap = heap;
    this.#opened = opened;
    this.#statics = heap.run.statics(heap.step).filter((it) => heap.contents(it).fields.length > 0);
    const [present, ...waiting] = calls;
    const starts = [...calls, ...this.#statics];
    const all = heap.search(starts, (found) => this.#areMany(found));
    this.isSmall = !this.#areMany(all);
    for (const { value, name } of heap.links(present)) {
      const isInUse = this.isSmall || names.line.size === 0 || names.line.has(name);
      if (name === "this" || value === heap.result?.value || (isInUse && !this.#isDull(value))) {
        this.#choose(value, present, "always");
      }
    }
    this.#chooseChanged(starts);
    this.#chooseNamed(present, names.line);
    this.#chooseNamed(present, names.method);
    this.#chooseHeld(present, "ifRoom");
    if (this.isSmall) {
      const inReach = heap.search([present, ...this.#statics], () => false);
      for (const object of [...all.keys()].filter((it) => it < 0 && !this.#isDull(it))) {
        this.#chooseFound(all, object, "ifRoom", !inReach.has(object));
      }
    } else {
      for (const call of waiting.slice(0, CALLERS_KEPT)) {
        this.#chooseHeld(call, "ifDrawn");
      }
      this.#keepLists();
    }
    this.#chooseOpened(calls);
  }

  /** @param {ReportValue} object @param {Holder | undefined} from @param {Need} need */
  #choose(object, from, need, isFaint = need === "ifDrawn") {
    const { chosen } = this;
    const isLinked = from === undefined || from >= 0 || chosen.has(from);
    if (this.#opened.get(object) !== false && isLinked) {
      chosen.set(object, chosen.get(object) ?? { from, need, isFaint });
      for (let it = chosen.get(object); it && need === "always"; it = chosen.get(it.from ?? 0)) {
        it.need = need;
        it.isFaint &&= this.isSmall;
      }
    }
  }

  /** A grid draws its rows itself. @param {Ways} ways @param {Holder} object @param {Need} need */
  #chooseFound(ways, object, need, isFaint = false) {
    const from = ways.get(object)?.from;
    const above = from === undefined ? undefined : ways.get(from)?.from;
    if (object < 0 && !this.#heap.isGrid(from ?? 0)) {
      this.#choose(object, this.#heap.isGrid(above ?? 0) ? above : from, need, isFaint);
    }
  }

  /** @param {Holder[]} starts */
  #chooseChanged(starts) {
    const changed = [...this.#heap.changed].slice(0, MOST_CHANGED);
    const ways = this.#heap.search(starts, (found) => changed.every((it) => found.has(it)));
    for (const object of changed.filter((it) => ways.has(it))) {
      const way = [object];
      for (let it = ways.get(object); it; it = ways.get(it.from)) {
        way.unshift(it.from);
      }
      for (const it of way.length <= LONGEST_WAY + 1 ? way : []) {
        this.#chooseFound(ways, it, "always");
      }
    }
  }

  /** Follows the variables and fields that some code names. @param {number} call @param {Set<string>} names */
  #chooseNamed(call, names) {
    const heap = this.#heap;
    const statics = this.#statics.filter((it) =>
      heap.run.fieldsOf(it).some(({ name }) => names.has(name)),
    );
    for (const it of statics) {
      this.#choose(it, undefined, "ifRoom");
    }
    const holders = new Set([call, ...statics]);
    for (const holder of holders) {
      for (const { value, name } of heap.links(holder)) {
        const isNamed = name === "this" || (names.has(name) && !this.#isDull(value));
        if (isNamed && holders.size <= MOST_NAMED) {
          this.#choose(value, holder, "ifRoom");
          holders.add(value);
        }
      }
    }
  }

  /** @param {number} call @param {Need} need */
  #chooseHeld(call, need) {
    for (const { value } of this.#heap.links(call).filter((it) => !this.#isDull(it.value))) {
      this.#choose(value, call, need);
    }
  }

  /** A waiting call is often in a loop over an array or a list, which shows how far it has got. */
  #keepLists() {
    const { run, step } = this.#heap;
    for (const object of [...this.chosen.keys()]) {
      for (const { value } of run.fields(object, step)) {
        const isArray = value < 0 && run.classOf(value).shape === "array";
        if (
          isArray ||
          (value < 0 && this.#heap.contents(value).items.some((it) => this.chosen.has(it)))
        ) {
          this.#choose(value, object, "ifDrawn");
        }
      }
    }
  }

  /** @param {number[]} calls */
  #chooseOpened(calls) {
    const heap = this.#heap;
    const holders = new Set(this.#opened.size > 0 ? [...calls, ...this.chosen.keys()] : []);
    for (const holder of holders) {
      const links = heap.links(holder);
      const cells = heap.isGrid(holder) ? links.flatMap((row) => heap.links(row.value)) : [];
      for (const { value } of [...links, ...cells].filter((it) => this.#opened.get(it.value))) {
        this.#choose(value, holder, "always");
        holders.add(value);
      }
    }
  }

  /** Its name says enough: an enum's constant, an empty array such as `args`, a helper, or the sketch. @param {ReportValue} object */
  #isDull(object) {
    const heap = this.#heap;
    const isEmpty = heap.run.classOf(object).shape === "array" && heap.contents(object).count === 0;
    return (
      isEmpty ||
      heap.isConstant(object) ||
      heap.isHelper(object) ||
      (!this.isSmall && heap.isSketch(object))
    );
  }

  /** @param {Ways} ways */
  #areMany(ways) {
    const boxes = [...ways].filter(([it, way]) => it < 0 && !this.#heap.isGrid(way?.from ?? 0));
    return boxes.length > FEW || ways.size > FEW_ROWS;
  }
}
