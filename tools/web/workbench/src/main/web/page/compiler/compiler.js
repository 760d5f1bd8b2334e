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

/** @typedef {{ok: boolean, diagnostics: Diagnostic[], report: string}} CompileResult */

/** @typedef {Playable & {classes: Map<string, Int8Array>}} Linked with javac's classes, by names such as game/Sketch */

/** The smallest module that needs garbage collection: it declares one empty struct. */
const WASM_WITH_STRUCT = [0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0];

export class Compiler {
  #javac = new CompilerPart("javac");
  #teaVm = new CompilerPart("teavm");
  #exporter = new CompilerPart("export");
  /** The last sources, since an edit is first compiled and then linked. */
  #last = { text: "", compiled: /** @type {Promise<Compiled> | undefined} */ (undefined) };
  #linkCount = 0;
  /** @type {Set<string>} */
  #loadedPieces = new Set();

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
    const onPiece = (piece) => onProgress(this.#loadedPieces.add(piece).size / all);
    await Promise.all([this.#teaVm.load(onPiece), this.#javac.load(onPiece)]);
  }

  /**
   * Gives null if a later call has overtaken it.
   * @type {(sources: Sources) => Promise<(CompileResult & {game?: Linked}) | null>}
   */
  async link(sources) {
    const turn = ++this.#linkCount;
    const isWanted = () => turn === this.#linkCount;
    const { classes, ...result } = await this.compile(sources);
    const job = ["translate", classes, false];
    const made = result.ok ? await resultOf(this.#teaVm.ask(job, isWanted)) : result;
    if (!isWanted() || !made.ok) {
      return isWanted() ? made : null;
    }
    return { ...result, game: { ...playableOf(made), classes } };
  }

  /**
   * The page that ./arcade export makes.
   * @type {(title: string, name: string, sources: Sources, assets: Assets) => Promise<CompileResult & {html?: string}>}
   */
  async page(title, name, sources, assets) {
    const { classes, ...result } = await this.compile(sources);
    const made = result.ok ? await resultOf(this.#teaVm.ask(["translate", classes, true])) : result;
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
    return resultOf(this.#exporter.ask(["page", title, name, made.script, files]));
  }

  /** Finds the errors and the warnings. @type {(sources: Sources) => Promise<Compiled>} */
  compile(sources) {
    const text = JSON.stringify(sources);
    if (text !== this.#last.text || !this.#last.compiled) {
      const compiled = resultOf(this.#javac.ask(["compile", { ...sources }]));
      this.#last = { text, compiled };
      compiled.catch(() => {
        this.#last.compiled = undefined;
      });
    }
    return /** @type {Promise<Compiled>} */ (this.#last.compiled);
  }
}

/** Adds whether a part's answer is free of errors. @type {(job: Promise<any>) => Promise<any>} */
async function resultOf(job) {
  try {
    const answer = await job;
    const isError = (/** @type {Diagnostic} */ it) => it.kind === "error";
    return { ...answer, ok: answer !== null && !answer.diagnostics.some(isError) };
  } catch (problem) {
    if (!(problem instanceof CompilerFailure)) {
      throw problem;
    }
    const text =
      problem.isTimeout || /RangeError|recursion/.test(problem.message)
        ? "Java's compiler gave up. Is an expression hundreds of parts long?"
        : `The compiler broke down, which is no fault of your code: ${problem.message}\nHelp: Undo your last change, and try to write it in another way.`;
    const error = { kind: "error", file: "", line: 0, column: -1, words: text, help: "", text };
    return { ok: false, diagnostics: [error], report: text };
  }
}
