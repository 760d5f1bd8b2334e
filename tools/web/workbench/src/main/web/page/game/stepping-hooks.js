// What passes between the pane of a game or a console program, and whatever steps through its lines.

import { plainButton } from "../ui/dom.js";

/** @import { Play, PrintedText, ProblemPart } from "#runtime/messages.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets } from "../projects/model/files.js" */

/**
 * @typedef {object} PlayedRun
 * @property {Playable} game
 * @property {Assets} assets
 * @property {Play} play
 * @property {string} main the class at which a console program starts, or ""
 * @property {number} frame the one on show, or 0 for a console program
 * @property {boolean} hasFault
 */

/**
 * @typedef {object} SteppablePane
 * @property {() => Promise<void>} pause
 * @property {() => PlayedRun | undefined} playedRun
 * @property {(frame: number) => Promise<void>} goToFrame it plays a frame that is one past the recording
 * @property {(step: {printed: PrintedText[], isLast: boolean} | null) => void} showStep null ends that
 * @property {(picture: ImageBitmap | null) => void} showStepPicture
 * @property {(sentence: string) => void} showCrashValues
 */

/**
 * What a student has pointed at. A printed line is counted from the last, which is 0.
 * @typedef {{about: "change" | "made", address: string[], name: string}
 *   | {about: "drawing", x: number, y: number, area?: number[]}
 *   | {about: "output", linesBack: number}} WhyQuestion
 */

/**
 * @typedef {object} SteppingHooks
 * @property {(pane: SteppablePane, question?: WhyQuestion) => void} open
 * @property {(pane: SteppablePane) => void} moved the student has gone to another frame, or typed a line
 * @property {(pane: SteppablePane) => void} left it plays on, or is another play
 * @property {(pane: SteppablePane, crashed: boolean) => void} faultChanged
 */

/** @param {() => void} open */
export const stepButton = (open) =>
  Object.assign(plainButton("Step by line", open), {
    className: "step-by-line",
    title: "Watch Java run this one line at a time, forwards or back",
  });

/** The sentence goes after the first line, as in Fault.withValues. @type {(problem: ProblemPart[], sentence: string) => ProblemPart[]} */
export const withValues = ([first, ...rest], sentence) =>
  first
    ? [
        first,
        ...(sentence ? [{ role: /** @type {const} */ ("TEXT"), text: sentence }] : []),
        ...rest,
      ]
    : [];
