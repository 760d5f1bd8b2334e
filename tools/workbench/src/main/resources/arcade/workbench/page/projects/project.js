/** @typedef {Record<string, string>} Sources text by name, such as "game/Alien.java" */
/** @typedef {Map<string, Uint8Array>} Assets bytes by name, such as "alien.png" */

/** An edit that takes away this many letters at once keeps a version first. */
const LARGE_DELETION = 300;

/**
 * A student's game. Every change is kept at once. A method that refuses throws an Error with a
 * sentence for the student, and changes nothing.
 *
 * The event "change" has `detail: {names, byEditor}`, where byEditor means that `write` made it.
 * An editor must show any other change before it writes again.
 */
class Project extends EventTarget {
  #keeper;
  #catalogue;
  #told;

  /** @param {ProjectKeeper} keeper @param {Catalogue} catalogue */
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

  /** @returns {Sources} */
  get sources() {
    return { ...this.#keeper.now.sources };
  }

  /** @returns {Assets} */
  get assets() {
    const assets = [...this.#blobs()].filter(([path]) => path.startsWith(ASSET_FOLDER));
    return new Map(assets.map(([path, bytes]) => [path.slice(ASSET_FOLDER.length), bytes]));
  }

  /** All its files, under their paths in a copy. @returns {CopyFiles} */
  get files() {
    const files = this.#blobs();
    for (const [name, text] of Object.entries(this.sources)) {
      files.set(SOURCE_FOLDER + name, new TextEncoder().encode(text));
    }
    return files;
  }

  /** Sets a source's text. Only a new name can be refused. @param {string} name @param {string} text */
  write(name, text) {
    const before = this.#textOf(name);
    if (before === null) {
      this.#refuseSourceName(name);
    }
    if (before !== text) {
      const { from, to } = spliceBetween(before ?? "", text);
      const why = to - from >= LARGE_DELETION ? `Before a large change to ${name}` : undefined;
      this.#keeper.change({ why, edits: [{ name, before, after: text }] }, true);
    }
  }

  /** Makes a source that is not there yet. @param {string} name @param {string} text */
  add(name, text) {
    this.#refuseSourceName(name);
    this.#keeper.change({ edits: [{ name, before: null, after: text }] });
  }

  /** Adds an asset, or replaces one after keeping a version. @param {string} name @param {Uint8Array} bytes */
  put(name, bytes) {
    this.#refuseAssetName(name, name);
    this.#refuseAssetSize(name, bytes.length);
    const why = this.assets.has(name) ? `Before replacing ${name}` : undefined;
    this.#keeper.change({ why, blobs: { [ASSET_FOLDER + name]: this.#idOf(bytes) } });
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
    this.#refuseAssetSize(name, file.size);
    this.put(name, await bytesOfFile(file));
    return name;
  }

  /** @param {string} from @param {string} to */
  rename(from, to) {
    if (from === to) {
      return;
    }
    this.#refuseToLose(from);
    const why = `Before renaming ${from}`;
    if (this.#textOf(from) === null) {
      this.#refuseAssetName(to, from);
      const id = this.record.blobs[ASSET_FOLDER + from];
      this.#keeper.change({ why, blobs: { [ASSET_FOLDER + from]: null, [ASSET_FOLDER + to]: id } });
    } else {
      this.#refuseSourceName(to, from);
      this.#keeper.change({ why, move: [from, to] });
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#refuseToLose(name);
    const before = this.#textOf(name);
    const deed =
      before === null
        ? { blobs: { [ASSET_FOLDER + name]: null } }
        : { edits: [{ name, before, after: null }] };
    this.#keeper.change({ why: `Before removing ${name}`, ...deed });
  }

  /** @param {Sources} sources @param {string} why the title of the version kept first, as in "Before the solution to Meteors" */
  replaceSources(sources, why) {
    this.#become({ sources, blobs: this.record.blobs }, why);
  }

  async freshSources() {
    return (await this.#fresh(SOURCE_FOLDER)).sources;
  }

  /** Brings back the book's sources and assets. The student's own assets stay. */
  async reset() {
    const { sources, others } = await this.#fresh("src/main/");
    const [own, blobs] = [this.#blobs(), { ...this.record.blobs }];
    for (const [path, bytes] of others) {
      const mine = own.get(path);
      if (mine?.length !== bytes.length || mine.some((byte, index) => byte !== bytes[index])) {
        blobs[path] = this.#idOf(bytes);
      }
    }
    this.#become({ sources, blobs }, "Before starting again");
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

  /** @param {ProjectFiles} files @param {string} why */
  #become({ sources, blobs }, why) {
    const edits = differingNames(this.record.sources, sources).map((name) => ({
      name,
      before: this.#textOf(name),
      after: sources[name] ?? null,
    }));
    const paths = differingNames(this.record.blobs, blobs);
    if (edits.length + paths.length > 0) {
      const changed = Object.fromEntries(paths.map((path) => [path, blobs[path] ?? null]));
      this.#keeper.change({ why, edits, blobs: paths.length > 0 ? changed : undefined });
    }
  }

  /** @param {string} folder */
  async #fresh(folder) {
    if (!this.#catalogue.origins.includes(this.origin)) {
      throw new Error(`${this.origin.title} is not in this book, so there is no fresh copy of it.`);
    }
    return sourcesApart(await freshFiles(this.origin.word, (path) => path.startsWith(folder)));
  }

  /** @param {string} fileName @param {File} file */
  async #bringInSource(fileName, file) {
    const { mostSource } = this.#catalogue;
    if (new Blob([file, ...Object.values(this.sources)]).size > mostSource) {
      throw new Error(`With ${fileName}, the Java would come to over ${inMegabytes(mostSource)}.`);
    }
    const text = sourceText(await bytesOfFile(file));
    if (/^(\{\\rtf|<)|\0/.test(text)) {
      throw new Error(`${fileName} is not plain text. Save it as plain text, in UTF-8.`);
    }
    const name = placeOfSource(fileName, text);
    if (this.#textOf(name) === null) {
      this.add(name, text);
    } else {
      this.replaceSources({ ...this.sources, [name]: text }, `Before replacing ${name}`);
    }
    return name;
  }

  /** @param {string} name */
  #textOf(name) {
    return Object.hasOwn(this.record.sources, name) ? this.record.sources[name] : null;
  }

  /** @returns {CopyFiles} */
  #blobs() {
    const files = new Map();
    for (const path of Object.keys(this.record.blobs).sort()) {
      const bytes = this.#keeper.bytes.get(this.record.blobs[path]);
      if (bytes) {
        files.set(path, bytes);
      }
    }
    return files;
  }

  /** @param {Uint8Array} bytes */
  #idOf(bytes) {
    const id = freshId();
    this.#keeper.bytes.set(id, bytes.slice());
    return id;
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

  /** A tenth of a zip is left for the rest of a copy. @param {string} name @param {number} size */
  #refuseAssetSize(name, size) {
    const most = 0.9 * this.#catalogue.largestZip;
    const others = [...this.#blobs()].filter(([path]) => path !== ASSET_FOLDER + name);
    if (others.reduce((sum, [, bytes]) => sum + bytes.length, size) > most) {
      throw new Error(`${name} is too large: a game's files can come to ${inMegabytes(most)}.`);
    }
    if (others.length >= 0.9 * this.#catalogue.mostFiles) {
      throw new Error(`There is no room for ${name}: this game has too many files.`);
    }
  }

  /** @param {string} name */
  #refuseToLose(name) {
    if (name === SKETCH_SOURCE) {
      throw new Error("Sketch.java has to stay, under that name: the game starts there.");
    }
    if (this.#textOf(name) === null && !this.assets.has(name)) {
      throw new Error(`There is no file called ${name} any more.`);
    }
  }

  /** @param {boolean} byEditor */
  #tell(byEditor) {
    const [before, now] = [this.#told, this.record];
    this.#told = now;
    const assets = differingNames(before.blobs, now.blobs)
      .filter((path) => path.startsWith(ASSET_FOLDER))
      .map((path) => path.slice(ASSET_FOLDER.length));
    const names = [...differingNames(before.sources, now.sources), ...assets];
    if (names.length > 0) {
      this.dispatchEvent(new CustomEvent("change", { detail: { names, byEditor } }));
    }
  }
}

/** @param {File} file */
async function bytesOfFile(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} could not be read. Is it a folder, or has it moved?`);
  }
}
