// Takes each edit through the compiler, and on to the running game.

import { askForCollection } from "#runtime/garbage-collection.js";
import { textOf } from "../compiler/compiler.js";
import { diagnosticOfFault } from "../game/fault-place.js";
import { GamePlaceholder } from "../layout/game-placeholder.js";
import { CompilerLoader, sleep } from "./compiler-loader.js";

/** @import { Diagnostic, NamesQuestion, ProblemPart } from "#runtime/messages.js" */
/** @import { CompileResult, Linked } from "../compiler/compiler.js" */
/** @import { Playable, PrebuiltGames } from "../compiler/prebuilt-games.js" */
/** @import { CodePane } from "../editor/code-pane.js" */
/** @import { PlayPane } from "../game/play-pane.js" */
/** @import { StatusLine } from "../layout/status-line.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */

/** Milliseconds without a keystroke before the code is compiled, and before the game is reloaded. */
const COMPILE_PAUSE = 40;
const RELOAD_PAUSE = 250;

export class Builder {
  #loader;
  #compiler;
  #placeholder = new GamePlaceholder();
  #project;
  #prebuilt;
  #status;
  #code;
  #game;
  /** Counts the edits. Work that was begun for an earlier one is dropped. */
  #version = 0;
  /** The edit that the game has. Run may bring it there before the pause is over. */
  #playingVersion = 0;
  /** @type {Promise<unknown>} */
  #compiling = Promise.resolve();
  /** @type {Promise<(CompileResult & {game?: Linked}) | null> | null} */
  #linking = null;
  /** Dropped at the first edit. @type {Promise<Playable | null> | null} */
  #prebuiltGame = null;
  /** The compiler's last errors and warnings. @type {Diagnostic[]} */
  #diagnostics = [];
  /** The crash of the game that is playing. @type {Diagnostic | null} */
  #fault = null;
  /** Why the last try gave no game, where that was no fault of the code. Otherwise "". */
  #failure = "";

  /** @param {Project} project @param {PrebuiltGames} prebuilt @param {{status: StatusLine, code: CodePane, game: PlayPane}} views */
  constructor(project, prebuilt, { status, code, game }) {
    this.#project = project;
    this.#prebuilt = prebuilt;
    this.#status = status;
    this.#code = code;
    this.#game = game;
    this.#loader = new CompilerLoader(status, this.#placeholder, "Run", () => this.run());
    this.#compiler = this.#loader.compiler;
  }

  /** @param {Project} project */
  async open(project) {
    this.#project = project;
    this.#invalidate();
    this.#diagnostics = [];
    this.#markProblems();
    this.#placeholder.isShown = true;
    if (this.#loader.isLoaded) {
      this.#placeholder.showBusy("Building your game…");
    }
    this.#prebuiltGame = Promise.all([this.#loader.obstacle, this.#prebuilt.find(project)]).then(
      ([obstacle, game]) => (obstacle ? null : game),
    );
    await this.run();
  }

  /** Starts the game afresh, and returns whether it could. */
  async run() {
    const project = this.#project;
    // The compiler is requested only afterwards, or on a slow network it would delay this game.
    const prebuilt = await this.#prebuiltGame;
    const linking = this.link();
    const game = (this.#prebuiltGame && prebuilt) || (await linking);
    if (!game || project !== this.#project) {
      return false;
    }
    this.#play("start", game);
    return true;
  }

  /** @param {boolean} isTyped whether more is likely to follow at once */
  async edited(isTyped) {
    performance.mark("edit");
    const version = this.#invalidate();
    const isLatest = () => version === this.#version;
    const pause = sleep(isTyped ? RELOAD_PAUSE : 0);
    await Promise.all([sleep(isTyped ? COMPILE_PAUSE : 0), this.#compiling, this.#loader.loading]);
    if (!this.#loader.isLoaded || !isLatest()) {
      return;
    }
    const compiling = this.#compiler.compile(this.#project.sources);
    this.#compiling = compiling.catch(() => {});
    const result = await compiling.catch((problem) => this.#showFailure(problem));
    if (result && (!result.ok || result.diagnostics.length > 0)) {
      await (result.ok ? pause : this.#code.editor.lineFinished());
    }
    if (result && isLatest()) {
      this.#show(result, true);
      await pause;
    }
    const game = result?.ok && isLatest() && (await this.link(true));
    if (game && isLatest() && this.#playingVersion !== version) {
      await this.#play("reload", game);
    }
    if (game && isLatest()) {
      this.#status.showDiagnostics(this.#diagnostics, false);
    }
  }

  /** The game of the present code. If there is none, it shows why and returns null. */
  async link(isUpdating = false) {
    while (await this.#ensureCompiler()) {
      const version = this.#version;
      this.#linking ??= this.#linkAndCache(this.#project);
      const linked = await this.#linking.catch((problem) => this.#showFailure(problem));
      if (version === this.#version) {
        if (linked) {
          this.#show(linked, isUpdating);
        }
        return linked?.game ?? null;
      }
    }
    return null;
  }

  /** Like link, but null only if the code is to blame. Any other cause is thrown. */
  async linkOrThrow() {
    const game = await this.link();
    if (!game && this.#failure) {
      throw new Error(this.#failure);
    }
    return game;
  }

  /** The game of code that is not in the project, or null if it does not compile. Nothing is shown. @param {Sources} sources */
  async linkOther(sources) {
    await this.linkOrThrow(); // Otherwise the compiler would drop that job for this one.
    const linked = this.#loader.isLoaded && (await this.#compiler.link(sources));
    if (!linked) {
      throw new Error("The compiler is busy, or has not loaded. Try again.");
    }
    return linked.game ?? null;
  }

  /** The compiler, for work that is not the game's. It throws if that cannot be loaded. */
  async loadedCompiler() {
    if (!(await this.#ensureCompiler())) {
      throw new Error(this.#failure);
    }
    return this.#compiler;
  }

  /** The game as one web page, or null if it does not compile. */
  async exportPage() {
    const game = await this.linkOrThrow();
    if (!game) {
      return null;
    }
    const { html, report } = await this.#compiler.page(game, this.#project);
    if (!html) {
      throw new Error(textOf(report));
    }
    return html;
  }

  /** @param {ProblemPart[]} report of the game's crash, or empty when it has none any more */
  showFault(report) {
    const files = Object.keys(this.#project.sources);
    this.#fault = report.length > 0 ? diagnosticOfFault(report, files) : null;
    if (this.#playingVersion === this.#version) {
      this.#markProblems();
    }
  }

  /** Waits for the compiler, and gives null if there is none. @param {Sources} sources @param {NamesQuestion} question */
  async askAboutNames(sources, question) {
    return (await this.#ensureCompiler()) ? this.#compiler.askAboutNames(sources, question) : null;
  }

  get hasCompiler() {
    return this.#loader.isLoaded;
  }

  /** Whether there is no game yet. */
  get isWaiting() {
    return this.#placeholder.isShown;
  }

  /** Loads the compiler, once, and returns whether it is there. */
  async #ensureCompiler() {
    const isLoaded = await this.#loader.ensure();
    this.#failure = isLoaded ? this.#failure : this.#loader.failure;
    return isLoaded;
  }

  /** @param {Project} project */
  async #linkAndCache({ id, sources }) {
    const linked = await this.#compiler.link(sources);
    if (linked?.game) {
      performance.mark("game built");
      this.#prebuilt.remember(id, sources, linked.game);
    }
    return linked;
  }

  #invalidate() {
    this.#linking = this.#prebuiltGame = null;
    return ++this.#version;
  }

  /** @param {"start" | "reload"} how @param {Playable} game */
  async #play(how, game) {
    this.#playingVersion = this.#version;
    this.#placeholder.isShown = false;
    await this.#game[how](game, this.#project.assets);
    performance.mark("game shown");
    askForCollection();
  }

  /** @param {CompileResult} result @param {boolean} isUpdating */
  #show(result, isUpdating) {
    this.#failure = "";
    this.#diagnostics = result.diagnostics;
    this.#markProblems();
    this.#status.showDiagnostics(result.diagnostics, isUpdating);
    if (!result.ok) {
      this.#game.showCompileError(result.report);
      this.#placeholder.show("The game will start as soon as the code has no errors.");
      performance.mark("error shown");
    }
  }

  /** A crash of older code is left out, since its lines may have moved. */
  #markProblems() {
    const fault = this.#playingVersion === this.#version ? this.#fault : null;
    this.#code.showDiagnostics(fault ? [fault, ...this.#diagnostics] : this.#diagnostics);
    this.#status.showFault(fault);
  }

  /** The compiler itself broke down. @param {unknown} problem */
  #showFailure(problem) {
    console.error(problem);
    this.#linking = null;
    this.#failure = "The compiler stopped. Your code is safe. Press Run to try again.";
    this.#status.show("error", this.#failure);
    this.#placeholder.show(this.#failure);
    return null;
  }
}
