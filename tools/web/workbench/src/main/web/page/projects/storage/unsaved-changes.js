// A tab that closes or crashes cannot wait for IndexedDB. So changes on their way there are also
// written to localStorage, which is synchronous. The next tab to open the project stores them.

import { STORE_FORMAT, STORE_NAME } from "./store.js";

/** @import { ProjectChange } from "../model/changes.js" */

export class UnsavedChanges {
  #prefix;
  #key;
  /** What other tabs had left when this one opened. @type {Map<string, string>} */
  #othersEntries = new Map();

  /** @param {string} project @param {string} tab */
  constructor(project, tab) {
    this.#prefix = `${STORE_NAME}/${STORE_FORMAT}/${project}/`;
    this.#key = this.#prefix + tab;
  }

  /** What other tabs left, oldest first. Some of it may have been stored. @returns {ProjectChange[]} */
  readOthers() {
    /** @type {ProjectChange[]} */
    const changes = [];
    tryStorage(() => {
      for (const key of Object.keys(localStorage).filter((it) => it.startsWith(this.#prefix))) {
        const text = localStorage.getItem(key) ?? "[]";
        this.#othersEntries.set(key, text);
        tryStorage(() => changes.push(...JSON.parse(text))); // The others may be whole.
      }
    });
    return changes.sort((one, other) => one.tab.localeCompare(other.tab) || one.last - other.last);
  }

  /** Replaces this tab's entry, and those that it took over. Returns whether it could. @param {ProjectChange[]} changes */
  write(changes) {
    return tryStorage(() => {
      if (changes.length > 0) {
        localStorage.setItem(this.#key, JSON.stringify(changes));
      } else {
        localStorage.removeItem(this.#key);
      }
      for (const [key, text] of this.#othersEntries) {
        if (localStorage.getItem(key) === text) {
          localStorage.removeItem(key);
        }
      }
      this.#othersEntries.clear();
    });
  }
}

/** A browser may refuse localStorage, or have filled or damaged it. @param {() => void} work */
function tryStorage(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
