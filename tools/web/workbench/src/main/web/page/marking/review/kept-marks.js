// Carries a class's marks file, with all that the teacher wrote, to the next time that it is marked:
// in this tab, and in the browser's storage only for a class for which the teacher has asked.

import { newId } from "../../projects/model/files.js";

/** @import { MarkingSession } from "../marking-session.js" */

/** @typedef {Pick<MarkingSession, "work" | "students" | "marksFile" | "useEarlierMarks">} Session */

/**
 * A released format: see Reference.
 * @typedef {object} KeptClass
 * @property {string} work the key of its coursework
 * @property {string} title
 * @property {string[]} students their labels
 * @property {number} saved when, in milliseconds since 1970
 * @property {string} marks the text of the marks file
 */

const PREFIX = "java-arcade-marks/1/";

/** Two classes that have one lesson may share a name or two. @type {(one: string[], other: string[]) => boolean} */
const isSameClass = (one, other) =>
  2 * one.filter((it) => other.includes(it)).length > Math.min(one.length, other.length);

/** @type {(text: string | null) => KeptClass | undefined} */
function parsed(text) {
  try {
    const kept = JSON.parse(text ?? "");
    return typeof kept.marks === "string" && Array.isArray(kept.students) ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** With its byte-order mark. @param {KeptClass} kept */
export const marksFileOf = ({ marks }) =>
  new File([`\ufeff${marks}`], "marks.csv", { type: "text/csv" });

export class KeptMarks {
  #storage;
  /** @type {Map<string, KeptClass>} */
  #inTab = new Map();
  /** The class that is being marked. @type {{session: Session, key: string} | undefined} */
  #current;

  /** @param {() => Storage} storage which throws where a browser allows none */
  constructor(storage) {
    this.#storage = storage;
  }

  /** The classes in the browser's storage, by their keys. */
  get stored() {
    /** @type {Map<string, KeptClass>} */
    const found = new Map();
    try {
      const storage = this.#storage();
      for (const key of Object.keys(storage).filter((it) => it.startsWith(PREFIX))) {
        const kept = parsed(storage.getItem(key));
        kept && found.set(key, kept);
      }
    } catch {
      // There is no storage, so nothing is in it.
    }
    return found;
  }

  /** Is the present class in the browser's storage? */
  get isStored() {
    return this.stored.has(this.#current?.key ?? "");
  }

  /** Gives a new session the latest marks of its class. @param {Session} session */
  async begin(session) {
    const students = session.students.map((it) => it.label);
    const [latest] = [...this.stored, ...this.#inTab]
      .filter(([, it]) => it.work === session.work.key && isSameClass(it.students, students))
      .sort(([, one], [, other]) => other.saved - one.saved);
    this.#current = { session, key: PREFIX + newId() };
    if (latest) {
      // If the session refuses them, they stay as they are, under their own key.
      await session.useEarlierMarks(marksFileOf(latest[1]));
      this.#inTab.set(...latest);
      this.#current = { session, key: latest[0] };
    }
  }

  /** Takes the marks as they now stand. It throws if they are to be stored, and cannot be. @param {boolean} [isAsked] to store them from now on */
  async save(isAsked = false) {
    const current = this.#current;
    if (!current) {
      return;
    }
    const { work, students } = current.session;
    const marks = await (await current.session.marksFile()).file.text();
    const [stored, known] = [this.stored.get(current.key), this.#inTab.get(current.key)];
    if (stored && known && stored.saved > known.saved) {
      current.key = PREFIX + newId(); // Another tab has written there, and its marks must stay.
    }
    const labels = new Set([...(known?.students ?? []), ...students.map((it) => it.label)]);
    const kept = {
      work: work.key,
      title: work.title,
      students: [...labels],
      saved: Date.now(),
      marks,
    };
    this.#inTab.set(current.key, kept);
    if (stored || isAsked) {
      this.#storage().setItem(current.key, JSON.stringify(kept));
    }
  }

  /** Takes a class out of the browser's storage. One that is on show stays in this tab. */
  remove(key = this.#current?.key ?? "") {
    this.#storage().removeItem(key);
    if (key !== this.#current?.key) {
      this.#inTab.delete(key);
    }
  }
}
