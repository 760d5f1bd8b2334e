// Which project an address means.

import { askInDialog, dom, showBanner } from "../ui/dom.js";

/** @import { Origin } from "../projects/catalogue.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */

/**
 * If the address does not settle it, the reader is asked.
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
  const origin = projects.originOf(word ?? "");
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
  const button = (/** @type {Origin} */ origin, /** @type {(Node | string)[]} */ ...words) =>
    dom("button", { title: origin.title, onclick: () => (chosen = origin.word) }, ...words);
  const rows = origins
    .filter((origin) => !origin.isStep)
    .map((game) => {
      const steps = origins.filter((step) => step.isStep && step.lesson === game.word);
      const number = dom("b", {}, /^\d/.test(game.word) ? game.word.padStart(2, "0") : "+");
      const small = steps.map((step) => button(step, `Step ${step.word.split(".").pop()}`));
      return dom("li", {}, button(game, number, " ", game.title), ...small);
    });
  const words = unknown ? `There is no lesson “${unknown}”. Here is what there is.` : "";
  while (!chosen) {
    await askInDialog("Choose a game to work on", "", [
      dom("p", {}, words || "You get a copy of your own, and can change anything in it."),
      dom("ul", { className: "lessons" }, ...rows),
      dom("a", { href: "index.html" }, "Back to the book"),
    ]);
  }
  return chosen;
}
