// Links an assignment's checks with some code, for the proof, a student's Check and marking alike.

import { loadTestLibrary } from "../compiler/test-library.js";
import { CHECKS_FOLDER, inPackages } from "./check-files.js";

/** @import { Diagnostic, LinkedTests, TestLimits } from "#runtime/messages.js" */
/** @import { CompileResult, Compiler, Linked } from "../compiler/compiler.js" */
/** @import { Sources } from "../projects/model/files.js" */

/**
 * @typedef {CompileResult & {runnable?: Runnable, misfits?: Record<string, Diagnostic>}} LinkedChecks
 * A misfit is why a check does not compile with the code, by the check's name.
 * @typedef {{checks: LinkedTests, game: Linked | Pick<Linked, "classes" | "outlines">, limits: TestLimits}} Runnable
 */

/**
 * A check that names something which the game lacks is left out, so that it costs only its own verdict.
 * @type {(compiler: Compiler, sources: Sources, own: {checks: Sources, helpers: Sources}) => Promise<LinkedChecks>}
 */
export async function linkWithOwnChecks(compiler, sources, { checks, helpers }) {
  const withHelpers = (/** @type {Sources} */ some) =>
    inPackages({ ...helpers, ...some }, CHECKS_FOLDER);
  /** @type {Record<string, Diagnostic>} */
  const misfits = {};
  let result = await compiler.linkChecks(sources, withHelpers(checks));
  if (!result.ok && !result.refusal) {
    const { classes } = await compiler.compile(sources);
    /** @type {Sources} */
    const fitting = {};
    for (const [file, text] of Object.entries(checks)) {
      const alone = await compiler.compileTests(withHelpers({ [file]: text }), classes);
      if (alone.refusal) {
        return alone;
      } else if (alone.ok) {
        fitting[file] = text;
      } else {
        misfits[file.replace(/\.java$/, "")] = alone.diagnostics[0];
      }
    }
    result =
      Object.keys(fitting).length > 0
        ? await compiler.linkChecks(sources, withHelpers(fitting))
        : { ok: true, diagnostics: [], report: [] };
  }
  const { linked, ...compiled } = result;
  const { checkLimits: limits } = await loadTestLibrary();
  const game = linked && { ...linked.game, classes: linked.classes, outlines: linked.outlines };
  return { ...compiled, misfits, runnable: linked && game && { checks: linked, game, limits } };
}
