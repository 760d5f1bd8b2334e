// What each call and each object holds at any step of a line report.

import { CHANGE, countBelow } from "./report-codes.js";

/** @import { LineReport, ReportValue } from "#runtime/messages.js" */

/**
 * A call by its index, or an object by the value that refers to it, which is below 0.
 * @typedef {number} Holder
 */

/** @typedef {{fields: ReportValue[], items: ReportValue[], count: number}} Contents a call's variables are its fields */

/** A holder's contents are copied after every so many of its changes, so a jump applies no more. */
const COPY_EVERY = 512;

/** @type {(contents: Contents) => Contents} */
const copyOf = ({ fields, items, count }) => ({ fields: [...fields], items: [...items], count });

export class Memory {
  #report;
  /** The indexes of the changes, sorted by holder. */
  #sorted;
  /** Where each holder's changes start in that. */
  #starts;
  /** @type {Map<Holder, Contents[]>} */
  #copies = new Map();
  /** @type {Map<Holder, number>} */
  #largestCounts = new Map();

  /** @param {LineReport} report */
  constructor(report) {
    this.#report = report;
    const { calls, objects, changes } = report;
    const length = changes.step.length;
    const starts = new Int32Array(objects.length + calls.length + 1);
    for (let change = 0; change < length; change++) {
      starts[objects.length + this.holderOf(change) + 1]++;
    }
    for (let at = 1; at < starts.length; at++) {
      starts[at] += starts[at - 1];
    }
    const ends = starts.slice();
    this.#starts = starts;
    this.#sorted = new Int32Array(length);
    for (let change = 0; change < length; change++) {
      this.#sorted[ends[objects.length + this.holderOf(change)]++] = change;
    }
    for (let at = 0; at < starts.length - 1; at++) {
      if (starts[at + 1] - starts[at] >= COPY_EVERY) {
        this.#makeCopies(at - objects.length);
      }
    }
  }

  /** @param {number} change @returns {Holder} */
  holderOf(change) {
    const { kind, target } = this.#report.changes;
    const isOfCall = kind[change] === CHANGE.VARIABLE || kind[change] >= CHANGE.RETURN;
    return isOfCall ? target[change] : ~target[change];
  }

  /** @param {Holder} holder @param {number} step */
  contents(holder, step) {
    const changes = this.#changesBefore(holder, step);
    const copy = Math.floor(changes.length / COPY_EVERY);
    const contents = copyOf(this.#copies.get(holder)?.[copy] ?? this.#first(holder));
    return this.#apply(contents, changes.subarray(copy * COPY_EVERY));
  }

  /** The most items that an object ever has. @param {Holder} holder */
  largestCount(holder) {
    const { kind, value } = this.#report.changes;
    const largest =
      this.#largestCounts.get(holder) ??
      this.#changesBefore(holder, Infinity).reduce(
        (most, change) => (kind[change] === CHANGE.COUNT ? Math.max(most, value[change]) : most),
        this.#first(holder).count,
      );
    this.#largestCounts.set(holder, largest);
    return largest;
  }

  /**
   * The step whose line put there what a variable, field or item holds, or -1 if none here did.
   * @param {{holder: Holder, isItem: boolean, slot: number}} place
   * @param {number} step
   */
  lastChange({ holder, isItem, slot }, step) {
    const all = this.#report.changes;
    const changes = this.#changesBefore(holder, step);
    let index = slot;
    for (let at = changes.length - 1; at >= 0; at--) {
      const kind = all.kind[changes[at]];
      const changed = all.slot[changes[at]];
      const writes = isItem ? kind === CHANGE.ITEM || kind === CHANGE.INSERT : kind <= CHANGE.FIELD;
      if (writes && changed === index) {
        return all.step[changes[at]];
      } else if (isItem && changed <= index) {
        // The item had another index before this.
        index += Number(kind === CHANGE.REMOVE) - Number(kind === CHANGE.INSERT);
      }
    }
    return -1;
  }

  /** @param {Holder} holder @param {number} step */
  #changesBefore(holder, step) {
    const at = this.#report.objects.length + holder;
    const own = this.#sorted.subarray(this.#starts[at], this.#starts[at + 1]);
    return own.subarray(0, countBelow(own, countBelow(this.#report.changes.step, step)));
  }

  /** @param {Holder} holder @returns {Contents} */
  #first(holder) {
    const { calls, objects } = this.#report;
    return holder < 0 ? objects[~holder] : { fields: calls[holder].values, items: [], count: 0 };
  }

  /** @param {Holder} holder */
  #makeCopies(holder) {
    const changes = this.#changesBefore(holder, Infinity);
    const copies = [this.#first(holder)];
    for (let end = COPY_EVERY; end <= changes.length; end += COPY_EVERY) {
      const earlier = copyOf(copies[copies.length - 1]);
      copies.push(this.#apply(earlier, changes.subarray(end - COPY_EVERY, end)));
    }
    this.#copies.set(holder, copies);
  }

  /** @param {Contents} contents @param {Int32Array} changes */
  #apply(contents, changes) {
    const { fields, items } = contents;
    const all = this.#report.changes;
    for (const change of changes) {
      const kind = all.kind[change];
      const slot = all.slot[change];
      const value = all.value[change];
      if (kind <= CHANGE.FIELD) {
        fields[slot] = value;
      } else if (kind === CHANGE.ITEM && slot < items.length) {
        items[slot] = value;
      } else if (kind === CHANGE.INSERT) {
        items.splice(slot, 0, value);
      } else if (kind === CHANGE.REMOVE) {
        items.splice(slot, 1);
      } else if (kind === CHANGE.COUNT) {
        contents.count = value;
      }
    }
    return contents;
  }
}
