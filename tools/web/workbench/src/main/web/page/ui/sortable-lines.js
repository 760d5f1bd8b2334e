import { dom } from "./dom.js";

/**
 * Lets lines be put in order, by dragging or by their buttons. The rows stay where they are, and
 * their contents move.
 */
export class SortableLines {
  #rows;
  #contents;
  #onMove;
  /** For each row, the number of the row in which its content began. @type {number[]} */
  order;

  /** @param {HTMLElement[]} rows @param {() => void} onMove */
  constructor(rows, onMove) {
    this.#rows = rows;
    this.#onMove = onMove;
    this.#contents = rows.map((row) => dom("span", { className: "sorted" }, ...row.childNodes));
    this.order = [...rows.keys()];
    rows.forEach((row, at) => {
      const grip = dom("span", { className: "grip", ariaHidden: "true" });
      row.append(this.#contents[at], this.#button(at, "up"), this.#button(at, "down"), grip);
      row.onpointerdown = (event) => this.#drag(event, at, grip);
    });
  }

  /** Ignores a list that is no order of these rows. @param {number[]} order */
  arrange(order) {
    if (order.length === this.order.length && this.order.every((it) => order.includes(it))) {
      this.order = order;
      for (const [at, row] of this.#rows.entries()) {
        row.prepend(this.#contents[order[at]]);
      }
    }
  }

  /** @param {number} from @param {number} to */
  #move(from, to) {
    this.arrange(this.order.toSpliced(from, 1).toSpliced(to, 0, this.order[from]));
    this.#onMove();
  }

  /** @param {number} from @param {"up" | "down"} name */
  #button(from, name) {
    const to = from + (name === "up" ? -1 : 1);
    const onclick = () => {
      this.#move(from, to);
      const usable = [...this.#rows[to].querySelectorAll("button")].filter((it) => !it.disabled);
      (usable.find((it) => it.name === name) ?? usable[0]).focus();
    };
    const about = { name, ariaLabel: `Move line ${from + 1} ${name}`, disabled: !this.#rows[to] };
    return dom("button", { type: "button", ...about, onclick }, name === "up" ? "↑" : "↓");
  }

  /** A finger drags only by the grip, and elsewhere scrolls. @param {PointerEvent} down @param {number} from @param {Element} grip */
  #drag(down, from, grip) {
    const target = /** @type {Element} */ (down.target);
    const isHeld = down.pointerType === "mouse" ? !target.matches("button") : target === grip;
    if (!isHeld || down.button !== 0) {
      return;
    }
    down.preventDefault();
    const start = this.#rows[from];
    let at = from;
    start.classList.add("dragged");
    start.setPointerCapture(down.pointerId);
    start.onpointermove = ({ y }) => {
      const above = this.#rows.filter((row) => row.getBoundingClientRect().top <= y);
      const to = Math.max(0, above.length - 1);
      if (to !== at) {
        this.#rows[at].classList.remove("dragged");
        this.#rows[to].classList.add("dragged");
        this.#move(at, to);
        this.#rows[to + Math.sign(to - at)]?.scrollIntoView({ block: "nearest" });
        at = to;
      }
    };
    start.onlostpointercapture = () => {
      start.onpointermove = null;
      this.#rows[at].classList.remove("dragged");
    };
  }
}
