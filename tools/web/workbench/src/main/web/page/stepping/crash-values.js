// Finds the values at a crash without being asked, by playing its frame again.

import { PlayLines } from "./play-lines.js";

/** @import { Compiler, Linked } from "../compiler/compiler.js" */
/** @import { SteppablePane } from "../game/stepping-hooks.js" */

/** The translator would hold up the next edit, so it waits until this long after the last. */
const QUIET_MS = 1500;

export class CrashValueSearch {
  #services;
  #editedAt = -Infinity;
  #timer = 0;
  /** @type {PlayLines | undefined} */
  #search;

  /** @param {{compiler: () => Promise<Compiler>, link: () => Promise<Linked | null>}} services */
  constructor(services) {
    this.#services = services;
  }

  edited() {
    this.#editedAt = performance.now();
  }

  /** @type {(pane: SteppablePane, crashed: boolean) => void} */
  faultChanged(pane, crashed) {
    clearTimeout(this.#timer);
    this.#search?.release();
    this.#search = undefined;
    if (crashed) {
      this.#timer = setTimeout(() => this.#find(pane));
    }
  }

  /** @param {SteppablePane} pane */
  async #find(pane) {
    const [played, wait] = [pane.playedRun(), this.#editedAt + QUIET_MS - performance.now()];
    if (!played || wait > 0) {
      this.#timer = played ? setTimeout(() => this.#find(pane), wait) : 0;
      return;
    }
    const search = new PlayLines(pane, async () => {
      // Only a game that was built before the page opened has no classes.
      const game =
        "classes" in played.game
          ? /** @type {Linked} */ (played.game)
          : await this.#services.link();
      const compiler = await this.#services.compiler();
      return game ? compiler.linkLines(game, () => search === this.#search) : Promise.reject();
    });
    this.#search = search;
    // The crash is already on show, and is whole without its values.
    const sentence = await search
      .request({ type: "crashValues", frame: played.frame })
      .catch(() => "");
    search.release();
    if (search === this.#search) {
      pane.showCrashValues(sentence);
      performance.mark("crash values shown");
    }
  }
}
