import { freshFiles, loadCatalogue } from "./catalogue.js";
import { freshId } from "./model/changes.js";
import { isOfTheGame, withFiles } from "./model/files.js";
import { Project } from "./project.js";
import { clearCache } from "./storage/cache.js";
import { ProjectSync } from "./storage/project-sync.js";
import { ProjectStore, STORE_NAME, storeTrouble } from "./storage/store.js";

/** @import { Catalogue, Origin } from "./catalogue.js" */
/** @import { ChangeRequest, ProjectRecord } from "./model/changes.js" */
/** @import { CopyFiles } from "./model/files.js" */

export const LONGEST_PROJECT_NAME = 60;

/**
 * All the projects in this browser. The event "news" comes when `warning` or a project's name may
 * have changed, and "clash", with `detail: {names}`, when two tabs changed the same place.
 */
export class Projects extends EventTarget {
  catalogue;
  /** Did this browser have none when the page opened? */
  wasEmpty = false;
  #store = new ProjectStore();
  /** Those that this tab has opened, by id. @type {Map<string, {project: Project, keeper: ProjectSync}>} */
  #open = new Map();
  #trouble = "";
  /** @type {BroadcastChannel | undefined} */
  #tabs;

  static async open() {
    const projects = new Projects(await loadCatalogue());
    projects.wasEmpty = (await projects.list()).length === 0;
    return projects;
  }

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    super();
    this.catalogue = catalogue;
    // A tab that was asleep has heard nothing.
    for (const event of ["focus", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => this.#keepers().map((keeper) => keeper.sync()));
    }
    addEventListener("beforeunload", (event) => {
      if (this.#keepers().some((keeper) => keeper.isAtRisk)) {
        event.preventDefault();
      }
    });
  }

  get origins() {
    return this.catalogue.origins;
  }

  /** Why work is not being kept, or "". ProjectMenu shows it. */
  get warning() {
    return this.#keepers().find((keeper) => keeper.trouble)?.trouble ?? this.#trouble;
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
      this.#trouble = "";
    } catch (error) {
      this.#trouble = storeTrouble(error);
    }
    for (const { now } of this.#keepers().filter((keeper) => keeper.isBehind)) {
      records.set(now.id, now);
    }
    const used = (/** @type {ProjectRecord} */ record) => Math.max(record.opened, record.changed);
    return [...records.values()].sort((one, other) => used(other) - used(one));
  }

  /** The project last used for a lesson or a step, or a new one. @param {string} word as for `./arcade play` */
  async forOrigin(word) {
    const wanted = this.originOf(word)?.word ?? word;
    return (await this.#first((it) => it.origin.word === wanted)) ?? this.create(word);
  }

  /**
   * The project last used of those that the book calls by a name such as my-sea, or a new one.
   * One that came back in a zip has only its own name to tell by, such as "Ana my sea".
   * @param {Origin} origin @param {string} copy
   */
  async forCopy({ word }, copy) {
    const spaced = (/** @type {string} */ name) => ` ${name.replaceAll("-", " ")} `;
    const isIt = (/** @type {ProjectRecord} */ { origin, name }) =>
      origin.word === word &&
      (origin.copy ? origin.copy === copy : spaced(name).includes(spaced(copy)));
    return (await this.#first(isIt)) ?? this.create(word, copy, copy);
  }

  /** A project of this origin that nobody has changed, or a new one. @param {string} word */
  async unused(word) {
    const isUnused = (/** @type {ProjectRecord} */ { origin, name, changed }) =>
      origin.word === word && name.startsWith(origin.title) && !changed;
    return (await this.#first(isUnused)) ?? this.create(word);
  }

  /** Null if it is not here, or was deleted. @param {string} id */
  byId(id) {
    return this.#first((record) => record.id === id);
  }

  /** Null if there is none. */
  last() {
    return this.#first(() => true);
  }

  /** @param {string} word such as 3, 03, 1.2 or lesson01-ufo.2 */
  originOf(word) {
    const plain = word
      .trim()
      .toLowerCase()
      .replace(/(^|\.)0+(?=\d)/g, "$1");
    return this.origins.find((it) =>
      [it.word, it.word.replace(it.lesson, it.module)].some((one) => one.toLowerCase() === plain),
    );
  }

  /** A new project, as a fresh copy. @param {string} word @param {string} [name] @param {string} [copy] */
  async create(word, name = "", copy = "") {
    const origin = this.originOf(word);
    if (!origin) {
      throw new Error(`This book has no lesson or step “${word}”.`);
    }
    return this.adopt(
      name.trim() || origin.title,
      copy ? { ...origin, copy } : origin,
      await freshFiles(origin.word, isOfTheGame),
    );
  }

  /** A new project with these files. @param {string} name @param {Origin} origin @param {CopyFiles} files */
  async adopt(name, origin, files, changed = 0) {
    /** @type {Map<string, Uint8Array>} */
    const bytes = new Map();
    const keeper = new ProjectSync(this.#store, {
      id: freshId(),
      name: await this.#freeName(name),
      origin,
      ...withFiles({ texts: {}, blobs: {} }, files, bytes),
      opened: 0,
      changed,
      deleted: 0,
      versioned: 0,
      versions: 0,
      applied: {},
    });
    keeper.bytes = bytes;
    const { project } = this.#hold(keeper);
    await keeper.change({ facts: { opened: Date.now() } });
    // Firefox would put a question to the student. The others decide by themselves.
    if (!navigator.userAgent.includes("Firefox")) {
      navigator.storage?.persist().catch(() => false);
    }
    return project;
  }

  /** @param {ProjectRecord} record @param {string} name */
  async rename(record, name) {
    if (!name.trim()) {
      throw new Error("Give the project a name.");
    }
    await this.#note(record, { name: await this.#freeName(name, record.id) });
  }

  /** A deleted project keeps all that it has, until it is destroyed. @param {ProjectRecord} record */
  async delete(record) {
    await this.#note(record, { deleted: Date.now() });
  }

  /** @param {ProjectRecord} record */
  async bringBack(record) {
    await this.#note(record, { deleted: 0, name: await this.#freeName(record.name, record.id) });
  }

  /** @param {ProjectRecord} record */
  async destroy(record) {
    const keeper = this.#open.get(record.id)?.keeper ?? new ProjectSync(this.#store, record);
    await keeper.forget();
    this.#open.delete(record.id);
    if (!this.#trouble) {
      await this.#store.destroy(record.id);
      await clearCache(record.id);
    }
    await Promise.all(this.#keepers().map((other) => other.sync()));
  }

  /** @param {(record: ProjectRecord) => boolean} test */
  async #first(test) {
    const record = (await this.list()).find((it) => !it.deleted && test(it));
    return record ? this.#note(record, { opened: Date.now() }) : null;
  }

  /** @param {ProjectRecord} record @param {ChangeRequest["facts"]} facts */
  async #note(record, facts) {
    const { project, keeper } =
      this.#open.get(record.id) ?? this.#hold(new ProjectSync(this.#store, record));
    await keeper.change({ facts });
    await keeper.fetchBlobs(keeper.now);
    await keeper.fetchSaved();
    this.dispatchEvent(new Event("news"));
    return project;
  }

  /** @param {ProjectSync} keeper */
  #hold(keeper) {
    const held = { project: new Project(keeper, this.catalogue), keeper };
    this.#open.set(keeper.now.id, held);
    keeper.news.tried = (wrote, names) => {
      if (wrote) {
        this.#tabs?.postMessage(keeper.now.id);
      }
      if (names.length > 0) {
        this.dispatchEvent(new CustomEvent("clash", { detail: { names } }));
      }
      this.dispatchEvent(new Event("news"));
    };
    return held;
  }

  #keepers() {
    return [...this.#open.values()].map((it) => it.keeper);
  }

  /** A browser that refuses the store may refuse this too. */
  #listenToTabs() {
    this.#tabs ??= new BroadcastChannel(STORE_NAME);
    this.#tabs.onmessage = (event) => this.#open.get(event.data)?.keeper.sync();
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
