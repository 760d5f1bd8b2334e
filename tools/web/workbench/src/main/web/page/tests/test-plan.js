// The tests that a script holds, as TestCallWriter.java lists them.

/** @import { PlannedTest } from "#runtime/messages.js" */

/** In the order in which they run. @type {(plan: string) => PlannedTest[]} */
export function plannedTests(plan) {
  return plan
    .split("\n")
    .filter(Boolean)
    .map((row) => {
      const [testClass, test, name, file, line, word, reason] = row.split("\t");
      const kind = /** @type {PlannedTest["kind"]} */ (word);
      return { testClass, test, name, file, line: Number(line), kind, reason };
    });
}
