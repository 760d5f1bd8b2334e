// Lays out a sheet of the quiz, or its key. Only the one that is shown is in the page.

import { dom, plainButton } from "#workbench/page/ui/dom.js";
import { numberOf, pointsOf } from "./quiz-choice.js";

/** @import { Asked } from "./quiz-choice.js" */

const VERSIONS = ["A", "B"];
const FOR_STUDENTS = "In each piece of code, the program starts at the last group of lines.";
const FOR_TEACHERS =
  "A drill earns its point if all of it is right. Any other change to one line that mends a fault " +
  "is right too. A task earns a point for being written as it asks, one for giving the first " +
  "result, and one for giving the rest. Let small slips, such as a lost semicolon, go.";

/**
 * @param {Asked[]} asked
 * @param {string} show a, b or key
 * @param {(name: string) => void} leaveOut
 */
export function paperOf(asked, show, leaveOut) {
  const isKey = show === "key";
  return VERSIONS.filter((version) => isKey || version === show.toUpperCase()).map((version) => {
    const title = `${isKey ? "Key to quiz" : "Quiz"} ${numberOf(asked)}, version ${version}`;
    return dom(
      "section",
      { className: `${isKey ? "key" : "sheet"} version-${version.toLowerCase()}` },
      dom("h2", {}, title),
      isKey ? "" : nameLine(pointsOf(asked)),
      dom("p", { className: "rules" }, isKey ? FOR_TEACHERS : FOR_STUDENTS),
      ...asked.map(({ question, variants }, place) => {
        const variant = variants[VERSIONS.indexOf(version)];
        const label = `${version}${place + 1}`;
        const button = plainButton("Leave out", () => leaveOut(question.name));
        button.setAttribute("aria-label", `Leave out ${label}`);
        return dom(
          "div",
          { className: "item" },
          dom(
            "div",
            {},
            dom("h3", {}, label),
            dom("small", {}, counted(question.points, "point")),
            button,
          ),
          dom("div", { innerHTML: (isKey ? question.keys : question.sheets)[variant] }),
        );
      }),
    );
  });
}

/** Such as "1 point" or "3 points". @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} points */
function nameLine(points) {
  const line = (className = "") => dom("span", { className });
  const parts = ["Name", line(), "Date", line("date"), "Points", line("short"), `of ${points}`];
  return dom("p", { className: "reply" }, ...parts);
}
