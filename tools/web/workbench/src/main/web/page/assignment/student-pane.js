// An assignment as a student has it: the task, its hints, and its checks.

import { VerdictItem } from "../exercises/exercise-item.js";
import { starters, workIn } from "../projects/lesson-files.js";
import { CLASS_FILE, titleOfCheck } from "../projects/model/assignments.js";
import { haveSameFiles } from "../projects/model/files.js";
import { readCache, writeCache } from "../projects/storage/cache.js";
import { starterOf } from "../projects/zips/assignment-file.js";
import { assignmentOfCopy } from "../projects/zips/class-file.js";
import { byId, dom, plainButton, setText } from "../ui/dom.js";
import { plainMarkdown } from "../ui/plain-markdown.js";
import { runChecks } from "./run-checks.js";
import { checksAndHelpers, stepButtons } from "./services.js";

/** @import { Catalogue } from "../projects/catalogue.js" */
/** @import { ProjectFiles } from "../projects/model/record.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Assignment } from "../projects/zips/assignment-file.js" */
/** @import { CheckedCode } from "./run-checks.js" */
/** @import { AssignmentServices } from "./services.js" */

const HAND_IN = "When you have finished, press Download, and hand in that file.";

export class StudentPane {
  #summary = dom("p", { role: "status" });
  #stop = Object.assign(
    plainButton("Stop checking", () => this.#cancel()),
    { hidden: true },
  );
  #bar = dom("div", { className: "exercise-bar" }, this.#summary, this.#stop);
  #list = dom("div", { className: "exercise-list" });
  element = dom("div", { className: "exercises assignment" }, this.#bar);
  #project;
  #catalogue;
  #services;
  #closed;
  /** The id of the blob that the assignment was read from. A correction has another. */
  #source = "";
  /** @type {Promise<Assignment> | undefined} */
  #assignment;
  /** By the name of each check. @type {Map<string, VerdictItem>} */
  #items = new Map();
  /** @type {AbortController | undefined} */
  #checking;
  /** What the verdicts on show are about. @type {ProjectFiles | undefined} */
  #checked;

  /** @param {Project} project @param {Catalogue} catalogue @param {AssignmentServices} services @param {AbortSignal} signal closes it */
  constructor(project, catalogue, services, signal) {
    this.#project = project;
    this.#catalogue = catalogue;
    this.#services = services;
    this.#closed = signal;
    project.addEventListener("change", () => this.#update(), { signal });
    signal.addEventListener("abort", () => this.#checking?.abort());
    this.#update();
  }

  /** It cancels a check that is under way. */
  async check() {
    this.#cancel();
    this.#checking = new AbortController();
    const { signal } = this.#checking;
    this.#stop.hidden = false;
    setText(this.#summary, "Checking…");
    const obstacle = await this.#runChecks(signal).catch(
      (problem) => `The checks could not be run. ${problem.message}`,
    );
    if (!signal.aborted) {
      this.#cancel();
      setText(this.#summary, obstacle || this.#summary.textContent);
    }
  }

  /** Returns why nothing was checked, or "". @param {AbortSignal} signal */
  async #runChecks(signal) {
    const [assignment, compiler] = await Promise.all([this.#assignment, this.#services.compiler()]);
    const { record, sources, assets } = this.#project;
    const job = { sources, assets, ...checksAndHelpers(assignment?.checks ?? {}) };
    const { error, verdicts, game } = await runChecks(compiler, job, signal);
    signal.throwIfAborted();
    if (error) {
      return "Your code does not compile yet, so nothing was checked. Mend its first error.";
    }
    const checked = { texts: record.texts, blobs: record.blobs };
    this.#showVerdicts({ verdicts, game }, checked, assignment?.checks ?? {});
    const items = [...this.#items.values()];
    const next = items.find((it) => it.outcome !== "DONE");
    for (const item of items) {
      item.element.open = item === next;
    }
    (next?.element ?? this.#list).scrollIntoView({ block: "nearest" });
    const kept = Object.entries(verdicts).map(([file, it]) => [file, { ...it, play: undefined }]);
    writeCache(record.id, "checked", { checked, verdicts: Object.fromEntries(kept) });
    return "";
  }

  /** @type {(result: CheckedCode, checked: ProjectFiles, checks: Assignment["checks"]) => void} */
  #showVerdicts({ verdicts, game }, checked, checks) {
    this.#checked = checked;
    for (const [file, item] of this.#items) {
      const verdict = verdicts[file];
      const check = { file, title: titleOfCheck(file, checks[file]), verdict, checks };
      item.showVerdict(
        verdict,
        (play) => game && this.#services.watch(game, play, verdict.reason),
        ...stepButtons(check, this.#project, this.#services.stepThrough),
      );
    }
  }

  #cancel() {
    this.#checking?.abort();
    this.#checking = undefined;
    this.#stop.hidden = true;
    this.#update();
  }

  #update() {
    const { record } = this.#project;
    if (record.blobs[CLASS_FILE] !== this.#source) {
      this.#source = record.blobs[CLASS_FILE];
      this.#load();
    }
    const isStale = Boolean(this.#checked && !haveSameFiles(this.#checked, record));
    this.#list.classList.toggle("stale", isStale);
    this.#bar.hidden = this.#items.size === 0;
    const [all, done] = [
      this.#items.size,
      this.#list.querySelectorAll("[data-outcome=DONE]").length,
    ];
    const count = `${done} of ${all} done.${done === all ? " Well done!" : ""}`;
    const stale = "Your project has changed since it was checked. Press Check again.";
    if (!this.#checking) {
      setText(
        this.#summary,
        !this.#checked ? "Press Check to see what is done." : isStale ? stale : count,
      );
    }
  }

  async #load() {
    this.#checking?.abort();
    this.#checking = this.#checked = undefined;
    this.#stop.hidden = true;
    const project = this.#project;
    const reading = assignmentOfCopy(project.files, this.#catalogue);
    this.#assignment = reading;
    starters.set(project, async () => workIn(await starterOf(await reading)));
    const [found, cached, hintsShown] = await Promise.all([
      reading.catch((/** @type {Error} */ problem) => problem),
      readCache(project.id, "checked"),
      readCache(project.id, "hints"),
    ]);
    if (reading !== this.#assignment || this.#closed.aborted) {
      return;
    }
    if (found instanceof Error) {
      const words = `${found.message} Your code is safe. Open your teacher's file again.`;
      this.element.replaceChildren(dom("p", { className: "assignment-part" }, words));
      byId("check").hidden = true;
      return;
    }
    this.#draw(found, hintsShown ?? 0);
    if (cached?.checked.blobs[CLASS_FILE] === this.#source && !this.#checked) {
      this.#showVerdicts(cached, cached.checked, found.checks);
    }
    this.#update();
  }

  /** @param {Assignment} assignment @param {number} hintsShown */
  #draw(assignment, hintsShown) {
    const checks = Object.entries(checksAndHelpers(assignment.checks).checks);
    this.#items = new Map(
      checks.map(([file, text], at) => {
        const heading = { title: titleOfCheck(file, text), effort: "" };
        const item = new VerdictItem(heading, `${at + 1}.`);
        item.showState("Not checked");
        return [file, item];
      }),
    );
    this.#list.replaceChildren(...[...this.#items.values()].map((it) => it.element));
    byId("check").hidden = checks.length === 0;
    const part = (/** @type {Node[]} */ ...content) =>
      dom("div", { className: "assignment-part" }, ...content);
    const title = dom("h2", {}, assignment.title);
    const again = plainButton("Start again", this.#services.startAgain);
    this.element.replaceChildren(
      this.#bar,
      part(title, plainMarkdown(assignment.task), this.#hints(assignment.hints, hintsShown)),
      this.#list,
      part(...marksOf(assignment), dom("p", {}, HAND_IN), again),
    );
  }

  /** One at a time. Those that were shown stay so. @param {string[]} hints @param {number} shown */
  #hints(hints, shown) {
    const list = dom("div", { className: "assignment-hints", ariaLive: "polite" });
    const more = plainButton("", () => {
      show(++shown);
      writeCache(this.#project.id, "hints", shown);
    });
    /** @param {number} count */
    const show = (count) => {
      for (const hint of hints.slice(list.children.length, count)) {
        const label = dom("strong", {}, `Hint ${list.children.length + 1} of ${hints.length}`);
        list.append(dom("div", {}, label, plainMarkdown(hint)));
      }
      more.textContent = count > 0 ? "Show the next hint" : "Show a hint";
      more.hidden = count >= hints.length;
    };
    show(shown);
    return dom("div", {}, list, more);
  }
}

/** What the teacher will go by, besides the checks that the student has. @param {Assignment} assignment */
function marksOf({ keptBack, points, rubric }) {
  const criteria = rubric.split("\n").filter((line) => line.trim());
  const list = criteria.map((line) =>
    line.trim().replace(/^(\d+)\s+(.*)/, (_, n, words) => `- ${words} (${counted(n, "point")})`),
  );
  const lines = [
    keptBack > 0 && `Your teacher has ${counted(keptBack, "more check")}, which you cannot run.`,
    points && `It is worth ${counted(points, "point")}.`,
    list.length > 0 && `Your teacher will look for:\n${list.join("\n")}`,
  ];
  return [plainMarkdown(lines.filter(Boolean).join("\n\n"))];
}

/** @type {(count: number | string, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${Number(count) === 1 ? "" : "s"}`;
