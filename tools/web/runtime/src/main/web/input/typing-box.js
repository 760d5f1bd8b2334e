// A phone shows its keyboard only for a text box, so a game that reads typed text is given one.

/** @import { Keyboard } from "./keyboard.js" */

export const TYPING_BOX = `<input placeholder="Type" aria-label="Type into the game"
  autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false">`;

/**
 * A phone's keyboard names no keys, and may replace a whole word. So the text is compared with
 * what it was, and the game is sent the backspaces and the letters that lead from one to the other.
 * @type {(box: HTMLInputElement, keys: Keyboard, finish: () => void) => void}
 */
export function listenToTyping(box, keys, finish) {
  let sent = "";
  box.addEventListener("input", () => {
    while (!box.value.startsWith(sent)) {
      keys.type("\b");
      sent = sent.slice(0, -1);
    }
    for (const character of box.value.slice(sent.length).split("")) {
      keys.type(character);
    }
    sent = box.value;
  });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      event.preventDefault();
      keys.type("\n");
      finish();
    } else if (event.key === "Backspace" && !box.value) {
      keys.type("\b");
    }
  });
  box.addEventListener("blur", () => {
    box.value = sent = "";
  });
}
