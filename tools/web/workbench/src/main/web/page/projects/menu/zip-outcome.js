// Tells the student what came of opening a zip.

import { askInDialog } from "../../ui/dialog.js";
import { dom } from "../../ui/dom.js";
import { DiffView } from "../diff/diff-view.js";
import { workIn } from "../lesson-files.js";
import { haveSameFiles } from "../model/files.js";
import { describeTime, nameAndStudent, projectRows } from "./dialogs.js";

/** @import { ProjectRecord } from "../model/record.js" */
/** @import { Project } from "../project.js" */
/** @import { DatedFiles, ZipOutcome } from "../zips/carry-on.js" */
/** @import { ProjectNotices } from "./notices.js" */

/** @type {(outcome: ZipOutcome, notices: ProjectNotices, goTo: (newer: ProjectRecord) => void) => Promise<void>} */
export async function showZipOutcome(outcome, notices, goTo) {
  const { project, remarks, compared, newer, assignment } = outcome;
  const { record } = project;
  /** @param {string} words */
  const withRemarks = (words) => [words, ...remarks].join(" ");
  /** @type {(words: string, actions?: Record<string, () => unknown>) => void} */
  const show = (words, actions) =>
    notices.message.show(withRemarks(words), { ...actions, OK() {} });
  if (assignment) {
    const { words, startAnother } = assignment;
    show(
      words,
      startAnother && { "It is not mine": async () => goTo((await startAnother()).record) },
    );
  } else if (!compared) {
    const when = record.changed ? `, last changed ${describeTime(record.changed)}` : "";
    const words = `You have opened ${nameAndStudent(record)}${when}.`;
    newer ? notices.offerNewer(withRemarks(words), newer, goTo) : show(words);
  } else if (compared.relation === "same") {
    show(`That zip has the same work as “${record.name}” here, so nothing has changed.`);
  } else if (compared.relation === "newer") {
    show("You are now in your newer work, from the zip. What was here is kept under Versions.");
  } else if (compared.relation === "older") {
    show(
      "That zip is older, so you are still in your newer work. The zip's work is under Versions.",
      {
        "Use the older one": () => project.restore(compared.zip),
      },
    );
  } else {
    notices.message.hide();
    const chosen = await chooseCopy(project, compared.here, compared.zip);
    const [taken, left] = chosen === compared.zip ? ["zip", "browser"] : ["browser", "zip"];
    await project.restore(chosen, "The copy that you did not choose");
    show(`You are in the ${taken}'s copy. The ${left}'s copy is kept under Versions.`);
  }
}

/** The project has the copy that was changed last, which stays unless the other is chosen. @type {(project: Project, here: DatedFiles, zip: DatedFiles) => Promise<DatedFiles>} */
async function chooseCopy(project, here, zip) {
  let chosen = haveSameFiles(project.record, here) ? here : zip;
  /** @type {(title: string, copy: DatedFiles) => HTMLElement} */
  const row = (title, copy) => {
    const isLater = copy === chosen;
    const use = dom(
      "button",
      { autofocus: isLater, onclick: () => (chosen = copy) },
      "Use this one",
    );
    Object.assign(use, {
      className: isLater ? "primary" : "",
      ariaLabel: `Use this one: ${title}`,
    });
    const when = dom("small", {}, `Changed ${describeTime(copy.changed)}`);
    return dom("li", {}, dom("div", {}, dom("b", {}, title), when), use);
  };
  const words = `The zip and this browser each have work on “${project.name}” that the other lacks. Whichever you choose, the other is kept under Versions.`;
  const rows = projectRows([row("The zip's copy", zip), row("This browser's copy", here)]);
  const view = new DiffView();
  const [before, after] = await Promise.all([here, zip].map((it) => project.filesOf(it)));
  view.show({ before: workIn(before), after: workIn(after) }, { before: "Here", after: "Zip" });
  const summary = dom("summary", {}, "How they differ");
  const details = dom("details", {}, summary, view.element);
  const content = dom("div", { className: "projects" }, dom("p", {}, words), rows, details);
  await askInDialog("Which copy do you want to carry on in?", "", [content]);
  view.clear();
  return chosen;
}
