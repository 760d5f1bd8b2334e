// What a game in the book or in an exported page has saved, such as its best score.

/** @param {string} module */
const prefixOf = (module) => `java-arcade/saved/1/${module}/`;

/** @type {(module: string) => Map<string, Int8Array>} */
export function savedFiles(module) {
  const prefix = prefixOf(module);
  try {
    const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return new Map(
      kept.map(([key, text]) => [
        key.slice(prefix.length),
        new Int8Array(text.length).map((_, index) => text.charCodeAt(index)),
      ]),
    );
  } catch {
    return new Map(); // The browser forbids storage.
  }
}

/** @type {(module: string, name: string, bytes: Int8Array) => void} */
export function saveFile(module, name, bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte & 0xff)).join("");
  try {
    localStorage.setItem(prefixOf(module) + name, text);
  } catch {
    console.warn(`This browser will not keep ${name}, so it lasts only until the game ends.`);
  }
}
