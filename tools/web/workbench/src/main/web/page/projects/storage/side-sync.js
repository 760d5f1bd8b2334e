// Shows one side of a teacher's draft, the starter or the answer, as if it were a whole project.
// So the editor and the compiler need know nothing of drafts.

import { ANSWER_FOLDER, DRAFT_FOLDER } from "../model/assignments.js";
import { isSourcePath, nameInProject } from "../model/files.js";

/** @import { ChangeRequest } from "../model/changes.js" */
/** @import { ProjectFiles, ProjectRecord } from "../model/record.js" */
/** @import { ProjectSync } from "./project-sync.js" */

/** @typedef {Pick<ProjectSync, "record" | "blobs" | "saved" | "onChange" | "save" | "change" | "versions" | "fetchBlobs">} ProjectStorage what a Project needs of either */

/** @implements {ProjectStorage} */
export class SideSync {
  onChange = () => {};
  #whole;
  #folder;
  /** @type {{whole: ProjectRecord, side: ProjectRecord} | undefined} */
  #last;

  /** @param {ProjectSync} whole @param {"starter" | "answer"} side */
  constructor(whole, side) {
    this.#whole = whole;
    this.#folder = side === "answer" ? ANSWER_FOLDER : "";
    this.save = whole.save.bind(whole);
    this.fetchBlobs = whole.fetchBlobs.bind(whole);
  }

  get blobs() {
    return this.#whole.blobs;
  }

  get saved() {
    return this.#whole.saved;
  }

  get record() {
    const whole = this.#whole.record;
    if (this.#last?.whole !== whole) {
      const name = this.#folder ? `ANSWER to ${whole.name}` : whole.name;
      this.#last = { whole, side: { ...this.#sideOf(whole), name } };
    }
    return this.#last.side;
  }

  async versions() {
    return (await this.#whole.versions()).map((it) => this.#sideOf(it));
  }

  /** @param {ChangeRequest} request */
  change({ why, edits, move, blobs }) {
    const folder = this.#folder;
    const removed = (edits ?? []).filter((it) => it.after === null).map((it) => it.path);
    const dropped = Object.keys(blobs ?? {}).filter(
      (path) => !blobs?.[path] && !edits?.some((it) => it.path === path),
    );
    const all = { ...this.#whole.record.texts, ...this.#whole.record.blobs };
    const inherited = [...removed, ...dropped, ...(move?.slice(0, 1) ?? [])].find(
      (path) => !(folder + path in all),
    );
    if (inherited) {
      throw new Error(`${nameInProject(inherited)} is the starter's. Remove or rename it there.`);
    }
    return this.#whole.change({
      why: why && `${why}, in the ${folder ? "answer" : "starter"}`,
      edits: edits?.map((edit) => ({ ...edit, path: folder + edit.path })),
      move: move && [folder + move[0], folder + move[1]],
      blobs:
        blobs && Object.fromEntries(Object.entries(blobs).map(([it, id]) => [folder + it, id])),
    });
  }

  /** The answer has the starter's pictures, data and tests, unless it has its own. @type {<T extends ProjectFiles>(files: T) => T} */
  #sideOf(files) {
    const folder = this.#folder;
    const all = { ...files.texts, ...files.blobs };
    const isStarters = (/** @type {string} */ path) =>
      !path.startsWith(DRAFT_FOLDER) && !(folder && (isSourcePath(path) || folder + path in all));
    /** @param {Record<string, string>} values */
    const own = (values) =>
      Object.fromEntries(
        Object.entries(values).flatMap(([path, value]) => {
          if (folder && path.startsWith(folder)) {
            return [[path.slice(folder.length), value]];
          }
          return isStarters(path) ? [[path, value]] : [];
        }),
      );
    return { ...files, texts: own(files.texts), blobs: own(files.blobs) };
  }
}
