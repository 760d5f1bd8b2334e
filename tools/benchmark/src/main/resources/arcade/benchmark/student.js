// Works in the workbench as a student would, and posts each figure to Visit.java.

(async () => {
  const EDITS = Number(new URLSearchParams(location.search).get("edits"));
  const TYPED = " /* Letters come at the pace of a quick typist. */ int typed = 123456789;";
  const LETTER_MS = 80;

  /** @type {(ms: number) => Promise<void>} */
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  /** @type {(name: string, figure: number) => Promise<unknown>} */
  const tell = (name, figure) => fetch("figure", { method: "POST", body: `${name}=${figure}` });
  /** @type {(selector: string) => HTMLElement} */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

  /** Seconds from an action to the page's next mark. @type {(mark: string, act: () => void) => Promise<number>} */
  async function until(mark, act) {
    performance.clearMarks(mark);
    const start = performance.now();
    act();
    return ((await marked(mark)) - start) / 1000;
  }

  /** @param {string} mark */
  async function marked(mark) {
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

  /** As for a real click, the game then waits. @param {string} selector */
  function click(selector) {
    find(selector).dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    find(selector).focus();
    find(selector).click();
  }

  const shown = await marked("game shown");
  if (!EDITS) {
    await tell("first run, own game", shown / 1000);
    await tell("done", 0);
    return;
  }
  await tell("first run", shown / 1000);
  await tell("first build", (await marked("game built")) / 1000);
  await wait(2000);
  await tell("downloaded", 0);
  click(".cm-content");
  const line = [...document.querySelectorAll(".cm-line")].find((it) =>
    it.textContent.endsWith("PApplet {"),
  );
  getSelection()?.collapse(line ?? null, line?.childNodes.length);
  await wait(100);

  for (let i = 0; i < EDITS; i++) {
    if (i < 5) {
      await tell("error", await until("error shown", paste(`\n  void use${i}() { edit${i}++; }`)));
    }
    await tell("edit", await until("game shown", paste(`\n  int edit${i} = ${i};`)));
  }

  let longest = 0;
  for (const letter of TYPED) {
    const start = performance.now();
    type(letter)();
    await wait(LETTER_MS);
    longest = Math.max(longest, performance.now() - start - LETTER_MS);
  }
  await tell("stall", longest);
  await tell("typed edit", await until("game shown", type(" ")));

  await tell("check fresh", await until("checks done", () => click("#check")));
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await (await fetch("solved.zip")).blob()], "solved.zip"));
  await until("game shown", () =>
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer })),
  );
  await tell("check solved", await until("checks done", () => click("#check")));
  await tell(
    "solved",
    Number(find("#exercises-panel").textContent.match(/(\d+) of \d+ done/)?.[1]),
  );
  await wait(2000);
  location.reload(); // By now the address is the solved project's, and has no number of edits.
})();
