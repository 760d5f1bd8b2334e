// The mouse and fingers, in Processing's terms.

import { modifiersOf } from "./keys.js";

/** @import { SendInput } from "../messages.js" */

const [PRESS, RELEASE, CLICK, DRAG, MOVE, ENTER, EXIT, WHEEL] = [1, 2, 3, 4, 5, 6, 7, 8];
/** For each bit of an event's buttons: LEFT, RIGHT and CENTER. */
const BUTTONS = [37, 39, 3];
const DOUBLE_CLICK_MS = 500;
/** A finger that stays within this many of the page's pixels has not dragged. */
const DRAG_PIXELS = 8;
const PIXELS_PER_NOTCH = 100;

/** Passes on what the mouse, or the first finger, does on a canvas. */
export class Mouse {
  /** While false, only the release of a button is passed on. */
  live = false;
  /** While true, no frames pass, so a finger's press is not delayed. */
  isPaused = false;
  /** The buttons that the game takes to be held, as an event's bits. */
  #buttons = 0;
  #press = { x: 0, y: 0, time: 0, count: 0, dragged: false };
  #rolled = 0;
  /** What a finger has done since it came down, until a frame has passed. @type {number[][] | undefined} */
  #delayed;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} takesWheel or else the wheel scrolls the page
   * @param {SendInput} send
   */
  constructor(canvas, takesWheel, send) {
    this.canvas = canvas;
    this.send = send;
    for (const name of /** @type {const} */ (["down", "move", "up", "cancel"])) {
      canvas.addEventListener(`pointer${name}`, (event) => event.isPrimary && this.#follow(event));
    }
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    canvas.addEventListener("pointerenter", (event) => this.live && this.#report(ENTER, event));
    canvas.addEventListener("pointerleave", (event) => this.live && this.#report(EXIT, event));
    if (takesWheel) {
      canvas.addEventListener("wheel", (event) => this.live && this.#roll(event));
    }
  }

  /** The runner lets go of the buttons itself, when the game loses the focus. */
  forget() {
    this.#buttons = 0;
    this.#delayed = undefined;
  }

  frameHasPassed() {
    for (const values of this.#delayed ?? []) {
      this.send("Mouse", values);
    }
    this.#delayed = undefined;
  }

  /** A second button comes as a move, so it is the bits that are followed. @param {PointerEvent} event */
  #follow(event) {
    const now = event.buttons & (this.live && event.button >= 0 ? 7 : this.#buttons);
    const changed = now ^ this.#buttons;
    this.#buttons = now;
    const far = Math.hypot(event.clientX - this.#press.x, event.clientY - this.#press.y);
    BUTTONS.forEach((button, bit) => {
      if (changed & now & (1 << bit)) {
        const again = far < DRAG_PIXELS && event.timeStamp - this.#press.time < DOUBLE_CLICK_MS;
        const [x, y, count] = [event.clientX, event.clientY, again ? this.#press.count + 1 : 1];
        this.#press = { x, y, time: event.timeStamp, count, dragged: false };
        if (event.pointerType === "touch" && !this.isPaused) {
          // A mouse is there before it is pressed. Otherwise pmouseX would be the last touch's.
          this.#report(MOVE, event);
          this.#delayed ??= [];
        }
        this.#report(PRESS, event, button, count);
      } else if (changed & (1 << bit)) {
        this.#report(RELEASE, event, button, this.#press.count);
        if (this.live && !this.#press.dragged && event.type !== "pointercancel") {
          this.#report(CLICK, event, button, this.#press.count);
        }
      }
    });
    if (!changed && this.live && event.type === "pointermove") {
      this.#press.dragged ||= now > 0 && far > (event.pointerType === "mouse" ? 0 : DRAG_PIXELS);
      if (!now || this.#press.dragged) {
        this.#report(
          now ? DRAG : MOVE,
          event,
          BUTTONS.find((_, bit) => now & (1 << bit)),
        );
      }
    }
  }

  /** @param {WheelEvent} event */
  #roll(event) {
    event.preventDefault();
    this.#rolled += event.deltaMode ? Math.sign(event.deltaY) : event.deltaY / PIXELS_PER_NOTCH;
    const notches = Math.round(this.#rolled);
    this.#rolled -= notches;
    if (notches) {
      this.#report(WHEEL, event, 0, notches);
    }
  }

  /** @type {(action: number, event: MouseEvent, button?: number, count?: number) => void} */
  #report(action, event, button = 0, count = 0) {
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) * this.canvas.width) / box.width);
    const y = Math.floor(((event.clientY - box.top) * this.canvas.height) / box.height);
    const values = [action, x, y, button, count, modifiersOf(event)];
    if (this.#delayed) {
      this.#delayed.push(values);
    } else {
      this.send("Mouse", values);
    }
  }
}
