// The game's pane, as whatever steps through its lines sees it.

/** @import { GameState } from "./game-controls.js" */
/** @import { GameOutput } from "./output.js" */
/** @import { GameScreen } from "./screen.js" */
/** @import { SteppablePane } from "./stepping-hooks.js" */

/** @type {(state: GameState, screen: GameScreen, output: GameOutput, showCrashValues: (sentence: string) => void) => SteppablePane} */
export const steppableGame = (state, screen, output, showCrashValues) => ({
  async pause() {
    await state.worker?.settled();
    if (state.status && !state.status.paused) {
      state.worker?.send({ type: "execute", command: "PAUSE" });
      await state.worker?.settled();
      if (!state.status?.over) {
        // That drops the input which waits for the next frame, such as the loss of the focus.
        state.worker?.seek(state.status?.frame ?? 0);
      }
    }
  },

  playedRun() {
    const { running, status, worker } = state;
    if (running && status && worker?.play) {
      const hasFault = status.problem.length > 0;
      return { ...running, play: worker.play, main: "", frame: status.frame, hasFault };
    }
    return undefined;
  },

  async goToFrame(frame) {
    const { status, worker } = state;
    if (status && frame > status.length) {
      await worker?.settled();
      worker?.sendOrReplace({ type: "execute", command: "FORWARD" });
      await worker?.settled();
    } else if (status && (frame !== status.frame || !worker?.isIdle)) {
      worker?.seek(frame);
    }
  },

  showStep: (step) => output.showStep(step?.printed),
  showStepPicture: (picture) => screen.showStepPicture(picture),
  showCrashValues,
});
