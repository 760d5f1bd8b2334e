// The student's classes, drawn by ClassDiagram.java as the book's are.

import { askInDialog } from "../ui/dialog.js";
import { dom, plainButton } from "../ui/dom.js";

/** @import { NamesAnswer, TextPlace } from "#runtime/messages.js" */

/** Gives the definition of the class that was clicked, if one was. @type {(answer: NamesAnswer) => Promise<TextPlace | undefined>} */
export async function chooseInDiagram({ diagram = "", definitions }) {
  const figure = dom("div", { className: "class-diagram", innerHTML: diagram });
  const close = () => figure.closest("dialog")?.close();
  /** @type {TextPlace | undefined} */
  let chosen;
  for (const box of figure.querySelectorAll("[data-class]")) {
    const name = /** @type {HTMLElement} */ (box.querySelector("b"));
    name.replaceChildren(dom("button", { type: "button" }, ...name.childNodes));
    box.addEventListener("click", () => {
      chosen = definitions.find((it) => it.label === box.getAttribute("data-class"));
      close();
    });
  }
  const hint = dom("p", {}, "Click on a class to open it.");
  const head = dom("div", { className: "diagram-head" }, hint, plainButton("Close", close));
  await askInDialog("Your classes", "", [head, figure]);
  return chosen;
}
