// The form in which a teacher writes a check from a template, beside the Java that it gives.

import { gameOrProgram } from "../projects/model/console-project.js";
import { classNameOf, groupOf } from "../projects/model/file-kinds.js";
import { askInDialog } from "../ui/dialog.js";
import { dom } from "../ui/dom.js";
import { TEMPLATES } from "./templates.js";

/** @import { Draft, DraftCheck } from "./draft.js" */
/** @import { TemplateField } from "./templates.js" */

/** @param {boolean} isOpen */
export const openChoice = (isOpen) =>
  dom(
    "select",
    {},
    dom("option", { value: "open", selected: isOpen }, "Open"),
    dom("option", { value: "", selected: !isOpen }, "Kept back"),
  );

/** Adds a check to the draft, or changes one. @type {(draft: Draft, check?: DraftCheck) => Promise<void>} */
export async function editCheck(draft, check) {
  const file = check?.file ?? draft.nextCheckFile;
  const kind = gameOrProgram(draft.starter.sources);
  const offered = Object.keys(TEMPLATES)
    .filter((name) => (TEMPLATES[name].onlyFor ?? kind) === kind || name === check?.form?.template)
    .sort((one, other) => Number(!TEMPLATES[one].onlyFor) - Number(!TEMPLATES[other].onlyFor));
  const template = dom(
    "select",
    {},
    ...offered.map((value) => dom("option", { value }, TEMPLATES[value].label)),
  );
  template.value = check?.form?.template ?? offered[0];
  /** What has been typed, in this template and in any other. */
  const typed = { ...check?.form?.fields };
  const title = inputFor({ name: "title", label: "" }, typed);
  const open = openChoice(check?.isOpen ?? true);
  const [about, fields] = [dom("p"), dom("div", { className: "check-fields" })];
  const java = dom("pre", { tabIndex: 0, role: "group", ariaLabel: "Its Java" });
  const formNow = () => {
    const names = ["title", ...TEMPLATES[template.value].fields.map((it) => it.name)];
    const values = names.filter((name) => typed[name]).map((name) => [name, typed[name]]);
    return { template: template.value, fields: Object.fromEntries(values) };
  };
  const showJava = () => {
    const form = formNow();
    const isBlank = Object.keys(form.fields).every((name) => name === "title");
    const untitled = draft.javaOf({ ...form, fields: { ...form.fields, title: "" } }, file);
    title.setAttribute("placeholder", isBlank ? "" : untitled.split("\n")[0].slice(3));
    java.textContent = draft.javaOf(form, file);
    markNeeded(fields, typed);
  };
  template.onchange = () => {
    about.textContent = TEMPLATES[template.value].about;
    fields.replaceChildren(
      ...TEMPLATES[template.value].fields.map((it) => labelled(it, typed, draft)),
    );
    showJava();
  };
  const last = dom(
    "div",
    { className: "check-fields" },
    dom("label", { className: "half" }, "Its title, for students", title),
    dom("label", { className: "half" }, "Does the class get it?", open),
  );
  const form = dom(
    "div",
    { oninput: showJava },
    dom("label", {}, "Check", template),
    about,
    fields,
    last,
  );
  const note = dom(
    "small",
    {},
    "You can go on to edit this as Java. Students can run an open check, and read it. One that is kept back runs only when you mark. If it fails, the page that you hand back says why, with its numbers.",
  );
  template.dispatchEvent(new Event("change"));
  const content = dom("div", { className: "check-form" }, form, dom("div", {}, java, note));
  if (
    await askInDialog(check ? "Change the check" : "Add a check", check ? "Change it" : "Add it", [
      content,
    ])
  ) {
    draft.writeCheck(check ? file : draft.nextCheckFile, formNow(), open.value === "open");
  }
}

/** Some fields are needed only because of another. @type {(fields: HTMLElement, typed: Record<string, string>) => void} */
function markNeeded(fields, typed) {
  for (const input of fields.querySelectorAll("input")) {
    if (/^gives[2-9]/.test(input.name)) {
      input.required = Boolean(typed[input.name.replace("gives", "call")]?.trim());
    } else if (input.name === "what") {
      input.required = ["Words", "A picture"].includes(typed.kind ?? "Words");
    }
  }
}

/** @type {(field: TemplateField, typed: Record<string, string>, draft: Draft) => HTMLElement} */
function labelled(field, typed, draft) {
  const input = inputFor(field, typed);
  const label = dom("label", { className: field.isHalf ? "half" : "" }, field.label, input);
  if (field.suggests) {
    const { starter, answer } = draft;
    const names =
      field.suggests === "classes"
        ? Object.keys({ ...starter.sources, ...answer.sources }).map(classNameOf)
        : [...answer.assets.keys()].filter((it) => groupOf(it) === "Pictures");
    const options = names.sort().map((value) => dom("option", { value }));
    label.append(dom("datalist", { id: `${field.name}-choices` }, ...options));
    input.setAttribute("list", `${field.name}-choices`);
  }
  return label;
}

/** It keeps `typed` up to date. @type {(field: TemplateField, typed: Record<string, string>) => HTMLElement} */
function inputFor({ name, example = "", lines, choices, pattern, isNeeded = false }, typed) {
  const common = { name, placeholder: example, required: isNeeded, spellcheck: false };
  const input = choices
    ? dom("select", { name }, ...choices.map((it) => dom("option", {}, it)))
    : lines
      ? dom("textarea", { ...common, rows: lines })
      : dom("input", { ...common, autocomplete: "off", ...(pattern && { pattern }) });
  input.value = typed[name] ?? choices?.[0] ?? "";
  input.oninput = () => {
    typed[name] = input.value;
  };
  return input;
}
