// How the player and the workbench describe a file that a game has saved.

const MOST_BYTES_SHOWN = 400;

/** Its size in words, and how it begins, or "" if it is not text. @param {Int8Array} bytes */
export function summaryOfSaved(bytes) {
  const start = bytes.subarray(0, MOST_BYTES_SHOWN);
  return {
    size: `${bytes.length} byte${bytes.length === 1 ? "" : "s"}`,
    start: start.includes(0) ? "" : new TextDecoder().decode(start),
  };
}
