// What the benchmark's scripts do in a page, and how they post to BrowserVisit.java.

const LONGEST_WAIT_MS = 120_000;

/** @type {(ms: number) => Promise<void>} */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {(name: string, figure: number) => Promise<unknown>} */
export const report = (name, figure) =>
  fetch("figure", { method: "POST", body: `${name}=${figure}` });

/** @param {unknown} problem */
export const reportFailure = (problem) => fetch("failure", { method: "POST", body: `${problem}` });

/** What the page was opened with. The workbench soon rewrites its address. */
export const firstAddress = () =>
  new URL(performance.getEntriesByType("navigation")[0].name).searchParams;

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {(what: string, isSo: () => unknown) => Promise<void>} */
export async function until(what, isSo) {
  const start = performance.now();
  while (!isSo()) {
    if (performance.now() - start > LONGEST_WAIT_MS) {
      throw new Error(`It waited in vain for “${what}”.`);
    }
    await wait(10);
  }
}

/** @param {string} mark */
export async function timeOfMark(mark) {
  await until(mark, () => performance.getEntriesByName(mark).length);
  return performance.getEntriesByName(mark)[0].startTime;
}

/** Seconds from an action to the page's next mark. @type {(mark: string, act: () => void) => Promise<number>} */
export async function secondsUntil(mark, act) {
  performance.clearMarks(mark);
  const start = performance.now();
  act();
  return ((await timeOfMark(mark)) - start) / 1000;
}

/** @param {string} text */
export function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  // Firefox's ClipboardEvent drops the data that it is given.
  find(".cm-content").dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
}

/** It sends the events of a real click, which make the game pause. @param {string} selector */
export function click(selector) {
  if (!find(selector)) {
    throw new Error(`The page has no ${selector}.`);
  }
  find(selector).dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
  find(selector).focus();
  find(selector).click();
}
