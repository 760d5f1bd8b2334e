// What a game has saved, under its player, with a button to remove each file.

import { summaryOfSaved } from "../saved-file-summary.js";
import { onSavedFilesChange, removeSavedFile, savedFileNames, savedFiles } from "./saved-files.js";

/** @type {(tag: string, textContent?: string) => HTMLElement} */
const element = (tag, textContent = "") =>
  Object.assign(document.createElement(tag), { textContent });

export class SavedFilesList {
  /** It is hidden while nothing is saved. */
  element = Object.assign(document.createElement("details"), { className: "saved-files" });
  #summary = element("summary", "Saved files");
  #list = element("ul");
  #module;
  #onRemove;

  /** @param {string} module @param {() => void} onRemove must end the game, which would save the file again */
  constructor(module, onRemove) {
    this.#module = module;
    this.#onRemove = onRemove;
    this.element.append(this.#summary, this.#list);
    this.element.addEventListener("toggle", () => this.#draw());
    onSavedFilesChange(() => this.#draw());
    this.#draw();
  }

  #draw() {
    this.element.hidden = savedFileNames(this.#module).length === 0;
    const files = this.element.open ? [...savedFiles(this.#module)] : [];
    this.#list.replaceChildren(...files.map(([name, bytes]) => this.#row(name, bytes)));
  }

  /** @param {string} name @param {Int8Array} bytes */
  #row(name, bytes) {
    const { size, start } = summaryOfSaved(bytes);
    const remove = element("button", "Remove");
    remove.ariaLabel = `Remove: ${name}`;
    remove.onclick = () => {
      this.#summary.focus();
      removeSavedFile(this.#module, name);
      this.#onRemove();
    };
    const row = element("li");
    row.append(element("span", `${name}, ${size}`), remove, element("pre", start));
    return row;
  }
}
