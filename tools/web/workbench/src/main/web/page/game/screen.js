// The game's picture, and the controls under it.

import { ICONS, smallestCrispScale, touchPad } from "#runtime/view.js";
import { dom } from "../ui/dom.js";

/** @import { GameReport } from "../../game-worker/report.js" */

/** @type {Record<string, string>} */
const GAME_ICONS = {
  ...ICONS,
  back: "M9 1H8v1H7v1H6v1H4v2h2v1h1v1h1v1h1zM1 1h2v8H1z",
  again: "M3 1h4v1h1V0h1v4H5V3h2V2H3v1H2v4h1v1h4V7h1V6h1v1H8v1H7v1H3V8H2V7H1V3h1V2h1z",
  inspect: "M0 0h3v1H1v2H0zM7 0h3v3H9V1H7zM0 7h1v2h2v1H0zM9 7h1v3H7V9h2zM3 3h4v4H3z",
};

/** A button with one of those icons. @type {(shape: string, label: string) => HTMLButtonElement} */
function gameButton(shape, label) {
  const button = dom("button", { type: "button", title: label, ariaLabel: label });
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  picture.setAttribute("viewBox", "0 0 10 10");
  picture.ariaHidden = "true";
  path.setAttribute("d", GAME_ICONS[shape]);
  picture.append(path);
  button.append(picture);
  return button;
}

export class GameScreen {
  canvas = dom("canvas", {
    tabIndex: 0,
    role: "application",
    ariaLabel: "The game. Tab leaves it, and it waits.",
  });
  buttons = {
    back: gameButton("back", "Back one frame"),
    pause: gameButton("pause", "Pause"),
    forward: gameButton("step", "Forward one frame"),
    inspect: gameButton("inspect", "Inspect"),
    restart: gameButton("again", "Restart"),
    mute: gameButton("mute", "Mute"),
  };
  slider = dom("input", { type: "range", min: "1", max: "1", ariaLabel: "Frame" });
  /** Has the class of the book's player, whose touch pad it holds. */
  padHolder = dom("div", { className: "game" });
  #outline = dom("div", { className: "outline", hidden: true });
  #frame = dom("div", { className: "picture", hidden: true }, this.canvas, this.#outline);
  #count = dom("span", { className: "count", ariaHidden: "true" });
  #news = dom("p", { role: "status" });
  #painter = /** @type {ImageBitmapRenderingContext} */ (this.canvas.getContext("bitmaprenderer"));
  #padKeys = "";

  /** @param {HTMLElement} holder */
  constructor(holder) {
    const { back, pause, forward, inspect, restart, mute } = this.buttons;
    inspect.append(dom("span", {}, "Inspect"));
    mute.ariaPressed = inspect.ariaPressed = "false";
    this.controls = dom(
      "fieldset",
      { ariaLabel: "Controls of the game", disabled: true },
      dom("div", {}, pause, back, forward, this.slider, this.#count),
      dom("div", {}, this.#news, inspect, restart, mute),
    );
    const room = dom("div", { className: "room" }, this.#frame);
    this.root = dom("div", { className: "game-screen night" }, room, this.padHolder, this.controls);
    holder.append(this.root);
    new ResizeObserver(() => this.#fit()).observe(this.canvas);
  }

  /** @param {NonNullable<GameReport["picture"]>} picture */
  showPicture({ image, smooth }) {
    const { canvas } = this;
    if (image.width !== canvas.width || image.height !== canvas.height || this.#frame.hidden) {
      Object.assign(canvas, { width: image.width, height: image.height });
      this.#frame.style.setProperty("--shape", String(image.width / image.height));
      this.#frame.hidden = false;
      this.#fit();
    }
    canvas.classList.toggle("smooth", smooth);
    this.#painter.transferFromImageBitmap(image);
  }

  /** @param {{news: string, frame: number, playing: boolean}} status */
  showStatus({ news, frame, playing }) {
    const { pause } = this.buttons;
    const label = playing ? "Pause" : "Play";
    this.controls.disabled = false;
    if (pause.title !== label) {
      pause.title = pause.ariaLabel = label;
      pause.querySelector("path")?.setAttribute("d", GAME_ICONS[label.toLowerCase()]);
    }
    if (this.#news.textContent !== news) {
      this.#news.textContent = news;
    }
    this.#count.textContent = playing ? "" : `Frame ${frame.toLocaleString("en")}`;
  }

  /** @type {(frame: number, length: number) => void} */
  showPlace(frame, length) {
    this.slider.max = String(length);
    this.slider.value = String(frame);
  }

  /** Rings the thing that is being inspected. @param {number[] | undefined} area */
  showArea(area) {
    this.#outline.hidden = !area;
    if (area) {
      const [left, top, right, bottom] = area;
      const { width, height } = this.canvas;
      const shares = [top / height, 1 - right / width, 1 - bottom / height, left / width];
      this.#outline.style.inset = shares.map((it) => `${100 * it}%`).join(" ");
    }
  }

  /** @param {number[]} codes */
  showPad(codes) {
    if (String(codes) !== this.#padKeys) {
      this.#padKeys = String(codes);
      this.padHolder.replaceChildren();
      this.padHolder.insertAdjacentHTML("beforeend", codes.length ? touchPad(codes) : "");
    }
  }

  clear() {
    this.#frame.hidden = true;
    this.#painter.transferFromImageBitmap(null);
    this.showStatus({ news: "", frame: 0, playing: true });
    this.showPad([]);
    this.controls.disabled = true;
  }

  #fit() {
    const scale = (this.canvas.clientWidth * devicePixelRatio) / this.canvas.width;
    this.canvas.classList.toggle("shrunk", scale < smallestCrispScale());
  }
}

/** Brings a tab's panel to the front. @param {HTMLElement} panel */
export function revealPanel(panel) {
  if (panel.hidden) {
    document.getElementById(panel.getAttribute("aria-labelledby") ?? "")?.click();
  }
}
