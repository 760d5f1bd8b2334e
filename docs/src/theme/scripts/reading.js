// A page's menu, its copy buttons, its moving pictures, its folds and its sidebar.

import { dom } from "#workbench/page/ui/dom.js";

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @type {(parent: Element, className: string, label: string) => HTMLButtonElement} */
const addButton = (parent, className, label) =>
  parent.appendChild(dom("button", { type: "button", className }, label));

export function setUpMenu() {
  const [button] = all(".bar .menu");
  /** @param {boolean} open */
  const show = (open) => {
    document.body.classList.toggle("menu-open", open);
    button.setAttribute("aria-expanded", String(open));
  };
  addEventListener("click", (event) =>
    show(event.composedPath().includes(button) && button.ariaExpanded === "false"),
  );
  addEventListener("keydown", (event) => event.key === "Escape" && show(false));
}

/** Where there is no clipboard, as on a plain http host, it selects the code. */
export function setUpCopying() {
  for (const holder of all(".listing:not(.output), .command p, .help .change")) {
    const code = /** @type {HTMLElement} */ (all("code, .new", holder).at(-1));
    if (!code.textContent?.trim()) {
      continue;
    }
    const button = addButton(holder, "copy", "Copy");
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText((code.textContent ?? "").trimEnd());
        button.textContent = "Copied";
      } catch {
        getSelection()?.selectAllChildren(code);
        button.textContent = "Selected";
      }
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
  }
}

export function setUpMotion() {
  for (const source of all(".shot source")) {
    const media = source.getAttribute("media") ?? "";
    const button = addButton(/** @type {Element} */ (source.closest(".screen")), "pause", "Stop");
    button.addEventListener("click", () => {
      const moving = source.getAttribute("media") === media;
      source.setAttribute("media", moving ? "not all" : media);
      button.textContent = moving ? "Move" : "Stop";
    });
  }
  for (const picture of all("[data-moving]")) {
    const still = picture.getAttribute("src") ?? "";
    for (const name of ["pointerenter", "pointerleave", "focus", "blur"]) {
      picture.closest("a")?.addEventListener(name, () => {
        const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
        const moving = !prefersStill && (name === "pointerenter" || name === "focus");
        picture.setAttribute("src", moving ? (picture.dataset.moving ?? still) : still);
      });
    }
  }
}

/** A link opens the folds that it leads into. A print shows all the code, but no folded answer. */
export function setUpFolds() {
  /** @param {string} hash */
  const reveal = (hash) => {
    const target = document.getElementById(decodeURIComponent(hash.slice(1)));
    let fold = target?.closest("details:not([open])");
    for (; fold; fold = fold.closest("details:not([open])")) {
      fold.setAttribute("open", "");
      target?.scrollIntoView();
    }
  };
  addEventListener("hashchange", () => reveal(location.hash));
  addEventListener("load", () => reveal(location.hash));
  for (const link of all("a[href^='#']:not([data-n])")) {
    link.addEventListener("click", () => reveal(link.getAttribute("href") ?? ""));
  }
  addEventListener("beforeprint", () => {
    const closed = all(":is(.fold, .changes):not([open])");
    /** @param {boolean} open */
    const show = (open) => {
      for (const fold of closed) {
        fold.toggleAttribute("open", open);
      }
    };
    show(true);
    addEventListener("afterprint", () => show(false), { once: true });
  });
}

/** Marks the heading being read, and lists the subheadings of its section only. */
export function setUpSidebar() {
  const links = all(".sidebar a[href^='#']");
  /** @param {HTMLElement} link */
  const isPassed = (link) => {
    const heading = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    return heading !== null && heading.getBoundingClientRect().top < 160;
  };
  /** @param {HTMLElement} link */
  const isSection = (link) => link.matches(".h2 > a");
  const follow = () => {
    const passed = links.filter(isPassed);
    const open = passed.filter(isSection).at(-1) ?? links.find(isSection);
    /** @type {HTMLElement | undefined} */
    let section;
    for (const link of links) {
      section = isSection(link) ? link : section;
      link.ariaCurrent = link === passed.at(-1) ? "location" : null;
      link.parentElement?.toggleAttribute("hidden", !isSection(link) && section !== open);
    }
  };
  addEventListener("scroll", follow);
  follow();
}
