// How a project shows that it is an assignment: a teacher's draft, or a student's work on one.
// These names are stored with projects, and so are a released format.

/** @import { Origin, ProjectFiles } from "./record.js" */

/** In a student's project, the file that the teacher posted. */
export const CLASS_FILE = ".arcade/assignment.zip";

/** In a draft, the starter lies where any project's code does, and all the rest is in this folder. */
export const DRAFT_FOLDER = ".arcade/draft/";

/** The answer's sources, any other file in which it differs from the starter, and the checks. */
export const ANSWER_FOLDER = `${DRAFT_FOLDER}answer/`;

/** A draft's origin has this as its `copy`. Its `identity` is the assignment's id. */
export const DRAFT = "assignment";

/** The `copy` in the origin of a student's project. @param {string} id */
export const copyOfAssignment = (id) => `${DRAFT} ${id}`;

/** The book's links pass by a draft, and a student's work on an assignment. @param {{copy?: string}} origin */
export const isOfAssignment = ({ copy = "" }) => copy.split(" ")[0] === DRAFT;

/** @param {{origin?: Origin}} record */
export const isDraft = ({ origin }) => origin?.copy === DRAFT;

/** @param {ProjectFiles} record */
export const hasClassFile = ({ blobs }) => CLASS_FILE in blobs;

/** Any other file beside the checks is a helper of theirs. @param {string} name */
export const isCheckFile = (name) => name.endsWith("Check.java");

/** Its first line, if that is a comment. @type {(name: string, text: string) => string} */
export const titleOfCheck = (name, text) =>
  /^\s*\/\/(.*)/.exec(text)?.[1].trim().slice(0, 100) || name.replace(".java", "");
