// The file of all a student's work, as the workbench itself makes and opens it.

import { pageProgress } from "../progress/page-progress.js";
import { askStudentName } from "../projects/menu/dialogs.js";
import { askIfSure } from "../ui/dialog.js";
import { saveAsFile } from "../ui/local-files.js";
import { downloadOfWork, entriesOfWork, mergeWork, questionAbout, workIn } from "./work-file.js";

/** @import { Projects } from "../projects/projects.js" */

/** Says what was saved, or "" if the student thought better of it. @param {Projects} projects */
export async function downloadWork(projects) {
  const student = await askStudentName(pageProgress().note("student"), "Download");
  if (student === null) {
    return "";
  }
  const { name, zip, words } = await downloadOfWork(student, pageProgress(), projects);
  saveAsFile(name, zip);
  return words;
}

/** Says what came of it, or "" if the file is of another kind. @param {File} file @param {Projects} projects */
export async function openIfWork(file, projects) {
  // What is wrong with a zip that cannot be read is said when it is opened as a project.
  const entries = await entriesOfWork(file, projects.catalogue).catch(() => new Map());
  const work = await workIn(entries, projects.catalogue);
  if (!work) {
    return "";
  }
  const question = questionAbout(work, pageProgress());
  if (question && !(await askIfSure("Is this your work?", "Open it anyway", question))) {
    return "Nothing was opened.";
  }
  return mergeWork(work, pageProgress(), projects);
}
