// Shows a solution, and puts it into a student's own code.

import { providedText } from "#runtime/loader.js";
import { dom, plainButton } from "../ui/dom.js";

/** @import { FileChange, TaskText } from "./worksheet.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */

/** @typedef {(job: {text: string, hunks: string[], fitted: string}) => void} Fitter SolutionFitterMain.java */

/** @type {(task: TaskText, solution: FileChange[], project: Project) => HTMLElement} */
export function solutionFold(task, solution, project) {
  const said = dom("p", { role: "status" });
  const put = plainButton("Put it in my code", () =>
    putSolution(project, task, solution).then(
      (answer) => said.replaceChildren(answer),
      (problem) => said.replaceChildren(`${problem.message}. Try again.`),
    ),
  );
  return dom(
    "details",
    { className: "exercise-help" },
    dom("summary", {}, "Show a solution"),
    dom("p", {}, "One answer of many. Add the lines with +, and remove those with −."),
    ...solutionListings(solution),
    put,
    said,
  );
}

/** @type {(project: Project, task: TaskText, solution: FileChange[]) => Promise<string>} */
async function putSolution(project, task, solution) {
  /** @type {Fitter} */
  const fit = new Function(`return ${await providedText("fitting.js")}`)();
  const solved = withSolution(project.sources, solution, fit);
  if (typeof solved === "string") {
    return solved;
  }
  project.replaceSources(solved, `Before the solution to ${task.title}`);
  const files = solution.map((file) => shortFileName(file.name)).join(", ");
  return `It is now in ${files}. Your code from before is kept under Versions.`;
}

/** @type {(solution: FileChange[]) => HTMLElement[]} */
const solutionListings = (solution) =>
  solution.map(({ name, isNew, hunks }) =>
    dom(
      "figure",
      { className: "solution-file" },
      dom("figcaption", {}, dom("strong", {}, shortFileName(name)), isNew ? " is a new file" : ""),
      ...hunks.map((hunk) => dom("pre", {}, ...hunk.split("\n").map(solutionLine))),
    ),
  );

/** @param {string} line */
function solutionLine(line) {
  const row = dom(
    line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span",
    {},
    `${line.slice(1)}\n`,
  );
  row.style.setProperty("--in", String(Math.max(0, line.slice(1).search(/\S/))));
  return row;
}

/** @param {string} name */
const shortFileName = (name) => name.replace(/^game\//, "");

/**
 * The sources with a solution in them, or else why they cannot have it.
 * @type {(sources: Sources, solution: FileChange[], fit: Fitter) => Sources | string}
 */
function withSolution(sources, solution, fit) {
  if (solution.every((file) => hasChange(sources[file.name] ?? "", file))) {
    return "Your code has these changes already.";
  }
  const solved = { ...sources };
  for (const { name, isNew, hunks } of solution) {
    if (isNew === name in sources) {
      const state = isNew ? "You have a" : "You have no";
      return `${state} ${shortFileName(name)}, so nothing was changed. Type in what you need.`;
    }
    const job = { text: sources[name] ?? "", hunks, fitted: "" };
    fit(job);
    if (!job.fitted) {
      return `It does not fit your ${shortFileName(name)}, so nothing was changed. Type in what you need.`;
    }
    solved[name] = job.fitted;
  }
  return solved;
}

/** @type {(text: string, change: FileChange) => boolean} */
function hasChange(text, { hunks }) {
  /** @param {string[]} lines */
  const squeezed = (lines) => lines.join("").replace(/\s/g, "");
  return hunks.every((hunk) => {
    const after = hunk.split("\n").filter((line) => line[0] !== "-");
    return squeezed([text]).includes(squeezed(after.map((line) => line.slice(1))));
  });
}
