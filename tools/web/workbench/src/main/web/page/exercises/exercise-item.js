// One exercise in the list: its state, what its check saw, its task and its help.

import { dom, plainButton } from "../ui/dom.js";
import { say } from "../ui/sentences.js";
import { solutionContent } from "./solutions.js";

/** @import { Play, Verdict } from "#runtime/messages.js" */
/** @import { TaskHelp, TaskText } from "./worksheet.js" */
/** @import { SolutionSetting } from "./solutions.js" */

const OUTCOME_LABELS = { DONE: "Done", NOT_DONE: "Not done", CHECK_FAILED: "Not known" };

/** Only for HTML that the site's build has made. @param {string} html */
export const builtHtml = (html) => document.createRange().createContextualFragment(html);

/** @type {(task: TaskText, label: string, state: HTMLElement, ...body: Node[]) => HTMLDetailsElement} */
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

export class ExerciseItem {
  #state = dom("span", { className: "exercise-state" });
  #finding = dom("div", { className: "exercise-finding" });

  /**
   * @param {TaskText} task
   * @param {TaskHelp} help
   * @param {SolutionSetting} setting
   */
  constructor(task, help, setting) {
    this.task = task;
    const hint = helpFold("Show a hint", builtHtml(help.hint));
    const solution = helpFold("Show a solution", ...solutionContent(task, help.solution, setting));
    const body = [this.#finding, builtHtml(task.html), hint, solution];
    this.element = taskFold(task, String(task.number), this.#state, ...body);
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

  /** @type {(verdict: Verdict, watch: (play: Play) => void) => void} */
  showVerdict({ outcome, reason, printed, play }, watch) {
    this.showState(OUTCOME_LABELS[outcome]);
    this.element.dataset.outcome = outcome;
    if (outcome === "DONE") {
      return;
    }
    const heading =
      outcome === "NOT_DONE" ? say("WHAT_THE_CHECK_SAW") : "The check itself went wrong";
    this.#finding.append(
      dom("strong", {}, heading),
      dom("p", { className: "exercise-reason" }, reason),
    );
    if (printed?.length) {
      this.#finding.append(
        dom("strong", {}, say("WHAT_THE_GAME_PRINTED")),
        dom("pre", {}, printed.join("\n")),
      );
    }
    if (play) {
      this.#finding.append(plainButton("Watch what it saw", () => watch(play)));
    }
  }
}
