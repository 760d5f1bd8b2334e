// Fetches a lesson, when one of its games is first started.

import { Shelf, unpacked } from "./assets.js";
import { FONT } from "./file-names.js";

/** @import { Run } from "./run.js" */

/**
 * @typedef {object} Lesson
 * @property {(host: Run) => void} start makes the classes anew, and sets a sketch up
 * @property {Shelf} shelf
 */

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

/** Undoes what Assets.java does to a sound. @param {ArrayBuffer} file */
function unfolded(file) {
  const folded = new Int8Array(file);
  const sound = folded.slice();
  const samples = new Int16Array(sound.buffer, 0, sound.length >> 1);
  for (let i = 0; i < samples.length; i++) {
    const miss = folded[i] + (folded[samples.length + i] << 8);
    samples[i] = miss + 2 * (samples[i - 1] ?? 0) - (samples[i - 2] ?? 0);
  }
  return sound;
}

/** Runs a script that lies beside the player, or in the page, where it may be packed. @param {string} file */
export async function provided(file) {
  const script = document.createElement("script");
  const inPage = document.querySelector(`[data-file="${CSS.escape(file)}"]`);
  if (inPage?.matches(":not([type])")) {
    return Reflect.get(inPage, "provides");
  } else if (inPage) {
    script.text = new TextDecoder().decode(await unpacked(inPage.textContent));
    document.head.append(script);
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

/** @type {(module: string) => Promise<Lesson>} */
export const loadLesson = (module) =>
  once(module, async () => {
    const [start, assets] = await Promise.all([
      provided(`${module}.js`),
      /** @type {Promise<[string, string][]>} */ (provided(`${module}.assets.js`)),
      once("font.js", async () => {
        const font = new FontFace(FONT, await unpacked(await provided("font.js")));
        document.fonts.add(await font.load());
      }),
    ]);
    const shelf = new Shelf(document.fonts);
    await Promise.allSettled(
      assets.map(async ([name, packed]) => {
        const file = await unpacked(packed);
        await shelf.put(name, /\.wav$/i.test(name) ? unfolded(file) : new Int8Array(file));
      }),
    );
    return { start, shelf };
  });

/** The text in a file that Player.providing has written. @param {string} file */
export const providedText = (file) =>
  once(file, async () => new TextDecoder().decode(await unpacked(await provided(file))));

/** Processing's font, packed, for a worker's addUsualFont. */
export const packedFont = () => once("packed font", async () => String(await provided("font.js")));
