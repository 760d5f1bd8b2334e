// The table of a line's passes, as texts. A row is worked out only when it is shown.

import { changesInWords, outputInWords } from "./last-line.js";
import { countBelow } from "./report-codes.js";

/** @import { Run } from "./run.js" */

/** The columns are found from so many passes, spread over them all. */
const SAMPLES = 16;

/** The words of some code that may be names. @param {string} code */
export const namesIn = (code) => new Set(code.match(/[\p{L}_$][\p{L}\d_$]*/gu));

export class LinePasses {
  #run;
  #named;

  /** @param {Run} run @param {string} file @param {number} line @param {string} code of that line, if known */
  constructor(run, file, line, code) {
    this.#run = run;
    this.#named = namesIn(code);
    this.file = file;
    this.line = line;
    this.steps = run.passes(file, line);
    const samples = Array.from({ length: this.steps.length && SAMPLES + 1 }, (_, at) =>
      this.#valuesAt(this.steps[Math.round((at * (this.steps.length - 1)) / SAMPLES)]),
    );
    const names = [...new Set(samples.flatMap((it) => [...it.keys()]))];
    const isTelling = (/** @type {string} */ name) =>
      this.#named.has(name) || samples.some((it) => it.get(name) !== samples[0].get(name));
    /** Those that the line names, or that vary, come first. */
    this.columns = [...names.filter(isTelling), ...names.filter((it) => !isTelling(it))];
  }

  /** The variables as the line begins, and then what it did. @param {number} pass from 0 */
  row(pass) {
    const run = this.#run;
    const step = this.steps[pass];
    const values = this.#valuesAt(step);
    const end = run.move("over", step);
    const [before, after] = [run.moment(step), run.moment(end)];
    const isWhole = end > step && run.moment(end - 1).call === before.call;
    const goesOn = end > step && after.call === before.call;
    const printed = outputInWords(run, step, end);
    // How many passes were left out is not known.
    const kept = countBelow(this.steps, run.report.leftOut?.before ?? Infinity);
    return {
      number: pass < kept ? `${pass + 1}` : `?+${pass - kept + 1}`,
      values: this.columns.map((name) => values.get(name) ?? ""),
      did:
        (isWhole && changesInWords(run, end).join(", ")) ||
        printed ||
        (goesOn ? `went to line ${after.line}` : ""),
    };
  }

  /** The call's variables, and the fields of `this` and of its class that the line names. @param {number} step */
  #valuesAt(step) {
    const run = this.#run;
    const { call } = run.moment(step);
    const variables = run.variables(call, step);
    const fields = run
      .ownFields(call, step)
      .filter((it) => this.#named.has(it.name))
      .map((it) =>
        variables.some(({ name }) => name === it.name) ? { ...it, name: `this.${it.name}` } : it,
      );
    return new Map([...variables, ...fields].map((it) => [it.name, run.textOf(it.value)]));
  }
}
