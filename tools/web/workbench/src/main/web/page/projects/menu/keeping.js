import { Banner } from "../../ui/banner.js";
import { dom, setText } from "../../ui/dom.js";
import { saveAsFile } from "../../ui/local-files.js";
import { isDraft } from "../model/assignments.js";
import { hasWorkToDownload } from "../model/history.js";
import { readCache, writeCache } from "../storage/cache.js";
import { downloadNameFor, downloadOf } from "../zips/download.js";
import { KeptFile } from "../zips/kept-file.js";
import { askStudentName, showProjectDialog } from "./dialogs.js";

/** @import { Project } from "../project.js" */
/** @import { Projects } from "../projects.js" */
/** @import { ZipOutcome } from "../zips/carry-on.js" */
/** @import { ProjectNotices } from "./notices.js" */

/**
 * The student's answers to tasks, drills and exercises, which no project's zip holds.
 * @typedef {EventTarget & {hasWorkToDownload: boolean, note(name: "student"): string, setNote(name: "student", text: string): void}} StudentAnswers
 */

/**
 * @typedef {object} KeepingHost what it needs from the rest of the menu
 * @property {() => Project} current
 * @property {(action: () => unknown) => void} run
 * @property {(outcome: ZipOutcome) => void} showOutcome
 * @property {() => void} showProjects
 * @property {StudentAnswers} answers
 * @property {() => void} downloadWork
 */

/** TypeScript's own types lack what only Chromium has. @type {{showSaveFilePicker?: (options: object) => Promise<FileSystemFileHandle>}} */
const fileAccess = /** @type {object} */ (globalThis);
/** @typedef {{requestPermission?: (options: object) => Promise<string>}} PermittedHandle */

const ANSWERS_LEFT =
  "Your newest answers to tasks and exercises are in no file yet. “Download my work” gives one zip of all your answers and projects.";

const NOT_TO_POST =
  "It has the answer, so do not post it. “Get the files” gives the one for the class.";

/** Gets work out of the browser, by Download or into a kept file, and shows whether it is out. */
export class KeepingMenu {
  /** For the bar. */
  button = dom("button", { className: "keeping", ariaHasPopup: "dialog" });
  #projects;
  #notices;
  #host;
  /** Null for a project that has none. @type {Map<Project, KeptFile | null>} */
  #files = new Map();
  #problem = new Banner("about-projects not-kept");
  /** @type {Error | null | undefined} */
  #shownProblem;
  /** For a browser that refuses the cache. @type {string | undefined} */
  #lastStudent;

  /** @param {Projects} projects @param {ProjectNotices} notices @param {KeepingHost} host */
  constructor(projects, notices, host) {
    this.#projects = projects;
    this.#notices = notices;
    this.#host = host;
    // Another computer may have written to the file meanwhile.
    addEventListener("focus", () => this.#file?.problem || this.#file?.update());
  }

  /** The button that starts or stops keeping the project in a file, where the browser can. @returns {Record<string, () => void>} */
  get offer() {
    if (this.#file) {
      return { "Stop saving to the file": () => this.#setFile(this.#host.current(), null) };
    }
    const choose = () => this.#host.run(() => this.#chooseFile());
    return fileAccess.showSaveFilePicker ? { "Save to a file as I type": choose } : {};
  }

  get #file() {
    return this.#files.get(this.#host.current());
  }

  /** @param {Project} project the open one */
  refresh(project) {
    if (!this.#files.has(project)) {
      this.#files.set(project, null);
      readCache(project.id, "file").then((handle) => handle && this.#setFile(project, handle));
    }
    const isBehind = hasWorkToDownload(project.record);
    const isKept = Boolean(this.#file && !this.#file.problem);
    const isOtherBehind = !isBehind && this.#projects.notDownloaded.length > 0;
    const hasNewAnswers = this.#host.answers.hasWorkToDownload;
    const [behind, saved] = isKept
      ? ["Saving…", "Saved to file"]
      : ["Not downloaded", "Downloaded"];
    const level = hasNewAnswers ? "Answers not downloaded" : saved;
    const words = isOtherBehind ? "Other work not downloaded" : isBehind ? behind : level;
    setText(this.button, words);
    this.button.classList.toggle("behind", isOtherBehind || hasNewAnswers || (isBehind && !isKept));
    this.button.hidden = !project.record.changed && !isKept && !isOtherBehind;
    this.button.onclick = isOtherBehind ? this.#host.showProjects : () => this.#explain();
    this.#showProblem();
  }

  async download() {
    const project = this.#host.current();
    if (await this.#confirmStudent("Download")) {
      const { name, zip, versionsLeftOut } = await downloadOf(project, this.#projects.catalogue);
      saveAsFile(name, zip);
      const room = versionsLeftOut > 0 ? " It had no room for some of the earlier versions." : "";
      this.#notices.hideFirstVisit();
      if (isDraft(project.record)) {
        this.#notices.message.show(`Look in your downloads for “${name}”. ${NOT_TO_POST}`);
        return;
      }
      const hasNewAnswers = this.#host.answers.hasWorkToDownload;
      const rest = hasNewAnswers ? ` It holds only this project. ${ANSWERS_LEFT}` : "";
      this.#notices.message.show(`Look in your downloads for “${name}”.${room}${rest}`, {
        ...(hasNewAnswers && { "Download my work": this.#host.downloadWork }),
        "That is not my name": () =>
          this.#host.run(async () => (await this.askStudent("Download")) && this.download()),
        OK() {},
      });
    }
  }

  /** Returns whether a name was given. @param {string} verb */
  async askStudent(verb) {
    const { record } = this.#host.current();
    const { student = "" } = record;
    const name = await askStudentName(student, verb);
    if (name !== null) {
      await this.#projects.setStudent(record, name);
      this.#lastStudent = this.#host.current().record.student;
      // Answers that bear another student's name keep it.
      if (["", student].includes(this.#host.answers.note("student"))) {
        this.#host.answers.setNote("student", this.#lastStudent ?? "");
      }
      await writeCache("page", "student", this.#lastStudent);
    }
    return name !== null;
  }

  /** Asks unless the project's is the name last given here: it may have come in a friend's zip. @param {string} verb */
  async #confirmStudent(verb) {
    const { record } = this.#host.current();
    const last = (await readCache("page", "student")) ?? this.#lastStudent;
    return isDraft(record) || (record.student && record.student === last) || this.askStudent(verb);
  }

  async #chooseFile() {
    const project = this.#host.current();
    if (await this.#confirmStudent("Choose the file")) {
      const types = [{ description: "Zip", accept: { "application/zip": [".zip"] } }];
      const handle = await fileAccess
        .showSaveFilePicker?.({ suggestedName: downloadNameFor(project.record), types })
        .catch((problem) => (problem.name === "AbortError" ? null : Promise.reject(problem)));
      if (handle) {
        this.#notices.hideFirstVisit();
        this.#notices.message.show(
          `Your work now goes into “${handle.name}” as you type. On another computer, Open that file.`,
        );
        await this.#setFile(project, handle);
      }
    }
  }

  /** @param {Project} project @param {FileSystemFileHandle | null} handle */
  async #setFile(project, handle) {
    const file = handle && new KeptFile(handle, project, this.#projects);
    this.#files.get(project)?.stop();
    this.#files.set(project, file);
    writeCache(project.id, "file", handle);
    if (file) {
      file.onUpdated = (outcome) => {
        this.refresh(this.#host.current());
        if (outcome?.project === this.#host.current()) {
          this.#host.showOutcome(outcome);
        }
      };
    }
    await file?.update();
    this.refresh(this.#host.current());
  }

  #showProblem() {
    const file = this.#file;
    if (file?.problem === this.#shownProblem) {
      return;
    }
    this.#shownProblem = file?.problem;
    this.#problem.hide();
    if (file?.problem) {
      // A browser asks again on each visit whether a page may write to the file.
      const isRefused = ["NotAllowedError", "SecurityError"].includes(file.problem.name);
      const reason = { NotFoundError: "It has been moved or deleted." }[file.problem.name];
      const words = isRefused
        ? "The browser needs your permission."
        : (reason ?? file.problem.message);
      const retry = async () => {
        await /** @type {PermittedHandle} */ (file.handle).requestPermission?.({
          mode: "readwrite",
        });
        await file.update();
      };
      this.#notices.message.hide();
      this.#problem.show(`Your work is not being saved to “${file.handle.name}”. ${words}`, {
        [isRefused ? "Allow it" : "Try again"]: () => this.#host.run(retry),
        ...this.offer,
      });
    }
  }

  #explain() {
    const { record } = this.#host.current();
    const file = this.#file;
    const risk = this.#projects.isPersistent
      ? "Some school computers forget it when you log out."
      : "The browser may delete it, and some school computers do when you log out.";
    const [title, words] =
      file && !file.problem
        ? ["Your work is saved to a file", `It goes into “${file.handle.name}” as you type.`]
        : hasWorkToDownload(record)
          ? ["Download your newest work", `It is only in this browser. ${risk}`]
          : ["This project is in a zip", "Keep it safe. Open takes it back, on any computer."];
    const actions = {
      Download: () => this.#host.run(() => this.download()),
      "Download my work": this.#host.downloadWork,
      ...this.offer,
    };
    const buttons = Object.entries(actions).map(([label, onclick]) =>
      dom("button", { onclick }, label),
    );
    const row = dom("div", { className: "project-actions" }, ...buttons);
    const rest = this.#host.answers.hasWorkToDownload ? ` ${ANSWERS_LEFT}` : "";
    showProjectDialog(title, dom("p", {}, words + rest), row);
  }
}
