// Turns what a teacher has typed in a field into Java.

/** @type {(method: string, first: string, call: string, wanted: string) => string[]} */
export function example(method, first, call, wanted) {
  const before = linesIn(first).map((line) => (/[;{}]$/.test(line) ? line : `${line};`));
  const shown = quoted([...before, call].join("\n"));
  const last = method === "expectValue" ? `return ${call};` : `${call};`;
  const body = [...before, last].map((line) => `      ${line}`);
  const code = before.length > 0 ? ["    () -> {", ...body, "    },"] : [`    () -> ${call},`];
  return [`Example.${method}(`, `    ${shown},`, ...code, `    ${wanted});`];
}

/** Words with no quotes are taken as a String, and [1, 2] as a list or an array. @type {(typed: string) => string} */
export function javaValue(typed) {
  const text = typed.trim();
  const items = /^\[(.*)\]$/.exec(text)?.[1];
  if (items !== undefined) {
    const each = items.match(/\s*("(\\.|[^"\\])*"|\[[^\]]*\]|[^,]+)/g) ?? [];
    return `List.of(${each.map(javaValue).join(", ")})`;
  } else if (/^-?\d{10,}$/.test(text)) {
    return `${text}L`;
  }
  const isJava =
    /^(-?(0|[1-9]\d*)?\.?\d+([eE]-?\d+)?[fLd]?|true|false|null|".*"|'.+'|new .*|[A-Z]\w*\.[A-Za-z]\w*(\(.*\))?)$/.test(
      text,
    ) && !/^0\d/.test(text);
  return isJava ? text : quoted(text);
}

/** @param {string} text */
export const keysIn = (text) =>
  (text.toUpperCase().match(/\w+/g) ?? []).map((key) => `Key.${key.replace(/^\d/, "DIGIT_$&")}`);

/** @param {string} text */
export const codeIn = (text) => text.trim().replace(/;$/, "");

/** @param {string} text */
export const linesIn = (text) => text.split("\n").flatMap((line) => line.trim() || []);

/** As Java's strings, with commas between. @param {string[]} texts */
export const quoted = (...texts) => texts.map((text) => JSON.stringify(text)).join(", ");
