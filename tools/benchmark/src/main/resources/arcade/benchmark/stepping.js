// Edits a game that is two minutes old, and then steps through it, for SteppingCommand.java.

import {
  click,
  find,
  paste,
  report,
  reportFailure,
  secondsUntil,
  timeOfMark,
  until,
  wait,
} from "./page-actions.js";

const FRAMES = 7200;
const TRIES = 5;
const STEPS = 50;
/** Enter, space and the arrows. */
const KEYS = [10, 32, 37, 38, 39, 40];

/** One key is held in each third of a second. */
function randomKeys() {
  let seed = 1;
  return Array.from({ length: FRAMES / 20 }).flatMap((_, index) => {
    seed = (seed * 48271) % 2147483647;
    const code = KEYS[seed % KEYS.length];
    const letter = code <= 32 ? code : 0xffff;
    return [
      { frame: 20 * index + 1, kind: "Down", values: [code, letter, 0, +(code <= 32)] },
      { frame: 20 * index + 18, kind: "Up", values: [code, letter, 0] },
    ];
  });
}

/** Run's new game is given those keys as its recording, and opens paused at their end. */
async function playTwoMinutes() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    if (request.type === "begin") {
      Worker.prototype.postMessage = postMessage;
      Object.assign(request.play, { seed: "1", frames: FRAMES, events: randomKeys() });
      Object.assign(request, { frame: FRAMES, paused: true });
    }
    postMessage.call(this, request);
  };
  await secondsUntil("game shown", () => click("#run"));
}

/** @param {number} number */
async function edit(number) {
  const name = [...document.querySelectorAll("#open-files button")].find((it) =>
    it.textContent.startsWith("Sketch"),
  );
  /** @type {HTMLElement} */ (name).click();
  find(".cm-scroller").scrollTop = 0;
  await wait(200);
  click(".cm-content");
  const line = [...document.querySelectorAll(".cm-line")].find((it) =>
    it.textContent.endsWith("PApplet {"),
  );
  getSelection()?.collapse(line ?? null, line?.childNodes.length);
  await wait(100);
  return secondsUntil("game shown", () => paste(`\n  int edit${number} = ${number};`));
}

/** @type {(row: string, frame: number | undefined, act: () => void) => Promise<void>} */
async function timeLines(row, frame, act) {
  const seconds = await secondsUntil("lines shown", act);
  const [title, news] = [".lines-bar", ".step-news"].map((it) => find(it).textContent);
  if (frame ? !title.includes(frame.toLocaleString("en")) : !news.includes("The marked line")) {
    throw new Error(`After “${row}”, the page says “${title}” and “${news}”.`);
  }
  await report(row, seconds);
}

/** @param {string} key */
const press = (key) =>
  find(".viewer").dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
  );

/** A step ends when the browser has laid it out. */
function timeStep() {
  const start = performance.now();
  press("ArrowRight");
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

/** @param {number} frame */
async function stepThrough(frame) {
  await timeLines("open", frame, () => click("#console > .step-by-line"));
  const steps = [];
  for (let step = 0; step < STEPS; step++) {
    await wait(30);
    steps.push(timeStep());
  }
  await report("step", Math.max(...steps));
  press("End");
  await wait(200);
  await timeLines("next frame", frame + 1, () => press("ArrowRight"));
  press("Escape");
}

/** It asks about a field that the last frame changed, which takes two whole replays. */
async function askWhy() {
  click("button[aria-label=Inspect]");
  await until("the sketch's card", () => find(".object li .value button"));
  const links = [...document.querySelectorAll(".object li .value button")];
  /** @type {HTMLElement} */ (links.find((it) => it.textContent.includes("Game #"))).click();
  await until("the game's card", () => find(".object h2").textContent.startsWith("Game"));
  await wait(3000);
  const rows = [...document.querySelectorAll(".object li")];
  const row = rows.find((it) => it.querySelector(".changed")) ?? rows[0];
  await timeLines("why", undefined, () =>
    /** @type {HTMLElement} */ (row.querySelector(".why")).click(),
  );
  press("Escape");
  click("button[aria-label=Inspect]");
}

async function work() {
  await timeOfMark("game built");
  for (let number = 0; number < TRIES; number++) {
    await playTwoMinutes();
    await report("edit", await edit(2 * number));
    await wait(2000);
    await stepThrough(FRAMES);
    await edit(2 * number + 1);
    await askWhy();
  }
  await report("done", 0);
}

work().catch(reportFailure);
