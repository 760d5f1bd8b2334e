// The player's elements.

/** @type {Record<string, string>} */
export const ICONS = {
  play: "M2 0h2v1h1v1h1v1h1v1h1v2H7v1H6v1H5v1H4v1H2z",
  pause: "M1 1h3v8H1zM6 1h3v8H6z",
  step: "M1 1h1v1h1v1h1v1h2v2H4v1H3v1H2v1H1zM7 1h2v8H7z",
  slow: "M1 0h8v2H8v1H7v1H6v2h1v1h1v1h1v2H1V8h1V7h1V6h1V4H3V3H2V2H1z",
  restart: "M1 1h2v8H1zM9 1H8v1H7v1H6v1H4v2h2v1h1v1h1v1h1z",
  mute: "M0 3h2V2h1V1h2v8H3V8H2V7H0zM6 4h1v2H6zM8 2h1v6H8z",
  arrow: "M4 1h2v1h1v1h1v1h1v2H6v3H4V6H1V4h1V3h1V2h1z",
};
/** @type {Record<number, string>} */
const ARROWS = { 37: "left", 38: "up", 39: "right", 40: "down" };
/** @type {Record<number, string>} */
const KEY_NAMES = { 10: "ENTER", 32: "SPACE" };

/**
 * With fewer screen pixels than this to a sketch's pixel, the canvas is blended: dropping whole
 * rows would break its text. A dense screen hides the loss of a few.
 */
export const smallestCrispScale = () => (devicePixelRatio >= 2 ? 0.85 : 0.99);

/** @param {string} name */
const icon = (name) =>
  `<svg viewBox="0 0 10 10" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;

/** @type {(action: string, label: string) => string} */
const controlButton = (action, label) =>
  `<button type="button" data-action="${action}">${icon(action)}<span>${label}</span></button>`;

/** @param {number} code */
function keyButton(code) {
  const way = ARROWS[code];
  const name = way ?? KEY_NAMES[code] ?? String.fromCharCode(code);
  const start = `<button type="button" tabindex="-1" data-key="${code}"`;
  return way
    ? `${start} class="${way}" aria-label="${way} arrow">${icon("arrow")}</button>`
    : `${start}>${name}</button>`;
}

/** @param {number[]} codes */
export function touchPad(codes) {
  const arrows = codes.filter((code) => code in ARROWS);
  const others = codes.filter((code) => !(code in ARROWS));
  return `<div class="pad" role="group" aria-label="The game's keys">
    <div class="arrows">${arrows.map(keyButton).join("")}</div>
    <div class="others">${others.map(keyButton).join("")}</div></div>`;
}

/**
 * @typedef {object} Look
 * @property {"picture" | "loading" | "playing" | "paused" | "away" | "crashed"} state
 * @property {boolean} slow
 * @property {boolean} muted
 * @property {boolean} halted whether the game has paused itself
 * @property {number} frame
 * @property {string} crash
 */

export class View {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.figure = figure;
    /** Of paused, muted and wheel, those that the game sees to itself. */
    this.own = (figure.dataset.own ?? "").split(" ");
    const codes = (figure.dataset.keys ?? "").split(" ").filter(Boolean).map(Number);
    this.screen = this.find(".screen");
    this.screen.insertAdjacentHTML(
      "beforeend",
      `<canvas tabindex="0" role="application"></canvas>
      <button type="button" class="veil"><span>${icon("play")}<b></b></span></button>
      <div class="crash" role="alert"></div>`,
    );
    this.screen.insertAdjacentHTML(
      "afterend",
      `${codes.length ? touchPad(codes) : ""}
      <div class="controls" role="group" aria-label="Controls of the game">
      ${controlButton("pause", "")}${controlButton("step", "One frame")}
      ${controlButton("slow", "Slow")}${controlButton("restart", "Restart")}
      ${controlButton("mute", "Mute")}<span class="count"></span></div>`,
    );
    this.canvas = /** @type {HTMLCanvasElement} */ (this.find("canvas"));
    this.veil = this.find(".veil");
    this.name = `${figure.dataset.step ? "step" : "game"} ${figure.dataset.program ?? ""}`.trim();
    this.canvas.setAttribute("aria-label", `The ${this.name}. Tab pauses it, and Escape quits.`);
    new ResizeObserver(() => this.fit()).observe(this.canvas);
    addEventListener("resize", () => this.fit());
  }

  /** @param {string} selector */
  find(selector) {
    return /** @type {HTMLElement} */ (this.figure.querySelector(selector));
  }

  /** Only the running game knows its size for sure. */
  takeShape() {
    this.figure.style.setProperty("--width", String(this.canvas.width));
    this.figure.style.setProperty("--height", String(this.canvas.height));
    this.fit();
  }

  fit() {
    const scale = (this.canvas.clientWidth * devicePixelRatio) / this.canvas.width;
    this.canvas.classList.toggle("shrunk", scale < smallestCrispScale());
  }

  /** @param {Look} look */
  show({ state, slow, muted, halted, frame, crash }) {
    this.figure.dataset.state = state;
    this.canvas.tabIndex = state === "playing" || state === "paused" ? 0 : -1;
    const invitation = state === "loading" ? "Loading" : state === "away" ? "Go on" : "Play";
    this.find(".veil b").textContent = invitation;
    this.veil.setAttribute("aria-label", `${invitation}: ${this.name}`);
    const [toggle, label] = state === "playing" && !halted ? ["pause", "Pause"] : ["play", "Play"];
    this.find("[data-action=pause] path").setAttribute("d", ICONS[toggle]);
    this.find("[data-action=pause] span").textContent = label;
    this.find("[data-action=slow]").setAttribute("aria-pressed", String(slow));
    this.find("[data-action=mute]").setAttribute("aria-pressed", String(muted));
    this.find(".count").textContent = state === "paused" ? `Frame ${frame}` : "";
    this.find(".crash").textContent = crash;
  }
}
