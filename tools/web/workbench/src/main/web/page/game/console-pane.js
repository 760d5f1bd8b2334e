// A console program in the workbench: its terminal, its session and its worker.

import { ConsoleSession } from "#runtime/terminal/console-session.js";
import { TerminalView } from "#runtime/terminal/terminal-view.js";
import { ConsoleWorkerClient } from "./console-worker-client.js";
import { problemElement } from "./output.js";

/** @import { ConsoleCode, ProblemPart } from "#runtime/messages.js" */
/** @import { ConsoleState } from "#runtime/terminal/console-session.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets } from "../projects/model/files.js" */
/** @import { GamePane } from "./game-pane.js" */

const OLD_PROGRAM = "That did not compile. This is the old program.";

export class ConsolePane {
  #worker = new ConsoleWorkerClient();
  #code = /** @type {ConsoleCode} */ ({});
  /** @type {ConsoleState | undefined} */
  #state;
  /** @type {ProblemPart[]} */
  #compileError = [];
  #onFault;
  /** @type {ConsoleSession} */
  #session;
  /** @type {TerminalView} */
  #view;

  /** @param {HTMLElement} holder @param {ConstructorParameters<typeof GamePane>[1]} services */
  constructor(holder, { goTo, onFault, saved }) {
    this.#onFault = onFault;
    this.#session = new ConsoleSession({
      run: (job, onProgress) => this.#worker.run(this.#code, job, onProgress),
      saved,
      show: (state) => this.#setState(state),
    });
    const actions = {
      type: (/** @type {string[]} */ lines) => this.#type(lines),
      endInput: () => this.#session.endInput(),
      restart: () => this.#restart(),
      stop: () => this.#stopRun(),
    };
    this.#view = new TerminalView(actions, (part) => problemElement(part, goTo));
    this.#view.root.hidden = true;
    holder.append(this.#view.root);
  }

  /** Like reload, it ends when the program has ended or waits. @type {(program: Playable, assets: Assets) => Promise<void>} */
  start(program, assets) {
    this.#setCode(program, assets);
    return this.#restart();
  }

  /** @type {(program: Playable, assets: Assets) => Promise<void>} */
  reload(program, assets) {
    const { main } = this.#view;
    const goesOn = !this.#view.root.hidden && program.mains.includes(main);
    this.#setCode(program, assets);
    return goesOn ? this.#session.reload() : this.#restart();
  }

  /** @param {ProblemPart[]} report */
  showCompileError(report) {
    this.#compileError = report;
    this.#show();
  }

  stop() {
    this.#stopRun();
    this.#onFault([]);
    this.#view.showMains([]);
    this.#view.root.hidden = true;
  }

  holdInput() {
    this.#view.clearInput();
    this.#session.holdInput();
    this.focus();
  }

  /** @param {boolean} hasStarted */
  releaseInput(hasStarted) {
    this.#session.releaseInput(hasStarted);
  }

  focus() {
    this.#view.focus();
  }

  /** @type {(program: Playable, assets: Assets) => void} */
  #setCode({ script, mains }, assets) {
    this.#code = { script, assets };
    this.#compileError = [];
    this.#view.showMains(mains);
    this.#view.root.hidden = false;
  }

  #restart() {
    this.#view.clearInput();
    return this.#session.start(this.#view.main);
  }

  #stopRun() {
    this.#session.stop();
    this.#worker.stop();
  }

  /** @param {string[]} lines */
  async #type(lines) {
    performance.mark("line typed");
    await this.#session.type(lines);
    performance.mark("line answered");
  }

  /** @param {ConsoleState} state */
  #setState(state) {
    if (state.problem.length > 0 || this.#state?.problem.length) {
      this.#onFault(state.problem);
    }
    this.#state = state;
    this.#show();
  }

  #show() {
    if (this.#state) {
      const problem = this.#compileError;
      this.#view.show(
        problem.length ? { ...this.#state, problem, news: OLD_PROGRAM } : this.#state,
      );
    }
  }
}
