// What a student can ask about a part of the picture of memory.

import { comingChangeInWords } from "./last-line.js";

/** @import { Box, Part } from "./boxes.js" */
/** @import { Address, Heap } from "./heap.js" */

/**
 * These search other frames. A name is for messages.
 * @typedef {object} QuestionHooks
 * @property {(field: Address & {name: string}) => void} [why]
 * @property {(object: Address & {number: number, name: string}) => void} [whereMade]
 */

/**
 * Each question's words, and what answers it. The report answers what it can.
 * @param {Heap} heap
 * @param {Box} box
 * @param {Part} part
 * @param {QuestionHooks} hooks
 * @param {(step: number, note: string) => void} goTo
 * @returns {[words: string, ask: () => void][]}
 */
export function questionsAbout(heap, box, part, { why, whereMade }, goTo) {
  const { role, key, place, text, name = "" } = part;
  const { run, step } = heap;
  if (role === "title" && box.holder < 0 && run.classOf(box.holder).shape !== "statics") {
    const { number, name } = run.report.objects[~box.holder];
    const address = whereMade && heap.addressOf(box.holder);
    return address ? [["Where was it made?", () => whereMade({ ...address, number, name })]] : [];
  } else if (key === "result" && name === "returned") {
    return [
      ["Why is it this?", () => goTo(step - 1, `The marked line is about to return ${text}.`)],
    ];
  } else if (!place) {
    return [];
  }
  const { holder, isItem, slot } = place;
  const inside = isItem ? heap.itemName(holder, slot) : name;
  const called = isItem ? `item ${role === "cell" ? name : inside}` : name;
  const changed = run.memory.lastChange(place, step);
  const start = holder < 0 ? 0 : run.firstStepOf(holder);
  /** @type {(() => void) | undefined} */
  let ask;
  if (changed >= 0) {
    ask = () => goTo(changed, comingChangeInWords(run, changed, called));
  } else if (start > 0 && start !== run.report.leftOut?.before && run.depthAt(start) > 0) {
    ask = () =>
      goTo(run.move("backOver", start), `The marked line's call gives ${called} that value.`);
  } else if (holder < 0 && why) {
    const address = heap.addressOf(holder);
    ask =
      address && (() => why({ root: address.root, path: [...address.path, inside], name: called }));
  }
  return ask ? [["Why is it this?", ask]] : [];
}
