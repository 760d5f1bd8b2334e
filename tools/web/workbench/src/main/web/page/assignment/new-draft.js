// Asks what a teacher's new assignment starts from, or which one to carry on with.

import { findOrigin, freshFiles } from "../projects/catalogue.js";
import { originChoice, projectRow, projectRows } from "../projects/menu/dialogs.js";
import { markAsShown } from "../projects/menu/notices.js";
import { isDraft } from "../projects/model/assignments.js";
import { CONSOLE_WORD } from "../projects/model/console-project.js";
import { isGameFile } from "../projects/model/files.js";
import { ASSIGNMENT_LIMITS } from "../projects/zips/assignment-file.js";
import { openZip } from "../projects/zips/carry-on.js";
import { askInDialog } from "../ui/dialog.js";
import { dom, plainButton } from "../ui/dom.js";
import { takeEarlyDrops, zipPicker } from "../ui/local-files.js";
import { createDraft } from "./draft.js";

/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */
/** @import { ZipOutcome } from "../projects/zips/carry-on.js" */

/** @typedef {{project: Project, outcome?: ZipOutcome}} ChosenDraft */

const ABOUT =
  "Write a task, the code that students start with, your answer, and checks if you want any. You get a file to post for the class, and one to keep.";

/** Null if the teacher thinks better of it. @type {(projects: Projects, lesson: string, notice?: string) => Promise<ChosenDraft | null>} */
export async function askForDraft(projects, lesson, notice = ABOUT) {
  /** @type {(() => Promise<ChosenDraft>) | undefined} */
  let chosen;
  /** @param {() => Promise<ChosenDraft>} choice */
  const choose = (choice) => {
    chosen = choice;
    title.closest("dialog")?.close();
  };
  const title = dom("input", {
    maxLength: ASSIGNMENT_LIMITS.title,
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "off",
  });
  const select = originChoice(
    projects.origins,
    findOrigin(projects.origins, lesson)?.word ?? CONSOLE_WORD,
  );
  /** @param {File} zip */
  const openFile = (zip) =>
    choose(async () => {
      const outcome = await openZip(zip, projects);
      return { project: outcome.project, outcome };
    });
  const picker = zipPicker(openFile);
  const drafts = (await projects.list()).filter((it) => isDraft(it) && !it.deleted);
  const rows = drafts.map((record) => {
    const carryOn = async () => ({ project: await projects.bringBack(record) });
    return projectRow(
      record,
      plainButton("Carry on", () => choose(carryOn)),
    );
  });
  const content = dom(
    "div",
    { className: "projects new-draft" },
    dom("p", {}, notice),
    dom("label", {}, "Title", title),
    dom("label", {}, "Start from", select),
    dom(
      "p",
      {},
      "To change work that you have set: ",
      plainButton("Open my file", () => picker.click()),
      picker,
    ),
    projectRows(rows),
  );
  if (await askInDialog("Set work", "Start", [content]).finally(takeEarlyDrops(openFile))) {
    const origin = projects.origins.filter((it) => it.word === select.value)[0];
    chosen = async () => {
      const files = await freshFiles(origin.word, isGameFile);
      return { project: await createDraft(projects, origin, title.value.trim(), files) };
    };
  }
  try {
    const draft = (await chosen?.()) ?? null;
    markAsShown(draft?.project.id ?? "");
    return draft;
  } catch (problem) {
    return askForDraft(
      projects,
      select.value,
      `That did not work. ${/** @type {Error} */ (problem).message}`,
    );
  }
}
