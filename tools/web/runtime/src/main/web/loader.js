// Loads data that comes as scripts, since a page on a disk may not fetch.

import { unpacked } from "./packing.js";

/** @type {Map<string, Promise<unknown>>} */
export const loaded = new Map();

/**
 * Does something once, or again if it failed.
 * @type {<T>(name: string, load: () => Promise<T>) => Promise<T>}
 */
export function once(name, load) {
  const result = /** @type {ReturnType<typeof load> | undefined} */ (loaded.get(name)) ?? load();
  loaded.set(name, result);
  result.catch(() => loaded.delete(name));
  return result;
}

/** What a script provides. It lies beside this one, or is in an exported page, maybe packed. @param {string} file */
export async function provided(file) {
  const script = document.createElement("script");
  const inPage = document.querySelector(`[data-file="${CSS.escape(file)}"]`);
  if (inPage?.matches(":not([type])")) {
    return Reflect.get(inPage, "provides");
  } else if (inPage) {
    script.text = new TextDecoder().decode(await unpacked(inPage.textContent));
    // A browser that saves the page would otherwise write the unpacked text into it, unescaped.
    document.head.appendChild(script).remove();
  } else {
    script.src = new URL(encodeURIComponent(file), import.meta.url).href;
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new Error(`${file} could not be loaded`));
      document.head.append(script);
    }).finally(() => script.remove());
  }
  return Reflect.get(script, "provides");
}

/** The text in a file that Player.providing has written. @param {string} file */
export const providedText = (file) =>
  once(file, async () => new TextDecoder().decode(await unpacked(await provided(file))));

/** Processing's font, packed, for addDefaultFont. */
export const packedFont = () => once("packed font", async () => String(await provided("font.js")));
