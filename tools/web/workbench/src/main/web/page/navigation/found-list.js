// The panel under the editor that lists a name's uses, or what a search of the project has found.

import { shortName } from "../projects/model/file-kinds.js";
import { byId, dom, plainButton, setText } from "../ui/dom.js";
import { lineAt, placeAfter, placesOfWords } from "./places.js";

/** @import { TextPlace } from "#runtime/messages.js" */
/** @import { Texts } from "./places.js" */

const MOST_ROWS = 300;
const LETTERS_BEFORE = 40;
const LETTERS_AFTER = 120;
/** Drawing waits for a pause in typing, so that it slows no edit. */
const REDRAW_MS = 400;

export class FoundList {
  #panel = byId("found");
  #title = dom("h2");
  #words = dom("input", {
    type: "search",
    ariaLabel: "Search the project",
    placeholder: "Search the project",
    spellcheck: false,
  });
  #count = dom("p", { role: "status" });
  #rows = dom("div", { className: "found-rows" });
  /** A place whose letters have been changed is null. @type {(TextPlace | null)[]} */
  #places = [];
  /** What the places are in. @type {Texts} */
  #texts = {};
  #timer = 0;
  #goTo;

  /** @param {(place: TextPlace) => void} goTo @param {() => void} onClose */
  constructor(goTo, onClose) {
    this.#goTo = goTo;
    const close = () => {
      this.close();
      onClose();
    };
    const head = dom("div", { className: "found-head" }, this.#title, this.#words, this.#count);
    head.append(plainButton("Close", close));
    this.#panel.append(head, this.#rows);
    this.#words.oninput = () => this.#draw();
    this.#panel.onkeydown = (event) => (event.key === "Escape" ? close() : this.#handleKey(event));
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  close() {
    this.#panel.hidden = true;
  }

  /** @type {(name: string, places: TextPlace[], texts: Texts) => void} */
  showUses(name, places, texts) {
    this.#title.replaceChildren("Uses of ", dom("code", {}, name));
    this.#places = places;
    this.#open(texts, false);
    this.#rows.querySelector("button")?.focus();
  }

  /** With no words, it keeps the last. @type {(words: string, texts: Texts) => void} */
  showSearch(words, texts) {
    this.#words.value = words || this.#words.value;
    this.#open(texts, true);
    this.#words.focus();
    this.#words.select();
  }

  /** Moves the places with the code. @param {Texts} texts */
  follow(texts) {
    this.#places = this.#places.map((it) => it && placeAfter(it, this.#texts, texts));
    this.#texts = texts;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#draw(), REDRAW_MS);
  }

  /** @param {Texts} texts @param {boolean} isSearch */
  #open(texts, isSearch) {
    this.#texts = texts;
    this.#title.hidden = isSearch;
    this.#words.hidden = !isSearch;
    this.#panel.hidden = false;
    this.#draw();
    this.#rows.scrollTop = 0;
  }

  #draw() {
    clearTimeout(this.#timer);
    const isSearch = !this.#words.hidden;
    const all = isSearch
      ? placesOfWords(this.#texts, this.#words.value)
      : this.#places.filter((it) => it !== null);
    const shown = all.slice(0, MOST_ROWS);
    const focused = this.#buttons().indexOf(
      /** @type {HTMLButtonElement} */ (document.activeElement),
    );
    this.#places = shown;
    this.#rows.replaceChildren(
      ...shown.flatMap((place, index) => [
        ...(place.file === shown[index - 1]?.file ? [] : [dom("h3", {}, shortName(place.file))]),
        this.#row(place, index),
      ]),
    );
    this.#buttons()[focused]?.focus();
    setText(this.#count, isSearch && !this.#words.value ? "" : summaryOf(all));
  }

  /** @param {TextPlace} place @param {number} index */
  #row({ file, from, to, label }, index) {
    const text = this.#texts[file];
    const line = lineAt(text, from);
    const code = dom(
      "code",
      { className: "one-line" },
      text.slice(Math.max(line.from, from - LETTERS_BEFORE), from).trimStart(),
      dom("mark", {}, text.slice(from, to)),
      text.slice(to, Math.min(line.to, to + LETTERS_AFTER)),
    );
    const onclick = () => this.#places[index] && this.#goTo(this.#places[index]);
    // The arrow keys go through the list, so that Tab can pass it by.
    const properties = {
      onclick,
      tabIndex: index === 0 ? 0 : -1,
      title: `${shortName(file)}:${line.number}`,
    };
    return dom(
      "button",
      properties,
      dom("span", {}, `${line.number} `),
      code,
      dom("small", {}, ` ${label}`),
    );
  }

  #buttons() {
    return [...this.#rows.querySelectorAll("button")];
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const stops = [this.#words, ...this.#buttons()];
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
    } else if (event.key === "Enter" && event.target === this.#words) {
      event.preventDefault();
      stops[1]?.click();
    }
  }
}

/** @param {TextPlace[]} places */
function summaryOf(places) {
  /** @type {(count: number, noun: string) => string} */
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const files = counted(new Set(places.map((it) => it.file)).size, "file");
  const rest = places.length > MOST_ROWS ? `. The first ${MOST_ROWS} are shown` : "";
  return places.length === 0
    ? "Nothing found"
    : `${counted(places.length, "place")} in ${files}${rest}`;
}
