// Joins the page's panes to each other, and to the project that is open.

import { AssignmentPanel } from "../assignment/assignment-panel.js";
import { PrebuiltGames } from "../compiler/prebuilt-games.js";
import { CodePane } from "../editor/code-pane.js";
import { ExercisePane } from "../exercises/exercise-pane.js";
import { PlayPane } from "../game/play-pane.js";
import { ChapterPane } from "../layout/chapter-pane.js";
import { Panes } from "../layout/panes.js";
import { StatusLine } from "../layout/status-line.js";
import { TabRow } from "../layout/tabs.js";
import { CodeNavigator } from "../navigation/navigator.js";
import { pageProgress } from "../progress/page-progress.js";
import { lessonLines } from "../projects/lesson-files.js";
import { ProjectMenu } from "../projects/menu/menu.js";
import { shortName } from "../projects/model/file-kinds.js";
import { differingKeys, isTestPath } from "../projects/model/files.js";
import { SKETCH_SOURCE } from "../projects/model/name-rules.js";
import { Stepper } from "../stepping/stepper.js";
import { TestPane } from "../tests/test-pane.js";
import { showBanner } from "../ui/banner.js";
import { byId } from "../ui/dom.js";
import { downloadWork } from "../work/work-dialogs.js";
import { Builder } from "./builder.js";
import { ProjectSwitcher } from "./project-switcher.js";
import { listenForShortcuts } from "./shortcuts.js";

/** @import { Play } from "#runtime/messages.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { ProjectFiles } from "../projects/model/record.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */
/** @import { ZipOutcome } from "../projects/zips/carry-on.js" */

export class WorkbenchPage {
  #switcher;
  /** What is being edited: the open project, or one side of a teacher's draft. */
  #project;
  #assignment;
  #status = new StatusLine();
  #chapter = new ChapterPane((search) =>
    this.#switcher
      .followLink(new URLSearchParams(search))
      .catch((problem) => showBanner(problem.message)),
  );
  #guideTabs = new TabRow(["chapter", "exercises", "tests", "lines"], () =>
    this.#chapter.loadIfShown(),
  );

  #panes = new Panes(() => this.#chapter.loadIfShown());
  #code = new CodePane(
    () => this.#fileShown(),
    (zip) => this.#menu.openZip(zip),
  );
  /** @type {Builder} */
  #builder;
  #stepper = new Stepper({
    code: {
      editor: this.#code.editor,
      files: () => this.#project.javaFiles,
      show: (name) => this.#code.show(name),
    },
    compiler: () => this.#builder.loadedCompiler(),
    link: () => this.#builder.linkOrThrow(),
    showPane: (isOpen) => {
      this.#guideTabs.offer("lines", isOpen);
      if (isOpen) {
        this.#panes.show("code");
        this.#panes.show("guide");
      }
    },
  });
  #exercises = new ExercisePane(byId("exercises-panel"), {
    link: () => this.#builder.linkOrThrow(),
    linkOther: (sources) => this.#builder.linkOther(sources),
    watch: (game, play, reason) => this.#watch(game, play, reason),
  });
  #tests = new TestPane(byId("tests-panel"), {
    compiler: () => this.#builder.loadedCompiler(),
    goTo: (file, line) => this.#goTo(file, line),
    stepThrough: (test, atCrash) => this.#stepper.openTest(test, atCrash),
    mark: (diagnostics) => {
      this.#code.showTestDiagnostics(diagnostics);
      this.#status.showTestDiagnostics(diagnostics);
    },
    watch: (game, play, reason) => this.#watch(game, play, reason),
    addTest: () => {
      this.#panes.show("code");
      this.#code.addTest();
    },
  });
  #game = new PlayPane(
    {
      screen: byId("game-screen"),
      output: byId("output-panel"),
      inspector: byId("inspector-panel"),
    },
    {
      goTo: (file, line) => this.#goTo(file, line),
      stepping: this.#stepper,
      onFault: (report) => this.#builder.showFault(report),
      saved: {
        all: () => this.#project.saved.all(),
        save: (name, bytes) => this.#project.saved.save(name, bytes),
      },
    },
  );

  #menu;
  #navigator;
  /** The project as it was before its last change. @type {ProjectFiles} */
  #filesBefore = { texts: {}, blobs: {} };
  #projectListeners = new AbortController();

  /** @param {Projects} projects @param {Project} project @param {URLSearchParams} address */
  constructor(projects, project, address) {
    const views = { status: this.#status, code: this.#code, game: this.#game };
    this.#builder = new Builder(project, new PrebuiltGames(projects.catalogue.edition), views);
    this.#project = project;
    this.#switcher = new ProjectSwitcher(projects, project, this.#chapter, {
      open: (other) => this.#edit(this.#assignment.open(other)),
      showNamedIn: (named) => this.#showNamedIn(named),
      showOutcome: (outcome) => this.showZipOutcome(outcome),
      goToCode: () => this.#goToCode(),
    });
    this.#assignment = new AssignmentPanel(projects, {
      compiler: () => this.#builder.loadedCompiler(),
      edit: (side, file = this.#code.file) => this.#edit(side, file),
      goTo: (file, line) => this.#goTo(file, line),
      watch: (game, play, reason) => this.#watch(game, play, reason),
      stepThrough: (test, atCrash) => this.#stepper.openTest(test, atCrash),
      startAgain: () => this.#menu.startAgain(),
      open: (other) => this.#switcher.openWithChapter(other),
      openZip: (zip) => this.#menu.openZip(zip),
    });
    this.#navigator = new CodeNavigator(project, this.#code, this.#builder, {
      tell: (text) => this.#status.showBriefly(text),
      showCode: () => this.#panes.show("code"),
    });
    this.#menu = new ProjectMenu(byId("project-menu"), projects, {
      current: () => this.#switcher.current,
      edited: () => this.#project,
      setWork: () => this.#switcher.setWork(),
      open: (other) => this.#switcher.openWithChapter(other),
      openWork: (file) => this.#switcher.openWork(file),
      downloadWork: () => downloadWork(projects),
      answers: pageProgress(),
      restart: () => this.#builder.run(),
      exportPage: async () =>
        (await this.#assignment.mayExport()) ? this.#builder.exportPage() : "",
      goTo: (name, line) => {
        this.#panes.show("code");
        this.#code.show(name);
        this.#code.editor.goTo(line);
      },
    });
    this.#code.editor.lessonLines = (name) => lessonLines(this.#project, projects.catalogue, name);
    Object.assign(byId("my-changes"), { hidden: false, onclick: () => this.#menu.showChanges() });
    projects.addEventListener("status", () => this.#updateTitle());
    new TabRow(["output", "inspector"]);
    byId("run").onclick = () => this.#run();
    byId("next-diagnostic").onclick = () => this.#goToNextDiagnostic();
    byId("check").onclick = () => this.#check();
    Object.assign(byId("test"), { hidden: false, onclick: () => this.#test() });
    byId("tests-tab").hidden = false;
    byId("show-tips").onclick = () => /** @type {HTMLDialogElement} */ (byId("tips")).showModal();
    for (const skip of document.querySelectorAll(".skip")) {
      skip.addEventListener("click", () => this.#goToCode());
    }
    listenForShortcuts({
      "control enter": () => this.#run(),
      "control s": () =>
        this.#status.showBriefly(projects.warning || "Saved. Every change is kept as you type."),
      "control e": () => this.#goToCode(),
      f8: () => this.#goToNextDiagnostic(),
      f10: () => this.#stepper.focus() || this.#game.stepByLine(),
    });
    this.#switcher.openWithChapter(project, address);
  }

  /** @param {ZipOutcome} outcome of a zip that was opened before the page was built */
  showZipOutcome(outcome) {
    this.#menu.showOutcome(outcome);
  }

  /** Ends when its game has started. @param {Project} project @param {string} [file] to show */
  #edit(project, file) {
    this.#projectListeners.abort();
    this.#projectListeners = new AbortController();
    this.#stepper.close();
    this.#game.stop();
    this.#project = project;
    project.addEventListener("change", () => this.#projectChanged(), {
      signal: this.#projectListeners.signal,
    });
    this.#updateTitle();
    this.#namePlayPane();
    this.#filesBefore = project.record;
    this.#code.open(project);
    this.#tests.open(project);
    this.#navigator.open(project);
    if (file !== undefined) {
      this.#code.show(file);
    }
    return this.#builder.open(project);
  }

  /** Shows the file and the exercise that an address names. */
  #showNamedIn(/** @type {URLSearchParams} */ address) {
    const exercise = Number(address.get("exercise")) || undefined;
    const { isShown } = this.#assignment;
    if (!isShown) {
      this.#exercises.show(this.#project, exercise);
      byId("check").hidden = !this.#exercises.hasExercises;
    }
    this.#guideTabs.show(exercise || isShown ? "exercises" : "chapter");
    if (exercise || isShown) {
      this.#panes.show("guide");
    }
    const file = address.get("file") ?? "";
    this.#code.show(file);
    if (file && !this.#code.file.endsWith(file)) {
      this.#status.showBriefly(
        `There is no ${shortName(file)} yet. Make it with Files, and then New file.`,
      );
    }
  }

  #fileShown() {
    this.#assignment.fileShown(this.#code.file);
    this.#switcher.showAddress(this.#code.file, this.#assignment.isEditingAnswer);
  }

  #updateTitle() {
    document.title = `${this.#project.name} · Workbench · Java Arcade`;
  }

  #namePlayPane() {
    const name = SKETCH_SOURCE in this.#project.sources ? "Game" : "Terminal";
    byId("play-pane").ariaLabel = name;
    document.querySelector(".views [aria-controls=play-pane]")?.replaceChildren(name);
  }

  #projectChanged() {
    const { isWriting, isTyping } = this.#code.editor;
    if (!isWriting) {
      this.#code.show();
    }
    this.#navigator.follow();
    const [before, after] = [this.#filesBefore, this.#project.record];
    this.#filesBefore = after;
    const paths = [
      ...differingKeys(before.texts, after.texts),
      ...differingKeys(before.blobs, after.blobs),
    ];
    if (paths.length > 0) {
      this.#stepper.edited();
    }
    if (!paths.every(isTestPath)) {
      this.#builder.edited(isWriting && isTyping);
    }
    this.#tests.projectChanged(paths.some(isTestPath));
  }

  /** @param {string} file @param {number} line */
  #goTo(file, line) {
    this.#panes.show("code");
    this.#code.goTo(file, line);
  }

  /** @type {(game: Playable, play: Play, reason: string) => void} */
  #watch(game, play, reason) {
    this.#panes.show("play");
    this.#game.watch(game, this.#project.assets, play, reason);
  }

  #goToCode() {
    this.#panes.show("code");
    this.#code.focus();
  }

  #goToNextDiagnostic() {
    this.#panes.show("code");
    this.#code.goToNextDiagnostic();
  }

  async #run() {
    if (this.#builder.isWaiting) {
      this.#panes.show("play");
    }
    const { changed } = this.#project.record;
    this.#game.holdInput();
    const hasStarted = await this.#builder.run();
    this.#game.releaseInput(hasStarted);
    // Someone who went on typing during the wait keeps the focus.
    if (changed !== this.#project.record.changed) {
      return;
    }
    if (hasStarted) {
      this.#panes.show("play");
      this.#game.focus();
    } else if (this.#code.hasErrors) {
      this.#goToNextDiagnostic();
    }
  }

  async #check() {
    this.#panes.show("guide");
    this.#guideTabs.show("exercises");
    await (this.#assignment.isShown ? this.#assignment : this.#exercises).check();
    performance.mark("checks done");
  }

  async #test() {
    performance.mark("test pressed");
    this.#panes.show("guide");
    this.#guideTabs.show("tests");
    await this.#tests.test();
    performance.mark("tests done");
  }
}
