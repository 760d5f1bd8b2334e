// The two files of an assignment that has been proved.

import { isCheckFile } from "../projects/model/assignments.js";
import {
  assignmentFileName,
  assignmentOfDraft,
  zipForClass,
  zipForTeacher,
} from "../projects/zips/teacher-file.js";
import { askInDialog } from "../ui/dialog.js";
import { dom, plainButton } from "../ui/dom.js";
import { saveAsFile } from "../ui/local-files.js";

/** @import { Project, ProjectSnapshot } from "../projects/project.js" */

/**
 * @param {Project} project
 * @param {ProjectSnapshot} proved the draft as it was proved
 * @param {string[]} remarks
 * @param {(zip: File) => void} openZip
 */
export async function offerFiles(project, proved, remarks, openZip) {
  const { record } = proved;
  const assignment = await assignmentOfDraft(proved);
  const [forTeacher, forClass] = [
    new File([await zipForTeacher(proved)], assignmentFileName(record, "teacher")),
    new File([await zipForClass(assignment)], assignmentFileName(record, "class")),
  ];
  const { texts, blobs } = record;
  const why = `Downloaded as ${forTeacher.name}`;
  const note = () =>
    project.noteDownload(record, { time: Date.now(), why, isDownload: true, texts, blobs });
  const open = Object.keys(assignment.checks).filter(isCheckFile).length;
  const checks =
    open + assignment.keptBack > 0
      ? ` Open checks: ${open}. Kept back: ${assignment.keptBack}.`
      : "";
  const tryIt = dom("button", { onclick: () => openZip(forClass) }, "Try it as a student");
  const marking = dom("a", { href: "marking.html", target: "_blank" }, "the marking page");
  await askInDialog(checks ? "Proved, and ready to post" : "Ready to post", "", [
    ...remarks.map((it) => dom("p", { className: "draft-remark" }, it)),
    fileCard(
      forTeacher,
      "Download my file",
      note,
      "Keep this one. It has your answer and every check. Open it here to edit the assignment, and give it to ",
      marking,
      " with the class's work.",
    ),
    fileCard(
      forClass,
      "Download the file to post",
      () => {},
      `Post this one. It has no answer, and nothing that is kept back.${checks} Students drop it on the workbench, at this address: `,
      dom("code", { className: "draft-address" }, new URL("workbench.html", location.href).href),
    ),
    dom("div", { className: "choices" }, tryIt, dom("button", {}, "Close")),
  ]);
}

/** @type {(file: File, label: string, onSaved: () => void, ...about: (Node | string)[]) => HTMLElement} */
function fileCard(file, label, onSaved, ...about) {
  const state = dom("span", { role: "status" });
  const button = plainButton(label, () => {
    saveAsFile(file.name, file);
    state.textContent = " ✓ Look in your downloads.";
    onSaved();
  });
  button.className = "primary";
  return dom(
    "div",
    { className: "draft-file" },
    dom("h3", {}, file.name),
    dom("p", {}, ...about),
    button,
    state,
  );
}
