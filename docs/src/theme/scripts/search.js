// Search. Its index is a script that is loaded on first use, as a page from file:// cannot fetch.
// Once linked, import.meta.url is the address of theme/page.js.

import { dom } from "#workbench/page/ui/dom.js";
import { rank } from "./rank.js";

/** @import { Place } from "./rank.js" */

const MOST_RESULTS = 30;
const MOST_MARKED = 8;
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
const list = /** @type {HTMLElement} */ (dialog.querySelector("ol"));
let isRequested = false;
/** Enter was pressed before the index came, so the first result is opened when it does. */
let isEnterWaiting = false;

/** @type {(place: Place, words: string[]) => HTMLElement} */
function result([href, page, heading, text], words) {
  const anyWord = new RegExp(`(${words.join("|") || "$^"})`, "i");
  const start = text.lastIndexOf(" ", text.search(anyWord) - 50) + 1;
  const end = start + 170;
  const extract = (start ? "… " : "") + text.slice(start, end) + (end < text.length ? "…" : "");
  const parts = extract.split(anyWord).map((part, at) => (at % 2 ? dom("mark", {}, part) : part));
  const content = [dom("b", {}, heading), dom("small", {}, page), dom("span", {}, ...parts)];
  return dom("li", {}, dom("a", { href: new URL(`../${href}`, import.meta.url).href }, ...content));
}

function search() {
  const places = /** @type {Place[] | undefined} */ (Reflect.get(window, "arcadeSections"));
  if (!places) {
    load();
    return;
  }
  const found = rank(places, input.value, location.pathname);
  const words = input.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").match(/\S{3,}/g) ?? [];
  const marked = words.length > MOST_MARKED ? [] : words;
  list.replaceChildren(...found.slice(0, MOST_RESULTS).map((place) => result(place, marked)));
  const count = found.length === 1 ? "1 place" : `${found.length} places`;
  const answer = found.length ? `Found in ${count}.` : "Nothing found. Try fewer words.";
  status.textContent = input.value.trim() ? answer : "";
  if (isEnterWaiting && dialog.open) {
    list.querySelector("a")?.click();
  }
  isEnterWaiting = false;
}

function load() {
  if (isRequested) {
    return;
  }
  isRequested = true;
  const onerror = () => {
    isRequested = isEnterWaiting = false;
    status.textContent = "Search could not load. Check your connection, and type again.";
  };
  const src = new URL("sections.js", import.meta.url).href;
  document.head.append(dom("script", { src, onload: search, onerror }));
}

function open() {
  isEnterWaiting = false;
  load();
  dialog.showModal();
  input.select();
}

export function setUpSearch() {
  document.querySelector(".bar .find")?.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.target).matches("input, textarea");
    if (event.key === "/" && !dialog.open && !event.defaultPrevented && !isTyping) {
      event.preventDefault();
      open();
    }
  });
  input.addEventListener("input", () => {
    isEnterWaiting = false;
    search();
  });
  dialog.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const here = stops.indexOf(/** @type {HTMLInputElement} */ (document.activeElement));
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      stops[here + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    } else if (event.key === "Enter" && here === 0) {
      event.preventDefault();
      isEnterWaiting = true;
      search();
    }
  });
  dialog.addEventListener("click", (event) => {
    if (/** @type {Element} */ (event.target).matches("dialog, a, a *")) {
      dialog.close();
    }
  });
}
