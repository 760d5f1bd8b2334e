// What a page gives a game that it starts.

/** @import { Play } from "../messages.js" */

/** A play with a new seed, at this time and on this screen. @type {(files: Play["files"]) => Play} */
export const newPlay = (files) => ({
  seed: String(Math.floor(Math.random() * 2 ** 48)),
  setting: [Date.now(), -60 * new Date().getTimezoneOffset(), screen.width, screen.height],
  frames: 0,
  events: [],
  args: [],
  files,
});
