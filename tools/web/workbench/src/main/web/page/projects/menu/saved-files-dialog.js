// The dialog of what a project's game or program has saved.

import { plainName } from "#runtime/file-names.js";
import { summaryOfSaved } from "#runtime/saved-file-summary.js";
import { dom } from "../../ui/dom.js";
import { saveAsFile } from "../../ui/local-files.js";
import { gameOrProgram } from "../model/console-project.js";
import { projectRows, showProjectDialog } from "./dialogs.js";

/** @import { Project } from "../project.js" */

/** The name of the file that the student wants removed, if any. @param {Project} project */
export async function chooseSavedFileToRemove(project) {
  const assets = [...project.assets.keys()].map(plainName);
  const kind = gameOrProgram(project.sources);
  /** @type {string | undefined} */
  let chosen;
  const rows = [...project.saved.all()].map(([name, bytes]) => {
    const onclick = () => saveAsFile(name.replace(/^.*\//, ""), new Blob([bytes.slice()]));
    const download = dom("button", { onclick, ariaLabel: `Download: ${name}` }, "Download");
    const remove = dom("button", { onclick: () => (chosen = name) }, "Remove");
    remove.ariaLabel = `Remove: ${name}`;
    const hides = assets.includes(plainName(name))
      ? `. The ${kind} reads it instead of the one in Files`
      : "";
    const { size, start } = summaryOfSaved(bytes);
    const about = [dom("small", {}, size + hides), start && dom("pre", {}, start)];
    return dom("li", {}, dom("div", {}, dom("b", {}, name), ...about), download, remove);
  });
  const words =
    rows.length > 0
      ? `Your ${kind} wrote these, and finds them again each time it starts. Remove one to start without it. They are not in the project's zip.`
      : `Your ${kind} has saved nothing yet. A file that it writes, such as a best score, will be here.`;
  await showProjectDialog("Saved files", dom("p", {}, words), projectRows(rows));
  return chosen;
}
