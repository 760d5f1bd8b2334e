// What the line before a step did, and the words for that.

import { CHANGE, countBelow, STEP } from "./report-codes.js";

/** @import { Run } from "./run.js" */

/** @typedef {{role: "place" | "plain" | "change" | "why" | "fault", text: string}} Phrase */

/** A line that calls a method may make a million changes. Only its last ones are read. */
const MOST_READ = 2000;
const MOST_TOLD = 4;
const MOST_RESULTS = 2;
const LONGEST_PRINT = 60;

/**
 * The indexes of the last line's changes. Once a line is over, they include those of its calls.
 * @param {Run} run
 * @param {number} step
 */
export function lastChanges(run, step) {
  const { steps, changes, leftOut } = run.report;
  if (step === 0 || step === leftOut?.before) {
    return [];
  }
  const isOver = steps.call[step - 1] === steps.call[step];
  const end = countBelow(changes.step, step);
  const since = isOver ? run.passStart(step - 1) : step - 1;
  const start = Math.max(countBelow(changes.step, since), end - MOST_READ);
  return Array.from({ length: end - start }, (_, at) => start + at);
}

/**
 * The last line's changes in words: first its own, then what its calls did to objects, and last
 * what their constructors did.
 * @param {Run} run
 * @param {number} step
 */
export function changesInWords(run, step) {
  const { steps, changes, calls, texts } = run.report;
  const call = steps.call[step - 1];
  /** @type {Map<string, string>[]} */
  const [results, own, inCalls, inNew] = [new Map(), new Map(), new Map(), new Map()];
  for (const change of lastChanges(run, step).filter((it) => changes.words[it])) {
    const [kind, holder] = [changes.kind[change], run.memory.holderOf(change)];
    const [slot, value] = [changes.slot[change], run.textOf(changes.value[change])];
    const words = texts[changes.words[change]] + value;
    if (kind === CHANGE.THROW && holder === steps.call[step] && value) {
      // The method may yet catch it.
      own.set(words, `threw ${value}`);
    } else if (steps.call[changes.step[change]] === call) {
      own.set(words, words);
    } else if (kind === CHANGE.RETURN && calls[holder].caller === call) {
      results.set(words, words);
    } else if (holder < 0) {
      const field = kind === CHANGE.FIELD && run.fieldsOf(holder)[slot].name;
      const writer = steps.call[changes.step[change]];
      const isNew = calls[writer].self === holder && run.methodOf(writer).name.startsWith("new ");
      (isNew ? inNew : inCalls).set(
        `${holder} ${kind} ${slot}`,
        field ? `${run.textOf(holder)}'s ${field} = ${value}` : words,
      );
    }
  }
  const all = [
    ...[...results.values()].slice(-MOST_RESULTS),
    ...[own, inCalls, inNew].flatMap((it) => [...it.values()]),
  ];
  const isCut = all.length > MOST_TOLD || results.size > MOST_RESULTS;
  return isCut ? [...all.slice(0, MOST_TOLD), "…"] : all;
}

/** For the line that a student asked about, which has yet to run. @type {(run: Run, step: number, name: string) => string} */
export function comingChangeInWords(run, step, name) {
  const { changes } = run.report;
  const [start, end] = [step, step + 1].map((it) => countBelow(changes.step, it));
  const named = Array.from(
    { length: Math.min(end - start, MOST_READ) },
    (_, at) => start + at,
  ).filter((it) => {
    const [kind, holder] = [changes.kind[it], run.memory.holderOf(it)];
    const slots =
      kind === CHANGE.VARIABLE
        ? run.methodOf(holder).variables
        : kind === CHANGE.FIELD
          ? run.fieldsOf(holder)
          : [];
    return changes.value[it] !== 0 && slots[changes.slot[it]]?.name === name;
  });
  let deed = `give ${name} its value`;
  if (named.length === 1) {
    const [was, value] = [changes.was, changes.value].map((it) => run.textOf(it[named[0]]));
    deed =
      was && was !== value ? `change ${name} from ${was} to ${value}` : `set ${name} to ${value}`;
  }
  return `The marked line is about to ${deed}. Press Next to see it.`;
}

/** Where the program is. @param {Run} run @param {number} step */
export function placeInWords(run, step) {
  const { kind, line, method } = run.moment(step);
  const place = `line ${line}, in ${method.name}`;
  return [
    `About to run ${place}`,
    `Going on with ${place}`,
    `An exception stops ${place}`,
    `Finished ${place}`,
  ][kind];
}

/** What has just happened. @param {Run} run @param {number} step @returns {Phrase[]} */
export function whatHappened(run, step) {
  const { steps, calls, texts, leftOut, ending, crashValues } = run.report;
  const { call, method } = run.moment(step);
  /** @type {Phrase[]} */
  const phrases = [];
  /** @type {(role: Phrase["role"], text: string) => void} */
  const say = (role, text) => void (text && phrases.push({ role, text }));
  if (step === leftOut?.before) {
    say("why", "The lines just before this one were left out.");
  } else if (steps.kind[step - 1] === STEP.THROWS && steps.call[step - 1] === call) {
    say("plain", `The exception from line ${steps.line[step - 1]} has come here.`);
  } else {
    const changes = changesInWords(run, step);
    const isEntry = step === run.firstStepOf(call);
    if (changes.length > 0) {
      say("plain", `${lastLineName(run, step)}:`);
      changes.forEach((it) => void say("change", it));
    } else if (!isEntry) {
      say("plain", quietLineInWords(run, step));
    }
    if (isEntry) {
      const { caller, callerLine, why } = calls[call];
      const from =
        caller < 0 ? "" : `, called from line ${callerLine} of ${run.methodOf(caller).name}`;
      say(why ? "why" : "plain", why ? texts[why] : `Now in ${method.name}${from}.`);
    }
  }
  if (step === run.crashStep || step === run.last) {
    say("fault", crashValues);
    // There are only three lines, and the values say more than the exception's own words.
    say("fault", step < run.last ? "" : crashValues ? ending.replace(/: .*/, ".") : ending);
  }
  return phrases;
}

/** @param {Run} run @param {number} step */
function lastLineName(run, step) {
  const { line, call, method } = run.moment(step - 1);
  return call === run.report.steps.call[step] ? `Line ${line}` : `Line ${line} of ${method.name}`;
}

/** For a line that changed nothing that the report tells of. @param {Run} run @param {number} step */
function quietLineInWords(run, step) {
  const last = run.moment(step - 1);
  if (last.call !== run.report.steps.call[step]) {
    return `Back from ${last.method.name}.`;
  }
  const output = outputInWords(run, run.passStart(step - 1), step);
  return `Line ${last.line} ${output || "has run."}`;
}

/** What was printed, typed or drawn between two steps, if anything. @param {Run} run @param {number} from @param {number} to */
export function outputInWords(run, from, to) {
  const [start, end] = [run.moment(from), run.moment(to)];
  const { text, kind } = run.report.output;
  const printed = text
    .slice(start.output, Math.min(end.output, start.output + LONGEST_PRINT))
    .join("")
    .trim();
  if (printed) {
    const short = printed.length > LONGEST_PRINT ? `${printed.slice(0, LONGEST_PRINT)}…` : printed;
    return `printed “${short.replaceAll("\n", " ")}”`;
  } else if (end.output > start.output) {
    return kind[start.output] === 2 ? "read what was typed" : "printed a space or a new line";
  }
  return end.drawings > start.drawings ? "drew on the screen" : "";
}
