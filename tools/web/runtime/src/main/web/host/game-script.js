// A game's script as a text, which a runner in another script plays. See GameScript.java.

import { GameHost } from "./game-host.js";

/** @import { HostListener, Play, TranslatedGame } from "../messages.js" */
/** @import { GameAssets } from "./game-assets.js" */

let runs = 0;

export class GameScript {
  #game;
  #newHost;

  /**
   * @param {TranslatedGame} game
   * @param {GameAssets} assets
   * @param {HostListener<GameHost>} listener
   * @param {(start: Play) => GameHost} newHost
   */
  constructor(game, assets, listener, newHost = (start) => new GameHost(start, assets, listener)) {
    this.#game = game;
    this.#newHost = newHost;
  }

  readsPixels() {
    return this.#game.readsPixels;
  }

  mains() {
    return this.#game.mains ?? [];
  }

  /** @param {Play} start */
  run(start) {
    const host = this.#newHost(start);
    // Runs of one text would share the browser's optimised code, and go half as fast, so each is
    // numbered. Chromium would cache each text for minutes, but not one with a tagged template.
    const text = `String.raw\`${++runs}\`; return (${this.#game.script}\n);`;
    new Function("$rt_putStdoutCustom", "$rt_putStderrCustom", text)(
      (/** @type {string} */ printed) => host.print(printed, false),
      (/** @type {string} */ printed) => host.print(printed, true),
    )(host);
    return host;
  }
}
