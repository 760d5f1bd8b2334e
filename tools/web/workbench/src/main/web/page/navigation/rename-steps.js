// A renaming as a step from some files' texts to others, which can be taken back whole.

/** @import { NamesAnswer } from "#runtime/messages.js" */
/** @import { Texts } from "./places.js" */

/**
 * @typedef {object} RenameStep
 * @property {Texts} before the files that change
 * @property {Texts} after
 * @property {[string, string]} [move] a file's old name and its new one
 */

/** @type {(files: NamesAnswer["files"], texts: Texts) => RenameStep} */
export function stepOf(files, texts) {
  const moved = files.find((it) => it.oldName !== it.newName);
  return {
    before: Object.fromEntries(files.map((it) => [it.oldName, texts[it.oldName]])),
    after: Object.fromEntries(files.map((it) => [it.newName, it.text])),
    move: moved && [moved.oldName, moved.newName],
  };
}

/** @type {(step: RenameStep) => RenameStep} */
export const reversed = ({ before, after, move }) => ({
  before: after,
  after: before,
  move: move && [move[1], move[0]],
});

/** @type {(step: RenameStep, file: string) => string} */
export const nameAfter = ({ move }, file) => (move?.[0] === file ? move[1] : file);

/**
 * Whether a change of one file was that file's part of a step, and the others are ready for theirs.
 * @type {(step: RenameStep, file: string, before: Texts, after: Texts) => boolean}
 */
export const isBegun = (step, file, before, after) =>
  file in step.before &&
  after[file] === step.after[nameAfter(step, file)] &&
  Object.entries(step.before).every(([name, text]) => before[name] === text);
