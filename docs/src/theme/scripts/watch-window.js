// The dialog that Watch it run opens: the code with its line marked, the viewer, and the output.

import { dom, plainButton, setText } from "#workbench/page/ui/dom.js";
import { Run } from "#workbench/page/viewer/run.js";
import { Viewer } from "#workbench/page/viewer/viewer.js";
import { PredictionForm } from "./prediction-form.js";
import { Prediction } from "./predictions.js";

/** @import { LineReport } from "#runtime/messages.js" */
/** @import { Moment } from "#workbench/page/viewer/run.js" */

/** The questions that WatchBox.java has marked in a box. @param {Element | null} box */
const questionsIn = (box) =>
  [...(box?.querySelectorAll(".predictions li") ?? [])].map((item) => ({
    line: Number(item.getAttribute("data-line")),
    pass: Number(item.getAttribute("data-pass")),
    about: item.getAttribute("data-about") ?? "",
    words: item.textContent.trim(),
  }));

export class WatchWindow {
  #run;
  #box;
  #rows;
  #viewer;
  #questions;
  #dialog;
  #output = dom("pre", { tabIndex: 0, role: "log", ariaLabel: "Printed so far" });

  /**
   * @param {{lines: string[], report: LineReport}} recorded by the build, which has made each line's markup
   * @param {Element | null} box the box whose questions are to be asked, if there is one
   */
  constructor({ lines, report }, box) {
    const code = dom("pre", { className: "watch-code", innerHTML: lines.join("") });
    this.#run = new Run(report);
    this.#box = box;
    this.#rows = [...code.children];
    const texts = this.#rows.map((row) => row.textContent.trimEnd());
    this.#rows.forEach((row, at) => void this.#number(row, at + 1));
    this.#questions = new PredictionForm(
      questionsIn(box).map((it) => new Prediction(this.#run, texts, it)),
      (step) => this.#goTo(step),
    );
    this.#viewer = new Viewer({
      onStep: (moment) => this.#show(moment),
      onCall: (_, line) => this.#mark(line),
      lineText: (_, line) => texts[line - 1] ?? "",
      limit: (_, step) => this.#questions.limit(step),
    });
    const close = plainButton("Close", () => this.#dialog.close());
    this.#dialog = dom(
      "dialog",
      { className: "watching", ariaLabel: "Watch it run" },
      dom("header", {}, dom("strong", {}, "Watch it run"), close),
      code,
      dom("div", { className: "watch-output" }, dom("span", {}, "Printed so far"), this.#output),
      this.#questions.element,
      this.#viewer.element,
    );
    this.#dialog.onkeydown = (event) => {
      if (!(event.target instanceof HTMLInputElement)) {
        this.#viewer.handleKey(event);
      }
    };
    this.#dialog.onclose = () => this.#dialog.remove();
  }

  open() {
    document.body.append(this.#dialog);
    this.#dialog.showModal();
    this.#viewer.open(this.#run);
    this.#goTo(0);
  }

  /** @param {number} step */
  #goTo(step) {
    this.#viewer.goTo(step);
    (this.#questions.asked ? this.#questions : this.#viewer).focus();
  }

  /** @param {Element} row @param {number} line */
  #number(row, line) {
    const hasCode = /\S/.test(row.textContent);
    const label = { type: /** @type {const} */ ("button"), ariaLabel: `Line ${line}` };
    row.prepend(dom("button", { ...label, disabled: !hasCode }, `${line}`));
    row.addEventListener("click", () => hasCode && this.#choose(line));
  }

  /** A line's passes would give answers away, so they wait until none is wanted. @param {number} line */
  #choose(line) {
    if (this.#questions.asked?.isOfLine) {
      this.#questions.answer(`line ${line}`);
    } else if (!this.#questions.pending) {
      this.#viewer.showPasses(this.#run.moment(0).file, line);
    }
  }

  /** @param {Moment} moment */
  #show({ step, line, output }) {
    const wasAsking = this.#questions.asked;
    this.#questions.show(step);
    if (this.#questions.asked && !wasAsking) {
      this.#questions.focus();
    }
    this.#mark(line);
    setText(this.#output, this.#run.report.output.text.slice(0, output).join("").trimEnd());
    this.#output.scrollTop = this.#output.scrollHeight;
    if (!this.#questions.pending) {
      this.#box?.querySelector("details")?.setAttribute("open", "");
    }
  }

  /** @param {number} line */
  #mark(line) {
    this.#rows.forEach((row, at) => {
      row.toggleAttribute("data-lit", at + 1 === line);
      row.ariaCurrent = at + 1 === line ? "step" : null;
    });
    this.#rows[line - 1]?.scrollIntoView({ block: "nearest" });
  }
}
