// The dialog of a project's earlier versions.

import { dom } from "../../ui/dom.js";
import { isJsonPart, labelOfPath } from "../model/draft-parts.js";
import { differingKeys, haveSameFiles } from "../model/files.js";
import { linesOnlyIn } from "../model/merge.js";
import { describeTime, projectRows, showProjectDialog } from "./dialogs.js";

/** @import { ProjectFiles, ProjectVersion } from "../model/record.js" */
/** @import { Project } from "../project.js" */

/** The version that the student picks to go back to, if any. @param {Project} project @param {(version: ProjectVersion) => void} compare */
export async function chooseVersion(project, compare) {
  const versions = await project.versions();
  /** @type {ProjectVersion | undefined} */
  let chosen;
  const rows = versions.map((version, index) => {
    const isSame = haveSameFiles(version, project.record);
    const title = version.why || "While you worked";
    const when = `Kept ${describeTime(version.time)}`;
    const back = dom("button", { disabled: isSame, onclick: () => (chosen = version) }, "Go back");
    back.ariaLabel = `Go back to: ${title}. ${when}`;
    const look = dom("button", { disabled: isSame, onclick: () => compare(version) }, "Compare");
    look.ariaLabel = `Compare with: ${title}. ${when}`;
    const about = dom("div", {}, dom("b", {}, title), dom("small", {}, when));
    about.append(
      ...newestLineIn(version, versions[index + 1]),
      dom("small", {}, isSame ? "The same as now" : whatWouldChange(version, project.record)),
    );
    return dom("li", {}, about, look, back);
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
    .filter((path) => !isJsonPart(path))
    .flatMap((name) => linesOnlyIn(texts[name], before?.texts[name]))
    .find((it) => /\p{L}/u.test(it) && !/^(package|import) /.test(it));
  return line
    ? [dom("small", { className: "one-line" }, "New in it: ", dom("code", {}, line))]
    : [];
}

/** Names the files in which a version differs. @type {(version: ProjectFiles, now: ProjectFiles) => string} */
function whatWouldChange(version, now) {
  const paths = [differingKeys(version.texts, now.texts), differingKeys(version.blobs, now.blobs)];
  const names = paths.flat().flatMap((path) => labelOfPath(path) || []);
  const more = names.length > 3 ? ` and ${names.length - 3} more` : "";
  return `What would change: ${names.slice(0, 3).join(", ")}${more}`;
}
