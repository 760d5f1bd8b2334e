// The inspector's card. CardPainter.java paints the same in a window.

import { dom, plainButton } from "../ui/dom.js";

/** @import { ObjectCard, ObjectRow } from "#runtime/messages.js" */

export class InspectorPane {
  #element = dom("div", { className: "object-card" });
  #shown = "";
  #target = "";

  /** @param {HTMLElement} panel @param {(target: string) => void} open */
  constructor(panel, open) {
    this.panel = panel;
    this.open = open;
    panel.append(this.#element);
    this.show(null);
  }

  /** @param {ObjectCard | null} card */
  show(card) {
    const shown = JSON.stringify(card && { ...card, area: undefined });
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
  #partsOf({ path, title, about, groups }) {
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
      dom("div", { className: "object" }, heading, dom("p", {}, about), ...inside),
      ...groups.filter((it) => !it.inside).flatMap((it) => this.#groupOf(it)),
    ];
  }

  /** @param {ObjectCard["groups"][number]} group */
  #groupOf({ title, rows }) {
    return [dom("h3", {}, title), dom("ul", {}, ...rows.map((row) => this.#rowOf(row)))];
  }

  /** @param {ObjectRow} row */
  #rowOf({ type, name, value, was, target, aliasNumber, inner }) {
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
    return dom("li", { className: inner ? "inner" : "" }, ...(name ? [label, " "] : []), values);
  }
}
