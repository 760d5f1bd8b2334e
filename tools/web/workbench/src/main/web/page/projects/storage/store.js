// The projects in IndexedDB. This is a released format. A row may gain a field that can be absent.
// For any other change, raise STORE_FORMAT, convert the old data in upgradeStore, and leave the
// tests' sample of each earlier format as it is.

import { withChanges } from "../model/changes.js";
import { withVersionAdded } from "../model/versions.js";

/** @import { ChangedProject, ProjectChange } from "../model/changes.js" */
/** @import { ProjectFiles, ProjectRecord, ProjectVersion } from "../model/record.js" */

export const STORE_NAME = "java-arcade-workbench";
export const STORE_FORMAT = 1;
const TABLES = ["projects", "versions", "blobs", "saved"];

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The range of a project's rows, in a table whose keys are [project, something]. @param {string} id */
export const keysOfProject = (id) => IDBKeyRange.bound([id], [id, []]);

/** @param {IDBDatabase} database */
function upgradeStore(database) {
  database.createObjectStore("projects", { keyPath: "id" });
  database.createObjectStore("versions", { keyPath: ["project", "number"] });
  database.createObjectStore("blobs", { keyPath: ["project", "id"] });
  database.createObjectStore("saved", { keyPath: ["project", "name"] });
}

export class ProjectStore {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /** @returns {Promise<ProjectRecord[]>} */
  records() {
    return this.#getAll("projects");
  }

  /** @param {string} id @returns {Promise<ProjectVersion[]>} */
  versions(id) {
    return this.#getAll("versions", keysOfProject(id));
  }

  /** @param {string} id @returns {Promise<{name: string, bytes: Int8Array}[]>} */
  saved(id) {
    return this.#getAll("saved", keysOfProject(id));
  }

  /** @param {string} project @param {Map<string, Int8Array | null>} files what its game has saved; null removes one */
  save(project, files) {
    return this.#inTransaction("readwrite", async (tables) => {
      for (const [name, bytes] of files) {
        const table = tables.objectStore("saved");
        bytes ? table.put({ project, name, bytes }) : table.delete([project, name]);
      }
    });
  }

  /** Adds to `bytes` whichever of these files it lacks. @param {string} project @param {ProjectFiles} files @param {Map<string, Uint8Array>} bytes */
  fetchBlobs(project, files, bytes) {
    return this.#inTransaction("readonly", (tables) => readBlobs(tables, project, files, bytes));
  }

  /**
   * Applies changes to a project, all or none, and returns the result.
   * @param {ProjectRecord} known is used if the store has no such project
   * @param {ProjectChange[]} changes
   * @param {Map<string, Uint8Array>} bytes blobs by id; any that another tab has stored are added to it
   * @param {boolean} withBlobs whether those that the store lacks are written
   */
  update(known, changes, bytes, withBlobs) {
    return this.#inTransaction(changes.length > 0 ? "readwrite" : "readonly", async (tables) => {
      const projects = tables.objectStore("projects");
      const result = withChanges((await resultOf(projects.get(known.id))) ?? known, changes);
      if (changes.length > 0) {
        projects.put(result.record);
        await addVersions(tables, result);
        if (withBlobs) {
          await addBlobs(tables, result, bytes);
        }
      }
      await readBlobs(tables, known.id, result.record, bytes);
      return result;
    });
  }

  /** @param {string} id */
  destroy(id) {
    return this.#inTransaction("readwrite", async (tables) => {
      for (const table of TABLES) {
        tables.objectStore(table).delete(table === "projects" ? id : keysOfProject(id));
      }
    });
  }

  /** @param {string} table @param {IDBKeyRange} [keys] */
  #getAll(table, keys) {
    return this.#inTransaction("readonly", (all) => resultOf(all.objectStore(table).getAll(keys)));
  }

  /**
   * Does some work in one transaction, and waits until it is on the disk.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(tables: IDBTransaction) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #inTransaction(mode, work) {
    this.#database ??= this.#open();
    try {
      const tables = (await this.#database).transaction(TABLES, mode, {
        durability: "strict",
      });
      return await new Promise((resolve, reject) => {
        const result = work(tables);
        tables.oncomplete = () => resolve(result);
        tables.onabort = () => reject(tables.error);
        result
          .catch((error) => {
            reject(tables.error ?? error);
            tables.abort();
          })
          .catch(reject);
      });
    } catch (error) {
      // Browsers drop connections, so the next try makes a new one.
      this.#database?.then((database) => database.close()).catch(() => {});
      this.#database = undefined;
      throw error;
    }
  }

  /** Data of a later format is left alone: the browser refuses it with a VersionError. */
  async #open() {
    const request = indexedDB.open(STORE_NAME, STORE_FORMAT);
    request.onupgradeneeded = () => upgradeStore(request.result);
    const database = await resultOf(request);
    database.onversionchange = database.onclose = () => {
      database.close();
      this.#database = undefined;
    };
    return database;
  }
}

/** Also deletes the versions that make way, and blobs that nothing uses. @param {IDBTransaction} tables @param {ChangedProject} result */
async function addVersions(tables, { record, versions: added }) {
  if (added.length === 0) {
    return;
  }
  const table = tables.objectStore("versions");
  /** @type {ProjectVersion[]} */
  const earlier = await resultOf(table.getAll(keysOfProject(record.id)));
  const kept = added.reduce(withVersionAdded, earlier);
  for (const version of earlier.filter((it) => !kept.includes(it))) {
    table.delete([record.id, version.number]);
  }
  for (const version of added.filter((it) => kept.includes(it))) {
    table.put(version);
  }
  const used = new Set([record, ...kept].flatMap((files) => Object.values(files.blobs)));
  for (const id of (await blobIds(tables, record.id)).filter((it) => !used.has(it))) {
    tables.objectStore("blobs").delete([record.id, id]);
  }
}

/** @param {IDBTransaction} tables @param {ChangedProject} result @param {Map<string, Uint8Array>} bytes */
async function addBlobs(tables, { record, versions }, bytes) {
  const stored = new Set(await blobIds(tables, record.id));
  for (const id of new Set([record, ...versions].flatMap((it) => Object.values(it.blobs)))) {
    if (!stored.has(id) && bytes.has(id)) {
      tables.objectStore("blobs").put({ project: record.id, id, bytes: bytes.get(id) });
    }
  }
}

/** @param {IDBTransaction} tables @param {string} project */
async function blobIds(tables, project) {
  const keys = await resultOf(tables.objectStore("blobs").getAllKeys(keysOfProject(project)));
  return keys.map((key) => /** @type {string[]} */ (key)[1]);
}

/** @param {IDBTransaction} tables @param {string} project @param {ProjectFiles} files @param {Map<string, Uint8Array>} bytes */
async function readBlobs(tables, project, files, bytes) {
  const missing = Object.values(files.blobs).filter((id) => !bytes.has(id));
  const found = missing.map((id) => resultOf(tables.objectStore("blobs").get([project, id])));
  for (const blob of (await Promise.all(found)).filter(Boolean)) {
    bytes.set(blob.id, blob.bytes);
  }
}

/** Why the store failed, for a student. @param {unknown} error */
export function explainStoreError(error) {
  switch (error instanceof DOMException && error.name) {
    case "QuotaExceededError":
      return "This browser has no room left, so not all of your work is being kept. Download it now. Then make room: delete old projects for good, or large files.";
    case "VersionError":
      return "A newer edition of the book has been used in this browser. Your projects are safe there, but this page cannot open or keep any. Reload it, or open the newer book. Download what you write here.";
    default:
      return "This browser will not keep your work: it goes when you close or reload this page. Press “Download my work” before you leave, and use Open to carry on.";
  }
}
