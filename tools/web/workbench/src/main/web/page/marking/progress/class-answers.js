// From the students' files to a cell for each task and drill that they have begun.

import { HELP, isPassed, mergedAnswers } from "../../progress/answers.js";
import { judgeDrill } from "../../progress/drill-judge.js";

/** @import { Judgement } from "../../practice/judge.js" */
/** @import { Answer } from "../../progress/answers.js" */
/** @import { DrillKey } from "../../progress/drill-judge.js" */
/** @import { OutlineItem, Sitting } from "../../progress/suggestions.js" */
/** @import { StudentsWork } from "./namesakes.js" */

/** @typedef {{sittings: Sitting[], drills: Record<string, DrillKey>}} BookOutline as Outline.java writes it */
/** @typedef {keyof typeof STATES} State */

/**
 * @typedef {object} Cell one student's standing in one task or drill
 * @property {State} state
 * @property {Answer[]} answers oldest first
 * @property {Answer} [answer] the one that the state goes by
 * @property {Judgement} [judgement] on that answer
 * @property {string} [whyNot] it cannot be judged
 */

/**
 * @typedef {object} StudentProgress
 * @property {string} name
 * @property {boolean} hasAnswers false if none of their files could be read
 * @property {string[]} notes
 * @property {Map<string, Cell>} cells by key
 */

/** The sign and the words of each state. */
export const STATES = {
  done: ["✓", "done"],
  shown: ["S", "done after the solution was shown"],
  failed: ["✗", "tried, not right"],
  untouched: ["·", "not begun"],
  unjudged: ["?", "cannot be judged here"],
  waiting: ["…", "not checked yet"],
};

/** Far more than a student makes of one task. Merging the 2,000 that a file may have takes seconds. */
const MOST_ANSWERS = 100;

/** @param {{key: string}} item */
export const isTask = ({ key }) => key.startsWith("task/");

/** Exercises are left out, as the file holds no answer to them. @param {Sitting} sitting */
export const itemsOf = ({ items }) => items.filter(({ key }) => /^(task|drill)\//.test(key));

/** @type {(student: StudentProgress, item: OutlineItem) => State} */
export const stateOf = ({ cells }, { key }) => cells.get(key)?.state ?? "untouched";

/** Drills are judged at once, and tasks are left waiting. @type {(student: StudentsWork, outline: BookOutline) => StudentProgress} */
export function progressOf({ name, works, notes: notesOnFiles }, outline) {
  const notes = [...notesOnFiles];
  const known = new Set(outline.sittings.flatMap(itemsOf).map((it) => it.key));
  const keys = [...new Set(works.flatMap(Object.keys))].filter((it) => /^(task|drill)\//.test(it));
  const unknown = keys.filter((key) => !known.has(key)).length;
  if (unknown > 0) {
    notes.push(`Tasks and drills that this book lacks are left out: ${unknown}.`);
  }
  /** @type {Map<string, Cell>} */
  const cells = new Map();
  for (const key of keys.filter((it) => known.has(it))) {
    const lists = works.map((it) => it[key] ?? []);
    if (lists.some((it) => it.length > MOST_ANSWERS)) {
      const whyNot = `There are over ${MOST_ANSWERS} answers to it.`;
      cells.set(key, { state: "unjudged", answers: [], whyNot });
    } else {
      const answers = mergedAnswers(...lists);
      const drill = outline.drills[key];
      cells.set(key, drill ? drillCell(drill, answers) : { state: "waiting", answers });
    }
  }
  return { name, hasAnswers: works.length > 0, notes, cells };
}

/**
 * Newest first, and those that the file calls passed before the rest. That only saves time, as the
 * first that passes ends the search.
 * @type {(answers: Answer[], start: string) => Answer[]}
 */
export function inOrderOfJudging(answers, start) {
  const own = answers.filter((it) => it.text !== start).reverse();
  return [...own.filter(isPassed), ...own.filter((it) => !isPassed(it))];
}

/** @type {(answer: Answer) => State} */
export const stateOfRight = ({ help }) => (help >= HELP.solution ? "shown" : "done");

/** @type {(drill: DrillKey, answers: Answer[]) => Cell} */
function drillCell(drill, answers) {
  const right = inOrderOfJudging(answers, drill.start).find((it) => !judgeDrill(drill, it.text));
  const answer = right ?? answers.findLast((it) => it.text !== drill.start);
  if (!answer) {
    return { state: "untouched", answers };
  }
  const told = judgeDrill(drill, answer.text);
  const state = right ? stateOfRight(right) : "failed";
  return { state, answers, answer, judgement: { stage: right ? "PASSES" : "FAILS", told } };
}
