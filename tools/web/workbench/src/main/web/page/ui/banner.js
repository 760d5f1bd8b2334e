import { byId, dom, plainButton } from "./dom.js";

/** A message across the top of the page. */
export class Banner {
  #element;
  #isPinned;

  /** Any of its buttons hides it, unless it is pinned. */
  constructor(className = "", isPinned = false) {
    this.#element = dom("div", { className: `banner ${className}` });
    this.#isPinned = isPinned;
  }

  /** @param {string} text @param {Record<string, () => unknown>} actions by their buttons' labels */
  show(text, actions = { OK() {} }) {
    const buttons = Object.entries(actions).map(([label, action]) =>
      plainButton(label, () => {
        if (!this.#isPinned) {
          this.hide();
        }
        action();
      }),
    );
    this.#element.replaceChildren(dom("p", {}, text), ...buttons);
    byId("banners").prepend(this.#element);
    return this;
  }

  hide() {
    this.#element.remove();
  }
}

/** @param {string} text */
export const showBanner = (text) => new Banner().show(text);
