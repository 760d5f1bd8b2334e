import { editCount, hasAllEdits } from "../model/history.js";
import { isCopyOf, joinWithZip, workInZip } from "./carry-on.js";
import { zipOfProject } from "./download.js";

/** @import { EditHistory } from "../model/record.js" */
/** @import { Project } from "../project.js" */
/** @import { Projects } from "../projects.js" */
/** @import { ZipOutcome } from "./carry-on.js" */

const WRITE_AFTER_MS = 2000;

/**
 * A zip on the student's own drive, which is written again soon after each change. Another computer
 * may write to it too, so it is read first whenever it is not as this tab left it.
 */
export class KeptFile {
  handle;
  /** Why it could not be written last time. It is then left alone until `update` is called. @type {Error | null} */
  problem = null;
  /** Called after each update, with what came of any new work that the file had. @type {(outcome?: ZipOutcome) => void} */
  onUpdated = () => {};

  #project;
  #projects;
  #stopped = new AbortController();
  #lastUpdate = Promise.resolve();
  #timer = 0;
  #modified = -1;
  /** The state of the project that the file has. */
  #written = "";

  /** @param {FileSystemFileHandle} handle @param {Project} project @param {Projects} projects */
  constructor(handle, project, projects) {
    this.handle = handle;
    this.#project = project;
    this.#projects = projects;
    projects.addEventListener("status", () => this.#updateSoon(), { signal: this.#stopped.signal });
  }

  update() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#lastUpdate = this.#lastUpdate.then(async () => {
      if (!this.#stopped.signal.aborted && !this.#project.record.deleted) {
        this.problem = null;
        const outcome = await this.#readAndWrite().catch((problem) => {
          this.problem = problem;
          return undefined;
        });
        this.onUpdated(outcome);
      }
    });
    return this.#lastUpdate;
  }

  stop() {
    this.#stopped.abort();
  }

  #updateSoon() {
    if (!this.problem && this.#written !== stateOf(this.#project.record)) {
      this.#timer ||= setTimeout(() => this.update(), WRITE_AFTER_MS);
    }
  }

  async #readAndWrite() {
    const file = await this.handle.getFile();
    const outcome = file.lastModified === this.#modified ? undefined : await this.#read(file);
    if (this.#written !== stateOf(this.#project.record)) {
      const snapshot = await this.#project.snapshot();
      const { zip } = await zipOfProject(snapshot, this.#projects.catalogue);
      const stream = await this.handle.createWritable();
      await stream.write(zip);
      await stream.close();
      this.#modified = (await this.handle.getFile()).lastModified;
      this.#written = stateOf(snapshot.record);
      await this.#project.noteDownload(snapshot.record);
    }
    return outcome;
  }

  /** @param {File} file */
  async #read(file) {
    this.#written = "";
    if (file.size === 0) {
      return undefined;
    }
    const zip = await workInZip(file, this.#projects.catalogue);
    const { record } = this.#project;
    if (!zip.project || !isCopyOf(zip, record)) {
      throw new Error("It holds other work now, which would be lost.");
    }
    const hasNewWork = !hasAllEdits(record.history, zip.project.history);
    const outcome = hasNewWork ? await joinWithZip(this.#project, zip, this.#projects) : undefined;
    this.#modified = file.lastModified;
    this.#written = stateOf({ ...zip.project, student: zip.student });
    return outcome;
  }
}

/** @param {{history?: EditHistory, renamed?: number, student?: string}} project */
const stateOf = ({ history, renamed = 0, student = "" }) =>
  `${editCount(history)} ${renamed} ${student}`;
