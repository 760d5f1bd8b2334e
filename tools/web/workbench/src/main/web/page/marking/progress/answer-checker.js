// Checks the answers to tasks again, each text once.

import { judgeAnswer } from "../../practice/judge.js";
import { loadTask } from "../../practice/task.js";
import { HELP } from "../../progress/answers.js";
import { inOrderOfJudging, stateOfRight } from "./class-answers.js";
import { withoutLayout } from "./without-layout.js";

/** @import { Compiler } from "../../compiler/compiler.js" */
/** @import { Judgement } from "../../practice/judge.js" */
/** @import { PracticeTask } from "../../practice/task.js" */
/** @import { Lane } from "../pool/compiler-pool.js" */
/** @import { Cell } from "./class-answers.js" */

/** @typedef {{judgement?: Judgement, whyNot?: string, isDoubtful?: boolean}} Finding it is doubtful until it has been found with nothing else running */

const LONGEST_ANSWER = 100_000;

/** The causes that a lack of processor or of memory can bring about. */
const DOUBTFUL_CAUSES = ["STUCK", "CHECK_TOO_SLOW", "CHECK_BROKEN"];

/** The check went wrong, or met a limit of this page that the student's own page does not have. */
const UNFAIR_CAUSES = ["CHECK_TOO_SLOW", "CHECK_BROKEN", "FORBIDDEN", "TOO_MUCH_SAVED"];

export class AnswerChecker {
  /** By task and text. @type {Map<string, Promise<Finding>>} */
  #findings = new Map();
  /** The same for those that passed, without their layout. @type {Set<string>} */
  #passed = new Set();

  /**
   * Gives the cell its state, unless it has to be checked again with the lane alone.
   * @type {(name: string, cell: Cell, lane: Lane) => Promise<boolean>}
   */
  async check(name, cell, lane) {
    const task = await loadTask(name);
    /** @type {Partial<Cell>[]} */
    const others = [];
    for (const answer of inOrderOfJudging(cell.answers, task.starter)) {
      const { judgement, whyNot, isDoubtful } = await this.#find(task, answer.text, lane);
      if (isDoubtful) {
        return false;
      } else if (judgement?.stage === "PASSES") {
        Object.assign(cell, { state: stateOfRight(answer), answer, judgement });
        return true;
      }
      others.push({ state: judgement ? "failed" : "unjudged", answer, judgement, whyNot });
    }
    const last = cell.answers.findLast((it) => it.text !== task.starter);
    const unjudged = others.find((it) => it.state === "unjudged");
    Object.assign(cell, unjudged ?? others.find((it) => it.answer === last) ?? unchanged(cell));
    return true;
  }

  /** @type {(task: PracticeTask, text: string, lane: Lane) => Promise<Finding>} */
  async #find(task, text, lane) {
    if (text.length > LONGEST_ANSWER) {
      return { whyNot: `The answer has over ${LONGEST_ANSWER.toLocaleString("en")} letters.` };
    }
    const [key, bareKey] = [text, withoutLayout(text)].map((it) => `${task.name}\n${it}`);
    if (this.#passed.has(bareKey)) {
      return { judgement: { stage: "PASSES", told: "" } };
    }
    // One that was stopped has rejected.
    const known = this.#findings.has(key) && (await this.#findings.get(key)?.catch(() => {}));
    if (known && !(known.isDoubtful && lane.isAlone)) {
      return known;
    }
    const finding = judgeInLane(task, text, lane);
    this.#findings.set(key, finding);
    if ((await finding).judgement?.stage === "PASSES") {
      this.#passed.add(bareKey);
    }
    return finding;
  }
}

/** The build has proved that a starter fails. One who asked for help and wrote nothing is stuck. @type {(cell: Cell) => Partial<Cell>} */
function unchanged({ answers }) {
  const answer = answers.findLast((it) => it.help > HELP.none);
  const told = "Help was shown, and the starter is unchanged.";
  return answer
    ? { state: "failed", answer, judgement: { stage: "FAILS", told } }
    : { state: "untouched" };
}

/** It rejects only if the lane is stopped. @type {(task: PracticeTask, text: string, lane: Lane) => Promise<Finding>} */
async function judgeInLane(task, text, { withCompiler, isAlone, signal }) {
  signal.throwIfAborted();
  const end = new AbortController();
  // A listener that was left on the lane's signal would keep this answer's script in memory.
  signal.addEventListener("abort", () => end.abort(signal.reason), { signal: end.signal });
  /** Another lane has the compiler while this one's check runs. @type {Compiler["linkTests"]} */
  const linkTests = (sources, tests) => withCompiler((it) => it.linkTests(sources, tests));
  try {
    const judgement = await judgeAnswer({ linkTests }, task, text, end.signal);
    const { cause = "", browserLimit, refusal, hasBrokenDown } = judgement;
    const isDoubtful = !isAlone && (hasBrokenDown || DOUBTFUL_CAUSES.includes(cause));
    return refusal || UNFAIR_CAUSES.includes(cause) || browserLimit === "BROWSERS_MEMORY"
      ? { whyNot: refusal || judgement.told, isDoubtful }
      : { judgement, isDoubtful };
  } catch (problem) {
    signal.throwIfAborted();
    return { whyNot: /** @type {Error} */ (problem).message, isDoubtful: !isAlone };
  } finally {
    end.abort();
  }
}
