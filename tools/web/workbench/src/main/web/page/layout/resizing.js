import { readCache, writeCache } from "../projects/storage/cache.js";

/**
 * Lets an edge be dragged, or moved by the arrow keys.
 * @param {HTMLElement} edge
 * @param {HTMLElement} pane
 * @param {1 | -1} growth 1 if the pane grows when the edge goes right or down
 */
export function makeResizable(edge, pane, growth) {
  const isVertical = edge.ariaOrientation === "vertical";
  const sizeOf = (/** @type {Element} */ it) => (isVertical ? it.clientWidth : it.clientHeight);
  const percent = (/** @type {number} */ pixels) =>
    (100 * pixels) / sizeOf(pane.parentElement ?? pane) || 0;
  const resize = (/** @type {number} */ pixels) =>
    pane.style.setProperty("--size", `${Math.min(75, Math.max(8, percent(pixels)))}%`);
  const remember = () => writeCache("page", pane.id, pane.style.getPropertyValue("--size"));
  readCache("page", pane.id).then((size) => pane.style.setProperty("--size", size ?? ""));
  new ResizeObserver(() => (edge.ariaValueNow = percent(sizeOf(pane)).toFixed())).observe(pane);
  edge.onpointerdown = (down) => {
    const before = sizeOf(pane);
    down.preventDefault();
    edge.setPointerCapture(down.pointerId);
    edge.onpointermove = ({ x, y }) =>
      resize(before + growth * (isVertical ? x - down.x : y - down.y));
  };
  edge.onlostpointercapture = () => {
    edge.onpointermove = null;
    remember();
  };
  edge.ondblclick = () => {
    pane.style.removeProperty("--size");
    remember();
  };
  edge.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -32, ArrowUp: -32, ArrowRight: 32, ArrowDown: 32 }[key];
    if (step) {
      resize(sizeOf(pane) + growth * step);
      remember();
    }
  };
}
