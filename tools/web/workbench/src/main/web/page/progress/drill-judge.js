// Whether a reader's answer to a drill is right. The build has run its code, so this only looks it up.

/**
 * @typedef {object} DrillKey as Drill.java writes it
 * @property {"predict" | "fault" | "order"} kind
 * @property {string} code with any lines to sort in the order 0123
 * @property {number[]} marked the faulty line or the lines to sort, from 0
 * @property {string[]} right what it prints, or else each right answer as it is stored
 * @property {Record<string, string>} gives what each wrong order prints
 * @property {string} start the answer of one who has done nothing
 */

/**
 * Commas, quotes and line breaks are let go. A phone or a copied page may give another minus sign.
 * @param {string} text
 */
const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\p{Dash_Punctuation}−]/gu, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[\s,"“”]+/g, " ")
    .trim();

/** Says what is wrong, or nothing if it is right. @type {(typed: string, printed: string) => string} */
export function judgePrediction(typed, printed) {
  if (plain(typed) === plain(printed)) {
    return "";
  }
  return plain(typed).toLowerCase() === plain(printed).toLowerCase()
    ? "Nearly. To Java, a capital and a small letter are different."
    : "Not that. Follow it a line at a time. Put a space between the lines that it prints.";
}

/** The same for an answer to any drill, as it is stored. @type {(key: DrillKey, answer: string) => string} */
export function judgeDrill({ kind, right, gives }, answer) {
  if (kind === "predict") {
    return judgePrediction(answer, right[0]);
  } else if (right.includes(answer)) {
    return "";
  } else if (kind === "fault") {
    return answer ? "Not that line. Try another." : "Choose a line first.";
  }
  return Object.hasOwn(gives, answer)
    ? `Not yet. This order gives:\n${gives[answer] || "(nothing)"}`
    : "That is no order of these lines.";
}
