// The panel that shows a scene: the open calls on the left, and the objects beside them.

import { dom, plainButton } from "../ui/dom.js";
import { arrowElement, partElement, partInWords, placed, svg } from "./box-elements.js";
import { GAP } from "./box-layout.js";
import { MORE_CALLS } from "./call-boxes.js";
import { questionsAbout } from "./questions.js";
import { Scene } from "./scene.js";

/** @import { Box, Part, Rectangle } from "./boxes.js" */
/** @import { QuestionHooks } from "./questions.js" */
/** @import { Run } from "./run.js" */

/**
 * @typedef {object} CodeHooks
 * @property {(file: string, line: number) => string} [lineText]
 * @property {(file: string, line: number) => void} [onCall] the student has chosen the call that is at this line
 * @typedef {CodeHooks & QuestionHooks} PictureHooks
 */

/** @typedef {{box: Box, part: Part, element: HTMLElement}} Choosable */

const LARGER = 1.35;
const HINT = "Click a value to ask about it. + opens an object.";

/** @type {Record<string, [x: number, y: number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(it: Choosable) => Rectangle} */
const areaOf = ({ box, part }) => ({ ...part, x: box.x + part.x, y: box.y + part.y });

export class MemoryPicture {
  #lines = svg("svg", { "aria-hidden": "true" });
  #sheet = dom("div", { className: "memory-sheet" }, this.#lines);
  #scroller = dom(
    "div",
    { className: "memory-view", tabIndex: -1, role: "group", ariaLabel: "Memory" },
    this.#sheet,
  );
  #below = plainButton("▼ See the change", () => this.#reveal(this.#hiddenChange()));
  #about = dom("span");
  #questions = dom("span", { className: "memory-questions" });
  #hooks;
  #goTo;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {ReturnType<Scene["at"]> | undefined} */
  #shown;
  /** @type {Map<number, HTMLElement>} */
  #boxes = new Map();
  /** @type {Map<string, Choosable>} */
  #parts = new Map();
  #chosen = "";
  #step = -1;
  #outward = 0;
  #scale = 1;

  /** @param {PictureHooks} hooks @param {(step: number, note: string) => void} goTo */
  constructor(hooks, goTo) {
    this.#hooks = hooks;
    this.#goTo = goTo;
    const larger = plainButton("Larger", () => {
      this.#scale = this.#scale > 1 ? 1 : LARGER;
      larger.ariaPressed = `${this.#scale > 1}`;
      this.#draw();
    });
    larger.ariaPressed = "false";
    this.element = dom(
      "section",
      {
        className: "memory",
        ariaLabel: "The open calls and their objects. Arrow keys move about.",
      },
      this.#scroller,
      dom("footer", {}, this.#about, this.#questions, this.#below, larger),
    );
    this.#scroller.onscroll = () => this.#offerChange();
    this.#sheet.onkeydown = (event) => this.#moveByKey(event);
    // After a click the arrow keys still step. They move about the picture only after Tab.
    this.#sheet.onmousedown = (event) => {
      event.preventDefault();
      this.#scroller.focus({ preventScroll: true });
    };
    new ResizeObserver(() => this.#draw()).observe(this.element);
  }

  /** @param {Run} run */
  open(run) {
    this.#scene = new Scene(run, this.#hooks.lineText);
    this.#scroller.scrollTop = 0;
    this.#chosen = "";
  }

  /** @param {number} step */
  show(step) {
    this.#step = step;
    this.#outward = 0;
    this.#draw();
  }

  #draw() {
    const scene = this.#scene;
    const hadFocus = this.#sheet.contains(document.activeElement);
    const width = this.#scroller.clientWidth / this.#scale;
    const height = this.#scroller.offsetHeight / this.#scale;
    // Read now, since after the boxes have changed it would force another layout.
    const seen = this.#bottomOfView();
    // Until it is in the page it has no size. The observer then draws it.
    this.#shown =
      width > 0 && this.#step >= 0
        ? scene?.at(this.#step, this.#outward, width, height)
        : undefined;
    const { boxes = [], arrows = [] } = this.#shown ?? {};
    const linked = new Set(arrows.map((it) => it.part));
    const holders = new Set(boxes.map((it) => it.holder));
    this.#parts.clear();
    this.#boxes = new Map(
      boxes.map((box) => {
        const element = this.#boxes.get(box.holder) ?? dom("div", { role: "group" });
        element.className = `memory-box ${box.classes}`;
        element.ariaLabel = `${box.holder < 0 ? "" : "Call: "}${box.parts[0].text}`;
        element.replaceChildren(
          ...box.parts.map((part) => {
            const link = linked.has(part)
              ? "arrow"
              : holders.has(part.value ?? 0)
                ? "drawn"
                : "folded";
            return this.#partElement(box, part, link);
          }),
        );
        return [box.holder, placed(element, box)];
      }),
    );
    this.#lines.replaceChildren(...arrows.map(arrowElement));
    this.#sheet.replaceChildren(...this.#boxes.values(), this.#lines);
    const bottom = Math.max(0, ...boxes.map((it) => it.y + it.height + GAP / 2));
    Object.assign(this.#sheet.style, {
      height: `${bottom}px`,
      width: `${width}px`,
      scale: this.#scale,
    });
    const stop = this.#choose(this.#chosen);
    if (hadFocus) {
      (stop ?? this.#scroller).focus({ preventScroll: true });
    }
    this.#offerChange(seen);
  }

  #bottomOfView() {
    return (this.#scroller.scrollTop + this.#scroller.clientHeight) / this.#scale;
  }

  /** The picture never scrolls by itself, since it is to keep still. */
  #offerChange(bottom = this.#bottomOfView()) {
    const isOffered = Boolean(this.#hiddenChange(bottom));
    if (!isOffered && document.activeElement === this.#below) {
      this.#scroller.focus({ preventScroll: true });
    }
    this.#below.hidden = !isOffered;
  }

  #hiddenChange(bottom = this.#bottomOfView()) {
    const changed = [...this.#parts.values()].filter(({ part }) => part.was !== undefined);
    return changed.map(areaOf).find((it) => it.y + it.height / 2 > bottom);
  }

  /** @param {Box} box @param {Part} part @param {"arrow" | "drawn" | "folded"} link */
  #partElement(box, part, link) {
    const element = partElement(/** @type {Scene} */ (this.#scene).run, box, part, link);
    if (part.key) {
      // An array can be drawn twice: by itself, and as a row of a grid.
      const key = `${box.holder} ${part.key}`;
      this.#parts.set(key, { box, part, element });
      element.onfocus = () => this.#choose(key);
      element.onclick = () => {
        this.#chosen = key;
        this.#activate(box, part);
      };
    }
    return element;
  }

  /** @param {Box} box @param {Part} part */
  #activate({ holder }, { role, corner, value = 0 }) {
    const scene = /** @type {Scene} */ (this.#scene);
    const calls = this.#shown?.heap.calls ?? [];
    if (corner) {
      scene.turn(holder, corner, this.#step);
    } else if (value < 0 && !this.#boxes.has(value)) {
      scene.opened.set(value, true);
    } else if (role === "title" && holder >= 0) {
      const depth =
        holder >= MORE_CALLS ? holder - MORE_CALLS : calls.findIndex((it) => it.call === holder);
      this.#outward = calls.length - 1 - depth;
      this.#hooks.onCall?.(calls[depth].method.file, calls[depth].line);
    }
    this.#draw();
    this.#reveal(this.#shown?.boxes.find((it) => value < 0 && it.holder === value));
  }

  /** Marks a part and the object that it refers to, and gives the picture's one tab stop. @param {string} key */
  #choose(key) {
    this.#chosen = key;
    const chosen = this.#parts.get(key);
    const stop = chosen ?? this.#parts.get(`${this.#shown?.present} ${this.#shown?.present}`);
    for (const it of this.#parts.values()) {
      it.element.tabIndex = it === stop ? 0 : -1;
      it.element.classList.toggle("chosen", it === chosen);
    }
    const { value = 0, role } = chosen?.part ?? {};
    const object = value < 0 ? value : role === "title" ? Math.min(chosen?.box.holder ?? 0, 0) : 0;
    this.#boxes.forEach(
      (box, holder) => void box.classList.toggle("chosen", object < 0 && holder === object),
    );
    this.#shown?.arrows.forEach(({ part, target }, at) => {
      this.#lines.children[at].classList.toggle(
        "chosen",
        part === chosen?.part || (!value && target === object),
      );
    });
    const hadFocus = this.#questions.contains(document.activeElement);
    const heap = this.#shown?.heap;
    const questions =
      chosen && heap ? questionsAbout(heap, chosen.box, chosen.part, this.#hooks, this.#goTo) : [];
    if (object < 0 && this.#boxes.has(object)) {
      questions.push(["Fold", () => this.#fold(object)]);
    }
    this.#about.textContent = this.#about.title =
      chosen && heap ? partInWords(heap.run, chosen.box, chosen.part) : HINT;
    this.#questions.replaceChildren(...questions.map(([words, ask]) => plainButton(words, ask)));
    if (hadFocus) {
      this.#scroller.focus({ preventScroll: true });
    }
    return stop?.element;
  }

  /** @param {number} object */
  #fold(object) {
    this.#scene?.opened.set(object, false);
    this.#draw();
  }

  /** Scrolls the picture, but never the page, and no further than it must. @param {Rectangle | undefined} area */
  #reveal(area) {
    if (area) {
      const view = this.#scroller;
      const [top, bottom] = [area.y - GAP, area.y + area.height].map((it) => it * this.#scale);
      view.scrollTop = Math.min(top, Math.max(view.scrollTop, bottom - view.clientHeight));
    }
  }

  /** Moves the focus to the nearest part in an arrow key's direction. @param {KeyboardEvent} event */
  #moveByKey(event) {
    const direction = DIRECTIONS[event.key];
    const from = this.#parts.get(this.#chosen);
    if (direction && from) {
      event.preventDefault();
      const start = areaOf(from);
      const ahead = [...this.#parts.values()].flatMap((it) => {
        const area = areaOf(it);
        const [x, y] = [area.x - start.x, area.y - start.y];
        const along = x * direction[0] + y * direction[1];
        const aside = Math.abs(x * direction[1] + y * direction[0]);
        return along > 8 ? [{ element: it.element, distance: along + 3 * aside }] : [];
      });
      ahead.sort((a, b) => a.distance - b.distance)[0]?.element.focus();
    }
  }
}
