// Whether what a reader typed is what a drill's code prints.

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
