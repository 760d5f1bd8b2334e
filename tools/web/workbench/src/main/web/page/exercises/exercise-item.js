// One exercise in the list: its state, what its check saw, its task and its help.

import { dom, plainButton, withCode } from "../ui/dom.js";
import { say } from "../ui/sentences.js";
import { solutionContent } from "./solutions.js";

/** @import { Play, Verdict } from "#runtime/messages.js" */
/** @import { TaskHelp, TaskText } from "./worksheet.js" */
/** @import { SolutionSetting } from "./solutions.js" */

/** @typedef {Pick<TaskText, "title" | "effort">} TaskTitle */

export const OUTCOME_LABELS = { DONE: "Done", NOT_DONE: "Not done", CHECK_FAILED: "Not known" };

/** Only for HTML that the site's build has made. @param {string} html */
export const builtHtml = (html) => document.createRange().createContextualFragment(html);

/** @type {(task: TaskTitle, label: string, state: HTMLElement, ...body: Node[]) => HTMLDetailsElement} */
export function taskFold(task, label, state, ...body) {
  const title = dom("span", { className: "exercise-title" }, `${label} ${task.title}`);
  const effort = dom("span", { className: "exercise-effort" }, task.effort);
  const head = dom("summary", {}, title, " ", effort, " ", state);
  const content = dom("div", { className: "exercise-body" }, ...body);
  return dom("details", { className: "exercise" }, head, content);
}

/** @type {(title: string, ...content: Node[]) => HTMLElement} */
const helpFold = (title, ...content) =>
  dom("details", { className: "exercise-help" }, dom("summary", {}, title), ...content);

/** A fold with a check's state, and what it saw. */
export class VerdictItem {
  #state = dom("span", { className: "exercise-state" });
  #finding = dom("div", { className: "exercise-finding" });

  /** @param {TaskTitle} task @param {string} label @param {Node[]} body */
  constructor(task, label, ...body) {
    this.element = taskFold(task, label, this.#state, this.#finding, ...body);
  }

  /** Empty while it has no verdict. */
  get outcome() {
    return this.element.dataset.outcome ?? "";
  }

  /** Clears its verdict. @param {string} word such as "Waiting" */
  showState(word) {
    this.element.dataset.outcome = "";
    this.#state.textContent = word;
    this.#finding.replaceChildren();
  }

  /** @type {(verdict: Verdict, watch: (play: Play) => void, ...more: Node[]) => void} */
  showVerdict(verdict, watch, ...more) {
    this.showState(OUTCOME_LABELS[verdict.outcome]);
    this.element.dataset.outcome = verdict.outcome;
    if (verdict.outcome !== "DONE") {
      this.#finding.append(...findingOf(verdict, watch), ...more);
    }
  }
}

/** For a check that is not done. @type {(verdict: Verdict, watch: (play: Play) => void) => Node[]} */
export function findingOf({ outcome, cause, reason, printed, play }, watch) {
  const heading =
    outcome === "NOT_DONE" ? say("WHAT_THE_CHECK_SAW") : "The check itself went wrong";
  const words = cause === "CHECK_DOES_NOT_COMPILE" ? withCode(reason) : [reason];
  const parts = [dom("strong", {}, heading), dom("p", { className: "exercise-reason" }, ...words)];
  if (printed?.length) {
    parts.push(dom("strong", {}, say("WHAT_THE_GAME_PRINTED")), dom("pre", {}, printed.join("\n")));
  }
  return play ? [...parts, plainButton("Watch what it saw", () => watch(play))] : parts;
}

export class ExerciseItem extends VerdictItem {
  /** @param {TaskText} task @param {TaskHelp} help @param {SolutionSetting} setting */
  constructor(task, help, setting) {
    const hint = helpFold("Show a hint", builtHtml(help.hint));
    const solution = helpFold("Show a solution", ...solutionContent(task, help.solution, setting));
    super(task, String(task.number), builtHtml(task.html), hint, solution);
    this.task = task;
  }
}
