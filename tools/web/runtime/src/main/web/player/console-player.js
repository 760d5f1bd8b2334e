// A console program in an exported page. It runs in the page itself, as a game there does.

import { ConsoleRun } from "../terminal/console-run.js";
import { ConsoleSession } from "../terminal/console-session.js";
import { TerminalView } from "../terminal/terminal-view.js";
import { LOOP_SECONDS } from "./game-run.js";
import { loadLesson } from "./lessons.js";
import { savedFiles, saveFile } from "./saved-files.js";
import { SavedFilesList } from "./saved-files-list.js";

/** Puts a terminal in the place of the figure's screen, and starts the program. @param {HTMLElement} figure */
export function playConsole(figure) {
  const { module = "", mains = "" } = figure.dataset;
  const restart = () => session.start(view.main);
  const view = new TerminalView(
    {
      type: (lines) => session.type(lines),
      endInput: () => session.endInput(),
      stop: () => session.stop(),
      restart,
    },
    (part) => `${part.text}\n`,
  );
  /** @type {ConsoleSession} */
  const session = new ConsoleSession({
    run: async (job) => {
      const { script, assets } = await loadLesson(module);
      return new ConsoleRun(job, assets, () => {}).play(script, LOOP_SECONDS);
    },
    saved: { all: () => savedFiles(module), save: (name, bytes) => saveFile(module, name, bytes) },
    show: (state) => view.show(state),
  });
  figure.dataset.state = "console";
  figure
    .querySelector(".screen")
    ?.replaceWith(view.root, new SavedFilesList(module, restart).element);
  view.showMains(mains.split(" "));
  restart();
  view.focus();
}
