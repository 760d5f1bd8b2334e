// The dialog of what a project's game has saved.

import { plainName } from "#runtime/file-names.js";
import { summaryOfSaved } from "#runtime/saved-file-summary.js";
import { dom } from "../../ui/dom.js";
import { projectRows, showProjectDialog } from "./dialogs.js";

/** @import { Project } from "../project.js" */

/** The name of the file that the student wants removed, if any. @param {Project} project */
export async function chooseSavedFileToRemove(project) {
  const assets = [...project.assets.keys()].map(plainName);
  /** @type {string | undefined} */
  let chosen;
  const rows = [...project.saved.all()].map(([name, bytes]) => {
    const remove = dom("button", { onclick: () => (chosen = name) }, "Remove");
    remove.ariaLabel = `Remove: ${name}`;
    const hides = assets.includes(plainName(name))
      ? ". The game reads it instead of the one in Files"
      : "";
    const { size, start } = summaryOfSaved(bytes);
    const about = [dom("small", {}, size + hides), start && dom("pre", {}, start)];
    return dom("li", {}, dom("div", {}, dom("b", {}, name), ...about), remove);
  });
  const words =
    rows.length > 0
      ? "Your game wrote these, and finds them again each time it starts. Remove one to start without it."
      : "Your game has saved nothing yet. A best score that it saves will be here.";
  await showProjectDialog("Saved files", dom("p", {}, words), projectRows(rows));
  return chosen;
}
