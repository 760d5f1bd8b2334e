// From a project's text to a game that runs, or to a page of its own.

import { CompilerFailure, CompilerPart, partList } from "./part.js";
import { playableOf } from "./prebuilt-games.js";

/** @import { Assets, Sources } from "../projects/model/files.js" */
/** @import { Playable } from "./prebuilt-games.js" */

/**
 * @typedef {object} Diagnostic an error or a warning
 * @property {"error" | "warning"} kind
 * @property {string} file
 * @property {number} line from 1, or 0
 * @property {number} column from 0, or -1
 * @property {string} words
 * @property {string} help
 * @property {string} text all of it, as the desktop prints it
 */

/** @typedef {{ok: boolean, notes: Diagnostic[], report: string}} CompileResult */

/** @typedef {Playable & {classes: Map<string, Int8Array>}} Linked with javac's classes, by names such as game/Sketch */

/** The smallest module that needs garbage collection: it declares one empty struct. */
const WASM_WITH_STRUCT = [0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0];

export class Compiler {
  #javac = new CompilerPart("javac");
  #teaVm = new CompilerPart("teavm");
  #exporter = new CompilerPart("export");
  /** The last sources, which an edit has both reviewed and linked. */
  #last = { text: "", compiled: /** @type {Promise<Compiled> | undefined} */ (undefined) };
  #links = 0;
  /** @type {Set<string>} */
  #arrived = new Set();

  /** @typedef {CompileResult & {classes: Map<string, Int8Array>}} Compiled */

  /** Why this browser cannot compile, or nothing if it can. */
  static refusal() {
    const able =
      typeof WebAssembly === "object" &&
      WebAssembly.validate(new Uint8Array(WASM_WITH_STRUCT)) &&
      typeof OffscreenCanvas === "function";
    return able
      ? ""
      : "This browser cannot run the compiler. Chrome or Edge 119, Firefox 120, Safari 18.2 and their later versions have what it needs.";
  }

  /** @param {(share: number) => void} onProgress */
  async load(onProgress) {
    const { pieces } = await partList();
    const all = pieces.javac.length + pieces.teavm.length;
    /** @param {string} piece */
    const onPiece = (piece) => onProgress(this.#arrived.add(piece).size / all);
    await Promise.all([this.#teaVm.load(onPiece), this.#javac.load(onPiece)]);
  }

  /** Finds the errors and the warnings. @type {(sources: Sources) => Promise<CompileResult>} */
  review(sources) {
    return this.#compile(sources);
  }

  /**
   * Gives null if a later call has overtaken it.
   * @type {(sources: Sources) => Promise<(CompileResult & {game?: Linked}) | null>}
   */
  async link(sources) {
    const turn = ++this.#links;
    const isWanted = () => turn === this.#links;
    const { classes, ...review } = await this.#compile(sources);
    const job = ["translate", classes, false];
    const made = review.ok ? await reviewed(this.#teaVm.ask(job, isWanted)) : review;
    if (!isWanted() || !made.ok) {
      return isWanted() ? made : null;
    }
    return { ...review, game: { ...playableOf(made), classes } };
  }

  /**
   * The page that ./arcade export makes.
   * @type {(title: string, name: string, sources: Sources, assets: Assets) => Promise<CompileResult & {html?: string}>}
   */
  async page(title, name, sources, assets) {
    const { classes, ...review } = await this.#compile(sources);
    const made = review.ok ? await reviewed(this.#teaVm.ask(["translate", classes, true])) : review;
    if (!made.ok) {
      return made;
    }
    /** @type {Map<string, Int8Array>} */
    const files = new Map();
    /** @type {(folder: string, file: string, bytes: Uint8Array | Int8Array) => void} */
    const add = (folder, file, bytes) => void files.set(`${folder}/${file}`, new Int8Array(bytes));
    for (const [file, bytes] of classes) {
      add("classes", file, bytes);
    }
    for (const [file, bytes] of assets) {
      add("assets", file, bytes);
    }
    for (const [file, text] of Object.entries(sources)) {
      add("sources", file, new TextEncoder().encode(text));
    }
    return reviewed(this.#exporter.ask(["page", title, name, made.script, files]));
  }

  /** @type {(sources: Sources) => Promise<Compiled>} */
  #compile(sources) {
    const text = JSON.stringify(sources);
    if (text !== this.#last.text || !this.#last.compiled) {
      const compiled = reviewed(this.#javac.ask(["compile", { ...sources }]));
      this.#last = { text, compiled };
      compiled.catch(() => {
        this.#last.compiled = undefined;
      });
    }
    return /** @type {Promise<Compiled>} */ (this.#last.compiled);
  }
}

/** Adds whether a part's answer is free of errors. @type {(job: Promise<any>) => Promise<any>} */
async function reviewed(job) {
  try {
    const answer = await job;
    const isError = (/** @type {Diagnostic} */ note) => note.kind === "error";
    return { ...answer, ok: answer !== null && !answer.notes.some(isError) };
  } catch (problem) {
    if (!(problem instanceof CompilerFailure)) {
      throw problem;
    }
    const text = /RangeError|recursion|too long/.test(problem.message)
      ? "Java's compiler gave up. Is an expression hundreds of parts long?"
      : `The compiler broke down, which is no fault of your code: ${problem.message}\nHelp: Undo your last change, and try to write it in another way.`;
    const note = { kind: "error", file: "", line: 0, column: -1, words: text, help: "", text };
    return { ok: false, notes: [note], report: text };
  }
}
