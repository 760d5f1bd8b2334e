// One class that is being marked: its progress, its grid and its files.

import { zipOfFiles } from "../../projects/zips/zip.js";
import { showBanner } from "../../ui/banner.js";
import { askIfSure } from "../../ui/dialog.js";
import { byId, setText } from "../../ui/dom.js";
import { saveAsFile } from "../../ui/local-files.js";
import { findingsOf } from "../grid/findings.js";
import { Grid } from "../grid/grid.js";
import { ClassMarker } from "../pool/class-marker.js";
import { GradebookPanel } from "./gradebook-panel.js";

/** @import { DroppedFile, MarkedRow } from "#runtime/messages.js" */
/** @import { MarkingSession } from "../marking-session.js" */
/** @import { KeepingView } from "../review/keeping-view.js" */
/** @import { ReviewView } from "../review/review-view.js" */

export class ClassView {
  /** Whether there are marks that no downloaded file has. */
  hasNewMarks = false;
  session;
  gradebook;
  #marker;
  #grid;
  #review;
  #keeping;
  /** By the student's index. @type {(MarkedRow | undefined)[]} */
  #rows = [];
  /** There is one while it marks. @type {AbortController | undefined} */
  #running;
  /** Why the marks must not be used, or "". */
  #fault = "";

  /** @param {MarkingSession} session @param {ReviewView} review @param {KeepingView} keeping */
  constructor(session, review, keeping) {
    this.#review = review;
    this.#keeping = keeping;
    this.session = session;
    this.#marker = new ClassMarker(session, (row) => this.#showRow(row));
    this.#grid = new Grid(byId("grid"), session.work, {
      open: (index) => this.openStudent(index),
      leaveOut: (row) => this.#leaveOut(row).catch(showProblem),
    });
    this.gradebook = new GradebookPanel(session, () => {
      // Only the marks file can bring back what the teacher wrote.
      this.hasNewMarks &&= this.#rows.some((it) =>
        Object.values(it?.review ?? {})
          .flat()
          .some(Boolean),
      );
    });
    byId("stop").onclick = () => (this.#running ? this.#running.abort() : this.mark());
    byId("download-marks").onclick = () => this.#downloadMarks().catch(showProblem);
    byId("download-pages").onclick = () => this.#downloadPages().catch(showProblem);
    byId("download-report").onclick = () =>
      session.classPage().then(({ name, file }) => saveAsFile(name, file), showProblem);
    byId("findings").replaceChildren();
  }

  get isMarking() {
    return Boolean(this.#running);
  }

  /** Marks all who are waiting, until that is done or stopped. */
  async mark() {
    const running = new AbortController();
    this.#running?.abort();
    this.#running = running;
    this.#showProgress();
    try {
      this.#fault = await this.#marker.run(running.signal);
    } catch (problem) {
      if (!running.signal.aborted) {
        console.warn(problem);
        showBanner(`The marking stopped. ${/** @type {Error} */ (problem).message}`);
      }
    }
    if (this.#running === running) {
      await this.refresh().catch(showProblem);
    }
    if (this.#running === running) {
      this.#running = undefined;
      this.#showProgress();
      performance.mark("marking done");
    }
  }

  /** Marks more work, and keeps the other rows. @param {DroppedFile[]} files */
  async add(files) {
    // The work of a student who is being marked may be about to change.
    this.#running?.abort();
    for (const index of await this.session.add(files)) {
      this.#marker.waiting.add(index);
    }
    void this.mark();
  }

  /** Shows all that one row can change: the others' evidence, the findings and the gradebook. */
  async refresh() {
    const [rows, { lines }] = await Promise.all([this.session.rows(), this.session.summary()]);
    for (const row of rows.filter((it) => it.index >= 0)) {
      this.#rows[row.index] = row;
    }
    // An earlier row may be that of a student who is about to be marked.
    const isBusy = this.#running?.signal.aborted === false && this.#marker.waiting.size > 0;
    this.#grid.putAll(rows.filter((it) => it.index >= 0 || !isBusy));
    const open = (/** @type {number} */ index) => this.openStudent(index);
    byId("findings").replaceChildren(...findingsOf(this.session, rows, lines, open));
    await this.gradebook.refresh();
  }

  /** @param {number} index */
  openStudent(index) {
    byId("marking-view").hidden = true;
    this.#review.open(
      {
        session: this.session,
        rows: () => this.#grid.order.flatMap((it) => this.#rows[it] ?? []),
        checked: (it) => this.#marker.checked[it],
        onChange: (row) => {
          this.#showRow(row);
          this.#keeping.changed();
        },
        onClose: (last) => {
          this.showGrid();
          this.refresh().catch(showProblem);
          this.#grid.focus(last);
        },
      },
      index,
    );
  }

  showGrid() {
    this.#review.close();
    byId("marking-view").hidden = false;
  }

  async close() {
    this.#running?.abort();
    this.#running = undefined;
    await this.#keeping.finish();
    this.session.close();
  }

  /** @param {MarkedRow} row */
  #showRow(row) {
    this.#rows[row.index] = row;
    this.hasNewMarks = true;
    this.#grid.put(row);
    this.#review.showPlace();
    this.#showProgress();
  }

  /** @param {MarkedRow} row */
  async #leaveOut(row) {
    if (this.#running) {
      throw new Error("Wait until the marking has finished, or stop it, to leave a row out.");
    }
    const warning =
      "The row goes from the marks, the gradebook and the pages, with anything that you wrote in it. Your files do not change.";
    if (await askIfSure(`Leave out ${row.student}?`, "Leave out", warning)) {
      const place = this.#grid.order.indexOf(row.index);
      await this.session.leaveOut(row);
      delete this.#rows[row.index];
      this.#marker.waiting.delete(row.index);
      this.#grid.remove(row.index);
      this.hasNewMarks = true;
      this.#keeping.changed();
      await this.refresh();
      this.#showProgress();
      this.#grid.focus(this.#grid.order[Math.max(0, place - 1)]);
    }
  }

  #showProgress() {
    const all = this.session.students.length;
    const left = this.#marker.waiting.size;
    const count = `${all - left} of ${all} ${all === 1 ? "hand-in" : "hand-ins"}`;
    const state = this.#running ? "Marking" : left > 0 ? "Stopped" : "Finished";
    setText(byId("marking-status"), `${state}: ${count} checked.`);
    Object.assign(byId("marking-progress"), {
      hidden: !this.#running,
      max: all,
      value: all - left,
    });
    const hadFocus = document.activeElement === byId("stop");
    setText(byId("stop"), this.#running ? "Stop" : "Carry on");
    byId("stop").hidden = !this.#running && left === 0;
    setText(byId("marking-fault"), this.#running ? "" : this.#fault);
    byId("outputs").hidden = Boolean(this.#running || this.#fault) || left === all;
    if (hadFocus && byId("stop").hidden) {
      byId("download-marks").focus();
    }
  }

  async #downloadMarks() {
    const { name, file } = await this.session.marksFile();
    saveAsFile(name, file);
    this.hasNewMarks = false;
  }

  /** The class's own page is not among them, since it names everybody. */
  async #downloadPages() {
    const button = /** @type {HTMLButtonElement} */ (byId("download-pages"));
    if (button.ariaBusy) {
      return;
    }
    button.ariaBusy = "true";
    try {
      const pages = new Map();
      /** @param {{name: string, file: Blob}} page */
      const add = async ({ name, file }) =>
        pages.set(name, new Uint8Array(await file.arrayBuffer()));
      for (const row of this.#rows.filter((it) => it !== undefined)) {
        await add(await this.session.studentPage(row.index));
      }
      saveAsFile("pages.zip", await zipOfFiles(pages));
    } finally {
      button.ariaBusy = null;
    }
  }
}

/** @param {Error} problem */
export const showProblem = (problem) => void showBanner(problem.message);
