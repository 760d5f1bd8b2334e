// The questions that a reader is asked while watching code run. Every answer comes from the run.

import { judgePrediction } from "#workbench/page/progress/drill-judge.js";
import { countBelow } from "#workbench/page/viewer/report-codes.js";

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { Run } from "#workbench/page/viewer/run.js" */

/**
 * @typedef {object} Answer
 * @property {string[]} right the true answer, and then any others that mean the same
 * @property {number} seenAt the first step that shows it
 */

/** The next line. A method's heading and its first line are one place to a reader. @type {(run: Run, step: number, code: string[]) => Answer} */
function nextLine(run, step, code) {
  const { line: lines } = run.report.steps;
  const seenAt = lines.findIndex((line, at) => at > step && line !== lines[step]);
  if (seenAt < 0) {
    return { right: [], seenAt };
  }
  const { line, call, method } = run.moment(seenAt);
  const isHeading = (/** @type {number} */ at) => /\)\s*\{\s*$/.test(code[at - 1] ?? "");
  const others = [];
  if (seenAt === run.firstStepOf(call)) {
    // Java stops at a constructor's heading, but not at a method's.
    const heading = method.name.startsWith("new ") && isHeading(line) ? line : line - 1;
    others.push(...(isHeading(heading) ? [heading, heading + 1] : []));
  }
  return { right: [line, ...others].map(String), seenAt };
}

/** The next line of output. @type {(run: Run, step: number) => Answer} */
function nextOutput(run, step) {
  const { output } = run.report;
  const row = countBelow(output.step, step);
  const [text] = output.text.slice(row).join("").split("\n");
  return { right: text ? [text.trim()] : [], seenAt: output.step[row] + 1 };
}

/** How many objects the line makes. @type {(run: Run, step: number) => Answer} */
function objectsMade(run, step) {
  const seenAt = run.move("over", step);
  const made = run.report.objects.filter(
    ({ from }, at) => from >= step && from < seenAt && run.classOf(~at).shape === "object",
  );
  return { right: [String(made.length)], seenAt };
}

/** A variable or a field, such as a.x, once the line has run. @type {(run: Run, step: number, path: string) => Answer} */
function valueAfter(run, step, path) {
  const seenAt = run.move("over", step);
  const variables = run.variables(run.moment(seenAt).call, seenAt);
  const fieldsOf = (/** @type {ReportValue} */ it) => (it < 0 ? run.fields(it, seenAt) : []);
  let known = [...variables, ...fieldsOf(variables.find((it) => it.name === "this")?.value ?? 0)];
  let value = 0;
  for (const name of path.split(".")) {
    value = known.find((it) => it.name === name)?.value ?? 0;
    known = fieldsOf(value);
  }
  const items = value < 0 ? run.memory.contents(value, seenAt).items : [value];
  const text = items.map((it) => run.textOf(it)).join(", ");
  return { right: text ? [text] : [], seenAt };
}

export class Prediction {
  isAnswered = false;

  /**
   * @param {Run} run
   * @param {string[]} code
   * @param {{line: number, pass: number, about: string, words: string}} question
   */
  constructor(run, code, { line, pass, about, words }) {
    this.words = words;
    this.isOfLine = about === "line";
    /** The reader is stopped here, just before the line runs. */
    this.step = run.passes(run.moment(0).file, line)[pass - 1];
    const find = { line: nextLine, output: nextOutput, objects: objectsMade }[about];
    this.answer = find ? find(run, this.step, code) : valueAfter(run, this.step, about);
    if (this.answer.right.length === 0) {
      throw new Error(`The run has no answer about "${about}" at line ${line}.`);
    }
  }

  /** Takes a guess, or none, and says how it compares. @param {string} typed */
  judge(typed) {
    this.isAnswered = true;
    const { right, seenAt } = this.answer;
    const bare = this.isOfLine ? typed.replace(/line/i, "") : typed.replace(/[[\]{}]/g, "");
    const isRight = right.some((it) => !judgePrediction(bare, it));
    const truth = `${this.isOfLine ? "line " : ""}${right[0]}`;
    const guess = typed.trim() ? `You said ${typed.trim()}. ` : "";
    const verdict = isRight ? `✓ Right: ${truth}.` : `${guess}The answer is ${truth}.`;
    return seenAt > this.step + 1 ? `${verdict} Step on to see it.` : verdict;
  }
}
