import { findOrigin, freshFiles, loadCatalogue } from "./catalogue.js";
import { isDraft, isOfAssignment } from "./model/assignments.js";
import { isGameFile, newId, withFiles } from "./model/files.js";
import { hasWorkToDownload } from "./model/history.js";
import { mayBeSameStudent, tidyStudent } from "./model/student.js";
import { Project } from "./project.js";
import { clearCache } from "./storage/cache.js";
import { ProjectSync } from "./storage/project-sync.js";
import { SideSync } from "./storage/side-sync.js";
import { explainStoreError, ProjectStore, STORE_NAME } from "./storage/store.js";

/** @import { StoredMessage } from "#runtime/messages.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { CopyFiles } from "./model/files.js" */
/** @import { Origin, ProjectFacts, ProjectRecord } from "./model/record.js" */

export const LONGEST_PROJECT_NAME = 60;
/** The origin's `copy` in a project that came from an exported page. The book's links pass it by. */
export const REMIX = "remix";

/** @type {(one: Origin, other: Origin) => boolean} */
function mayBeOneCopy(one, other) {
  if ([one, other].some((origin) => origin.copy === REMIX || isDraft({ origin }))) {
    return false;
  }
  return (
    one.copy === other.copy || !((one.copy && other.copy) || [one, other].some(isOfAssignment))
  );
}

/**
 * All the projects in this browser. The event "status" comes when `warning` or a project's name may
 * have changed, and "clash", with the files' names as `detail`, when two tabs changed one place.
 */
export class Projects extends EventTarget {
  catalogue;
  /** Did this browser have none when the page opened? */
  wasEmpty = false;
  /** Has the browser promised not to delete projects by itself? */
  isPersistent = false;
  #store = new ProjectStore();
  /** Those that this tab has opened, by id. @type {Map<string, {project: Project, sync: ProjectSync}>} */
  #open = new Map();
  #listWarning = "";
  #lastOpening = 0;
  /** @type {BroadcastChannel | undefined} */
  #channel;

  static async open() {
    const projects = new Projects(await loadCatalogue());
    projects.wasEmpty = (await projects.list()).length === 0;
    projects.#notePersistence(navigator.storage?.persisted());
    // A tab that was asleep has missed the messages of the others.
    for (const event of ["focus", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => projects.#syncAll());
    }
    addEventListener("beforeunload", (event) => {
      // A page that nobody has touched may not ask, and the browser logs an error if it tries.
      if (projects.isAtRisk && navigator.userActivation?.hasBeenActive !== false) {
        event.preventDefault();
      }
    });
    return projects;
  }

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    super();
    this.catalogue = catalogue;
  }

  get origins() {
    return this.catalogue.origins;
  }

  /** Why work is not being kept, or "". ProjectMenu shows it. */
  get warning() {
    return this.#syncs().find((sync) => sync.warning)?.warning ?? this.#listWarning;
  }

  /** Those opened in this tab that have work which no file has. */
  get notDownloaded() {
    const records = this.#syncs().map((sync) => sync.record);
    return records.filter((record) => !record.deleted && hasWorkToDownload(record));
  }

  /** Could work be lost if the tab closed now? */
  get isAtRisk() {
    const mayBeDeleted = !this.isPersistent && this.notDownloaded.length > 0;
    return mayBeDeleted || this.#syncs().some((sync) => sync.isAtRisk);
  }

  /** Every project, deleted ones too, with the one last used first. */
  async list() {
    /** @type {Map<string, ProjectRecord>} */
    const records = new Map();
    try {
      for (const record of await this.#store.records()) {
        records.set(record.id, record);
      }
      this.#listenToTabs();
      this.#listWarning = "";
    } catch (error) {
      this.#listWarning = explainStoreError(error);
    }
    for (const { record } of this.#syncs().filter((sync) => sync.hasUnstoredChanges)) {
      records.set(record.id, record);
    }
    const used = (/** @type {ProjectRecord} */ record) => Math.max(record.opened, record.changed);
    return [...records.values()].sort((one, other) => used(other) - used(one));
  }

  /** The project last used for a lesson or a step, or a new one. @param {string} word as for `./arcade play` */
  async forOrigin(word) {
    const wanted = findOrigin(this.origins, word)?.word ?? word;
    const matches = (/** @type {ProjectRecord} */ { origin }) =>
      origin.word === wanted && origin.copy !== REMIX && !isOfAssignment(origin);
    return (await this.#openFirst(matches)) ?? this.create(word);
  }

  /**
   * The project last used of those that the book calls by a name such as my-sea, or a new one.
   * One from a zip with no project file can be recognised only by its own name, such as "Ana my sea".
   * @param {Origin} origin @param {string} copy
   */
  async forCopy({ word }, copy) {
    const spaced = (/** @type {string} */ name) => ` ${name.replaceAll("-", " ")} `;
    const matches = (/** @type {ProjectRecord} */ { origin, name }) =>
      origin.word === word &&
      (origin.copy ? origin.copy === copy : spaced(name).includes(spaced(copy)));
    return (await this.#openFirst(matches)) ?? this.create(word, copy, copy);
  }

  /** Another project that may be this one's work, and was changed later. @param {ProjectRecord} record */
  async newerThan({ origin, student, changed }) {
    const later = (await this.list()).filter(
      (it) =>
        !it.deleted &&
        it.changed > changed &&
        it.origin.word === origin.word &&
        mayBeOneCopy(it.origin, origin) &&
        mayBeSameStudent(it.student, student),
    );
    return later.sort((one, other) => other.changed - one.changed).at(0);
  }

  /** A project of this origin that nobody has changed, or a new one. @param {string} word */
  async unused(word) {
    const isUnused = (/** @type {ProjectRecord} */ { origin, name, changed }) =>
      origin.word === word && !isOfAssignment(origin) && name.startsWith(origin.title) && !changed;
    return (await this.#openFirst(isUnused)) ?? this.create(word);
  }

  /** Null if it is not here, or was deleted. @param {string} id */
  byId(id) {
    return this.#openFirst((record) => record.id === id);
  }

  /** Reads a project without making it the one last used. @param {ProjectRecord} record */
  filesOf(record) {
    const project =
      this.#open.get(record.id)?.project ??
      new Project(new ProjectSync(this.#store, record), this.catalogue);
    return project.filesOf(project.record);
  }

  /** The starter or the answer of an open draft, as a project to edit. @type {(draft: Project, side: "starter" | "answer") => Project} */
  sideOf(draft, side) {
    const sync = new SideSync(/** @type {ProjectSync} */ (this.#open.get(draft.id)?.sync), side);
    draft.addEventListener("change", () => sync.onChange());
    return new Project(sync, this.catalogue);
  }

  /** Null if there is none. */
  last() {
    return this.#openFirst(() => true);
  }

  /** A new project, as a fresh copy. @param {string} word @param {string} [name] @param {string} [copy] */
  async create(word, name = "", copy = "") {
    const origin = findOrigin(this.origins, word);
    if (!origin) {
      throw new Error(`This book has no lesson or step “${word}”.`);
    }
    return this.createWith(
      name.trim() || origin.title,
      copy ? { ...origin, copy } : origin,
      await freshFiles(origin.word, isGameFile),
    );
  }

  /** A new project with these files. @param {string} name @param {Origin} origin @param {CopyFiles} files @param {Partial<ProjectFacts>} facts */
  async createWith(name, origin, files, facts = {}) {
    /** @type {Map<string, Uint8Array>} */
    const bytes = new Map();
    const ids = (await this.list()).map((it) => it.id);
    const sync = new ProjectSync(this.#store, {
      // With the same id, an address that was copied on another computer works here too.
      id: facts.identity && !ids.includes(facts.identity) ? facts.identity : newId(),
      name: await this.#freeName(name),
      origin,
      ...withFiles({ texts: {}, blobs: {} }, files, bytes),
      opened: 0,
      changed: 0,
      deleted: 0,
      versioned: 0,
      versions: 0,
      applied: {},
      ...facts,
    });
    sync.blobs = bytes;
    const { project } = this.#register(sync);
    await sync.change({ facts: { opened: this.#nextOpening() } });
    // Firefox would interrupt the student to ask for permission. Other browsers decide silently.
    if (!navigator.userAgent.includes("Firefox")) {
      this.#notePersistence(navigator.storage?.persist());
    }
    return project;
  }

  /** @param {ProjectRecord} record @param {string} name */
  async rename(record, name, renamed = Math.max(Date.now(), (record.renamed ?? 0) + 1)) {
    if (!name.trim()) {
      throw new Error("Give the project a name.");
    }
    await this.#setFacts(record, { name: await this.#freeName(name, record.id), renamed });
  }

  /** Returns the project, which does not count as opened. @param {ProjectRecord} record @param {string} student */
  setStudent(record, student) {
    return this.#setFacts(record, { student: tidyStudent(student) });
  }

  /** Makes the book's links to a copy, such as my-sea, lead to it. @param {ProjectRecord} record @param {string} copy */
  async setCopy(record, copy) {
    await this.#setFacts(record, { origin: { ...record.origin, copy } });
  }

  /** A deleted project keeps all that it has, until it is destroyed. @param {ProjectRecord} record */
  async delete(record) {
    await this.#setFacts(record, { deleted: Date.now() });
  }

  /** Opens it, whether or not it was deleted. @param {ProjectRecord} record */
  async bringBack(record) {
    return this.#setFacts(record, {
      deleted: 0,
      opened: this.#nextOpening(),
      name: await this.#freeName(record.name, record.id),
    });
  }

  /** @param {ProjectRecord} record */
  async destroy(record) {
    const sync = this.#open.get(record.id)?.sync ?? new ProjectSync(this.#store, record);
    await sync.discard();
    this.#open.delete(record.id);
    if (!this.#listWarning) {
      await this.#store.destroy(record.id);
      await clearCache(record.id);
    }
    await this.#syncAll(); // One that found no room may fit now.
  }

  /** @param {(record: ProjectRecord) => boolean} test */
  async #openFirst(test) {
    const record = (await this.list()).find((it) => !it.deleted && test(it));
    return record ? this.#setFacts(record, { opened: this.#nextOpening() }) : null;
  }

  /** @param {ProjectRecord} record @param {Partial<ProjectFacts>} facts */
  async #setFacts(record, facts) {
    const { project, sync } =
      this.#open.get(record.id) ?? this.#register(new ProjectSync(this.#store, record));
    await sync.change({ facts });
    await sync.fetchBlobs(sync.record);
    await sync.fetchSaved();
    this.dispatchEvent(new Event("status"));
    return project;
  }

  /** @param {ProjectSync} sync */
  #register(sync) {
    const opened = { project: new Project(sync, this.catalogue), sync };
    this.#open.set(sync.record.id, opened);
    sync.onSynced = (wrote, names) => {
      if (wrote) {
        this.#channel?.postMessage(/** @satisfies {StoredMessage} */ (sync.record.id));
      }
      if (names.length > 0) {
        this.dispatchEvent(new CustomEvent("clash", { detail: names }));
      }
      this.dispatchEvent(new Event("status"));
    };
    return opened;
  }

  /** @param {Promise<boolean>} [answer] */
  async #notePersistence(answer) {
    const isGranted = await answer?.catch(() => false);
    this.isPersistent ||= isGranted === true;
  }

  /** The time, or just after it, so that two projects are never opened at the same time. */
  #nextOpening() {
    this.#lastOpening = Math.max(Date.now(), this.#lastOpening + 1);
    return this.#lastOpening;
  }

  #syncAll() {
    return Promise.all(this.#syncs().map((it) => it.run()));
  }

  #syncs() {
    return [...this.#open.values()].map((it) => it.sync);
  }

  /** A browser that refuses IndexedDB may refuse a channel too, so this waits for the first read. */
  #listenToTabs() {
    this.#channel ??= new BroadcastChannel(STORE_NAME);
    this.#channel.onmessage = (/** @type {MessageEvent<StoredMessage>} */ { data }) =>
      this.#open.get(data)?.sync.run();
  }

  /** The name, with a number after it if another project has it. @param {string} wanted @param {string} [id] */
  async #freeName(wanted, id) {
    const others = (await this.list()).filter((it) => !it.deleted && it.id !== id);
    const plain = [...wanted.trim().replace(/\s+/g, " ")].slice(0, LONGEST_PROJECT_NAME).join("");
    let name = plain;
    for (let number = 2; others.some((it) => it.name === name); number++) {
      name = `${plain} (${number})`;
    }
    return name;
  }
}
