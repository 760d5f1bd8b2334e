// The player's elements.

import { chooseScaling } from "../canvas-scaling.js";
import { ICONS, icon } from "../icons.js";
import { touchPad } from "../input/touch-pad.js";
import { TYPING_BOX } from "../input/typing-box.js";

/** @type {(action: string, label: string) => string} */
const controlButton = (action, label) =>
  `<button type="button" data-action="${action}">${icon(action)}<span>${label}</span></button>`;

/**
 * @typedef {object} PlayerState
 * @property {"picture" | "loading" | "playing" | "paused" | "away" | "crashed"} state
 * @property {boolean} slow
 * @property {boolean} muted
 * @property {boolean} selfPaused whether the game has paused itself
 * @property {number} frame
 * @property {string} crash
 */

export class PlayerView {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    /** Of paused, muted, wheel and typing, those that the game sees to itself. */
    this.own = (figure.dataset.own ?? "").split(" ");
    const codes = (figure.dataset.keys ?? "").split(" ").filter(Boolean).map(Number);
    const box = this.own.includes("typing") ? TYPING_BOX : "";
    this.screen = this.find(".screen");
    this.screen.insertAdjacentHTML(
      "beforeend",
      `<canvas tabindex="0" role="application"></canvas>
      <button type="button" class="veil"><span>${icon("play")}<b></b></span></button>
      <div class="crash" role="alert"></div>`,
    );
    this.screen.insertAdjacentHTML(
      "afterend",
      `${codes.length || box ? touchPad(codes, box) : ""}
      <div class="controls" role="group" aria-label="Controls of the game">
      ${controlButton("pause", "")}${controlButton("step", "One frame")}
      ${controlButton("slow", "Slow")}${controlButton("restart", "Restart")}
      ${controlButton("mute", "Mute")}<span class="count"></span></div>`,
    );
    this.canvas = /** @type {HTMLCanvasElement} */ (this.find("canvas"));
    this.veil = this.find(".veil");
    this.name = `${figure.dataset.step ? "step" : "game"} ${figure.dataset.program ?? ""}`.trim();
    this.canvas.setAttribute("aria-label", `The ${this.name}. Tab pauses it, and Escape quits.`);
    new ResizeObserver(() => chooseScaling(this.canvas)).observe(this.canvas);
    addEventListener("resize", () => chooseScaling(this.canvas));
  }

  /** @param {string} selector */
  find(selector) {
    return /** @type {HTMLElement} */ (this.figure.querySelector(selector));
  }

  /** Only the running game knows its size for sure. */
  /** @param {boolean} smooth */
  fitToGame(smooth) {
    this.canvas.classList.toggle("smooth", smooth);
    this.figure.style.setProperty("--width", String(this.canvas.width));
    this.figure.style.setProperty("--height", String(this.canvas.height));
    chooseScaling(this.canvas);
  }

  /** @param {PlayerState} state */
  show({ state, slow, muted, selfPaused, frame, crash }) {
    this.figure.dataset.state = state;
    this.canvas.tabIndex = state === "playing" || state === "paused" ? 0 : -1;
    const invitation = state === "loading" ? "Loading" : state === "away" ? "Go on" : "Play";
    this.find(".veil b").textContent = invitation;
    this.veil.setAttribute("aria-label", `${invitation}: ${this.name}`);
    const [toggle, label] =
      state === "playing" && !selfPaused ? ["pause", "Pause"] : ["play", "Play"];
    this.find("[data-action=pause] path").setAttribute("d", ICONS[toggle]);
    this.find("[data-action=pause] span").textContent = label;
    this.find("[data-action=slow]").setAttribute("aria-pressed", String(slow));
    this.find("[data-action=mute]").setAttribute("aria-pressed", String(muted));
    this.find(".count").textContent = state === "paused" ? `Frame ${frame}` : "";
    this.find(".crash").textContent = crash;
  }
}
