// What a student sees while watching Java run, in the workbench and in the book alike.

import { dom, setText } from "../ui/dom.js";
import { placeInWords, whatHappened } from "./last-line.js";
import { MemoryPicture } from "./memory-picture.js";
import { LinePasses } from "./passes.js";
import { PassesTable } from "./passes-table.js";
import { moveOfKey, StepControls } from "./step-controls.js";

/** @import { PictureHooks } from "./memory-picture.js" */
/** @import { Moment, Move, Run } from "./run.js" */

/**
 * @typedef {object} StepHooks
 * @property {(moment: Moment) => void} [onStep]
 * @property {(from: number, to: number) => number} [limit] gives the step that a student may go to
 * @property {(direction: number) => void} [beyond] asks for what comes after the run (1), or before (-1)
 * @property {(file: string, line: number, direction: number) => void} [findLine] outside the run
 */

export class Viewer {
  step = 0;
  /** @type {Run | undefined} */
  #run;
  #hooks;
  #controls;
  #picture;
  #passes;
  /** @type {[file: string, line: number] | undefined} */
  #passesOf;
  #leftOut = dom("p", { className: "left-out" });
  #place = dom("p", { className: "step-place" });
  #happened = dom("p");

  /** @param {StepHooks & PictureHooks} hooks */
  constructor(hooks = {}) {
    this.#hooks = hooks;
    /** @type {(step: number, note?: string) => void} */
    const ask = (step, note) => this.#ask(step, note);
    this.#controls = new StepControls((move) => this.move(move), ask);
    this.#picture = new MemoryPicture(hooks, ask);
    const close = () => {
      this.hidePasses();
      this.focus();
    };
    this.#passes = new PassesTable(ask, close, hooks.findLine);
    const news = { className: "step-news", role: "status" };
    this.element = dom(
      "div",
      { className: "viewer", tabIndex: -1, onkeydown: (event) => void this.handleKey(event) },
      this.#controls.element,
      this.#leftOut,
      dom("div", news, this.#happened, this.#place),
      this.#picture.element,
      this.#passes.element,
    );
  }

  /** @param {Run} run @param {number} step @param {string} note a sentence to show first */
  open(run, step = 0, note = "") {
    this.#run = run;
    const { leftOut } = run.report;
    const gap = leftOut && `After step ${leftOut.before.toLocaleString("en")}: ${leftOut.words}`;
    setText(this.#leftOut, gap ?? "");
    this.#picture.open(run);
    this.#listPasses();
    this.goTo(step, note);
  }

  /** @param {number} step @param {string} note a sentence to show first */
  goTo(step, note = "") {
    const run = this.#run;
    if (!run) {
      return;
    }
    this.step = Math.min(Math.max(step, 0), run.last);
    const hasLines = run.last >= 0;
    const phrases = hasLines ? whatHappened(run, this.step) : [];
    this.#controls.show(run, this.step, Boolean(this.#hooks.beyond));
    setText(this.#place, hasLines ? placeInWords(run, this.step) : "None of your lines ran here.");
    const isAfterChanges = phrases.some((it) => it.role === "change");
    const first = [
      { role: "why", text: note },
      { role: "plain", text: note && isAfterChanges ? "Just before:" : "" },
    ];
    this.element.classList.toggle("has-note", note !== "");
    this.#happened.replaceChildren(
      ...[...first.filter((it) => it.text), ...phrases].flatMap(({ role, text }) => [
        dom(role === "change" ? "code" : "span", { className: `said-${role}` }, text),
        " ",
      ]),
    );
    this.#passes.follow(this.step);
    this.#picture.show(this.step);
    if (hasLines) {
      this.#hooks.onStep?.(run.moment(this.step));
    }
    performance.mark("step shown");
  }

  /** @param {Move} move */
  move(move) {
    const run = this.#run;
    const step = run && run.last >= 0 ? run.move(move, this.step) : this.step;
    if (step !== this.step) {
      this.#ask(step);
    } else if (run && move !== "first" && move !== "last") {
      this.#hooks.beyond?.(move === "back" || move === "backOver" ? -1 : 1);
    }
  }

  /** Steps if the key is one that does, and says whether it was. @param {KeyboardEvent} event */
  handleKey(event) {
    const move = event.defaultPrevented ? undefined : moveOfKey(event);
    if (move) {
      event.preventDefault();
      this.move(move);
    }
    return Boolean(move);
  }

  /** @param {string} file @param {number} line */
  showPasses(file, line) {
    this.#passesOf = [file, line];
    this.#listPasses();
    this.#passes.follow(this.step);
  }

  hidePasses() {
    this.#passesOf = undefined;
    this.#listPasses();
  }

  focus() {
    this.#controls.focus();
  }

  /** @param {number} step @param {string} note */
  #ask(step, note = "") {
    const allowed = this.#hooks.limit?.(this.step, step) ?? step;
    this.goTo(allowed, allowed === step ? note : "");
  }

  #listPasses() {
    const [run, place] = [this.#run, this.#passesOf];
    const code = (place && this.#hooks.lineText?.(...place)) ?? "";
    const passes = run && place && new LinePasses(run, ...place, code);
    this.#passes.show(passes, code, Boolean(run?.report.leftOut));
  }
}
