// How a console program's copy differs from its project in the page.

import { startSourceOf } from "../model/console-project.js";
import { classNameOf, groupOf } from "../model/file-kinds.js";
import { ASSET_FOLDER } from "../model/files.js";
import { SKETCH_SOURCE } from "../model/name-rules.js";
import { packageFolderOf } from "../model/source-facts.js";

/** @import { CopyFiles, Sources } from "../model/files.js" */

/** One that a program reads by its plain name, and that lies beside pom.xml on a desktop. @param {string} path */
const isDataFile = (path) =>
  (groupOf(path) === "Text" || /\.(dat|in)$/i.test(path)) &&
  !/^(src\/(main|test)|licences|bin|out|build|nbproject)\/|(^|\/)\.|^(pom|build)\.xml$|\.md$/.test(
    path,
  );

/** In a page, a program reads only its assets. @type {(files: CopyFiles) => CopyFiles} */
export function withDataAmongAssets(files) {
  return new Map(
    [...files].map(([path, bytes]) => [
      isDataFile(path) && !files.has(ASSET_FOLDER + path) ? ASSET_FOLDER + path : path,
      bytes,
    ]),
  );
}

/** The reverse: Maven and an IDE look for a program's files beside pom.xml. @type {(files: CopyFiles) => CopyFiles} */
export function withDataBesidePom(files) {
  return new Map(
    [...files].map(([path, bytes]) => {
      const name = path.startsWith(ASSET_FOLDER) ? path.slice(ASSET_FOLDER.length) : "";
      return [isDataFile(name) && !files.has(name) ? name : path, bytes];
    }),
  );
}

/** The text of a fresh POM, made to run this program. @type {(pom: string, sources: Sources) => string} */
export function pomForMain(pom, sources) {
  const file = startSourceOf(sources);
  const name = packageFolderOf(sources[file] ?? "").replaceAll("/", ".") + classNameOf(file);
  return file === SKETCH_SOURCE
    ? pom.replace("<main.class>Main<", "<main.class>game.Sketch<")
    : pom.replace(/(?<=<main\.class>)[^<]*/, () => name);
}
