// Edits and checks a game as a student would, for WorkbenchCommand.java.

import {
  click,
  firstAddress,
  paste,
  report,
  reportFailure,
  secondsUntil,
  timeOfMark,
  wait,
} from "./page-actions.js";

const TYPED = " /* Letters come at the pace of a quick typist. */ int typed = 123456789;";
const LETTER_MS = 80;

/** @param {string} text */
const type = (text) => void document.execCommand("insertText", false, text);

/** @param {number} edits */
async function editGame(edits) {
  await report("first run", (await timeOfMark("game shown")) / 1000);
  await report("first build", (await timeOfMark("game built")) / 1000);
  await wait(2000);
  await report("download", 0);
  click(".cm-content");
  const line = [...document.querySelectorAll(".cm-line")].find((it) =>
    it.textContent.endsWith("PApplet {"),
  );
  getSelection()?.collapse(line ?? null, line?.childNodes.length);
  await wait(100);

  for (let i = 0; i < edits; i++) {
    if (i < 5) {
      const wrong = `\n  void use${i}() { edit${i}++; }`;
      await report("error", await secondsUntil("error shown", () => paste(wrong)));
    }
    await report("edit", await secondsUntil("game shown", () => paste(`\n  int edit${i} = ${i};`)));
  }
}

async function typeAndCheck() {
  let longest = 0;
  for (const letter of TYPED) {
    const start = performance.now();
    type(letter);
    await wait(LETTER_MS);
    longest = Math.max(longest, performance.now() - start - LETTER_MS);
  }
  await report("stall", longest);
  await secondsUntil("game shown", () => type(" "));

  await secondsUntil("checks done", () => click("#check"));
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await (await fetch("solved.zip")).blob()], "solved.zip"));
  await secondsUntil("game shown", () =>
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer })),
  );
  await report("check solved", await secondsUntil("checks done", () => click("#check")));
  await report("solved", document.querySelectorAll(".exercise[data-outcome=DONE]").length);
  await wait(2000);
}

async function work() {
  const address = firstAddress();
  const edits = Number(address.get("edits"));
  if (!edits) {
    await timeOfMark("game shown");
    await report("done", 0);
    return;
  }
  await editGame(edits);
  if (address.has("only-edits")) {
    await report("done", 0);
  } else {
    await typeAndCheck();
    location.reload(); // By now the address is the solved project's, and has no number of edits.
  }
}

work().catch(reportFailure);
