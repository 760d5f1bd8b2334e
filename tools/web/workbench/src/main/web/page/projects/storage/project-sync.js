// Sends one project's changes to the store, and brings other tabs' changes back.

import { joinedChanges, withChanges } from "../model/changes.js";
import { newId } from "../model/files.js";
import { hasWorkToDownload } from "../model/history.js";
import { withVersionAdded } from "../model/versions.js";
import { explainStoreError } from "./store.js";
import { UnsavedChanges } from "./unsaved-changes.js";

/** @import { ChangeRequest, ProjectChange } from "../model/changes.js" */
/** @import { ProjectFiles, ProjectRecord } from "../model/record.js" */
/** @import { ProjectStore } from "./store.js" */

const RETRY_MS = 3000;

export class ProjectSync {
  /** The stored project, with this tab's latest changes. */
  record;
  /** Blobs, by id. @type {Map<string, Uint8Array>} */
  blobs = new Map();
  /** What the game has saved. @type {Map<string, Int8Array>} */
  saved = new Map();
  /** Why something is not stored, or "". */
  warning = "";
  /** Called when `record` may have changed. */
  onChange = () => {};
  /** Called after each attempt to store. @type {(wrote: boolean, clashes: string[]) => void} */
  onSynced = () => {};

  #store;
  #stored;
  #tab = newId();
  #changeCount = 0;
  #backup;
  #isBackedUp = true;
  /** @type {ProjectChange[]} */
  #sending = [];
  #waiting;
  /** @type {Map<string, Int8Array | null>} */
  #unsentSaves = new Map();
  #lastRun = Promise.resolve();
  #isQueued = false;
  #retryTimer = 0;

  /** @param {ProjectStore} store @param {ProjectRecord} record */
  constructor(store, record) {
    this.#store = store;
    this.#stored = record;
    this.#backup = new UnsavedChanges(record.id, this.#tab);
    this.#waiting = this.#backup.readOthers();
    this.record = withChanges(record, this.#waiting).record;
  }

  get hasUnstoredChanges() {
    return this.#unstored().length > 0;
  }

  /** Would work be lost if the tab closed now? */
  get isAtRisk() {
    const unstored = this.#unstored();
    return this.warning
      ? hasWorkToDownload(this.record)
      : unstored.some((change) => change.blobs || (change.edits && !this.#isBackedUp));
  }

  /** @param {ChangeRequest} request */
  change(request) {
    const number = ++this.#changeCount;
    const change = { ...request, tab: this.#tab, first: number, last: number, time: Date.now() };
    this.#waiting = joinedChanges([...this.#waiting, change]);
    this.#backUp();
    this.record = withChanges(this.record, [change]).record;
    const stored = this.run();
    this.onChange();
    return stored;
  }

  /** @param {string} name @param {Int8Array | null} bytes null removes it */
  save(name, bytes) {
    bytes ? this.saved.set(name, bytes) : this.saved.delete(name);
    this.#unsentSaves.set(name, bytes);
    this.run();
  }

  /** Stores what waits, and catches up with other tabs. A failure is reported in `warning`. */
  run() {
    if (!this.#isQueued) {
      this.#isQueued = true;
      this.#lastRun = this.#lastRun.then(() => this.#send()).catch(reportError);
    }
    return this.#lastRun;
  }

  /** Oldest first, with any that could not be stored. */
  async versions() {
    await this.run();
    const stored = await this.#store.versions(this.record.id).catch(() => []);
    return withChanges(this.#stored, this.#unstored()).versions.reduce(withVersionAdded, stored);
  }

  /** Makes sure that `blobs` has these files. @param {ProjectFiles} files */
  async fetchBlobs(files) {
    if (Object.values(files.blobs).some((id) => !this.blobs.has(id))) {
      await this.#store.fetchBlobs(this.record.id, files, this.blobs);
    }
  }

  /** A game can do without what it saved, so a failure is ignored. */
  async fetchSaved() {
    const stored = await this.#store.saved(this.record.id).catch(() => null);
    if (stored) {
      this.saved = new Map(stored.map(({ name, bytes }) => [name, bytes]));
      for (const [name, bytes] of this.#unsentSaves) {
        bytes ? this.saved.set(name, bytes) : this.saved.delete(name);
      }
    }
  }

  /** Drops all that is not stored, before the project is destroyed. */
  async discard() {
    await this.run();
    clearTimeout(this.#retryTimer);
    this.#waiting = [];
    this.#unsentSaves.clear();
    this.#backup.write([]);
    this.warning = "";
  }

  #unstored() {
    return [...this.#sending, ...this.#waiting];
  }

  async #send() {
    clearTimeout(this.#retryTimer);
    this.#isQueued = false;
    if (this.warning && this.#waiting.length === 0) {
      // An empty change, so that the store is written to, and takes the blobs that it lacks.
      this.#waiting = [{ tab: this.#tab, first: 0, last: 0, time: 0 }];
    }
    [this.#sending, this.#waiting] = [this.#waiting, []];
    const wrote = this.#sending.length > 0;
    const result = await this.#update();
    this.#stored = result?.record ?? this.#stored;
    this.#waiting = joinedChanges(result ? this.#waiting : this.#unstored());
    this.#sending = [];
    this.#backUp();
    this.record = withChanges(this.#stored, this.#waiting).record;
    if (this.warning) {
      this.#retryTimer = setTimeout(() => this.run(), RETRY_MS);
    }
    this.onChange();
    this.onSynced(wrote && result !== null, result?.clashes ?? []);
  }

  /** Tries twice, as a connection may have been dropped. Then tries without blobs, as code may still fit. */
  async #update() {
    const update = (/** @type {boolean} */ withBlobs) =>
      this.#store.update(this.#stored, this.#sending, this.blobs, withBlobs);
    const updateAll = () => this.#sendSaved().then(() => update(true));
    try {
      const result = await updateAll().catch(updateAll);
      this.warning = "";
      return result;
    } catch (error) {
      this.warning = explainStoreError(error);
      return update(false).catch(() => null);
    }
  }

  /** Changes in localStorage can be recovered only if the project itself has been stored. */
  #backUp() {
    this.#isBackedUp = this.#stored.opened > 0 && this.#backup.write(this.#unstored());
  }

  async #sendSaved() {
    const files = new Map(this.#unsentSaves);
    if (files.size > 0) {
      await this.#store.save(this.record.id, files);
      this.#unsentSaves = new Map(
        [...this.#unsentSaves].filter(([name, it]) => it !== files.get(name)),
      );
    }
  }
}
