// The teacher's mark, comment and scores for one student. Each goes to the marks as it is typed.

import { dom, setText, withCode } from "../../ui/dom.js";

/** @import { Coursework, MarkedRow, Review } from "#runtime/messages.js" */
/** @import { MarkingSession } from "../marking-session.js" */

const numberField = (ariaLabel = "") =>
  dom("input", { inputMode: "decimal", autocomplete: "off", maxLength: 12, ariaLabel });

/** "2." is on its way to "2.5". @param {HTMLInputElement} field */
const numberIn = (field) => field.value.trim().replace(/(\d)[.,]$/, "$1");

/** @type {(row: MarkedRow, work: Coursework) => string} */
function sourceOfMark({ calculated, review }, { rubric }) {
  const source = rubric.length > 0 ? "The points add up to" : "The checks gave";
  if (review.mark) {
    return calculated ? `Yours. ${source} ${calculated}.` : "Your mark counts.";
  } else if (calculated) {
    return `${source} ${calculated}.`;
  }
  const left = review.scores.filter((it) => !it).length;
  return left > 0 ? `Not marked: ${left} left to score.` : "Not marked until you give a mark.";
}

export class ReviewForm {
  #mark = numberField("Mark");
  #outOf = dom("span");
  #source = dom("small", { id: "source-of-mark" });
  #comment = dom("textarea", { rows: 3, autocomplete: "off", maxLength: 10_000 });
  #problem = dom("p", { className: "field-error", role: "alert" });
  /** @type {HTMLInputElement[]} */
  #scores = [];
  /** @type {Coursework | undefined} */
  #work;
  /** Ends when the marks have all that was typed. @type {Promise<void>} */
  #sending = Promise.resolve();
  rubric = dom("div", { className: "review-rubric" });
  fields = dom(
    "div",
    { className: "review-fields" },
    dom("div", {}, dom("label", {}, "Mark", this.#mark), this.#outOf, this.#source),
    this.#problem,
    dom("label", {}, "Comment to student", this.#comment),
  );

  constructor() {
    this.#mark.setAttribute("aria-describedby", this.#source.id);
  }

  get hasFocus() {
    return this.#all.some((field) => field === document.activeElement);
  }

  /** @param {MarkedRow} row @param {MarkingSession} session @param {(row: MarkedRow) => void} onChange */
  show(row, session, onChange) {
    const { work } = session;
    if (work !== this.#work) {
      this.#showRubric(work);
    }
    let latest = row;
    /**
     * Each field is sent alone, so that one that is refused costs none of the others.
     * @type {<Field extends HTMLInputElement | HTMLTextAreaElement>(field: Field, value: string, change: (review: Review) => Partial<Review>) => void}
     */
    const bind = (field, value, change) => {
      field.value = value;
      this.#setProblem(field, "");
      field.oninput = () => {
        this.#sending = this.#sending.then(async () => {
          try {
            latest = await session.review(row.index, {
              ...latest.review,
              ...change(latest.review),
            });
            this.#setProblem(field, "");
            this.#showMark(latest, work);
            onChange(latest);
          } catch (problem) {
            this.#setProblem(field, /** @type {Error} */ (problem).message);
          }
        });
      };
    };
    bind(this.#mark, row.review.mark, () => ({ mark: numberIn(this.#mark) }));
    bind(this.#comment, row.review.comment, () => ({ comment: this.#comment.value }));
    this.#scores.forEach((field, at) => {
      bind(field, row.review.scores[at], ({ scores }) => ({
        scores: scores.with(at, numberIn(field)),
      }));
    });
    this.#showMark(row, work);
    if (this.#scores.some((field) => field === document.activeElement)) {
      this.#scores[0].focus();
      this.#scores[0].select();
    } else if (this.#mark === document.activeElement) {
      this.#mark.select();
    }
  }

  /** Waits until the marks have all that was typed. If they refused a field, that gets the focus. */
  async isTakenIn() {
    for (let awaited; awaited !== this.#sending; ) {
      awaited = this.#sending;
      await awaited;
    }
    const refused = this.#all.find((field) => !field.validity.valid);
    refused?.focus();
    return !refused;
  }

  get #all() {
    return [...this.#scores, this.#mark, this.#comment];
  }

  /** @param {Coursework} work */
  #showRubric(work) {
    this.#work = work;
    this.#outOf.textContent = `of ${work.outOf}`;
    this.#scores = work.rubric.map(({ name, points }) => numberField(`${name}, out of ${points}`));
    const rows = work.rubric.map(({ name, detail, points }, at) =>
      dom(
        "label",
        {},
        dom("span", {}, dom("strong", {}, ...withCode(name)), " ", ...withCode(detail)),
        this.#scores[at],
        `of ${points}`,
      ),
    );
    this.rubric.replaceChildren(...(rows.length > 0 ? [dom("h2", {}, "Rubric"), ...rows] : []));
  }

  /** @param {MarkedRow} row @param {Coursework} work */
  #showMark(row, work) {
    this.#mark.placeholder = row.calculated;
    setText(this.#source, sourceOfMark(row, work));
  }

  /** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} problem */
  #setProblem(field, problem) {
    field.setCustomValidity(problem);
    field.ariaInvalid = String(problem !== "");
    setText(this.#problem, this.#all.map((it) => it.validationMessage).find(Boolean) ?? "");
  }
}
