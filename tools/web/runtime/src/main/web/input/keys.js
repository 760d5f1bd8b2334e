// A browser's key events, in Processing's terms.

/** @typedef {{code: number, character: number, modifiers: number}} Key */

/** The character of a key that has none, such as an arrow. */
export const CODED = 0xffff;

/** Java's code for a key, where it is not the browser's. */
const JAVA_CODES = new Map(
  "13:10 45:155 46:127 91:157 92:157 93:157 224:157 173:45 186:59 187:61 188:44 189:45 190:46 191:47 219:91 220:92 221:93"
    .split(" ")
    .map((pair) => /** @type {[number, number]} */ (pair.split(":").map(Number))),
);
/** @type {Record<string, string>} */
const UNPRINTED_KEYS = { Enter: "\n", Backspace: "\b", Delete: "\x7f", Escape: "\x1b" };

/** @param {KeyboardEvent | MouseEvent} it */
export const modifiersOf = (it) =>
  +it.shiftKey + 2 * +it.ctrlKey + 4 * +it.metaKey + 8 * +it.altKey;

/** @type {(code: number) => Key} */
export const keyWithCode = (code) => ({
  code,
  character:
    code >= 37 && code <= 40 ? CODED : String.fromCharCode(code).toLowerCase().charCodeAt(0),
  modifiers: 0,
});

/** @type {(event: KeyboardEvent) => Key} */
export function keyOf(event) {
  const isControl = event.ctrlKey && isForEditing(event);
  const text = isControl
    ? String.fromCharCode(event.keyCode - 64)
    : (UNPRINTED_KEYS[event.key] ?? event.key);
  return {
    code: JAVA_CODES.get(event.keyCode) ?? event.keyCode,
    character: text.length === 1 ? text.charCodeAt(0) : CODED,
    modifiers: modifiersOf(event),
  };
}

/** Such as Ctrl+Z. A browser would do it to the text that was last typed in. @param {KeyboardEvent} event */
const isForEditing = ({ ctrlKey, metaKey, altKey, keyCode }) =>
  (ctrlKey || metaKey) && !altKey && "ACVXYZ".includes(String.fromCharCode(keyCode));

/** Tab, the F keys and other shortcuts stay the browser's. @param {KeyboardEvent} event */
export function belongsToBrowser(event) {
  if (isForEditing(event)) {
    return false;
  }
  const shortcut = event.ctrlKey !== event.altKey && /^[!-~]$/.test(event.key);
  const typed =
    event.getModifierState("AltGraph") || (event.altKey && /Mac/.test(navigator.platform));
  return event.metaKey || /^(Tab|F\d+)$/.test(event.key) || (shortcut && !typed);
}
