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

/** @type {(words: string, onclick: () => void) => HTMLButtonElement} */
export const plainButton = (words, onclick) => dom("button", { type: "button", onclick }, words);

/** Says something across the top of the page, until it is closed. @param {string} words */
export function showBanner(words) {
  const close = plainButton("OK", () => banner.remove());
  const banner = dom("div", { className: "banner" }, dom("p", {}, words), close);
  byId("banners").append(banner);
}

/**
 * Opens a dialog, and tells whether its chief button closed it.
 * @param {string} title
 * @param {string} verb the chief button's name, or "" if there is nothing to agree to
 * @param {Node[]} content
 * @returns {Promise<boolean>}
 */
export function askInDialog(title, verb, content) {
  const cancel = plainButton("Cancel", () => dialog.close());
  const agree = dom("button", { className: "chief", value: "yes" }, verb);
  const choices = dom("div", { className: "choices" }, ...(verb ? [cancel, agree] : []));
  const form = dom("form", { method: "dialog" }, dom("h2", {}, title), ...content, choices);
  const dialog = dom("dialog", { className: "ask", ariaLabel: title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
