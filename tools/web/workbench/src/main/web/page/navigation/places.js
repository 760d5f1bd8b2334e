// Places in a project's texts: finding them, and moving them as the texts change.

import { nameInProject, sourceText } from "../projects/model/files.js";
import { spliceBetween } from "../projects/model/merge.js";

/** @import { TextPlace } from "#runtime/messages.js" */
/** @import { Project } from "../projects/project.js" */

/** @typedef {Record<string, string>} Texts by the names in the list of files */

/** A project's Java and text files, as the editor shows them. @type {(project: Project) => Texts} */
export function textsIn(project) {
  const { record, fileNames } = project;
  // Release 2 stored a project's tests as blobs.
  const tests = Object.keys(record.blobs)
    .filter((path) => path.endsWith(".java") && fileNames.includes(path))
    .map((path) => [path, sourceText(project.files.get(path) ?? new Uint8Array())]);
  return Object.fromEntries(
    [...Object.entries(record.texts), ...tests]
      .map(([path, text]) => [
        nameInProject(path),
        text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"),
      ])
      .filter(([name]) => fileNames.includes(name)),
  );
}

/** Where some words stand, with capitals or without. @type {(texts: Texts, words: string) => TextPlace[]} */
export function placesOfWords(texts, words) {
  const pattern = new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu");
  return Object.keys(words ? texts : {})
    .sort()
    .flatMap((file) =>
      [...texts[file].matchAll(pattern)].map(({ index, 0: found }) => ({
        file,
        from: index,
        to: index + found.length,
        label: "",
      })),
    );
}

/** The same letters after a change, or null if they were changed. @type {(place: TextPlace, before: Texts, after: Texts) => TextPlace | null} */
export function placeAfter(place, before, after) {
  const [old, text] = [before[place.file], after[place.file]];
  if (old === text || old === undefined || text === undefined) {
    return text === undefined ? null : place;
  }
  const { from, to } = spliceBetween(old, text);
  if (place.to <= from) {
    return place;
  }
  const shift = text.length - old.length;
  return place.from >= to ? { ...place, from: place.from + shift, to: place.to + shift } : null;
}

/** The line that a position is in. Its number counts from 1. @type {(text: string, position: number) => {number: number, from: number, to: number}} */
export function lineAt(text, position) {
  const lines = text.slice(0, position).split("\n");
  const end = text.indexOf("\n", position);
  const from = position - lines[lines.length - 1].length;
  return { number: lines.length, from, to: end < 0 ? text.length : end };
}
