// Keys, the mouse and fingers, in Processing's terms.

/** @typedef {{code: number, character: number, modifiers: number}} Key */

/** @typedef {(kind: "Down" | "Up" | "Mouse" | "Focus", values: number[]) => void} Send */

/** @type {Record<number, string>} */
export const POINTERS = {
  "-1": "none",
  1: "crosshair",
  2: "text",
  3: "wait",
  12: "pointer",
  13: "move",
};

/** A seed and a setting, for the recording of a game that begins now. */
export const freshChance = () => ({
  seed: String(Math.floor(Math.random() * 2 ** 48)),
  setting: [Date.now(), -60 * new Date().getTimezoneOffset(), screen.width, screen.height],
});

const CODED = 0xffff;
const [PRESS, RELEASE, CLICK, DRAG, MOVE, ENTER, EXIT, WHEEL] = [1, 2, 3, 4, 5, 6, 7, 8];
/** For each bit of an event's buttons: LEFT, RIGHT and CENTER. */
const BUTTONS = [37, 39, 3];
const DOUBLE_CLICK_MS = 500;
/** A finger that stays within this many of the page's pixels has not dragged. */
const TREMBLE = 8;
const PIXELS_A_NOTCH = 100;

/** Java's code for a key, where it is not the browser's. */
const JAVA_CODES = new Map(
  "13:10 45:155 46:127 91:157 92:157 93:157 224:157 173:45 186:59 187:61 188:44 189:45 190:46 191:47 219:91 220:92 221:93"
    .split(" ")
    .map((pair) => /** @type {[number, number]} */ (pair.split(":").map(Number))),
);
/** @type {Record<string, string>} */
const UNPRINTED_KEYS = { Enter: "\n", Backspace: "\b", Delete: "\x7f", Escape: "\x1b" };

/** @param {KeyboardEvent | MouseEvent} it */
const modifiersOf = (it) => +it.shiftKey + 2 * +it.ctrlKey + 4 * +it.metaKey + 8 * +it.altKey;

/** @type {(code: number) => Key} */
const keyWithCode = (code) => ({
  code,
  character:
    code >= 37 && code <= 40 ? CODED : String.fromCharCode(code).toLowerCase().charCodeAt(0),
  modifiers: 0,
});

/** @type {(event: KeyboardEvent) => Key} */
export function keyOf(event) {
  const isControl = event.ctrlKey && isForEditing(event);
  const text = isControl
    ? String.fromCharCode(event.keyCode - 64)
    : (UNPRINTED_KEYS[event.key] ?? event.key);
  return {
    code: JAVA_CODES.get(event.keyCode) ?? event.keyCode,
    character: text.length === 1 ? text.charCodeAt(0) : CODED,
    modifiers: modifiersOf(event),
  };
}

/** Such as Ctrl+Z. A browser would do it to the text that was last typed in. @param {KeyboardEvent} event */
const isForEditing = ({ ctrlKey, metaKey, altKey, keyCode }) =>
  (ctrlKey || metaKey) && !altKey && "ACVXYZ".includes(String.fromCharCode(keyCode));

/** Tab, the F keys and other shortcuts stay the browser's. @param {KeyboardEvent} event */
export function isBrowsers(event) {
  if (isForEditing(event)) {
    return false;
  }
  const shortcut = event.ctrlKey !== event.altKey && /^[!-~]$/.test(event.key);
  const typed =
    event.getModifierState("AltGraph") || (event.altKey && /Mac/.test(navigator.platform));
  return event.metaKey || /^(Tab|F\d+)$/.test(event.key) || (shortcut && !typed);
}

/** Knows what is held: each key by the keyboard key or finger on it. */
export class Keyboard {
  /** While false, nothing is passed on. */
  live = false;
  /** Called when something else is held. */
  changed = () => {};
  /** @type {Map<string | number, Key>} */
  #held = new Map();
  /** What the game takes to be held, by code. @type {Map<number, Key>} */
  #told = new Map();

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
  }

  /** A key goes down, or repeats. @type {(holder: string | number, key: Key) => void} */
  hold(holder, key) {
    this.#held.set(holder, key);
    this.changed();
    if (this.live) {
      this.#press(key);
      this.catchUp();
    }
  }

  /** @type {(holder: string | number, key?: Key) => void} */
  release(holder, key) {
    this.#held.delete(holder);
    this.changed();
    if (key && this.#told.has(key.code)) {
      this.#told.set(key.code, key); // Shift may have changed its character.
    }
    if (this.live) {
      this.catchUp();
    }
  }

  /** macOS reports no release of a key while Command is down. @param {KeyboardEvent} event */
  lift(event) {
    if (event.key === "Meta") {
      this.releaseAll();
    } else {
      this.release(event.code, keyOf(event));
    }
  }

  releaseAll() {
    this.#held.clear();
    this.changed();
    this.catchUp();
  }

  /** @param {number} code */
  tap(code) {
    this.#press(keyWithCode(code));
    this.catchUp();
  }

  /** @type {(code: number, holder?: number) => boolean} */
  isHeld(code, holder) {
    return [...this.#held].some(([by, key]) => key.code === code && (holder ?? by) === by);
  }

  /** Tells the game what is held now, and nothing of what came and went in a pause. */
  catchUp() {
    for (const { code, character, modifiers } of this.#told.values()) {
      if (!this.isHeld(code)) {
        this.#told.delete(code);
        this.send("Up", [code, character, modifiers]);
      }
    }
    for (const key of this.#held.values()) {
      if (!this.#told.has(key.code)) {
        this.#press(key);
      }
    }
  }

  /** @param {Key} key */
  #press(key) {
    this.#told.set(key.code, key);
    this.send("Down", [key.code, key.character, key.modifiers, +(key.character !== CODED)]);
  }
}

/**
 * Makes the buttons of a touch pad hold their keys.
 * @type {(pad: HTMLElement, keys: Keyboard, isLive: () => boolean, wake: () => void) => void}
 */
export function listenToPad(pad, keys, isLive, wake) {
  /** A thumb may slide from one button to the next. @param {PointerEvent} event */
  const touch = (event) => {
    const button = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-key]");
    const code = Number(button?.getAttribute("data-key"));
    if (!button || !pad.contains(button) || !event.buttons || !isLive()) {
      keys.release(event.pointerId);
    } else if (!keys.isHeld(code, event.pointerId)) {
      keys.hold(event.pointerId, keyWithCode(code));
    }
  };
  keys.changed = () => {
    for (const button of pad.querySelectorAll("[data-key]")) {
      button.classList.toggle("held", keys.isHeld(Number(button.getAttribute("data-key"))));
    }
  };
  pad.addEventListener("pointerdown", (event) => {
    wake();
    touch(event);
  });
  pad.addEventListener("pointermove", touch);
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(name, (event) => keys.release(event.pointerId));
  }
}

/** Passes on what the mouse, or the first finger, does on a canvas. */
export class Mouse {
  /** While false, only the release of a button is passed on. */
  live = false;
  /** While true, no frames pass. */
  isStill = false;
  /** The buttons that the game takes to be held, as an event's bits. */
  #buttons = 0;
  #press = { x: 0, y: 0, time: 0, count: 0, dragged: false };
  #rolled = 0;
  /** What a finger has done since it came down, until a frame has passed. @type {number[][] | undefined} */
  #due;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} takesWheel or else the wheel scrolls the page
   * @param {Send} send
   */
  constructor(canvas, takesWheel, send) {
    this.canvas = canvas;
    this.send = send;
    for (const name of /** @type {const} */ (["down", "move", "up", "cancel"])) {
      canvas.addEventListener(`pointer${name}`, (event) => event.isPrimary && this.#follow(event));
    }
    canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
    canvas.addEventListener("pointerenter", (event) => this.live && this.#tell(ENTER, event));
    canvas.addEventListener("pointerleave", (event) => this.live && this.#tell(EXIT, event));
    if (takesWheel) {
      canvas.addEventListener("wheel", (event) => this.live && this.#roll(event));
    }
  }

  /** The runner lets go of the buttons itself, when the game loses the focus. */
  forget() {
    this.#buttons = 0;
    this.#due = undefined;
  }

  frameHasPassed() {
    for (const values of this.#due ?? []) {
      this.send("Mouse", values);
    }
    this.#due = undefined;
  }

  /** A second button comes as a move, so it is the bits that are followed. @param {PointerEvent} event */
  #follow(event) {
    const now = event.buttons & (this.live && event.button >= 0 ? 7 : this.#buttons);
    const changed = now ^ this.#buttons;
    this.#buttons = now;
    const far = Math.hypot(event.clientX - this.#press.x, event.clientY - this.#press.y);
    BUTTONS.forEach((button, bit) => {
      if (changed & now & (1 << bit)) {
        const again = far < TREMBLE && event.timeStamp - this.#press.time < DOUBLE_CLICK_MS;
        const [x, y, count] = [event.clientX, event.clientY, again ? this.#press.count + 1 : 1];
        this.#press = { x, y, time: event.timeStamp, count, dragged: false };
        if (event.pointerType === "touch" && !this.isStill) {
          // A mouse is there before it is pressed. Otherwise pmouseX would be the last touch's.
          this.#tell(MOVE, event);
          this.#due ??= [];
        }
        this.#tell(PRESS, event, button, count);
      } else if (changed & (1 << bit)) {
        this.#tell(RELEASE, event, button, this.#press.count);
        if (this.live && !this.#press.dragged && event.type !== "pointercancel") {
          this.#tell(CLICK, event, button, this.#press.count);
        }
      }
    });
    if (!changed && this.live && event.type === "pointermove") {
      this.#press.dragged ||= now > 0 && far > (event.pointerType === "mouse" ? 0 : TREMBLE);
      if (!now || this.#press.dragged) {
        this.#tell(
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
    this.#rolled += event.deltaMode ? Math.sign(event.deltaY) : event.deltaY / PIXELS_A_NOTCH;
    const notches = Math.round(this.#rolled);
    this.#rolled -= notches;
    if (notches) {
      this.#tell(WHEEL, event, 0, notches);
    }
  }

  /** @type {(action: number, event: MouseEvent, button?: number, count?: number) => void} */
  #tell(action, event, button = 0, count = 0) {
    const box = this.canvas.getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) * this.canvas.width) / box.width);
    const y = Math.floor(((event.clientY - box.top) * this.canvas.height) / box.height);
    const values = [action, x, y, button, count, modifiersOf(event)];
    if (this.#due) {
      this.#due.push(values);
    } else {
      this.send("Mouse", values);
    }
  }
}
