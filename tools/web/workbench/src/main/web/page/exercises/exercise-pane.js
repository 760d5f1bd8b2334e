// The exercises of the open project, and its Check.

import { pageProgress } from "../progress/page-progress.js";
import { haveSameFiles } from "../projects/model/files.js";
import { readCache, writeCache } from "../projects/storage/cache.js";
import { dom, plainButton } from "../ui/dom.js";
import { say } from "../ui/sentences.js";
import { CheckRun } from "./check-run.js";
import { builtHtml, ExerciseItem, taskFold } from "./exercise-item.js";
import { helpFor, loadChecks, loadWorksheet } from "./worksheet.js";

/** @import { Play, Verdict } from "#runtime/messages.js" */
/** @import { Linked } from "../compiler/compiler.js" */
/** @import { TaskText, Worksheet } from "./worksheet.js" */
/** @import { SolutionSetting } from "./solutions.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Origin, ProjectFiles } from "../projects/model/record.js" */
/** @import { Project } from "../projects/project.js" */

/**
 * @typedef {object} PaneServices
 * @property {() => Promise<Linked | null>} link the present code, or null if it does not compile
 * @property {(sources: Sources) => Promise<Linked | null>} linkOther the same for code that is not in the project
 * @property {(game: Linked, play: Play, reason: string) => void} watch
 */

/** @typedef {Record<string, Verdict>} Verdicts by the name of each check */

export class ExercisePane {
  #services;
  #summary = dom("p", { role: "status" });
  #stop = plainButton("Stop checking", () => this.#cancel());
  #list = dom("div", { className: "exercise-list" });

  /** @type {Project | undefined} */
  #project;
  /** @type {Promise<Worksheet | undefined>} */
  #sheet = Promise.resolve(undefined);
  /** @type {ExerciseItem[]} */
  #items = [];
  /** @type {HTMLDetailsElement | undefined} */
  #challenge;
  #projectShown = new AbortController();
  /** @type {AbortController | undefined} */
  #checking;

  /** What the verdicts on show are about. @type {ProjectFiles | undefined} */
  #checked;

  /**
   * @param {HTMLElement} element
   * @param {PaneServices} services
   */
  constructor(element, services) {
    this.#services = services;
    this.#stop.hidden = true;
    const bar = dom("div", { className: "exercise-bar" }, this.#summary, this.#stop);
    element.append(dom("div", { className: "exercises" }, bar, this.#list));
  }

  get hasExercises() {
    const origin = this.#project?.origin;
    return origin !== undefined && !origin.isStep && /^\d+$/.test(origin.lesson);
  }

  /**
   * Shows a project's exercises, with one of them open.
   * @type {(project: Project, number?: number) => Promise<void>}
   */
  async show(project, number) {
    if (project !== this.#project) {
      this.#clear();
      this.#project = project;
      const { signal } = this.#projectShown;
      project.addEventListener("change", () => this.#updateSummary(), { signal });
      this.#sheet = this.#load(project, signal);
    }
    await this.#sheet;
    this.#open(this.#items.find((item) => item.task.number === Number(number))?.element);
  }

  /** Checks every exercise. It cancels a check that is under way. */
  async check() {
    this.#cancel();
    const project = this.#project;
    if (!project || !this.hasExercises) {
      this.#summary.textContent = "There is nothing to check here.";
      return;
    }
    const checking = new AbortController();
    this.#checking = checking;
    this.#stop.hidden = false;
    this.#summary.textContent = "Checking…";
    const obstacle = await this.#runChecks(project, checking.signal).catch(
      (problem) => `The checks could not be run. ${problem.message}`,
    );
    if (!checking.signal.aborted) {
      this.#cancel();
      this.#summary.textContent = obstacle || this.#summary.textContent;
    }
  }

  /** @type {(project: Project, signal: AbortSignal) => Promise<Worksheet | undefined>} */
  async #load(project, signal) {
    if (!this.hasExercises) {
      this.#list.append(...whyNoExercises(project.origin));
      return undefined;
    }
    const [sheet, cached] = await Promise.all([
      loadWorksheet(project.origin.module).catch(() => undefined),
      readCache(project.id, "verdicts"),
    ]);
    if (sheet && !signal.aborted) {
      const help = helpFor(sheet, project.sources, project.editionText);
      /** @type {SolutionSetting} */
      const setting = {
        project,
        solutions: help.map((it) => it.solution),
        isDone: async (task) => !(await this.#faultOf(task, this.#services.link(), project, sheet)),
        faultOf: (task, sources) =>
          this.#faultOf(task, this.#services.linkOther(sources), project, sheet),
      };
      this.#items = sheet.tasks.map((task, i) => new ExerciseItem(task, help[i], setting));
      this.#challenge = sheet.challenge && challengeFold(sheet.challenge);
      const folds = [...this.#items.map((item) => item.element), this.#challenge ?? ""];
      this.#list.replaceChildren(...folds);
      this.#showCached(cached);
      this.#updateSummary();
    } else if (!signal.aborted) {
      this.#summary.textContent = "The exercises could not be loaded. Press Check to try again.";
    }
    return sheet;
  }

  /**
   * Returns why the checks could not be run, or "".
   * @type {(project: Project, signal: AbortSignal) => Promise<string>}
   */
  async #runChecks(project, signal) {
    const { texts, blobs } = project.record;
    const { assets } = project;
    const shown = this.#projectShown.signal;
    this.#sheet = this.#sheet.then((sheet) => sheet ?? this.#load(project, shown));
    const [game, sheet] = await Promise.all([this.#services.link(), this.#sheet]);
    if (!sheet?.tasks.length) {
      return sheet ? say("LESSON_HAS_NO_EXERCISES") : "The exercises could not be loaded.";
    }
    const checks = await loadChecks(project.origin.module);
    if (!game) {
      return "Your code does not compile yet, so nothing was checked. Mend its first error.";
    } else if ("refusal" in checks) {
      return `These checks cannot run in a browser. Download your project, and use the arcade command. ${checks.refusal}`;
    }
    signal.throwIfAborted();
    this.#checked = { texts, blobs };
    const worker = new CheckRun({ checks, game, assets }, sheet.limits, signal);
    const verdicts = await this.#collectVerdicts(worker, game, signal);
    writeCache(project.id, "verdicts", { checked: { texts, blobs }, verdicts });
    return "";
  }

  /** @param {TaskText} task @param {Verdict} verdict */
  #keepVerdict({ slug }, { outcome }) {
    if (this.#project && outcome !== "CHECK_FAILED") {
      const { origin, record } = this.#project;
      const key = `exercise/${origin.module}/${slug}`;
      pageProgress().judge(key, record.identity ?? record.id, outcome === "DONE");
    }
  }

  /** @type {(worker: CheckRun, game: Linked, signal: AbortSignal) => Promise<Verdicts>} */
  async #collectVerdicts(worker, game, signal) {
    /** @type {Verdicts} */
    const verdicts = {};
    const unfolded = this.#items.filter((item) => item.element.open);
    const unfinished = unfolded.filter((item) => item.outcome !== "DONE");
    for (const item of this.#items) {
      item.showState("Waiting");
    }
    for (const item of new Set([...unfolded, ...this.#items])) {
      item.showState("Checking…");
      const verdict = await worker.run(item.task.check);
      signal.throwIfAborted();
      item.showVerdict(verdict, (play) => this.#services.watch(game, play, verdict.reason));
      this.#keepVerdict(item.task, verdict);
      verdicts[item.task.check] = { ...verdict, play: undefined };
    }
    // One that has just been done stays in view, or passing would look like failing the next.
    const next = [...unfolded, ...this.#items].find((item) => item.outcome !== "DONE");
    const passed = unfinished.find((item) => item.outcome === "DONE");
    this.#open(next ? (passed ?? next).element : this.#challenge);
    return verdicts;
  }

  /** Runs one check, and shows nothing. @type {(task: TaskText, linking: Promise<Linked | null>, project: Project, sheet: Worksheet) => Promise<string>} */
  async #faultOf(task, linking, { origin, assets }, { limits }) {
    const [game, checks] = await Promise.all([linking, loadChecks(origin.module)]);
    if (!game) {
      return "not compile";
    } else if ("refusal" in checks) {
      throw new Error("Its check cannot run in a browser, so it was not put in. Type it in.");
    }
    const trial = new AbortController();
    const worker = new CheckRun({ checks, game, assets }, limits, trial.signal);
    const { outcome } = await worker.run(task.check).finally(() => trial.abort());
    return outcome === "DONE" ? "" : "not pass the check";
  }

  /** Shows the verdicts of an earlier visit, whose plays were not kept. @param {{checked: ProjectFiles, verdicts: Verdicts}} [cached] */
  #showCached(cached) {
    if (cached && this.#items.every((item) => item.task.check in cached.verdicts)) {
      this.#checked = cached.checked;
      for (const item of this.#items) {
        item.showVerdict(cached.verdicts[item.task.check], () => {});
      }
    }
  }

  #cancel() {
    this.#checking?.abort();
    this.#checking = undefined;
    if (document.activeElement === this.#stop) {
      this.#list.querySelector("summary")?.focus();
    }
    this.#stop.hidden = true;
    for (const item of this.#items.filter((it) => !it.outcome)) {
      item.showState("");
    }
    this.#updateSummary();
  }

  #clear() {
    this.#items = [];
    this.#checked = undefined;
    this.#cancel();
    this.#projectShown.abort();
    this.#projectShown = new AbortController();
    this.#summary.textContent = "";
    this.#list.replaceChildren();
  }

  /** @param {HTMLDetailsElement | undefined} fold */
  #open(fold) {
    if (fold) {
      fold.open = true;
      fold.scrollIntoView({ block: "nearest" });
    }
  }

  #updateSummary() {
    const stale = this.#isStale();
    this.#list.classList.toggle("stale", stale);
    const words = this.#summaryOf(stale);
    if (!this.#checking && this.#summary.textContent !== words) {
      this.#summary.textContent = words;
    }
  }

  /** @param {boolean} stale */
  #summaryOf(stale) {
    const all = this.#items.length;
    const done = this.#items.filter((item) => item.outcome === "DONE").length;
    if (all === 0) {
      return "";
    } else if (!this.#checked) {
      return "Do them in any order. Check tells you which are done.";
    } else if (stale) {
      return "Your project has changed since it was checked. Press Check again.";
    } else if (this.#items.some((item) => !item.outcome)) {
      return "The check was stopped.";
    }
    return `${done} of ${all} done.${done === all ? " Well done!" : ""}`;
  }

  #isStale() {
    const now = this.#project?.record;
    return Boolean(this.#checked && now && !haveSameFiles(this.#checked, now));
  }
}

/** @param {TaskText} task */
function challengeFold(task) {
  const state = dom("span", { className: "exercise-state" }, "No check");
  return taskFold(task, "Challenge:", state, builtHtml(task.html));
}

/** @param {Origin} origin */
function whyNoExercises({ isStep, word, lesson }) {
  if (!isStep || !/^\d+$/.test(lesson)) {
    return [dom("p", {}, say("OWN_GAME_HAS_NO_EXERCISES"))];
  }
  const href = `?lesson=${lesson}&copy=my-lesson${lesson}&exercise=1`;
  const link = dom("a", { href }, "open the whole game");
  const step = word.split(".")[1];
  const reason = say("BEGAN_AS_STEP", "project", step);
  const advice = [
    "Use this project for the chapter’s experiments, and ",
    link,
    " for the exercises.",
  ];
  return [dom("p", {}, reason), dom("p", {}, ...advice)];
}
