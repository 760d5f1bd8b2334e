// Stepping by line: it joins a source of lines to the viewer, the editor and the game's pane.

import { HELPER } from "../game/fault-place.js";
import { Viewer } from "../viewer/viewer.js";
import { CrashValueSearch } from "./crash-values.js";
import { drawingsBy } from "./drawings.js";
import { LineMarks } from "./line-marks.js";
import { LinesPane } from "./lines-pane.js";
import { PlayLines } from "./play-lines.js";
import { printedBy } from "./printed-lines.js";
import {
  answerTo,
  bookmarkOf,
  firstStepIn,
  lastChange,
  nearestPass,
  neighbouringFrame,
  presentFrame,
  samePlace,
} from "./searches.js";
import { TestLines } from "./test-lines.js";

/** @import { Compiler, Linked } from "../compiler/compiler.js" */
/** @import { SteppablePane, SteppingHooks, WhyQuestion } from "../game/stepping-hooks.js" */
/** @import { ChosenTest } from "../tests/run-tests.js" */
/** @import { ShownCode } from "./line-marks.js" */
/** @import { FoundLines, LineSource } from "./line-source.js" */
/** @import { Bookmark, Position, SearchResult } from "./searches.js" */

/**
 * @typedef {object} StepperServices
 * @property {ShownCode} code
 * @property {() => Promise<Compiler>} compiler
 * @property {() => Promise<Linked | null>} link the game of the code as it is now
 * @property {(isOpen: boolean) => void} showPane
 */

/** Milliseconds after an edit, or a move to another frame, before the lines are found again. */
const EDIT_PAUSE = 1200;
const MOVE_PAUSE = 100;

/** @implements {SteppingHooks} */
export class Stepper {
  #services;
  #marks;
  #crashValues;
  #viewer = new Viewer({
    onStep: () => this.#showStep(),
    onCall: (file, line) => this.#markCall(file, line),
    lineText: (file, line) => this.#marks.textOf(file)[line - 1] ?? "",
    beyond: (direction) =>
      this.#searchFromHere((source, from) => neighbouringFrame(source, from, direction)),
    findLine: (...line) =>
      this.#searchFromHere((source, from) => nearestPass(source, from, ...line)),
    why: ({ root, path, name }) =>
      this.#explain({ about: "change", address: [root, ...path], name }),
    whereMade: ({ number, root, path, name }) =>
      this.#explain({ about: "made", address: number ? [`#${number}`] : [root, ...path], name }),
  });
  #pane = new LinesPane(this.#viewer, {
    close: () => this.close(),
    showPasses: () => this.#showPasses(this.#marks.cursorLine),
    askWhoPrinted: (linesBack) =>
      this.#searchFromHere((source, from) =>
        answerTo(source, { about: "output", linesBack }, from),
      ),
  });
  /** Undefined while nobody is stepping. @type {LineSource | undefined} */
  #source;
  /** Those on show, which are always of the code as it is now. @type {FoundLines | undefined} */
  #lines;
  /** Where the student was before an edit. @type {Bookmark | undefined} */
  #bookmark;
  /** Counts the searches, so that one which has been overtaken is dropped. */
  #turn = 0;
  #isSearching = false;
  /** An automatic refresh must not scroll an editor in which someone is typing. */
  #isQuiet = false;
  #timer = 0;
  /** @type {Element | null} */
  #opener = null;

  /** @param {StepperServices} services */
  constructor(services) {
    this.#services = services;
    this.#marks = new LineMarks(services.code, (line, isAsked) => {
      if (isAsked) {
        this.focus();
      }
      this.#showPasses(line);
    });
    this.#crashValues = new CrashValueSearch(services);
  }

  /** Moves the keyboard focus to the lines, and returns whether there are any. */
  focus() {
    if (this.#source) {
      this.#services.showPane(true);
      this.#pane.focus();
    }
    return Boolean(this.#source);
  }

  /** @type {SteppingHooks["open"]} */
  open(pane, question) {
    if (this.#source?.pane !== pane) {
      this.#begin(new PlayLines(pane, () => this.#linkLines()));
    }
    const from = this.#position;
    this.focus();
    if (question || !from) {
      this.#search((source) =>
        question ? answerTo(source, question, from) : presentFrame(source),
      );
    }
  }

  /** @param {ChosenTest} chosen @param {boolean} atCrash or else at its first line */
  openTest(chosen, atCrash = false) {
    this.#begin(new TestLines(chosen, this.#services.compiler));
    this.focus();
    this.#search(async (source) => {
      const { lines, step } = await presentFrame(source);
      return { lines, step: atCrash ? step : firstStepIn(lines.run, chosen.opensIn) };
    });
  }

  close() {
    if (this.#source) {
      const hadFocus = this.#pane.hasFocus;
      this.#drop();
      this.#source = this.#bookmark = undefined;
      this.#services.showPane(false);
      if (hadFocus && this.#opener instanceof HTMLElement && this.#opener.offsetParent) {
        this.#opener.focus();
      } else if (hadFocus) {
        this.#services.code.editor.focus();
      }
    }
  }

  edited() {
    this.#crashValues.edited();
    if (this.#source) {
      this.#keepBookmark();
      this.#drop();
      this.#pane.showNotice("You have changed the code. Its lines will come back in a moment.");
      this.#timer = setTimeout(() => this.#findAgain(true), EDIT_PAUSE);
    }
  }

  /** @param {SteppablePane} pane */
  moved(pane) {
    if (this.#source?.pane === pane) {
      this.#keepBookmark();
      this.#turn++;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#findAgain(false), MOVE_PAUSE);
    }
  }

  /** @param {SteppablePane} pane */
  left(pane) {
    if (this.#source?.pane === pane) {
      this.close();
    }
  }

  /** @type {SteppingHooks["faultChanged"]} */
  faultChanged(pane, crashed) {
    this.#crashValues.faultChanged(pane, crashed);
  }

  /** @returns {Position | undefined} */
  get #position() {
    return this.#lines && { lines: this.#lines, step: this.#viewer.step };
  }

  /** @param {LineSource} source */
  #begin(source) {
    this.#drop();
    this.#source = source;
    this.#bookmark = undefined;
    this.#opener = document.activeElement;
    this.#viewer.hidePasses();
    this.#pane.showNotice("Finding the lines…");
  }

  /** Takes away all that shows the present lines, and ends any search. */
  #drop() {
    this.#turn++;
    clearTimeout(this.#timer);
    this.#lines = undefined;
    this.#isSearching = false;
    this.#pane.showBusy("");
    this.#marks.open(undefined);
    this.#source?.release();
    this.#source?.pane?.showStep(null);
    this.#source?.pane?.showStepPicture(null);
  }

  async #linkLines() {
    const game = await this.#services.link();
    if (!game) {
      throw new Error("The lines can be shown as soon as the code has no errors.");
    }
    return (await this.#services.compiler()).linkLines(game);
  }

  #keepBookmark() {
    const position = this.#position;
    this.#bookmark = position
      ? bookmarkOf(position, (file) => this.#marks.textOf(file))
      : this.#bookmark;
  }

  /** @param {boolean} isQuiet */
  #findAgain(isQuiet) {
    const bookmark = this.#bookmark;
    this.#marks.readFiles();
    this.#search(async (source) => {
      // The game has to have the new code, and be at its frame, before it is asked where it is.
      await (isQuiet && source.pane && this.#services.link());
      return bookmark
        ? samePlace(source, bookmark, this.#marks.textOf(bookmark.file))
        : presentFrame(source);
    }, isQuiet);
  }

  /** @param {WhyQuestion & {about: "change" | "made"}} question one that the viewer could not answer */
  #explain(question) {
    this.#searchFromHere((source, { lines, step }) => {
      const { frame, leftOut } = lines.run.report;
      const isEarlier = question.about === "change" && frame > 0 && !leftOut;
      return isEarlier
        ? lastChange(source, question, frame - 1)
        : lastChange(source, question, frame, step);
    });
  }

  /** A key that is held down must not pile searches up. @param {(source: LineSource, from: Position) => Promise<SearchResult>} find */
  #searchFromHere(find) {
    const from = this.#position;
    if (from && !this.#isSearching) {
      this.#search((source) => find(source, from));
    }
  }

  /** @param {(source: LineSource) => Promise<SearchResult>} find */
  async #search(find, isQuiet = false) {
    const [turn, source] = [++this.#turn, /** @type {LineSource} */ (this.#source)];
    clearTimeout(this.#timer);
    this.#isSearching = true;
    this.#pane.showBusy("Looking…");
    try {
      const result = await find(source);
      const stay = () => this.#position ?? presentFrame(source);
      const position = result.lines || turn !== this.#turn ? result : await stay();
      if (turn === this.#turn && position.lines) {
        this.#isQuiet = isQuiet;
        this.#show(source, position.lines, position.step ?? 0, result.note);
      }
    } catch (problem) {
      if (turn === this.#turn) {
        this.#drop();
        this.#pane.showNotice(/** @type {Error} */ (problem).message);
      }
    }
    if (turn === this.#turn) {
      this.#isSearching = this.#isQuiet = false;
      this.#pane.showBusy("");
    }
  }

  /** @type {(source: LineSource, lines: FoundLines, step: number, note?: string) => void} */
  #show(source, lines, step, note) {
    const { run } = lines;
    if (lines === this.#lines) {
      this.#viewer.goTo(step, note);
    } else {
      this.#lines = lines;
      this.#pane.showLines(
        source.titleOf(run.report.frame),
        !source.pane && run.report.output.step.length > 0,
      );
      this.#marks.open(run);
      this.#viewer.open(run, step, note);
      source.goToFrame(run.report.frame);
    }
    if (run.last < 0) {
      this.#showStep();
    }
    performance.mark("lines shown");
  }

  #showStep() {
    const [source, lines, { step }] = [this.#source, this.#lines, this.#viewer];
    if (!source || !lines) {
      return;
    }
    const { run } = lines;
    const isLast = step >= run.last;
    const done = isLast ? Infinity : step;
    if (run.last >= 0) {
      const { file, line } = run.moment(step);
      this.#marks.mark(file, line, { reveal: !this.#isQuiet });
    }
    const printed = printedBy(lines, done);
    source.pane ? source.pane.showStep({ printed, isLast }) : this.#pane.showPrinted(printed);
    source.showPicture(lines, isLast ? Infinity : drawingsBy(run.report, step));
  }

  /** @type {(file: string, line: number) => void} */
  #markCall(file, line) {
    const present = this.#lines?.run.moment(this.#viewer.step);
    const isOuterCall = present?.file !== file || present.line !== line;
    this.#marks.mark(file, line, { reveal: true, isOuterCall });
  }

  /** @param {number} line */
  #showPasses(line) {
    const file = this.#marks.shownFile;
    if (this.#lines && HELPER.test(file)) {
      this.#isQuiet = true;
      this.#viewer.goTo(this.#viewer.step, "A helper's lines are stepped over, and not counted.");
      this.#isQuiet = false;
    } else if (this.#lines) {
      this.#viewer.showPasses(file, line);
    }
  }
}
