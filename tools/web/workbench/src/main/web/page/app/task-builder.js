// Takes each edit of a practice task through the compiler: to its errors, its sketch and its check.

import { askForCollection } from "#runtime/garbage-collection.js";
import { GamePlaceholder } from "../layout/game-placeholder.js";
import { judgeAnswer } from "../practice/judge.js";
import { assetsOf, javaOf } from "../practice/task.js";
import { CompilerLoader, sleep } from "./compiler-loader.js";

/** @import { CompileResult, Linked } from "../compiler/compiler.js" */
/** @import { PlayPane } from "../game/play-pane.js" */
/** @import { StatusLine } from "../layout/status-line.js" */
/** @import { TaskCode } from "../practice/task-code.js" */
/** @import { PracticeTask } from "../practice/task.js" */

/** Milliseconds after an edit. The sketch waits longer, or it would hold up a Check that follows. */
const COMPILE_PAUSE = 40;
const PLAY_PAUSE = 600;

export class TaskBuilder {
  #placeholder = new GamePlaceholder();
  #loader;
  #status;
  #code;
  #game;
  /** Counts the edits. Work that was begun for an earlier one is dropped. */
  #version = 0;
  /** @type {Promise<unknown>} */
  #compiling = Promise.resolve();
  /** @type {Promise<unknown>} */
  #checking = Promise.resolve();
  #isWarm = false;
  /** @type {PracticeTask | undefined} */
  #task;
  /** @type {{task: PracticeTask, text: string, linked: {game?: Linked}} | undefined} */
  #last;

  /** @param {{status: StatusLine, code: TaskCode, game: PlayPane}} views @param {() => void} retry */
  constructor({ status, code, game }, retry) {
    this.#status = status;
    this.#code = code;
    this.#game = game;
    this.#loader = new CompilerLoader(status, this.#placeholder, "Check", retry);
    code.editor.completer.askCompiler = (file, text, position) => {
      const question = /** @type {const} */ ({ about: "members", file, position, newName: "" });
      const java = this.#task && javaOf(this.#task, this.#task.toCheck, text).sources;
      return this.isLoaded && java?.[file]
        ? this.#loader.compiler.askAboutNames(java, question).then(
            (answer) => answer?.members ?? [],
            () => [],
          )
        : null;
    };
  }

  get isLoaded() {
    return this.#loader.isLoaded;
  }

  /** @param {PracticeTask} task @param {string} text */
  async open(task, text) {
    this.#task = task;
    this.#game.stop();
    this.#placeholder.isShown = true;
    if (this.isLoaded) {
      this.#placeholder.showBusy("");
    }
    await this.build(task, text, 0);
    // The first check loads and translates much that the later ones reuse.
    if (this.isLoaded && !this.#isWarm) {
      await this.check(task, task.solution, new AbortController().signal).catch(() => {});
    }
    performance.mark("task ready");
  }

  /** Shows the errors in an answer, and plays it afresh. @param {PracticeTask} task @param {string} text */
  async build(task, text, playPause = PLAY_PAUSE) {
    const version = ++this.#version;
    const isLatest = () => version === this.#version;
    const pause = sleep(playPause);
    const waits = [sleep(playPause && COMPILE_PAUSE), this.#compiling];
    try {
      const [isLoaded] = await Promise.all([this.#loader.ensure(), ...waits]);
      const result = isLoaded && isLatest() && (await this.#showErrors(task, text, isLatest));
      if (result && task.toRun) {
        await pause;
        await this.#checking;
        await (isLatest() && this.#play(task, text, result, isLatest));
      }
    } catch (problem) {
      console.error(problem);
      this.#status.show("error", "That could not be loaded. Your code is safe. Press Check.");
    }
  }

  /** It throws if that cannot be loaded. */
  async loadedCompiler() {
    if (!(await this.#loader.ensure())) {
      throw new Error(this.#loader.failure);
    }
    return this.#loader.compiler;
  }

  /** The sketch or the main that is running, or null if that is not of this answer. @param {string} text */
  gameOf(text) {
    return (this.#last?.text === text && this.#last.linked.game) || null;
  }

  /** Throws if the check could not be run. @param {PracticeTask} task @param {string} text @param {AbortSignal} signal */
  async check(task, text, signal) {
    const compiler = await this.loadedCompiler();
    signal.throwIfAborted();
    const judging = judgeAnswer(compiler, task, text, signal);
    this.#checking = judging.catch(() => {});
    const judgement = await judging;
    this.#isWarm ||= judgement.stage === "PASSES" || judgement.stage === "FAILS";
    return judgement;
  }

  /**
   * Gives the student's own errors. Those in other files only mean that the task is not done yet.
   * @type {(task: PracticeTask, text: string, isLatest: () => boolean) => Promise<CompileResult | null>}
   */
  async #showErrors(task, text, isLatest) {
    const { compiler } = this.#loader;
    const { sources, tests } = javaOf(task, task.toCheck, text);
    const compiling = compiler
      .compile(sources)
      .then((code) =>
        task.file in tests ? compiler.compileTests({ [task.file]: text }, code.classes) : code,
      );
    this.#compiling = compiling.catch(() => {});
    const { diagnostics: all, report } = await compiling;
    const diagnostics = all.filter((it) => it.file === task.file);
    if (diagnostics.length > 0) {
      await this.#code.editor.lineFinished();
    }
    if (!isLatest()) {
      return null;
    }
    this.#code.showDiagnostics(diagnostics);
    this.#status.showDiagnostics(diagnostics, false);
    return { ok: !diagnostics.some((it) => it.kind === "error"), diagnostics, report };
  }

  /** @type {(task: PracticeTask, text: string, own: CompileResult, isLatest: () => boolean) => Promise<void>} */
  async #play(task, text, own, isLatest) {
    if (!own.ok) {
      this.#game.showCompileError(own.report);
      this.#placeholder.show("This will start as soon as your code has no errors.");
      return;
    }
    const files = task.toRun ?? {};
    const isSame = this.#last?.task === task && this.#last.text === text;
    const [linked, assets] = await Promise.all([
      isSame ? this.#last?.linked : this.#loader.compiler.link(javaOf(task, files, text).sources),
      assetsOf(task, files),
    ]);
    if (!isLatest() || !linked) {
      return;
    }
    this.#last = { task, text, linked };
    this.#placeholder.isShown = !linked.game;
    if (linked.game) {
      await this.#game.start(linked.game, assets);
      performance.mark("game shown");
      askForCollection();
    } else {
      this.#game.stop();
      this.#placeholder.show("This will start as soon as your code has what the task asks for.");
    }
  }
}
