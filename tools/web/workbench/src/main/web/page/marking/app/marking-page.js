// The marking view's start: what is to be marked, and whose work.

import { findOrigin } from "../../projects/catalogue.js";
import { showBanner } from "../../ui/banner.js";
import { askIfSure } from "../../ui/dialog.js";
import { byId, setText } from "../../ui/dom.js";
import { acceptChosen, acceptDropped, sheetsAmong } from "../dropped-files.js";
import { MarkingSession } from "../marking-session.js";
import { KeepingView } from "../review/keeping-view.js";
import { ReviewView } from "../review/review-view.js";
import { ClassView, showProblem } from "./class-view.js";

/** @import { DroppedFile, FoundAssignment, SetWork } from "#runtime/messages.js" */
/** @import { Origin } from "../../projects/model/record.js" */

/** @typedef {FoundAssignment & {files: DroppedFile[]}} GivenAssignment */

/** The value of an assignment in the list of exercises. No lesson has this word. */
const ASSIGNMENT = ":assignment";

/** @param {string} id */
const inputOf = (id) => /** @type {HTMLInputElement} */ (byId(id));

export class MarkingPage {
  #choice = /** @type {HTMLSelectElement} */ (byId("work"));
  /** What the class was set, as MarkingSession takes it. @type {SetWork | undefined} */
  #work;
  /** The last that was given. @type {GivenAssignment | undefined} */
  #assignment;
  /** Each lot of files that has been given, to mark again if other exercises are chosen. @type {DroppedFile[][]} */
  #lots = [];
  /** @type {ClassView | undefined} */
  #class;
  /** Marks files and gradebooks that came before the class, or with it. @type {DroppedFile[]} */
  #sheets = [];
  #keeping = new KeepingView();
  #review = new ReviewView(byId("review-view"), this.#keeping.newChoice());
  /** Each action waits for the one before. */
  #lastAction = Promise.resolve();

  /** @param {Origin[]} origins @param {string} lesson the word in the page's address, or "" */
  constructor(origins, lesson) {
    const games = origins.filter((it) => !it.isStep);
    this.#choice.append(...games.map((it) => new Option(labelOf(it), it.word)));
    const found = findOrigin(games, lesson);
    if (found) {
      this.#work = { lesson: found.word };
      this.#choice.value = found.word;
    } else if (lesson) {
      showBanner(`There is no lesson “${lesson}”. Choose one from the list.`);
    }
    byId("keep-marks").append(this.#keeping.newChoice());
    byId("kept-marks").append(this.#keeping.list);
    this.#choice.onchange = () => this.#act(() => this.#choose());
    byId("start-again").onclick = () => this.#act(() => this.#startAgain());
    for (const button of document.querySelectorAll("button[data-picks]")) {
      button.addEventListener("click", () => byId(button.getAttribute("data-picks") ?? "").click());
    }
    const take = (/** @type {DroppedFile[]} */ files) => this.#act(() => this.#take(files));
    acceptDropped(take, showProblem);
    acceptChosen(inputOf("assignment-file"), (files) =>
      this.#act(() => this.#takeAssignment(files)),
    );
    acceptChosen(inputOf("class-files"), take);
    acceptChosen(inputOf("class-folder"), take);
    acceptChosen(inputOf("gradebook-file"), ([it]) => this.#act(() => this.#useGradebook(it)));
    acceptChosen(inputOf("earlier-marks"), ([it]) => this.#act(() => this.#useEarlierMarks(it)));
    addEventListener("beforeunload", (event) => {
      if (this.#class?.hasNewMarks) {
        event.preventDefault();
      }
    });
  }

  /** @param {() => Promise<void>} action */
  #act(action) {
    this.#lastAction = this.#lastAction.then(action).catch(showProblem);
  }

  /** @param {DroppedFile[]} files */
  async #take(files) {
    byId("banners").replaceChildren();
    if (files.length === 0) {
      throw new Error("That folder is empty.");
    }
    this.#class?.showGrid();
    const sheets = sheetsAmong(files);
    const work = files.filter((it) => !sheets.includes(it));
    this.#sheets.push(...sheets);
    if (work.length > 0 && (await this.#takeAssignmentAmong(work))) {
      return;
    } else if (this.#class) {
      if (work.length > 0) {
        await this.#class.add(work);
        this.#lots.push(work);
      }
      await this.#useSheets();
    } else if (work.length > 0) {
      this.#lots.push(work);
      await this.#start();
    } else {
      const next = this.#lots.length > 0 ? "choose the exercises" : "give the students’ work";
      setText(byId("next-step"), `${sheets[0].path} will be used. Now ${next}.`);
    }
  }

  /** @param {DroppedFile[]} files */
  async #takeAssignment(files) {
    byId("banners").replaceChildren();
    const found = await MarkingSession.findAssignment(files, true);
    if (found && (await this.#mayDropMarks(`Mark “${found.title}”?`, "Mark again"))) {
      await this.#useAssignment(found);
    }
  }

  /**
   * Says whether there is one, alone or beside a class's download. A student can hand one in too, so
   * none is sought among many files, and none takes another's place unasked.
   * @param {DroppedFile[]} files
   */
  async #takeAssignmentAmong(files) {
    const tops = new Set(files.map((it) => it.path.split("/")[0]));
    const found = tops.size <= 2 ? await MarkingSession.findAssignment(files, false) : null;
    if (!found) {
      return false;
    }
    const warning = `${found.name} is an assignment, and no student’s work. Marks that have not been downloaded will be lost.`;
    const isFirst = !this.#class && !this.#assignment;
    if (isFirst || (await askIfSure(`Mark by “${found.title}”?`, "Use this assignment", warning))) {
      const own = new Set(found.files);
      const work = files.filter((it) => !own.has(it));
      if (work.length > 0) {
        this.#lots = this.#class ? [work] : [...this.#lots, work];
      }
      await this.#useAssignment(found);
    }
    return true;
  }

  /** @param {GivenAssignment} assignment */
  async #useAssignment(assignment) {
    this.#assignment = assignment;
    this.#choice.querySelector(`[value="${ASSIGNMENT}"]`)?.remove();
    this.#choice.add(new Option(`Assignment: ${assignment.title}`, ASSIGNMENT, false, true), 1);
    await this.#useChoice();
  }

  async #choose() {
    if (await this.#mayDropMarks("Mark other exercises?", "Mark again")) {
      await this.#useChoice();
    } else {
      this.#choice.value = this.#work && "lesson" in this.#work ? this.#work.lesson : ASSIGNMENT;
    }
  }

  async #useChoice() {
    const lesson = this.#choice.value;
    const assignment = lesson === ASSIGNMENT ? this.#assignment : undefined;
    this.#work = assignment ? { assignment } : { lesson };
    setText(byId("work-note"), assignment?.note ?? "");
    history.replaceState(null, "", `?${new URLSearchParams(assignment ? {} : { lesson })}`);
    await this.#start();
  }

  async #startAgain() {
    if (await this.#mayDropMarks("Start another class?", "Start another")) {
      this.#lots = [];
      await this.#start();
      this.#choice.focus();
    }
  }

  /** @type {(question: string, verb: string) => Promise<boolean>} */
  async #mayDropMarks(question, verb) {
    const warning = "These marks have not been downloaded, and will be lost.";
    return !this.#class?.hasNewMarks || (await askIfSure(question, verb, warning));
  }

  /** Drops any marks, and begins to mark if it has both the exercises and the work. */
  async #start() {
    await this.#class?.close();
    this.#class = undefined;
    byId("marking-view").classList.remove("has-class");
    const [first, ...later] = this.#lots;
    const next = this.#work
      ? "Reading the work…"
      : "Now choose the exercises or an assignment, above.";
    setText(byId("next-step"), first ? next : "");
    if (first && this.#work) {
      try {
        const session = await MarkingSession.start(this.#work, first);
        for (const files of later) {
          await session.add(files);
        }
        await this.#keeping.begin(session);
        this.#class = new ClassView(session, this.#review, this.#keeping);
        byId("marking-view").classList.add("has-class");
        void this.#class.mark();
      } catch (problem) {
        this.#lots = [];
        throw problem;
      } finally {
        setText(byId("next-step"), "");
      }
      await this.#useSheets();
    } else if (first) {
      this.#choice.focus();
    }
  }

  /** Each is tried as earlier marks, and then, unless it is named as those are, as a gradebook. */
  async #useSheets() {
    for (const sheet of this.#sheets.splice(0)) {
      await this.#useEarlierMarks(sheet).catch((asMarks) =>
        /^marks\b/i.test(sheet.path) ? showProblem(asMarks) : this.#useGradebook(sheet),
      );
    }
  }

  /** @param {DroppedFile} sheet */
  async #useGradebook({ path, file }) {
    await this.#markedClass().gradebook.use(new File([file], path));
  }

  /** @param {DroppedFile} sheet */
  async #useEarlierMarks({ path, file }) {
    const marked = this.#markedClass();
    await marked.session.useEarlierMarks(new File([file], path));
    marked.hasNewMarks = true;
    this.#keeping.changed();
    await marked.refresh();
  }

  #markedClass() {
    if (!this.#class) {
      throw new Error("Give the students’ work first, and then this sheet.");
    }
    return this.#class;
  }
}

/** @param {Origin} origin */
const labelOf = ({ word, title }) => (/^\d/.test(word) ? `Lesson ${word}: ${title}` : title);
