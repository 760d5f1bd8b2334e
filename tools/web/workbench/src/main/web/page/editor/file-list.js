// The list of all the project's files, and the row of those that have been opened.

import { FILE_GROUPS, groupOf, shortName } from "../projects/model/file-kinds.js";
import { SKETCH_SOURCE } from "../projects/model/name-rules.js";
import { byId, dom, plainButton } from "../ui/dom.js";
import { acceptDroppedFiles, filePicker } from "../ui/local-files.js";

/** @import { Diagnostic } from "#runtime/messages.js" */

const MOST_OPEN_FILES = 6;

/**
 * @typedef {object} FileActions
 * @property {(name: string) => void} choose
 * @property {() => void} add
 * @property {() => void} addTest
 * @property {(files: File[]) => void} bring
 * @property {(name: string) => void} rename
 * @property {(name: string) => void} remove
 */

export class FileList {
  #actions;
  #list = byId("files");
  #toggle = byId("show-files");
  #groups = dom("div", { className: "file-groups" });
  #rename = dom("button", { type: "button" }, "Rename");
  #remove = dom("button", { type: "button" }, "Remove");
  /** @type {string[]} */
  #opened = [];

  /** @param {FileActions} actions */
  constructor(actions) {
    this.#actions = actions;
    const picker = filePicker({ multiple: true }, actions.bring);
    const add = plainButton("New file", actions.add);
    const bring = plainButton("Bring in", () => picker.click());
    bring.title = "Pictures, sounds, mazes, fonts or code. You can also drop them on the page.";
    const buttons = [
      add,
      plainButton("New test", actions.addTest),
      bring,
      this.#rename,
      this.#remove,
    ];
    const tools = dom("div", { className: "file-tools" }, ...buttons);
    this.#list.append(tools, this.#groups, picker);
    this.#toggle.onclick = () => this.#setOpen(Boolean(this.#list.hidden));
    this.#list.onkeydown = (event) => this.#handleKey(event);
    byId("editor").addEventListener("focusin", () => this.#closeIfOverCode());
    new ResizeObserver(() => this.#revealTab()).observe(byId("open-files"));
    this.#setOpen(true);
    this.#closeIfOverCode();
    acceptDroppedFiles(actions.bring);
  }

  /** Forgets which files were opened, apart from the one that every game has. */
  clear() {
    this.#opened = [SKETCH_SOURCE];
  }

  /** @param {string[]} names @param {string} shown @param {Diagnostic[]} diagnostics */
  draw(names, shown, diagnostics) {
    const hadFocus = [this.#groups, byId("open-files")].find((it) => it.matches(":focus-within"));
    const kept = this.#opened.filter((name) => names.includes(name));
    this.#opened = [...new Set([...kept, shown])].slice(-MOST_OPEN_FILES);
    const button = (/** @type {string} */ name) => this.#button(name, shown, diagnostics);
    byId("open-files").replaceChildren(...this.#opened.map(button));
    const sorted = [...names].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    this.#groups.replaceChildren(
      ...Object.keys(FILE_GROUPS).flatMap((group) => {
        const files = sorted.filter((name) => groupOf(name) === group).map(button);
        // The arrow keys go through the list, so that Tab can pass it by.
        for (const file of files) {
          file.tabIndex = file.ariaCurrent ? 0 : -1;
        }
        return files.length > 0 ? [dom("h2", {}, group), ...files] : [];
      }),
    );
    this.#updateTools(shown);
    this.#toggle.classList.toggle(
      "is-error",
      diagnostics.some((it) => it.kind === "error"),
    );
    this.#revealTab();
    currentIn(hadFocus)?.focus();
  }

  /** It waits for the browser's next layout, so as not to force one more. */
  #revealTab() {
    requestAnimationFrame(() =>
      currentIn(byId("open-files"))?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  }

  /** In a narrow pane, the list lies over the code. */
  #closeIfOverCode() {
    if (getComputedStyle(this.#list).position === "absolute") {
      this.#setOpen(false);
    }
  }

  /** @param {string} name */
  #updateTools(name) {
    this.#rename.onclick = () => this.#actions.rename(name);
    this.#remove.onclick = () => this.#actions.remove(name);
    for (const button of [this.#rename, this.#remove]) {
      button.disabled = name === SKETCH_SOURCE;
      button.title = button.disabled
        ? "Every game starts in Sketch.java"
        : `${button.textContent} ${shortName(name)}`;
    }
  }

  /** @param {string} name @param {string} shown @param {Diagnostic[]} diagnostics */
  #button(name, shown, diagnostics) {
    const kinds = diagnostics.filter((it) => it.file === name).map((it) => it.kind);
    const kind = kinds.includes("error") ? "error" : kinds[0];
    const label = dom("span", { className: "one-line" }, shortName(name));
    const onclick = () => this.#actions.choose(name);
    const button = dom("button", { type: "button", title: name, onclick }, label);
    button.ariaCurrent = name === shown ? "true" : null;
    if (kind) {
      button.className = `is-${kind}`;
      button.ariaLabel = `${shortName(name)}, with ${kind}s`;
    }
    return button;
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#list.hidden = !isOpen;
    this.#toggle.ariaExpanded = String(isOpen);
    if (document.activeElement === this.#toggle) {
      currentIn(this.#groups)?.focus();
    }
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const buttons = [...this.#groups.querySelectorAll("button")];
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
      event.preventDefault();
      buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
    } else if (event.key === "Escape") {
      this.#setOpen(false);
      this.#toggle.focus();
    }
  }
}

/** @type {(list?: Element) => HTMLElement | null | undefined} */
const currentIn = (list) => list?.querySelector("[aria-current]");
