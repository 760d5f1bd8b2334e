// An assignment as its teacher writes it: its words, its checks, and its proof.

import { markAsShown } from "../projects/menu/notices.js";
import { ANSWER_FOLDER, DRAFT_FOLDER } from "../projects/model/assignments.js";
import { differingKeys } from "../projects/model/files.js";
import { assignmentOfDraft } from "../projects/zips/teacher-file.js";
import { showBanner } from "../ui/banner.js";
import { dom, plainButton, setText } from "../ui/dom.js";
import { editCheck } from "./check-dialog.js";
import { CheckList } from "./check-list.js";
import { DraftWords } from "./draft-words.js";
import { offerFiles } from "./give-out.js";
import { problemsWithWords, proveCode } from "./proof.js";

/** @import { ProjectFiles } from "../projects/model/record.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Proof } from "./proof.js" */
/** @import { AssignmentServices } from "./services.js" */
/** @import { SideSwitch } from "./side-switch.js" */

const ABOUT_CHECKS =
  "Your answer must pass each, and the starter must fail it. With none, you mark by points or a rubric.";
const ABOUT_COPY =
  "Students' browsers take a changed file as a correction. For different work, make a copy.";

export class DraftPane {
  #summary = dom("p", { role: "status" });
  #problems = dom("ul", { className: "draft-problems" });
  #proveButton = plainButton("Prove it", () => (this.#proving ? this.#cancel() : this.check()));
  #draft;
  #sides;
  #services;
  #words;
  #checks;
  /** The last, and the draft as it then was. @type {{proof: Proof, files: ProjectFiles} | undefined} */
  #last;
  /** @type {AbortController | undefined} */
  #proving;

  /** @param {Draft} draft @param {SideSwitch} sides @param {AssignmentServices} services @param {AbortSignal} signal closes it */
  constructor(draft, sides, services, signal) {
    this.#draft = draft;
    this.#sides = sides;
    this.#services = services;
    this.#words = new DraftWords(draft);
    this.#checks = new CheckList(draft, sides, services);
    const giveOut = plainButton("Get the files", () => this.#giveOut().catch(showProblem));
    giveOut.className = "primary";
    const bar = dom(
      "div",
      { className: "exercise-bar" },
      this.#summary,
      this.#proveButton,
      giveOut,
    );
    const copy = () => this.#openCopy().catch(showProblem);
    const part = (/** @type {Node[]} */ ...content) =>
      dom("div", { className: "assignment-part" }, ...content);
    this.element = dom(
      "div",
      { className: "exercises assignment draft" },
      dom("div", { className: "draft-top" }, bar, this.#problems),
      this.#words.task,
      part(
        dom("h2", {}, "Checks"),
        dom("small", {}, ABOUT_CHECKS),
        this.#checks.element,
        plainButton("Add a check", () => editCheck(draft)),
      ),
      this.#words.marks,
      part(dom("small", {}, ABOUT_COPY), plainButton("Copy as a new assignment", copy)),
    );
    draft.project.addEventListener("change", () => this.#update(), { signal });
    signal.addEventListener("abort", () => this.#proving?.abort());
    this.#update();
  }

  /** Proves the draft. It cancels a proof that is under way. */
  async check() {
    this.#cancel();
    if (!(await this.#sides.offerStarterChanges())) {
      return;
    }
    this.#proving = new AbortController();
    const { signal } = this.#proving;
    this.#update();
    const { record, files } = this.#draft.project;
    try {
      const assignment = await assignmentOfDraft({ record, files });
      const proof = await proveCode(await this.#services.compiler(), assignment, signal);
      signal.throwIfAborted();
      this.#last = { proof, files: record };
    } catch (problem) {
      if (signal.aborted) {
        return;
      }
      showBanner(`It could not be proved. ${/** @type {Error} */ (problem).message}`);
    }
    this.#cancel();
    this.element.querySelector(".draft-check:has(.is-wrong)")?.scrollIntoView({ block: "end" });
    performance.mark("assignment proved");
  }

  async #giveOut() {
    if (!this.#proofOfNow) {
      await this.check();
    }
    const { project } = this.#draft;
    const snapshot = await project.snapshot();
    const proof = this.#proofOfNow;
    if (proof && this.#problemsIn(proof).length === 0 && this.element.isConnected) {
      await offerFiles(project, snapshot, proof.remarks, this.#services.openZip);
    } else if (proof) {
      setText(this.#summary, "No files until this is mended:");
    }
  }

  async #openCopy() {
    const copy = await this.#draft.copyAsNew();
    markAsShown(copy.id);
    this.#services.open(copy);
  }

  /** The last proof, unless the code or a check has changed since. The words may have. */
  get #proofOfNow() {
    const [then, now] = [this.#last?.files, this.#draft.project.record];
    const isCode = (/** @type {string} */ path) =>
      !path.startsWith(DRAFT_FOLDER) || path.startsWith(ANSWER_FOLDER);
    const changed = then && [
      ...differingKeys(then.texts, now.texts),
      ...differingKeys(then.blobs, now.blobs),
    ];
    return changed?.some(isCode) === false ? this.#last?.proof : undefined;
  }

  /** @param {Proof} proof */
  #problemsIn(proof) {
    return [
      ...problemsWithWords(this.#draft.project.record, this.#draft.checks.length > 0),
      ...proof.problems,
    ];
  }

  #cancel() {
    this.#proving?.abort();
    this.#proving = undefined;
    this.#update();
  }

  #update() {
    const proof = this.#proving ? undefined : this.#proofOfNow;
    const problems = proof ? this.#problemsIn(proof) : [];
    const isProved = proof !== undefined && problems.length === 0;
    const ready = this.#draft.checks.length > 0 ? "✓ Proved" : "✓ Ready";
    const unproved = proof
      ? "✗ Not proved"
      : this.#last
        ? "Changed since its proof"
        : "Not proved yet";
    setText(this.#summary, this.#proving ? "Proving…" : isProved ? ready : unproved);
    this.#summary.className = isProved ? "is-right" : proof ? "is-wrong" : "";
    setText(this.#proveButton, this.#proving ? "Stop" : "Prove it");
    this.#problems.replaceChildren(
      ...problems.map((it) => dom("li", { className: "is-wrong" }, it)),
      ...(proof?.remarks ?? []).map((it) => dom("li", {}, it)),
    );
    this.#words.update();
    this.#checks.show(this.#last?.proof, !proof);
  }
}

/** @param {Error} problem */
const showProblem = (problem) => void showBanner(problem.message);
