// Joins the page's panes to each other, and to the project that is open.

import { Compiler } from "../compiler/compiler.js";
import { PrebuiltGames } from "../compiler/prebuilt-games.js";
import { CodePane } from "../editor/code-pane.js";
import { ExercisePane } from "../exercises/exercise-pane.js";
import { GamePane } from "../game/game-pane.js";
import { ChapterPane } from "../layout/chapter-pane.js";
import { Panes, TabRow } from "../layout/panes.js";
import { StatusLine } from "../layout/status-line.js";
import { ProjectMenu } from "../projects/menu/menu.js";
import { shortName } from "../projects/model/file-kinds.js";
import { byId, showBanner } from "../ui/dom.js";
import { projectAt } from "./address.js";
import { Builder } from "./builder.js";

/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */

export class WorkbenchPage {
  #compiler = new Compiler();
  #projects;
  #project;
  #prebuiltGames;
  #status = new StatusLine();
  #chapter = new ChapterPane((search) =>
    this.#follow(new URLSearchParams(search)).catch((problem) => showBanner(problem.message)),
  );
  #guideTabs = new TabRow(["chapter", "exercises"], () => this.#chapter.loadIfShown());

  #panes = new Panes(() => this.#chapter.loadIfShown());
  #code = new CodePane(
    () => this.#keepAddress(),
    (zip) => this.#menu.openZip(zip),
  );
  #builder = new Builder({
    compiler: this.#compiler,
    prebuiltGames: () => this.#prebuiltGames,
    status: this.#status,
    project: () => this.#project,
    game: () => this.#game,
    settled: () => this.#code.editor.settled(),
    showDiagnostics: (notes) => this.#code.showDiagnostics(notes),
  });
  #exercises = new ExercisePane(byId("exercises-panel"), {
    link: () => this.#builder.link(),
    watch: (game, play, reason) => {
      this.#panes.show("play");
      this.#game.watch(game, this.#project.assets, play, reason);
    },
  });
  #game = new GamePane(
    {
      screen: byId("game-screen"),
      output: byId("output-panel"),
      inspector: byId("inspector-panel"),
    },
    {
      goTo: (file, line) => {
        this.#panes.show("code");
        this.#code.goTo(file, line);
      },
      saved: {
        all: () => this.#project.saved.all(),
        save: (name, bytes) => this.#project.saved.save(name, bytes),
      },
    },
  );

  #menu;
  #listening = new AbortController();

  /** @param {Projects} projects @param {Project} project @param {URLSearchParams} address */
  constructor(projects, project, address) {
    this.#projects = projects;
    this.#prebuiltGames = new PrebuiltGames(projects.catalogue.edition);
    this.#project = project;
    this.#menu = new ProjectMenu(byId("project-menu"), projects, {
      current: () => this.#project,
      open: (other) => this.#openWithChapter(other),
      exportPage: () => this.#exportPage(),
    });
    projects.addEventListener("news", () => this.#entitle());
    new TabRow(["output", "inspector"]);
    byId("run").onclick = () => this.#run();
    byId("check").onclick = () => this.#check();
    byId("show-tips").onclick = () => /** @type {HTMLDialogElement} */ (byId("tips")).showModal();
    for (const skip of document.querySelectorAll(".skip")) {
      skip.addEventListener("click", () => this.#goToCode());
    }
    addEventListener("keydown", (event) => this.#obey(event), { capture: true });
    this.#openWithChapter(project, address);
  }

  /** Goes where a link in the chapter leads, and leaves the chapter where it is. */
  async #follow(/** @type {URLSearchParams} */ address) {
    const isSame = !address.has("copy") && address.get("lesson") === this.#project.origin.word;
    const project = isSame ? this.#project : await projectAt(address, this.#projects);
    this.#chapter.isAt(address.get("page"), address.get("at"));
    if (project !== this.#project) {
      this.#open(project);
    }
    this.#point(address);
    this.#goToCode();
  }

  /** @param {Project} project @param {URLSearchParams} address */
  #openWithChapter(project, address = new URLSearchParams()) {
    this.#chapter.turnTo(address.get("page") ?? project.origin.chapter, address.get("at") ?? "");
    this.#open(project);
    this.#point(address);
  }

  /** @param {Project} project */
  #open(project) {
    this.#listening.abort();
    this.#listening = new AbortController();
    this.#game.stop();
    this.#project = project;
    project.addEventListener("change", () => this.#changed(), {
      signal: this.#listening.signal,
    });
    this.#entitle();
    this.#code.open(project);
    this.#builder.begin();
  }

  /** Shows the file and the exercise that an address names. */
  #point(/** @type {URLSearchParams} */ address) {
    const exercise = Number(address.get("exercise")) || undefined;
    this.#exercises.show(this.#project, exercise);
    byId("check").hidden = !this.#exercises.hasExercises;
    this.#guideTabs.show(exercise ? "exercises" : "chapter");

    if (exercise) {
      this.#panes.show("guide");
    }
    const file = address.get("file") ?? "";
    this.#code.show(file);
    if (file && !this.#code.file.endsWith(file)) {
      this.#status.mention(
        `There is no ${shortName(file)} yet. Make it with Files, and then New file.`,
      );
    }
  }

  #keepAddress() {
    const { id, origin } = this.#project;
    const { page, section } = this.#chapter;
    const parts = {
      lesson: origin.word,
      project: id,
      file: this.#code.file,
      page: page === origin.chapter ? "" : page,
      at: section,
    };
    const address = new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
    history.replaceState(null, "", `?${address}`.replaceAll("%2F", "/"));
  }

  #entitle() {
    document.title = `${this.#project.name} · Workbench · Java Arcade`;
  }

  #changed() {
    const { isWriting, isTyping } = this.#code.editor;
    if (!isWriting) {
      this.#code.refresh();
    }
    this.#builder.edited(isWriting && isTyping);
  }

  #goToCode() {
    this.#panes.show("code");
    this.#code.focus();
  }

  async #run() {
    if (this.#builder.isWaiting) {
      this.#panes.show("play");
    }
    const { changed } = this.#project.record;
    const hasStarted = await this.#builder.run();
    // Someone who went on typing during the wait keeps the keys.
    if (changed !== this.#project.record.changed) {
      return;
    }
    if (hasStarted) {
      this.#panes.show("play");
      this.#game.focus();
    } else if (this.#code.hasErrors) {
      this.#panes.show("code");
      this.#code.goToNextDiagnostic();
    }
  }

  async #check() {
    this.#panes.show("guide");
    this.#guideTabs.show("exercises");
    await this.#exercises.check();
    performance.mark("checks done");
  }

  async #exportPage() {
    const { name, origin, sources, assets } = this.#project;
    if (!(await this.#builder.link())) {
      return null;
    }
    const { html, report } = await this.#compiler.page(name, origin.module, sources, assets);
    if (!html) {
      throw new Error(report);
    }
    return html;
  }

  /** @param {KeyboardEvent} event */
  #obey(event) {
    const hasControl = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    const action = {
      "control enter": () => this.#run(),
      "control s": () =>
        this.#status.mention(this.#projects.warning || "Saved. Every change is kept as you type."),
      "control e": () => this.#goToCode(),
      f8: () => {
        this.#panes.show("code");
        this.#code.goToNextDiagnostic();
      },
    }[`${hasControl ? "control " : ""}${event.key}`.toLowerCase()];
    if (action && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      event.stopPropagation();
      action();
    }
  }
}
