// Asks for a new name, and makes the changes that the compiler gives for it.

import { classNameOf, nameAfterRenaming, shortName } from "../projects/model/file-kinds.js";
import { Banner, showBanner } from "../ui/banner.js";
import { askForName } from "../ui/dialog.js";
import { NoCompiler } from "./name-lookup.js";
import { lineAt, textsIn } from "./places.js";
import { isBegun, nameAfter, reversed, stepOf } from "./rename-steps.js";

/** @import { NamesAnswer } from "#runtime/messages.js" */
/** @import { CodePane } from "../editor/code-pane.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { NameLookup } from "./name-lookup.js" */
/** @import { Texts } from "./places.js" */
/** @import { RenameStep } from "./rename-steps.js" */

const MOST_STEPS = 40;

/** One for each project that is opened. */
export class Renamer {
  #banner = new Banner();
  /** The last renamings, each forwards and backwards. @type {RenameStep[]} */
  #steps = [];
  #project;
  #code;
  #lookup;

  /** @param {Project} project @param {CodePane} code @param {NameLookup} lookup */
  constructor(project, code, lookup) {
    this.#project = project;
    this.#code = code;
    this.#lookup = lookup;
  }

  /** Returns whether it was renamed. @param {NamesAnswer} about the name, in the code as it is now */
  async renameName({ asked: [{ file, from }], name = "", kind, refusal }) {
    if (refusal) {
      this.#banner.show(refusal);
      return false;
    }
    const text = textsIn(this.#project)[file];
    const label = `${kind}. It gets the new name wherever it is used.`;
    const typed = await askForName(
      `Rename ${name}`,
      "Rename",
      label,
      name,
      async (newName, isWanted) => {
        if (textsIn(this.#project)[file] !== text) {
          throw new Error("The code has changed in another tab. Cancel, and try again.");
        }
        const answer = await this.#lookup.ask({ about: "rename", file, position: from, newName });
        if (isWanted()) {
          this.#apply(answer, newName, answer.files);
        }
        return newName;
      },
    );
    if (typed) {
      const line = lineAt(text, from);
      this.#code.editor.goTo(line.number, from - line.from);
    }
    return typed !== "";
  }

  /** Renames a Java file and its class, and gives the file's new name or "". @param {string} old */
  renameFile(old) {
    const label = "The new name. The class gets it too, wherever it is used.";
    return askForName(
      `Rename ${shortName(old)}`,
      "Rename",
      label,
      classNameOf(old),
      async (typed, isWanted) => {
        const name = nameAfterRenaming(old, typed);
        const newName = classNameOf(name);
        this.#project.refuseRenaming(old, name);
        const answer = newName === classNameOf(old) ? null : await this.#askAboutFile(old, newName);
        if (isWanted() && answer?.asked.length) {
          const files = answer.files.map((it) =>
            it.oldName === old ? { ...it, newName: name } : it,
          );
          this.#apply(answer, newName, files);
        } else if (isWanted()) {
          this.#project.rename(old, name);
        }
        return name;
      },
    );
  }

  /** Any edit removes the Undo button, which would otherwise undo that edit too. */
  hideBanner() {
    this.#banner.hide();
  }

  /** The editor undoes and redoes in one file. If that was part of a renaming, the others follow. @type {(before: Texts, after: Texts) => void} */
  finishStep(before, after) {
    const step = this.#steps.find((it) => isBegun(it, this.#code.file, before, after));
    if (step) {
      // The editor is still in the middle of its own change.
      queueMicrotask(() => this.#takeOrTell(step));
    }
  }

  /** @param {string} file @param {string} newName */
  async #askAboutFile(file, newName) {
    try {
      return await this.#lookup.ask({ about: "rename", file, position: -1, newName });
    } catch (problem) {
      if (!(problem instanceof NoCompiler)) {
        throw problem;
      }
      showBanner(
        `With no compiler, only the file gets the new name. Write ${newName} in the code yourself.`,
      );
      return null;
    }
  }

  /** @type {(answer: NamesAnswer, newName: string, files: NamesAnswer["files"]) => void} */
  #apply({ refusal, name, count }, newName, files) {
    if (refusal) {
      throw new Error(refusal);
    }
    const step = stepOf(files, textsIn(this.#project));
    this.#take(step, `Before renaming ${name} to ${newName}`);
    this.#steps = [reversed(step), step, ...this.#steps].slice(0, MOST_STEPS);
    const places = count === "1" ? "1 place" : `${count} places`;
    const where =
      files.length > 2
        ? `${files.length} files`
        : files.map((it) => shortName(it.newName)).join(" and ");
    this.#banner.show(`${name} is now ${newName}, in ${places} in ${where}.`, {
      Undo: () => {
        this.#takeOrTell(reversed(step));
        this.#code.focus();
      },
      OK: () => this.#code.focus(),
    });
    performance.mark("renamed");
  }

  /** @param {RenameStep} step */
  #takeOrTell(step) {
    try {
      this.#take(step, "");
    } catch (problem) {
      showBanner(/** @type {Error} */ (problem).message);
    }
  }

  /** @param {RenameStep} step @param {string} why the title of the version kept first, or "" */
  #take(step, why) {
    const shown = this.#code.file;
    if (step.move) {
      this.#project.refuseRenaming(...step.move);
      this.#code.editor.copyHistory(...step.move);
    }
    this.#code.file = nameAfter(step, shown);
    this.#project.rewrite(step.after, why, step.move);
  }
}
