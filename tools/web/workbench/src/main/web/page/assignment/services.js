// What an assignment's panes need from the rest of the page, and what both do with a failed check.

import { stepButton } from "../game/stepping-hooks.js";
import { isCheckFile } from "../projects/model/assignments.js";
import { classNameOf } from "../projects/model/file-kinds.js";
import { inPackages } from "../tests/check-files.js";

/** @import { Play } from "#runtime/messages.js" */
/** @import { Compiler } from "../compiler/compiler.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { CheckVerdict } from "./run-checks.js" */
/** @import { ChosenTest } from "../tests/run-tests.js" */

/**
 * @typedef {object} AssignmentServices
 * @property {() => Promise<Compiler>} compiler it throws a sentence if that cannot be loaded
 * @property {(side: Project) => Promise<void>} edit puts it in the editor, and ends when its game has started
 * @property {(file: string, line: number) => void} goTo
 * @property {(game: Playable, play: Play, reason: string) => void} watch
 * @property {(test: ChosenTest, atCrash: boolean) => void} stepThrough
 * @property {() => void} startAgain
 * @property {(project: Project) => void} open
 * @property {(zip: File) => void} openZip
 */

/** @param {Sources} files */
export function checksAndHelpers(files) {
  const some = (/** @type {boolean} */ isCheck) =>
    Object.fromEntries(Object.entries(files).filter(([name]) => isCheckFile(name) === isCheck));
  return { checks: some(true), helpers: some(false) };
}

/** The words in a check's Java, without its strings and comments. @param {string} text @returns {string[]} */
export const namesIn = (text) =>
  text.replace(/"(\\.|[^"\\\n])*"|\/\/.*/g, "").match(/[\p{L}\d_$]+/gu) ?? [];

/**
 * A button to step through a failed check, if that calls the code itself. A play has its own.
 * @param {{file: string, title: string, verdict: CheckVerdict, checks: Sources}} check with all the checks' files
 * @param {Project} project
 * @param {AssignmentServices["stepThrough"]} stepThrough
 */
export function stepButtons({ file, title, verdict, checks }, project, stepThrough) {
  const { failed, cause, play } = verdict;
  const names = namesIn(checks[file]);
  const isDirect = Object.keys(project.sources).some((it) => names.includes(classNameOf(it)));
  if (!failed || play || !isDirect) {
    return [];
  }
  const tests = inPackages({ ...checksAndHelpers(checks).helpers, [file]: checks[file] });
  /** @type {ChosenTest} */
  const chosen = {
    title,
    testClass: failed.testClass,
    test: failed.test,
    steppedOver: Object.keys(tests),
    ifItPasses: "It passes now. Press Check.",
    files: async () => ({ sources: project.sources, tests, assets: project.assets }),
  };
  return [stepButton(() => stepThrough(chosen, cause === "CRASH"))];
}
