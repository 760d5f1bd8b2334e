// A project's lesson as it was when the project began, which is what My changes compares with.

import { findOrigin, freshFiles } from "./catalogue.js";
import { pairFiles } from "./diff/file-diff.js";
import { linesOf } from "./diff/line-diff.js";
import {
  EDITION_FILE,
  isGameFile,
  isSourcePath,
  nameInProject,
  sourceText,
} from "./model/files.js";
import { linesOnlyIn } from "./model/merge.js";

/** @import { Catalogue } from "./catalogue.js" */
/** @import { CopyFiles } from "./model/files.js" */
/** @import { ProjectFiles } from "./model/record.js" */
/** @import { Project } from "./project.js" */

/** @typedef {{sources: CopyFiles, isGuessed: boolean}} LessonEdition guessed if the project names one that the book lacks */

/** A guess is kept, so that it does not change as the student types. @type {WeakMap<Project, {text: string, edition: LessonEdition}>} */
const editions = new WeakMap();

/** For work that began as a teacher's starter, and so is not measured from a lesson. @type {WeakMap<Project, () => Promise<CopyFiles>>} */
export const starters = new WeakMap();

/** The files of a copy that the student works on. @param {CopyFiles} files */
export const workIn = (files) =>
  new Map([...files].filter(([path]) => isGameFile(path) && path !== EDITION_FILE));

/** @param {Project} project @param {Catalogue} catalogue */
export const hasLesson = (project, catalogue) =>
  findOrigin(catalogue.origins, project.origin.word) !== undefined;

/** @type {(project: Project, catalogue: Catalogue) => Promise<{files: CopyFiles, isGuessed: boolean}>} */
export async function lessonFiles(project, catalogue) {
  const starter = starters.get(project);
  if (starter) {
    return { files: await starter(), isGuessed: false };
  }
  const { sources, isGuessed } = await editionOf(project, catalogue);
  const others = workIn(
    await freshFiles(project.origin.word, (path) => !isSourcePath(path) && isGameFile(path)),
  );
  // A remix never had its lesson's tests, nor had an older project. One that is removed is in a version.
  for (const path of [...others.keys()].filter((it) => it.startsWith("src/test/"))) {
    const hasIt = (/** @type {ProjectFiles} */ { texts }) => path in texts;
    if (!hasIt(project.record) && !(await project.versions()).some(hasIt)) {
      others.delete(path);
    }
  }
  return { files: new Map([...sources, ...others]), isGuessed };
}

/**
 * The lesson's lines of a text file, even if that has been renamed. A new file has none. It is null
 * if the lesson has left the book.
 * @type {(project: Project, catalogue: Catalogue, name: string) => Promise<string[] | null>}
 */
export async function lessonLines(project, catalogue, name) {
  const path = Object.keys(project.record.texts).find((it) => nameInProject(it) === name);
  if (!path || !hasLesson(project, catalogue)) {
    return null;
  }
  // The sounds need not be loaded for a Java file.
  const files =
    isSourcePath(path) && !starters.has(project)
      ? (await editionOf(project, catalogue)).sources
      : (await lessonFiles(project, catalogue)).files;
  const bytes = files.get(path);
  if (bytes) {
    return linesOf(sourceText(bytes));
  }
  const pairs = pairFiles(files, workIn(project.files));
  return pairs.find((it) => it.after?.path === path)?.before?.lines ?? [];
}

/** @param {Project} project @param {Catalogue} catalogue */
async function editionOf(project, catalogue) {
  const text = project.editionText;
  const known = editions.get(project);
  const edition = known?.text === text ? known.edition : await findEdition(project, catalogue);
  editions.set(project, { text, edition });
  return edition;
}

/** The edition that a project names, or else the nearest in its lines. @type {(project: Project, catalogue: Catalogue) => Promise<LessonEdition>} */
async function findEdition({ origin, editionText, record }, catalogue) {
  const ids = catalogue.editionIds[origin.word];
  /** @param {string} id */
  const sourcesOf = (id) =>
    freshFiles(id === ids[0] ? origin.word : `${origin.word}-${id}`, isSourcePath);
  const named = ids.find((id) => editionText.includes(id));
  if (named) {
    return { sources: await sourcesOf(named), isGuessed: false };
  }
  const code = Object.entries(record.texts).filter(([path]) => isSourcePath(path));
  const mine = code.map(([, text]) => text).join("\n");
  const all = await Promise.all(ids.map(sourcesOf));
  const distances = all.map((sources) => {
    const theirs = [...sources.values()].map(sourceText).join("\n");
    return linesOnlyIn(mine, theirs).length + linesOnlyIn(theirs, mine).length;
  });
  return { sources: all[distances.indexOf(Math.min(...distances))], isGuessed: editionText !== "" };
}
