// Passes the player's keys, mouse and fingers on to the game, and knows when the player is away.

import { Keyboard } from "#runtime/input/keyboard.js";
import { belongsToBrowser, keyOf } from "#runtime/input/keys.js";
import { Mouse } from "#runtime/input/mouse.js";
import { listenToPad } from "#runtime/input/touch-pad.js";

/** @import { SendInput } from "#runtime/messages.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { GameScreen } from "./screen.js" */

export class GameInput {
  #isAway = false;
  #isPicking = false;
  #hasWheel = false;
  #keys;
  #mouse;

  /** @param {GameScreen} screen @param {SendInput} send */
  constructor(screen, send) {
    const { canvas, padHolder, controls } = screen;
    this.canvas = canvas;
    this.send = send;
    this.#keys = new Keyboard(send);
    this.#keys.live = true;
    // Unless the game reads the wheel, that scrolls the page.
    canvas.addEventListener(
      "wheel",
      (event) => this.#hasWheel || event.stopImmediatePropagation(),
      { passive: true },
    );
    this.#mouse = new Mouse(canvas, true, send);
    this.#listenToKeys();
    this.#listenForLeaving(screen.root);
    listenToPad(
      padHolder,
      this.#keys,
      () => !this.#isAway,
      () => this.enter(),
    );
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // A button must not take the focus, or the game would stop before the button was pressed.
    for (const part of [controls, padHolder]) {
      part.addEventListener(
        "mousedown",
        (event) => event.target === screen.slider || event.preventDefault(),
      );
    }
  }

  /** A game that has just been started plays, wherever the focus is. */
  begin() {
    this.#keys.releaseAll();
    this.#isAway = false;
    this.#updateMouse();
  }

  /** @param {Playable} game */
  setGame(game) {
    this.#hasWheel = game.own.includes("wheel");
  }

  /** While a game stands at a frame, a click chooses a thing. @param {boolean} isPicking */
  setPicking(isPicking) {
    this.#isPicking = this.#mouse.isPaused = isPicking;
    this.#updateMouse();
  }

  frameHasPassed() {
    this.#mouse.frameHasPassed();
  }

  enter() {
    this.canvas.focus({ preventScroll: true });
    this.#setAway(false);
  }

  /** @param {boolean} isAway */
  #setAway(isAway) {
    if (isAway !== this.#isAway) {
      this.#isAway = isAway;
      this.#keys.releaseAll();
      this.#mouse.forget();
      this.send("Focus", [+!isAway]);
      this.#updateMouse();
    }
  }

  /** The click that brings the player back is not the game's. */
  #updateMouse() {
    this.#mouse.live = !this.#isAway || this.#isPicking;
  }

  #listenToKeys() {
    this.canvas.addEventListener("keydown", (event) => {
      if (!belongsToBrowser(event)) {
        event.preventDefault();
        this.#setAway(false);
        this.#keys.hold(event.code, keyOf(event));
      }
    });
    this.canvas.addEventListener("keyup", (event) => this.#keys.keyUp(event));
  }

  /** @param {HTMLElement} root */
  #listenForLeaving(root) {
    const leave = () => this.#setAway(true);
    this.canvas.addEventListener("focus", () => this.#setAway(false));
    this.canvas.addEventListener("click", () => this.enter());
    this.canvas.addEventListener("blur", leave);
    addEventListener("blur", leave);
    document.addEventListener("visibilitychange", () => document.hidden && leave());
    for (const name of ["keydown", "pointerdown"]) {
      addEventListener(name, (event) => event.composedPath().includes(root) || leave());
    }
    // On a small screen, another pane may take its place.
    new ResizeObserver(() => root.clientWidth === 0 && leave()).observe(root);
  }
}
