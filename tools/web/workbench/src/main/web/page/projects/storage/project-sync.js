// Carries one project's changes to the store, and other tabs' changes back.

import { freshId, joinedChanges, withChanges } from "../model/changes.js";
import { withVersionAdded } from "../model/versions.js";
import { storeTrouble } from "./store.js";
import { UnsavedChanges } from "./unsaved-changes.js";

/** @import { ProjectChange, ChangeRequest, ProjectRecord } from "../model/changes.js" */
/** @import { ProjectFiles } from "../model/files.js" */
/** @import { ProjectStore } from "./store.js" */

const STORE_AGAIN_MS = 3000;

/**
 * @typedef {object} KeeperNews
 * @property {(byEditor: boolean) => void} changed `now` may be different
 * @property {(wrote: boolean, clashes: string[]) => void} tried the store has answered
 */

export class ProjectSync {
  /** The stored project, with this tab's latest changes. */
  now;
  /** Blobs, by id. @type {Map<string, Uint8Array>} */
  bytes = new Map();
  /** What the game has saved. @type {Map<string, Int8Array>} */
  saved = new Map();
  /** Why something is not stored, or "". */
  trouble = "";
  /** @type {KeeperNews} */
  news = { changed() {}, tried() {} };

  #store;
  #stored;
  #tab = freshId();
  #count = 0;
  #journal;
  #isNoted = true;
  /** @type {ProjectChange[]} */
  #sending = [];
  #waiting;
  /** @type {Map<string, Int8Array>} */
  #unsaved = new Map();
  #latest = Promise.resolve();
  #isQueued = false;
  #retry = 0;

  /** @param {ProjectStore} store @param {ProjectRecord} record */
  constructor(store, record) {
    this.#store = store;
    this.#stored = record;
    this.#journal = new UnsavedChanges(record.id, this.#tab);
    this.#waiting = this.#journal.leftOver();
    this.now = withChanges(record, this.#waiting).record;
  }

  /** Does the store lack something that this tab has? */
  get isBehind() {
    return this.#unstored().length > 0;
  }

  /** Would work be lost if the tab closed now? */
  get isAtRisk() {
    const unstored = this.#unstored();
    return this.trouble
      ? this.now.changed > 0
      : unstored.some((change) => change.blobs || (change.edits && !this.#isNoted));
  }

  /** @param {ChangeRequest} deed @param {boolean} [byEditor] */
  change(deed, byEditor = false) {
    const number = ++this.#count;
    const change = { ...deed, tab: this.#tab, first: number, last: number, time: Date.now() };
    this.#waiting = joinedChanges([...this.#waiting, change]);
    this.#note();
    this.now = withChanges(this.now, [change]).record;
    const stored = this.sync();
    this.news.changed(byEditor);
    return stored;
  }

  /** @param {string} name @param {Int8Array} bytes */
  save(name, bytes) {
    this.saved.set(name, bytes);
    this.#unsaved.set(name, bytes);
    this.sync();
  }

  /** Stores what waits, and catches up with other tabs. A failure is told in `trouble`. */
  sync() {
    if (!this.#isQueued) {
      this.#isQueued = true;
      this.#latest = this.#latest.then(() => this.#send()).catch(reportError);
    }
    return this.#latest;
  }

  /** Oldest first, with any that could not be stored. */
  async versions() {
    await this.sync();
    const stored = await this.#store.versions(this.now.id).catch(() => []);
    return withChanges(this.#stored, this.#unstored()).versions.reduce(withVersionAdded, stored);
  }

  /** Makes sure that `bytes` has these files. @param {ProjectFiles} files */
  async fetchBlobs(files) {
    if (Object.values(files.blobs).some((id) => !this.bytes.has(id))) {
      await this.#store.fetchBlobs(this.now.id, files, this.bytes);
    }
  }

  /** A game can do without what it saved, so a failure here is let pass. */
  async fetchSaved() {
    const stored = await this.#store.saved(this.now.id).catch(() => []);
    for (const { name, bytes } of stored.filter((it) => !this.#unsaved.has(it.name))) {
      this.saved.set(name, bytes);
    }
  }

  /** Drops all that is not stored, for a project that is to be no more. */
  async forget() {
    await this.sync();
    clearTimeout(this.#retry);
    this.#waiting = [];
    this.#unsaved.clear();
    this.#journal.note([]);
    this.trouble = "";
  }

  #unstored() {
    return [...this.#sending, ...this.#waiting];
  }

  async #send() {
    clearTimeout(this.#retry);
    this.#isQueued = false;
    if (this.trouble && this.#waiting.length === 0) {
      // An empty change, so that the store is written to, and takes the blobs that it lacks.
      this.#waiting = [{ tab: this.#tab, first: 0, last: 0, time: 0 }];
    }
    [this.#sending, this.#waiting] = [this.#waiting, []];
    const wrote = this.#sending.length > 0;
    const result = await this.#update();
    this.#stored = result?.record ?? this.#stored;
    this.#waiting = joinedChanges(result ? this.#waiting : this.#unstored());
    this.#sending = [];
    this.#note();
    this.now = withChanges(this.#stored, this.#waiting).record;
    if (this.trouble) {
      this.#retry = setTimeout(() => this.sync(), STORE_AGAIN_MS);
    }
    this.news.changed(false);
    this.news.tried(wrote && result !== null, result?.clashes ?? []);
  }

  /** A dropped connection is worth one more try. With no room for a sound, code may still fit. */
  async #update() {
    const update = (/** @type {boolean} */ withBlobs) =>
      this.#store.update(this.#stored, this.#sending, this.bytes, withBlobs);
    const updateAll = () => this.#sendSaved().then(() => update(true));
    try {
      const result = await updateAll().catch(updateAll);
      this.trouble = "";
      return result;
    } catch (error) {
      this.trouble = storeTrouble(error);
      return update(false).catch(() => null);
    }
  }

  /** A journal is of use only beside a project that has been stored. */
  #note() {
    this.#isNoted = this.#stored.opened > 0 && this.#journal.note(this.#unstored());
  }

  async #sendSaved() {
    const files = new Map(this.#unsaved);
    if (files.size > 0) {
      await this.#store.save(this.now.id, files);
      this.#unsaved = new Map([...this.#unsaved].filter(([name, it]) => it !== files.get(name)));
    }
  }
}
