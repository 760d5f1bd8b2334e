import { dom } from "./dom.js";

/** A row of a pre with the class "diff". @param {string} line begins with +, - or a space */
export function diffLine(line) {
  const text = line.slice(1);
  const row = dom(line[0] === "+" ? "ins" : line[0] === "-" ? "del" : "span", {}, `${text}\n`);
  row.style.setProperty("--indent", String(Math.max(0, text.search(/\S/))));
  return row;
}
