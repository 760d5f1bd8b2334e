// The fields in which a teacher writes an assignment's words. Each keystroke is kept in the draft.

import { ASSIGNMENT_LIMITS } from "../projects/zips/assignment-file.js";
import { dom, plainButton } from "../ui/dom.js";
import { plainMarkdown } from "../ui/plain-markdown.js";

/** @import { Draft } from "./draft.js" */

const TASK_HELP =
  "Say what to do, and give an example.\n\nA line that starts with - is a list's item. Put `code` in backticks, and a block of it between lines of ```.";

export class DraftWords {
  #draft;
  #inputs = {
    title: dom("input", { maxLength: ASSIGNMENT_LIMITS.title }),
    task: dom("textarea", { maxLength: ASSIGNMENT_LIMITS.text, rows: 5, placeholder: TASK_HELP }),
    points: dom("input", { inputMode: "numeric", maxLength: 6, size: 6 }),
    rubric: dom("textarea", {
      maxLength: ASSIGNMENT_LIMITS.text,
      rows: 2,
      placeholder: "5 The game can be lost\n3 Its names say what they hold",
    }),
  };
  #hints = dom("div");
  #previewed = dom("div");
  #preview = dom(
    "details",
    { ontoggle: () => this.update() },
    dom("summary", {}, "How students will see it"),
    this.#previewed,
  );

  /** The title, the task and the hints. */
  task = dom(
    "div",
    { className: "assignment-part" },
    dom("label", {}, "Title", this.#inputs.title),
    dom("label", {}, "Task", this.#inputs.task),
    this.#preview,
    this.#hints,
    plainButton("Add a hint", () => this.#addHint()),
  );

  marks = dom(
    "div",
    { className: "assignment-part" },
    dom("h2", {}, "Marks"),
    dom("label", { className: "inline" }, "Points in all (optional)", this.#inputs.points),
    dom("label", {}, "Rubric (optional): points and words, a line each", this.#inputs.rubric),
  );

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    for (const [name, input] of Object.entries(this.#inputs)) {
      input.name = name;
      input.oninput = () => draft.set({ [name]: input.value });
    }
    this.#inputs.title.onchange = () => draft.nameAfterTitle();
  }

  /** Follows another tab, or a version that has been brought back. */
  update() {
    for (const [name, input] of Object.entries(this.#inputs)) {
      setValue(input, this.#draft.part(/** @type {"task"} */ (name)));
    }
    const hints = this.#draft.part("hints");
    if (hints.length !== this.#hints.children.length) {
      this.#hints.replaceChildren(...hints.map((_, at) => this.#hintField(at)));
    }
    for (const [at, input] of this.#hints.querySelectorAll("textarea").entries()) {
      setValue(input, hints[at]);
    }
    if (this.#preview.open) {
      this.#previewed.replaceChildren(plainMarkdown(this.#draft.part("task")));
    }
  }

  #addHint() {
    this.#draft.set({ hints: [...this.#draft.part("hints"), ""] });
    this.#hints.lastElementChild?.querySelector("textarea")?.focus();
  }

  /** @param {number} at */
  #hintField(at) {
    const draft = this.#draft;
    const input = dom("textarea", { maxLength: ASSIGNMENT_LIMITS.text, rows: 2 });
    input.oninput = () => draft.set({ hints: draft.part("hints").with(at, input.value) });
    const remove = plainButton("Remove", () =>
      draft.set({ hints: draft.part("hints").toSpliced(at, 1) }, "Before removing a hint"),
    );
    remove.ariaLabel = `Remove hint ${at + 1}`;
    return dom(
      "div",
      { className: "draft-hint" },
      dom("label", {}, `Hint ${at + 1}`, input),
      remove,
    );
  }
}

/** Setting the same text again would move the cursor. @type {(input: HTMLInputElement | HTMLTextAreaElement, text: string) => void} */
function setValue(input, text) {
  if (input.value !== text) {
    input.value = text;
  }
}
