// Asks a run's predictions in turn, and keeps the reader from passing one that is unanswered.

import { dom, plainButton } from "#workbench/page/ui/dom.js";

/** @import { Prediction } from "./predictions.js" */

export class PredictionForm {
  #predictions;
  #goTo;
  #step = 0;
  #words = dom("span");
  #input = dom("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false });
  #verdict = dom("p", { className: "verdict", role: "status" });
  #form;
  #onward;

  /** @param {Prediction[]} predictions @param {(step: number) => void} goTo */
  constructor(predictions, goTo) {
    this.#predictions = [...predictions].sort((one, other) => one.step - other.step);
    this.#goTo = goTo;
    this.#form = dom(
      "form",
      {},
      dom("label", {}, this.#words, this.#input),
      dom("button", {}, "Check"),
      plainButton("Just show me", () => this.answer("")),
    );
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value.trim()) {
        this.answer(this.#input.value);
      } else {
        this.#verdict.textContent = "Make a guess first.";
      }
    };
    this.#onward = dom(
      "p",
      {},
      "Press Next to run a line. It will stop, and ask you. ",
      plainButton("Skip to the question", () => goTo(this.pending?.step ?? 0)),
    );
    const all = { className: "watch-question", hidden: predictions.length === 0 };
    this.element = dom("div", all, this.#verdict, this.#form, this.#onward);
  }

  /** The first one that is unanswered. */
  get pending() {
    return this.#predictions.find((it) => !it.isAnswered);
  }

  /** The one that is being asked now. */
  get asked() {
    return this.pending?.step === this.#step ? this.pending : undefined;
  }

  /** The furthest that the reader may go towards a step. @param {number} step */
  limit(step) {
    if (this.asked && step > this.#step) {
      this.focus();
    }
    return Math.min(step, this.pending?.step ?? step);
  }

  /** @param {string} typed empty, if the reader only wants to be shown */
  answer(typed) {
    const verdict = this.asked?.judge(typed) ?? "";
    this.#input.value = "";
    this.#goTo(Math.min(this.#step + 1, this.pending?.step ?? Infinity));
    this.#verdict.textContent = verdict;
  }

  /** @param {number} step */
  show(step) {
    this.#step = step;
    const { asked } = this;
    const hint = asked?.isOfLine ? " Click a line, or type its number." : "";
    if (asked && this.#form.hidden) {
      this.#verdict.replaceChildren();
    }
    this.#words.textContent = (asked?.words ?? "") + hint;
    this.#form.hidden = !asked;
    this.#onward.hidden = Boolean(asked) || !this.pending;
  }

  /** On a touch screen the box is left alone, since the keyboard would hide the code. */
  focus() {
    const isTouch = matchMedia("(pointer: coarse)").matches;
    (isTouch ? this.#form.querySelector("button") : this.#input)?.focus();
  }
}
