import { editCount } from "../projects/model/history.js";
import { isPassed, mergedAnswers } from "./answers.js";

/** @import { Answer, ProgressItems } from "./answers.js" */

/** Notes about the work are stored as it is, under keys with no slash. @typedef {"student" | "downloaded"} Note */

/**
 * All of a student's answers. One that has passed is never changed: typing on begins another.
 * The event "change" comes when any has changed, in this tab or another.
 */
export class Progress extends EventTarget {
  /** Whatever stores the answers sets these two. @type {(keys: string[]) => void} */
  onWrite = () => {};
  onClear = () => {};
  /** Why answers are not being kept, or "". */
  warning = "";
  /** @type {Map<string, Answer[]>} */
  #items = new Map();
  /** This tab's last edit of each item. @type {Map<string, {id: string, count: number}>} */
  #lastEdits = new Map();

  get keys() {
    return [...this.#items.keys()];
  }

  /** The answers, without the notes. @returns {ProgressItems} */
  get work() {
    return this.itemsOf(this.keys.filter((key) => key.includes("/")));
  }

  get hasWorkToDownload() {
    const edits = editsIn(this.work);
    return edits > 0 && String(edits) !== this.note("downloaded");
  }

  /** @param {string[]} keys @returns {ProgressItems} */
  itemsOf(keys) {
    return Object.fromEntries(keys.map((key) => [key, this.answers(key)]));
  }

  /** Oldest first. @param {string} key */
  answers(key) {
    return this.#items.get(key) ?? [];
  }

  /** The answer to carry on with. @param {string} key */
  current(key) {
    return this.answers(key).at(-1);
  }

  /** @param {string} key */
  isDone(key) {
    return this.answers(key).some(isPassed);
  }

  /** @param {string} key @param {string} text */
  type(key, text) {
    if (text !== this.current(key)?.text) {
      this.#write(key, { text, verdict: "" });
    }
  }

  /** Starts another answer, and keeps the one before. @param {string} key @param {string} text @param {number} help */
  begin(key, text, help) {
    this.#write(key, { text, verdict: "", help }, true);
  }

  /** @param {string} key @param {string} text @param {boolean} hasPassed */
  judge(key, text, hasPassed) {
    const current = this.current(key);
    if (!(hasPassed && current?.text === text && isPassed(current))) {
      this.#write(key, { text, verdict: hasPassed ? "passed" : "failed" });
    }
  }

  /** Help that is looked at after passing was not needed. @param {string} key @param {string} text @param {number} help */
  noteHelp(key, text, help) {
    const current = this.current(key);
    if (!current || (!isPassed(current) && help > current.help)) {
      this.#write(key, { text, verdict: "", help });
    }
  }

  /** @param {Note} name */
  note(name) {
    return this.current(name)?.text ?? "";
  }

  /** @param {Note} name @param {string} text */
  setNote(name, text) {
    this.type(name, text);
  }

  /** Notes that a file has these answers. @param {ProgressItems} work */
  noteDownload(work) {
    this.setNote("downloaded", String(editsIn(work)));
  }

  /** @param {ProgressItems} items */
  merge(items) {
    const changed = Object.keys(items).filter((key) => {
      const before = this.answers(key);
      const after = mergedAnswers(before, items[key]);
      return JSON.stringify(after) !== JSON.stringify(before) && this.#items.set(key, after);
    });
    if (changed.length > 0) {
      this.onWrite(changed);
      this.dispatchEvent(new Event("change"));
    }
  }

  /** Drops items that are no longer stored. @param {string[]} keys */
  forget(keys) {
    if (keys.filter((key) => this.#items.delete(key)).length > 0) {
      this.dispatchEvent(new Event("change"));
    }
  }

  clear() {
    this.onClear();
    this.forget(this.keys);
  }

  /** @param {string} warning */
  warn(warning) {
    if (warning !== this.warning) {
      this.warning = warning;
      this.dispatchEvent(new Event("change"));
    }
  }

  /** @param {string} key @param {Pick<Answer, "text" | "verdict"> & {help?: number}} change */
  #write(key, { text, verdict, help }, isNew = false) {
    const current = this.current(key);
    const base = isNew || !current || isPassed(current) ? undefined : current;
    // With the id of an edit that the base lacks, the result would take that edit's place too.
    const last = this.#lastEdits.get(key);
    const { id, count } =
      last && base?.history[last.id] === last.count
        ? { id: last.id, count: last.count + 1 }
        : { id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36), count: 1 };
    this.#lastEdits.set(key, { id, count });
    const answer = {
      text,
      verdict,
      help: help ?? current?.help ?? 0,
      failures: (base?.failures ?? 0) + (verdict === "failed" ? 1 : 0),
      // Another computer's clock may be ahead.
      changed: Math.max(Date.now(), (current?.changed ?? 0) + 1),
      history: { ...base?.history, [id]: count },
    };
    this.merge({ [key]: [answer] });
  }
}

/** A number that grows with every edit. @param {ProgressItems} items */
const editsIn = (items) =>
  Object.values(items)
    .flat()
    .reduce((sum, it) => sum + editCount(it.history), 0);
