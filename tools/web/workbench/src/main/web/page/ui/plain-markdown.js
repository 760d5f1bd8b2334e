// Shows somebody else's words: paragraphs, lists and code. All else stays just as it was written.

import { dom, withCode } from "./dom.js";

/** @param {string} text */
export function plainMarkdown(text) {
  const element = dom("div", { className: "plain-markdown" });
  for (const [at, part] of text.split(/^[ \t]*```.*\n?/m).entries()) {
    const blocks = at % 2 ? [dom("pre", {}, dom("code", {}, part.trimEnd()))] : blocksIn(part);
    for (const block of blocks) {
      element.append(block);
    }
  }
  return element;
}

/** @param {string} text */
function blocksIn(text) {
  return text.split(/\n[ \t]*\n/).flatMap((block) => {
    const [words, ...items] = block.split(/^- /m).map((it) => it.trim());
    const list = dom("ul");
    for (const item of items) {
      list.append(dom("li", {}, ...withCode(item)));
    }
    return [...(words ? [dom("p", {}, ...withCode(words))] : []), ...(items[0] ? [list] : [])];
  });
}
