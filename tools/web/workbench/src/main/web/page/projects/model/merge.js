// Joins what two tabs did to one text.

/** How much of the text round an edit may be used to find its place, from most to least. */
const LANDMARK_LENGTHS = [200, 60, 20];

/**
 * The one stretch of a text that was replaced, and what took its place.
 * @type {(before: string, after: string) => {from: number, to: number, text: string}}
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
  return { from, to: before.length - tail, text: after.slice(from, after.length - tail) };
}

/**
 * Their text with my edit in it, or null if we both changed the same place.
 * @type {(before: string, mine: string, theirs: string) => string | null}
 */
export function mergedText(before, mine, theirs) {
  const { from, to, text } = spliceBetween(before, mine);
  /** @param {number} place */
  const madeAt = (place) => theirs.slice(0, place) + text + theirs.slice(place + to - from);
  const other = spliceBetween(before, theirs);
  if (to <= other.from) {
    return madeAt(from);
  }
  if (from >= other.to) {
    return madeAt(from + theirs.length - before.length);
  }
  for (const length of LANDMARK_LENGTHS) {
    const start = Math.max(0, from - length);
    const landmark = before.slice(start, to + length);
    const isOnceIn = (/** @type {string} */ whole) => whole.split(landmark).length === 2;
    if (isOnceIn(before) && isOnceIn(theirs)) {
      return madeAt(theirs.indexOf(landmark) + from - start);
    }
  }
  return null;
}
