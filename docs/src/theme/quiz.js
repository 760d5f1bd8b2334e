// What quiz.html runs: it keeps the form, the address and the paper in step.

import { byId, dom, setText } from "#workbench/page/ui/dom.js";
import {
  choiceIn,
  chooseQuestions,
  lengthOf,
  minutesOf,
  pointsOf,
  queryOf,
} from "./scripts/quiz-choice.js";
import { counted, paperOf } from "./scripts/quiz-paper.js";

/** @import { Asked, QuizChoice, QuizSitting } from "./scripts/quiz-choice.js" */

/** @type {QuizSitting[]} */
const sittings = Reflect.get(window, "arcadeQuiz");
const form = /** @type {HTMLFormElement} */ (byId("quiz-form"));
const lengthField = /** @type {HTMLInputElement} */ (byId("quiz-length"));
const shown = /** @type {RadioNodeList} */ (form.elements.namedItem("show"));
const choice = choiceIn(location.search);

/** Each tick box, and the sittings that it stands for. @type {Map<HTMLInputElement, string[]>} */
const boxes = new Map();

// A teacher who comes with no address of a quiz should not get the same one as everybody else.
if (choice.sittings.length === 0) {
  choice.seed = newSeed();
}
byId("quiz-sittings").append(...[...new Set(sittings.map((it) => it.chapter))].map(chapterBoxes));
lengthField.value = String(choice.length);
shown.value = choice.show;
form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  const box = /** @type {HTMLInputElement} */ (target);
  const ids = boxes.get(box) ?? [];
  const isTicked = (/** @type {string} */ id) =>
    ids.includes(id) ? box.checked : choice.sittings.includes(id);
  change({
    sittings: sittings.map((it) => it.id).filter(isTicked),
    length: lengthOf(lengthField.value),
    show: shown.value,
  });
};
lengthField.onchange = () => {
  lengthField.value = String(choice.length);
};
byId("quiz-other").onclick = () => change({ seed: newSeed() });
byId("quiz-restore").onclick = () => {
  change({ without: [] });
  byId("quiz-other").focus();
};
byId("quiz-print").onclick = () => print();
draw();

function newSeed() {
  return String(Math.floor(Math.random() * 1e6));
}

/** @param {Partial<QuizChoice>} part */
function change(part) {
  history.replaceState(null, "", queryOf(Object.assign(choice, part)));
  draw();
}

/** @param {string} chapter */
function chapterBoxes(chapter) {
  /** @type {(words: string, ids: string[]) => HTMLElement} */
  const tickBox = (words, ids) => {
    const box = dom("input", { type: "checkbox" });
    boxes.set(box, ids);
    return dom("label", {}, box, words);
  };
  const own = sittings.filter((it) => it.chapter === chapter);
  const ids = own.map((it) => it.id);
  const legend = dom("legend", {}, tickBox(chapter, ids));
  return dom("fieldset", {}, legend, ...own.map((it) => tickBox(it.title, [it.id])));
}

function draw() {
  for (const [box, ids] of boxes) {
    const ticked = ids.filter((id) => choice.sittings.includes(id));
    box.checked = ticked.length === ids.length;
    box.indeterminate = ticked.length > 0 && !box.checked;
  }
  const asked = chooseQuestions(sittings, choice);
  const isEmpty = asked.length === 0;
  byId("quiz-paper").replaceChildren(...(isEmpty ? [] : paperOf(asked, choice.show, leaveOut)));
  setText(byId("quiz-summary"), summaryOf(asked));
  const what = choice.show === "key" ? "the key" : `sheet ${choice.show.toUpperCase()}`;
  setText(byId("quiz-print"), `Print ${what}`);
  byId("quiz-print").toggleAttribute("disabled", isEmpty);
  byId("quiz-other").toggleAttribute("disabled", isEmpty);
  byId("quiz-restore").hidden = choice.without.length === 0;
  setText(byId("quiz-restore"), `Put back ${counted(choice.without.length, "question")}`);
}

/** Keeps the keyboard's place, as the button that was pressed is made anew. @param {string} name */
function leaveOut(name) {
  const buttons = () => [...byId("quiz-paper").querySelectorAll("button")];
  const place = buttons().findIndex((it) => it.matches(":focus"));
  change({ without: [...choice.without, name] });
  (buttons()[place] ?? buttons().at(-1) ?? byId("quiz-restore")).focus({ preventScroll: true });
}

/** @param {Asked[]} asked */
function summaryOf(asked) {
  if (!sittings.some((it) => choice.sittings.includes(it.id))) {
    return "Tick one or more sittings.";
  }
  const sizes = `${counted(asked.length, "question")}, ${counted(pointsOf(asked), "point")}`;
  const isShort = asked.length < choice.length;
  const advice = isShort ? " These sittings have no more, so tick another for a longer quiz." : "";
  return `${sizes}, about ${minutesOf(asked)} minutes.${advice}`;
}
