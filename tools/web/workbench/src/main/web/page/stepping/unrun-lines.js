// Which lines of a file are dimmed, since they did not run.

/** @import { Run } from "../viewer/run.js" */

/**
 * A heading, a brace or a comment has no code, and stays bright in a method that ran.
 * @type {(run: Run, file: string, text: string[]) => number[]}
 */
export function unrunLines({ report: { methods, calls, steps, leftOut } }, file, text) {
  if (leftOut) {
    return [];
  }
  const own = methods.map((it) => it.file === file);
  const bright = new Set(steps.line.filter((_, step) => own[calls[steps.call[step]].method]));
  const withCode = new Set(methods.flatMap((it, index) => (own[index] ? it.lines : [])));
  for (const { lines } of methods.filter((it, index) => own[index] && it.lines.length > 0)) {
    const [first, last] = [Math.min(...lines), Math.max(...lines)];
    const heading = text.findLastIndex((it, at) => at < first - 1 && /[{}]/.test(it)) + 1;
    const start = /\)[^}]*\{[^}]*$/.test(text[heading - 1] ?? "") ? heading : first;
    for (let line = start; line <= last; line++) {
      if (!withCode.has(line) && !text[line - 1]?.includes(";")) {
        bright.add(line);
      }
    }
  }
  text.forEach((it, at) => void (bright.has(at) && !it.trim() && bright.add(at + 1)));
  return text.flatMap((_, at) => (bright.has(at + 1) ? [] : [at + 1]));
}
