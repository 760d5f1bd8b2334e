// The game's picture, and the controls under it.

import { chooseScaling } from "#runtime/canvas-scaling.js";
import { ICONS, icon } from "#runtime/icons.js";
import { touchPad } from "#runtime/input/touch-pad.js";
import { dom } from "../ui/dom.js";

/** @import { GameUpdate } from "#runtime/messages.js" */

/** @type {(shape: string, label: string) => HTMLButtonElement} */
const gameButton = (shape, label) =>
  dom("button", { type: "button", title: label, ariaLabel: label, innerHTML: icon(shape) });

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
  /** It covers the game's own picture while a student steps through a frame's lines. */
  stepCanvas = dom("canvas", {
    hidden: true,
    role: "img",
    title: "The picture at this step",
  });
  #frame = dom(
    "div",
    { className: "picture", hidden: true },
    this.canvas,
    this.#outline,
    this.stepCanvas,
  );
  #count = dom("span", { className: "count", ariaHidden: "true" });
  #news = dom("p", { role: "status" });
  #stepHint = dom("p", { hidden: true }, "Click a thing to find its line.");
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
      dom("div", {}, this.#news, this.#stepHint, inspect, restart, mute),
    );
    const room = dom("div", { className: "room" }, this.#frame);
    this.root = dom("div", { className: "game-screen night" }, room, this.padHolder, this.controls);
    holder.append(this.root);
    new ResizeObserver(() => chooseScaling(this.canvas)).observe(this.canvas);
  }

  /** @param {NonNullable<GameUpdate["picture"]>} picture */
  showPicture({ image, smooth }) {
    const { canvas } = this;
    if (image.width !== canvas.width || image.height !== canvas.height || this.#frame.hidden) {
      Object.assign(canvas, { width: image.width, height: image.height });
      this.#frame.style.setProperty("--shape", String(image.width / image.height));
      this.#frame.hidden = false;
      chooseScaling(this.canvas);
    }
    canvas.classList.toggle("smooth", smooth);
    this.#painter.transferFromImageBitmap(image);
  }

  /** @param {ImageBitmap | null} image */
  showStepPicture(image) {
    const { stepCanvas, canvas } = this;
    stepCanvas.hidden = this.#stepHint.hidden = !image;
    this.#news.hidden = Boolean(image);
    stepCanvas.className = canvas.className;
    Object.assign(stepCanvas, { width: image?.width ?? 0, height: image?.height ?? 0 });
    stepCanvas.getContext("bitmaprenderer")?.transferFromImageBitmap(image);
  }

  /** The pixel of the game that is under the mouse. @param {MouseEvent} event */
  pixelAt({ offsetX, offsetY }) {
    const { width, height, clientWidth, clientHeight } = this.canvas;
    return [(offsetX * width) / clientWidth, (offsetY * height) / clientHeight].map(Math.floor);
  }

  /** @param {{news: string, frame: number, playing: boolean}} status */
  showStatus({ news, frame, playing }) {
    const { pause } = this.buttons;
    const label = playing ? "Pause" : "Play";
    this.controls.disabled = false;
    if (pause.title !== label) {
      pause.title = pause.ariaLabel = label;
      pause.querySelector("path")?.setAttribute("d", ICONS[label.toLowerCase()]);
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

  /** Outlines the thing that is being inspected. @param {number[] | undefined} area */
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
}

/** Brings a tab's panel to the front. @param {HTMLElement} panel */
export function revealPanel(panel) {
  if (panel.hidden) {
    document.getElementById(panel.getAttribute("aria-labelledby") ?? "")?.click();
  }
}
