// A console program in the workbench: its terminal, its session and its worker.

import { ConsoleSession } from "#runtime/terminal/console-session.js";
import { TerminalView } from "#runtime/terminal/terminal-view.js";
import { ConsoleWorkerClient } from "./console-worker-client.js";
import { problemElement } from "./output.js";
import { PrintedLinePicker } from "./printed-line-picker.js";
import { stepButton, withValues } from "./stepping-hooks.js";

/** @import { ConsoleCode, Play, ProblemPart } from "#runtime/messages.js" */
/** @import { ConsoleState } from "#runtime/terminal/console-session.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets } from "../projects/model/files.js" */
/** @import { GamePane } from "./game-pane.js" */
/** @import { SteppablePane, WhyQuestion } from "./stepping-hooks.js" */

const OLD_PROGRAM = "That did not compile. This is the old program.";
const AT_A_STEP = "This is the output as far as the marked line.";

export class ConsolePane {
  #worker = new ConsoleWorkerClient();
  #code = /** @type {ConsoleCode & {game: Playable}} */ ({});
  /** Ends when the latest run has. @type {Promise<void> | undefined} */
  #running;
  /** The step whose output is on show. @type {Parameters<SteppablePane["showStep"]>[0]} */
  #step = null;
  #crashValues = "";
  #stepping;
  /** @type {SteppablePane} */
  #steppable = {
    pause: async () => await this.#running,
    playedRun: () => {
      const hasFault = Boolean(this.#state?.problem.length);
      return this.#state && { ...this.#code, ...this.#session.lastRun, frame: 0, hasFault };
    },
    async goToFrame() {},
    showStep: (step) => {
      this.#step = step;
      this.#show();
    },
    showStepPicture() {},
    showCrashValues: (sentence) => {
      this.#crashValues = sentence;
      this.#show();
    },
  };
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
  constructor(holder, { goTo, onFault, saved, stepping }) {
    this.#stepping = stepping;
    this.#onFault = onFault;
    this.#session = new ConsoleSession({
      run: (job, onProgress) => this.#worker.run(this.#code, job, onProgress),
      saved,
      show: (state) => this.#setState(state),
    });
    const actions = {
      type: (/** @type {string[]} */ lines) => this.#type(lines),
      endInput: () => this.#follow(this.#session.endInput()),
      restart: () => this.#restart(),
      stop: () => this.#stopRun(),
    };
    this.#view = new TerminalView(actions, (part) => problemElement(part, goTo));
    this.#view.root.hidden = true;
    const picker = new PrintedLinePicker(this.#view.log, (linesBack) =>
      this.stepByLine({ about: "output", linesBack }),
    );
    this.#view.addTools(
      picker.element,
      stepButton(() => this.stepByLine()),
    );
    holder.append(this.#view.root);
  }

  /** Like reload, it ends when the program has ended or waits. @type {(program: Playable, assets: Assets) => Promise<void>} */
  start(program, assets) {
    this.#setCode(program, assets);
    return this.#restart();
  }

  /** Runs it with the lines that a check typed. @type {(program: Playable, assets: Assets, play: Play) => Promise<void>} */
  watch(program, assets, play) {
    this.#setCode(program, assets);
    return this.#restart(play);
  }

  /** @type {(program: Playable, assets: Assets) => Promise<void>} */
  reload(program, assets) {
    const { main } = this.#view;
    const goesOn = !this.#view.root.hidden && program.mains.includes(main);
    this.#setCode(program, assets);
    this.#running = goesOn ? this.#session.reload() : this.#restart();
    return this.#running;
  }

  /** @param {ProblemPart[]} report */
  showCompileError(report) {
    this.#compileError = report;
    this.#show();
  }

  /** @param {WhyQuestion} [question] */
  stepByLine(question) {
    this.#stepping.open(this.#steppable, question);
  }

  stop() {
    this.#stopRun();
    this.#worker.close();
    this.#onFault([]);
    this.#stepping.faultChanged(this.#steppable, false);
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
  #setCode(game, assets) {
    this.#code = { script: game.script, assets, game };
    this.#compileError = [];
    this.#view.showMains(game.mains);
    this.#view.root.hidden = false;
  }

  /** @param {Play} [play] */
  #restart(play) {
    this.#view.clearInput();
    this.#stepping.left(this.#steppable);
    this.#running = this.#session.start(this.#view.main, play);
    return this.#running;
  }

  #stopRun() {
    this.#stepping.left(this.#steppable);
    this.#session.stop();
    this.#worker.stop();
  }

  /** @param {string[]} lines */
  async #type(lines) {
    performance.mark("line typed");
    await this.#follow(this.#session.type(lines));
    performance.mark("line answered");
  }

  /** @param {Promise<void>} run one that has more input than the last */
  #follow(run) {
    this.#running = run;
    this.#stepping.moved(this.#steppable);
    return run;
  }

  /** @param {ConsoleState} state */
  #setState(state) {
    if (state.problem.length > 0 || this.#state?.problem.length) {
      this.#onFault(state.problem);
    }
    if (state.problem !== this.#state?.problem) {
      this.#crashValues = "";
      this.#stepping.faultChanged(
        this.#steppable,
        state.problem.length > 0 && Boolean(state.crashed),
      );
    }
    this.#state = state;
    this.#show();
  }

  #show() {
    if (this.#state) {
      const [error, step] = [this.#compileError, this.#step];
      this.#view.show({
        ...this.#state,
        problem: withValues(this.#state.problem, this.#crashValues),
        ...(step && { printed: step.printed }),
        ...(step && !step.isLast && { phase: "ended", problem: [], news: AT_A_STEP }),
        ...(error.length > 0 && { problem: error, news: OLD_PROGRAM }),
      });
    }
  }
}
