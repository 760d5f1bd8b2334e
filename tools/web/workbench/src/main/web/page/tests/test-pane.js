// The open project's own tests, and its Test.

import { haveSameFiles, TEST_FOLDER } from "../projects/model/files.js";
import { dom, plainButton, setText } from "../ui/dom.js";
import { say } from "../ui/sentences.js";
import { runTests } from "./run-tests.js";
import { errorItem, resultList } from "./test-list.js";

/** @import { Diagnostic, Play } from "#runtime/messages.js" */
/** @import { Compiler } from "../compiler/compiler.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { ProjectFiles } from "../projects/model/record.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { ChosenTest, TestResult, TestRun } from "./run-tests.js" */

/**
 * @typedef {object} TestServices
 * @property {() => Promise<Compiler>} compiler it throws a sentence if that cannot be loaded
 * @property {(file: string, line: number) => void} goTo
 * @property {(diagnostics: Diagnostic[]) => void} mark those of the tests, by their files' names in the project
 * @property {(game: Playable, play: Play, reason: string) => void} watch
 * @property {() => void} addTest
 * @property {(test: ChosenTest, atCrash: boolean) => void} stepThrough
 */

/** Milliseconds without a keystroke before a test that is being typed is compiled. */
const COMPILE_PAUSE = 500;

export class TestPane {
  #services;
  #summary = dom("p", { role: "status" });
  #stop = plainButton("Stop testing", () => this.#cancel("The tests were stopped."));
  #list = dom("div", { className: "test-list" });
  /** @type {Project | undefined} */
  #project;
  /** @type {AbortController | undefined} */
  #running;
  /** What the results on show are about, and their sum. @type {{files: ProjectFiles, summary: string} | undefined} */
  #tested;
  #hasMarks = false;
  #timer = 0;

  /** @param {HTMLElement} element @param {TestServices} services */
  constructor(element, services) {
    this.#services = services;
    this.#stop.hidden = true;
    const bar = dom("div", { className: "exercise-bar" }, this.#summary, this.#stop);
    element.append(dom("div", { className: "exercises" }, bar, this.#list));
  }

  /** @param {Project} project */
  open(project) {
    this.#project = project;
    this.#tested = undefined;
    this.#mark([], {});
    clearTimeout(this.#timer);
    this.#cancel("");
    this.#updateSummary();
  }

  /**
   * The tests are compiled apart from the game, and only if one has changed or has errors.
   * @param {boolean} hasTestChanged
   */
  projectChanged(hasTestChanged) {
    this.#updateSummary();
    clearTimeout(this.#timer);
    if (hasTestChanged || this.#hasMarks) {
      // The status line says so if the compiler is missing, and Test does too.
      this.#timer = setTimeout(() => this.#compile().catch(console.warn), COMPILE_PAUSE);
    }
  }

  /** Runs every test. It cancels a run that is under way. */
  async test() {
    this.#cancel("");
    clearTimeout(this.#timer);
    this.#tested = undefined;
    const project = /** @type {Project} */ (this.#project);
    if (Object.keys(project.tests).length === 0) {
      this.#updateSummary();
      return;
    }
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.#stop.hidden = false;
    this.#summary.textContent = "Testing…";
    this.#list.replaceChildren();
    try {
      const { texts, blobs } = project.record;
      const run = await this.#run(project, signal);
      this.#tested = { files: { texts, blobs }, summary: summaryOf(run) };
      this.#cancel("");
      this.#updateSummary();
    } catch (problem) {
      if (!signal.aborted) {
        this.#cancel(`The tests could not be run. ${/** @type {Error} */ (problem).message}`);
      }
    }
  }

  /** @type {(project: Project, signal: AbortSignal) => Promise<TestRun>} */
  async #run(project, signal) {
    const files = filesOf(project);
    const { goTo, watch } = this.#services;
    /** @type {TestResult[]} */
    const early = [];
    /** @param {TestResult} result */
    const showEarly = (result) => {
      early.push(result);
      if (result.outcome === "FAILED" || early.length === 1) {
        this.#list.replaceChildren(...resultList(early, { goTo }));
      }
    };
    const run = await runTests(await this.#services.compiler(), files, signal, showEarly);
    signal.throwIfAborted();
    this.#mark(run.diagnostics, files.tests);
    const { game } = run;
    const errors = run.diagnostics.filter((it) => it.kind === "error");
    this.#list.replaceChildren(
      ...errors.map((it) => errorItem(it, goTo)),
      ...resultList(run.results, {
        goTo,
        watch: game && ((play, reason) => watch(game, play, reason)),
        stepThrough: ({ name, testClass, test, cause }) => {
          const chosen = {
            title: name,
            testClass,
            test,
            steppedOver: [],
            files: async () => filesOf(project),
          };
          this.#services.stepThrough(chosen, cause === "CRASH");
        },
      }),
    );
    return run;
  }

  async #compile() {
    const project = /** @type {Project} */ (this.#project);
    const { record, sources } = project;
    const tests = testsOf(project);
    const compiler = await this.#services.compiler();
    const { ok, classes } = await compiler.compile(sources);
    const isWanted = ok && Object.keys(tests).length > 0;
    const { diagnostics = [] } = isWanted ? await compiler.compileTests(tests, classes) : {};
    if (project === this.#project && haveSameFiles(record, project.record)) {
      this.#mark(diagnostics, tests);
    }
  }

  /** @type {(diagnostics: Diagnostic[], tests: Sources) => void} */
  #mark(diagnostics, tests) {
    const own = diagnostics.filter((it) => Object.hasOwn(tests, it.file));
    this.#hasMarks = own.length > 0;
    this.#services.mark(own.map((it) => ({ ...it, file: TEST_FOLDER + it.file })));
  }

  /** @param {string} summary */
  #cancel(summary) {
    this.#running?.abort();
    this.#running = undefined;
    this.#stop.hidden = true;
    this.#summary.textContent = summary;
  }

  #updateSummary() {
    const project = this.#project;
    if (!project || this.#running) {
      return;
    }
    const isStale = Boolean(this.#tested && !haveSameFiles(this.#tested.files, project.record));
    this.#list.classList.toggle("stale", isStale);
    if (this.#tested) {
      const stale = "Your project has changed since it was tested. Press Test again.";
      setText(this.#summary, isStale ? stale : this.#tested.summary);
    } else if (Object.keys(project.tests).length > 0) {
      setText(this.#summary, "Press Test to run your own tests.");
      this.#list.replaceChildren();
    } else {
      setText(this.#summary, "You have no tests yet.");
      const about = "A test is a small method that tries one rule of your code, with JUnit.";
      const add = plainButton("New test", this.#services.addTest);
      this.#list.replaceChildren(dom("p", {}, about), dom("p", {}, add));
    }
  }
}

/** By the names that javac gives them, such as game/BoxTest.java. @type {(project: Project) => Sources} */
const testsOf = ({ tests }) =>
  Object.fromEntries(
    Object.entries(tests).map(([path, text]) => [path.slice(TEST_FOLDER.length), text]),
  );

/** @param {Project} project */
const filesOf = (project) => ({
  sources: project.sources,
  tests: testsOf(project),
  assets: project.assets,
});

/** @param {TestRun} run */
function summaryOf({ ok, results }) {
  if (!ok) {
    return "No test has run. Mend the first error.";
  } else if (results.length === 0) {
    return "No method has @Test above it, so there is nothing to run.";
  }
  const [passed, failed] = ["PASSED", "FAILED"].map(
    (outcome) => results.filter((it) => it.outcome === outcome).length,
  );
  const notRun = results.length - passed - failed;
  const counts = say("TESTS_COUNTED", passed, failed);
  return notRun > 0 ? `${counts} ${say("TESTS_NOT_RUN", notRun)}` : counts;
}
