// The files that one run of a script sees: those that its project came with, under those that it
// has saved. Processing's calls and Java's File share them. Its Java side is ScriptHost.Files.

import { GAME_FOLDER, pathOf, placeOf, placesOf } from "../file-names.js";

/** A check makes this folder for its own files. Nothing in it is kept. */
const SCRATCH = "/tmp";

/** A loop that writes without end must not fill the browser's storage. */
const MOST_BYTES = 16 << 20;
const MOST_FILES = 1000;

/** @param {string} path */
const isScratch = (path) => `${path}/`.startsWith(`${SCRATCH}/`);

/**
 * The path within the project, which is "" for its folder, or a whole path in the scratch folder.
 * Null for anything else.
 * @param {string} name
 */
function resolved(name) {
  /** @type {string[]} */
  const parts = [];
  for (const part of (/^[\\/]/.test(name) ? name : GAME_FOLDER + name).split(/[\\/]/)) {
    if (part === "..") {
      parts.pop();
    } else if (part && part !== ".") {
      parts.push(part);
    }
  }
  const whole = `/${parts.join("/")}`;
  if (`${whole}/`.startsWith(GAME_FOLDER)) {
    return whole.slice(GAME_FOLDER.length);
  }
  return isScratch(whole) ? whole : null;
}

/** Where it is written. @param {string} path */
const ownPlace = (path) => (isScratch(path) ? path : placeOf(path));

/** @param {string} path */
const parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export class FileStore {
  /** If this is set, nothing is refused for its size, and it is told how much is saved instead. @type {((bytes: number, files: number) => void) | undefined} */
  onGrowth;
  #savedBytes = 0;
  /** By place. Null hides a file that the project came with. @type {Map<string, Int8Array | null>} */
  #saved;
  /** Folders that may be empty. Only files are kept from run to run. */
  #folders = new Set([""]);
  /** The buffers that were made here, with room to append in. @type {WeakSet<ArrayBufferLike>} */
  #growing = new WeakSet();
  #shipped;
  #onChange;

  /**
   * @param {Map<string, Int8Array>} saved what earlier runs have saved, by path
   * @param {Map<string, Int8Array>} shipped by place
   * @param {(path: string, bytes: Int8Array | null) => void} onChange gets null for a deleted file
   */
  constructor(saved, shipped, onChange) {
    this.#saved = new Map(
      [...saved].map(([name, bytes]) => [ownPlace(isScratch(name) ? name : pathOf(name)), bytes]),
    );
    this.#shipped = shipped;
    this.#onChange = onChange;
  }

  /** The place of the file that a sketch means by this name, or "". @param {string} name */
  find(name) {
    const place = this.#first([...(isScratch(name) ? [name] : []), ...placesOf(name)]);
    // Release 2 stored a saved data/best.txt as best.txt, and it must still win over the resource.
    const stored = place.replace(/^data\//, "./");
    return pathOf(name) === place && !this.#saved.has(place) && this.#saved.get(stored)
      ? stored
      : place;
  }

  /** @param {string} place */
  at(place) {
    return (this.#saved.has(place) ? this.#saved.get(place) : this.#shipped.get(place)) ?? null;
  }

  /** @type {(path: string, bytes: Int8Array) => void} */
  save(path, bytes) {
    this.#savedBytes += bytes.length - (this.#saved.get(ownPlace(path))?.length ?? 0);
    this.#saved.set(ownPlace(path), bytes);
    this.onGrowth?.(this.#savedBytes, this.#saved.size + this.#folders.size);
    if (!isScratch(path)) {
      this.#onChange(path, bytes);
    }
  }

  /** Null unless it is a file. @param {string} name */
  read(name) {
    const path = resolved(name);
    return path ? this.at(this.#first([ownPlace(path), path])) : null;
  }

  /** Null unless it is a folder. @type {(name: string) => string[] | null} */
  list(name) {
    const path = resolved(name);
    if (path === null) {
      return null;
    }
    const start = path && `${path}/`;
    const files = [...this.#saved.keys(), ...this.#shipped.keys()];
    const names = [
      ...[ownPlace(start), start].flatMap((it) => within(it, files)),
      ...within(start, [...this.#folders]),
    ];
    const inside = [...new Set(names)].filter(
      (it) => this.read(start + it) || this.list(start + it),
    );
    return inside.length > 0 || this.#folders.has(path) ? inside.sort() : null;
  }

  /** Makes an empty file, or empties one. False if it cannot be there. @param {string} name */
  create(name) {
    const path = resolved(name);
    const fits = path && (this.read(name) || (path !== SCRATCH && this.#isFree(path)));
    if (fits) {
      this.save(path, new Int8Array());
    }
    return Boolean(fits);
  }

  /** False if the file would be too large. @type {(name: string, at: number, bytes: Int8Array) => boolean} */
  write(name, at, bytes) {
    const old = this.read(name);
    const length = Math.max(old?.length ?? 0, at + bytes.length);
    const hasRoom = length <= MOST_BYTES || Boolean(this.onGrowth);
    if (old && hasRoom) {
      // What a listener was given must not change, so only bytes past its end are written in place.
      const fits =
        at >= old.length && this.#growing.has(old.buffer) && length <= old.buffer.byteLength;
      const buffer = fits ? old.buffer : new ArrayBuffer(length + (length >> 2));
      const file = new Int8Array(buffer, 0, length);
      file.set(fits ? [] : old);
      file.set(bytes, at);
      this.#growing.add(buffer);
      this.save(/** @type {string} */ (resolved(name)), file);
    }
    return hasRoom;
  }

  /** @param {string} name */
  makeFolder(name) {
    const path = resolved(name);
    return path !== null && this.#isFree(path) && Boolean(this.#folders.add(path));
  }

  /** Deletes a file or an empty folder. A shipped file is back in the next run. @param {string} name */
  remove(name) {
    const path = resolved(name);
    if (!path || !(this.read(name) || this.list(name)?.length === 0)) {
      return false;
    }
    this.#folders.add(parentOf(path));
    if (!this.#folders.delete(path)) {
      this.#savedBytes -= this.#saved.get(ownPlace(path))?.length ?? 0;
      this.#saved.delete(ownPlace(path));
      if (this.read(name)) {
        this.#saved.set(ownPlace(path), null);
      }
      if (!isScratch(path)) {
        this.#onChange(path, null);
      }
    }
    return true;
  }

  /** Moves a file, over any that is there. @type {(from: string, to: string) => boolean} */
  move(from, to) {
    const bytes = this.read(from);
    if (!bytes || resolved(from) === resolved(to)) {
      return Boolean(bytes);
    }
    return this.create(to) && this.write(to, 0, bytes) && this.remove(from);
  }

  /** Is there nothing of this name, in a folder that is there? @param {string} path */
  #isFree(path) {
    const hasRoom = this.#saved.size + this.#folders.size <= MOST_FILES || Boolean(this.onGrowth);
    const hasParent = this.#folders.has(parentOf(path)) || this.list(parentOf(path)) !== null;
    return hasRoom && hasParent && !this.read(path) && !this.list(path);
  }

  /** @param {string[]} places */
  #first(places) {
    return places.find((it) => this.#saved.has(it) || this.#shipped.has(it)) ?? "";
  }
}

/** The name that follows the start, in each path that has one. @type {(start: string, paths: string[]) => string[]} */
function within(start, paths) {
  return paths
    .filter((it) => it.startsWith(start))
    .map((it) => it.slice(start.length).split("/")[0])
    .filter((it) => it && it !== "." && it !== "..");
}
