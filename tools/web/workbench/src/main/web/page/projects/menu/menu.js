import { dom } from "../../ui/dom.js";
import { nameInProject } from "../model/changes.js";
import { fileNameFor, restOfCopy, saveAsFile, zipOfProject } from "../zips/download.js";
import { gameInZip } from "../zips/open.js";
import { newZip } from "../zips/zip.js";
import {
  askIfSure,
  askNewProject,
  askProjectName,
  projectRow,
  projectRows,
  showProjectDialog,
  whenWords,
} from "./dialogs.js";
import { firstVisitWords, isNewToTab, ProjectNotice } from "./notices.js";
import { chooseVersion } from "./version-dialog.js";

/** @import { ProjectRecord } from "../model/changes.js" */
/** @import { Project } from "../project.js" */
/** @import { Projects } from "../projects.js" */

/**
 * @typedef {object} ProjectPage
 * @property {() => Project} current
 * @property {(project: Project) => void} open
 * @property {() => Promise<string | null>} exportPage null if it does not compile
 */

/** @typedef {() => Promise<unknown>} MenuAction */

/** The project's name in the bar, all that can be done with a project, and the notices about it. */
export class ProjectMenu {
  #element;
  #projects;
  #page;
  #name = dom("span");
  #picker = dom("input", { type: "file", accept: ".zip,application/zip", hidden: true });
  #alarm = new ProjectNotice("not-kept");
  #notice = new ProjectNotice();
  #shownId = "";
  #busy = 0;

  /** @param {HTMLElement} element @param {Projects} projects @param {ProjectPage} page */
  constructor(element, projects, page) {
    this.#element = dom("div", { className: "project-menu" });
    this.#projects = projects;
    this.#page = page;
    const name = this.#button("", () => this.#showProjects());
    Object.assign(name, { className: "project-name", title: "Projects", ariaHasPopup: "dialog" });
    name.append(this.#name);
    const shortcuts = Object.entries(this.#shortcuts()).map((it) => this.#button(...it));
    this.#element.append(name, ...shortcuts, this.#picker);
    element.append(this.#element);
    this.#picker.onchange = () => {
      const [file] = this.#picker.files ?? [];
      this.#picker.value = "";
      this.openZip(file);
    };
    // After a pause, as the news of a project that is being opened comes before it is current.
    projects.addEventListener("news", () => setTimeout(() => this.#show()));
    projects.addEventListener("clash", (event) => this.#clashed(event));
    queueMicrotask(() => this.#show());
  }

  #show() {
    const project = this.#page.current();
    const { warning } = this.#projects;
    if (this.#name.textContent !== project.name) {
      this.#name.textContent = project.name;
    }
    this.#alarm.say(warning, { Download: () => this.#do(() => this.#download()) }, true);
    if (warning) {
      this.#notice.takeBack(firstVisitWords());
      // Download is now the only way out, so it must not wait for the connection to fail too.
      Promise.allSettled([newZip(), restOfCopy(project, this.#projects.origins)]);
    }
    if (project.id !== this.#shownId) {
      this.#shownId = project.id;
      this.#greet(project);
    }
  }

  /** Makes a new project of it. @param {File} file */
  openZip(file) {
    return this.#do(async () => {
      const { origin, files, remarks } = await gameInZip(file, this.#projects);
      const words = file.name.normalize().replace(/\.zip$|-/gi, " ");
      const name = words.trim() || origin.title;
      const project = await this.#projects.adopt(name, origin, files, Date.now());
      this.#open(project);
      this.#notice.say([`“${project.name}” is open, as a new project.`, ...remarks].join(" "));
    }, "That could not be opened");
  }

  /** Several students may share a browser, and a link to a lesson opens its latest project. @param {Project} project */
  #greet({ id, name, record, files }) {
    const lost = Object.keys(record.blobs).filter((path) => !files.has(path));
    if (lost.length > 0) {
      const names = lost.slice(0, 3).map(nameInProject).join(", ") + (lost[3] ? " and more" : "");
      this.#notice.say(
        `This browser had no room to keep ${names}. Bring in what is missing again.`,
      );
    } else if (isNewToTab(id) && record.changed) {
      this.#notice.say(
        `This is “${name}”, last changed ${whenWords(record.changed)}. Is it yours?`,
        {
          Yes() {},
          "Choose another": () => this.#do(() => this.#showProjects()),
          "Start my own": () => this.#do(() => this.#new(record.origin.copy)),
        },
      );
    } else {
      const isFirst = this.#projects.wasEmpty && !this.#projects.warning;
      this.#notice.say(isFirst ? firstVisitWords() : "");
      this.#projects.wasEmpty = false;
    }
  }

  /** @param {Event} event */
  #clashed(event) {
    const [name] = /** @type {CustomEvent} */ (event).detail.names;
    this.#notice.say(
      `Two tabs changed the same part of ${name}. The other tab's way is shown, and this one's is kept as a version.`,
      { Versions: () => this.#do(() => this.#showVersions()), OK() {} },
    );
  }

  /** @returns {Record<string, MenuAction>} */
  #shortcuts() {
    return {
      Versions: () => this.#showVersions(),
      Download: () => this.#download(),
      Open: async () => this.#picker.click(),
      Export: () => this.#export(),
    };
  }

  /** @param {string} name @param {MenuAction} action */
  #button(name, action) {
    const title = {
      Versions: "Go back to an earlier version",
      Download: "Save this project as a zip, to keep or to hand in",
      Open: "Make a new project from a zip",
      Export: "Save the game as one web page, to give to a friend",
    }[name];
    return dom("button", { title: title ?? "", onclick: () => this.#do(action) }, name);
  }

  /** @param {MenuAction} action */
  async #do(action, failure = "That did not work") {
    this.#element.ariaBusy = String(++this.#busy > 0);
    try {
      // A dialog that holds the button closes first.
      await new Promise((resolve) => setTimeout(resolve));
      await action();
    } catch (error) {
      const words = error instanceof Error ? error.message : String(error);
      showProjectDialog(failure, dom("p", {}, words));
    }
    this.#element.ariaBusy = String(--this.#busy > 0);
  }

  /** The student chose it, and so need not be asked whose it is. @param {Project} project */
  #open(project) {
    isNewToTab(project.id);
    this.#page.open(project);
    this.#show();
  }

  async #showProjects() {
    const current = this.#page.current();
    const others = (await this.#projects.list()).filter((record) => record.id !== current.id);
    const { Open, ...shortcuts } = this.#shortcuts();
    const buttons = (/** @type {Record<string, MenuAction>} */ actions) =>
      Object.entries(actions).map((action) => this.#button(...action));
    const row = (/** @type {Record<string, MenuAction>} */ actions) =>
      dom("div", { className: "project-actions" }, ...buttons(actions));
    const live = others
      .filter((record) => !record.deleted)
      .map((it) =>
        projectRow(
          it,
          ...buttons({ "Switch to": () => this.#switchTo(it), Delete: () => this.#delete(it) }),
        ),
      );
    const deleted = others
      .filter((record) => record.deleted)
      .map((it) =>
        projectRow(
          it,
          ...buttons({
            "Bring back": () => this.#bringBack(it),
            "Delete for good": () => this.#destroy(it),
          }),
        ),
      );
    const bin = dom("summary", {}, `Deleted projects (${deleted.length})`);
    await showProjectDialog(
      current.name,
      row({
        ...shortcuts,
        Rename: () => this.#rename(),
        "Start again": () => this.#reset(),
        Delete: () => this.#delete(current.record),
      }),
      dom("h3", {}, "Other projects"),
      row({ "New project": () => this.#new(), Open }),
      projectRows(live),
      dom("details", { hidden: deleted.length === 0 }, bin, projectRows(deleted)),
      dom(
        "small",
        {},
        "Projects are kept only in this browser, where anyone who uses it can open them. Download gives you a zip to keep or to hand in, and Open takes it back.",
      ),
    );
  }

  /** @param {string} [copy] the book's name for the project whose place it takes */
  async #new(copy) {
    const wish = await askNewProject(this.#projects.origins, this.#page.current().origin);
    if (wish) {
      this.#open(await this.#projects.create(wish.word, wish.name, copy));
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
    const { record } = this.#page.current();
    const name = await askProjectName(record.name);
    if (name !== null) {
      await this.#projects.rename(record, name);
    }
  }

  /** @param {ProjectRecord} record */
  async #delete(record) {
    await this.#projects.delete(record);
    if (record.id === this.#page.current().id) {
      const word = this.#projects.originOf(record.origin.word)?.word ?? "starter";
      this.#open(await this.#projects.unused(word));
    }
    this.#notice.say(`“${record.name}” is now under Deleted projects.`, {
      "Bring it back": () => this.#do(() => this.#bringBack(record)),
      OK() {},
    });
  }

  /** @param {ProjectRecord} record */
  async #bringBack(record) {
    await this.#projects.bringBack(record);
    await this.#switchTo(record);
  }

  /** @param {ProjectRecord} record */
  async #destroy(record) {
    const words = "Its files and all its versions will be gone. This cannot be undone.";
    if (await askIfSure(`Delete “${record.name}” for good?`, "Delete for good", words)) {
      await this.#projects.destroy(record);
      this.#notice.say(`“${record.name}” is gone.`);
    }
  }

  async #reset() {
    const project = this.#page.current();
    const words = `The code goes back to how “${project.origin.title}” begins. Yours is kept under Versions, so you can undo this.`;
    if (await askIfSure("Start again?", "Start again", words)) {
      await project.reset();
    }
  }

  async #showVersions() {
    const project = this.#page.current();
    const version = await chooseVersion(project);
    if (version) {
      await project.restore(version);
      this.#notice.say(`You are back at the version kept ${whenWords(version.time)}.`);
    }
  }

  async #download() {
    const project = this.#page.current();
    const zip = await zipOfProject(project, this.#projects.origins);
    saveAsFile(`${fileNameFor(project.name)}.zip`, zip);
  }

  async #export() {
    const { name } = this.#page.current();
    const words = "Making your game into a web page…";
    this.#notice.say(words, {});
    const page = await this.#page.exportPage().finally(() => this.#notice.takeBack(words));
    if (page === null) {
      this.#notice.say("No page was made. If your code has errors, mend them and try again.");
    } else {
      saveAsFile(`${fileNameFor(name)}.html`, new Blob([page], { type: "text/html" }));
    }
  }
}
