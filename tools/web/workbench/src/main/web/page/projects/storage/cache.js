// What is remembered only to save time, such as a project's last game and verdicts. It has a
// database of its own, as it may be lost or refused, and is no released format.

import { keysOfProject, resultOfRequest } from "./store.js";

const MEMO_STORE_NAME = "java-arcade-memos";

/** Nothing if there is none. The owner is a project's id, or "page". @type {(owner: string, name: string) => Promise<any>} */
export const readCache = (owner, name) =>
  askOfMemos("readonly", (memos) => memos.get([owner, name]));

/** @type {(owner: string, name: string, value: unknown) => Promise<unknown>} */
export const writeCache = (owner, name, value) =>
  askOfMemos("readwrite", (memos) => memos.put(value, [owner, name]));

/** @param {string} owner */
export const clearCache = (owner) =>
  askOfMemos("readwrite", (memos) => memos.delete(keysOfProject(owner)));

/** @type {(mode: IDBTransactionMode, request: (memos: IDBObjectStore) => IDBRequest) => Promise<unknown>} */
async function askOfMemos(mode, request) {
  try {
    const opening = indexedDB.open(MEMO_STORE_NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("memos");
    const database = await resultOfRequest(opening);
    const answer = request(database.transaction("memos", mode).objectStore("memos"));
    database.close();
    return await resultOfRequest(answer);
  } catch {
    return undefined;
  }
}
