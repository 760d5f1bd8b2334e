// A practice task, as PracticeFiles.java writes it.

import { providedText } from "#runtime/loader.js";
import { freshFiles } from "../projects/catalogue.js";
import { isJavaFile } from "../projects/model/file-kinds.js";
import { ASSET_FOLDER, nameInProject } from "../projects/model/files.js";

/** @import { Assets, Sources } from "../projects/model/files.js" */

/**
 * @typedef {object} PracticeTask
 * @property {string} name
 * @property {string} title
 * @property {string} words as HTML
 * @property {string} hint as HTML
 * @property {string} file the name of the student's
 * @property {string} starter
 * @property {string} solution
 * @property {number[]} solutionLines those that the starter lacks, from 0
 * @property {Sources} given the files that the student can read
 * @property {Sources} [toRun] all the files of its sketch or its main, if it has one
 * @property {Sources} toCheck all the files of its check
 * @property {string} checkFile
 * @property {string} [lesson] the word of the game whose pictures and sounds it has
 * @property {{chapter: string, page: string, sitting: {name: string, title: string, followsReading: boolean}[]}} place
 */

/** Only tests are compiled with JUnit and the kit in sight. */
const TEST_IMPORT = /^import (static )?(org\.junit|arcade)\./m;

/** @type {(name: string) => Promise<PracticeTask>} */
export const loadTask = async (name) => JSON.parse(await providedText(`practice-${name}.js`));

/** @param {{name: string}} task */
export const keyOf = ({ name }) => `task/${name}`;

/** @param {{name: string}} task */
export const addressOf = ({ name }) => `workbench.html?practice=${name}`;

/** @param {PracticeTask} task */
export const placeInBook = ({ name, place }) => `${place.page}#task-${name}`;

/** The one after it in its sitting, unless there is something to read first. @param {PracticeTask} task */
export function nextOf({ name, place: { sitting } }) {
  const next = sitting.at(sitting.findIndex((it) => it.name === name) + 1);
  return next?.followsReading ? undefined : next;
}

/**
 * The Java among some of a task's files, with an answer in place of the solution.
 * @type {(task: PracticeTask, files: Sources, answer: string) => {sources: Sources, tests: Sources}}
 */
export function javaOf(task, files, answer) {
  /** @type {Sources[]} */
  const [sources, tests] = [{}, {}];
  for (const [name, text] of Object.entries(files).filter(([it]) => isJavaFile(it))) {
    const isTest = name === task.checkFile || TEST_IMPORT.test(text);
    (isTest ? tests : sources)[name] = name === task.file ? answer : text;
  }
  return { sources, tests };
}

/** The lesson's, which only a sketch needs, and the data among these files. @type {(task: PracticeTask, files: Sources) => Promise<Assets>} */
export async function assetsOf({ lesson }, files) {
  const isAsset = (/** @type {string} */ path) => path.startsWith(ASSET_FOLDER);
  const fresh = lesson && "Sketch.java" in files ? await freshFiles(lesson, isAsset) : [];
  const assets = new Map([...fresh].map(([path, bytes]) => [nameInProject(path), bytes]));
  for (const [name, text] of Object.entries(files).filter(([it]) => !isJavaFile(it))) {
    assets.set(name, new TextEncoder().encode(text));
  }
  return assets;
}
