// Where lines come from: a game, a console program or a test. These are only types.

/** @import { LinesAnswer, LinesQuestion } from "#runtime/messages.js" */
/** @import { SteppablePane } from "../game/stepping-hooks.js" */
/** @import { Run } from "../viewer/run.js" */

/** @typedef {Omit<LinesAnswer, "report"> & {run: Run, typed: string[]}} FoundLines with the lines that a console program read */

/**
 * A console program and a test have only frame 0, which is their whole run.
 * @typedef {object} LineSource
 * @property {SteppablePane} [pane] where its picture and its output are shown
 * @property {() => Promise<number>} pause gives the frame that is on show
 * @property {() => number} lastFrame
 * @property {(frame: number) => Promise<void>} goToFrame
 * @property {(frame: number) => string} titleOf
 * @property {(question: LinesQuestion) => Promise<FoundLines | null>} ask it throws a sentence if it cannot be run
 * @property {(lines: FoundLines, drawings: number) => void} showPicture
 * @property {() => void} release ends its work and frees its worker. It can be asked again.
 */

export {};
