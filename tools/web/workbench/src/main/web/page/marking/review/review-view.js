// One student's work at a time: what marking found, their changes, their game, and the teacher's mark.

import { dom, plainButton } from "../../ui/dom.js";
import { findingsOf } from "./findings.js";
import { ReviewForm } from "./review-form.js";
import { ReviewedChanges } from "./reviewed-changes.js";
import { ReviewedGame } from "./reviewed-game.js";

/** @import { MarkedRow, Play } from "#runtime/messages.js" */
/** @import { MarkingSession } from "../marking-session.js" */

/**
 * @typedef {object} ReviewedClass
 * @property {MarkingSession} session
 * @property {() => MarkedRow[]} rows those that have been marked, in the grid's order
 * @property {(index: number) => {game: number, plays: (Play | undefined)[]}} checked which of a hand-in's games was marked, and each failed check's play
 * @property {(row: MarkedRow) => void} onChange
 * @property {(index: number) => void} onClose is to close this view, and is told the last student
 */

/** @type {(words: string, key: string, label: string, onclick: () => void) => HTMLButtonElement} */
function keyButton(words, key, label, onclick) {
  const button = plainButton(`${words} `, onclick);
  button.ariaKeyShortcuts = key;
  button.append(dom("kbd", {}, label));
  return button;
}

export class ReviewView {
  #root;
  #class = /** @type {ReviewedClass} */ ({});
  /** Undefined while the view is closed. @type {MarkedRow | undefined} */
  #row;
  #name = dom("h1", { className: "one-line", tabIndex: -1, ariaLive: "polite" });
  #place = dom("span", { className: "review-place" });
  #previous = keyButton("Previous student", "PageUp", "Page Up", () => this.#move(-1));
  #next = keyButton("Next student", "PageDown", "Page Down", () => this.#move(1));
  #findings = dom("div");
  #scroller;
  #form = new ReviewForm();
  #changes = new ReviewedChanges();
  #playPane = dom("section", { ariaLabel: "Their program" });
  /** @type {ReviewedGame | undefined} */
  #madeGame;

  /** @param {HTMLElement} root @param {HTMLElement} keeping the choice to keep marks on this computer */
  constructor(root, keeping) {
    this.#root = root;
    const back = plainButton("Back to the class", () => this.#leave());
    this.#scroller = dom(
      "div",
      { className: "review-scroller" },
      this.#findings,
      this.#form.rubric,
    );
    const side = dom(
      "section",
      { ariaLabel: "Marking" },
      this.#scroller,
      this.#form.fields,
      keeping,
    );
    root.append(
      dom("header", {}, back, this.#name, this.#place, this.#previous, this.#next),
      dom("div", { className: "review-panes" }, side, this.#changes.element, this.#playPane),
    );
    addEventListener("keydown", (event) => this.#handleKey(event), { capture: true });
  }

  /** @param {ReviewedClass} reviewed @param {number} index */
  open(reviewed, index) {
    this.#class = reviewed;
    this.#root.hidden = false;
    this.#show(/** @type {MarkedRow} */ (reviewed.rows().find((it) => it.index === index)));
  }

  /** Stops the game, and lets go of the student's work. */
  close() {
    this.#row = undefined;
    this.#madeGame?.close();
    this.#changes.clear();
    this.#root.hidden = true;
  }

  /** Call it when more rows have been marked. */
  showPlace() {
    if (this.#row) {
      const [place, count] = [this.#placeInClass + 1, this.#class.rows().length];
      this.#place.textContent = `${place} of ${count}`;
      // A button that was disabled would lose the focus.
      this.#previous.ariaDisabled = String(place === 1);
      this.#next.ariaDisabled = String(place === count);
    }
  }

  /** It has workers of its own, so it is not made until a student is opened. */
  get #game() {
    this.#madeGame ??= new ReviewedGame(this.#playPane, (file, line) =>
      this.#changes.goTo(file, line),
    );
    return this.#madeGame;
  }

  get #placeInClass() {
    return this.#class.rows().findIndex((it) => it.index === this.#row?.index);
  }

  /** @param {MarkedRow} row */
  async #show(row) {
    const { session, onChange } = this.#class;
    const { plays } = this.#class.checked(row.index);
    const isTyping = this.#form.hasFocus;
    this.#row = row;
    this.#name.textContent = row.student;
    this.showPlace();
    const watchers = plays.map(
      (play, at) => play && (() => this.#game.watch(play, row.verdicts[at].reason)),
    );
    this.#findings.replaceChildren(...findingsOf(row, session.work, watchers));
    this.#scroller.scrollTop = 0;
    this.#form.show(row, session, onChange);
    this.#changes.clear();
    this.#game.stop();
    // If a button kept the focus, a game's SPACE would press it.
    if (!isTyping) {
      this.#name.focus();
    }
    const { game, whyNot } = await this.#workOf(row);
    if (row !== this.#row) {
      return;
    }
    this.#changes.show(game);
    if (!game) {
      this.#game.showWhyNot(whyNot, "");
    } else if (!row.compiles && row.report) {
      this.#game.showWhyNot("It does not compile.", row.report);
    } else if (await this.#game.play(game)) {
      if (document.activeElement === this.#name) {
        this.#game.focus();
      }
      this.#prepareNext(row);
    }
  }

  /** @param {MarkedRow} row the one on show */
  async #prepareNext(row) {
    const next = this.#class.rows()[this.#placeInClass + 1];
    const game = next?.compiles && (await this.#workOf(next)).game;
    if (game && row === this.#row) {
      this.#game.prepare(game);
    }
  }

  /** @param {MarkedRow} row */
  async #workOf({ index }) {
    const { session, checked } = this.#class;
    const { games, whyNot } = await session
      .open(index)
      .catch((problem) => ({ games: [], whyNot: String(problem.message) }));
    return { game: games.at(checked(index).game), whyNot };
  }

  /** @param {number} by */
  async #move(by) {
    const row =
      (await this.#form.isTakenIn()) && this.#row && this.#class.rows()[this.#placeInClass + by];
    if (row) {
      this.#show(row);
    }
  }

  async #leave() {
    const row = (await this.#form.isTakenIn()) && this.#row;
    if (row) {
      this.#class.onClose(row.index);
    }
  }

  /** No text has these keys in it, and few games use them. @param {KeyboardEvent} event */
  #handleKey(event) {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    if (!this.#row || ctrlKey || metaKey || shiftKey || document.querySelector("dialog[open]")) {
      return;
    }
    if ((key === "PageUp" || key === "PageDown") && !this.#game.takesPageKeys) {
      event.preventDefault();
      event.stopPropagation();
      this.#move(key === "PageUp" ? -1 : 1);
    }
  }
}
