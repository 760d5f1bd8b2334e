// The inspector's card. CardPainter.java paints the same in a window.

import { dom, plainButton } from "../ui/dom.js";

/** @import { ObjectCard, ObjectRow } from "#runtime/messages.js" */
/** @import { WhyQuestion } from "./stepping-hooks.js" */

export class InspectorPane {
  #element = dom("div", { className: "object-card" });
  #shown = "";
  #target = "";
  /** @type {ObjectCard["area"]} */
  #area;
  /** The last pixel of the game that was clicked to choose a thing. @type {number[] | undefined} */
  clicked;

  /** @param {HTMLElement} panel @param {(target: string) => void} open @param {(question: WhyQuestion) => void} ask */
  constructor(panel, open, ask) {
    this.ask = ask;
    this.panel = panel;
    this.open = open;
    panel.append(this.#element);
    this.show(null);
  }

  /** @param {ObjectCard | null} card */
  show(card) {
    this.#area = card?.area;
    this.clicked = card ? this.clicked : undefined;
    const shown = JSON.stringify(card && { ...card, area: this.#isDrawn(card) });
    if (shown === this.#shown) {
      return;
    }
    this.#shown = shown;
    const target = card?.path.at(-1)?.target ?? "";
    const focused = this.#focusable().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const hint = "Pause the game and click a thing in it, or press Inspect, to see its fields.";
    this.#element.replaceChildren(
      ...(card ? this.#partsOf(card) : [dom("p", { className: "hint" }, hint)]),
    );
    const isOther = target !== this.#target;
    this.#target = target;
    if (focused >= 0) {
      const title = this.#element.querySelector("h2");
      ((isOther ? title : this.#focusable()[focused]) ?? title)?.focus({ preventScroll: true });
    }
    if (isOther) {
      this.panel.scrollTop = 0;
    }
  }

  /** All that may have the focus, which must outlast a new card. @returns {HTMLElement[]} */
  #focusable() {
    return [...this.#element.querySelectorAll("button, h2")].map(
      (it) => /** @type {HTMLElement} */ (it),
    );
  }

  /** All of an object's fields go in one box, since it is one object. @param {ObjectCard} card */
  #partsOf(card) {
    const { path, title, about, groups } = card;
    const steps = path.flatMap(({ name, target }, index) => [
      index ? " › " : "",
      index === path.length - 1 && groups.length
        ? name
        : plainButton(name, () => this.open(target)),
    ]);
    const inside = groups.filter((it) => it.inside).flatMap((it) => this.#groupOf(it));
    const heading = dom("h2", { tabIndex: -1 }, title);
    return [
      dom("nav", { ariaLabel: "The way to this object" }, ...steps),
      dom("div", { className: "questions" }, ...this.#questionsAbout(card)),
      dom("div", { className: "object" }, heading, dom("p", {}, about), ...inside),
      ...groups.filter((it) => !it.inside).flatMap((it) => this.#groupOf(it)),
    ];
  }

  /** A click that finds no object gives the sketch's card. @param {ObjectCard} card */
  #isDrawn({ area, path }) {
    return Boolean(area || (this.clicked && path.length === 1));
  }

  /** @param {ObjectCard} card */
  #questionsAbout(card) {
    const { address, title: name } = card;
    const made = plainButton("Where was it made?", () =>
      this.ask({ about: "made", address, name }),
    );
    const drew = plainButton("Which line drew it?", () => {
      const [x, y] = this.clicked ?? [-1, -1];
      this.ask({ about: "drawing", x, y, area: this.#area });
    });
    return [...(address.length > 0 ? [made] : []), ...(this.#isDrawn(card) ? [drew] : [])];
  }

  /** @param {ObjectCard["groups"][number]} group */
  #groupOf({ title, rows }) {
    return [dom("h3", {}, title), dom("ul", {}, ...rows.map((row) => this.#rowOf(row)))];
  }

  /** @param {ObjectRow} row */
  #rowOf({ type, name, value, was, target, aliasNumber, inner, address }) {
    const link = () => plainButton(`${name ? "→" : "←"} ${value}`, () => this.open(target));
    const values = dom(
      "span",
      { className: was ? "value changed" : "value" },
      target ? link() : value,
    );
    if (aliasNumber) {
      const letter = String.fromCharCode(65 + ((aliasNumber - 1) % 26));
      const title = `Each ${letter} on this card is the same object`;
      values.append(" ", dom("b", { className: `alias alias-${aliasNumber % 3}`, title }, letter));
    }
    if (was) {
      values.append(" ", dom("small", {}, `was ${was}`));
    }
    const label = dom("span", {}, dom("span", { className: "type" }, type && `${type} `), name);
    const row = dom(
      "li",
      { className: inner ? "inner" : "" },
      ...(name ? [label, " "] : []),
      values,
    );
    if (address.length > 0) {
      const called = name.startsWith("[") ? `item ${name}` : name;
      const why = plainButton("Why?", () => this.ask({ about: "change", address, name: called }));
      const title = "Why is it this?";
      row.append(Object.assign(why, { className: "why", title, ariaLabel: `${title} ${called}` }));
    }
    return row;
  }
}
