// Which project an address means.

import { askForDraft } from "../assignment/new-draft.js";
import { findOrigin } from "../projects/catalogue.js";
import { markAsShown } from "../projects/menu/notices.js";
import { openZip } from "../projects/zips/carry-on.js";
import { showBanner } from "../ui/banner.js";
import { askIfSure, askInDialog } from "../ui/dialog.js";
import { dom, plainButton } from "../ui/dom.js";
import { takeEarlyDrops, zipPicker } from "../ui/local-files.js";
import { openIfWork } from "../work/work-dialogs.js";

/** @import { Origin } from "../projects/model/record.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */
/** @import { ZipOutcome } from "../projects/zips/carry-on.js" */

/** @typedef {{project: Project, outcome?: ZipOutcome}} FoundProject with an outcome if it came from a zip */

/**
 * If the address names nothing that is here, the reader is asked for a lesson or a zip.
 * @param {URLSearchParams} address
 * @param {Projects} projects
 * @returns {Promise<FoundProject>}
 */
export async function projectAt(address, projects) {
  const draft =
    address.has("assignment") && (await askForDraft(projects, address.get("lesson") ?? ""));
  if (draft) {
    return draft;
  }
  const id = address.get("project");
  const word = address.get("lesson");
  const named = id ? await projectById(id, projects) : word ? null : await projects.last();
  if (named) {
    return { project: named };
  }
  const origin = findOrigin(projects.origins, word ?? "");
  const copy = address.get("copy");
  if (id && !(await projects.list()).some((it) => it.id === id)) {
    showBanner(
      "The project in that address is not in this browser: it was made elsewhere, or has been " +
        "deleted. If you have its zip, press Open.",
    );
  }
  if (!origin) {
    return askWhatToOpen(
      projects,
      word ? `There is no lesson “${word}”. Here is what there is.` : "",
    );
  }
  return {
    project: await (copy ? projects.forCopy(origin, copy) : projects.forOrigin(origin.word)),
  };
}

/** @param {string} id @param {Projects} projects */
async function projectById(id, projects) {
  const project = await projects.byId(id);
  const deleted = !project && (await projects.list()).find((it) => it.id === id);
  if (!deleted) {
    return project;
  }
  const question = "It is under Deleted projects, with all its files. Do you want it back?";
  const isWanted = await askIfSure(`“${deleted.name}” has been deleted`, "Bring it back", question);
  return isWanted ? projects.bringBack(deleted) : null;
}

/** @type {(projects: Projects, notice: string) => Promise<FoundProject>} */
async function askWhatToOpen(projects, notice) {
  const chosen = await chooseLessonOrZip(projects.origins, notice);
  if (typeof chosen === "string") {
    return { project: await projects.forOrigin(chosen) };
  }
  return projectInZip(chosen, projects).catch((problem) =>
    askWhatToOpen(projects, `That could not be opened. ${problem.message}`),
  );
}

/** @type {(file: File, projects: Projects) => Promise<FoundProject>} */
async function projectInZip(file, projects) {
  const words = await openIfWork(file, projects);
  if (!words) {
    const outcome = await openZip(file, projects);
    return { project: outcome.project, outcome };
  }
  const project = await projects.last();
  if (!project) {
    return askWhatToOpen(projects, words);
  }
  markAsShown(project.id);
  showBanner(words);
  return { project };
}

/** @type {(origins: Origin[], notice: string) => Promise<string | File>} */
async function chooseLessonOrZip(origins, notice) {
  /** @type {string | File} */
  let chosen = "";
  /** @param {File} zip */
  const use = (zip) => {
    chosen = zip;
    picker.closest("dialog")?.close();
  };
  const picker = zipPicker(use);
  const open = plainButton("Open my zip", () => picker.click());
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
  const stopTakingDrops = takeEarlyDrops(use);
  while (!chosen) {
    await askInDialog("Choose a game to work on", "", [
      dom("p", {}, notice || "You get a copy of your own, and can change anything in it."),
      dom("ul", { className: "lessons" }, ...rows),
      dom(
        "p",
        {},
        "Have you a file from your teacher, or work that you downloaded? ",
        open,
        picker,
      ),
      dom("a", { href: "index.html" }, "Back to the book"),
    ]);
  }
  stopTakingDrops();
  return chosen;
}
