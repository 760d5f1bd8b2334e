// One student's answer to one task or drill, with its verdict.

import { builtHtml } from "../../exercises/exercise-item.js";
import { loadTask } from "../../practice/task.js";
import { explanationOf } from "../../practice/verdict-view.js";
import { HELP_WORDS, isPassed } from "../../progress/answers.js";
import { askInDialog } from "../../ui/dialog.js";
import { dom } from "../../ui/dom.js";
import { STATES } from "./class-answers.js";
import { placeOf, titleOf } from "./class-summary.js";

/** @import { DrillKey } from "../../progress/drill-judge.js" */
/** @import { OutlineItem, Sitting } from "../../progress/suggestions.js" */
/** @import { Cell, StudentProgress } from "./class-answers.js" */

const MOST_LINES = 400;
const LONGEST_LINE = 400;

/** @type {(student: StudentProgress, item: OutlineItem, sitting: Sitting, drill?: DrillKey) => Promise<void>} */
export async function showAnswer(student, item, sitting, drill) {
  const cell = student.cells.get(item.key) ?? { state: "untouched", answers: [] };
  const text = (cell.answer ?? cell.answers.at(-1))?.text;
  const [sign, words] = STATES[cell.state];
  const verdict = dom(
    "div",
    { className: "verdict" },
    dom("h3", {}, `${sign} ${words[0].toUpperCase()}${words.slice(1)}`),
    ...(cell.judgement ? explanationOf(cell.judgement) : [dom("p", {}, cell.whyNot ?? "")]),
  );
  verdict.dataset.state = cell.state;
  const asked = drill ? "" : builtHtml((await loadTask(item.key.slice("task/".length))).words);
  const place = dom("a", { href: item.href, target: "_blank" }, placeOf(sitting));
  const facts = factsOf(cell).map((it) => dom("p", { className: "quiet" }, it));
  const code = drill ? drillWith(drill, text ?? drill.start) : text ? [listing(text)] : [];
  const sides = [
    dom("div", { tabIndex: 0 }, verdict, ...facts, dom("p", {}, place), asked),
    dom("div", { tabIndex: 0 }, ...code),
  ];
  const title = `${student.name}: ${titleOf(item, sitting)}`;
  const close = dom("button", { autofocus: true }, "Close");
  await askInDialog(title, "", [dom("div", { className: "students-answer" }, ...sides), close]);
}

/** @param {Cell} cell */
function factsOf({ state, answer }) {
  if (!answer) {
    return [];
  }
  const help = HELP_WORDS[Math.min(answer.help, HELP_WORDS.length - 1)];
  const recorded = [
    `${answer.failures} failed ${answer.failures === 1 ? "check" : "checks"}`,
    help ? `help as far as ${help}` : "no help",
    state === "failed" && isPassed(answer) && "a verdict of passed",
  ];
  return [`The file records: ${recorded.filter(Boolean).join(", ")}.`];
}

/** The drill's code as the answer leaves it. @type {(drill: DrillKey, answer: string) => HTMLElement[]} */
function drillWith({ kind, code, marked, right, gives }, answer) {
  const lines = code.split("\n");
  if (kind === "order") {
    const order = right.includes(answer) || Object.hasOwn(gives, answer) ? answer : "";
    const moved = lines.map((line, at) => lines[marked[Number(order[marked.indexOf(at)])]] ?? line);
    return order ? [dom("p", {}, "Their order:"), listing(moved.join("\n"))] : [];
  }
  const [theirs, ours] =
    kind === "fault" ? ["They chose line", "The fault is in line"] : ["They typed", "It prints"];
  return [
    listing(code),
    dom("p", {}, `${theirs}: `, dom("code", {}, answer.slice(0, LONGEST_LINE))),
    dom("p", {}, `${ours}: `, dom("code", {}, right.join(" or "))),
  ];
}

/** With the numbers of its lines, which a verdict names. @param {string} text */
function listing(text) {
  const lines = text.trimEnd().split("\n", MOST_LINES + 1);
  const shown = lines.map((line, at) =>
    at === MOST_LINES || line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line,
  );
  return dom("ol", { className: "numbered-code" }, ...shown.map((line) => dom("li", {}, line)));
}
