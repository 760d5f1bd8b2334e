import { byId } from "../ui/dom.js";

/** A row of tabs, each of which shows its panel. */
export class TabRow {
  #tabs;
  #onChange;
  #chosen = "";
  #chosenBefore = "";

  /** @param {string[]} names @param {() => void} onChange */
  constructor(names, onChange = () => {}) {
    this.#tabs = new Map(names.map((name) => [name, byId(`${name}-tab`)]));
    this.#onChange = onChange;
    for (const [name, tab] of this.#tabs) {
      tab.onclick = () => this.show(name);
      tab.onkeydown = ({ key }) => {
        const next = names[names.indexOf(name) + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN)];
        if (this.#tabs.get(next)?.hidden === false) {
          this.show(next);
          this.#tabs.get(next)?.focus();
        }
      };
    }
    this.#chosenBefore = names[0];
    this.show(names[0]);
  }

  /** Adds a tab and shows it, or takes it away and goes back. @type {(name: string, isThere: boolean) => void} */
  offer(name, isThere) {
    byId(`${name}-tab`).hidden = !isThere;
    if (isThere && this.#chosen !== name) {
      this.#chosenBefore = this.#chosen;
      this.show(name);
    } else if (!isThere && this.#chosen === name) {
      this.show(this.#chosenBefore);
    }
  }

  /** @param {string} chosen */
  show(chosen) {
    this.#chosen = chosen;
    for (const [name, tab] of this.#tabs) {
      tab.ariaSelected = String(name === chosen);
      tab.tabIndex = name === chosen ? 0 : -1;
      byId(`${name}-panel`).hidden = name !== chosen;
    }
    byId(`${chosen}-panel`).parentElement?.setAttribute("data-tab", chosen);
    this.#onChange();
  }
}
