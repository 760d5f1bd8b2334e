// The buttons that step, their keys, and the slider.

import { dom, setText } from "../ui/dom.js";

/** @import { Move, Run } from "./run.js" */

/** @type {{move: Move, words: string, sign: string, keys: string[], about: string}[]} */
const BUTTONS = [
  { move: "back", words: "Back", sign: "←", keys: ["ArrowLeft", "B"], about: "Undo one step" },
  { move: "next", words: "Next", sign: "→", keys: ["ArrowRight", "N"], about: "Take one step" },
  {
    move: "into",
    words: "Into",
    sign: "↓",
    keys: ["ArrowDown", "I"],
    about: "Go into the method that this line calls",
  },
  {
    move: "over",
    words: "Over",
    sign: "↷",
    keys: ["Shift+ArrowRight", "O"],
    about: "Run this whole line, with all that it calls",
  },
  { move: "out", words: "Out", sign: "↑", keys: ["ArrowUp", "U"], about: "Finish this method" },
];

/** @type {Record<string, Move | undefined>} */
const MOVES_BY_KEY = {
  ...Object.fromEntries(BUTTONS.flatMap(({ move, keys }) => keys.map((key) => [key, move]))),
  "Shift+ArrowLeft": "backOver",
  Home: "first",
  End: "last",
};

/** @param {KeyboardEvent} event */
export function moveOfKey({ key, shiftKey, ctrlKey, altKey, metaKey }) {
  const name = key.length === 1 ? key.toUpperCase() : `${shiftKey ? "Shift+" : ""}${key}`;
  return ctrlKey || altKey || metaKey ? undefined : MOVES_BY_KEY[name];
}

export class StepControls {
  #slider = dom("input", { type: "range", min: "0", ariaLabel: "Step" });
  #count = dom("span", { className: "step-count", ariaHidden: "true" });
  #buttons;

  /** @param {(move: Move) => void} onMove @param {(step: number) => void} onSlide */
  constructor(onMove, onSlide) {
    this.#buttons = BUTTONS.map(({ move, words, sign, keys, about }) =>
      dom(
        "button",
        {
          type: "button",
          className: `step-${move}`,
          title: `${about} (${keys.join(" or ").replace("Arrow", "")})`,
          ariaKeyShortcuts: keys.join(" "),
          onclick: () => onMove(move),
        },
        dom("span", { ariaHidden: "true" }, sign),
        words,
      ),
    );
    this.#slider.oninput = () => onSlide(this.#slider.valueAsNumber);
    this.element = dom(
      "div",
      { className: "step-controls", role: "group", ariaLabel: "Step by line" },
      ...this.#buttons,
      dom("div", {}, this.#slider, this.#count),
    );
  }

  focus() {
    this.#buttons[1].focus({ preventScroll: true });
  }

  /** @param {Run} run @param {number} step @param {boolean} goesBeyond there is more past either end */
  show(run, step, goesBeyond) {
    const count = `${(step + 1).toLocaleString("en")} of ${(run.last + 1).toLocaleString("en")}`;
    this.#slider.max = `${Math.max(run.last, 0)}`;
    this.#slider.value = `${step}`;
    this.#slider.ariaValueText = `Step ${count}`;
    setText(this.#count, count);
    BUTTONS.forEach(({ move }, at) => {
      // A disabled button would lose the focus, and the keys with it.
      const isAtEnd = move === "back" ? step <= 0 : step >= run.last;
      this.#buttons[at].ariaDisabled = `${isAtEnd && !goesBeyond}`;
    });
    const callsOurs = step < run.last && run.depthAt(step + 1) > run.depthAt(step);
    this.#buttons[2].classList.toggle("has-call", callsOurs);
  }
}
