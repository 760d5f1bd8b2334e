import { dom, plainButton } from "./dom.js";

/**
 * Opens a dialog, and returns whether its main button closed it.
 * @param {string} title
 * @param {string} verb the main button's label, or "" if there is nothing to agree to
 * @param {Node[]} content
 * @returns {Promise<boolean>}
 */
export function askInDialog(title, verb, content) {
  const cancel = plainButton("Cancel", () => dialog.close());
  const agree = dom("button", { className: "primary", value: "yes" }, verb);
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

/** @type {(title: string, verb: string, text: string) => Promise<boolean>} */
export const askIfSure = (title, verb, text) => askInDialog(title, verb, [dom("p", {}, text)]);
