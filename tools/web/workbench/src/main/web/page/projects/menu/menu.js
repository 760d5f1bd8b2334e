import { Banner } from "../../ui/banner.js";
import { askIfSure } from "../../ui/dialog.js";
import { dom, setText } from "../../ui/dom.js";
import { saveAsFile, zipPicker } from "../../ui/local-files.js";
import { findOrigin } from "../catalogue.js";
import { starters } from "../lesson-files.js";
import { isOfAssignment } from "../model/assignments.js";
import { gameOrProgram } from "../model/console-project.js";
import { REMIX } from "../projects.js";
import { openZip } from "../zips/carry-on.js";
import { fileNameFor, filesOfCopy } from "../zips/download.js";
import { newZip } from "../zips/zip.js";
import { ChangesDialog } from "./changes-dialog.js";
import { askNewProject, askProjectName, describeTime, showProjectDialog } from "./dialogs.js";
import { KeepingMenu } from "./keeping.js";
import { markAsShown, ProjectNotices } from "./notices.js";
import { showProjectList } from "./project-list.js";
import { chooseSavedFileToRemove } from "./saved-files-dialog.js";
import { chooseVersion } from "./version-dialog.js";
import { showZipOutcome } from "./zip-outcome.js";

/** @import { ProjectRecord, ProjectVersion } from "../model/record.js" */
/** @import { Project } from "../project.js" */
/** @import { Projects } from "../projects.js" */
/** @import { ZipOutcome } from "../zips/carry-on.js" */
/** @import { StudentAnswers } from "./keeping.js" */
/** @import { Actions } from "./project-list.js" */

/**
 * @typedef {object} MenuHost what the menu needs from the rest of the page
 * @property {() => Project} current
 * @property {() => Project} edited the same, or in a teacher's draft the starter or the answer
 * @property {(project: Project) => void} open
 * @property {() => Promise<void>} setWork begins a teacher's draft
 * @property {(name: string, line: number) => void} goTo
 * @property {(file: File) => Promise<boolean>} openWork whether it was a file of all a student's work
 * @property {() => Promise<string>} downloadWork makes that file, and says what it holds, or "" if cancelled
 * @property {StudentAnswers} answers
 * @property {() => void} restart starts the game afresh
 * @property {() => Promise<string | null>} exportPage null if it does not compile, and "" if cancelled
 */

/** @type {Record<string, string>} */
const TOOLTIPS = {
  Versions: "Go back to an earlier version",
  Download: "Save this project as a zip, to keep or to hand in",
  "Download my work": "Save all your projects and answers as one zip",
  Open: "Carry on with a project that you have downloaded, or remix an exported page",
  "Saved files": "See, download or remove the files that your code has written",
  "Set work": "For teachers: write an assignment for your class",
  Export: "Save the game as one web page, to give to a friend",
};

/** The project's name in the bar, and all that can be done with a project. */
export class ProjectMenu {
  #element = dom("div", { className: "project-menu" });
  #projects;
  #host;
  #name = dom("span", { className: "one-line" });
  #student = dom("span", { className: "one-line student" });
  #savedButton = this.#buttons({ "Saved files": () => this.#showSavedFiles() })[0];
  #keeping;
  #picker = zipPicker((zip) => this.openZip(zip));
  #notices = new ProjectNotices();
  #message = this.#notices.message;
  #shownId = "";
  #runningActions = 0;
  #barActions = {
    Versions: () => this.#showVersions(),
    Download: () => this.#keeping.download(),
    Open: () => this.#picker.click(),
    Export: () => this.#export(),
  };

  /** @param {HTMLElement} parent @param {Projects} projects @param {MenuHost} host */
  constructor(parent, projects, host) {
    this.#projects = projects;
    this.#host = host;
    const onclick = () => this.#run(() => this.#showProjects());
    const about = { className: "project-name", title: "Projects", ariaHasPopup: "dialog" };
    const name = dom(
      "button",
      { ...about, onclick },
      dom("span", { className: "names" }, this.#name, this.#student),
    );
    this.#keeping = new KeepingMenu(projects, this.#notices, {
      current: host.current,
      run: (action) => this.#run(action),
      showOutcome: (outcome) => this.showOutcome(outcome),
      showProjects: onclick,
      answers: host.answers,
      downloadWork: () => this.#run(() => this.#downloadWork()),
    });
    host.answers.addEventListener("change", () => this.#keeping.refresh(host.current()));
    const buttons = [...this.#buttons(this.#barActions), this.#savedButton, this.#keeping.button];
    this.#element.append(name, ...buttons, this.#picker);
    parent.append(this.#element);
    // A project that is being opened sends this event before the host makes it current.
    projects.addEventListener("status", () => setTimeout(() => this.#refresh()));
    projects.addEventListener("clash", (event) =>
      this.#message.show(
        `Two tabs changed the same part of ${/** @type {CustomEvent} */ (event).detail[0]}. The other tab's way is shown, and this one's is kept as a version.`,
        { Versions: () => this.#run(this.#barActions.Versions), OK() {} },
      ),
    );
    queueMicrotask(() => this.#refresh());
  }

  /** @param {File} file */
  openZip(file) {
    return this.#run(async () => {
      if (await this.#host.openWork(file)) {
        return;
      }
      const outcome = await openZip(file, this.#projects);
      this.#open(outcome.project);
      this.showOutcome(outcome);
    }, "That could not be opened");
  }

  /** @param {ProjectVersion} [version] to compare with, instead of the lesson */
  showChanges(version) {
    return this.#run(async () => {
      const place = await new ChangesDialog(this.#host.edited(), this.#projects).show(version);
      if (place) {
        this.#host.goTo(place.name, place.line);
      }
    });
  }

  startAgain() {
    return this.#run(async () => {
      const project = this.#host.edited();
      const start = starters.has(project) ? "the starter" : `how “${project.origin.title}” begins`;
      const warning = `The code goes back to ${start}. Yours is kept under Versions, so you can undo this.`;
      if (await askIfSure("Start again?", "Start again", warning)) {
        await project.reset(await starters.get(project)?.());
      }
    });
  }

  /** Says what came of opening a zip, once its project is the open one. @param {ZipOutcome} outcome */
  showOutcome(outcome) {
    markAsShown(outcome.project.id);
    this.#refresh();
    this.#notices.hideFirstVisit();
    showZipOutcome(outcome, this.#notices, (record) => this.#goToNewer(record));
  }

  #refresh() {
    const project = this.#host.current();
    const { record } = project;
    const { warning, origins } = this.#projects;
    setText(this.#name, record.name);
    setText(this.#student, record.student ?? "");
    this.#savedButton.hidden = project.saved.all().size === 0;
    this.#keeping.refresh(project);
    this.#notices.warn(warning, {
      "Download my work": () => this.#run(() => this.#downloadWork()),
      Download: () => this.#run(this.#barActions.Download),
    });
    if (this.#runningActions === 0) {
      this.#notices.warnIfDeleted(record, () => this.#run(() => this.#bringBack(record)));
    }
    if (warning) {
      // Download is now the only way to keep work, so load its parts while there is a connection.
      Promise.allSettled([newZip(), filesOfCopy(project, origins)]);
    }
    if (project.id !== this.#shownId) {
      this.#shownId = project.id;
      this.#notices.greet(project, this.#projects, {
        goTo: (newer) => this.#goToNewer(newer),
        ifNotMine: {
          "Choose another": () => this.#run(() => this.#showProjects()),
          "Start my own": () => this.#run(() => this.#create(record.origin.copy)),
        },
        onFirstVisit: { "Open my zip": this.#barActions.Open, ...this.#keeping.offer },
      });
    }
  }

  /** The link that led to the open project then leads to that one. @param {ProjectRecord} newer */
  #goToNewer(newer) {
    const { copy } = this.#host.current().record.origin;
    this.#run(async () => {
      if (copy) {
        await this.#projects.setCopy(newer, copy);
      }
      await this.#switchTo(newer);
    });
  }

  /** @param {Actions} actions */
  #buttons(actions) {
    return Object.entries(actions).map(([label, action]) =>
      dom("button", { title: TOOLTIPS[label] ?? "", onclick: () => this.#run(action) }, label),
    );
  }

  /** Shows the menu as busy meanwhile, and any error in a dialog. @param {() => unknown} action */
  async #run(action, errorTitle = "That did not work") {
    this.#element.ariaBusy = String(++this.#runningActions > 0);
    try {
      // A dialog that holds the button closes first.
      await new Promise((resolve) => setTimeout(resolve));
      await action();
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      showProjectDialog(errorTitle, dom("p", {}, message));
    }
    this.#element.ariaBusy = String(--this.#runningActions > 0);
    this.#refresh();
  }

  /** The student chose it, and so need not be asked whose it is. @param {Project} project */
  #open(project) {
    markAsShown(project.id);
    this.#host.open(project);
    this.#refresh();
  }

  async #showProjects() {
    const current = this.#host.current().record;
    const others = (await this.#projects.list()).filter((record) => record.id !== current.id);
    const { Open, ...barActions } = this.#barActions;
    await showProjectList(current, others, (actions) => this.#buttons(actions), {
      forThis: {
        "My changes": () => this.showChanges(),
        ...barActions,
        "Download my work": () => this.#downloadWork(),
        "Saved files": () => this.#showSavedFiles(),
        ...this.#keeping.offer,
        Rename: () => this.#rename(),
        "Change my name": () => this.#keeping.askStudent("Change it"),
        "Start again": () => this.startAgain(),
        Delete: () => this.#delete(current),
      },
      forAnother: { "New project": () => this.#create(), Open, "Set work": this.#host.setWork },
      forKept: (it) => ({ "Switch to": () => this.#switchTo(it), Delete: () => this.#delete(it) }),
      forDeleted: (it) => ({
        "Bring back": () => this.#bringBack(it),
        "Delete for good": () => this.#destroy(it),
      }),
    });
  }

  async #downloadWork() {
    const words = await this.#host.downloadWork();
    if (words) {
      this.#notices.hideFirstVisit();
      this.#message.show(words);
    }
  }

  /** @param {string} [copy] the book's name for the project whose place it takes */
  async #create(copy) {
    const choice = await askNewProject(this.#projects.origins, this.#host.current().origin);
    if (choice) {
      const name = copy === REMIX || isOfAssignment({ copy }) ? "" : copy;
      this.#open(await this.#projects.create(choice.word, choice.name, name));
    }
  }

  /** @param {ProjectRecord} record */
  async #switchTo({ id, name }) {
    const project = await this.#projects.byId(id);
    if (!project) {
      throw new Error(`“${name}” has been deleted, in another tab.`);
    }
    this.#open(project);
  }

  async #rename() {
    const { record } = this.#host.current();
    const name = await askProjectName(record.name);
    if (name !== null) {
      await this.#projects.rename(record, name);
    }
  }

  /** @param {ProjectRecord} record */
  async #delete(record) {
    await this.#projects.delete(record);
    if (record.id === this.#host.current().id) {
      const word = findOrigin(this.#projects.origins, record.origin.word)?.word ?? "starter";
      this.#open(await this.#projects.unused(word));
    }
    this.#message.show(`“${record.name}” is now under Deleted projects.`, {
      "Bring it back": () => this.#run(() => this.#bringBack(record)),
      OK() {},
    });
  }

  /** @param {ProjectRecord} record */
  async #bringBack(record) {
    this.#open(await this.#projects.bringBack(record));
  }

  /** @param {ProjectRecord} record */
  async #destroy(record) {
    const warning = "Its files and all its versions will be gone. This cannot be undone.";
    if (await askIfSure(`Delete “${record.name}” for good?`, "Delete for good", warning)) {
      await this.#projects.destroy(record);
      this.#message.show(`“${record.name}” is gone.`);
    }
  }

  async #showVersions() {
    const project = this.#host.current();
    const version = await chooseVersion(project, (it) => this.showChanges(it));
    if (version) {
      await project.restore(version);
      this.#message.show(`You are back at the version kept ${describeTime(version.time)}.`);
    }
  }

  async #showSavedFiles() {
    const project = this.#host.current();
    const name = await chooseSavedFileToRemove(project);
    if (name !== undefined) {
      project.saved.remove(name);
      this.#host.restart();
      this.#message.show(
        `The saved ${name} is gone, and the ${gameOrProgram(project.sources)} starts afresh without it.`,
      );
    }
  }

  async #export() {
    const { name } = this.#host.edited();
    const progress = new Banner().show("Making your game into a web page…", {});
    const page = await this.#host.exportPage().finally(() => progress.hide());
    if (page === null) {
      this.#message.show("No page was made. If your code has errors, mend them and try again.");
    } else if (page) {
      saveAsFile(`${fileNameFor(name)}.html`, new Blob([page], { type: "text/html" }));
    }
  }
}
