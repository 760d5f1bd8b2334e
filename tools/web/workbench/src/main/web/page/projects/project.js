import { freshFiles } from "./catalogue.js";
import { differingNames, differingPaths, nameInProject } from "./model/changes.js";
import {
  ASSET_FOLDER,
  bytesOfFile,
  EDITION_FILE,
  isOfTheGame,
  isSourcePath,
  SOURCE_FOLDER,
  sourcesAmong,
  sourceText,
  textToKeep,
  withFiles,
  withSources,
} from "./model/files.js";
import { spliceBetween } from "./model/merge.js";
import {
  inMegabytes,
  placeOfSource,
  refuseBadName,
  refuseBadSourceName,
  refuseIfNoRoom,
  SKETCH_SOURCE,
} from "./model/name-rules.js";
import { linesOnlyIn } from "./model/versions.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { ProjectRecord, ProjectVersion } from "./model/changes.js" */
/** @import { Assets, CopyFiles, ProjectFiles, Sources } from "./model/files.js" */
/** @import { ProjectSync } from "./storage/project-sync.js" */

/** An edit that takes away this many letters at once keeps a version first. */
const LARGE_DELETION = 300;

/**
 * A student's game. Every change is kept at once. A method that refuses throws an Error with a
 * sentence for the student, and changes nothing.
 *
 * The event "change" has `detail: {names, byEditor}`, where byEditor means that it was typed: `write`, or `put` of a text.
 * An editor must show any other change before it writes again.
 */
export class Project extends EventTarget {
  #keeper;
  #catalogue;
  #told;

  /** @param {ProjectSync} keeper @param {Catalogue} catalogue */
  constructor(keeper, catalogue) {
    super();
    this.#keeper = keeper;
    this.#catalogue = catalogue;
    this.#told = keeper.now;
    keeper.news.changed = (byEditor) => this.#tell(byEditor);
    /** What its game saves, such as a best score. */
    this.saved = { all: () => new Map(keeper.saved), save: keeper.save.bind(keeper) };
  }

  get id() {
    return this.#keeper.now.id;
  }

  get name() {
    return this.#keeper.now.name;
  }

  /** Its lesson may have left the book since. */
  get origin() {
    const { origin } = this.#keeper.now;
    return this.#catalogue.origins.find((it) => it.word === origin.word) ?? origin;
  }

  /** @returns {Readonly<ProjectRecord>} */
  get record() {
    return this.#keeper.now;
  }

  get sources() {
    return sourcesAmong(this.record.texts);
  }

  /** @returns {Assets} */
  get assets() {
    const assets = [...this.#files((path) => path.startsWith(ASSET_FOLDER))];
    return new Map(assets.map(([path, bytes]) => [nameInProject(path), bytes]));
  }

  /** The text of its edition file, or "". */
  get editionText() {
    return new TextDecoder().decode(this.#keeper.bytes.get(this.record.blobs[EDITION_FILE]));
  }

  /** With any that came in a zip and are neither sources nor assets. */
  get files() {
    return this.#files(() => true);
  }

  /** Sets a source's text. Only a new name can be refused. @param {string} name @param {string} text */
  write(name, text) {
    if (!(SOURCE_FOLDER + name in this.record.texts)) {
      this.#refuseSourceName(name);
    }
    this.#type(SOURCE_FOLDER + name, text, true);
  }

  /** Makes a source that is not there yet. @param {string} name @param {string} text */
  add(name, text) {
    this.#refuseSourceName(name);
    this.#type(SOURCE_FOLDER + name, text, false);
  }

  /** Sets an asset's bytes. One that is text, such as a maze, is kept as `write` keeps a source. @param {string} name @param {Uint8Array} bytes */
  put(name, bytes) {
    const path = ASSET_FOLDER + name;
    const text = textToKeep(path, bytes);
    if (text !== null && path in this.record.texts) {
      this.#type(path, text, true);
    } else {
      this.#refuseAsset(name, bytes.length);
      this.#take(path, bytes);
    }
  }

  /** Takes in a source or an asset, in the place of any of its name, and gives that name. @param {File} file */
  async bringIn(file) {
    const name = file.name.normalize();
    if (/\.java(\.txt)?$/i.test(name)) {
      return this.#bringInSource(name, file);
    }
    if (/\.zip$/i.test(name)) {
      throw new Error(`${name} is a zip. Use Open to make a project of it.`);
    }
    this.#refuseAsset(name, file.size);
    this.#take(ASSET_FOLDER + name, await bytesOfFile(file));
    return name;
  }

  /** @param {string} from @param {string} to */
  rename(from, to) {
    if (from !== to) {
      const path = this.#pathToLose(from);
      isSourcePath(path) ? this.#refuseSourceName(to, from) : this.#refuseAssetName(to, from);
      const newPath = path.slice(0, -from.length) + to;
      this.#keeper.change({ why: `Before renaming ${from}`, move: [path, newPath] });
    }
  }

  /** @param {string} name */
  remove(name) {
    const path = this.#pathToLose(name);
    const [texts, blobs] = [{ ...this.record.texts }, { ...this.record.blobs }];
    delete texts[path];
    delete blobs[path];
    this.#become({ texts, blobs }, `Before removing ${name}`);
  }

  /** @param {Sources} sources @param {string} why the title of the version kept first, as in "Before the solution to Meteors" */
  replaceSources(sources, why) {
    this.#become(withSources(this.record, sources), why);
  }

  /** @returns {Promise<Sources>} */
  async freshSources() {
    const files = [...(await this.#fresh(isSourcePath))];
    return Object.fromEntries(files.map(([path, it]) => [nameInProject(path), sourceText(it)]));
  }

  /** Brings back the book's sources and assets. The student's own assets stay. */
  async reset() {
    const fresh = await this.#fresh(isOfTheGame);
    const files = withFiles(withSources(this.record, {}), fresh, this.#keeper.bytes);
    this.#become(files, "Before starting again");
  }

  /** Newest first. */
  async versions() {
    return (await this.#keeper.versions()).reverse();
  }

  /** @param {ProjectVersion} version */
  async restore(version) {
    await this.#keeper.fetchBlobs(version);
    this.#become(version, "Before going back to an earlier version");
  }

  /** @param {string} path @param {string} after @param {boolean} byEditor */
  #type(path, after, byEditor) {
    const before = this.record.texts[path] ?? null;
    if (before !== after) {
      const { from, to } = spliceBetween(before ?? "", after);
      const lost = to - from < LARGE_DELETION ? "" : linesOnlyIn(before, after).join("");
      const why =
        lost.length < LARGE_DELETION ? "" : `Before a large change to ${nameInProject(path)}`;
      this.#keeper.change({ why, edits: [{ path, before, after }] }, byEditor);
    }
  }

  /** @param {string} path @param {Uint8Array} bytes */
  #take(path, bytes) {
    const files = withFiles(this.record, new Map([[path, bytes]]), this.#keeper.bytes);
    this.#become(files, this.#has(path) ? `Before replacing ${nameInProject(path)}` : "");
  }

  /** @param {ProjectFiles} files @param {string} why */
  #become({ texts, blobs }, why) {
    const edits = differingNames(this.record.texts, texts).map((path) => ({
      path,
      before: this.record.texts[path] ?? null,
      after: texts[path] ?? null,
    }));
    const paths = differingNames(this.record.blobs, blobs);
    if (edits.length + paths.length > 0) {
      const changed = Object.fromEntries(paths.map((path) => [path, blobs[path] ?? null]));
      this.#keeper.change({ why, edits, blobs: paths.length > 0 ? changed : undefined });
    }
  }

  /** @param {(path: string) => boolean} isWanted */
  async #fresh(isWanted) {
    if (!this.#catalogue.origins.includes(this.origin)) {
      throw new Error(`${this.origin.title} is not in this book, so there is no fresh copy of it.`);
    }
    return freshFiles(this.origin.word, isWanted);
  }

  /** @param {string} fileName @param {File} file */
  async #bringInSource(fileName, file) {
    const { mostSource } = this.#catalogue;
    if (new Blob([file, ...Object.values(this.sources)]).size > mostSource) {
      throw new Error(`With ${fileName}, the Java would come to over ${inMegabytes(mostSource)}.`);
    }
    const bytes = await bytesOfFile(file);
    const name = placeOfSource(fileName, sourceText(bytes));
    if (!this.#has(SOURCE_FOLDER + name)) {
      this.#refuseSourceName(name);
    }
    this.#take(SOURCE_FOLDER + name, bytes);
    return name;
  }

  /** @param {string} path */
  #has(path) {
    return path in this.record.texts || path in this.record.blobs;
  }

  /** @param {(path: string) => boolean} isWanted @returns {CopyFiles} */
  #files(isWanted) {
    const { texts, blobs } = this.record;
    const files = new Map();
    for (const path of Object.keys({ ...texts, ...blobs })
      .filter(isWanted)
      .sort()) {
      const bytes =
        path in texts ? new TextEncoder().encode(texts[path]) : this.#keeper.bytes.get(blobs[path]);
      if (bytes) {
        files.set(path, bytes);
      }
    }
    return files;
  }

  /** @param {string} name @param {string} [replaced] */
  #refuseSourceName(name, replaced) {
    refuseBadSourceName(name);
    const others = Object.keys(this.sources).filter((it) => it !== replaced);
    refuseBadName(name, others, this.#catalogue);
  }

  /** @param {string} name @param {string} replaced */
  #refuseAssetName(name, replaced) {
    if (/\.java$/i.test(name)) {
      throw new Error("Only a Java file's name can end in .java.");
    }
    const others = [...this.assets.keys()].filter((it) => it !== replaced);
    refuseBadName(name, others, this.#catalogue);
  }

  /** @param {string} name @param {number} size */
  #refuseAsset(name, size) {
    this.#refuseAssetName(name, name);
    const others = this.#files((path) => path !== ASSET_FOLDER + name);
    refuseIfNoRoom(name, size, others, this.#catalogue);
  }

  /** @param {string} name */
  #pathToLose(name) {
    if (name === SKETCH_SOURCE) {
      throw new Error("Sketch.java has to stay, under that name: the game starts there.");
    }
    const path = [SOURCE_FOLDER + name, ASSET_FOLDER + name].find((it) => this.#has(it));
    if (!path) {
      throw new Error(`There is no file called ${name} any more.`);
    }
    return path;
  }

  /** @param {boolean} byEditor */
  #tell(byEditor) {
    const [before, now] = [this.#told, this.record];
    this.#told = now;
    const names = [...new Set(differingPaths(before, now))].map(nameInProject);
    if (names.length > 0) {
      this.dispatchEvent(new CustomEvent("change", { detail: { names, byEditor } }));
    }
  }
}
