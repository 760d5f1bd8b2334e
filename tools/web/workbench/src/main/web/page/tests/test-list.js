// Tests' results and errors, as the pane lists them.

import { stepButton } from "../game/stepping-hooks.js";
import { dom, plainButton } from "../ui/dom.js";
import { say } from "../ui/sentences.js";

/** @import { Diagnostic, Play } from "#runtime/messages.js" */
/** @import { TestResult } from "./run-tests.js" */

/** @typedef {(file: string, line: number) => void} GoTo */
/** @typedef {(play: Play, reason: string) => void} Watch */
/** @typedef {{goTo: GoTo, watch?: Watch, stepThrough?: (result: TestResult) => void}} ResultActions */

const OUTCOME_LABELS = {
  PASSED: "Passed",
  FAILED: "Failed",
  SKIPPED: "Skipped",
  UNSUPPORTED: "Not run",
};

/** A heading and a list for each class, with its tests as its file has them. @type {(results: TestResult[], actions: ResultActions) => HTMLElement[]} */
export function resultList(results, actions) {
  const classes = [...new Set(results.map((it) => it.testClass))].sort();
  return classes.flatMap((testClass) => {
    const own = results.filter((it) => it.testClass === testClass);
    const items = own.sort((a, b) => a.line - b.line).map((it) => resultItem(it, actions));
    return [
      dom("h2", {}, testClass.replace(/.*\./, "").replace("$", ".")),
      dom("ul", {}, ...items),
    ];
  });
}

/** @type {(error: Diagnostic, goTo: GoTo) => HTMLElement} */
export function errorItem({ file, line, words, help }, goTo) {
  const text = dom("pre", {}, help ? `${words}\nHelp: ${help}` : words);
  const places = line > 0 ? [placeLinks([{ file, line }], goTo)] : [];
  return dom("div", { className: "exercise-finding test-error" }, text, ...places);
}

/** @type {(result: TestResult, actions: ResultActions) => HTMLElement} */
function resultItem(result, actions) {
  const state = dom("span", { className: "test-state" }, OUTCOME_LABELS[result.outcome]);
  const name = link(result.name, () => actions.goTo(result.file, result.line));
  const item = dom("li", {}, state, " ", name, findingOf(result, actions));
  item.dataset.outcome = result.outcome;
  return item;
}

/** @type {(result: TestResult, actions: ResultActions) => HTMLElement} */
function findingOf(result, { goTo, watch, stepThrough }) {
  const { kind, message, expected, actual, calls, printed, play } = result;
  const finding = dom("div", { className: "exercise-finding" });
  const cure = kind === "NEEDS_JVM" ? " Download the project, and use ./arcade test." : "";
  if (message) {
    finding.append(dom("pre", {}, message + cure));
  }
  if (expected) {
    finding.append(dom("pre", {}, `Expected: ${expected}\nGot:      ${actual}`));
  }
  if (calls.length > 0) {
    finding.append(placeLinks(calls, goTo));
  }
  if (printed.length > 0) {
    finding.append(
      dom("strong", {}, say("WHAT_THE_TEST_PRINTED")),
      dom("pre", {}, printed.join("\n")),
    );
  }
  if (
    stepThrough &&
    result.outcome === "FAILED" &&
    kind === "RUNS" &&
    result.test !== result.testClass
  ) {
    finding.append(
      stepButton(() => stepThrough(result)),
      " ",
    );
  }
  if (play && watch) {
    const reason = message || `Expected ${expected}, but got ${actual}.`;
    finding.append(plainButton("Watch what it saw", () => watch(play, reason)));
  }
  return finding;
}

/** @type {(places: TestResult["calls"], goTo: GoTo) => HTMLElement} */
function placeLinks(places, goTo) {
  const links = places.flatMap(({ file, line }, index) => [
    index === 0 ? "At " : ", ",
    link(`${file.replace(/.*\//, "")}:${line}`, () => goTo(file, line)),
  ]);
  return dom("p", {}, ...links);
}

/** @type {(words: string, onclick: () => void) => HTMLElement} */
const link = (words, onclick) =>
  Object.assign(plainButton(words, onclick), { className: "test-link" });
