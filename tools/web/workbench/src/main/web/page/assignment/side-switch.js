// Above a teacher's editor: whether it has the starter or the answer, and the way between them.

import { DiffView } from "../projects/diff/diff-view.js";
import { showBanner } from "../ui/banner.js";
import { askInDialog } from "../ui/dialog.js";
import { byId, dom, plainButton, setText } from "../ui/dom.js";

/** @import { Draft } from "./draft.js" */
/** @import { AssignmentServices } from "./services.js" */

export class SideSwitch {
  isOnAnswer = false;
  #draft;
  #services;
  #file = "";
  #buttons = {
    starter: plainButton("Starter", () => this.go("starter")),
    answer: plainButton("Answer", () => this.go("answer")),
  };
  #words = dom("p", { role: "status" });
  #catchUp = plainButton("Update the answer", () => this.offerStarterChanges());
  #element = dom(
    "div",
    { className: "side-switch" },
    dom("div", { role: "group", ariaLabel: "What to edit" }, ...Object.values(this.#buttons)),
    this.#words,
    this.#catchUp,
  );

  /** @param {Draft} draft @param {AssignmentServices} services @param {AbortSignal} signal removes it */
  constructor(draft, services, signal) {
    this.#draft = draft;
    this.#services = services;
    const address = new URLSearchParams(location.search);
    const wasOnAnswer = address.get("project") === draft.project.id && address.has("editing");
    this.isOnAnswer = wasOnAnswer && draft.hasAnswer;
    byId("code-pane").prepend(this.#element);
    signal.addEventListener("abort", () => this.#element.remove());
    draft.project.addEventListener("change", () => this.#update(), { signal });
    this.#update();
  }

  get edited() {
    return this.isOnAnswer ? this.#draft.answer : this.#draft.starter;
  }

  /**
   * Gives null if the teacher cancels, and else when the side's game has started.
   * @type {(side: "starter" | "answer") => Promise<{started: Promise<void>} | null>}
   */
  async go(side) {
    if (side === "answer" && !this.#draft.hasAnswer) {
      this.#draft.beginAnswer();
    } else if (side === "answer" && !(await this.offerStarterChanges())) {
      return null;
    }
    if (this.isOnAnswer === (side === "answer")) {
      return { started: Promise.resolve() };
    }
    this.isOnAnswer = side === "answer";
    return { started: this.#services.edit(this.edited) };
  }

  /** @param {string} name */
  showFile(name) {
    this.#file = name;
    this.#update();
  }

  /**
   * They are never made unasked, since a teacher may write the whole program, and then cut the
   * starter down from it. Returns false if the teacher cancels.
   */
  async offerStarterChanges() {
    if (!this.#draft.isAnswerBehind) {
      return true;
    }
    const changes = this.#draft.starterChanges();
    const isTaken =
      changes.isNeeded || changes.clashes.length > 0 ? await askToTake(changes) : false;
    if (isTaken !== null) {
      this.#draft.catchUp(isTaken);
    }
    if (isTaken && changes.clashes.length > 0) {
      showBanner(clashWords(changes.clashes));
    }
    return isTaken !== null;
  }

  #update() {
    if (this.isOnAnswer && !this.#draft.hasAnswer) {
      this.go("starter"); // A version from before the answer has been brought back.
    }
    const check = this.isOnAnswer && this.#draft.checks.find((it) => it.name === this.#file);
    const [side, words] = check
      ? [
          "answer",
          `You are editing ${check.isOpen ? "an open check" : "a check that is kept back"}.`,
        ]
      : this.isOnAnswer
        ? ["answer", "You are editing your answer. The class never gets it."]
        : ["starter", "You are editing the starter. The class gets all of it."];
    this.#element.dataset.side = side;
    for (const [name, button] of Object.entries(this.#buttons)) {
      button.ariaPressed = String(name === side);
    }
    setText(this.#words, words);
    this.#catchUp.hidden = !(this.isOnAnswer && this.#draft.isAnswerBehind);
  }
}

/** @param {string[]} clashes */
const clashWords = (clashes) =>
  `Where the answer has changed the same lines, it keeps its own: ${clashes.slice(0, 5).join("; ")}.`;

/** Null for neither. @param {ReturnType<Draft["starterChanges"]>} changes */
async function askToTake({ before, after, clashes, isNeeded }) {
  /** @type {boolean | null} */
  let isTaken = null;
  const view = new DiffView();
  view.show({ before, after }, { before: "Before", after: "Now" });
  /** @type {(label: string, choice: boolean) => HTMLElement} */
  const button = (label, choice) => {
    const onclick = () => {
      isTaken = choice;
    };
    return dom("button", { className: choice ? "primary" : "", onclick }, label);
  };
  const keep = button("Keep the answer as it is", false);
  const take = isNeeded ? button("Change the answer too", true) : "";
  const advice = isNeeded
    ? "Your answer lacks these changes. If you have been cutting the answer out of the starter, keep the answer as it is."
    : "";
  await askInDialog("The starter has changed", "", [
    dom("p", {}, [advice, clashes.length > 0 ? clashWords(clashes) : ""].join(" ")),
    view.element,
    dom("div", { className: "choices" }, dom("button", { autofocus: true }, "Cancel"), keep, take),
  ]);
  view.clear();
  return /** @type {boolean | null} */ (isTaken);
}
