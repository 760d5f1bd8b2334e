// The dialog of a project's earlier versions.

import { diffLine } from "../../ui/diff.js";
import { dom } from "../../ui/dom.js";
import { differingKeys, haveSameFiles, nameInProject } from "../model/files.js";
import { linesOnlyIn } from "../model/merge.js";
import { describeTime, projectRows, showProjectDialog } from "./dialogs.js";

/** @import { ProjectFiles, ProjectVersion } from "../model/record.js" */
/** @import { Project } from "../project.js" */

const MOST_LINES_SHOWN = 30;

/** The version that the student picks, if any. @param {Project} project */
export async function chooseVersion(project) {
  const versions = await project.versions();
  /** @type {ProjectVersion | undefined} */
  let chosen;
  const rows = versions.map((version, index) => {
    const isSame = haveSameFiles(version, project.record);
    const title = version.why || "While you worked";
    const when = `Kept ${describeTime(version.time)}`;
    const back = dom("button", { disabled: isSame, onclick: () => (chosen = version) }, "Go back");
    back.ariaLabel = `Go back to: ${title}. ${when}`;
    const about = dom("div", {}, dom("b", {}, title), dom("small", {}, when));
    about.append(
      ...newestLineIn(version, versions[index + 1]),
      isSame ? dom("small", {}, "The same as now") : differenceFromNow(version, project.record),
    );
    return dom("li", {}, about, back);
  });
  const words =
    versions.length > 0
      ? "Going back loses nothing: what you have now is kept as a version too."
      : "There are none yet. One is kept every five minutes as you work, and before every big change.";
  await showProjectDialog("Earlier versions", dom("p", {}, words), projectRows(rows));
  return chosen;
}

/** A line that the version before lacks, which helps the student to recognise it. @type {(version: ProjectFiles, before?: ProjectFiles) => Node[]} */
function newestLineIn({ texts }, before) {
  const line = differingKeys(texts, before?.texts ?? texts)
    .flatMap((name) => linesOnlyIn(texts[name], before?.texts[name]))
    .find((it) => /\p{L}/u.test(it) && !/^(package|import) /.test(it));
  return line
    ? [dom("small", { className: "one-line" }, "New in it: ", dom("code", {}, line))]
    : [];
}

/** @type {(version: ProjectFiles, now: ProjectFiles) => HTMLElement} */
export function differenceFromNow(version, now) {
  const texts = differingKeys(version.texts, now.texts);
  const blobs = differingKeys(version.blobs, now.blobs);
  const names = [...texts, ...blobs].map((path) => path.split("/").pop());
  const more = names.length > 3 ? ` and ${names.length - 3} more` : "";
  const summary = `What would change: ${names.slice(0, 3).join(", ")}${more}`;
  const details = dom("details", {}, dom("summary", {}, summary));
  /** @type {(name: string, then?: string, present?: string) => HTMLElement} */
  const heading = (name, then, present) => {
    const effect =
      then === undefined ? " goes" : present === undefined ? " comes back" : " changes";
    return dom("p", {}, nameInProject(name) + effect);
  };
  const fill = () => {
    for (const name of texts) {
      const [then, present] = [version.texts[name], now.texts[name]];
      const removed = shownLines("-", linesOnlyIn(present, then));
      const added = shownLines("+", linesOnlyIn(then, present));
      details.append(
        heading(name, then, present),
        dom("pre", { className: "diff" }, ...removed, ...added),
      );
    }
    details.append(...blobs.map((path) => heading(path, version.blobs[path], now.blobs[path])));
  };
  details.addEventListener("toggle", fill, { once: true });
  return details;
}

/** @type {(sign: "+" | "-", lines: string[]) => HTMLElement[]} */
function shownLines(sign, lines) {
  const more = lines.length - MOST_LINES_SHOWN;
  const shown = [...lines.slice(0, MOST_LINES_SHOWN), ...(more > 0 ? [`… ${more} more`] : [])];
  return shown.map((line) => diffLine(sign + line));
}
