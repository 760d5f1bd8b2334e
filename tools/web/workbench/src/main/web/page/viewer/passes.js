// The table of a line's passes, as texts. A row is worked out only when it is shown.

import { changesInWords, outputInWords } from "./last-line.js";
import { bareNamesIn, pathValues } from "./line-reading.js";
import { countBelow } from "./report-codes.js";

/** @import { Run } from "./run.js" */

/** The columns are found from so many passes, spread over them all. */
const SAMPLES = 16;

/** For a line that branches, the table also shows which line ran next. */
const CHOICE = /^[\s}]*(else )?(if|for|while)\b/;

export class LinePasses {
  #run;
  #code;
  #named;

  /** @param {Run} run @param {string} file @param {number} line @param {string} code of that line, if known */
  constructor(run, file, line, code) {
    this.#run = run;
    this.#code = code;
    this.#named = bareNamesIn(code);
    this.file = file;
    this.line = line;
    this.steps = run.passes(file, line);
    const spread = Array.from(
      { length: this.steps.length && SAMPLES + 1 },
      (_, at) => this.steps[Math.round((at * (this.steps.length - 1)) / SAMPLES)],
    );
    const steps = [...new Set(spread)];
    const samples = steps.map((step) => this.#valuesAt(step));
    const names = [...new Set(samples.flatMap((it) => [...it.keys()]))];
    const isTelling = (/** @type {string} */ name) =>
      this.#named.has(name) ||
      /[.[]/.test(name) ||
      samples.some((it) => it.get(name) !== samples[0].get(name));
    /** Those that the line names, or that vary, come first. Otherwise `this` is left out. */
    this.columns = [
      ...names.filter(isTelling),
      ...names.filter((it) => !isTelling(it) && it !== "this"),
    ];
    const changed = steps.flatMap((step, at) => this.#changedBy(step, samples[at]));
    this.headings = this.columns.map((it) => (changed.includes(it) ? `${it} before` : it));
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
    const changes = isWhole ? changesInWords(run, end).join(", ") : "";
    // The line itself says whose method it calls, and the table has little room.
    const done =
      changes.replace(/(^|, )\w+\.(?=\w+ returned )/g, "$1") || outputInWords(run, step, end);
    // How many passes were left out is not known.
    const kept = countBelow(this.steps, run.report.leftOut?.before ?? Infinity);
    return {
      number: pass < kept ? `${pass + 1}` : `?+${pass - kept + 1}`,
      values: this.columns.map((name) => values.get(name) ?? ""),
      did: [done, goesOn && (!done || CHOICE.test(this.#code)) && `went to line ${after.line}`]
        .filter(Boolean)
        .join(", "),
    };
  }

  /** The names whose values a pass changes. @param {number} step @param {Map<string, string>} before */
  #changedBy(step, before) {
    const end = this.#run.move("over", step);
    const { call } = this.#run.report.steps;
    const after = call[end] === call[step] ? [...this.#valuesAt(end)] : [];
    return after.filter(([name, text]) => before.get(name) !== text).map(([name]) => name);
  }

  /** The call's variables, and the fields and items that the line names. @param {number} step */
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
    const values = new Map([...variables, ...fields].map((it) => [it.name, run.textOf(it.value)]));
    for (const { code, text } of pathValues(run, call, step, this.#code)) {
      values.set(code, text);
    }
    return values;
  }
}
