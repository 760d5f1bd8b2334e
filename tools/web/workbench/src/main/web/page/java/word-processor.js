// Undoes what a word processor, a slide or a PDF does to code.

const DOUBLE = '["“”„‟″«»＂]';
const SINGLE = "['‘’‚‛′´＇]";
const DASH = "[‐‑‒–—―−]";
const LINE_END = "\\n\\v\\x85\\u2028\\u2029";

/** The first that fits counts. Those with a name are the student's own words, in some quotes. */
const TOKEN = new RegExp(
  [
    `(?<comment>//[^${LINE_END}]*|/\\*[^]*?\\*/)`,
    `(?<straight>"""[^]*?"""|"(?:\\\\.|[^"\\\\\\n])*"|'(?:\\\\.|[^'\\\\\\n])')`,
    `${DOUBLE}{3}(?<block> *\\n[^]*?)${DOUBLE}{3}`,
    `${DOUBLE}(?<string>(?:\\\\.|[^\\\\\\n])*?)${DOUBLE}`,
    `${SINGLE}(?<char>\\\\.|[^\\\\\\n])${SINGLE}`,
    "[^ -~\\n\\r\\t]",
  ].join("|"),
  "gu",
);

/** @type {[RegExp, string][]} */
const PLAIN_SIGNS = Object.entries({
  [DOUBLE]: '"',
  [SINGLE]: "'",
  [DASH]: "-",
  [`[${LINE_END}]`]: "\n",
  "\\p{Zs}": " ",
  "\\p{Cf}": "",
  "×": "*",
  "÷": "/",
  "[≤⇐]": "<=",
  "≥": ">=",
  "≠": "!=",
  "→": "->",
  "©": "(c)",
  "®": "(r)",
}).map(([signs, plain]) => [new RegExp(signs, "u"), plain]);

/** The code with plain signs. Comments, and what is between quotes, stay as they are. @param {string} code */
export function withPlainSigns(code) {
  if (!/[^ -~\n\r\t]/.test(code)) {
    return code;
  }
  return code.replace(TOKEN, (token, comment, straight, block, string, char, at) => {
    if (comment ?? straight) {
      return token;
    } else if (block !== undefined) {
      return `"""${block}"""`;
    } else if (string !== undefined) {
      return `"${string.replace(/\\./gu, plainSigns)}"`;
    } else if (char !== undefined) {
      return `'${new RegExp(`${SINGLE}|${DOUBLE}`).test(char) ? plainSigns(char) : char}'`;
    }
    return standsForTwoMinuses(code, at) ? "--" : plainSigns(token);
  });
}

/** Unicode itself knows the plain form of an ellipsis, a ligature and a full-width sign. @param {string} text */
const plainSigns = (text) =>
  PLAIN_SIGNS.reduce((plain, [sign, by]) => plain.replace(sign, by), text).replace(
    /[…ﬀ-ﬄ]|(?!\p{L}|\p{N})[！-～]/u,
    (sign) => sign.normalize("NFKC"),
  );

/** A long dash does, where nothing could be subtracted. @type {(code: string, at: number) => boolean} */
function standsForTwoMinuses(code, at) {
  const [before, after] = [code.slice(Math.max(0, at - 80), at), code.slice(at + 1, at + 80)];
  const followsItsVariable = /^\s*[;),\]]|^\s+[<>=!*/%]/.test(after);
  const beginsAStatement = /[;{}]\s*$/.test(before) && /^[\p{L}_][\p{L}\d_.]*\s*[;)]/u.test(after);
  // Between two words, a word processor makes the longest dash only of two minuses.
  const isLongest = code[at] === "—" && !/^\s/.test(after);
  return "–—".includes(code[at]) && (followsItsVariable || beginsAStatement || isLongest);
}
