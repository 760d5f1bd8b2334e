// Compares texts, and merges what two tabs did to one text.

/** How many lines on each side of an edit are used to find its place, from most to fewest. */
const CONTEXT_SIZES = [8, 3, 1];

/**
 * The one range of letters or lines that was replaced, and what took its place.
 * @type {<T extends string | string[]>(before: T, after: T) => {from: number, to: number, insert: T}}
 */
export function spliceBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) {
    from++;
  }
  let tail = 0;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  const insert = /** @type {typeof after} */ (after.slice(from, after.length - tail));
  return { from, to: before.length - tail, insert };
}

/**
 * Their text with my edit in it, or null if we both changed the same place. It compares whole
 * lines: by letters, a new line that begins as the next one does would be mixed with that.
 * @type {(...texts: [before: string, mine: string, theirs: string]) => string | null}
 */
export function mergedText(...texts) {
  const [before, mine, theirs] = texts.map((text) => text.split("\n"));
  const { from, to, insert } = spliceBetween(before, mine);
  /** @param {number} at */
  const editedAt = (at) =>
    [...theirs.slice(0, at), ...insert, ...theirs.slice(at + to - from)].join("\n");
  const other = spliceBetween(before, theirs);
  if (to <= other.from) {
    return editedAt(from);
  }
  if (from >= other.to) {
    return editedAt(from + theirs.length - before.length);
  }
  for (const size of CONTEXT_SIZES) {
    const start = Math.max(0, from - size);
    const context = before.slice(start, to + size);
    /** @param {string[]} lines */
    const placesIn = (lines) =>
      [...lines.keys()].filter((at) => context.every((line, i) => lines[at + i] === line));
    const places = placesIn(theirs);
    if (places.length === 1 && placesIn(before).length === 1) {
      return editedAt(places[0] + from - start);
    }
  }
  return null;
}

/** The lines of a text that another has not, or has fewer of. @type {(text?: string, other?: string) => string[]} */
export function linesOnlyIn(text = "", other = "") {
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {(line: string, more: number) => number} */
  const count = (line, more) => counts.set(line, (counts.get(line) ?? 0) + more).get(line) ?? 0;
  const linesOf = (/** @type {string} */ whole) => whole.split("\n").map((line) => line.trim());
  for (const line of linesOf(other)) {
    count(line, 1);
  }
  return linesOf(text).filter((line) => line !== "" && count(line, -1) < 0);
}
