// The list of all the project's files, and the row of those that have been opened.

import { FILE_GROUPS, groupOf, shortName } from "../projects/model/file-kinds.js";
import { SKETCH_SOURCE } from "../projects/model/name-rules.js";
import { byId, dom, plainButton } from "../ui/dom.js";

/** @import { Diagnostic } from "../compiler/compiler.js" */

const MOST_OPEN_FILES = 6;

/**
 * @typedef {object} FileActions
 * @property {(name: string) => void} choose
 * @property {() => void} add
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
    const picker = dom("input", { type: "file", multiple: true, hidden: true });
    picker.onchange = () => {
      actions.bring([...(picker.files ?? [])]);
      picker.value = "";
    };
    const add = plainButton("New file", actions.add);
    const bring = plainButton("Bring in", () => picker.click());
    bring.title = "Pictures, sounds, mazes, fonts or code. You can also drop them on the page.";
    const tools = dom("div", { className: "file-tools" }, add, bring, this.#rename, this.#remove);
    this.#list.append(tools, this.#groups, picker);
    this.#toggle.onclick = () => this.#unfold(Boolean(this.#list.hidden));
    this.#list.onkeydown = (event) => this.#steer(event);
    byId("editor").addEventListener("focusin", () => this.foldIfInTheWay());
    this.#unfold(true);
    this.foldIfInTheWay();
    this.#acceptDrops();
  }

  /** Forgets which files were opened, but for the one that every game has. */
  clear() {
    this.#opened = [SKETCH_SOURCE];
  }

  /** @param {string[]} names @param {string} shown @param {Diagnostic[]} notes */
  draw(names, shown, notes) {
    const hadFocus = [this.#groups, byId("open-files")].find((it) => it.matches(":focus-within"));
    const kept = this.#opened.filter((name) => names.includes(name));
    this.#opened = [...new Set([...kept, shown])].slice(-MOST_OPEN_FILES);
    const button = (/** @type {string} */ name) => this.#button(name, shown, notes);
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
    this.#offerChanges(shown);
    this.#toggle.classList.toggle(
      "is-error",
      notes.some((note) => note.kind === "error"),
    );
    currentIn(byId("open-files"))?.scrollIntoView({ block: "nearest", inline: "nearest" });
    currentIn(hadFocus)?.focus();
  }

  /** In a narrow pane, the list lies over the code. */
  foldIfInTheWay() {
    if (getComputedStyle(this.#list).position === "absolute") {
      this.#unfold(false);
    }
  }

  /** @param {string} name */
  #offerChanges(name) {
    this.#rename.onclick = () => this.#actions.rename(name);
    this.#remove.onclick = () => this.#actions.remove(name);
    for (const button of [this.#rename, this.#remove]) {
      button.disabled = name === SKETCH_SOURCE;
      button.title = button.disabled
        ? "Every game starts in Sketch.java"
        : `${button.textContent} ${shortName(name)}`;
    }
  }

  /** @param {string} name @param {string} shown @param {Diagnostic[]} notes */
  #button(name, shown, notes) {
    const kinds = notes.filter((note) => note.file === name).map((note) => note.kind);
    const kind = kinds.includes("error") ? "error" : kinds[0];
    const button = dom("button", { type: "button", title: name }, dom("span", {}, shortName(name)));
    button.onclick = () => this.#actions.choose(name);
    button.ariaCurrent = name === shown ? "true" : null;
    if (kind) {
      button.className = `is-${kind}`;
      button.ariaLabel = `${shortName(name)}, with ${kind}s`;
    }
    return button;
  }

  /** @param {boolean} isOpen */
  #unfold(isOpen) {
    this.#list.hidden = !isOpen;
    this.#toggle.ariaExpanded = String(isOpen);
    if (document.activeElement === this.#toggle) {
      currentIn(this.#groups)?.focus();
    }
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const buttons = [...this.#groups.querySelectorAll("button")];
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
      event.preventDefault();
      buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
    } else if (event.key === "Escape") {
      this.#unfold(false);
      this.#toggle.focus();
    }
  }

  #acceptDrops() {
    const { classList } = document.body;
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        classList.add("dropping");
      }
    });
    addEventListener("dragleave", (event) => event.relatedTarget || classList.remove("dropping"));
    addEventListener("drop", (event) => {
      classList.remove("dropping");
      if (event.dataTransfer?.files.length) {
        event.preventDefault();
        this.#actions.bring([...event.dataTransfer.files]);
      }
    });
  }
}

/** @type {(list?: Element) => HTMLElement | null | undefined} */
const currentIn = (list) => list?.querySelector("[aria-current]");
