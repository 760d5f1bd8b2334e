// Where a console program's files lie in a zip, whether Download or another IDE made it.

import { say } from "../../ui/sentences.js";
import { startSourceOf } from "../model/console-project.js";
import { classNameOf, groupOf } from "../model/file-kinds.js";
import { ASSET_FOLDER, SOURCE_FOLDER, sourceText, TEST_FOLDER } from "../model/files.js";
import { MB, SKETCH_SOURCE } from "../model/name-rules.js";
import { hasMain, packageFolderOf } from "../model/source-facts.js";
import { claimedSize, unzipped } from "./zip.js";

/** @import { CopyFiles, Sources } from "../model/files.js" */
/** @import { CopyLimits } from "../model/name-rules.js" */
/** @import { ZipEntry } from "./zip.js" */

/** @param {string} text */
const isTest = (text) => /\bimport\s+(static\s+)?org\.junit/.test(text);

/** One that a program reads by its plain name, and that lies beside pom.xml on a desktop. @param {string} path */
const isDataFile = (path) =>
  (groupOf(path) === "Text" || /\.(dat|in)$/i.test(path)) &&
  !/^(src\/(main|test)|licences|bin|out|build|nbproject)\/|(^|\/)\.|^(pom|build)\.xml$|\.md$/.test(
    path,
  );

/**
 * Gives the place in a copy for each path of a zip, or "" for one that is left out. It is null if
 * the zip has no console program.
 * @type {(entries: [string, ZipEntry][], limits: CopyLimits) => Promise<((path: string) => string) | null>}
 */
export async function consoleLayoutOf(entries, { mostSource }) {
  const java = entries.filter(([path]) => /(?<!module-info)\.java$/.test(path));
  if (java.some(([path]) => /(^|\/)Sketch\.java$/.test(path))) {
    return null;
  } else if (java.reduce((sum, [, entry]) => sum + claimedSize(entry), 0) > mostSource) {
    throw new Error(say("SOURCE_TOO_LARGE", mostSource / MB));
  }
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const [path, entry] of java) {
    texts.set(path, sourceText(await unzipped(entry)));
  }
  const paths = new Set(entries.map(([path]) => path));
  const top = topFolderOf(texts, paths);
  return top === null ? null : (path) => placeOf(path, top, texts.get(path), paths);
}

/** The folder in which the program's packages begin. @type {(texts: Map<string, string>, paths: Set<string>) => string | null} */
function topFolderOf(texts, paths) {
  const code = [...texts].filter(([, text]) => !isTest(text));
  if (code.some(([, text]) => text.includes("PApplet"))) {
    return null;
  }
  const mains = code.filter(([, text]) => hasMain(text));
  // A project whose main is mistyped, or not written yet, must still come back.
  const isInProject = (/** @type {string} */ path) =>
    paths.has(`${path.split(SOURCE_FOLDER)[0]}pom.xml`);
  const starts = mains.length > 0 ? mains : code.filter(([path]) => isInProject(path));
  const tops = [...new Set(starts.map(([path, text]) => topOf(path, text)))];
  if (tops.length > 1) {
    const names = tops.slice(0, 2).map((top) => top || "/");
    throw new Error(
      `The zip has ${tops.length} programs, in ${names.join(" and ")}. Zip the one that you want.`,
    );
  }
  return tops[0] ?? null;
}

/** @type {(path: string, text: string) => string} */
function topOf(path, text) {
  const [folder, packages] = [path.replace(/[^/]*$/, ""), packageFolderOf(text)];
  const isInPackage = `/${folder}`.endsWith(`/${packages}`);
  const usual = /^(.*\/)?src\/main\/java\//.exec(path)?.[0];
  return usual ?? (isInPackage ? folder.slice(0, folder.length - packages.length) : folder);
}

/** @type {(path: string, top: string, text: string | undefined, paths: Set<string>) => string} */
function placeOf(path, top, text, paths) {
  const root = top.replace(/(?<=^|\/)src\/(main\/java\/)?$/, "");
  const name = path.slice(root.length);
  if (!path.startsWith(root) || /\.class$|(^|\/)module-info\.java$/.test(path)) {
    return "";
  } else if (isDataFile(name)) {
    return paths.has(root + ASSET_FOLDER + name) ? name : ASSET_FOLDER + name;
  } else if (text === undefined || top.endsWith(SOURCE_FOLDER)) {
    return name;
  } else if (isTest(text)) {
    return `${TEST_FOLDER}${packageFolderOf(text)}${classNameOf(path)}.java`;
  }
  return path.startsWith(top) ? SOURCE_FOLDER + path.slice(top.length) : "";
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
