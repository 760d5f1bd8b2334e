// The lines that have been typed to a console program. A page cannot make it wait for one, so each
// line runs it again from its start, with the same seed, clock and files.

import { newPlay } from "../host/new-play.js";

/** @import { ConsoleJob, ConsoleOutcome, ConsoleProgress, Play, PrintedText, ProblemPart } from "../messages.js" */

/**
 * @typedef {object} ConsoleState
 * @property {"starting" | "running" | "waiting" | "ended"} phase
 * @property {boolean} isBusy whether it has been running for long enough to notice
 * @property {PrintedText[]} printed
 * @property {ProblemPart[]} problem
 * @property {boolean} [crashed] whether the problem is an exception
 * @property {string} news
 */

/**
 * @typedef {object} ConsoleServices
 * @property {(job: ConsoleJob, onProgress: (progress: ConsoleProgress) => void) => Promise<ConsoleOutcome>} run
 * @property {{all: () => Play["files"], save: (name: string, bytes: Int8Array | null) => void}} saved
 * @property {(state: ConsoleState) => void} show
 */

/** @param {number} count */
const lineCount = (count) => (count === 1 ? "the line" : `the ${count} lines`);

/** @type {Partial<ConsoleState>} */
const STARTING = {
  phase: "starting",
  isBusy: false,
  printed: [],
  problem: [],
  news: "The program is starting…",
};

/** @param {ConsoleOutcome["saved"]} saved @param {boolean} isEdit */
function newsOfFiles(saved, isEdit) {
  const written = [...saved].filter(([, bytes]) => bytes).map(([name]) => name);
  const names = written.slice(0, 3).join(", ") + (written.length > 3 ? " and more" : "");
  const words = isEdit ? ` Run it again to save ${names}.` : ` It wrote ${names}: see Saved files.`;
  return names && words;
}

export class ConsoleSession {
  #services;
  #play = /** @type {Play} */ ({});
  #main = "";
  /** What each of the play's lines was typed in answer to. @type {string[]} */
  #questions = [];
  /** How many of the lines the last run read. An edit may leave some over, for a later edit. */
  #linesRead = 0;
  /** Lines that were typed before the program asked for them. @type {number[][]} */
  #typedAhead = [];
  /** Lines for a run whose code is still being built, if there is one. @type {number[][] | null} */
  #held = null;
  /** @type {Set<string>} */
  #deleted = new Set();
  #waitingSince = 0;
  /** Counts the runs, so that one which has been overtaken is dropped. */
  #turn = 0;
  /** @type {ConsoleState} */
  #state = { phase: "ended", isBusy: false, printed: [], problem: [], news: "" };

  /** @param {ConsoleServices} services */
  constructor(services) {
    this.#services = services;
  }

  /** The last run, with only the lines that it read. */
  get lastRun() {
    const events = this.#play.events.slice(0, this.#linesRead);
    return { play: { ...this.#play, events, frames: events.length }, main: this.#main };
  }

  /** Starts afresh, with a new seed and the files as they are now, or else as a check did. @param {string} main */
  start(main, play = newPlay(new Map(this.#services.saved.all()))) {
    this.#main = main;
    this.#play = play;
    this.#questions = [];
    this.#typedAhead = [];
    this.#deleted.clear();
    this.#state = { ...this.#state, printed: [] };
    return this.#run(false);
  }

  /** Gives new code the lines so far, while it asks the same questions. That saves no file. */
  reload() {
    // A saved file goes when the student edits the project's file of that name.
    const now = this.#services.saved.all();
    const kept = [...this.#play.files].filter(([name]) => now.has(name) || this.#deleted.has(name));
    this.#play = { ...this.#play, files: new Map(kept) };
    return this.#run(true);
  }

  /** @param {string[]} lines without their line breaks */
  type(lines) {
    return this.#send(lines.map((line) => [...new TextEncoder().encode(`${line}\n`)]));
  }

  endInput() {
    return this.#send([[]]);
  }

  /** Keeps what is typed from now on for the run that is about to start. */
  holdInput() {
    this.#held ??= [];
    this.#show({});
  }

  /** Gives that run its lines. If it could not start, the old run is shown again. @param {boolean} hasStarted */
  releaseInput(hasStarted) {
    const lines = this.#held;
    this.#held = null;
    if (lines) {
      this.#show({});
    }
    return hasStarted && lines?.length ? this.#send(lines) : undefined;
  }

  /** Forgets the run that is under way. */
  stop() {
    this.#turn++;
    this.#typedAhead = [];
    this.#show({ phase: "ended", news: "You stopped the program." });
  }

  /** @param {number[][]} lines the bytes of each */
  async #send(lines) {
    if (this.#held) {
      this.#held = [...this.#held, ...lines];
      return;
    }
    if (this.#state.phase !== "ended") {
      this.#typedAhead = [...this.#typedAhead, ...lines];
    }
    if (this.#state.phase === "waiting") {
      await this.#giveTypedLines();
    }
  }

  #giveTypedLines() {
    const millis = Math.round(performance.now() - this.#waitingSince);
    const events = this.#play.events.slice(0, this.#linesRead);
    for (const [index, bytes] of this.#typedAhead.splice(0).entries()) {
      const values = [index === 0 ? millis : 0, ...bytes];
      events.push({ frame: events.length + 1, kind: "Line", values });
    }
    this.#play = { ...this.#play, events, frames: events.length };
    this.#questions = this.#questions.slice(0, this.#linesRead);
    return this.#run(false);
  }

  /** @param {boolean} isEdit @returns {Promise<void>} */
  async #run(isEdit) {
    const turn = ++this.#turn;
    this.#show({ phase: "running", problem: [] });
    const job = { play: this.#play, main: this.#main, questions: isEdit ? this.#questions : [] };
    const outcome = await this.#services.run(job, ({ place, printed = this.#state.printed }) => {
      if (turn === this.#turn) {
        this.#show({ isBusy: true, printed, news: `The program is busy, at ${place}.` });
      }
    });
    if (turn !== this.#turn) {
      return;
    }
    this.#linesRead = outcome.questions.length;
    this.#questions = [...outcome.questions, ...this.#questions.slice(this.#linesRead)];
    this.#waitingSince = performance.now();
    for (const [name, bytes] of isEdit ? [] : outcome.saved) {
      this.#deleted[bytes ? "delete" : "add"](name);
      this.#services.saved.save(name, bytes);
    }
    const { printed = this.#state.printed, problem, crashed, isWaiting } = outcome;
    const news = this.#newsOf(outcome, isEdit);
    this.#show({ phase: isWaiting ? "waiting" : "ended", printed, problem, crashed, news });
    if (!isWaiting) {
      this.#typedAhead = [];
    } else if (this.#typedAhead.length > 0) {
      await this.#giveTypedLines();
    }
  }

  /** @param {ConsoleOutcome} outcome @param {boolean} isEdit */
  #newsOf({ problem, isWaiting, exitCode, saved }, isEdit) {
    const files = newsOfFiles(saved, isEdit);
    if (problem.length > 0) {
      return `The program could not go on.${files}`;
    } else if (isWaiting && this.#linesRead < this.#play.events.length) {
      return "Your edit changed this question, so answer it again.";
    }
    const ending = `The program has ended${exitCode ? `, with exit code ${exitCode}` : ""}.`;
    const now = (isWaiting ? "Type a line, and press Enter." : ending) + files;
    return isEdit && this.#linesRead > 0
      ? `Your new code was given ${lineCount(this.#linesRead)} that you had typed. ${now}`
      : now;
  }

  /** @param {Partial<ConsoleState>} changes */
  #show(changes) {
    this.#state = { ...this.#state, isBusy: false, ...changes };
    this.#services.show(this.#held ? { ...this.#state, ...STARTING } : this.#state);
  }
}
