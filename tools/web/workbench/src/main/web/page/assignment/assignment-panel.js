// An assignment takes the place of the lesson's exercises: a student's task, or a teacher's draft.

import { hasClassFile, isDraft } from "../projects/model/assignments.js";
import { askIfSure } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { Draft } from "./draft.js";
import { DraftPane } from "./draft-pane.js";
import { SideSwitch } from "./side-switch.js";
import { StudentPane } from "./student-pane.js";

/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */
/** @import { AssignmentServices } from "./services.js" */

export class AssignmentPanel {
  #projects;
  #services;
  #exercises = /** @type {HTMLElement} */ (byId("exercises-panel").firstElementChild);
  #shown = new AbortController();
  /** @type {StudentPane | DraftPane | undefined} */
  #pane;
  /** @type {SideSwitch | undefined} */
  #sides;
  /** @type {WeakMap<Project, Draft>} */
  #drafts = new WeakMap();

  /** @param {Projects} projects @param {AssignmentServices} services */
  constructor(projects, services) {
    this.#projects = projects;
    this.#services = services;
  }

  get isShown() {
    return this.#pane !== undefined;
  }

  get isEditingAnswer() {
    return this.#sides?.isOnAnswer ?? false;
  }

  /** Takes any project, and returns what is to be edited. @param {Project} project */
  open(project) {
    this.#shown.abort();
    this.#shown = new AbortController();
    const { signal } = this.#shown;
    this.#pane?.element.remove();
    this.#pane = this.#sides = undefined;
    let [tab, tooltip] = ["Exercises", "Check the exercises"];
    if (isDraft(project.record)) {
      const draft = this.#drafts.get(project) ?? new Draft(project, this.#projects);
      this.#drafts.set(project, draft);
      this.#sides = new SideSwitch(draft, this.#services, signal);
      this.#pane = new DraftPane(draft, this.#sides, this.#services, signal);
      [tab, tooltip] = ["Assignment", "Prove that the starter fails and the answer passes"];
    } else if (hasClassFile(project.record)) {
      this.#pane = new StudentPane(project, this.#projects.catalogue, this.#services, signal);
      [tab, tooltip] = ["Task", "Check your work"];
    }
    byId("exercises-tab").textContent = tab;
    Object.assign(byId("check"), { title: tooltip, hidden: false });
    this.#exercises.hidden = this.isShown;
    this.#exercises.before(this.#pane?.element ?? "");
    byId("exercises-panel").scrollTop = 0;
    return this.#sides?.edited ?? project;
  }

  async check() {
    await this.#pane?.check();
  }

  /** @param {string} name */
  fileShown(name) {
    this.#sides?.showFile(name);
  }

  async mayExport() {
    const warning =
      "An exported page has its code in it. Whoever gets this one can read your answer.";
    return !this.isEditingAnswer || askIfSure("Export the answer?", "Export the answer", warning);
  }
}
