// What a game in the book or in an exported page has saved, such as its best score.

const CHANGE_EVENT = "savedfileschange";

/** @param {string} module */
const prefixOf = (module) => `java-arcade/saved/1/${module}/`;

/** @param {string} module */
export function savedFileNames(module) {
  const prefix = prefixOf(module);
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length)).sort();
  } catch {
    return []; // The browser forbids storage.
  }
}

/** @type {(module: string) => Map<string, Int8Array>} */
export const savedFiles = (module) =>
  new Map(
    savedFileNames(module).map((name) => {
      const text = localStorage.getItem(prefixOf(module) + name) ?? "";
      return [name, new Int8Array(text.length).map((_, index) => text.charCodeAt(index))];
    }),
  );

/** @type {(module: string, name: string, bytes: Int8Array) => void} */
export function saveFile(module, name, bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte & 0xff)).join("");
  try {
    localStorage.setItem(prefixOf(module) + name, text);
    dispatchEvent(new Event(CHANGE_EVENT));
  } catch {
    console.warn(`This browser will not keep ${name}, so it lasts only until the game ends.`);
  }
}

/** @param {string} module @param {string} name */
export function removeSavedFile(module, name) {
  localStorage.removeItem(prefixOf(module) + name);
  dispatchEvent(new Event(CHANGE_EVENT));
}

/** @param {() => void} listener hears of changes in this tab and in others */
export function onSavedFilesChange(listener) {
  addEventListener(CHANGE_EVENT, listener);
  addEventListener("storage", listener);
}
