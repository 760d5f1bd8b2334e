// What the page says across its top about whose project this is, and whether work is being kept.

import { Banner } from "../../ui/banner.js";
import { nameInProject } from "../model/files.js";
import { STORE_NAME } from "../storage/store.js";
import { describeTime } from "./dialogs.js";

/** @import { Project } from "../project.js" */
/** @import { Projects } from "../projects.js" */

export class ProjectNotices {
  /** For any other message about a project. Each replaces the one before. */
  message = new Banner("about-projects");
  #warning = new Banner("about-projects not-kept", true);
  #firstVisit = new Banner("about-projects");
  #shownWarning = "";

  /** @param {string} warning why work is not being kept, or "" @param {() => void} download */
  warn(warning, download) {
    if (warning !== this.#shownWarning) {
      this.#shownWarning = warning;
      this.#firstVisit.hide();
      warning ? this.#warning.show(warning, { Download: download }) : this.#warning.hide();
    }
  }

  /**
   * Several students may share a browser, and a link to a lesson opens its latest project.
   * @type {(project: Project, projects: Projects, ifNotMine: Record<string, () => void>) => void}
   */
  greet({ id, name, record, files }, projects, ifNotMine) {
    const lost = Object.keys(record.blobs).filter((path) => !files.has(path));
    this.#firstVisit.hide();
    this.message.hide();
    if (lost.length > 0) {
      const names = lost.slice(0, 3).map(nameInProject).join(", ") + (lost[3] ? " and more" : "");
      this.message.show(
        `This browser had no room to keep ${names}. Bring in what is missing again.`,
      );
    } else if (markAsShown(id) && record.changed) {
      const question = `This is “${name}”, last changed ${describeTime(record.changed)}. Is it yours?`;
      this.message.show(question, { Yes() {}, ...ifNotMine });
    } else if (projects.wasEmpty && !projects.warning) {
      this.#firstVisit.show(firstVisitAdvice());
    }
    projects.wasEmpty = false;
  }
}

/** No page can tell whether its window is private, or whether the school wipes it at night. */
function firstVisitAdvice() {
  const isTiedToFolder = location.protocol === "file:" && navigator.userAgent.includes("Firefox");
  const folder = isTiedToFolder
    ? " Firefox also loses sight of it if this book's folder moves."
    : "";
  return `Your work is kept in this browser as you type. But private windows, guest accounts and some school computers forget it, so use Download before you leave.${folder}`;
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
