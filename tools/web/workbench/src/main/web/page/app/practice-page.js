// The workbench with one practice task in it, in place of a project.

import { PlayPane } from "../game/play-pane.js";
import { StatusLine } from "../layout/status-line.js";
import { TabRow } from "../layout/tabs.js";
import { failingCaseOf } from "../practice/judge.js";
import { addressOf, keyOf, loadTask, nextOf, placeInBook } from "../practice/task.js";
import { TaskCode } from "../practice/task-code.js";
import { TaskPane } from "../practice/task-pane.js";
import { VerdictView } from "../practice/verdict-view.js";
import { HELP, isPassed } from "../progress/answers.js";
import { pageProgress } from "../progress/page-progress.js";
import { Stepper } from "../stepping/stepper.js";
import { Banner, showBanner } from "../ui/banner.js";
import { byId, dom, plainButton, setText } from "../ui/dom.js";
import { downloadWork } from "../work/work-dialogs.js";
import { TaskBuilder } from "./task-builder.js";

/** @import { PracticeTask } from "../practice/task.js" */
/** @import { Projects } from "../projects/projects.js" */

/** @param {string} name @param {Projects} projects */
export async function openPractice(name, projects) {
  const task = await loadTask(name).catch(() => null);
  if (task) {
    new PracticePage(task, projects);
  } else {
    const words = `There is no task called “${name}” in this book, or it could not be loaded.`;
    new Banner().show(words, { "See all the tasks": () => location.assign("progress.html") });
    document.querySelector(".actions")?.remove();
    document.querySelector(".views")?.remove();
    byId("panes").remove();
  }
}

class PracticePage {
  #task;
  #progress = pageProgress();
  #status = new StatusLine();
  #code = new TaskCode((text) => this.#typed(text));
  #verdict = new VerdictView(
    () => this.#check(),
    () => this.#stepThroughCase(),
  );
  /** @type {Stepper} */
  #stepper = new Stepper({
    code: {
      editor: this.#code.editor,
      files: () => this.#code.files,
      show: (name) => this.#code.show(name),
    },
    compiler: () => this.#builder.loadedCompiler(),
    link: async () => this.#builder.gameOf(this.#code.text),
    showPane: (isOpen) => this.#guideTabs.offer("lines", isOpen),
  });
  #guideTabs;
  #pane = new TaskPane(this.#progress, {
    noteHelp: (help) => this.#progress.noteHelp(this.#key, this.#code.text, help),
    showPuzzle: () => this.#showPuzzle(),
    use: (text, help) => this.#replace(text, help),
  });
  #game = new PlayPane(
    {
      screen: byId("game-screen"),
      output: byId("output-panel"),
      inspector: byId("inspector-panel"),
    },
    {
      goTo: (file, line) => this.#code.goTo(file, line),
      onFault() {},
      stepping: this.#stepper,
      saved: { all: () => new Map(), save() {} },
    },
  );
  /** @type {TaskBuilder} */
  #builder = new TaskBuilder({ status: this.#status, code: this.#code, game: this.#game }, () =>
    this.#builder.open(this.#task, this.#code.text),
  );
  #back = dom("a", { className: "back" }, "← Back to the chapter");
  #keeping = dom("small", { className: "keeping-state" });
  #warning = new Banner("not-kept", true);
  #shownWarning = "";
  #checking = new AbortController();
  /** The text that the lines last made, which the next order may replace. */
  #sortedText = "";
  #projects;

  /** @param {PracticeTask} task @param {Projects} projects */
  constructor(task, projects) {
    this.#task = task;
    this.#projects = projects;
    this.#arrange();
    this.#guideTabs = new TabRow(["task", "lines"]);
    this.#progress.addEventListener("change", () => this.#followProgress());
    addEventListener("keydown", (event) => this.#handleShortcut(event), { capture: true });
    addEventListener("click", (event) => this.#followLink(event));
    addEventListener("popstate", () => this.#goTo(location.href));
    if (new URLSearchParams(location.search).has("again")) {
      history.replaceState(null, "", addressOf(task));
      this.#progress.begin(this.#key, task.starter, HELP.none);
    }
    this.#open(task);
  }

  get #key() {
    return keyOf(this.#task);
  }

  /** Takes out what only a project needs. */
  #arrange() {
    document.body.classList.add("practising");
    const [skip, home, heading, colours] = [".skip", ".home", "h1", ".colours"].map(
      (it) => /** @type {HTMLElement} */ (document.querySelector(`.bar > ${it}`)),
    );
    const all = dom("a", { href: "progress.html" }, "Your progress");
    const download = plainButton("Download my work", () => this.#download());
    const links = [this.#back, this.#keeping, download, all];
    skip.parentElement?.replaceChildren(skip, home, heading, ...links, colours);
    skip.onclick = () => this.#goToCode();
    const again = plainButton("Start again", () => this.#startAgain());
    byId("open-files").parentElement?.replaceChildren(byId("open-files"), byId("undo"), again);
    byId("guide-pane").ariaLabel = "Task";
    const taskTab = dom("button", { id: "task-tab", type: "button", role: "tab" }, "Task");
    const tabs = dom("div", { className: "tabs", role: "tablist" }, taskTab, byId("lines-tab"));
    this.#pane.element.id = "task-panel";
    byId("guide-pane").replaceChildren(tabs, this.#pane.element, byId("lines-panel"));
    byId("code-pane").append(this.#verdict.element);
    new TabRow(["output", "inspector"]);
  }

  /** @param {PracticeTask} task */
  #open(task) {
    this.#checking.abort();
    this.#stepper.close();
    this.#task = task;
    const current = this.#progress.current(this.#key);
    document.title = `${task.title} · Practice · Java Arcade`;
    this.#back.title = task.place.chapter;
    this.#back.href = placeInBook(task);
    byId("play-pane").hidden = !task.toRun;
    this.#code.open(task, current?.text ?? task.starter);
    this.#pane.open(task);
    const next = nextOf(task);
    this.#verdict.setNext(
      next ? "Next" : "Next: back to the chapter",
      next ? addressOf(next) : placeInBook(task),
    );
    this.#verdict.clear();
    if (current && isPassed(current)) {
      this.#verdict.show({ stage: "PASSES", told: "" });
    }
    this.#followProgress();
    this.#startTyping();
    performance.mark("task shown");
    this.#builder.open(task, this.#code.text);
    if (next) {
      loadTask(next.name).catch(() => {});
    }
  }

  /** On a tablet the keyboard would cover the words, so there the code does not take the focus. */
  #startTyping() {
    this.#code.selectGap();
    matchMedia("(pointer: coarse)").matches ? this.#pane.focus() : this.#code.editor.focus();
  }

  /** A link to another task opens it here, so that the compiler stays loaded. @param {MouseEvent} event */
  #followLink(event) {
    const link = /** @type {Element} */ (event.target).closest("a[href*='?practice=']");
    if (link instanceof HTMLAnchorElement && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      this.#goTo(link.href, true);
    }
  }

  /** @param {string} address */
  async #goTo(address, isNewPlace = false) {
    const task = await loadTask(new URL(address).searchParams.get("practice") ?? "").catch(
      () => void showBanner("That task could not be loaded. Are you still online?"),
    );
    if (task && task.name !== this.#task.name) {
      if (isNewPlace) {
        history.pushState(null, "", address);
      }
      this.#open(task);
    }
  }

  /** @param {string} text */
  #typed(text) {
    this.#progress.type(this.#key, text);
    this.#textChanged();
  }

  #textChanged() {
    performance.mark("edit");
    this.#checking.abort();
    this.#verdict.showEdited();
    this.#stepper.edited();
    this.#builder.build(this.#task, this.#code.text);
  }

  /** The text changes here for all but typing: for a new answer, or for another tab's. */
  #followProgress() {
    const { warning, hasWorkToDownload } = this.#progress;
    const text = this.#progress.current(this.#key)?.text ?? this.#task.starter;
    if (text !== this.#code.text) {
      this.#code.setText(text);
      this.#textChanged();
    }
    this.#pane.refresh();
    setText(this.#keeping, hasWorkToDownload ? "Kept only in this browser" : "");
    if (warning !== this.#shownWarning) {
      this.#shownWarning = warning;
      const actions = { "Download my work": () => this.#download() };
      warning ? this.#warning.show(warning, actions) : this.#warning.hide();
    }
  }

  /** Begins another answer, and keeps the one that was there. @param {string} text */
  #replace(text, help = this.#progress.current(this.#key)?.help ?? HELP.none) {
    const hadWork = ![text, this.#task.starter].includes(this.#code.text);
    this.#progress.begin(this.#key, text, help);
    this.#code.show();
    this.#verdict.showNews(
      `${hadWork ? "What you had is kept, under “Your earlier answers”. " : ""}Press Check when you are ready.`,
    );
  }

  /** Doing a task again after passing it is a new try, which has had no help. */
  #startAgain() {
    const current = this.#progress.current(this.#key);
    this.#replace(this.#task.starter, current && !isPassed(current) ? current.help : HELP.none);
    this.#pane.open(this.#task);
    this.#startTyping();
  }

  #showPuzzle() {
    this.#verdict.clear();
    this.#code.showPuzzle(this.#task, () => this.#verdict.showEdited());
  }

  /** Puts the lines into the student's file, if they are on show. */
  #takeSortedLines() {
    const text = this.#code.sortedText;
    if (text !== undefined && this.#code.text === this.#sortedText) {
      this.#progress.type(this.#key, text);
    } else if (text !== undefined) {
      const help = Math.max(HELP.lines, this.#progress.current(this.#key)?.help ?? 0);
      this.#progress.begin(this.#key, text, help);
    }
    this.#sortedText = text ?? this.#sortedText;
  }

  async #check() {
    performance.mark("task check");
    this.#takeSortedLines();
    this.#checking.abort();
    this.#checking = new AbortController();
    const { signal } = this.#checking;
    const [task, { text }, wasLoaded] = [this.#task, this.#code, this.#builder.isLoaded];
    this.#verdict.showNews(wasLoaded ? "Checking…" : "Checking, once the compiler has loaded…");
    try {
      const judgement = await this.#builder.check(task, text, signal);
      signal.throwIfAborted();
      this.#progress.judge(keyOf(task), text, judgement.stage === "PASSES");
      this.#verdict.show(judgement);
      if (judgement.stage === "PASSES") {
        this.#stepper.close();
        this.#code.show();
        this.#verdict.focusNext();
      } else {
        this.#code.editor.view.dispatch({ scrollIntoView: true });
      }
      performance.mark("task verdict");
      // A key or a click outside the sketch has paused it.
      this.#builder.build(task, text, 0);
    } catch (problem) {
      if (!signal.aborted) {
        this.#verdict.showNews(
          `The check could not be run. ${/** @type {Error} */ (problem).message}`,
        );
      }
    }
  }

  #stepThroughCase() {
    this.#stepper.openTest({
      ...failingCaseOf(this.#task, () => this.#code.text),
      watch: async (game, assets, play) => {
        await this.#game.watch(
          game,
          assets,
          play,
          "This is the play of the first case that fails.",
        );
        this.#game.stepByLine();
      },
    });
  }

  async #download() {
    const words = await downloadWork(this.#projects).catch((problem) => problem.message);
    if (words) {
      showBanner(words);
    }
  }

  #goToCode() {
    this.#code.show();
    this.#code.editor.focus();
  }

  /** @param {KeyboardEvent} event */
  #handleShortcut(event) {
    const hasControl = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    const action = {
      "control enter": () => this.#check(),
      "control s": () =>
        this.#status.showBriefly(
          this.#progress.warning || "Saved. Every change is kept as you type.",
        ),
      "control e": () => this.#goToCode(),
      f8: () => this.#code.goToError(),
      f10: () =>
        this.#stepper.focus() ||
        (this.#task.toRun ? this.#game.stepByLine() : this.#stepThroughCase()),
    }[`${hasControl ? "control " : ""}${event.key}`.toLowerCase()];
    if (action && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  }
}
