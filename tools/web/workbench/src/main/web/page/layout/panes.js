// Which of the page's three panes are in view, and how large.

import { byId } from "../ui/dom.js";
import { makeResizable } from "./resizing.js";

/** @typedef {"guide" | "code" | "play"} PaneName */

export class Panes {
  /** The ones that are wanted, the latest first. A small screen has room only for the first. */
  #wanted = /** @type {PaneName[]} */ (["code", "play", "guide"]);
  #phone = matchMedia("(max-width: 43.99rem), (max-width: 59.99rem) and (max-height: 30rem)");
  #narrow = matchMedia("(max-width: 71.99rem)");
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const name of this.#wanted) {
      this.#button(name).onclick = () => (this.has(name) ? this.#hide(name) : this.show(name));
    }
    this.#phone.onchange = this.#narrow.onchange = () => this.#arrange();
    makeResizable(byId("guide-edge"), byId("guide-pane"), 1);
    makeResizable(byId("play-edge"), byId("play-pane"), -1);
    makeResizable(byId("console-edge"), byId("console"), -1);
    this.#arrange();
  }

  /** @param {PaneName} name */
  has(name) {
    return this.#inView().includes(name);
  }

  /** @param {PaneName} name */
  show(name) {
    const rest = new Set([name, ...(this.has("code") ? ["code"] : []), ...this.#wanted]);
    this.#wanted = /** @type {PaneName[]} */ ([...rest]);
    this.#arrange();
  }

  /** @param {PaneName} name */
  #hide(name) {
    const rest = this.#inView().filter((other) => other !== name);
    if (rest.length > 0) {
      this.#wanted = rest;
      this.#arrange();
    }
  }

  #inView() {
    return this.#wanted.slice(0, this.#phone.matches ? 1 : this.#narrow.matches ? 2 : 3);
  }

  #arrange() {
    for (const name of /** @type {PaneName[]} */ (["guide", "code", "play"])) {
      byId(`${name}-pane`).hidden = !this.has(name);
      this.#button(name).ariaPressed = String(this.has(name));
    }
    byId("guide-edge").hidden = !this.has("guide") || !this.has("code");
    byId("play-edge").hidden = !this.has("play") || this.#inView().length === 1;
    this.#onChange();
  }

  /** @param {PaneName} name */
  #button(name) {
    return /** @type {HTMLElement} */ (document.querySelector(`[aria-controls="${name}-pane"]`));
  }
}
