// Shows a solution, and puts it into a student's own code.

import { providedText } from "#runtime/loader.js";
import { shortName } from "../projects/model/file-kinds.js";
import { diffLine } from "../ui/diff.js";
import { dom, plainButton } from "../ui/dom.js";
import { say } from "../ui/sentences.js";

/** @import { FileChange, TaskText } from "./worksheet.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */

/** @typedef {(job: {text: string, hunks: string[], fitted: string}) => void} Fitter SolutionFitterMain.java */

/** @type {(task: TaskText, solution: FileChange[], project: Project) => HTMLElement[]} */
export function solutionContent(task, solution, project) {
  const status = dom("p", { role: "status" });
  const put = plainButton("Put it in my code", () =>
    putSolution(project, task, solution).then(
      (answer) => status.replaceChildren(answer),
      (problem) => status.replaceChildren(`${problem.message}. Try again.`),
    ),
  );
  const advice = dom("p", {}, say("ONE_ANSWER_OF_MANY"));
  return [advice, ...solution.map(fileListing), put, status];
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
  const files = solution.map((file) => shortName(file.name)).join(", ");
  return `It is now in ${files}. Your code from before is kept under Versions.`;
}

/** @param {FileChange} change */
const fileListing = ({ name, isNew, hunks }) =>
  dom(
    "figure",
    { className: "solution-file" },
    dom("figcaption", {}, dom("strong", {}, shortName(name)), isNew ? " is a new file" : ""),
    ...hunks.map((hunk) => dom("pre", { className: "diff" }, ...hunk.split("\n").map(diffLine))),
  );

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
      return `${state} ${shortName(name)}, so nothing was changed. Type in what you need.`;
    }
    const job = { text: sources[name] ?? "", hunks, fitted: "" };
    fit(job);
    if (!job.fitted) {
      return `It does not fit your ${shortName(name)}, so nothing was changed. Type in what you need.`;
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
