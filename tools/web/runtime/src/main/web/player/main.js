// Puts a player into each game's figure, before that is first shown, so that the page never jumps.

import { playConsole } from "./console-player.js";
import { Player } from "./player.js";

function addPlayers() {
  const waiting = ".game[data-keys]:not([data-state]) > figcaption";
  for (const caption of document.querySelectorAll(waiting)) {
    new Player(/** @type {HTMLElement} */ (caption.parentElement));
  }
  const program = document.querySelector(".game[data-mains]:not([data-state]) > figcaption");
  if (program?.parentElement) {
    playConsole(program.parentElement);
  }
}

addPlayers();
const observer = new MutationObserver(addPlayers);
observer.observe(document, { childList: true, subtree: true });
addEventListener("DOMContentLoaded", () => {
  observer.disconnect();
  addPlayers();
});
