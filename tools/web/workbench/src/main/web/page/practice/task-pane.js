// The left of the page: a task's words, its help, and the student's earlier answers.

import { builtHtml } from "../exercises/exercise-item.js";
import { HELP, isPassed } from "../progress/answers.js";
import { describeTime } from "../projects/menu/dialogs.js";
import { diffLine } from "../ui/diff.js";
import { dom, plainButton, setText } from "../ui/dom.js";
import { addressOf, keyOf } from "./task.js";

/** @import { Answer } from "../progress/answers.js" */
/** @import { Progress } from "../progress/progress.js" */
/** @import { PracticeTask } from "./task.js" */

/**
 * @typedef {object} TaskActions
 * @property {(help: number) => void} noteHelp
 * @property {() => void} showPuzzle
 * @property {(text: string, help?: number) => void} use puts it in the student's file
 */

/** By the number of the help that is on show. */
const MORE_HELP = [
  "Stuck? Show a hint",
  "Still stuck? Put the lines in order",
  "Still stuck? Show the solution",
];
const CONTEXT_LINES = 1;

export class TaskPane {
  #steps = dom("nav", { className: "task-steps", ariaLabel: "The tasks of this sitting" });
  #title = dom("h2", { tabIndex: -1 });
  #words = dom("div");
  #help = dom("div", { className: "task-help" });
  #moreHelp = Object.assign(
    plainButton("", () => this.#showMoreHelp()),
    { className: "more-help" },
  );
  #earlier = dom("details", { className: "earlier" });
  element = dom("div", { className: "task exercises", tabIndex: 0 });
  #progress;
  #actions;
  /** @type {PracticeTask | undefined} */
  #task;
  #shownHelp = HELP.none;
  #isPassed = false;
  /** What the steps and the earlier answers were last drawn from. */
  #drawn = "";

  /** @param {Progress} progress @param {TaskActions} actions */
  constructor(progress, actions) {
    this.#progress = progress;
    this.#actions = actions;
    const parts = [this.#steps, this.#title, this.#words, this.#help, this.#moreHelp];
    this.element.append(...parts, this.#earlier);
  }

  /** @param {PracticeTask} task */
  open(task) {
    this.#task = task;
    this.#title.textContent = task.title;
    this.#words.replaceChildren(builtHtml(task.words));
    this.#earlier.open = false;
    this.#help.replaceChildren();
    const current = this.#progress.current(keyOf(task));
    this.#shownHelp = HELP.none;
    while (
      current &&
      !isPassed(current) &&
      this.#shownHelp < Math.min(current.help, HELP.solution)
    ) {
      this.#addHelp(task, this.#shownHelp + 1);
    }
    this.refresh();
    this.element.scrollTop = 0;
  }

  focus() {
    this.#title.focus();
  }

  refresh() {
    const task = this.#task;
    if (!task) {
      return;
    }
    const answers = this.#progress.answers(keyOf(task));
    const current = answers.at(-1);
    this.#isPassed = current !== undefined && isPassed(current);
    setText(
      this.#moreHelp,
      this.#isPassed ? "Compare with the book’s solution" : (MORE_HELP[this.#shownHelp] ?? ""),
    );
    this.#moreHelp.hidden = this.#shownHelp === HELP.solution;
    const byText = new Map(answers.slice(0, -1).map((it) => [it.text, it]));
    const earlier = [...byText.values()].filter(
      (it) => it.text !== task.starter && it.text !== current?.text,
    );
    const done = task.place.sitting.map((it) => this.#progress.isDone(keyOf(it)));
    const drawn = JSON.stringify([task.name, done, earlier.map((it) => it.history)]);
    if (drawn !== this.#drawn) {
      this.#drawn = drawn;
      this.#drawSteps(task, done);
      this.#drawEarlier(earlier.reverse());
    }
  }

  /** @param {PracticeTask} task @param {boolean[]} done */
  #drawSteps({ name, place: { sitting } }, done) {
    const links = sitting.map((it, at) =>
      dom(
        "a",
        {
          href: addressOf(it),
          title: it.title,
          className: done[at] ? "done" : "",
          ariaLabel: `Task ${at + 1}: ${it.title}${done[at] ? ", done" : ""}`,
          ariaCurrent: it.name === name ? "step" : null,
        },
        `${at + 1}${done[at] ? " ✓" : ""}`,
      ),
    );
    this.#steps.replaceChildren(dom("span", {}, "Task"), ...links);
  }

  /** @param {Answer[]} answers */
  #drawEarlier(answers) {
    const shown = answers.flatMap((it) => [
      dom("h3", {}, `${isPassed(it) ? "✓ Passed" : "Written"} ${describeTime(it.changed)}`),
      dom("pre", {}, it.text),
      plainButton("Go back to this", () => this.#actions.use(it.text)),
    ]);
    this.#earlier.hidden = answers.length === 0;
    const summary = dom("summary", {}, `Your earlier answers (${answers.length})`);
    this.#earlier.replaceChildren(summary, ...shown);
  }

  #showMoreHelp() {
    const help = this.#isPassed ? HELP.solution : this.#shownHelp + 1;
    const added = this.#task && this.#addHelp(this.#task, help);
    this.#actions.noteHelp(help);
    this.refresh();
    added?.focus({ preventScroll: true });
    this.#moreHelp.scrollIntoView({ block: "nearest" });
    added?.scrollIntoView({ block: "nearest" });
    if (help === HELP.lines) {
      this.#actions.showPuzzle();
    }
  }

  /** @param {PracticeTask} task @param {number} help */
  #addHelp(task, help) {
    this.#shownHelp = help;
    const box = dom("section", { tabIndex: -1 });
    if (help === HELP.hint) {
      box.append(dom("h3", {}, "Hint"), builtHtml(task.hint));
    } else if (help === HELP.lines) {
      box.append(
        dom("h3", {}, "The solution’s lines, mixed up"),
        dom("p", {}, "Put them in order, and press Check. Your own try is kept."),
        plainButton("Show the lines", this.#actions.showPuzzle),
      );
    } else {
      const use = plainButton("Put it in my code", () => this.#actions.use(task.solution, help));
      box.append(dom("h3", {}, "A solution"), solutionOf(task), this.#isPassed ? "" : use);
    }
    return this.#help.appendChild(box);
  }
}

/** Its own lines, with those next to them. One that only takes lines away is shown whole. @param {PracticeTask} task */
function solutionOf({ solution, solutionLines }) {
  /** @param {number} line */
  const isNear = (line) =>
    solutionLines.length === 0 || solutionLines.some((it) => Math.abs(it - line) <= CONTEXT_LINES);
  const lines = solution.trimEnd().split("\n");
  const rows = lines.flatMap((text, at) => {
    if (isNear(at)) {
      return [`${solutionLines.includes(at) ? "+" : " "}${text}`];
    }
    return at === 0 || isNear(at - 1) ? [" …"] : [];
  });
  return dom("pre", { className: "diff" }, ...rows.map(diffLine));
}
