// Tells when two answers are one program, so that the second need not be compiled.

const TOKEN = new RegExp(
  [
    /(?<comment>\/\/[^\n\r]*|\/\*[\s\S]*?\*\/)/,
    // What is never closed takes all the rest, so that nothing is searched twice.
    /\/\*[\s\S]*|"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?/,
    /[\w$.\u0080-\uffff]+|(?:[-+*%&|^<>=!:]|\/(?![/*]))+|[^ \t\n\r]/,
  ]
    .map((it) => it.source)
    .join("|"),
  "gs",
);

/**
 * Java without its comments and spacing. A text block or a Unicode escape could hide either, so a
 * text that has one is left as it is.
 * @param {string} java
 */
export function withoutLayout(java) {
  if (/"""|\\u/.test(java)) {
    return java;
  }
  const tokens = [...java.matchAll(TOKEN)].filter((it) => !it.groups?.comment);
  return tokens.map(([token]) => token).join(" ");
}
