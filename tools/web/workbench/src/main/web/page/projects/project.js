import { plainName } from "#runtime/file-names.js";
import { freshFiles } from "./catalogue.js";
import {
  ASSET_FOLDER,
  bytesOfFile,
  differingKeys,
  EDITION_FILE,
  haveSameFiles,
  isGameFile,
  isTestPath,
  nameInProject,
  pathOfJava,
  SOLUTIONS_FILE,
  sourcesIn,
  sourceText,
  TEST_FOLDER,
  textToStore,
  withFiles,
  withSources,
} from "./model/files.js";
import { editCount } from "./model/history.js";
import { linesOnlyIn, spliceBetween } from "./model/merge.js";
import {
  inMegabytes,
  nameForSource,
  refuseBadName,
  refuseBadSourceName,
  refuseClash,
  refuseIfNoRoom,
  SKETCH_SOURCE,
} from "./model/name-rules.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { ChangeRequest } from "./model/changes.js" */
/** @import { Assets, CopyFiles, Sources } from "./model/files.js" */
/** @import { ProjectFiles, ProjectRecord, VersionContent } from "./model/record.js" */
/** @import { ProjectStorage } from "./storage/side-sync.js" */

/**
 * @typedef {object} ProjectSnapshot all of a project at one moment
 * @property {ProjectRecord} record
 * @property {CopyFiles} files
 * @property {VersionContent[]} versions oldest first
 * @property {Map<string, Uint8Array>} bytes blobs, by id
 */

/** An edit that takes away this many letters at once keeps a version first. */
const LARGE_DELETION = 300;

/**
 * A student's game. Every change is kept at once. A method that refuses throws an Error with a
 * sentence for the student, and changes nothing.
 *
 * The event "change" comes when a file has changed, in this tab or another. An editor must show
 * that change before it writes again.
 */
export class Project extends EventTarget {
  #sync;
  #catalogue;
  #announced;

  /** @param {ProjectStorage} sync @param {Catalogue} catalogue */
  constructor(sync, catalogue) {
    super();
    this.#sync = sync;
    this.#catalogue = catalogue;
    this.#announced = sync.record;
    sync.onChange = () => this.#announceChange();
    /** What its game saves, such as a best score. */
    this.saved = {
      all: () => new Map(sync.saved),
      save: sync.save.bind(sync),
      remove: (/** @type {string} */ name) => sync.save(name, null),
    };
  }

  get id() {
    return this.#sync.record.id;
  }

  get name() {
    return this.#sync.record.name;
  }

  /** Its lesson may have left the book since. */
  get origin() {
    const { origin } = this.#sync.record;
    return this.#catalogue.origins.find((it) => it.word === origin.word) ?? origin;
  }

  /** @returns {Readonly<ProjectRecord>} */
  get record() {
    return this.#sync.record;
  }

  get sources() {
    return sourcesIn(this.record.texts);
  }

  /** The student's own, by their paths. Release 2 stored them as blobs. @returns {Sources} */
  get tests() {
    const files = [...this.#files(isTestPath)];
    return Object.fromEntries(files.map(([path, bytes]) => [path, sourceText(bytes)]));
  }

  /** Its sources and its tests. */
  get javaFiles() {
    return { ...this.sources, ...this.tests };
  }

  /** @returns {Assets} */
  get assets() {
    const assets = [...this.#files((path) => path.startsWith(ASSET_FOLDER))];
    return new Map(assets.map(([path, bytes]) => [nameInProject(path), bytes]));
  }

  /** The names of its sources, tests and assets. */
  get fileNames() {
    return [...Object.keys(this.javaFiles), ...this.assets.keys()];
  }

  /** The text of its edition file, or "". */
  get editionText() {
    return new TextDecoder().decode(this.#sync.blobs.get(this.record.blobs[EDITION_FILE]));
  }

  /** All its files, with any that came in a zip and are neither sources nor assets. */
  get files() {
    return this.#files(() => true);
  }

  /** Sets a source's or a test's text. Only a new name can be refused. @param {string} name @param {string} text */
  write(name, text) {
    if (!this.#has(pathOfJava(name))) {
      this.#refuseSourceName(name);
    }
    this.#editText(pathOfJava(name), text);
  }

  /** Makes a source or a test that is not there yet. @param {string} name @param {string} text */
  add(name, text) {
    this.#refuseSourceName(name);
    this.#editText(pathOfJava(name), text);
  }

  /** Sets an asset's bytes. One that is text, such as a maze, is kept as `write` keeps a source. @param {string} name @param {Uint8Array} bytes */
  put(name, bytes) {
    const path = ASSET_FOLDER + name;
    const text = textToStore(path, bytes);
    if (text !== null && path in this.record.texts) {
      this.#editText(path, text);
    } else {
      this.#refuseAsset(name, bytes.length);
      this.#replaceFile(path, bytes);
    }
  }

  /** Adds a source or an asset, replacing any of the same name. Returns that name. @param {File} file */
  async bringIn(file) {
    const name = file.name.normalize();
    if (/\.java(\.txt)?$/i.test(name)) {
      return this.#bringInSource(name, file);
    }
    if (/\.zip$/i.test(name)) {
      throw new Error(`${name} is a zip. Use Open to make a project of it.`);
    }
    this.#refuseAsset(name, file.size);
    this.#replaceFile(ASSET_FOLDER + name, await bytesOfFile(file));
    return name;
  }

  /** @param {string} from @param {string} to */
  rename(from, to) {
    if (from !== to) {
      this.#change({ why: `Before renaming ${from}`, move: this.refuseRenaming(from, to) });
    }
  }

  /** Throws what `rename` would, and changes nothing. Gives the two paths. @type {(from: string, to: string) => [string, string]} */
  refuseRenaming(from, to) {
    const path = this.#removablePath(from);
    path.endsWith(".java") ? this.#refuseSourceName(to, from) : this.#refuseAssetName(to, from);
    return [path, path.slice(0, -from.length) + to];
  }

  /**
   * Sets the texts of several Java files, and may rename one of them, all as one change.
   * @param {Sources} texts by the names that the files have afterwards
   * @param {string} why the title of the version kept first, or ""
   * @param {[string, string]} [names] a file's old name and its new one
   */
  rewrite(texts, why, names) {
    const move = names && this.refuseRenaming(...names);
    const [before, blobs] = [this.record.texts, /** @type {Record<string, null>} */ ({})];
    const edits = Object.keys({ ...before, ...this.record.blobs }).flatMap((old) => {
      const path = old === move?.[0] ? move[1] : old;
      const after = path.endsWith(".java") ? texts[nameInProject(path)] : undefined;
      if (after === undefined || after === before[old]) {
        return [];
      } else if (old in this.record.blobs) {
        blobs[path] = null;
      }
      return [{ path, before: before[old] ?? null, after }];
    });
    this.#change({ why, move, edits, blobs });
  }

  /** @param {string} name */
  remove(name) {
    if (Object.keys(this.sources).every((it) => it === name && it !== SKETCH_SOURCE)) {
      throw new Error("A program needs at least one class. Add another first.");
    }
    const path = this.#removablePath(name);
    const [texts, blobs] = [{ ...this.record.texts }, { ...this.record.blobs }];
    delete texts[path];
    delete blobs[path];
    this.#changeTo({ texts, blobs }, `Before removing ${name}`);
  }

  /** @param {Sources} sources @param {string} why the title of the version kept first @param {CopyFiles} [others] more files to set */
  replaceSources(sources, why, others = new Map()) {
    this.#changeTo(withFiles(withSources(this.record, sources), others, this.#sync.blobs), why);
  }

  /** Replaces the sources, and lists the exercise in the solutions file, as one change. @param {Sources} sources @param {{slug: string, title: string}} exercise */
  putSolution(sources, { slug, title }) {
    const earlier = sourceText(this.files.get(SOLUTIONS_FILE) ?? new Uint8Array());
    const lines = new Set([
      ...earlier.split("\n").filter(Boolean),
      `${this.origin.module}/${slug}`,
    ]);
    const list = new Map([
      [SOLUTIONS_FILE, new TextEncoder().encode(`${[...lines].join("\n")}\n`)],
    ]);
    this.replaceSources(sources, `Before the solution to ${title}`, list);
  }

  /**
   * Sets or removes some files at once, and keeps a version first.
   * @param {Map<string, Uint8Array | null>} edits by path. Null removes a file
   * @param {string} why
   */
  replaceFiles(edits, why) {
    const others = this.#files((path) => !edits.has(path));
    let files = { texts: { ...this.record.texts }, blobs: { ...this.record.blobs } };
    for (const [path, bytes] of edits) {
      const name = nameInProject(path);
      if (!bytes) {
        this.#removablePath(name);
        delete files.texts[path];
        delete files.blobs[path];
        continue;
      }
      if (!this.#has(path)) {
        refuseClash(name, [...others.keys()].map(nameInProject));
      }
      if (!(path in files.texts)) {
        refuseIfNoRoom(name, bytes.length, others, this.#catalogue);
      }
      files = withFiles(files, new Map([[path, bytes]]), this.#sync.blobs);
    }
    this.#changeTo(files, why);
  }

  /** The files of a version. @param {ProjectFiles} version */
  async filesOf(version) {
    await this.#sync.fetchBlobs(version);
    return this.#files(() => true, version);
  }

  /** Brings back the book's sources and assets, or a teacher's. The student's own assets stay. @param {CopyFiles} [starter] */
  async reset(starter) {
    if (!this.#catalogue.origins.includes(this.origin)) {
      throw new Error(`${this.origin.title} is not in this book, so there is no fresh copy of it.`);
    }
    const fresh = starter ?? (await freshFiles(this.origin.word, isGameFile));
    const files = withFiles(withSources(this.record, {}), fresh, this.#sync.blobs);
    this.#changeTo(files, "Before starting again");
  }

  /** Newest first. */
  async versions() {
    return (await this.#sync.versions()).sort((one, other) => one.time - other.time).reverse();
  }

  /** @returns {Promise<ProjectSnapshot>} */
  async snapshot() {
    const versions = await this.#sync.versions();
    for (const version of versions) {
      // Download must work when the store does not.
      await this.#sync.fetchBlobs(version).catch(() => {});
    }
    return { record: this.record, files: this.files, versions, bytes: this.#sync.blobs };
  }

  /** Notes that a file has the project as it then was. @param {ProjectRecord} record @param {VersionContent} [version] to be kept */
  noteDownload({ history }, version) {
    const facts = { downloaded: editCount(history) };
    return this.#sync.change({ facts, versions: version && [version] });
  }

  /**
   * Adds what came in a zip.
   * @param {ChangeRequest} request
   * @param {Map<string, Uint8Array>} bytes the blobs that it names
   * @param {ProjectFiles} [files] to replace the project's
   */
  takeIn(request, bytes, files) {
    for (const [id, blob] of bytes) {
      this.#sync.blobs.set(id, blob);
    }
    return this.#change({ ...request, ...(files && this.#differenceTo(files)) });
  }

  /** @param {ProjectFiles} version @param {string} [why] the title of the version kept first */
  async restore(version, why = "Before going back to an earlier version") {
    await this.#sync.fetchBlobs(version);
    this.#changeTo(version, why);
  }

  /** @param {string} path @param {string} after */
  #editText(path, after) {
    const before = this.record.texts[path] ?? null;
    if (before !== after) {
      const { from, to } = spliceBetween(before ?? "", after);
      const lost = to - from < LARGE_DELETION ? "" : linesOnlyIn(before, after).join("");
      const why =
        lost.length < LARGE_DELETION ? "" : `Before a large change to ${nameInProject(path)}`;
      const blobs = path in this.record.blobs ? { [path]: null } : undefined;
      this.#change({ why, edits: [{ path, before, after }], blobs });
    }
  }

  /** @param {string} path @param {Uint8Array} bytes */
  #replaceFile(path, bytes) {
    const files = withFiles(this.record, new Map([[path, bytes]]), this.#sync.blobs);
    this.#changeTo(files, this.#has(path) ? `Before replacing ${nameInProject(path)}` : "");
  }

  /** @param {ProjectFiles} files @param {string} why */
  #changeTo(files, why) {
    if (!haveSameFiles(this.record, files)) {
      this.#change({ why, ...this.#differenceTo(files) });
    }
  }

  /** @type {(files: ProjectFiles) => ChangeRequest} */
  #differenceTo({ texts, blobs }) {
    const edits = differingKeys(this.record.texts, texts).map((path) => ({
      path,
      before: this.record.texts[path] ?? null,
      after: texts[path] ?? null,
    }));
    const changed = differingKeys(this.record.blobs, blobs).map((it) => [it, blobs[it] ?? null]);
    return { edits, blobs: changed.length > 0 ? Object.fromEntries(changed) : undefined };
  }

  /** A game reads what it has saved before its assets, so writing an asset replaces that. @param {ChangeRequest} request */
  #change(request) {
    const { edits = [], blobs = {}, move = [] } = request;
    const written = [
      ...edits.filter((it) => it.after !== null).map((it) => it.path),
      ...Object.keys(blobs).filter((path) => blobs[path]),
      ...move.slice(1),
    ].map((path) => plainName(nameInProject(path)));
    for (const name of [...this.#sync.saved.keys()]) {
      if (written.includes(plainName(name))) {
        this.saved.remove(name);
      }
    }
    return this.#sync.change(request);
  }

  /** @param {string} fileName @param {File} file */
  async #bringInSource(fileName, file) {
    const { mostSource } = this.#catalogue;
    if (new Blob([file, ...Object.values(this.sources)]).size > mostSource) {
      throw new Error(`With ${fileName}, the Java would come to over ${inMegabytes(mostSource)}.`);
    }
    const bytes = await bytesOfFile(file);
    const text = sourceText(bytes);
    const folder = /^import (static )?org\.junit\./m.test(text) ? TEST_FOLDER : "";
    const name =
      folder + nameForSource(fileName, text, SKETCH_SOURCE in this.sources ? "game/" : "");
    if (!this.#has(pathOfJava(name))) {
      this.#refuseSourceName(name);
    }
    this.#replaceFile(pathOfJava(name), bytes);
    return name;
  }

  /** @param {string} path */
  #has(path) {
    return path in this.record.texts || path in this.record.blobs;
  }

  /** @param {(path: string) => boolean} isWanted @param {ProjectFiles} version @returns {CopyFiles} */
  #files(isWanted, { texts, blobs } = this.record) {
    const files = new Map();
    for (const path of Object.keys({ ...texts, ...blobs })
      .filter(isWanted)
      .sort()) {
      const bytes = Object.hasOwn(texts, path)
        ? new TextEncoder().encode(texts[path])
        : this.#sync.blobs.get(blobs[path]);
      if (bytes) {
        files.set(path, bytes);
      }
    }
    return files;
  }

  /** @param {string} name @param {string} [replaced] */
  #refuseSourceName(name, replaced) {
    refuseBadSourceName(name);
    const others = Object.keys(this.javaFiles).filter((it) => it !== replaced);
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
  #removablePath(name) {
    if (name === SKETCH_SOURCE) {
      throw new Error("Sketch.java has to stay, under that name: the game starts there.");
    }
    const path = [pathOfJava(name), ASSET_FOLDER + name].find((it) => this.#has(it));
    if (!path) {
      throw new Error(`There is no file called ${name} any more.`);
    }
    return path;
  }

  #announceChange() {
    const before = this.#announced;
    this.#announced = this.record;
    if (!haveSameFiles(before, this.record)) {
      this.dispatchEvent(new Event("change"));
    }
  }
}
