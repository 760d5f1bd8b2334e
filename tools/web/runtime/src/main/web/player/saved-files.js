// What a game in the book or in an exported page has saved, such as its best score.

const CHANGE_EVENT = "savedfileschange";

/** @param {string} module */
const prefixOf = (module) => `java-arcade/saved/1/${module}/`;

/** A stream saves its file at every write, so storing waits for the end of the frame. @type {Map<string, Int8Array | null>} */
const unstored = new Map();

/** @param {string} module */
export function savedFileNames(module) {
  store();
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

/** Null deletes it. @type {(module: string, name: string, bytes: Int8Array | null) => void} */
export function saveFile(module, name, bytes) {
  if (unstored.size === 0) {
    queueMicrotask(store);
  }
  unstored.set(prefixOf(module) + name, bytes);
}

function store() {
  for (const [key, bytes] of unstored) {
    try {
      if (bytes) {
        const letters = Array.from(bytes, (byte) => String.fromCharCode(byte & 0xff));
        localStorage.setItem(key, letters.join(""));
      } else {
        localStorage.removeItem(key);
      }
    } catch {
      const name = key.slice(key.lastIndexOf("/") + 1);
      console.warn(`This browser will not keep ${name}, so it lasts only until the game ends.`);
    }
  }
  if (unstored.size > 0) {
    unstored.clear();
    dispatchEvent(new Event(CHANGE_EVENT));
  }
}

/** @param {string} module @param {string} name */
export function removeSavedFile(module, name) {
  saveFile(module, name, null);
  store();
}

/** @param {() => void} listener hears of changes in this tab and in others */
export function onSavedFilesChange(listener) {
  addEventListener(CHANGE_EVENT, listener);
  addEventListener("storage", listener);
}
