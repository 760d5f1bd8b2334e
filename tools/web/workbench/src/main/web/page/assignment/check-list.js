// A draft's checks, each with what its last proof found.

import { findingOf } from "../exercises/exercise-item.js";
import { errorItem } from "../tests/test-list.js";
import { dom, plainButton } from "../ui/dom.js";
import { editCheck, openChoice } from "./check-dialog.js";
import { stepButtons } from "./services.js";

/** @import { Draft, DraftCheck } from "./draft.js" */
/** @import { Proof } from "./proof.js" */
/** @import { AssignmentServices } from "./services.js" */
/** @import { SideSwitch } from "./side-switch.js" */

const STARTER_PASSES =
  "A student who did nothing would get this mark. Take the answer out of the starter, or make the check ask for more.";

export class CheckList {
  element = dom("div", { className: "draft-checks" });
  #draft;
  #sides;
  #services;
  /** What is on show, so that typing elsewhere does not draw it again. */
  #shown = { checks: "", proof: /** @type {Proof | undefined} */ (undefined) };

  /** @param {Draft} draft @param {SideSwitch} sides @param {AssignmentServices} services */
  constructor(draft, sides, services) {
    this.#draft = draft;
    this.#sides = sides;
    this.#services = services;
  }

  /** @param {Proof | undefined} proof @param {boolean} isStale */
  show(proof, isStale) {
    const { checks } = this.#draft;
    const key = JSON.stringify(checks);
    this.element.classList.toggle("stale", isStale);
    if (key !== this.#shown.checks || proof !== this.#shown.proof) {
      const controls = () => [...this.element.querySelectorAll("select")];
      const focused = controls().findIndex((it) => it.matches(":focus"));
      this.#shown = { checks: key, proof };
      this.element.replaceChildren(...checks.map((check) => this.#row(check, proof)));
      controls()[focused]?.focus();
    }
  }

  /** @param {DraftCheck} check @param {Proof} [proof] */
  #row(check, proof) {
    const open = openChoice(check.isOpen);
    open.ariaLabel = `Open or kept back: ${check.title}`;
    open.onchange = () => this.#draft.setOpen(check.file, open.value === "open");
    const buttons = Object.entries({
      ...(check.form && { Edit: () => editCheck(this.#draft, check) }),
      Java: () => this.#goTo(check.name, 1),
      Remove: () => this.#draft.removeCheck(check),
    }).map(([label, action]) =>
      Object.assign(plainButton(label, action), { ariaLabel: `${label}: ${check.title}` }),
    );
    const tools = dom("div", { className: "draft-tools" }, open, ...buttons);
    const result = proof && check.file in proof.checks ? this.#resultOf(check, proof) : [];
    return dom("div", { className: "draft-check" }, dom("b", {}, check.title), tools, ...result);
  }

  /** @param {DraftCheck} check @param {Proof} proof */
  #resultOf(check, proof) {
    const [starter, answer] = [proof.starter, proof.answer].map((it) => it.verdicts[check.file]);
    /** @type {(isRight: boolean, words: string) => HTMLElement} */
    const mark = (isRight, words) =>
      dom(
        "span",
        { className: isRight ? "is-right" : "is-wrong" },
        `${isRight ? "✓" : "✗"} ${words}`,
      );
    const doesFail = (starter?.outcome ?? "NOT_DONE") === "NOT_DONE";
    const starterWords =
      starter?.outcome === "DONE" ? "The starter passes" : "It breaks on the starter";
    const answerWords = answer ? "Your answer fails" : "No answer was tried";
    const marks = dom(
      "p",
      { className: "draft-marks" },
      mark(doesFail, doesFail ? "The starter fails" : starterWords),
      mark(
        answer?.outcome === "DONE",
        answer?.outcome === "DONE" ? "Your answer passes" : answerWords,
      ),
    );
    const finding = (/** @type {(Node | string)[]} */ ...parts) =>
      dom("div", { className: "exercise-finding" }, ...parts);
    if (answer?.error) {
      const error = { ...answer.error, file: answer.error.file.replace(/.*\//, "") };
      return [marks, errorItem(error, (file, line) => this.#goTo(file, line))];
    } else if (answer && answer.outcome !== "DONE") {
      return [marks, finding(...this.#findingOn("answer", check, proof))];
    } else if (starter?.outcome === "DONE") {
      return [marks, finding(STARTER_PASSES)];
    } else if (!starter) {
      return [marks];
    }
    const summary = dom("summary", {}, "What a student is told at the start");
    const told = finding(...this.#findingOn("starter", check, proof));
    return [marks, dom("details", { open: !doesFail }, summary, told)];
  }

  /** @type {(side: "starter" | "answer", check: DraftCheck, proof: Proof) => Node[]} */
  #findingOn(side, { file, title }, proof) {
    const { verdicts, game } = proof[side];
    const verdict = verdicts[file];
    /** The side's own game starts first, or it would replace what is to be shown. @param {() => void} show */
    const onSide = async (show) => (await this.#sides.go(side))?.started.then(show);
    return [
      ...findingOf(verdict, (play) =>
        onSide(() => game && this.#services.watch(game, play, verdict.reason)),
      ),
      ...stepButtons({ file, title, verdict, checks: proof.checks }, this.#draft[side], (...test) =>
        onSide(() => this.#services.stepThrough(...test)),
      ),
    ];
  }

  /** @param {string} file @param {number} line */
  async #goTo(file, line) {
    if (await this.#sides.go("answer")) {
      this.#services.goTo(file, line);
    }
  }
}
