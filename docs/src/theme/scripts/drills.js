// Drills. The build has run their code, so the page only looks an answer up.

import { HELP } from "#workbench/page/progress/answers.js";
import { pageProgress } from "#workbench/page/progress/page-progress.js";
import { dom } from "#workbench/page/ui/dom.js";
import { SortableLines } from "#workbench/page/ui/sortable-lines.js";
import { judgePrediction } from "./answers.js";

/**
 * @typedef {object} Question
 * @property {() => string} answer the reader's, as it is stored
 * @property {(answer: string) => void} show
 * @property {() => string} judge says what is wrong, or nothing if the answer is right
 */

/** @type {(drill: HTMLElement) => Question} */
function predict(drill) {
  const printed = drill.querySelector("details .output pre")?.textContent ?? "";
  const input = /** @type {HTMLInputElement} */ (drill.querySelector("input"));
  return {
    answer: () => input.value,
    show(answer) {
      input.value = answer;
    },
    judge: () => judgePrediction(input.value, printed),
  };
}

/** @type {(drill: HTMLElement) => Question} */
function fault(drill) {
  for (const [at, line] of [...drill.querySelectorAll(".asked .ln")].entries()) {
    if (/\w/.test(line.textContent ?? "")) {
      const choice = dom("input", { type: "radio", name: "line", value: String(at + 1) });
      line.append(dom("label", {}, choice, ...line.childNodes));
    }
  }
  const choices = [...drill.querySelectorAll("input")];
  return {
    answer: () => choices.find((it) => it.checked)?.value ?? "",
    show(answer) {
      for (const choice of choices) {
        choice.checked = choice.value === answer;
      }
    },
    judge() {
      if (!drill.querySelector(":checked")) {
        return "Choose a line first.";
      }
      return drill.querySelector("[data-marked] :checked") ? "" : "Not that line. Try another.";
    },
  };
}

/** @type {(drill: HTMLElement) => Question} */
function order(drill) {
  const start = drill.dataset.order ?? "";
  const rows = /** @type {HTMLElement[]} */ ([...drill.querySelectorAll("[data-marked]")]);
  const lines = new SortableLines(rows, () =>
    rows[0].dispatchEvent(new Event("input", { bubbles: true })),
  );
  const answer = () => lines.order.map((it) => start[it]).join("");
  return {
    answer,
    show: (stored) => lines.arrange([...stored].map((it) => start.indexOf(it))),
    judge() {
      const gives = drill.getAttribute(`data-gives-${answer()}`);
      return gives === null ? "" : `Not yet. This order gives:\n${gives || "(nothing)"}`;
    },
  };
}

/** @param {HTMLElement} drill @param {Question} question */
function setUpDrill(drill, { answer, show, judge }) {
  const progress = pageProgress();
  const key = drill.dataset.item ?? "";
  const form = /** @type {HTMLFormElement} */ (drill.querySelector("form"));
  const fold = /** @type {HTMLDetailsElement} */ (drill.querySelector("details"));
  const verdict = dom("output");
  const showVerdict = () => {
    verdict.textContent = judge() || "✓ Right.";
  };
  const showStored = () => {
    const stored = progress.current(key);
    if (stored && stored.text !== answer()) {
      show(stored.text);
      stored.verdict ? showVerdict() : verdict.replaceChildren();
    }
  };
  form.append(dom("button", {}, "Check"), verdict);
  form.addEventListener("input", () => {
    verdict.replaceChildren();
    progress.type(key, answer());
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    showVerdict();
    fold.open ||= !judge();
    progress.judge(key, answer(), !judge());
  });
  fold
    .querySelector("summary")
    ?.addEventListener("click", () => progress.noteHelp(key, answer(), HELP.solution));
  progress.addEventListener("change", showStored);
  showStored();
}

export function setUpDrills() {
  for (const [kind, ask] of Object.entries({ predict, fault, order })) {
    for (const element of document.querySelectorAll(`.drill.${kind}`)) {
      const drill = /** @type {HTMLElement} */ (element);
      setUpDrill(drill, ask(drill));
    }
  }
}
