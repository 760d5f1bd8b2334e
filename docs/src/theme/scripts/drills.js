// Drills. The build has run their code, so the page only looks an answer up.

import { dom } from "#workbench/page/ui/dom.js";
import { judgePrediction } from "./answers.js";

/** @typedef {() => string} Judge Says what is wrong, or nothing if the answer is right. */

/** @type {(drill: HTMLElement) => Judge} */
function predict(drill) {
  const printed = drill.querySelector("details .output pre")?.textContent ?? "";
  return () => judgePrediction(drill.querySelector("input")?.value ?? "", printed);
}

/** @type {(drill: HTMLElement) => Judge} */
function fault(drill) {
  for (const line of drill.querySelectorAll(".asked .ln")) {
    if (/\w/.test(line.textContent ?? "")) {
      line.append(
        dom("label", {}, dom("input", { type: "radio", name: "line" }), ...line.childNodes),
      );
    }
  }
  return () => {
    if (!drill.querySelector(":checked")) {
      return "Choose a line first.";
    }
    return drill.querySelector("[data-marked] :checked") ? "" : "Not that line. Try another.";
  };
}

/** @type {(drill: HTMLElement) => Judge} */
function order(drill) {
  const now = [...(drill.dataset.order ?? "")];
  const rows = [...drill.querySelectorAll("[data-marked]")];
  const texts = rows.map((row) => row.appendChild(dom("span", {}, ...row.childNodes)));
  rows.forEach((row, from) => {
    for (const [sign, name, to] of /** @type {const} */ ([
      ["↑", "up", from - 1],
      ["↓", "down", from + 1],
    ])) {
      const ariaLabel = `Move line ${from + 1} ${name}`;
      const button = dom("button", { type: "button", name, ariaLabel, disabled: !rows[to] });
      row.appendChild(button).append(sign);
      button.addEventListener("click", () => {
        [now[from], now[to]] = [now[to], now[from]];
        [texts[from], texts[to]] = [texts[to], texts[from]];
        row.dispatchEvent(new Event("input", { bubbles: true }));
        row.prepend(texts[from]);
        rows[to].prepend(texts[to]);
        const usable = [...rows[to].querySelectorAll("button")].filter((it) => !it.disabled);
        (usable.find((it) => it.name === name) ?? usable[0]).focus();
      });
    }
  });
  return () => {
    const gives = drill.getAttribute(`data-gives-${now.join("")}`);
    return gives === null ? "" : `Not yet. This order gives:\n${gives || "(nothing)"}`;
  };
}

export function setUpDrills() {
  for (const [kind, setUp] of Object.entries({ predict, fault, order })) {
    for (const drill of document.querySelectorAll(`.drill.${kind}`)) {
      const judge = setUp(/** @type {HTMLElement} */ (drill));
      const form = /** @type {HTMLFormElement} */ (drill.querySelector("form"));
      const verdict = dom("output");
      form.append(dom("button", {}, "Check"), verdict);
      form.addEventListener("input", () => verdict.replaceChildren());
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        const wrong = judge();
        verdict.textContent = wrong || "✓ Right.";
        if (!wrong) {
          drill.querySelector("details")?.setAttribute("open", "");
        }
      });
    }
  }
}
