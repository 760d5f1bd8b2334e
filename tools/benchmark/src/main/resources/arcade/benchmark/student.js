// Works in the workbench as a student would, and posts each figure to BrowserVisit.java.

(async () => {
  const EDITS = Number(new URLSearchParams(location.search).get("edits"));
  const TYPED = " /* Letters come at the pace of a quick typist. */ int typed = 123456789;";
  const LETTER_MS = 80;

  /** @type {(ms: number) => Promise<void>} */
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  /** @type {(name: string, figure: number) => Promise<unknown>} */
  const report = (name, figure) => fetch("figure", { method: "POST", body: `${name}=${figure}` });
  /** @type {(selector: string) => HTMLElement} */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

  /** Seconds from an action to the page's next mark. @type {(mark: string, act: () => void) => Promise<number>} */
  async function secondsUntil(mark, act) {
    performance.clearMarks(mark);
    const start = performance.now();
    act();
    return ((await timeOfMark(mark)) - start) / 1000;
  }

  /** @param {string} mark */
  async function timeOfMark(mark) {
    while (performance.getEntriesByName(mark).length === 0) {
      await wait(10);
    }
    return performance.getEntriesByName(mark)[0].startTime;
  }

  /** @param {string} text */
  const type = (text) => () => void document.execCommand("insertText", false, text);

  /** @param {string} text */
  const paste = (text) => () => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // Firefox's ClipboardEvent drops the data that it is given.
    find(".cm-content").dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
  };

  /** It sends the events of a real click, which make the game pause. @param {string} selector */
  function click(selector) {
    find(selector).dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    find(selector).focus();
    find(selector).click();
  }

  const shown = await timeOfMark("game shown");
  if (!EDITS) {
    await report("first run, own game", shown / 1000);
    await report("done", 0);
    return;
  }
  await report("first run", shown / 1000);
  await report("first build", (await timeOfMark("game built")) / 1000);
  await wait(2000);
  await report("downloaded", 0);
  click(".cm-content");
  const line = [...document.querySelectorAll(".cm-line")].find((it) =>
    it.textContent.endsWith("PApplet {"),
  );
  getSelection()?.collapse(line ?? null, line?.childNodes.length);
  await wait(100);

  for (let i = 0; i < EDITS; i++) {
    if (i < 5) {
      await report(
        "error",
        await secondsUntil("error shown", paste(`\n  void use${i}() { edit${i}++; }`)),
      );
    }
    await report("edit", await secondsUntil("game shown", paste(`\n  int edit${i} = ${i};`)));
  }

  let longest = 0;
  for (const letter of TYPED) {
    const start = performance.now();
    type(letter)();
    await wait(LETTER_MS);
    longest = Math.max(longest, performance.now() - start - LETTER_MS);
  }
  await report("stall", longest);
  await report("typed edit", await secondsUntil("game shown", type(" ")));

  await report("check fresh", await secondsUntil("checks done", () => click("#check")));
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await (await fetch("solved.zip")).blob()], "solved.zip"));
  await secondsUntil("game shown", () =>
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer })),
  );
  await report("check solved", await secondsUntil("checks done", () => click("#check")));
  await report("solved", document.querySelectorAll(".exercise[data-outcome=DONE]").length);
  await wait(2000);
  location.reload(); // By now the address is the solved project's, and has no number of edits.
})();
