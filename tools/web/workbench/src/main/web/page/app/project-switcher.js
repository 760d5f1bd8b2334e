// Which project is open, and the ways to another: a link, a file of all one's work, or setting work.

import { askForDraft } from "../assignment/new-draft.js";
import { markAsShown } from "../projects/menu/notices.js";
import { isOfAssignment } from "../projects/model/assignments.js";
import { showBanner } from "../ui/banner.js";
import { openIfWork } from "../work/work-dialogs.js";
import { projectAt } from "./address.js";

/** @import { ChapterPane } from "../layout/chapter-pane.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */
/** @import { ZipOutcome } from "../projects/zips/carry-on.js" */

/**
 * @typedef {object} SwitcherHost
 * @property {(project: Project) => void} open gives it to the panes
 * @property {(address: URLSearchParams) => void} showNamedIn
 * @property {(outcome: ZipOutcome) => void} showOutcome
 * @property {() => void} goToCode
 */

export class ProjectSwitcher {
  current;
  #projects;
  #chapter;
  #host;

  /** @param {Projects} projects @param {Project} first @param {ChapterPane} chapter @param {SwitcherHost} host */
  constructor(projects, first, chapter, host) {
    this.current = first;
    this.#projects = projects;
    this.#chapter = chapter;
    this.#host = host;
  }

  /** @param {Project} project @param {URLSearchParams} address */
  openWithChapter(project, address = new URLSearchParams()) {
    this.#chapter.open(address.get("page") ?? project.origin.chapter, address.get("at") ?? "");
    this.#open(project);
    this.#host.showNamedIn(address);
  }

  async setWork() {
    const { project, outcome } = (await askForDraft(this.#projects, "")) ?? {};
    if (project) {
      this.openWithChapter(project);
    }
    if (outcome) {
      this.#host.showOutcome(outcome);
    }
  }

  /** A project that is still blank makes way for the one that came in the file. @param {File} file */
  async openWork(file) {
    const words = await openIfWork(file, this.#projects);
    const { origin, changed } = this.current.record;
    if (words && !changed && !isOfAssignment(origin)) {
      const address = new URLSearchParams({ lesson: origin.word, copy: origin.copy ?? "" });
      const { project } = await projectAt(address, this.#projects);
      markAsShown(project.id);
      this.#open(project);
      this.#host.showNamedIn(address);
    }
    if (words) {
      showBanner(words);
    }
    return words !== "";
  }

  /** Goes where a link in the chapter leads, and leaves the chapter where it is. @param {URLSearchParams} address */
  async followLink(address) {
    if (address.has("practice")) {
      location.assign(`?${address}`);
      return;
    }
    const { origin } = this.current.record;
    const isElsewhere = address.has("copy") || address.has("assignment") || isOfAssignment(origin);
    const { project, outcome } =
      isElsewhere || address.get("lesson") !== origin.word
        ? await projectAt(address, this.#projects)
        : { project: this.current };
    this.#chapter.setPosition(address.get("page"), address.get("at"));
    if (project !== this.current) {
      this.#open(project);
    }
    this.#host.showNamedIn(address);
    this.#host.goToCode();
    if (outcome) {
      this.#host.showOutcome(outcome);
    }
  }

  /** Makes the page's own address lead back to what it shows. @param {string} file @param {boolean} isOnAnswer */
  showAddress(file, isOnAnswer) {
    const { id, origin } = this.current;
    const { page, section } = this.#chapter;
    const parts = {
      lesson: origin.word,
      project: id,
      editing: isOnAnswer ? "answer" : "",
      file,
      page: page === origin.chapter ? "" : page,
      at: section,
    };
    const address = new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
    history.replaceState(null, "", `?${address}`.replaceAll("%2F", "/"));
  }

  /** @param {Project} project */
  #open(project) {
    this.current = project;
    this.#host.open(project);
  }
}
