// The buttons that stand for a game's keys on a touch screen.

import { icon } from "../icons.js";
import { keyWithCode } from "./keys.js";

/** @import { Keyboard } from "./keyboard.js" */

/** @type {Record<number, string>} */
const ARROWS = { 37: "left", 38: "up", 39: "right", 40: "down" };
/** @type {Record<number, string>} */
const KEY_NAMES = { 10: "ENTER", 32: "SPACE" };

/** @param {number} code */
function keyButton(code) {
  const way = ARROWS[code];
  const name = way ?? KEY_NAMES[code] ?? String.fromCharCode(code);
  const start = `<button type="button" tabindex="-1" data-key="${code}"`;
  return way
    ? `${start} class="${way}" aria-label="${way} arrow">${icon("arrow")}</button>`
    : `${start}>${name}</button>`;
}

/** Its markup, with any more that goes beside the keys. @param {number[]} codes */
export function touchPad(codes, more = "") {
  const arrows = codes.filter((code) => code in ARROWS);
  const others = codes.filter((code) => !(code in ARROWS));
  return `<div class="pad" role="group" aria-label="The game's keys">
    <div class="arrows">${arrows.map(keyButton).join("")}</div>
    <div class="others">${more}${others.map(keyButton).join("")}</div></div>`;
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
