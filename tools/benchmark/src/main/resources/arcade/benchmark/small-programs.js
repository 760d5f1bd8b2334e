// Reads a chapter, and then writes a test, a console program and two practice tasks, each in a page
// of its own, for SmallProgramsCommand.java.

import {
  click,
  find,
  firstAddress,
  paste,
  report,
  reportFailure,
  secondsUntil,
  timeOfMark,
  until,
  wait,
} from "./page-actions.js";

/** Each try has a number of its own in its code, so that no earlier work can answer it. */
const TRIES = [1, 2, 3, 4, 5];
const CONSOLE_RUNS = 3;
const LINES = 100;

/** @param {number} number */
const boxTest = (number) => `package game;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
class BoxTest {
  @Test void boxContainsItsCentre() { assertTrue(new Box(${number}, 0, 8, 8).contains(${number}, 0)); }
}`;

/** @param {number} number */
const adder = (number) => `import java.util.Scanner;
public class Main {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    System.out.println("Adder ${number}");
    int total = 0;
    while (keyboard.hasNextInt()) {
      total += keyboard.nextInt();
      System.out.printf("Total %d%n", total);
    }
  }
}`;

/** @param {number} number */
const privateScore = (number) => `class Score {
  private int points;
  private int attempt = ${number};
  void add(int more) { points += more; }
  int points() { return points; }
}`;

/** @param {number} number */
const flyingUfo = (number) => `public class Sketch extends Sky {
  int ufoX = 240;
  int ufoY = 180;
  void update() {
    if (keys.isHeld(LEFT)) { ufoX -= 4; }
    if (keys.isHeld(RIGHT)) { ufoX += 4; }
    if (keys.isHeld(UP)) { ufoY -= 4; }
    if (keys.isHeld(DOWN)) { ufoY += 4; }
  }
  void drawField() {
    pictures.draw("ufo", ufoX, ufoY);
    drawWords("Attempt ${number}", 18, 30);
  }
}`;

/** @type {(selector: string, words: string) => boolean} */
const says = (selector, words) => Boolean(find(selector)?.textContent.includes(words));

/** A time counts only if the page then shows the right thing. @type {(selector: string, words: string) => void} */
function requireWords(selector, words) {
  if (!says(selector, words)) {
    throw new Error(`Expected “${words}”, but the page says “${find(selector)?.textContent}”.`);
  }
}

/** @param {string} text */
function replaceCode(text) {
  click(".cm-content");
  find(".cm-content").dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
  paste(text);
}

/** @type {(selector: string, text: string) => void} */
function enter(selector, text) {
  const input = /** @type {HTMLInputElement} */ (find(selector));
  input.value = text;
  input.form?.requestSubmit();
}

async function readChapter() {
  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
    scrollTo({ top, behavior: "instant" });
    await wait(50);
  }
  await wait(2000);
  await report("download to read", 0);
  location.assign("workbench.html?lesson=3");
}

async function writeTest() {
  await timeOfMark("game built");
  await secondsUntil("tests done", () => click("#test"));
  click("#tests-panel .test-list button");
  enter("dialog[open] input", "BoxTest");
  await until("the new test", () => says(".cm-content", "class BoxTest"));
  for (const number of [0, ...TRIES]) {
    replaceCode(boxTest(number));
    const seconds = await secondsUntil("tests done", () => click("#test"));
    requireWords("#tests-panel [role=status]", "1 passed, 0 failed");
    await report(number === 0 ? "first test" : "test", seconds);
    if (number === 0) {
      await report("download to test", 0);
    }
  }
  location.assign("workbench.html?lesson=console");
}

async function writeConsoleProgram() {
  const log = ".terminal [role=log]";
  await timeOfMark("game built");
  await timeOfMark("game shown");
  for (const number of TRIES) {
    const seconds = await secondsUntil("game shown", () => replaceCode(adder(number)));
    requireWords(log, `Adder ${number}`);
    await report("console edit", seconds);
  }
  for (let run = 0; run < CONSOLE_RUNS; run++) {
    for (let line = 1; line <= LINES; line++) {
      const seconds = await secondsUntil("line answered", () => enter(".terminal input", "1"));
      requireWords(log, `Total ${line}\n`);
      await report(`typed line ${line}`, seconds);
    }
    click(".terminal [name=again]");
    await until("a new run", () => find(".terminal[data-phase=waiting]") && !says(log, "Total"));
  }
  location.assign("workbench.html?practice=score-kept-private");
}

/** @type {(row: string, answer: string) => Promise<void>} */
async function answerTask(row, answer) {
  replaceCode(answer);
  const seconds = await secondsUntil("task verdict", () => click("#check"));
  requireWords(".verdict", "This task is done");
  await report(row, seconds);
}

/** A link to a task opens in this page, so the compiler stays loaded. @param {string} name */
async function openTask(name) {
  find("#next").setAttribute("href", `workbench.html?practice=${name}`);
  await secondsUntil("task ready", () => click("#next"));
}

async function doTasks() {
  await timeOfMark("task ready");
  for (const number of TRIES) {
    await answerTask("task of classes", privateScore(number));
  }
  await openTask("fill-two-holes");
  while (find("#next").matches("[href*='?practice=']")) {
    performance.clearMarks("task ready");
    await report("next task", await secondsUntil("task shown", () => click("#next")));
    await timeOfMark("task ready");
  }
  await openTask("fly-the-ufo");
  for (const number of TRIES) {
    performance.clearMarks("game shown");
    await answerTask("task that plays", flyingUfo(number));
    await timeOfMark("game shown");
  }
  await report("done", 0);
}

function work() {
  const address = firstAddress();
  if (address.has("lesson")) {
    return address.get("lesson") === "console" ? writeConsoleProgram() : writeTest();
  }
  return address.has("practice") ? doTasks() : readChapter();
}

work().catch(reportFailure);
