// Makes a starter's changes in work that began as that starter: a teacher's answer, or a student's.

import { shortName } from "../model/file-kinds.js";
import { nameInProject, sourceText } from "../model/files.js";
import { hunksBetween } from "./line-diff.js";

/** @import { CopyFiles } from "../model/files.js" */

/** @type {(one?: Uint8Array, other?: Uint8Array) => boolean} */
const areSame = (one, other) =>
  one?.length === other?.length && (one ?? []).every((byte, at) => byte === other?.[at]);

/**
 * Where the work has changed the same place, it stays as it is, and `clashes` names the place.
 * @type {(starter: {before: CopyFiles, after: CopyFiles}, work: CopyFiles) => {files: CopyFiles, clashes: string[]}}
 */
export function withStarterChanges({ before, after }, work) {
  const files = new Map(work);
  const clashes = [];
  for (const path of new Set([...before.keys(), ...after.keys()])) {
    const [old, now, own] = [before.get(path), after.get(path), work.get(path)];
    const name = shortName(nameInProject(path));
    if (areSame(old, now) || areSame(own, now)) {
      continue;
    }
    if (areSame(own, old)) {
      now ? files.set(path, now) : files.delete(path);
    } else if (old && now && own && path.endsWith(".java")) {
      const { lines, clashLines } = mergeLines(linesIn(old), linesIn(now), linesIn(own));
      files.set(path, new TextEncoder().encode(lines.join("\n")));
      clashes.push(...clashLines.map((line) => `${name}, line ${line}`));
    } else {
      clashes.push(name);
    }
  }
  return { files, clashes };
}

/** @param {Uint8Array} bytes */
const linesIn = (bytes) => sourceText(bytes).split("\n");

/** @type {(old: string[], now: string[], own: string[]) => {lines: string[], clashLines: number[]}} */
function mergeLines(old, now, own) {
  const ownHunks = hunksBetween(old, own);
  const lines = [...own];
  const clashLines = [];
  for (const { before, after } of hunksBetween(old, now)) {
    const added = now.slice(after.from, after.to);
    const grown = lines.length - own.length;
    const rival = ownHunks.find(
      ({ before: { from, to } }) =>
        (from < before.to && before.from < to) || (from === before.from && to === before.to),
    );
    if (!rival) {
      const last = ownHunks.findLast((it) => it.before.to <= before.from);
      const start = before.from + grown + (last ? last.after.to - last.before.to : 0);
      lines.splice(start, before.to - before.from, ...added);
    } else if (own.slice(rival.after.from, rival.after.to).join("\n") !== added.join("\n")) {
      clashLines.push(rival.after.from + grown + 1);
    }
  }
  return { lines, clashLines: [...new Set(clashLines)] };
}
