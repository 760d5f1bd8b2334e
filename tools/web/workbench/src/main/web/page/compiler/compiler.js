// From a project's text to a game that runs, or to a page of its own.

import { isTestPath } from "../projects/model/files.js";
import { say } from "../ui/sentences.js";
import { CompilerFailure, CompilerPart, partList } from "./part.js";
import { playableOf } from "./prebuilt-games.js";
import { loadTestLibrary } from "./test-library.js";

/** @import { Diagnostic, LinkedTests, NamesAnswer, NamesQuestion, ProblemPart } from "#runtime/messages.js" */
/** @import { Playable } from "./prebuilt-games.js" */
/** @import { Assets, Sources } from "../projects/model/files.js" */

/**
 * @typedef {object} CompileResult
 * @property {boolean} ok
 * @property {Diagnostic[]} diagnostics
 * @property {ProblemPart[]} report
 * @property {string} [refusal] the first error, if the fault is the page's and a JVM may run the code
 * @property {boolean} [hasBrokenDown] whether that is because the compiler gave up
 */

/** @typedef {Playable & {classes: Map<string, Int8Array>, outlines: string}} Linked with javac's classes, by names such as game/Sketch */

/** @typedef {LinkedTests & Pick<Linked, "classes" | "outlines"> & {game?: Playable}} Testable */

/** @typedef {{name: string, origin: {module: string, word: string}, editionText: string, sources: Sources, assets: Assets}} Exported all that a page is told of its project */

export class Compiler {
  #javac;
  #teaVm;
  #exporter = new CompilerPart("export");
  /** The last sources, since an edit is first compiled and then linked. */
  #last = { text: "", compiled: /** @type {Promise<Compiled> | undefined} */ (undefined) };
  /** The last game, which tests of the same classes can play, by whether it is confined. @type {Map<boolean, Linked>} */
  #lastGames = new Map();
  /** The last script that reports its lines. @type {{classes: Map<string, Int8Array>, script: string} | undefined} */
  #lastLines;
  #seesJunit;
  #isForHandIns;
  #linkCount = 0;
  /** @type {Set<string>} */
  #loadedPieces = new Set();

  /** @typedef {CompileResult & {classes: Map<string, Int8Array>}} Compiled */

  /** @param {boolean} seesJunit whether any source may use JUnit, and not only a test
   * @param {boolean} isForHandIns whether it confines what it translates, and gives up on a slow compilation sooner */
  constructor(seesJunit = false, isForHandIns = false) {
    this.#seesJunit = seesJunit;
    this.#isForHandIns = isForHandIns;
    this.#javac = new CompilerPart("javac", isForHandIns);
    this.#teaVm = new CompilerPart("teavm", isForHandIns);
  }

  /** Frees its workers, whatever they are doing. */
  close() {
    this.#javac.close();
    this.#teaVm.close();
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
    const made = result.ok ? await this.#translate(classes, this.#isForHandIns, isWanted) : result;
    if (!isWanted()) {
      return null;
    }
    return "game" in made ? { ...result, game: made.game } : made;
  }

  /** @type {(classes: Map<string, Int8Array>, isConfined: boolean, isWanted?: () => boolean) => Promise<CompileResult | {game: Linked}>} */
  async #translate(classes, isConfined, isWanted) {
    let game = this.#lastGames.get(isConfined);
    if (game?.classes !== classes) {
      const made = await resultOf(
        this.#teaVm.ask({ type: "translate", classes, isConfined }, isWanted),
      );
      if (!made.ok) {
        return made;
      }
      game = { ...playableOf(made), classes, outlines: made.outlines };
      this.#lastGames.set(isConfined, game);
    }
    return { game };
  }

  /**
   * A game's script once more, so that it reports its lines. It throws if that cannot be made.
   * @type {(game: Linked, isWanted?: () => boolean) => Promise<string>}
   */
  async linkLines({ classes }, isWanted) {
    const isMissing = () => this.#lastLines?.classes !== classes && (isWanted?.() ?? true);
    const made = await resultOf(this.#teaVm.ask({ type: "translateLines", classes }, isMissing));
    if (made.ok) {
      this.#lastLines = { classes, script: made.script };
    } else if (this.#lastLines?.classes !== classes) {
      throw new Error(textOf(made.report ?? []));
    }
    return this.#lastLines.script;
  }

  /**
   * Tests, linked with the code that they test. The game is translated only if they may play it.
   * With `steppedOver`, the script reports the lines of every file but those.
   * @type {(sources: Sources, tests: Sources, steppedOver?: string[]) => Promise<CompileResult & {linked?: Testable}>}
   */
  linkTests(sources, tests, steppedOver) {
    return this.#linkTests(sources, tests, this.#isForHandIns, steppedOver);
  }

  /**
   * The same for an assignment's checks, which are confined with the code, wherever they run.
   * @type {(sources: Sources, checks: Sources) => Promise<CompileResult & {linked?: Testable}>}
   */
  linkChecks(sources, checks) {
    return this.#linkTests(sources, checks, true);
  }

  /** @type {(sources: Sources, tests: Sources, isConfined: boolean, steppedOver?: string[]) => Promise<CompileResult & {linked?: Testable}>} */
  async #linkTests(sources, tests, isConfined, steppedOver) {
    const [library, { classes, ...code }] = await Promise.all([
      loadTestLibrary(),
      this.compile(sources),
    ]);
    const { classes: own, ...compiled } = code.ok
      ? await this.compileTests(tests, classes)
      : { ...code, classes };
    if (!compiled.ok) {
      return compiled;
    }
    const usualEntry = isConfined ? library.checksEntry : library.entry;
    const entry = steppedOver ? library.linesEntry : usualEntry;
    const request = { classes, tests: own, library: library.classes, entry, steppedOver };
    const made = await resultOf(
      this.#teaVm.ask({ type: "translateTests", ...request, isConfined }),
    );
    if (!made.ok) {
      return made;
    }
    const played =
      made.playsGame === "true" ? await this.#translate(classes, isConfined) : { game: undefined };
    if (!("game" in played)) {
      return played;
    }
    const { script, plan, outlines } = made;
    return {
      ...compiled,
      diagnostics: [...code.diagnostics, ...compiled.diagnostics],
      linked: { script, plan, outlines, classes, game: played.game },
    };
  }

  /** Finds the errors and the warnings in the tests of some classes. @type {(tests: Sources, classes: Map<string, Int8Array>) => Promise<Compiled>} */
  async compileTests(tests, classes) {
    const { signatures } = await loadTestLibrary();
    return resultOf(this.#javac.ask({ type: "compileTests", tests, classes, signatures }));
  }

  /**
   * The page that ./arcade export makes.
   * @type {(game: Linked, project: Exported) => Promise<CompileResult & {html?: string}>}
   */
  page(
    { script, classes },
    { name: title, origin: { module, word }, editionText, sources, assets },
  ) {
    const utf8 = (/** @type {string} */ text) => new Int8Array(new TextEncoder().encode(text));
    /** @type {Map<string, Int8Array>} */
    const files = new Map().set("origin", utf8(word)).set("edition", utf8(editionText));
    /** @type {(folder: string, file: string, bytes: Uint8Array | Int8Array) => void} */
    const add = (folder, file, bytes) => void files.set(`${folder}/${file}`, new Int8Array(bytes));
    for (const [file, bytes] of classes) {
      add("classes", file, bytes);
    }
    for (const [file, bytes] of assets) {
      add("assets", file, bytes);
    }
    for (const [file, text] of Object.entries(sources)) {
      add("sources", file, utf8(text));
    }
    return resultOf(this.#exporter.ask({ type: "page", title, module, script, files }));
  }

  /** @type {(sources: Sources, question: NamesQuestion) => Promise<NamesAnswer>} */
  async askAboutNames(sources, question) {
    const hasTests = Object.keys(sources).some(isTestPath);
    const library = hasTests ? (await loadTestLibrary()).signatures : new Map();
    return await this.#javac.ask({ type: "names", sources, library, question }).catch((problem) => {
      throw new Error(`The compiler could not work that out: ${problem.message}`);
    });
  }

  /** Finds the errors and the warnings. @type {(sources: Sources) => Promise<Compiled>} */
  compile(sources) {
    const text = JSON.stringify(sources);
    if (text !== this.#last.text || !this.#last.compiled) {
      const compiled = this.#seesJunit
        ? this.compileTests(sources, new Map())
        : resultOf(this.#javac.ask({ type: "compile", sources: { ...sources } }));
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
    const [words, help] = problem.isOverload
      ? [say("COMPILER_GAVE_UP", "hundreds"), "Split it over several statements."]
      : [
          `The compiler broke down, which is no fault of your code: ${problem.message}`,
          "Undo your last change, and try to write it in another way.",
        ];
    const report = [
      { role: "TEXT", text: words },
      { role: "HELP", text: `Help: ${help}` },
    ];
    const text = textOf(report);
    const error = { kind: "error", file: "", line: 0, column: -1, words, help, text };
    return { ok: false, diagnostics: [error], report, refusal: words, hasBrokenDown: true };
  }
}

/** @param {{text: string}[]} report */
export const textOf = (report) => report.map((part) => part.text).join("\n");
