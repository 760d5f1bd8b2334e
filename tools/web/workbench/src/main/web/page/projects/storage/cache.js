// What is remembered only to save time, such as a project's last game and verdicts. It has a
// database of its own, as it may be lost or refused, and is no released format.

import { keysOfProject, resultOf } from "./store.js";

const CACHE_NAME = "java-arcade-memos";

/** Undefined if there is none. The owner is a project's id, or "page". @type {(owner: string, name: string) => Promise<any>} */
export const readCache = (owner, name) =>
  withCache("readonly", (table) => table.get([owner, name]));

/** @type {(owner: string, name: string, value: unknown) => Promise<unknown>} */
export const writeCache = (owner, name, value) =>
  withCache("readwrite", (table) => table.put(value, [owner, name]));

/** @param {string} owner */
export const clearCache = (owner) =>
  withCache("readwrite", (table) => table.delete(keysOfProject(owner)));

/** @type {(mode: IDBTransactionMode, request: (table: IDBObjectStore) => IDBRequest) => Promise<unknown>} */
async function withCache(mode, request) {
  try {
    const opening = indexedDB.open(CACHE_NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("memos");
    const database = await resultOf(opening);
    const answer = request(database.transaction("memos", mode).objectStore("memos"));
    database.close();
    return await resultOf(answer);
  } catch {
    return undefined;
  }
}
