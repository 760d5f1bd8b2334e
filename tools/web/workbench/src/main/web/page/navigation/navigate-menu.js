// The button Navigate and its menu, which names each command's keys, and listens for them.

import { byId, dom } from "../ui/dom.js";

/**
 * @typedef {object} NavigateCommand
 * @property {string} label
 * @property {string} keys as in Shift+F12, or ""
 * @property {() => unknown} run
 * @property {() => boolean} [isPossible]
 */

/** On a Mac, Alt with an arrow moves by a word. */
export const BACK_KEYS = /Mac|iP/.test(globalThis.navigator?.platform) ? "Ctrl+-" : "Alt+←";

export class NavigateMenu {
  #button = byId("navigate");
  #menu = byId("navigate-menu");
  #groups;

  /** @param {() => [string, NavigateCommand[]][]} groups each with its heading */
  constructor(groups) {
    this.#groups = groups;
    this.#button.onclick = () => this.#setOpen(Boolean(this.#menu.hidden));
    this.#menu.onkeydown = (event) => this.#handleMenuKey(event);
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, ({ target }) => {
        if (!(target instanceof Element && target.closest("#navigate, #navigate-menu"))) {
          this.#setOpen(false);
        }
      });
    }
    addEventListener("keydown", (event) => this.#handleShortcut(event), { capture: true });
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#menu.hidden = !isOpen;
    this.#button.ariaExpanded = String(isOpen);
    if (isOpen) {
      this.#menu.replaceChildren(
        ...this.#groups().flatMap(([heading, commands]) => [
          dom("h2", { className: "one-line" }, heading),
          ...commands.map((it) => this.#item(it)),
        ]),
      );
      this.#items()[0].focus();
    }
  }

  /** @param {NavigateCommand} command */
  #item({ label, keys, run, isPossible }) {
    const onclick = () => {
      this.#button.focus();
      this.#setOpen(false);
      run();
    };
    const disabled = isPossible?.() === false;
    const hint = dom("kbd", { ariaHidden: "true" }, keys);
    return dom("button", { type: "button", onclick, disabled }, dom("span", {}, label), hint);
  }

  #items() {
    return [...this.#menu.querySelectorAll("button")].filter((it) => !it.disabled);
  }

  /** @param {KeyboardEvent} event */
  #handleMenuKey(event) {
    const items = this.#items();
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
      event.preventDefault();
      items
        .at((items.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step) % items.length)
        ?.focus();
    } else if (event.key === "Escape") {
      this.#setOpen(false);
      this.#button.focus();
    }
  }

  /** Outside the code pane the browser keeps its keys, but for the search. @param {KeyboardEvent} event */
  #handleShortcut(event) {
    const { ctrlKey, metaKey, altKey, shiftKey, key = "" } = event;
    const name = key === "ArrowLeft" ? "←" : key.toUpperCase();
    const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && "Shift"];
    const keys = [...held.filter(Boolean), name].join("+");
    // On a Mac, ⌘ with a minus makes the page smaller.
    const isOurs = /F\d|\+/.test(keys) && !(metaKey && key === "-");
    const isInReach = keys === "Ctrl+Shift+F" || byId("code-pane").matches(":focus-within");
    if (isOurs && isInReach && !document.querySelector("dialog[open]")) {
      const command = this.#groups()
        .flatMap(([, commands]) => commands)
        .find((it) => it.keys === keys);
      if (command) {
        event.preventDefault();
        event.stopPropagation();
        command.run();
      }
    }
  }
}
