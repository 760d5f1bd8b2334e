// What the page says across its top about whose project this is, and whether work is being kept.

import { Banner } from "../../ui/banner.js";
import { nameInProject } from "../model/files.js";
import { STORE_NAME } from "../storage/store.js";
import { describeTime, nameAndStudent } from "./dialogs.js";

/** @import { ProjectRecord } from "../model/record.js" */
/** @import { Project } from "../project.js" */
/** @import { Projects } from "../projects.js" */

/**
 * @typedef {object} NoticeActions
 * @property {(record: ProjectRecord) => void} goTo
 * @property {Record<string, () => void>} ifNotMine
 * @property {Record<string, () => void>} onFirstVisit
 */

export class ProjectNotices {
  /** For any other message about a project. Each replaces the one before. */
  message = new Banner("about-projects");
  #warning = new Banner("about-projects not-kept", true);
  #firstVisit = new Banner("about-projects");
  #deleted = new Banner("about-projects not-kept", true);
  #shownWarning = "";
  #isDeletedShown = false;

  /** @param {string} warning why work is not being kept, or "" @param {Record<string, () => void>} downloads */
  warn(warning, downloads) {
    if (warning !== this.#shownWarning) {
      this.#shownWarning = warning;
      this.#firstVisit.hide();
      warning ? this.#warning.show(warning, downloads) : this.#warning.hide();
    }
  }

  /** Says that the open project has been deleted, for as long as it is. @param {ProjectRecord} record @param {() => void} bringBack */
  warnIfDeleted({ name, deleted }, bringBack) {
    if (!deleted) {
      this.#deleted.hide();
    } else if (!this.#isDeletedShown) {
      this.#deleted.show(`“${name}” has been deleted, in another tab.`, {
        "Bring it back": bringBack,
      });
    }
    this.#isDeletedShown = deleted > 0;
  }

  hideFirstVisit() {
    this.#firstVisit.hide();
  }

  /**
   * A link to a lesson opens its latest project. That may be another student's, or a blank one.
   * @type {(project: Project, projects: Projects, actions: NoticeActions) => Promise<void>}
   */
  async greet({ id, record, files }, projects, { goTo, ifNotMine, onFirstVisit }) {
    const lost = Object.keys(record.blobs).filter((path) => !files.has(path));
    const isUnasked = markAsShown(id);
    this.#firstVisit.hide();
    this.message.hide();
    if (projects.wasEmpty && !projects.warning && !record.changed) {
      this.#firstVisit.show(firstVisitAdvice(), { ...onFirstVisit, OK() {} });
    }
    projects.wasEmpty = false;
    const newer = isUnasked ? await projects.newerThan(record) : undefined;
    const state = record.changed ? `last changed ${describeTime(record.changed)}` : "a fresh copy";
    const opening = `This is ${nameAndStudent(record)}, ${state}.`;
    if (lost.length > 0) {
      const names = lost.slice(0, 3).map(nameInProject).join(", ") + (lost[3] ? " and more" : "");
      this.message.show(
        `This browser had no room to keep ${names}. Bring in what is missing again.`,
      );
    } else if (newer) {
      this.offerNewer(opening, newer, goTo);
    } else if (isUnasked && record.changed) {
      this.message.show(`${opening} Is it yours?`, { Yes() {}, ...ifNotMine });
    }
  }

  /** @param {string} opening @param {ProjectRecord} newer @param {NoticeActions["goTo"]} goTo */
  offerNewer(opening, newer, goTo) {
    const words = `There is newer work in ${nameAndStudent(newer)}, changed ${describeTime(newer.changed)}.`;
    this.message.show(`${opening} ${words}`, {
      "Go to the newer work": () => goTo(newer),
      "Stay here"() {},
    });
  }
}

/** No page can tell whether its window is private, or whether the school wipes it at night. */
function firstVisitAdvice() {
  const isTiedToFolder = location.protocol === "file:" && navigator.userAgent.includes("Firefox");
  const folder = isTiedToFolder
    ? " Firefox also loses sight of it if this book's folder moves."
    : "";
  return `Your work is kept in this browser as you type. But private windows, guest accounts and some school computers forget it, so before you leave, click the project's name and “Download my work”.${folder}`;
}

/** Returns whether this tab had not shown the project before. A reload remembers. @param {string} id */
export function markAsShown(id) {
  const key = `${STORE_NAME}/shown/${id}`;
  try {
    const isNew = sessionStorage.getItem(key) === null;
    sessionStorage.setItem(key, "");
    return isNew;
  } catch {
    return false;
  }
}
