// The exercises of the open project, and its Check.

import { differingPaths } from "../projects/model/changes.js";
import { readCache, writeCache } from "../projects/storage/cache.js";
import { dom, plainButton } from "../ui/dom.js";
import { CheckWorkerClient } from "./check-worker-client.js";
import { builtHtml, ExerciseItem, taskFold } from "./exercise-item.js";
import { helpFor, loadChecks, loadWorksheet } from "./worksheet.js";

/** @import { Linked } from "../compiler/compiler.js" */
/** @import { TaskText, Verdict, Worksheet } from "./worksheet.js" */
/** @import { Origin } from "../projects/catalogue.js" */
/** @import { ProjectFiles } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Play } from "../../worker/script.js" */

/**
 * @typedef {object} PaneServices
 * @property {() => Promise<Linked | null>} link the present code, or null if it does not compile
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
  #cards = [];
  /** @type {HTMLDetailsElement | undefined} */
  #challenge;
  #shown = new AbortController();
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
    element.append(
      dom(
        "div",
        { className: "exercises" },
        dom("div", { className: "exercise-bar" }, this.#summary, this.#stop),
        this.#list,
      ),
    );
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
      this.#leave();
      this.#project = project;
      const { signal } = this.#shown;
      project.addEventListener("change", () => this.#sumUp(), { signal });
      this.#sheet = this.#load(project, signal);
    }
    await this.#sheet;
    this.#open(this.#cards.find((card) => card.task.number === Number(number))?.element);
  }

  /** Checks every exercise. A check that is under way gives way to it. */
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
    const obstacle = await this.#examine(project, checking.signal).catch(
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
      this.#list.append(...wordOnNoExercises(project.origin));
      return undefined;
    }
    const [sheet, memo] = await Promise.all([
      loadWorksheet(project.origin.module).catch(() => undefined),
      readCache(project.id, "verdicts"),
    ]);
    if (sheet && !signal.aborted) {
      const help = helpFor(sheet, project.sources, project.editionText);
      this.#cards = sheet.tasks.map((task, i) => new ExerciseItem(task, help[i], project));
      this.#challenge = sheet.challenge && challengeFold(sheet.challenge);
      const folds = [...this.#cards.map((card) => card.element), this.#challenge ?? ""];
      this.#list.replaceChildren(...folds);
      this.#restore(memo);
      this.#sumUp();
    } else if (!signal.aborted) {
      this.#summary.textContent = "The exercises could not be loaded. Press Check to try again.";
    }
    return sheet;
  }

  /**
   * Gives what stood in the way, if anything did.
   * @type {(project: Project, signal: AbortSignal) => Promise<string>}
   */
  async #examine(project, signal) {
    const { texts, blobs } = project.record;
    const { assets } = project;
    const shown = this.#shown.signal;
    this.#sheet = this.#sheet.then((sheet) => sheet ?? this.#load(project, shown));
    const [game, sheet] = await Promise.all([this.#services.link(), this.#sheet]);
    if (!sheet?.tasks.length) {
      return sheet ? "This lesson has no exercises." : "The exercises could not be loaded.";
    }
    const { script, refusal } = await loadChecks(project.origin.module);
    if (!game) {
      return "Your code does not compile yet, so nothing was checked. Mend its first error.";
    } else if (!script) {
      return `These checks cannot run in a browser. Download your project, and use the arcade command. ${refusal}`;
    }
    signal.throwIfAborted();
    this.#checked = { texts, blobs };
    const examiner = new CheckWorkerClient({ script, game, assets }, sheet.limits, signal);
    const verdicts = await this.#hear(examiner, game, signal);
    writeCache(project.id, "verdicts", { checked: { texts, blobs }, verdicts });
    return "";
  }

  /** @type {(examiner: CheckWorkerClient, game: Linked, signal: AbortSignal) => Promise<Verdicts>} */
  async #hear(examiner, game, signal) {
    /** @type {Verdicts} */
    const verdicts = {};
    const inHand = this.#cards.filter((card) => card.element.open);
    const tried = inHand.filter((card) => card.outcome !== "DONE");
    for (const card of this.#cards) {
      card.showWaiting("Waiting");
    }
    for (const card of new Set([...inHand, ...this.#cards])) {
      card.showWaiting("Checking…");
      const verdict = await examiner.examine(card.task.check);
      signal.throwIfAborted();
      card.showVerdict(verdict, (play) => this.#services.watch(game, play, verdict.reason));
      verdicts[card.task.check] = { ...verdict, play: undefined };
    }
    // One that has just been done stays in view, or passing would look like failing the next.
    const next = [...inHand, ...this.#cards].find((card) => card.outcome !== "DONE");
    const passed = tried.find((card) => card.outcome === "DONE");
    this.#open(next ? (passed ?? next).element : this.#challenge);
    return verdicts;
  }

  /** Shows those of an earlier visit, whose plays were not kept. @param {{checked: ProjectFiles, verdicts: Verdicts}} [memo] */
  #restore(memo) {
    if (memo && this.#cards.every((card) => card.task.check in memo.verdicts)) {
      this.#checked = memo.checked;
      for (const card of this.#cards) {
        card.showVerdict(memo.verdicts[card.task.check], () => {});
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
    for (const card of this.#cards.filter((it) => !it.outcome)) {
      card.showWaiting("");
    }
    this.#sumUp();
  }

  #leave() {
    this.#cards = [];
    this.#checked = undefined;
    this.#cancel();
    this.#shown.abort();
    this.#shown = new AbortController();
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

  #sumUp() {
    const stale = this.#isStale();
    this.#list.classList.toggle("stale", stale);
    const words = this.#summaryOf(stale);
    if (!this.#checking && this.#summary.textContent !== words) {
      this.#summary.textContent = words;
    }
  }

  /** @param {boolean} stale */
  #summaryOf(stale) {
    const all = this.#cards.length;
    const done = this.#cards.filter((card) => card.outcome === "DONE").length;
    if (all === 0) {
      return "";
    } else if (!this.#checked) {
      return "Do them in any order. Check tells you which are done.";
    } else if (stale) {
      return "Your project has changed since it was checked. Press Check again.";
    } else if (this.#cards.some((card) => !card.outcome)) {
      return "The check was stopped.";
    }
    return `${done} of ${all} done.${done === all ? " Well done!" : ""}`;
  }

  #isStale() {
    const now = this.#project?.record;
    return Boolean(this.#checked && now && differingPaths(this.#checked, now).length > 0);
  }
}

/** @param {TaskText} task */
const challengeFold = (task) =>
  taskFold(
    task,
    "Challenge:",
    dom("span", { className: "exercise-state" }, "No check"),
    builtHtml(task.html),
  );

/** @param {Origin} origin */
function wordOnNoExercises({ isStep, word, lesson }) {
  if (!isStep || !/^\d+$/.test(lesson)) {
    return [dom("p", {}, "A game of your own has no exercises.")];
  }
  const href = `?lesson=${lesson}&copy=my-lesson${lesson}&exercise=1`;
  const link = dom("a", { href }, "open the whole game");
  return [
    dom(
      "p",
      {},
      `This project began as step ${word.split(".")[1]}, but the exercises are written for the`,
      " lesson’s finished game.",
    ),
    dom(
      "p",
      {},
      "Use this project for the chapter’s experiments, and ",
      link,
      " for the exercises.",
    ),
  ];
}
