// What the buttons and the slider under a game do.

import { revealPanel } from "./screen.js";

/** @import { GameStatus } from "#runtime/messages.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets } from "../projects/model/files.js" */
/** @import { GameWorkerClient } from "./game-worker-client.js" */
/** @import { GameScreen } from "./screen.js" */

/**
 * @typedef {object} GameState
 * @property {GameWorkerClient} [worker]
 * @property {{game: Playable, assets: Assets, reason: string | null, isEdited: boolean}} [running] the reason is why a watched check failed
 * @property {GameStatus} [status]
 * @property {boolean} isMuted
 */

/**
 * @typedef {object} ControlActions
 * @property {() => void} startAfresh
 * @property {() => void} enter gives the game the keys
 * @property {() => void} redraw
 * @property {() => void} moved to another frame
 * @property {() => void} playsOn
 */

/** @type {(screen: GameScreen, output: HTMLElement, state: GameState, actions: ControlActions) => void} */
export function listenToControls(screen, output, state, actions) {
  const { buttons, slider } = screen;
  /** @param {"RESTART" | "PAUSE" | "BACK" | "FORWARD" | "INSPECT"} command */
  const execute = (command) => state.worker?.sendOrReplace({ type: "execute", command });

  function restart() {
    actions.playsOn();
    state.running?.reason === null ? actions.startAfresh() : execute("RESTART");
    actions.enter();
  }

  function pauseOrPlay() {
    const { status, running } = state;
    if (status?.problem.length && status.length > 0 && running?.reason === null) {
      // A restart would drop the recording that shows the fault.
      const news = "It cannot play past this. Mend it, go back, or Restart for a new game.";
      screen.showStatus({ ...status, news });
      revealPanel(output);
    } else if (status?.over) {
      restart();
    } else {
      if (status?.playing || status?.paused) {
        execute("PAUSE");
      }
      if (!status?.playing) {
        actions.playsOn();
        actions.enter();
      }
    }
  }

  buttons.pause.onclick = pauseOrPlay;
  buttons.restart.onclick = restart;
  buttons.inspect.onclick = () => execute("INSPECT");
  buttons.back.onclick = buttons.forward.onclick = ({ currentTarget }) => {
    execute(currentTarget === buttons.back ? "BACK" : "FORWARD");
    actions.moved();
  };
  slider.oninput = () => {
    state.worker?.seek(slider.valueAsNumber);
    actions.moved();
  };
  buttons.mute.onclick = () => {
    state.isMuted = !state.isMuted;
    buttons.mute.ariaPressed = String(state.isMuted);
    actions.redraw();
  };
}
