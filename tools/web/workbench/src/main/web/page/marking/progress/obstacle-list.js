// The tasks that stop the most students, and the drill that does.

import { dom, plainButton, withCode } from "../../ui/dom.js";
import { isTask } from "./class-answers.js";
import { placeOf, titleOf, verdictOf } from "./class-summary.js";

/** @import { Obstacle } from "./class-summary.js" */
/** @import { AnswerOpener } from "./progress-grid.js" */

const MOST_TASKS = 3;
const LONGEST_VERDICT = 400;

/** @type {(obstacles: Obstacle[], open: AnswerOpener) => HTMLElement[]} */
export function obstacleItems(obstacles, open) {
  const tasks = obstacles.filter((it) => isTask(it.item)).slice(0, MOST_TASKS);
  const drills = obstacles.filter((it) => !isTask(it.item)).slice(0, 1);
  return [...tasks, ...drills].map(({ item, sitting, stopped, alike, tried, shown }) => {
    const verdict = verdictOf(alike[0], item).slice(0, LONGEST_VERDICT);
    const more = shown > 0 ? ` ${shown} more did it after the solution was shown.` : "";
    const isShared = alike.length > 1 || stopped.length === 1;
    const label = isShared ? `Commonest verdict (${alike.length})` : "Verdicts differ. One is";
    return dom(
      "li",
      {},
      dom("h3", {}, titleOf(item, sitting)),
      dom("p", { className: "quiet" }, placeOf(sitting)),
      dom("p", {}, dom("b", {}, `Stops ${stopped.length} of the ${tried} who tried it.`), more),
      plainButton(`${label}:`, () => open(alike[0], item, sitting)),
      dom("p", { className: "commonest" }, ...withCode(verdict)),
    );
  });
}
