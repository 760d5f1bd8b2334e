// A line report, read for stepping. It keeps no present step, so a step back costs the same as a
// step forward.

import { Memory } from "./memory.js";
import { countBelow, STEP } from "./report-codes.js";

/** @import { LineReport, ReportMethod, ReportValue } from "#runtime/messages.js" */

/** @typedef {"next" | "back" | "into" | "over" | "backOver" | "out" | "first" | "last"} Move */

/**
 * @typedef {object} Moment
 * @property {number} step
 * @property {number} kind one of STEP
 * @property {string} file
 * @property {number} line
 * @property {number} call
 * @property {ReportMethod} method
 * @property {number} output how many rows of the report's output have happened
 * @property {number} drawings the same for its drawings
 */

/** @typedef {{call: number, method: ReportMethod, line: number}} OpenCall */

/** @typedef {{name: string, type: string, slot: number, value: ReportValue}} Variable the slot of `this` is -1 */

export class Run {
  #depths;
  #firstSteps;
  #passStarts;
  /** The steps that begin a pass, by file and then by line. @type {Map<string, number[][]>} */
  #passes = new Map();
  /** The objects that hold static fields. @type {ReportValue[]} */
  #statics = [];

  /** @param {LineReport} report */
  constructor(report) {
    const { steps, calls, methods, objects, classes } = report;
    this.report = report;
    this.memory = new Memory(report);
    this.last = steps.kind.length - 1;
    this.#depths = new Int32Array(calls.length);
    calls.forEach(({ caller }, call) => {
      this.#depths[call] = caller < 0 ? 0 : this.#depths[caller] + 1;
    });
    objects.forEach(({ type }, index) => {
      if (classes[type].shape === "statics") {
        this.#statics.push(~index);
      }
    });
    const passesByMethod = methods.map(({ file }) => {
      const lines = this.#passes.get(file) ?? [];
      this.#passes.set(file, lines);
      return lines;
    });
    this.#firstSteps = new Int32Array(calls.length).fill(-1);
    this.#passStarts = new Int32Array(steps.kind.length);
    const latestPasses = new Int32Array(calls.length);
    for (let step = 0; step <= this.last; step++) {
      const call = steps.call[step];
      if (this.#firstSteps[call] < 0) {
        this.#firstSteps[call] = latestPasses[call] = step;
      }
      if (steps.kind[step] === STEP.BEGINS) {
        const lines = passesByMethod[calls[call].method];
        lines[steps.line[step]] ??= [];
        lines[steps.line[step]].push(step);
        latestPasses[call] = step;
      }
      this.#passStarts[step] = latestPasses[call];
    }
    /** Where the exception that ended the run left its first line, or -1. */
    this.crashStep = -1;
    for (let step = this.last; steps.kind[step] === STEP.THROWS; step--) {
      this.crashStep = step;
    }
  }

  /** @param {number} step @returns {Moment} */
  moment(step) {
    const { steps, output, drawings } = this.report;
    const method = this.methodOf(steps.call[step]);
    return {
      step,
      kind: steps.kind[step],
      file: method.file,
      line: steps.line[step],
      call: steps.call[step],
      method,
      output: countBelow(output.step, step),
      drawings: countBelow(drawings.step, step),
    };
  }

  /** The step that a move leads to. At either end, that may be the same step. @param {Move} move @param {number} step */
  move(move, step) {
    const { kind, call } = this.report.steps;
    const depth = this.depthAt(step);
    /** @type {(at: number) => boolean} */
    const isOtherLine = (at) =>
      this.depthAt(at) < depth || (this.depthAt(at) === depth && kind[at] !== STEP.GOES_ON);
    switch (move) {
      case "first":
        return 0;
      case "last":
        return this.last;
      case "back":
        return Math.max(step - 1, 0);
      case "over":
        return this.#find(step, 1, isOtherLine);
      case "backOver":
        return this.#find(step, -1, isOtherLine);
      case "out":
        return this.#find(step, 1, (at) =>
          depth > 0
            ? this.depthAt(at) < depth
            : this.depthAt(at) === 0 && (call[at] !== call[step] || kind[at] === STEP.ENDS),
        );
      default:
        return Math.min(step + 1, this.last);
    }
  }

  /** How many calls wait for the one that is running. @param {number} step */
  depthAt(step) {
    return this.#depths[this.report.steps.call[step]];
  }

  /** @param {number} call */
  methodOf(call) {
    return this.report.methods[this.report.calls[call].method];
  }

  /** @param {number} call */
  firstStepOf(call) {
    return this.#firstSteps[call];
  }

  /** The step at which the pass that this step is part of began. @param {number} step */
  passStart(step) {
    return this.#passStarts[step];
  }

  /** The open calls, outermost first. @param {number} step */
  calls(step) {
    const { steps, calls } = this.report;
    /** @type {OpenCall[]} */
    const open = [];
    let line = steps.line[step];
    for (let call = steps.call[step]; call >= 0; call = calls[call].caller) {
      open.push({ call, method: this.methodOf(call), line });
      line = calls[call].callerLine;
    }
    return open.reverse();
  }

  /** A call's `this`, and its variables that are in scope. @param {number} call @param {number} step @returns {Variable[]} */
  variables(call, step) {
    const { owner, variables } = this.methodOf(call);
    const { fields } = this.memory.contents(call, step);
    return [
      { name: "this", type: owner, slot: -1, value: this.report.calls[call].self },
      ...variables.map((it, slot) => ({ ...it, slot, value: fields[slot] })),
    ].filter((it) => it.value);
  }

  /**
   * The fields that a call can name with no dot: its class's static ones, and those of `this`. Of
   * two with one name, the call's class means the later.
   * @param {number} call
   * @param {number} step
   */
  ownFields(call, step) {
    const { self } = this.report.calls[call];
    const { owner } = this.methodOf(call);
    const statics = this.statics(step).filter((it) => this.classOf(it).name === owner);
    const [fields, layers] =
      self < 0 ? [this.fields(self, step), this.classOf(self).layers] : [[], []];
    const seen = layers.slice(0, layers.findIndex((it) => it.name === owner) + 1);
    const end = seen.flatMap((it) => it.fields).length;
    const own = statics.flatMap((it) => this.fields(it, step));
    return [...fields.slice(end), ...own, ...fields.slice(0, end)];
  }

  /** An object's fields, of all its layers. @param {ReportValue} object @param {number} step @returns {Variable[]} */
  fields(object, step) {
    const { fields } = this.memory.contents(object, step);
    return this.fieldsOf(object).map((it, slot) => ({ ...it, slot, value: fields[slot] }));
  }

  /** Their names and types. @param {ReportValue} object */
  fieldsOf(object) {
    return this.classOf(object).layers.flatMap((layer) => layer.fields);
  }

  /** The holder of each class's static fields. Each side of a gap has its own. @param {number} step */
  statics(step) {
    const { objects, leftOut } = this.report;
    const known = this.#statics.filter((it) => objects[~it].from < step);
    const inOrder = leftOut && step >= leftOut.before ? known : known.reverse();
    return [...new Map(inOrder.map((it) => [this.classOf(it), it])).values()];
  }

  /** @param {ReportValue} object */
  classOf(object) {
    return this.report.classes[this.report.objects[~object].type];
  }

  /** @param {ReportValue} value */
  textOf(value) {
    return value < 0 ? this.report.objects[~value].name : this.report.texts[value];
  }

  /** The steps at which a line began. @param {string} file @param {number} line */
  passes(file, line) {
    return this.#passes.get(file)?.[line] ?? [];
  }

  /** How often each line of a file ran, for those that did. @param {string} file @returns {Map<number, number>} */
  passCounts(file) {
    const lines = this.#passes.get(file) ?? [];
    return new Map(lines.flatMap((steps, line) => [[line, steps.length]]));
  }

  /** The nearest step that passes a test, or else the end. @type {(step: number, direction: number, test: (at: number) => boolean) => number} */
  #find(step, direction, test) {
    const end = direction > 0 ? this.last : 0;
    let at = step;
    while (at !== end && (at === step || !test(at))) {
      at += direction;
    }
    return at;
  }
}
