// Takes each edit through the compiler, and on to the running game.

import { askForCollection } from "#runtime/garbage.js";
import { Compiler, textOf } from "../compiler/compiler.js";
import { GamePlaceholder } from "../layout/game-placeholder.js";

/** @import { CompileResult, Linked } from "../compiler/compiler.js" */
/** @import { Playable, PrebuiltGames } from "../compiler/prebuilt-games.js" */
/** @import { CodePane } from "../editor/code-pane.js" */
/** @import { GamePane } from "../game/game-pane.js" */
/** @import { StatusLine } from "../layout/status-line.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */

/** Milliseconds without a keystroke before the code is compiled, and before the game is reloaded. */
const COMPILE_PAUSE = 40;
const RELOAD_PAUSE = 250;

export class Builder {
  #compiler = new Compiler();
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
  /** @type {Promise<boolean> | null} */
  #loading = null;
  #isLoaded = false;
  /** @type {Promise<unknown>} */
  #compiling = Promise.resolve();
  /** @type {Promise<(CompileResult & {game?: Linked}) | null> | null} */
  #linking = null;
  /** Dropped at the first edit. @type {Promise<Playable | null> | null} */
  #prebuiltGame = null;

  /** @param {Project} project @param {PrebuiltGames} prebuilt @param {{status: StatusLine, code: CodePane, game: GamePane}} views */
  constructor(project, prebuilt, { status, code, game }) {
    this.#project = project;
    this.#prebuilt = prebuilt;
    this.#status = status;
    this.#code = code;
    this.#game = game;
  }

  /** @param {Project} project */
  async open(project) {
    this.#project = project;
    this.#invalidate();
    this.#placeholder.isShown = true;
    if (this.#isLoaded) {
      this.#placeholder.showBusy("Building your game…");
    }
    if (!Compiler.refusal()) {
      this.#prebuiltGame = this.#prebuilt.find(this.#project);
    }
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
    await Promise.all([sleep(isTyped ? COMPILE_PAUSE : 0), this.#compiling, this.#loading]);
    if (!this.#isLoaded || !isLatest()) {
      return;
    }
    const compiling = this.#compiler.compile(this.#project.sources);
    this.#compiling = compiling.catch(() => {});
    const result = await compiling.catch((problem) => this.#showFailure(problem));
    if (result && (!result.ok || result.diagnostics.length > 0)) {
      await (result.ok ? pause : this.#code.editor.lineFinished());
    }
    if (result && isLatest()) {
      this.#show(result, "No errors. Updating the game…");
      await pause;
    }
    const game = result?.ok && isLatest() && (await this.link());
    if (game && isLatest() && this.#playingVersion !== version) {
      this.#play("reload", game);
    }
  }

  /** The game of the present code. If there is none, it shows why and returns null. */
  async link() {
    while (await this.#ensureCompiler()) {
      const version = this.#version;
      this.#linking ??= this.#linkAndCache(this.#project);
      const linked = await this.#linking.catch((problem) => this.#showFailure(problem));
      if (version === this.#version) {
        if (linked) {
          this.#show(linked, "No errors");
        }
        return linked?.game ?? null;
      }
    }
    return null;
  }

  /** The game of code that is not in the project, or null if it does not compile. Nothing is shown. @param {Sources} sources */
  async linkOther(sources) {
    await this.link(); // Otherwise the compiler would drop that job for this one.
    const linked = this.#isLoaded && (await this.#compiler.link(sources));
    if (!linked) {
      throw new Error("The compiler is busy, or has not loaded. Try again.");
    }
    return linked.game ?? null;
  }

  /** The game as one web page, or null if it does not compile. */
  async exportPage() {
    const game = await this.link();
    if (!game) {
      return null;
    }
    const { name, origin, sources, assets } = this.#project;
    const { html, report } = await this.#compiler.page(name, origin.module, game, sources, assets);
    if (!html) {
      throw new Error(textOf(report));
    }
    return html;
  }

  /** Whether there is no game yet. */
  get isWaiting() {
    return this.#placeholder.isShown;
  }

  /** Loads the compiler, once, and returns whether it is there. */
  #ensureCompiler() {
    this.#loading ??= this.#load();
    return this.#loading;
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

  async #load() {
    const refusal = Compiler.refusal();
    if (refusal) {
      this.#placeholder.show(
        `${refusal} You can still read and change the code here, and download it.`,
      );
      this.#status.show("warning", "This browser cannot run the compiler");
      return false;
    }
    this.#placeholder.showBusy("Loading the Java compiler…");
    this.#status.show("busy", "Loading the compiler. You can start to type.");
    try {
      await this.#compiler.load((share) => {
        this.#placeholder.showProgress(share);
        this.#status.showProgress(share);
      });
    } catch (problem) {
      console.warn(problem);
      this.#loading = null;
      this.#placeholder.show("The compiler did not load. Are you still online?", () => this.run());
      this.#status.show("error", "The compiler did not load. Press Run to try again.");
      return false;
    }
    this.#isLoaded = true;
    this.#placeholder.showBusy("Building your game…");
    this.#status.show("busy", "Starting the compiler. You can go on typing.");
    return true;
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

  /** @param {CompileResult} result @param {string} textIfClean */
  #show(result, textIfClean) {
    this.#code.showDiagnostics(result.diagnostics);
    this.#status.showDiagnostics(result.diagnostics, textIfClean);
    if (!result.ok) {
      this.#game.showCompileError(result.report);
      this.#placeholder.show("The game will start as soon as the code has no errors.");
      performance.mark("error shown");
    }
  }

  /** The compiler itself broke down. @param {unknown} problem */
  #showFailure(problem) {
    console.error(problem);
    this.#linking = null;
    const text = "The compiler stopped. Your code is safe. Press Run to try again.";
    this.#status.show("error", text);
    this.#placeholder.show(text);
    return null;
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
