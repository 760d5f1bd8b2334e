// Which of the page's three panes are in view, and how large.

import { readCache, writeCache } from "../projects/storage/cache.js";
import { byId } from "../ui/dom.js";

/** @typedef {"guide" | "code" | "play"} PaneName */

export class Panes {
  /** The ones that are wanted, the latest first. A small screen has room only for the first. */
  #wanted = /** @type {PaneName[]} */ (["code", "play", "guide"]);
  #phone = matchMedia("(max-width: 43.99rem), (max-width: 59.99rem) and (max-height: 30rem)");
  #narrow = matchMedia("(max-width: 71.99rem)");
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const name of this.#wanted) {
      this.#button(name).onclick = () => (this.has(name) ? this.#fold(name) : this.show(name));
    }
    this.#phone.onchange = this.#narrow.onchange = () => this.#arrange();
    resizeBy(byId("guide-edge"), byId("guide-pane"), 1);
    resizeBy(byId("play-edge"), byId("play-pane"), -1);
    resizeBy(byId("console-edge"), byId("console"), -1);
    this.#arrange();
  }

  /** @param {PaneName} name */
  has(name) {
    return this.#inView().includes(name);
  }

  /** @param {PaneName} name */
  show(name) {
    const rest = new Set([name, ...(this.has("code") ? ["code"] : []), ...this.#wanted]);
    this.#wanted = /** @type {PaneName[]} */ ([...rest]);
    this.#arrange();
  }

  /** @param {PaneName} name */
  #fold(name) {
    const rest = this.#inView().filter((other) => other !== name);
    if (rest.length > 0) {
      this.#wanted = rest;
      this.#arrange();
    }
  }

  #inView() {
    return this.#wanted.slice(0, this.#phone.matches ? 1 : this.#narrow.matches ? 2 : 3);
  }

  #arrange() {
    for (const name of /** @type {PaneName[]} */ (["guide", "code", "play"])) {
      byId(`${name}-pane`).hidden = !this.has(name);
      this.#button(name).ariaPressed = String(this.has(name));
    }
    byId("guide-edge").hidden = !this.has("guide") || !this.has("code");
    byId("play-edge").hidden = !this.has("play") || this.#inView().length === 1;
    this.#onChange();
  }

  /** @param {PaneName} name */
  #button(name) {
    return /** @type {HTMLElement} */ (document.querySelector(`[aria-controls="${name}-pane"]`));
  }
}

/**
 * Lets an edge be dragged, or moved by the arrow keys.
 * @param {HTMLElement} edge
 * @param {HTMLElement} pane
 * @param {1 | -1} growth 1 if the pane grows when the edge goes right or down
 */
function resizeBy(edge, pane, growth) {
  const upright = edge.ariaOrientation === "vertical";
  const sizeOf = (/** @type {Element} */ it) => (upright ? it.clientWidth : it.clientHeight);
  const share = (/** @type {number} */ pixels) =>
    (100 * pixels) / sizeOf(pane.parentElement ?? pane) || 0;
  const resize = (/** @type {number} */ pixels) =>
    pane.style.setProperty("--size", `${Math.min(75, Math.max(8, share(pixels)))}%`);
  const keep = () => writeCache("page", pane.id, pane.style.getPropertyValue("--size"));
  readCache("page", pane.id).then((size) => pane.style.setProperty("--size", size ?? ""));
  new ResizeObserver(() => (edge.ariaValueNow = share(sizeOf(pane)).toFixed())).observe(pane);
  edge.onpointerdown = (down) => {
    const before = sizeOf(pane);
    down.preventDefault();
    edge.setPointerCapture(down.pointerId);
    edge.onpointermove = ({ x, y }) =>
      resize(before + growth * (upright ? x - down.x : y - down.y));
  };
  edge.onlostpointercapture = () => {
    edge.onpointermove = null;
    keep();
  };
  edge.ondblclick = () => {
    pane.style.removeProperty("--size");
    keep();
  };
  edge.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -32, ArrowUp: -32, ArrowRight: 32, ArrowDown: 32 }[key];
    if (step) {
      resize(sizeOf(pane) + growth * step);
      keep();
    }
  };
}

/** A row of tabs, each of which shows its panel. */
export class TabRow {
  #tabs;
  #onChange;

  /** @param {string[]} names @param {() => void} onChange */
  constructor(names, onChange = () => {}) {
    this.#tabs = new Map(names.map((name) => [name, byId(`${name}-tab`)]));
    this.#onChange = onChange;
    for (const [name, tab] of this.#tabs) {
      tab.onclick = () => this.show(name);
      tab.onkeydown = ({ key }) => {
        const next = names[names.indexOf(name) + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN)];
        if (this.#tabs.get(next)?.hidden === false) {
          this.show(next);
          this.#tabs.get(next)?.focus();
        }
      };
    }
    this.show(names[0]);
  }

  /** @param {string} chosen */
  show(chosen) {
    for (const [name, tab] of this.#tabs) {
      tab.ariaSelected = String(name === chosen);
      tab.tabIndex = name === chosen ? 0 : -1;
      byId(`${name}-panel`).hidden = name !== chosen;
    }
    this.#onChange();
  }
}
