// The place of whatever a project runs: a game, or the terminal of a console program.

import { ConsolePane } from "./console-pane.js";
import { GamePane } from "./game-pane.js";

/** @import { Play, ProblemPart } from "#runtime/messages.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets } from "../projects/model/files.js" */

/** Each method is GamePane's, and goes to the pane that suits the code. */
export class PlayPane {
  #game;
  #console;
  /** @type {GamePane | ConsolePane} */
  #shown;

  /** @param {ConstructorParameters<typeof GamePane>[0]} panels @param {ConstructorParameters<typeof GamePane>[1]} services */
  constructor(panels, services) {
    this.#shown = this.#game = new GamePane(panels, services);
    this.#console = new ConsolePane(panels.screen, services);
  }

  /** @type {(game: Playable, assets: Assets) => Promise<void>} */
  start(game, assets) {
    return this.#paneFor(game).start(game, assets);
  }

  /** @type {(game: Playable, assets: Assets) => Promise<void>} */
  reload(game, assets) {
    return this.#paneFor(game).reload(game, assets);
  }

  /** Run has been pressed. A terminal takes the keys now, and keeps them for the new run. */
  holdInput() {
    if (this.#shown === this.#console) {
      this.#console.holdInput();
    }
  }

  /** @param {boolean} hasStarted */
  releaseInput(hasStarted) {
    this.#console.releaseInput(hasStarted);
  }

  /** @type {(game: Playable, assets: Assets, play: Play, reason: string) => Promise<void>} */
  watch(game, assets, play, reason) {
    return this.#paneFor(game).watch(game, assets, play, reason);
  }

  /** @param {ProblemPart[]} report */
  showCompileError(report) {
    this.#shown.showCompileError(report);
  }

  stepByLine() {
    this.#shown.stepByLine();
  }

  stop() {
    this.#show(this.#game);
    this.#game.stop();
  }

  focus() {
    this.#shown.focus();
  }

  /** @param {Playable} game */
  #paneFor(game) {
    return this.#show(game.mains.length > 0 ? this.#console : this.#game);
  }

  /** @param {GamePane | ConsolePane} pane */
  #show(pane) {
    if (pane !== this.#shown) {
      this.#shown.stop();
      this.#shown = pane;
    }
    return pane;
  }
}
