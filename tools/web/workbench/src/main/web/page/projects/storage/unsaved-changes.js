// A tab that closes or crashes cannot wait for IndexedDB. So changes on their way there are also
// noted in localStorage, which takes them at once. Whoever opens the project next stores them.

import { STORE_FORMAT, STORE_NAME } from "./store.js";

/** @import { ProjectChange } from "../model/changes.js" */

export class UnsavedChanges {
  #prefix;
  #key;
  /** What other tabs had left when this one opened. @type {Map<string, string>} */
  #left = new Map();

  /** @param {string} project @param {string} tab */
  constructor(project, tab) {
    this.#prefix = `${STORE_NAME}/${STORE_FORMAT}/${project}/`;
    this.#key = this.#prefix + tab;
  }

  /** What other tabs left, oldest first. Some of it may have been stored. @returns {ProjectChange[]} */
  leftOver() {
    /** @type {ProjectChange[]} */
    const changes = [];
    this.#attempt(() => {
      for (const key of Object.keys(localStorage).filter((it) => it.startsWith(this.#prefix))) {
        const text = localStorage.getItem(key) ?? "[]";
        this.#left.set(key, text);
        changes.push(...JSON.parse(text));
      }
    });
    return changes.sort((one, other) => one.tab.localeCompare(other.tab) || one.last - other.last);
  }

  /** Notes all that is not yet stored, and tells whether it could. @param {ProjectChange[]} changes */
  note(changes) {
    return this.#attempt(() => {
      if (changes.length > 0) {
        localStorage.setItem(this.#key, JSON.stringify(changes));
      } else {
        localStorage.removeItem(this.#key);
      }
      for (const [key, text] of this.#left) {
        if (localStorage.getItem(key) === text) {
          localStorage.removeItem(key);
        }
      }
      this.#left.clear();
    });
  }

  /** A browser may refuse localStorage, or have filled it. @param {() => void} work */
  #attempt(work) {
    try {
      work();
      return true;
    } catch {
      return false;
    }
  }
}
