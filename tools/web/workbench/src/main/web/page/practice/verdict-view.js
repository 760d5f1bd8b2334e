import { stepButton } from "../game/stepping-hooks.js";
import { dom, plainButton, withCode } from "../ui/dom.js";

/** @import { Judgement } from "./judge.js" */

/** A label, and its text with any indented lines that follow. */
const ROW = /^([A-Z][\w. ]{1,30}): +(.*(?:\n .*)*)$/gm;

/** Under the code: Check, what came of it, and the way on. */
export class VerdictView {
  #finding = dom("div", { className: "finding", role: "status" });
  #next = dom("a", { className: "next", id: "next" });
  #check;
  #step;
  #buttons = dom("div", { className: "verdict-buttons" });
  element = dom("div", { className: "verdict" }, this.#finding, this.#buttons);

  /** @param {() => void} check @param {() => void} stepThrough the case that fails */
  constructor(check, stepThrough) {
    this.#step = Object.assign(stepButton(stepThrough), { hidden: true });
    this.#step.textContent = "Step through this case";
    this.#check = Object.assign(plainButton("Check", check), { id: "check" });
    const key = /Mac|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";
    this.#buttons.append(this.#check, dom("small", {}, `or ${key}+Enter`), this.#step, this.#next);
    // A long verdict can be scrolled by the keys.
    this.#finding.tabIndex = 0;
  }

  /** @param {string} words @param {string} href */
  setNext(words, href) {
    this.#next.textContent = words;
    this.#next.href = href;
  }

  focusNext() {
    this.#next.focus();
  }

  clear() {
    this.#draw("", []);
  }

  /** @param {string} words */
  showNews(words) {
    this.#draw("news", [dom("p", {}, words)]);
  }

  /** A failure stays in view while the student mends it. */
  showEdited() {
    if (this.element.dataset.state === "failed") {
      this.element.dataset.state = "edited";
      this.#finding.querySelector("h3")?.replaceChildren("Your last check");
    } else if (this.element.dataset.state !== "edited") {
      this.clear();
    }
  }

  /** @param {Judgement} judgement */
  show(judgement) {
    const { stage } = judgement;
    if (stage === "PASSES") {
      this.#draw("passed", [dom("h3", {}, "✓ Right. This task is done.")]);
      return;
    }
    const title = stage === "DOES_NOT_COMPILE" ? "✗ The code has an error" : "✗ Not right yet";
    this.#draw("failed", [dom("h3", {}, title), ...explanationOf(judgement)]);
    this.#step.hidden = stage !== "FAILS";
  }

  /** @param {string} state @param {Node[]} content */
  #draw(state, content) {
    this.element.dataset.state = state;
    this.#step.hidden = true;
    this.#finding.replaceChildren(...content);
    // What came of a long case matters more than its first lines.
    this.#finding.scrollTop = this.#finding.scrollHeight;
  }
}

/** What stands under a verdict's title. @param {Judgement} judgement */
export function explanationOf({ told }) {
  const [rows, ...sentences] = told.split("\n\n");
  const cells = [...rows.matchAll(ROW)].flatMap(([, label, text]) => [
    dom("dt", {}, `${label}:`),
    dom("dd", {}, ...withCode(withoutIndent(text))),
  ]);
  const prose = [rows.replace(ROW, "").trim(), ...sentences].filter(Boolean);
  return [
    ...(cells.length > 0 ? [dom("dl", {}, ...cells)] : []),
    ...prose.map((it) => dom("p", {}, ...withCode(it))),
  ];
}

/** A row's later lines are indented as far as its first, past the label. @param {string} text */
const withoutIndent = (text) => text.replace(/\n {1,10}/g, "\n");
