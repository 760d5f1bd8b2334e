// What marking found in one hand-in: its notes, each check's verdict, and the evidence.

import { OUTCOME_LABELS } from "../../exercises/exercise-item.js";
import { dom, plainButton, withCode } from "../../ui/dom.js";

/** @import { Coursework, MarkedRow } from "#runtime/messages.js" */

/** Nothing, if it has no content. @type {(title: string, className: string, content: Node[]) => Node[]} */
const part = (title, className, content) =>
  content.length > 0 ? [dom("div", { className }, dom("h2", {}, title), ...content)] : [];

/** @type {(row: MarkedRow, work: Coursework, watchers: ((() => void) | undefined)[]) => Node[]} */
export function findingsOf(row, work, watchers) {
  const notes = row.lookAt.map((note) => dom("p", {}, note));
  const evidence = [row.evidence.design, ...row.evidence.remarks]
    .filter(Boolean)
    .map((line) => dom("p", {}, ...withCode(line)));
  const verdicts = row.verdicts.map(({ outcome, reason }, at) => {
    const { title } = work.checks[at];
    const watch = watchers[at] && plainButton("Watch what it saw", watchers[at]);
    const isRepeated = !row.compiles && at > 0;
    const verdict = dom(
      "div",
      { className: "review-verdict" },
      dom("h3", {}, title),
      dom("strong", {}, OUTCOME_LABELS[outcome]),
      reason && !isRepeated ? dom("p", {}, reason) : "",
      watch ? Object.assign(watch, { ariaLabel: `Watch what it saw: ${title}` }) : "",
    );
    verdict.dataset.outcome = outcome;
    return verdict;
  });
  return [
    ...part("Look at", "review-notes", notes),
    ...part("Design", "", evidence),
    ...part("Checks", "", row.verdicts.some((it) => it.cause !== "NO_GAME") ? verdicts : []),
  ];
}
