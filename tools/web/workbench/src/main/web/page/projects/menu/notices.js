// What the page says about keeping work, across its top.

import { byId, dom } from "../../ui/dom.js";
import { STORE_NAME } from "../storage/store.js";

/** One banner, which later words replace. */
export class ProjectNotice {
  #banner;
  #words = "";

  constructor(kind = "") {
    this.#banner = dom("div", { className: `banner about-projects ${kind}` });
  }

  /** Empty words take it away, and so does any of its buttons, unless it `stays`. @param {string} words @param {Record<string, () => unknown>} buttons */
  say(words, buttons = { OK() {} }, stays = false) {
    if (stays && words === this.#words) {
      return;
    }
    this.#words = words;
    this.#banner.replaceChildren(dom("p", {}, words));
    for (const [name, action] of Object.entries(buttons)) {
      const onclick = () => {
        if (!stays) {
          this.say("");
        }
        action();
      };
      this.#banner.append(dom("button", { type: "button", onclick }, name));
    }
    words ? byId("banners").prepend(this.#banner) : this.#banner.remove();
  }

  /** @param {string} words */
  takeBack(words) {
    if (words === this.#words) {
      this.say("");
    }
  }
}

/** No page can tell whether its window is private, or whether the school wipes it at night. */
export function firstVisitWords() {
  const isTiedToFolder = location.protocol === "file:" && navigator.userAgent.includes("Firefox");
  const folder = isTiedToFolder
    ? " Firefox also loses sight of it if this book's folder moves."
    : "";
  return `Your work is kept in this browser as you type. But private windows, guest accounts and some school computers forget it, so use Download before you leave.${folder}`;
}

/** Is this the first time that this tab shows the project? A reload does not count. @param {string} id */
export function isNewToTab(id) {
  const key = `${STORE_NAME}/shown/${id}`;
  try {
    const isNew = sessionStorage.getItem(key) === null;
    sessionStorage.setItem(key, "");
    return isNew;
  } catch {
    return false;
  }
}
