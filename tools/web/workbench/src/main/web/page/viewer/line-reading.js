// What a line of code names, found from its text, and the values of those names at a step.

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { Run } from "./run.js" */

/** @typedef {{code: string, text: string, item?: {holder: number, isItem: boolean, slot: number}}} PathValue with the last item on the way */

const LETTER = String.raw`\p{L}\d_$`;
const NAME = String.raw`[\p{L}_$][${LETTER}]*`;
const LINK = String.raw`\.get\((\w+)\)|\[(\w+)\]|\.(${NAME})(?![${LETTER}(])`;
const NAMES = new RegExp(NAME, "gu");
const BARE_NAMES = new RegExp(`(?<![.${LETTER}])${NAME}`, "gu");
const LINKS = new RegExp(LINK, "gu");
const PATHS = new RegExp(`(?<![.${LETTER}])(${NAME})((?:${LINK})+)`, "gu");

/** @param {string} code */
const withoutTexts = (code) => code.replace(/"(\\.|[^"])*"|\/\/.*/g, "");

/** The words of some code that may be names. @param {string} code */
export const namesIn = (code) => new Set(code.match(NAMES));

/** Those with no dot before them, so not the y of player.y. @param {string} code */
export const bareNamesIn = (code) => new Set(withoutTexts(code).match(BARE_NAMES));

/**
 * The values of such as player.y, tiles[r][c] and beams.get(i).x, as far as looking can follow them.
 * @type {(run: Run, call: number, step: number, code: string) => PathValue[]}
 */
export function pathValues(run, call, step, code) {
  const paths = [...withoutTexts(code).matchAll(PATHS)];
  if (paths.length === 0) {
    return [];
  }
  const values = new Map(run.statics(step).map((it) => [run.classOf(it).name, it]));
  for (const { name, value } of [...run.ownFields(call, step), ...run.variables(call, step)]) {
    values.set(name, value);
  }
  return paths.flatMap(([, root, links]) => {
    let value = values.get(root) ?? 0;
    /** @type {PathValue} */
    let path = { code: root, text: "" };
    for (const [link, listIndex, arrayIndex, field] of links.matchAll(LINKS)) {
      if (value >= 0) {
        break;
      }
      const { shape } = run.classOf(value);
      const { items, count } = run.memory.contents(value, step);
      const index = listIndex ?? arrayIndex;
      const slot = Number(values.has(index) ? run.textOf(values.get(index) ?? 0) : index);
      const isItem = !field && (shape === "array" || shape === "list");
      const isLength = field === "length" && shape === "array";
      const item = isItem ? { holder: value, isItem, slot } : path.item;
      value = isItem ? (items[slot] ?? 0) : fieldValue(run, value, step, field);
      if (value || isLength) {
        path = { code: path.code + link, text: isLength ? `${count}` : run.textOf(value), item };
      }
    }
    return path.text ? [path] : [];
  });
}

/** 0 if two layers have the name, since only a variable's type says which is meant. @type {(run: Run, object: ReportValue, step: number, name: string) => ReportValue} */
function fieldValue(run, object, step, name) {
  const fields = run.fields(object, step).filter((it) => it.name === name);
  return fields.length === 1 ? fields[0].value : 0;
}
