// What differs in a project that has a main and no sketch.

import { SKETCH_SOURCE } from "./name-rules.js";
import { hasMain } from "./source-facts.js";

/** @import { Sources } from "./files.js" */

/** The LESSON word of the blank console program. */
export const CONSOLE_WORD = "console";

/** What to call a project's code in a sentence. @param {Sources} sources */
export const gameOrProgram = (sources) => (SKETCH_SOURCE in sources ? "game" : "program");

/** The file at which a project starts, as far as its text tells. @param {Sources} sources */
export function startSourceOf(sources) {
  if (SKETCH_SOURCE in sources) {
    return SKETCH_SOURCE;
  }
  const names = Object.keys(sources).sort();
  const mains = names.filter((name) => hasMain(sources[name]));
  return mains.find((name) => /(^|\/)Main\.java$/.test(name)) ?? mains[0] ?? names[0] ?? "";
}

/** Where a new class goes: "game/" in a game, and else beside the main. @param {Sources} sources */
export const homeFolderOf = (sources) => startSourceOf(sources).replace(/[^/]*$/, "");
