// Takes each edit through the compiler, and on to the running game.

import { askForCollection } from "#runtime/garbage.js";
import { Compiler } from "../compiler/compiler.js";
import { GamePlaceholder } from "../layout/status-line.js";

/** @import { Linked, Diagnostic, CompileResult } from "../compiler/compiler.js" */
/** @import { StatusLine } from "../layout/status-line.js" */
/** @import { GamePane } from "../game/game-pane.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Playable, PrebuiltGames } from "../compiler/prebuilt-games.js" */

/** Milliseconds without a change, before javac is asked and before the game is. */
const REVIEW_PAUSE = 40;
const RELOAD_PAUSE = 250;

/**
 * @typedef {object} BuilderParts
 * @property {Compiler} compiler
 * @property {() => PrebuiltGames} prebuiltGames
 * @property {StatusLine} status
 * @property {() => Project} project
 * @property {() => GamePane} game
 * @property {() => Promise<void>} settled waits until the typist has finished with the line
 * @property {(notes: Diagnostic[]) => void} showDiagnostics
 */

export class Builder {
  #parts;
  #curtain = new GamePlaceholder();
  /** Counts the changes. Work that was begun for an earlier one is dropped. */
  #version = 0;
  /** The change that the game has, which Run may have brought before the pause was over. */
  #playing = 0;
  /** @type {Promise<boolean> | null} */
  #loading = null;
  #isLoaded = false;
  /** @type {Promise<unknown>} */
  #reviewing = Promise.resolve();
  /** @type {Promise<(CompileResult & {game?: Linked}) | null> | null} */
  #linking = null;
  /** The game as it was built before, until the first change. @type {Promise<Playable | null> | null} */
  #builtBefore = null;

  /** @param {BuilderParts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** Another project has been opened. */
  async begin() {
    this.#forget();
    this.#curtain.isDown = true;
    if (this.#isLoaded) {
      this.#curtain.wait("Building your game…");
    }
    if (!Compiler.refusal()) {
      this.#builtBefore = this.#parts.prebuiltGames().find(this.#parts.project());
    }
    await this.run();
  }

  /** Starts the game afresh, and tells whether it could. */
  async run() {
    const project = this.#parts.project();
    // On a slow line the compiler would crowd that out, so it is asked for afterwards.
    const early = await this.#builtBefore;
    const linking = this.link();
    const game = (this.#builtBefore && early) || (await linking);
    if (!game || project !== this.#parts.project()) {
      return false;
    }
    this.#play("start", game);
    return true;
  }

  /** @param {boolean} isTyped whether more is likely to follow at once */
  async edited(isTyped) {
    performance.mark("edit");
    const version = this.#forget();
    const isLatest = () => version === this.#version;
    const pause = pauseFor(isTyped ? RELOAD_PAUSE : 0);
    await Promise.all([pauseFor(isTyped ? REVIEW_PAUSE : 0), this.#reviewing, this.#loading]);
    if (!this.#isLoaded || !isLatest()) {
      return;
    }
    const reviewing = this.#parts.compiler.review(this.#parts.project().sources);
    this.#reviewing = reviewing.catch(() => {});
    const review = await reviewing.catch((problem) => this.#fail(problem));
    if (review && (!review.ok || review.notes.length > 0)) {
      await (review.ok ? pause : this.#parts.settled());
    }
    if (review && isLatest()) {
      this.#show(review, "No errors. Updating the game…");
      await pause;
    }
    const game = review?.ok && isLatest() && (await this.link());
    if (game && isLatest() && this.#playing !== version) {
      this.#play("reload", game);
    }
  }

  /** The present code, or null if it cannot be played, and then the page says why. */
  async link() {
    while (await this.ready()) {
      const version = this.#version;
      this.#linking ??= this.#linkAndKeep(this.#parts.project());
      const linked = await this.#linking.catch((problem) => this.#fail(problem));
      if (version === this.#version) {
        if (linked) {
          this.#show(linked, "No errors");
        }
        return linked?.game ?? null;
      }
    }
    return null;
  }

  /** Whether there is no game yet. */
  get isWaiting() {
    return this.#curtain.isDown;
  }

  /** Loads the compiler, once, and tells whether it is there. */
  ready() {
    this.#loading ??= this.#load();
    return this.#loading;
  }

  /** @param {Project} project */
  async #linkAndKeep({ id, sources }) {
    const linked = await this.#parts.compiler.link(sources);
    if (linked?.game) {
      performance.mark("game built");
      this.#parts.prebuiltGames().keep(id, sources, linked.game);
    }
    return linked;
  }

  async #load() {
    const refusal = Compiler.refusal();
    if (refusal) {
      this.#curtain.say(`${refusal} You can still read and change the code here, and download it.`);
      this.#parts.status.say("warning", "This browser cannot run the compiler");
      return false;
    }
    this.#curtain.wait("Loading the Java compiler…");
    this.#parts.status.say("busy", "Loading the compiler. You can start to type.");
    try {
      await this.#parts.compiler.load((share) => {
        this.#curtain.advance(share);
        this.#parts.status.advance(share);
      });
    } catch (problem) {
      console.warn(problem);
      this.#loading = null;
      this.#curtain.say("The compiler did not load. Are you still online?", () => this.run());
      this.#parts.status.say("error", "The compiler did not load. Press Run to try again.");
      return false;
    }
    this.#isLoaded = true;
    this.#curtain.wait("Building your game…");
    this.#parts.status.say("busy", "Starting the compiler. You can go on typing.");
    return true;
  }

  #forget() {
    this.#linking = this.#builtBefore = null;
    return ++this.#version;
  }

  /** @param {"start" | "reload"} how @param {Playable} game */
  async #play(how, game) {
    this.#playing = this.#version;
    this.#curtain.isDown = false;
    await this.#parts.game()[how](game, this.#parts.project().assets);
    performance.mark("game shown");
    askForCollection();
  }

  /** @param {CompileResult} review @param {string} allWell */
  #show(review, allWell) {
    this.#parts.showDiagnostics(review.notes);
    this.#parts.status.count(review.notes, allWell);
    if (!review.ok) {
      this.#parts.game().refuse(review.report);
      this.#curtain.say("The game will start as soon as the code has no errors.");
      performance.mark("error shown");
    }
  }

  /** The compiler itself broke down. @param {unknown} problem */
  #fail(problem) {
    console.error(problem);
    this.#linking = null;
    const words = "The compiler stopped. Your code is safe. Press Run to try again.";
    this.#parts.status.say("error", words);
    this.#curtain.say(words);
    return null;
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
const pauseFor = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
