// What a file is, and what it may be called.

/** @import { Project } from "../project.js" */

/** @param {string} name */
export const isJavaFile = (name) => name.endsWith(".java");

/** @param {string} name */
export const shortName = (name) => name.replace(/^game\/(?=[^/]*\.java$)/, "");

/** @param {string} name */
export const wholeName = (name) => name.replace(/^(?=[^/]*\.java$)/, "game/");

/** @param {string} name */
export const classNameOf = (name) => name.replace(/^.*\/|\.java$/g, "");

/** The groups of the list of files, in its order. */
export const FILE_GROUPS = {
  Code: /\.java$/,
  Text: /\.(txt|csv|tsv|json|md|xml)$/i,
  Pictures: /\.(png|jpe?g|gif)$/i,
  Sounds: /\.wav$/i,
  Fonts: /\.[ot]tf$/i,
  Other: /./,
};

/** @param {string} name */
export const groupOf = (name) => Object.entries(FILE_GROUPS).find(([, it]) => it.test(name))?.[0];

/** @param {Project} project */
export const filesIn = (project) => [...Object.keys(project.sources), ...project.assets.keys()];

/** The text in these bytes, or null if they are not UTF-8. @param {Uint8Array} bytes */
export function textIn(bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}

/** What a new class starts as. @param {string} name */
export function newClass(name) {
  const home = name.split("/").slice(0, -1).join(".");
  return `package ${home};\n\nclass ${classNameOf(name)} {\n  \n}\n`;
}
