import { byId } from "../ui/dom.js";

/** A row of tabs, each of which shows its panel. */
export class TabRow {
  #tabs;
  #onChange;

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
    this.show(names[0]);
  }

  /** @param {string} chosen */
  show(chosen) {
    for (const [name, tab] of this.#tabs) {
      tab.ariaSelected = String(name === chosen);
      tab.tabIndex = name === chosen ? 0 : -1;
      byId(`${name}-panel`).hidden = name !== chosen;
    }
    this.#onChange();
  }
}
