// The JSON in the file of all a student's work, for the student's pages and the teacher's.

import { answersIn } from "../progress/answers.js";
import { tidyStudent } from "../projects/model/student.js";

/** @import { ProgressItems } from "../progress/answers.js" */

export const WORK_FORMAT = 1;
const ITEM_KEY = /^[a-z]+\/.{1,200}$/;

/**
 * Throws one of the two refusals, unless all of it can be read.
 * @type {(text: string, refusals: {newer: string, damaged: string}) => {student: string, items: ProgressItems, projects: string[]}}
 */
export function indexIn(text, { newer, damaged }) {
  let format = 0;
  try {
    const json = JSON.parse(text);
    format = json.format;
    const keys = Object.keys(json.items);
    if (format === WORK_FORMAT && keys.every((key) => ITEM_KEY.test(key))) {
      return {
        student: tidyStudent(json.student),
        items: Object.fromEntries(keys.map((key) => [key, answersIn(json.items[key])])),
        projects: json.projects.map((/** @type {string} */ path) => path.normalize()),
      };
    }
  } catch {
    // Whatever has the wrong type is reported below.
  }
  throw new Error(format > WORK_FORMAT ? newer : damaged);
}
