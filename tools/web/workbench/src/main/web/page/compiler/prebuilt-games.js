// Games that were built before, and can play while the compiler loads: the book has each fresh
// copy's, and this browser keeps each project's last.

import { providedText } from "#runtime/loader.js";
import { freshFiles } from "../projects/catalogue.js";
import { isSourcePath, nameInProject, sourceText } from "../projects/model/files.js";
import { readCache, writeCache } from "../projects/storage/cache.js";

/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */

const CACHE_AFTER_MS = 1000;

/**
 * @typedef {object} Playable a game that is ready to play
 * @property {string} script a function that starts one run of it with each call
 * @property {boolean} readsPixels
 * @property {string[]} mains the classes at which a console program can start; a game has none
 * @property {number[]} keys the codes of those that it reads
 * @property {string[]} own of paused, muted and wheel, those that it handles itself
 */

/** Reads what Translator.Script.playable gives. @type {(facts: Record<string, string>) => Playable} */
export function playableOf({ script, readsPixels, keys, own, mains }) {
  const words = (/** @type {string} */ text) => text.split(" ").filter(Boolean);
  return {
    script,
    readsPixels: readsPixels === "true",
    keys: words(keys).map(Number),
    own: words(own),
    mains: words(mains),
  };
}

export class PrebuiltGames {
  #edition;
  #timer = 0;

  /** @param {string} edition */
  constructor(edition) {
    this.#edition = edition;
  }

  /** A game that was built from exactly the code that a project has now. @type {(project: Project) => Promise<Playable | null>} */
  async find({ id, origin, sources }) {
    const cached = await readCache(id, "game");
    return cached?.key === this.#keyOf(sources)
      ? cached.game
      : this.#fromSite(origin.word, sources).catch(() => null);
  }

  /** @type {(id: string, sources: Sources, game: Playable) => void} */
  remember(id, sources, { script, readsPixels, keys, own, mains }) {
    const cached = { key: this.#keyOf(sources), game: { script, readsPixels, keys, own, mains } };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(writeCache, CACHE_AFTER_MS, id, "game", cached);
  }

  /** @type {(word: string, sources: Sources) => Promise<Playable | null>} */
  async #fromSite(word, sources) {
    const files = [...(await freshFiles(word, isSourcePath))];
    const fresh = files.map(([path, bytes]) => [nameInProject(path), sourceText(bytes)]);
    return this.#keyOf(Object.fromEntries(fresh)) === this.#keyOf(sources)
      ? playableOf(JSON.parse(await providedText(`game-${word}.js`)))
      : null;
  }

  /** @param {Sources} sources */
  #keyOf(sources) {
    const names = Object.keys(sources).sort();
    return JSON.stringify([this.#edition, names, names.map((name) => sources[name])]);
  }
}
