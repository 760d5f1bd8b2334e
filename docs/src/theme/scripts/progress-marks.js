// Shows what is done: beside each task, drill and exercise, and in a box at the top of the page.

import { HELP_WORDS, isPassed } from "#workbench/page/progress/answers.js";
import { pageProgress } from "#workbench/page/progress/page-progress.js";
import { placeToCarryOn, tasksToDoAgain } from "#workbench/page/progress/suggestions.js";
import { dom, setText } from "#workbench/page/ui/dom.js";

/** @import { Answer } from "#workbench/page/progress/answers.js" */
/** @import { Sitting } from "#workbench/page/progress/suggestions.js" */

export function setUpProgress() {
  const box = document.querySelector(".standing");
  if (!box) {
    return;
  }
  const progress = pageProgress();
  const items = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-item]")]);
  const keys = items.map((it) => it.dataset.item ?? "");
  const marks = items.map((item) =>
    (item.querySelector(".title") ?? item).appendChild(dom("span", { className: "state" })),
  );
  const warning = dom("p", { className: "not-kept", role: "alert" });
  document.body.append(warning);
  /** @type {Promise<Sitting[]> | undefined} */
  let outline;
  const draw = async () => {
    keys.forEach((key, at) => {
      setText(marks[at], stateOf(key, progress.answers(key)));
      items[at].classList.toggle("done", progress.isDone(key));
    });
    const hasWork = Object.keys(progress.work).length > 0;
    setText(warning, hasWork || isProgressPage() ? progress.warning : "");
    if (hasWork || isProgressPage()) {
      outline ??= loadOutline();
      const lines = standingOf(keys, await outline);
      // A link that is replaced as the tab comes to the front would lose its click.
      if (lines.map((it) => it.textContent).join("") !== box.textContent) {
        box.replaceChildren(...lines);
      }
    } else {
      box.replaceChildren();
    }
  };
  progress.addEventListener("change", draw);
  draw();
}

const isProgressPage = () => document.querySelector(".work-file") !== null;

/** @returns {Promise<Sitting[]>} */
function loadOutline() {
  const script = dom("script", { src: "theme/outline.js" });
  return new Promise((resolve) => {
    script.onload = script.onerror = () => resolve(Reflect.get(script, "provides") ?? []);
    document.head.append(script);
  });
}

/** @param {string} key @param {Answer[]} answers */
function stateOf(key, answers) {
  const pass = answers.findLast(isPassed);
  if (pass) {
    return pass.help > 0 ? "✓ Done, with help" : "✓ Done";
  }
  // One press of Check judges all of a lesson's exercises, begun or not.
  const notDone = key.startsWith("exercise/") ? "Not done yet" : "Started";
  return answers.length > 0 ? notDone : "";
}

/** @param {string[]} keys those of this page's items @param {Sitting[]} outline */
function standingOf(keys, outline) {
  const { work, hasWorkToDownload } = pageProgress();
  /** @type {(label: string, ...content: (Node | string)[]) => HTMLElement} */
  const row = (label, ...content) =>
    dom("div", {}, dom("b", {}, label), " ", dom("div", {}, ...content));
  const rows = [row(isProgressPage() ? "Done" : "Done here", countsOf(keys))];
  const place = placeToCarryOn(outline, work);
  if (place) {
    const { sitting, item } = place;
    const { href, title } = item ?? sitting;
    const where = dom("small", {}, `in ${sitting.chapter}`);
    rows.push(
      row(
        Object.keys(work).length > 0 ? "Carry on" : "Begin with",
        dom("a", { href }, title),
        " ",
        where,
      ),
    );
  }
  const again = tasksToDoAgain(outline, work).map(({ item, help }) => {
    const why = dom("small", {}, help > 0 ? `needed ${HELP_WORDS[help] ?? "help"}` : "");
    return dom("div", {}, dom("a", { href: `${item.href}&again` }, item.title), " ", why);
  });
  if (again.length > 0) {
    rows.push(row("Do again", ...again));
  }
  if (hasWorkToDownload) {
    const link = dom("a", { href: "progress.html#your-file" }, "Download it");
    rows.push(row("Your work", "Your newest work is only in this browser. ", link, "."));
  }
  return rows;
}

/** Such as "3 of 12 tasks, 0 of 4 drills". @param {string[]} keys */
function countsOf(keys) {
  const counts = ["task", "drill", "exercise"].flatMap((kind) => {
    const all = keys.filter((key) => key.startsWith(`${kind}/`));
    const done = all.filter((key) => pageProgress().isDone(key));
    const noun = all.length === 1 ? kind : `${kind}s`;
    return all.length > 0 ? [`${done.length} of ${all.length} ${noun}`] : [];
  });
  return counts.join(", ");
}
