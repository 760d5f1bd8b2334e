// The dialog under the project's name: what can be done with it, and all the other projects.

import { dom } from "../../ui/dom.js";
import { nameAndStudent, projectRow, projectRows, showProjectDialog } from "./dialogs.js";

/** @import { ProjectRecord } from "../model/record.js" */

/** @typedef {Record<string, () => unknown>} Actions by the labels of their buttons */

const ADVICE =
  "Projects are kept only in this browser, where anyone who uses it can open them. Download gives you a zip to keep or to hand in, and Open takes it back.";

/**
 * @param {ProjectRecord} current
 * @param {ProjectRecord[]} others
 * @param {(actions: Actions) => HTMLElement[]} buttonsFor
 * @param {Record<"forThis" | "forAnother", Actions> & Record<"forKept" | "forDeleted", (record: ProjectRecord) => Actions>} actions
 */
export function showProjectList(current, others, buttonsFor, actions) {
  /** @param {Actions} some */
  const toolbar = (some) => dom("div", { className: "project-actions" }, ...buttonsFor(some));
  /** @param {ProjectRecord} it */
  const row = (it) =>
    projectRow(it, ...buttonsFor(actions[it.deleted ? "forDeleted" : "forKept"](it)));
  const deleted = others.filter((it) => it.deleted).map(row);
  const summary = dom("summary", {}, `Deleted projects (${deleted.length})`);
  const progressLink = dom("a", { href: "progress.html#your-file" }, "Your progress");
  return showProjectDialog(
    nameAndStudent(current),
    toolbar(actions.forThis),
    dom("h3", {}, "Other projects"),
    toolbar(actions.forAnother),
    projectRows(others.filter((it) => !it.deleted).map(row)),
    dom("details", { hidden: deleted.length === 0 }, summary, projectRows(deleted)),
    dom("small", {}, ADVICE, " Download my work also holds the answers in ", progressLink, "."),
  );
}
