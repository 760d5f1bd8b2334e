// The client of the marking worker, which has every rule of marking. See MarkingEntry.java.
// A method that fails gives an Error whose message is for the teacher.

import { MarkingWorkerClient } from "../projects/zips/marking-worker-client.js";

/** @import { CheckedGame, ClassSummary, Coursework, DroppedFile, FilledGradebook, GradebookOptions, ListedStudent, MarkedRow, MarkingOutput, Review, SetWork } from "#runtime/messages.js" */
/** @import { HandedInGame } from "../projects/zips/marking-worker-client.js" */

export class MarkingSession {
  #worker;
  /** Every index is into this. The first drop's are in order of name. @type {ListedStudent[]} */
  students = [];
  /** The loose files that fit no student. @type {string[]} */
  passedOver = [];

  /** @param {MarkingWorkerClient} worker @param {Coursework} work */
  constructor(worker, work) {
    this.#worker = worker;
    this.work = work;
  }

  /**
   * Reads whose work is whose. One zip or folder is the class, unless it is one student's work.
   * @type {(work: SetWork, files: DroppedFile[]) => Promise<MarkingSession>}
   */
  static async start(work, files) {
    const worker = await MarkingWorkerClient.start();
    try {
      const session = new MarkingSession(worker, await worker.ask({ type: "start", ...work }));
      await session.add(files);
      return session;
    } catch (problem) {
      worker.close();
      throw problem;
    }
  }

  /**
   * The assignment among some zips and folders, with the files that it is made of; or null.
   * @param {DroppedFile[]} files
   * @param {boolean} isMeant whether anything else is a mistake
   */
  static async findAssignment(files, isMeant) {
    const worker = await MarkingWorkerClient.start();
    try {
      const found = await worker.ask({ type: "findAssignment", files, isMeant });
      const own = files.filter((it) => it.path.split("/")[0].normalize() === found.name);
      return own.length > 0 ? { ...found, files: own } : null;
    } finally {
      worker.close();
    }
  }

  /**
   * Takes more work, and gives the indexes to mark. A student who is here already keeps theirs.
   * @type {(files: DroppedFile[]) => Promise<number[]>}
   */
  async add(files) {
    const { students, passedOver, added } = await this.#worker.ask({ type: "add", files });
    Object.assign(this, { students, passedOver });
    return added;
  }

  /**
   * There are no games if it cannot be marked. Of several, the first that compiles counts, or else
   * the first.
   * @type {(index: number) => Promise<{games: HandedInGame[], whyNot: string}>}
   */
  async open(index) {
    const { games, whyNot } = await this.#worker.ask({ type: "open", index });
    return { games: await Promise.all(games.map(MarkingWorkerClient.withLessonsAssets)), whyNot };
  }

  /**
   * In any order, and with {} for a hand-in with no game. A second call replaces the first.
   * @type {(index: number, checked: CheckedGame) => Promise<MarkedRow>}
   */
  finish(index, checked) {
    return this.#worker.ask({ type: "finish", index, checked });
  }

  /** Replaces all that the teacher has said of one student. @type {(index: number, review: Review) => Promise<MarkedRow>} */
  review(index, review) {
    return this.#worker.ask({ type: "review", index, review });
  }

  /** Takes a row out of the marks and all that comes of them. No index changes. @param {MarkedRow} row */
  async leaveOut({ index, student }) {
    this.students = (await this.#worker.ask({ type: "leaveOut", index, student })).students;
  }

  /** The rows as they now stand, and then those that only the earlier marks have. @type {() => Promise<MarkedRow[]>} */
  async rows() {
    return (await this.#worker.ask({ type: "rows" })).rows;
  }

  /** @type {() => Promise<Omit<ClassSummary, "rightAnswer"> & {rightAnswer?: HandedInGame}>} */
  async summary() {
    const { rightAnswer, ...rest } = await this.#worker.ask({ type: "summary" });
    return {
      ...rest,
      rightAnswer: rightAnswer && (await MarkingWorkerClient.withLessonsAssets(rightAnswer)),
    };
  }

  /** Keeps its other rows and its added columns. @param {File} file */
  async useEarlierMarks(file) {
    await this.#worker.ask({ type: "useEarlierMarks", name: file.name, file });
  }

  /** @type {() => Promise<MarkingOutput>} */
  marksFile() {
    return this.#worker.ask({ type: "marksFile" });
  }

  /**
   * From then on, students' pages have the gradebook's names.
   * @type {(file: File, options?: GradebookOptions) => Promise<FilledGradebook>}
   */
  gradebook(file, options = {}) {
    return this.#worker.ask({ type: "gradebook", name: file.name, file, ...options });
  }

  /** It is made anew, so that no class's pages are all in memory. @type {(index: number) => Promise<MarkingOutput>} */
  studentPage(index) {
    return this.#worker.ask({ type: "studentPage", index });
  }

  /** The report's index.html, which links to those pages. @type {() => Promise<MarkingOutput>} */
  classPage() {
    return this.#worker.ask({ type: "classPage" });
  }

  close() {
    this.#worker.close();
  }
}
