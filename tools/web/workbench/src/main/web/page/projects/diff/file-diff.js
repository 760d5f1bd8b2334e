// How two sets of files differ, and the edits that take a difference from one into the other.

import { isJavaFile } from "../model/file-kinds.js";
import { textToStore } from "../model/files.js";
import { hunksBetween, linesOf, otherSide, withHunkTaken } from "./line-diff.js";

/** @import { CopyFiles } from "../model/files.js" */
/** @import { Hunk, Side } from "./line-diff.js" */

/** @typedef {{path: string, bytes: Uint8Array, text: string | null, lines: string[]}} ComparedFile */

/**
 * @typedef {object} FileDiff a file that one side lacks, or that has another name or content there
 * @property {ComparedFile} [before]
 * @property {ComparedFile} [after]
 * @property {Hunk[] | null} hunks null unless it is text on each side that has it
 */

/** @typedef {Map<string, Uint8Array | null>} FileEdits the new content of each path, or null to remove it */

/** A file with another name is the same file if it shares this much of its lines. */
const SHARE_OF_RENAMED = 0.5;

/** Java first, and then by path. @type {(before: CopyFiles, after: CopyFiles) => FileDiff[]} */
export function diffFiles(before, after) {
  /** @param {FileDiff} diff */
  const orderOf = (diff) => {
    const path = (diff.after ?? diff.before)?.path ?? "";
    return `${isJavaFile(path) ? 0 : 1}${path}`;
  };
  return pairFiles(before, after)
    .filter((it) => it.before?.path !== it.after?.path || !haveSameContent(it.before, it.after))
    .map((pair) => {
      const isText = pair.before?.text !== null && pair.after?.text !== null;
      const hunks = isText ? hunksBetween(pair.before?.lines ?? [], pair.after?.lines ?? []) : null;
      return { ...pair, hunks };
    })
    .sort((one, other) => orderOf(one).localeCompare(orderOf(other), "en", { numeric: true }));
}

/** Each file with what it was, under its own name or another. @type {(before: CopyFiles, after: CopyFiles) => Partial<Record<Side, ComparedFile>>[]} */
export function pairFiles(before, after) {
  const [old, now] = [before, after].map((files) => [...files].map(comparedFile));
  const earlier = new Map(old.map((file) => [file.path, file]));
  const gone = new Set(old.filter((file) => !after.has(file.path)));
  const renames = now
    .filter((file) => !before.has(file.path))
    .flatMap((file) => [...gone].map((was) => ({ file, was, likeness: likenessOf(was, file) })))
    .filter((it) => it.likeness >= SHARE_OF_RENAMED)
    .sort((one, other) => other.likeness - one.likeness);
  for (const { file, was } of renames) {
    if (!earlier.has(file.path) && gone.delete(was)) {
      earlier.set(file.path, was);
    }
  }
  return [
    ...now.map((file) => ({ before: earlier.get(file.path), after: file })),
    ...[...gone].map((file) => ({ before: file })),
  ];
}

/** @type {(file: [string, Uint8Array]) => ComparedFile} */
function comparedFile([path, bytes]) {
  const text = textToStore(path, bytes);
  return { path, bytes, text, lines: linesOf(text ?? "") };
}

/** @type {(one?: ComparedFile, other?: ComparedFile) => boolean} */
export function haveSameContent(one, other) {
  if (!one || !other) {
    return false;
  }
  const areTexts = one.text !== null && other.text !== null;
  const [left, right] = areTexts ? [one.lines, other.lines] : [one.bytes, other.bytes];
  return left.length === right.length && left.every((it, at) => it === right[at]);
}

/** From 0 to 1. Braces and imports are alike in any two files, and do not count. @type {(one: ComparedFile, other: ComparedFile) => number} */
function likenessOf(one, other) {
  const isJava = isJavaFile(one.path);
  if (isJava !== isJavaFile(other.path)) {
    return 0;
  } else if (haveSameContent(one, other)) {
    return 1;
  }
  const [left, right] = [one, other].map(({ path, lines }) => {
    const name = path.replace(/^.*\/|\.\w+$/g, "");
    const telling = lines.filter((it) => !isJava || /^(?!package |import ).*\w/.test(it));
    // Renaming a Java file renames its class too.
    return new Set(telling.map((line) => line.trim().replaceAll(name, "")));
  });
  const shared = [...left].filter((line) => right.has(line)).length;
  return shared / Math.max(left.size, right.size, 1);
}

/** Makes this side's file as the other side has it, name and all. @type {(diff: FileDiff, side: Side) => FileEdits} */
export function editsForFile(diff, side) {
  const [mine, theirs] = [diff[side], diff[otherSide(side)]];
  return new Map([
    ...(mine ? [/** @type {const} */ ([mine.path, null])] : []),
    ...(theirs ? [/** @type {const} */ ([theirs.path, theirs.bytes])] : []),
  ]);
}

/** Changes only its name. @type {(mine: ComparedFile, theirs: ComparedFile) => FileEdits} */
export const editsForName = (mine, theirs) =>
  new Map().set(mine.path, null).set(theirs.path, mine.bytes);

/** Changes only some lines of a file that both sides have. @type {(diff: FileDiff, side: Side, hunk: Hunk) => FileEdits} */
export function editsForHunk(diff, side, hunk) {
  const texts = { before: diff.before?.text ?? "", after: diff.after?.text ?? "" };
  const text = withHunkTaken(texts, side, hunk);
  return new Map().set(diff[side]?.path, new TextEncoder().encode(text));
}
