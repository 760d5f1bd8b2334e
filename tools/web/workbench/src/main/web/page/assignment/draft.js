// A teacher's draft: one project, which holds the starter, the answer, the checks and the words.

import { withStarterChanges } from "../projects/diff/three-way.js";
import { starters, workIn } from "../projects/lesson-files.js";
import { ANSWER_FOLDER, DRAFT, isCheckFile, titleOfCheck } from "../projects/model/assignments.js";
import { homeFolderOf } from "../projects/model/console-project.js";
import {
  checkFilesOf,
  nameOfDraft,
  partOfDraft,
  textsOfParts,
} from "../projects/model/draft-parts.js";
import {
  differingKeys,
  isSourcePath,
  newId,
  SOURCE_FOLDER,
  sourceText,
  TEST_FOLDER,
} from "../projects/model/files.js";
import { javaOfCheck } from "./templates.js";

/** @import { CheckForm, DraftParts } from "../projects/model/draft-parts.js" */
/** @import { CopyFiles } from "../projects/model/files.js" */
/** @import { Origin } from "../projects/model/record.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { Projects } from "../projects/projects.js" */

/**
 * @typedef {object} DraftCheck
 * @property {string} file such as Task01Check.java
 * @property {string} name the same in the answer's project
 * @property {string} title
 * @property {boolean} isOpen
 * @property {CheckForm} [form] unless its Java has been edited since
 */

/** Typing that takes away this many letters at once keeps a version first. */
const LARGE_DELETION = 100;

/** @type {(projects: Projects, origin: Origin, title: string, files: CopyFiles) => Promise<Project>} */
export function createDraft(projects, origin, title, files) {
  const texts = Object.entries(textsOfParts({ title }));
  const all = new Map([...files, ...filesOfTexts(texts, "")]);
  return projects.createWith(nameOfDraft(title), { ...origin, copy: DRAFT }, all, {
    identity: newId(),
  });
}

export class Draft {
  #projects;

  /** @param {Project} project @param {Projects} projects */
  constructor(project, projects) {
    this.#projects = projects;
    this.project = project;
    this.starter = projects.sideOf(project, "starter");
    this.answer = projects.sideOf(project, "answer");
    starters.set(this.answer, async () => workIn(this.starter.files));
  }

  /** @type {<T extends keyof DraftParts>(name: T) => DraftParts[T]} */
  part(name) {
    return partOfDraft(this.project.record, name);
  }

  /** @param {Partial<DraftParts>} parts @param {string} [why] the title of a version to keep first */
  set(parts, why) {
    const { texts } = this.project.record;
    const changed = Object.entries(textsOfParts(parts));
    const isLarge = changed.some(([it, text]) => texts[it]?.length - text.length >= LARGE_DELETION);
    this.#write(changed, why ?? (isLarge ? "Before a large change to the assignment" : ""));
  }

  nameAfterTitle() {
    return this.#projects.rename(this.project.record, nameOfDraft(this.part("title")));
  }

  /** With another id, so that a student's browser does not take it for a correction of this one. */
  async copyAsNew() {
    const title = `${this.part("title")} (copy)`.trim();
    const copy = await createDraft(
      this.#projects,
      this.project.record.origin,
      title,
      this.project.files,
    );
    await copy.takeIn({ facts: { changed: Date.now() } }, new Map()); // It is work that no file has.
    return copy;
  }

  get hasAnswer() {
    return Object.keys(this.answer.sources).length > 0;
  }

  /** The answer begins as a copy of the starter. */
  beginAnswer() {
    const { sources } = this.starter;
    const copies = Object.entries(sources).map(([name, text]) => [
      ANSWER_FOLDER + SOURCE_FOLDER + name,
      text,
    ]);
    this.#write([...copies, ...Object.entries(textsOfParts({ followed: sources }))], "");
  }

  /** Whether the starter has changes that the answer has neither taken nor declined. */
  get isAnswerBehind() {
    return this.hasAnswer && differingKeys(this.part("followed"), this.starter.sources).length > 0;
  }

  /** Those changes, and what the answer would be with them. */
  starterChanges() {
    const [before, after, answer] = [
      this.part("followed"),
      this.starter.sources,
      this.answer.sources,
    ].map((sources) => filesOfTexts(Object.entries(sources), SOURCE_FOLDER));
    const { files, clashes } = withStarterChanges({ before, after }, answer);
    const isNeeded = [...answer.keys(), ...files.keys()].some(
      (it) => answer.get(it) !== files.get(it),
    );
    return { before, after, files, clashes, isNeeded };
  }

  /** @param {boolean} isTaken whether the answer gets the starter's changes, or stays as it is */
  catchUp(isTaken) {
    const { files } = this.starterChanges();
    const paths = [...files.keys(), ...Object.keys(this.answer.record.texts).filter(isSourcePath)];
    const merged = [...new Set(paths)].map((path) => {
      const bytes = files.get(path);
      return [ANSWER_FOLDER + path, bytes ? sourceText(bytes) : null];
    });
    const followed = Object.entries(textsOfParts({ followed: this.starter.sources }));
    this.#write(
      [...(isTaken ? merged : []), ...followed],
      isTaken ? "Before the answer took the starter's changes" : "",
    );
  }

  /** @returns {DraftCheck[]} */
  get checks() {
    const [open, forms] = [this.part("open"), this.part("forms")];
    return checkFilesOf(this.project.record)
      .filter(({ file }) => isCheckFile(file))
      .map(({ file, name, text }) => {
        const isAsWritten = forms[file] && this.javaOf(forms[file], file) === text;
        const form = isAsWritten ? forms[file] : undefined;
        return { file, name, title: titleOfCheck(file, text), isOpen: open.includes(file), form };
      });
  }

  /** The name that a new check gets, after the others. */
  get nextCheckFile() {
    const numbers = this.checks.map(({ file }) => Number(/^Task(\d+)Check/.exec(file)?.[1] ?? 0));
    return `Task${String(Math.max(0, ...numbers) + 1).padStart(2, "0")}Check.java`;
  }

  /** It is in the package of the code, so that it can use what is not public. @type {(form: CheckForm, file: string) => string} */
  javaOf(form, file) {
    return javaOfCheck(form, homeFolderOf(this.starter.sources) + file);
  }

  /** Adds a check, or writes one again. @type {(file: string, form: CheckForm, isOpen: boolean) => void} */
  writeCheck(file, form, isOpen) {
    const known = this.checks.find((it) => it.file === file);
    const name = known?.name ?? TEST_FOLDER + homeFolderOf(this.starter.sources) + file;
    const parts = {
      forms: { ...this.part("forms"), [file]: form },
      open: this.#openWith(file, isOpen),
    };
    this.#write(
      [[ANSWER_FOLDER + name, this.javaOf(form, file)], ...Object.entries(textsOfParts(parts))],
      "",
    );
  }

  /** @param {string} file @param {boolean} isOpen */
  setOpen(file, isOpen) {
    this.set({ open: this.#openWith(file, isOpen) });
  }

  /** @param {DraftCheck} check */
  removeCheck({ file, name, title }) {
    const open = Object.entries(textsOfParts({ open: this.#openWith(file, false) }));
    this.#write([[ANSWER_FOLDER + name, null], ...open], `Before removing the check “${title}”`);
  }

  /** @param {string} file @param {boolean} isOpen */
  #openWith(file, isOpen) {
    return [...this.part("open").filter((it) => it !== file), ...(isOpen ? [file] : [])];
  }

  /** @param {(string | null)[][]} changes each a path, and its text or null @param {string} why */
  #write(changes, why) {
    const { texts } = this.project.record;
    const edits = changes
      .map(([path, after]) => ({ path: String(path), before: texts[String(path)] ?? null, after }))
      .filter(({ before, after }) => before !== after);
    if (edits.length > 0) {
      this.project.takeIn({ why, edits }, new Map());
    }
  }
}

/** @type {(texts: [string, string][], folder: string) => CopyFiles} */
const filesOfTexts = (texts, folder) =>
  new Map(texts.map(([name, text]) => [folder + name, new TextEncoder().encode(text)]));
