// One run of a console program, from its start up to its end or the first line that it lacks.

import { GameHost } from "../host/game-host.js";
import { PrintLog } from "../host/print-log.js";

/** @import { GameAssets } from "../host/game-assets.js" */
/** @import { ConsoleJob, ConsoleOutcome, ConsoleProgress, ProblemPart, RemoteConsole } from "../messages.js" */

const MOST_LINES = 5000;
const LONGEST_QUESTION = 1000;
const PROGRESS_EVERY_MS = 200;

export class ConsoleRun {
  #log = new PrintLog(MOST_LINES);
  /** The end of what has been printed since the last line was read. */
  #sinceLine = "";
  /** @type {string[]} */
  #questions = [];
  /** @type {ConsoleOutcome["saved"]} */
  #saved = new Map();
  #progressAt = performance.now();
  #job;
  #host;

  /** @param {ConsoleJob} job @param {GameAssets} assets @param {(progress: ConsoleProgress) => void} onProgress */
  constructor(job, assets, onProgress) {
    this.#job = job;
    this.#host = new GameHost(job.play, assets, {
      print: (text, isError) => {
        this.#log.add(text, isError);
        this.#sinceLine = (this.#sinceLine + text).slice(-LONGEST_QUESTION);
      },
      acceptsLine: (values) => this.#acceptsLine(values),
      save: (name, bytes) => {
        // A program that has to wait is unwound, and its finally blocks run too early.
        if (!this.#program.isOver()) {
          this.#saved.set(name, bytes);
        }
      },
      busy: (place) => {
        if (performance.now() - this.#progressAt > PROGRESS_EVERY_MS) {
          this.#progressAt = performance.now();
          const hasCaughtUp = this.#questions.length === job.play.events.length;
          onProgress({ place, printed: hasCaughtUp ? this.#log.end() : undefined });
        }
      },
    });
    this.#host.program = job.main;
  }

  /** @param {(host: GameHost) => void} script @param {number} loopSeconds @returns {ConsoleOutcome} */
  play(script, loopSeconds) {
    /** @type {ProblemPart[]} */
    const problem = [];
    let [isWaiting, exitCode, crashed] = [false, 1, false];
    try {
      script(this.#host);
      const program = this.#program;
      program.start(loopSeconds, false);
      program.describeFault({
        part: (role, text) => problem.push({ role, text }),
        call() {},
        fault(kind) {
          crashed = kind === "CRASH";
        },
      });
      [isWaiting, exitCode] = [program.waitingAt() !== null, program.exitCode()];
    } catch (thrown) {
      problem.push({ role: "TEXT", text: `The program crashed: ${thrown}` });
    }
    const [printed, questions, saved] = [this.#log.end(), this.#questions, this.#saved];
    return { printed, questions, saved, problem, crashed, isWaiting, exitCode };
  }

  get #program() {
    return /** @type {RemoteConsole} */ (/** @type {unknown} */ (this.#host.game));
  }

  /** A line's question is the last line that was printed before it. @param {number[]} values */
  #acceptsLine([, ...bytes]) {
    const question = this.#sinceLine.trimEnd().split("\n").at(-1) ?? "";
    if ((this.#job.questions[this.#questions.length] ?? question) !== question) {
      return false;
    }
    this.#questions.push(question);
    this.#sinceLine = "";
    this.#log.add(new TextDecoder().decode(Uint8Array.from(bytes)), false, true);
    return true;
  }
}
