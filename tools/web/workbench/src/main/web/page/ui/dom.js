// Finding and making the page's elements.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A new element. Its strings stay text.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} name
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function dom(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

/** Leaves the same words alone, which a screen reader would read again. @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {(words: string, onclick: () => void) => HTMLButtonElement} */
export const plainButton = (words, onclick) => dom("button", { type: "button", onclick }, words);

/** What stands between backticks is code. @param {string} text */
export const withCode = (text) =>
  text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? dom("code", {}, part) : part));
