// Shows a solution, and puts it into a student's own code once that is known to work.

import { providedText } from "#runtime/loader.js";
import { shortName } from "../projects/model/file-kinds.js";
import { haveSameFiles } from "../projects/model/files.js";
import { diffLine } from "../ui/diff.js";
import { dom, plainButton } from "../ui/dom.js";
import { say } from "../ui/sentences.js";

/** @import { FileChange, TaskText } from "./worksheet.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */

/** @typedef {(job: {text: string, diff: string, others: string, fitted: string}) => void} Fitter SolutionMergerEntry.java */

/**
 * @typedef {object} SolutionSetting
 * @property {Project} project
 * @property {FileChange[][]} solutions those of all the lesson's exercises
 * @property {(task: TaskText) => Promise<boolean>} isDone by the present code
 * @property {(task: TaskText, sources: Sources) => Promise<string>} faultOf such as "not compile", or "" if they pass its check
 */

/** @type {(task: TaskText, solution: FileChange[], setting: SolutionSetting) => HTMLElement[]} */
export function solutionContent(task, solution, setting) {
  const status = dom("p", { role: "status" });
  const files = solution.map((file) => shortName(file.name)).join(", ");
  /** @param {boolean} isReplacing */
  const putIn = async (isReplacing) => {
    status.textContent = "Trying it out first…";
    put.disabled = replace.disabled = true;
    try {
      const obstacle = await putSolution(task, solution, setting, isReplacing);
      const cure = isReplacing
        ? "Type in what you need, or use Start again, under the project's name."
        : `Type in what you need, or take the book's ${files}. Your own changes there would move to Versions.`;
      status.textContent = obstacle
        ? `${obstacle}, so nothing was changed. ${cure}`
        : `It is now in ${files}, and passes its check. Your code from before is kept under Versions.`;
      replace.hidden = isReplacing || !obstacle;
    } catch (problem) {
      status.textContent = /** @type {Error} */ (problem).message;
    }
    put.disabled = replace.disabled = false;
  };
  const put = plainButton("Put it in my code", () => putIn(false));
  const replace = plainButton("Replace mine with the book's", () => putIn(true));
  replace.hidden = true;
  const advice = dom("p", {}, say("ONE_ANSWER_OF_MANY"));
  const note = dom(
    "p",
    {},
    "If you put it in, your project keeps a note of that, which a teacher who marks it will see.",
  );
  return [advice, ...solution.map(fileListing), note, put, status, replace];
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
 * Returns what in the student's code keeps the solution out, or "". Anything else is thrown.
 * @type {(task: TaskText, solution: FileChange[], setting: SolutionSetting, isReplacing: boolean) => Promise<string>}
 */
async function putSolution(task, solution, { project, solutions, isDone, faultOf }, isReplacing) {
  /** @type {Fitter} */
  const fit = new Function(`return ${await providedText("fitting.js")}`)();
  const { record, sources } = project;
  const others = solutions.filter((it) => it !== solution).flat();
  const solved = { ...sources };
  for (const file of solution) {
    const inFile = others.filter((it) => it.name === file.name);
    const mine = sources[file.name] ?? "";
    const text = isReplacing ? booksText(file, inFile, mine, fit) : mine;
    solved[file.name] = textWith(file, inFile, text, fit);
    if (!solved[file.name]) {
      return `It does not fit your ${shortName(file.name)}, which has changes of your own`;
    }
  }
  if (solution.every(({ name }) => solved[name] === sources[name])) {
    throw new Error("Your code has these changes already.");
  }
  if (!isReplacing && (await isDone(task))) {
    return "Your own answer passes already";
  }
  const fault = await faultOf(task, solved);
  if (!haveSameFiles(record, project.record)) {
    throw new Error("Your code changed meanwhile, so the solution was not put in. Try again.");
  }
  if (fault) {
    return `With the solution in it, your code would ${fault}`;
  }
  project.putSolution(solved, task);
  return "";
}

/** The book's file, with those of its other solutions that the student's has. @type {(file: FileChange, others: FileChange[], mine: string, fit: Fitter) => string} */
function booksText(file, others, mine, fit) {
  const fresh = file.diff.replace(/^\+.*\n?/gm, "").replace(/^./gm, "");
  return others
    .filter((other) => textWith(other, others, mine, fit) === mine)
    .reduce((text, other) => textWith(other, others, text, fit) || text, fresh);
}

/** "" if the change does not fit. @type {(file: FileChange, others: FileChange[], text: string, fit: Fitter) => string} */
function textWith({ diff }, others, text, fit) {
  const added = others.flatMap((it) => it.diff.match(/^\+.*/gm) ?? []).map((it) => it.slice(1));
  const job = { text, diff, others: added.join("\n"), fitted: "" };
  fit(job);
  return job.fitted;
}
