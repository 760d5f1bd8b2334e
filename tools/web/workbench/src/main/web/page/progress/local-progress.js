// Keeps progress in localStorage, which has a change before the tab can close. Each item has a key
// of its own, and is merged with what another tab has put there.

import { answersIn, mergedAnswers } from "./answers.js";
import { Progress } from "./progress.js";

/** A released format. A later one takes another number, and so is never touched from here. */
const PREFIX = "java-arcade-progress/1/";

const FULL =
  "This browser has no room left, so your newest answers are not being kept. Download your work now.";
const BLOCKED =
  "This browser will not keep your answers: they go when you close or leave this page.";

export class LocalProgress {
  progress = new Progress();
  /** @type {Set<string>} */
  #unstored = new Set();

  constructor() {
    this.progress.onWrite = (keys) => this.#store(keys);
    this.progress.onClear = () => {
      this.#unstored.clear();
      for (const key of this.#storedKeys()) {
        localStorage.removeItem(PREFIX + key);
      }
    };
    this.refresh();
  }

  /** Would answers be lost if the tab closed now? */
  get isAtRisk() {
    return this.#unstored.size > 0 && this.progress.hasWorkToDownload;
  }

  /** Catches up with other tabs. @param {string | null} [storageKey] the only one that has changed */
  refresh(storageKey) {
    /** @param {string} key */
    const isMeant = (key) => !storageKey || storageKey === PREFIX + key;
    const stored = this.#storedKeys().filter(isMeant);
    const known = this.progress.keys.filter(isMeant);
    this.progress.forget(known.filter((key) => !stored.includes(key) && !this.#unstored.has(key)));
    this.progress.merge(Object.fromEntries(stored.map((key) => [key, read(key)])));
    // Two tabs that write at once may each replace the other's answer.
    this.#store(stored.filter((key) => known.includes(key)));
  }

  #storedKeys() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      this.progress.warn(BLOCKED);
      return [];
    }
  }

  /** @param {string[]} keys */
  #store(keys) {
    let warning = "";
    const due = new Set([...this.#unstored, ...keys]);
    for (const key of due) {
      try {
        const text = JSON.stringify(mergedAnswers(this.progress.answers(key), read(key)));
        if (text !== localStorage.getItem(PREFIX + key)) {
          localStorage.setItem(PREFIX + key, text);
        }
        this.#unstored.delete(key);
      } catch (error) {
        this.#unstored.add(key);
        warning = /** @type {Error} */ (error).name === "QuotaExceededError" ? FULL : BLOCKED;
      }
    }
    if (due.size > 0) {
      this.progress.warn(warning);
    }
  }
}

/** One damaged item must not hide the others. @param {string} key */
function read(key) {
  try {
    return answersIn(JSON.parse(localStorage.getItem(PREFIX + key) ?? "[]"));
  } catch {
    return [];
  }
}
