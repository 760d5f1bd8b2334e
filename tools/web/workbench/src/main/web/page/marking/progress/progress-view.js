// The class's progress: it takes the students' files, checks their answers, and shows what it finds.

import { isPassed } from "../../progress/answers.js";
import { loadFromSite } from "../../projects/catalogue.js";
import { MarkingWorkerClient } from "../../projects/zips/marking-worker-client.js";
import { showBanner } from "../../ui/banner.js";
import { byId, dom, plainButton, setText } from "../../ui/dom.js";
import { saveAsFile } from "../../ui/local-files.js";
import { acceptChosen, acceptDropped } from "../dropped-files.js";
import { forEachInPool } from "../pool/compiler-pool.js";
import { AnswerChecker } from "./answer-checker.js";
import { showAnswer } from "./answer-dialog.js";
import { itemsOf, progressOf, STATES } from "./class-answers.js";
import { currentChapter, obstaclesIn, sheetOf, sittingsReached } from "./class-summary.js";
import { studentsIn } from "./namesakes.js";
import { obstacleItems } from "./obstacle-list.js";
import { ProgressGrid } from "./progress-grid.js";

/** @import { DroppedFile, MarkingAnswers, MarkingRequest } from "#runtime/messages.js" */
/** @import { BookOutline, Cell, StudentProgress } from "./class-answers.js" */
/** @import { AnswerOpener } from "./progress-grid.js" */

const MILLIS_BETWEEN_DRAWS = 400;

/** @param {Error} problem */
const showProblem = (problem) => void showBanner(problem.message);

export class ProgressView {
  /** @type {BookOutline} */
  #outline = { sittings: [], drills: {} };
  /** Each lot of files that has been given. @type {{files: DroppedFile[]}[]} */
  #drops = [];
  /** @type {StudentProgress[]} */
  #students = [];
  #checker = new AnswerChecker();
  /** It is there while answers are being checked. @type {AbortController | undefined} */
  #run;
  #chapter = "";
  /** @type {ProgressGrid | undefined} */
  #grid;
  /** What the chapters' buttons and the grid were made for. */
  #layout = "";
  #nextDraw = 0;
  /** Each drop waits for the one before. */
  #lastDrop = Promise.resolve();

  constructor() {
    const take = (/** @type {DroppedFile[]} */ files) => {
      this.#lastDrop = this.#lastDrop.then(() => this.#take(files)).catch(showProblem);
    };
    for (const button of document.querySelectorAll("button[data-picks]")) {
      button.addEventListener("click", () => byId(button.getAttribute("data-picks") ?? "").click());
    }
    byId("stop-checking").onclick = () => (this.#run ? this.#run.abort() : this.#check());
    byId("download-progress").onclick = () => this.#download().catch(showProblem);
    byId("another-class").onclick = () => location.reload();
    for (const [state, [sign, words]] of Object.entries(STATES)) {
      const key = dom("b", {}, sign);
      key.dataset.state = state;
      byId("progress-key").append(dom("span", {}, key, ` ${words}`));
    }
    acceptDropped(take, showProblem);
    for (const id of ["work-files", "work-folder"]) {
      acceptChosen(/** @type {HTMLInputElement} */ (byId(id)), take);
    }
  }

  /** All is read again, as new files may be of the same students. No text is checked twice. @param {DroppedFile[]} files */
  async #take(files) {
    byId("banners").replaceChildren();
    setText(byId("reading-status"), "Reading the files…");
    try {
      const drops = [...this.#drops, { files }];
      this.#outline = /** @type {BookOutline} */ (await loadFromSite("outline.js"));
      const found = (await askWorker({ type: "answers", drops })).students;
      if (found.length === 0) {
        throw new Error("There are no files in that.");
      }
      const students = [];
      for (const ofOneName of found) {
        students.push(...(await studentsIn(ofOneName)).map((it) => progressOf(it, this.#outline)));
      }
      [this.#drops, this.#students, this.#layout] = [drops, students, ""];
    } finally {
      setText(byId("reading-status"), "");
    }
    this.#chapter = currentChapter(this.#outline.sittings, this.#students) ?? "";
    const notes = this.#students
      .filter((it) => it.hasAnswers)
      .flatMap(({ name, notes }) => notes.map((it) => dom("li", {}, dom("b", {}, name), ` ${it}`)));
    byId("progress-notes").replaceChildren(...notes);
    byId("progress-view").classList.add("has-class");
    void this.#check();
  }

  /** First come the tasks that a file calls unsolved, for what stops the most, and the chapter on show. */
  async #check() {
    this.#run?.abort();
    const run = new AbortController();
    this.#run = run;
    const { sittings } = this.#outline;
    const first = sittings.filter((it) => it.chapter === this.#chapter);
    const jobs = [...new Set([...first, ...sittings])].flatMap(itemsOf).flatMap(({ key }) =>
      this.#students.flatMap(({ cells }) => {
        const cell = cells.get(key);
        return cell?.state === "waiting" ? [{ name: key.slice("task/".length), cell }] : [];
      }),
    );
    const isCalledDone = (/** @type {Cell} */ cell) => Number(cell.answers.some(isPassed));
    jobs.sort((one, other) => isCalledDone(one.cell) - isCalledDone(other.cell));
    this.#draw();
    try {
      if (jobs.length > 0) {
        await forEachInPool(
          jobs,
          ({ name, cell }, lane) =>
            this.#checker.check(name, cell, lane).finally(() => this.#drawSoon()),
          run.signal,
        );
      }
    } catch (problem) {
      if (!run.signal.aborted) {
        showProblem(/** @type {Error} */ (problem));
      }
    }
    if (this.#run === run) {
      this.#run = undefined;
      this.#draw();
    }
  }

  #drawSoon() {
    this.#nextDraw ||= setTimeout(() => this.#draw(), MILLIS_BETWEEN_DRAWS);
  }

  #draw() {
    clearTimeout(this.#nextDraw);
    this.#nextDraw = 0;
    const reached = sittingsReached(this.#outline.sittings, this.#students);
    const chapters = [...new Set(reached.map((it) => it.chapter))];
    const chapter = chapters.includes(this.#chapter) ? this.#chapter : chapters.at(-1);
    const shown = reached.filter((it) => it.chapter === chapter);
    const layout = JSON.stringify([chapters, chapter, shown.length]);
    if (layout !== this.#layout) {
      this.#layout = layout;
      byId("progress-chapters").replaceChildren(...chapters.map((it) => this.#tab(it, chapter)));
      this.#grid = new ProgressGrid(shown, this.#students, this.#open);
      byId("progress-grid").replaceWith(this.#grid.element);
    }
    this.#grid?.update();
    const items = obstacleItems(obstaclesIn(reached, this.#students), this.#open);
    // A button that is replaced would lose its focus or its click.
    if (items.map((it) => it.textContent).join("") !== byId("obstacles").textContent) {
      byId("obstacles").replaceChildren(...items);
    }
    this.#drawStatus(items.length > 0);
  }

  /** @param {string} chapter @param {string | undefined} shown */
  #tab(chapter, shown) {
    const tab = plainButton(chapter, () => {
      this.#chapter = chapter;
      this.#draw();
      /** @type {HTMLElement} */ (
        byId("progress-chapters").querySelector("[aria-current]")
      ).focus();
    });
    tab.ariaCurrent = chapter === shown ? "true" : null;
    return tab;
  }

  /** @param {boolean} hasObstacles */
  #drawStatus(hasObstacles) {
    const cells = this.#students.flatMap((it) => [...it.cells.values()]);
    const waiting = cells.filter((it) => it.state === "waiting").length;
    const unjudged = cells.filter((it) => it.state === "unjudged").length;
    const unread = this.#students.filter((it) => !it.hasAnswers).length;
    const notes = byId("progress-notes").childElementCount;
    const status = [
      waiting > 0 && (this.#run ? "Checking…" : "Stopped."),
      `${cells.length - waiting} of ${cells.length} answers checked.`,
      `Students: ${this.#students.length - unread}.`,
      unread > 0 && `Could not be read: ${unread}.`,
      notes > 0 && `Notes under the grid: ${notes}.`,
      unjudged > 0 && `Cannot be judged here: ${unjudged}.`,
    ];
    setText(byId("progress-status"), status.filter(Boolean).join(" "));
    // A screen reader would otherwise read out every count.
    byId("progress-status").ariaBusy = String(Boolean(this.#run));
    setText(byId("stop-checking"), this.#run ? "Stop" : "Carry on");
    byId("stop-checking").hidden = waiting === 0;
    byId("no-obstacles").hidden = hasObstacles || waiting > 0;
    setText(byId("obstacles-title"), `Stops the most${waiting > 0 ? ", so far" : ""}`);
  }

  /** @type {AnswerOpener} */
  #open = (student, item, sitting) =>
    void showAnswer(student, item, sitting, this.#outline.drills[item.key]).catch(showProblem);

  async #download() {
    const rows = sheetOf(sittingsReached(this.#outline.sittings, this.#students), this.#students);
    const { file } = await askWorker({ type: "textSheet", rows: rows.map((cells) => ({ cells })) });
    saveAsFile("progress.csv", file);
  }
}

/** @type {<Request extends MarkingRequest>(request: Request) => Promise<MarkingAnswers[Request["type"]]>} */
async function askWorker(request) {
  const worker = await MarkingWorkerClient.start();
  return worker.ask(request).finally(() => worker.close());
}
