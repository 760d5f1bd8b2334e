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

/**
 * Asks until a name will do.
 * @param {string} title
 * @param {string} verb
 * @param {string} label
 * @param {string} value
 * @param {(typed: string, isWanted: () => boolean) => string | Promise<string>} use gives the name,
 *   or throws why it will not do. If it has waited, the dialog may have been cancelled meanwhile
 * @returns {Promise<string>} "" if the dialog was cancelled
 */
export async function askForName(title, verb, label, value, use) {
  const input = dom("input", { value, required: true, spellcheck: false, autocomplete: "off" });
  const error = dom("p", { className: "field-error", role: "alert" });
  let name = "";
  input.autocapitalize = "off";
  const asking = askInDialog(title, verb, [dom("label", {}, label, input), error]);
  const dialog = /** @type {HTMLDialogElement} */ (input.closest("dialog"));
  input.select();
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (dialog.ariaBusy) {
      return;
    }
    dialog.ariaBusy = "true";
    error.textContent = "";
    try {
      name = await use(input.value.trim().normalize(), () => dialog.open);
      dialog.close();
    } catch (problem) {
      error.textContent = /** @type {Error} */ (problem).message;
      input.focus();
    }
    dialog.ariaBusy = null;
  });
  await asking;
  return name;
}
