// Loads the compiler, and shows how far that has got, or why it cannot be done.

import { Compiler } from "../compiler/compiler.js";
import { CompilerFailure } from "../compiler/part.js";
import { findObstacle, OLD_BROWSER } from "./requirements.js";

/** @import { GamePlaceholder } from "../layout/game-placeholder.js" */
/** @import { StatusLine } from "../layout/status-line.js" */

export class CompilerLoader {
  compiler = new Compiler();
  obstacle = findObstacle();
  /** Null until it is first wanted, and after a failure. @type {Promise<boolean> | null} */
  loading = null;
  isLoaded = false;
  /** Why it has not loaded, or "". */
  failure = "";
  #status;
  #placeholder;
  #button;
  #retry;

  /** @param {StatusLine} status @param {GamePlaceholder} placeholder @param {string} button the one that tries again @param {() => void} retry */
  constructor(status, placeholder, button, retry) {
    this.#status = status;
    this.#placeholder = placeholder;
    this.#button = button;
    this.#retry = retry;
  }

  /** Loads it, once, and returns whether it is there. */
  ensure() {
    this.loading ??= this.#load();
    return this.loading;
  }

  async #load() {
    this.failure = await this.obstacle;
    if (this.failure) {
      this.#placeholder.show(
        `${this.failure} You can still read and change the code here, and download it.`,
      );
      this.#status.show("warning", this.failure.split(". ")[0]);
      return false;
    }
    this.#placeholder.showBusy("Loading the Java compiler…");
    this.#status.show("busy", "Loading the compiler. You can start to type.");
    try {
      await this.compiler.load((share) => {
        this.#placeholder.showProgress(share);
        this.#status.showProgress(share);
      });
    } catch (problem) {
      console.warn(problem);
      this.loading = null;
      const hasArrived = problem instanceof CompilerFailure;
      this.failure = hasArrived
        ? `${OLD_BROWSER} Or it may be short of memory: close other tabs. (${problem.message})`
        : "The compiler did not load. Are you still online?";
      this.#placeholder.show(this.failure, this.#retry);
      const advice = `Press ${this.#button} to try again.`;
      this.#status.show("error", `${this.failure.split(". ")[0]}. ${advice}`);
      return false;
    }
    this.isLoaded = true;
    this.#placeholder.showBusy("Building your game…");
    this.#status.show("busy", "Starting the compiler. You can go on typing.");
    return true;
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
