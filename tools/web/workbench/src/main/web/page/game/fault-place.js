// Finds the student's own line in the report of a crash.

/** @import { Diagnostic, ProblemPart } from "#runtime/messages.js" */

export const JAVA_PLACE = /((?:[\p{L}\d_$]+\/)*[\p{L}\d_$]+\.java:\d+)/u;

/** A crash inside one of these is nearly always the fault of the line that called it. */
export const HELPER = /\/(Keys|Pictures|Sounds|Window)\.java$/;

/**
 * A crash or an endless loop, as the editor shows it. Its line is 0 if the report names none.
 * @type {(report: ProblemPart[], files: string[]) => Diagnostic}
 */
export function diagnosticOfFault(report, files) {
  const places = report.flatMap(({ text }) => {
    const [name, line] = JAVA_PLACE.exec(text)?.[0].split(":") ?? [];
    const named = files.filter((it) => `/${it}`.endsWith(`/${name}`));
    // A call has its package in front, which tells two files of one name apart.
    const file = named.find((it) =>
      text.includes(it.slice(0, -"java".length).replaceAll("/", ".")),
    );
    return named.length > 0 ? [{ file: file ?? named[0], line: Number(line) }] : [];
  });
  const place = places.find(({ file }) => !HELPER.test(file)) ?? places[0] ?? { file: "", line: 0 };
  const help = report.find(({ role }) => role === "HELP")?.text.replace(/^\S+ /, "") ?? "";
  const text = report.map((part) => part.text).join("\n");
  return { kind: "error", ...place, column: -1, words: report[0].text, help, text };
}
