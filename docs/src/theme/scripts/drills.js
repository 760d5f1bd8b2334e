// Drills. The build has run their code, so the page only looks an answer up.

import { HELP } from "#workbench/page/progress/answers.js";
import { judgeDrill } from "#workbench/page/progress/drill-judge.js";
import { pageProgress } from "#workbench/page/progress/page-progress.js";
import { dom } from "#workbench/page/ui/dom.js";
import { SortableLines } from "#workbench/page/ui/sortable-lines.js";

/** @import { DrillKey } from "#workbench/page/progress/drill-judge.js" */

/**
 * @typedef {object} Question
 * @property {() => string} answer the reader's, as it is stored
 * @property {(answer: string) => void} show
 */

/** @type {(drill: HTMLElement) => Question} */
function predict(drill) {
  const input = /** @type {HTMLInputElement} */ (drill.querySelector("input"));
  return {
    answer: () => input.value,
    show(answer) {
      input.value = answer;
    },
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
  };
}

/** @type {(drill: HTMLElement, key: DrillKey) => Question} */
function order(drill, { start }) {
  const rows = /** @type {HTMLElement[]} */ ([...drill.querySelectorAll("[data-marked]")]);
  const lines = new SortableLines(rows, () =>
    rows[0].dispatchEvent(new Event("input", { bubbles: true })),
  );
  return {
    answer: () => lines.order.map((it) => start[it]).join(""),
    show: (stored) => lines.arrange([...stored].map((it) => start.indexOf(it))),
  };
}

/** @param {HTMLElement} drill */
function setUpDrill(drill) {
  /** @type {DrillKey} */
  const drillKey = JSON.parse(drill.dataset.key ?? "");
  const { answer, show } = { predict, fault, order }[drillKey.kind](drill, drillKey);
  const judge = () => judgeDrill(drillKey, answer());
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
  for (const drill of document.querySelectorAll(".drill[data-key]")) {
    setUpDrill(/** @type {HTMLElement} */ (drill));
  }
}
