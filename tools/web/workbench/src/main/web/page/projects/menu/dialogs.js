// The dialogs about projects. Any button closes its dialog, before its action runs.

import { askInDialog } from "../../ui/dialog.js";
import { dom } from "../../ui/dom.js";
import { CONSOLE_WORD } from "../model/console-project.js";
import { hasWorkToDownload } from "../model/history.js";
import { LONGEST_STUDENT_NAME } from "../model/student.js";
import { LONGEST_PROJECT_NAME } from "../projects.js";

/** @import { Origin, ProjectRecord } from "../model/record.js" */

/** @type {(title: string, ...content: Node[]) => Promise<boolean>} */
export function showProjectDialog(title, ...content) {
  const close = dom("button", { className: "close-projects", autofocus: true }, "Close");
  return askInDialog(title, "", [close, dom("div", { className: "projects" }, ...content)]);
}

/** @param {HTMLElement[]} rows */
export const projectRows = (rows) => dom("ul", { className: "project-rows" }, ...rows);

/** @param {string} name */
function nameField(name, words = "The project's name", maxLength = LONGEST_PROJECT_NAME) {
  const input = dom("input", { value: name, maxLength, required: true });
  Object.assign(input, { pattern: ".*\\S.*", autocomplete: "off", onfocus: () => input.select() });
  return { input, label: dom("label", {}, words, input) };
}

/** @param {string} name @returns {Promise<string | null>} */
export async function askProjectName(name) {
  const { input, label } = nameField(name);
  const content = dom("div", { className: "projects" }, label);
  return (await askInDialog("Rename this project", "Rename", [content])) ? input.value : null;
}

/** @param {string} name @param {string} verb @returns {Promise<string | null>} */
export async function askStudentName(name, verb) {
  const { input, label } = nameField(name, "Your first name and last name", LONGEST_STUDENT_NAME);
  const why = dom("p", {}, "Your name goes into the zip, so that your teacher knows whose it is.");
  const content = dom("div", { className: "projects" }, why, label);
  return (await askInDialog("Whose work is this?", verb, [content])) ? input.value : null;
}

/** Such as “my-sea”, by Ana Li. @param {ProjectRecord} record */
export const nameAndStudent = ({ name, student }) => `“${name}”${student ? ` by ${student}` : ""}`;

/** @param {Origin[]} all @param {string} likely its word */
export function originChoice(all, likely) {
  const origins = [
    ...all.filter((it) => it.word === CONSOLE_WORD),
    ...all.filter((it) => it.word !== CONSOLE_WORD),
  ];
  const options = origins.map(({ word, title }) => {
    const words = /^\d/.test(word) ? `${word} ${title}` : title;
    return dom("option", { value: word, selected: word === likely }, words);
  });
  return dom("select", {}, ...options);
}

/** @param {Origin[]} origins @param {Origin} likely */
export async function askNewProject(origins, likely) {
  const { input, label } = nameField(likely.title);
  const select = originChoice(origins, likely.word);
  select.onchange = () => {
    if (origins.some((origin) => origin.title === input.value)) {
      input.value = origins.find((it) => it.word === select.value)?.title ?? "";
    }
  };
  const start = dom("label", {}, "Start from", select);
  const content = dom("div", { className: "projects" }, label, start);
  const agreed = await askInDialog("A new project", "Make it", [content]);
  return agreed ? { word: select.value, name: input.value } : null;
}

/** @type {(record: ProjectRecord, ...buttons: HTMLElement[]) => HTMLElement} */
export function projectRow(record, ...buttons) {
  const { name, origin, changed, student } = record;
  const when = changed ? `Changed ${describeTime(changed)}` : "Not changed yet";
  const title = name.startsWith(origin.title) ? "" : origin.title;
  const state = hasWorkToDownload(record) ? "Not downloaded" : "";
  const about = [student, title, when, state].filter(Boolean).join(" · ");
  for (const button of buttons) {
    button.ariaLabel = `${button.textContent}: ${name}`;
  }
  return dom("li", {}, dom("div", {}, dom("b", {}, name), dom("small", {}, about)), ...buttons);
}

/** Such as "today at 14:05". @param {number} time */
export function describeTime(time) {
  const date = new Date(time);
  const day = date.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" });
  const isToday = date.toDateString() === new Date().toDateString();
  const year = date.getFullYear() === new Date().getFullYear() ? "" : ` ${date.getFullYear()}`;
  const hour = date.toLocaleTimeString("en-GB", { timeStyle: "short" });
  return `${isToday ? "today" : `on ${day}${year}`} at ${hour}`;
}
