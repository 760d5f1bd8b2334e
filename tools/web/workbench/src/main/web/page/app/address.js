// Which project an address means.

import { findOrigin } from "../projects/catalogue.js";
import { showBanner } from "../ui/banner.js";
import { askInDialog } from "../ui/dialog.js";
import { dom } from "../ui/dom.js";

/** @import { Origin } from "../projects/model/record.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */

/**
 * If the address names no project and no lesson, the reader is asked.
 * @param {URLSearchParams} address
 * @param {Projects} projects
 * @returns {Promise<Project>}
 */
export async function projectAt(address, projects) {
  const id = address.get("project");
  const word = address.get("lesson");
  const named = id ? await projects.byId(id) : word ? null : await projects.last();
  if (named) {
    return named;
  }
  if (id) {
    showBanner(
      "The project in that address is not in this browser. To move one here, use Download " +
        "where it was made, and then Open.",
    );
  }
  const origin = findOrigin(projects.origins, word ?? "");
  const copy = address.get("copy");
  if (origin && copy) {
    return projects.forCopy(origin, copy);
  }
  return projects.forOrigin(origin?.word ?? (await chooseLesson(projects.origins, word)));
}

/**
 * @param {Origin[]} origins
 * @param {string | null} unknown the word that was asked for
 * @returns {Promise<string>}
 */
async function chooseLesson(origins, unknown) {
  let chosen = "";
  const button = (/** @type {Origin} */ origin, /** @type {(Node | string)[]} */ ...label) =>
    dom("button", { title: origin.title, onclick: () => (chosen = origin.word) }, ...label);
  const rows = origins
    .filter((origin) => !origin.isStep)
    .map((game) => {
      const steps = origins.filter((step) => step.isStep && step.lesson === game.word);
      const number = dom("b", {}, /^\d/.test(game.word) ? game.word.padStart(2, "0") : "+");
      const stepButtons = steps.map((step) => button(step, `Step ${step.word.split(".").pop()}`));
      return dom("li", {}, button(game, number, " ", game.title), ...stepButtons);
    });
  const notice = unknown ? `There is no lesson “${unknown}”. Here is what there is.` : "";
  while (!chosen) {
    await askInDialog("Choose a game to work on", "", [
      dom("p", {}, notice || "You get a copy of your own, and can change anything in it."),
      dom("ul", { className: "lessons" }, ...rows),
      dom("a", { href: "index.html" }, "Back to the book"),
    ]);
  }
  return chosen;
}
