// The reader's choices. If the browser forbids storage, a choice lasts for this page only.

/** @typedef {"colours" | "way"} Setting */

/** @param {Setting} name */
export function readSetting(name) {
  try {
    return localStorage.getItem(`java-arcade-${name}`);
  } catch {
    return null;
  }
}

/** @param {Setting} name @param {string} value */
export function saveSetting(name, value) {
  try {
    localStorage.setItem(`java-arcade-${name}`, value);
  } catch {}
}
