// The card that says what a name is: under the pointer, or at the cursor when it is asked for.

import { syntaxTree } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip } from "@codemirror/view";
import { COMMENT_OR_STRING } from "../java/grammar.js";
import { libraryOutlines, nameSentences, withParameterNames } from "../java/library.js";
import { dom, plainButton } from "../ui/dom.js";

/** @import { EditorState, StateEffectType } from "@codemirror/state" */
/** @import { Tooltip } from "@codemirror/view" */
/** @import { NamesAnswer } from "#runtime/messages.js" */

/** @typedef {Record<string, () => void>} CardActions by their buttons' labels */

/** @type {StateEffectType<Tooltip | null>} */
const setCard = StateEffect.define();

const cardAtCursor = StateField.define({
  create: () => /** @type {Tooltip | null} */ (null),
  update(card, { effects, docChanged, selection }) {
    const effect = effects.find((it) => it.is(setCard));
    return effect ? effect.value : docChanged || selection ? null : card;
  },
  provide: (field) => showTooltip.from(field),
});

/** @param {(position: number) => Promise<Tooltip | null>} cardAt */
export const nameCards = (cardAt) => [
  hoverTooltip((view, position) => (wordAt(view.state, position) ? cardAt(position) : null), {
    hideOnChange: true,
  }),
  cardAtCursor,
  keymap.of([{ key: "Escape", run: closeCard }]),
];

/** The word of code at a position, or "". @type {(state: EditorState, position: number) => string} */
export function wordAt(state, position) {
  const word = state.wordAt(position);
  const isInText =
    word && COMMENT_OR_STRING.test(syntaxTree(state).resolveInner(word.from, 1).name);
  return word && !isInText ? state.sliceDoc(word.from, word.to) : "";
}

/** It is read out too. @type {(view: EditorView, answer: NamesAnswer, actions: CardActions) => Promise<void>} */
export async function showCard(view, answer, actions) {
  const { doc } = view.state;
  const card = await cardFor(answer, actions);
  if (view.state.doc === doc) {
    view.dispatch({ effects: [setCard.of(card), EditorView.announce.of(card.words)] });
  }
}

/** @type {(answer: NamesAnswer, actions: CardActions) => Promise<Tooltip & {words: string}>} */
export async function cardFor(answer, actions) {
  const { asked, kind = "", comment = "", fullName = "" } = answer;
  const [outlines, sentences] = await Promise.all([libraryOutlines(), nameSentences()]);
  const declaration = (answer.declaration ?? "").replace(/(?<=\().+(?=\))/, (types) =>
    // An overriding method's parameters have the student's own names.
    answer.definitions.length > 0 ? types : withParameterNames(types, fullName, outlines),
  );
  const about = [comment, sentences[fullName]].filter(Boolean);
  const buttons = Object.entries(actions).map(([label, action]) => plainButton(label, action));
  const card = dom(
    "div",
    { className: "name-card" },
    dom("code", {}, declaration),
    dom("p", { className: "name-kind" }, kind),
    ...about.map((text) => dom("p", {}, text)),
    dom("div", {}, ...buttons),
  );
  const words = [declaration, kind, ...about].join(". ");
  return { pos: asked[0].from, end: asked[0].to, create: () => ({ dom: card }), words };
}

/** @param {EditorView} view */
function closeCard(view) {
  const isOpen = view.state.field(cardAtCursor) !== null;
  if (isOpen) {
    view.dispatch({ effects: setCard.of(null) });
  }
  return isOpen;
}
