// Each way to ask for a step, which may be in another frame.

import { spliceBetween } from "../projects/model/merge.js";
import { comingChangeInWords } from "../viewer/last-line.js";
import { countBelow } from "../viewer/report-codes.js";
import { stepThatDrew } from "./drawings.js";
import { originOfLine } from "./printed-lines.js";

/** @import { WhyQuestion } from "../game/stepping-hooks.js" */
/** @import { FoundLines, LineSource } from "./line-source.js" */

/** @typedef {{lines: FoundLines, step: number}} Position */

/** @typedef {Partial<Position> & {note?: string}} SearchResult with no lines, the student stays put */

/** @typedef {{frame: number, file: string, line: number, pass: number, text: string[]}} Bookmark the text is its file's lines */

/** The frame on show, at its crash if it has one. @type {(source: LineSource) => Promise<Position>} */
export async function presentFrame(source) {
  const lines = await source.ask({ type: "report", frame: await source.pause() });
  if (!lines) {
    throw new Error("With this code, the game does not get as far as this frame.");
  }
  return { lines, step: Math.max(0, lines.run.crashStep) };
}

/** Where a file's first method begins, apart from constructors, or else 0. @type {(run: FoundLines["run"], file?: string) => number} */
export function firstStepIn(run, file) {
  const { calls, methods } = run.report;
  const isWanted = methods.map((it) => it.file === file && it.name.includes("."));
  return run.firstStepOf(calls.findIndex((it) => isWanted[it.method])) ?? 0;
}

/** The same pass of the same line, which an edit may have moved. @type {(source: LineSource, bookmark: Bookmark, text: string[]) => Promise<Position>} */
export async function samePlace(source, bookmark, text) {
  const present = await source.pause();
  const frame = bookmark.frame === 0 && present === 1 ? 0 : present;
  const lines = await source.ask({ type: "report", frame });
  if (!lines || frame !== bookmark.frame) {
    return lines ? { lines, step: Math.max(0, lines.run.crashStep) } : presentFrame(source);
  }
  const { to } = spliceBetween(bookmark.text, text);
  const line = bookmark.line + (bookmark.line > to ? text.length - bookmark.text.length : 0);
  const passes = lines.run.passes(bookmark.file, line);
  return { lines, step: passes[bookmark.pass] ?? passes.at(-1) ?? 0 };
}

/** @type {(position: Position, textOf: (file: string) => string[]) => Bookmark} */
export function bookmarkOf({ lines: { run }, step }, textOf) {
  const { file, line } = run.last < 0 ? { file: "", line: 0 } : run.moment(step);
  const pass = countBelow(run.passes(file, line), step + 1) - 1;
  return { frame: run.report.frame, file, line, pass, text: textOf(file) };
}

/** @type {(source: LineSource, from: Position, direction: number) => Promise<SearchResult>} */
export async function neighbouringFrame(source, { lines: { run } }, direction) {
  const frame = run.report.frame + direction;
  const goesOn = direction < 0 ? frame >= 0 : !run.report.ending;
  if (goesOn && frame > source.lastFrame()) {
    await source.goToFrame(frame);
  }
  const lines =
    goesOn && frame <= source.lastFrame() && (await source.ask({ type: "report", frame }));
  return lines
    ? { lines, step: direction < 0 ? lines.run.last : 0 }
    : { note: `No line runs ${direction < 0 ? "before" : "after"} this one.` };
}

/** A pass in another frame. @type {(source: LineSource, from: Position, file: string, line: number, direction: number) => Promise<SearchResult>} */
export async function nearestPass(source, from, file, line, direction) {
  const frame = from.lines.run.report.frame + direction;
  const last = direction > 0 ? source.lastFrame() : undefined;
  const isThere = frame >= 0 && frame <= source.lastFrame();
  const lines = isThere && (await source.ask({ type: "line", file, line, frame, last }));
  if (!lines) {
    const soFar = source.lastFrame() > 0 ? ", in all that you have played" : "";
    return {
      note: `Line ${line} ${direction > 0 ? `does not run after this${soFar}` : "has not run before this"}.`,
    };
  }
  const step = lines.run.passes(file, line).at(direction > 0 ? 0 : -1);
  return step === undefined
    ? {
        lines,
        step: 0,
        note: `Line ${line} runs in this frame, among the lines that were left out.`,
      }
    : {
        lines,
        step,
        note: `Line ${line} ${direction > 0 ? "next runs" : "last ran"} here, in frame ${lines.run.report.frame.toLocaleString("en")}.`,
      };
}

/**
 * The line that last changed a value or made an object, before a step of a frame.
 * @type {(source: LineSource, question: WhyQuestion & {about: "change" | "made"}, frame: number, before?: number) => Promise<SearchResult>}
 */
export async function lastChange(source, question, frame, before = Infinity) {
  const { about, address, name } = question;
  const lines = frame < 0 ? null : await source.ask({ type: "change", address, frame });
  const { found = [], frame: foundFrame = -1, leftOut = null } = lines?.run.report ?? {};
  const step = found.findLast((it) => foundFrame < frame || it < before);
  if (lines && step !== undefined) {
    const made = address.length === 1 ? `makes ${name}` : `puts this ${name} where it is`;
    return {
      lines,
      step,
      note:
        about === "made" ? `The marked line ${made}.` : comingChangeInWords(lines.run, step, name),
    };
  } else if (lines && found.length > 0) {
    return lastChange(source, question, foundFrame - 1);
  } else if (lines && leftOut) {
    return { lines, step: leftOut.before, note: "It happened among the lines that were left out." };
  }
  return { note: `None of your lines ${about === "made" ? "made" : "has changed"} ${name}.` };
}

/**
 * Answers a question from the inspector, the picture or the output.
 * @type {(source: LineSource, question: WhyQuestion, from?: Position) => Promise<SearchResult>}
 */
export async function answerTo(source, question, from) {
  if (question.about !== "drawing" && question.about !== "output") {
    return lastChange(source, question, await source.pause());
  }
  const { lines, step } = from ?? { ...(await presentFrame(source)), step: Infinity };
  const shown = { lines, step: step >= lines.run.last ? Infinity : step };
  const result =
    question.about === "drawing"
      ? await lineThatDrew(source, question, shown)
      : await lineThatPrinted(source, question.linesBack, shown);
  return result.lines || from ? result : { ...result, lines, step: 0 };
}

/** @type {(source: LineSource, place: {x: number, y: number, area?: number[]}, shown: Position) => Promise<SearchResult>} */
async function lineThatDrew(source, place, shown) {
  let lines = /** @type {FoundLines | null} */ (shown.lines);
  let step = stepThatDrew(shown.lines.run.report, place, shown.step);
  const frame = shown.lines.run.report.frame - 1;
  if (step === undefined && frame >= 0) {
    // A sketch that keeps its background shows what earlier frames drew.
    const [left, top, right, bottom] = place.area ?? [place.x, place.y, place.x, place.y];
    const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
    lines = await source.ask({ type: "drawn", x, y, frame });
    step = lines ? stepThatDrew(lines.run.report, { x, y }, Infinity) : undefined;
  }
  return lines && step !== undefined
    ? { lines, step, note: "The marked line draws it. Press Over to see that happen." }
    : { note: "None of your lines drew there." };
}

/** @type {(source: LineSource, linesBack: number, shown: Position) => Promise<SearchResult>} */
async function lineThatPrinted(source, linesBack, { lines, step }) {
  const origin = originOfLine(lines, step, linesBack);
  if ("step" in origin) {
    return {
      lines,
      step: origin.step,
      note: `The marked line ${origin.isTyped ? "reads" : "prints"} it. Press Next to see it.`,
    };
  }
  const { frame = Infinity } = origin;
  const earlier = frame < lines.run.report.frame && (await source.ask({ type: "report", frame }));
  return earlier
    ? lineThatPrinted(source, origin.linesBack, { lines: earlier, step: Infinity })
    : { note: "None of your lines printed that." };
}
