// Writes line reports for tests, a line at a time, as a program would run.

import { CHANGE, STEP } from "#workbench/page/viewer/report-codes.js";
import { Run } from "#workbench/page/viewer/run.js";

/** @param {string} declarations such as "int x, Game game" */
const declared = (declarations) =>
  (declarations.match(/[^ ,]+ [^ ,]+/g) ?? []).map((it) => {
    const [type, name] = it.split(" ");
    return { type, name };
  });

/** @param {string} names */
const table = (names) => Object.fromEntries(names.split(" ").map((name) => [name, []]));

/** A value is a text, or an object as `object` gave it. */
export class ReportBuilder {
  report = {
    frame: 0,
    lines: 0,
    leftOut: null,
    ending: "",
    crashValues: "",
    exact: {},
    texts: [""],
    ...table("found methods classes objects calls"),
    steps: table("kind call line"),
    changes: table("step kind target slot value was words"),
    drawings: table("step number left top right bottom"),
    output: table("step text kind end"),
  };
  call = -1;
  #texts = new Map([["", 0]]);
  #lines = [];

  /** @param {string | number} value */
  value(value) {
    if (typeof value === "string" && !this.#texts.has(value)) {
      this.#texts.set(value, this.report.texts.push(value) - 1);
    }
    return this.#texts.get(value) ?? value;
  }

  /** @param {Record<string, string>} layers the fields that each class declares */
  object(type, layers, fields, { shape = "object", items = [], number = 0 } = {}) {
    const { classes, objects } = this.report;
    const all = Object.entries(layers).map(([name, it]) => ({ name, fields: declared(it) }));
    objects.push({
      name: number ? `${type} #${number}` : type,
      number,
      type: classes.push({ name: type, shape, layers: all }) - 1,
      from: -1,
      fields: fields.map((it) => this.value(it)),
      items: items.map((it) => this.value(it)),
      count: items.length,
    });
    return -objects.length;
  }

  items(type, items) {
    return this.object(type, {}, [], { shape: type.endsWith("]") ? "array" : "list", items });
  }

  enter(name, variables = "", values = [], self = 0, why = "") {
    const { methods, calls } = this.report;
    const [owner] = name.split(".");
    if (!methods.some((it) => it.name === name)) {
      methods.push({
        file: `${owner}.java`,
        name,
        owner,
        lines: [1],
        variables: declared(variables),
      });
    }
    const method = methods.findIndex((it) => it.name === name);
    calls.push({
      method,
      caller: this.call,
      callerLine: this.#lines[this.call] ?? 0,
      self,
      values: methods[method].variables.map((_, at) => this.value(values[at] ?? "")),
      why: this.value(why),
    });
    this.call = calls.length - 1;
    return this;
  }

  line(line, kind = STEP.BEGINS) {
    const { steps } = this.report;
    this.#lines[this.call] = line;
    steps.kind.push(kind);
    steps.call.push(this.call);
    steps.line.push(line);
    return this;
  }

  change(kind, holder, slot, value, words = "", was = "") {
    const { changes, steps } = this.report;
    changes.step.push(steps.kind.length - 1);
    changes.kind.push(kind);
    changes.target.push(holder < 0 ? ~holder : holder);
    changes.slot.push(slot);
    changes.value.push(this.value(value));
    changes.was.push(this.value(was));
    changes.words.push(this.value(words));
    return this;
  }

  set(slot, value) {
    const { calls, methods } = this.report;
    const { name } = methods[calls[this.call].method].variables[slot];
    return this.change(CHANGE.VARIABLE, this.call, slot, value, `${name} = `);
  }

  /** Returns, or throws, and goes on with the caller's line. */
  leave(value = "", words = "", kind = CHANGE.RETURN) {
    this.change(kind, this.call, 0, value, words);
    this.call = this.report.calls[this.call].caller;
    return this.line(this.#lines[this.call], kind === CHANGE.THROW ? STEP.THROWS : STEP.GOES_ON);
  }

  run() {
    return new Run(this.report);
  }
}
