// The game, what it prints, and its inspector.

import { Clock } from "#runtime/clock.js";
import { newPlay } from "#runtime/host/new-play.js";
import { SoundPlayer } from "#runtime/host/sound-player.js";
import { cursorOf } from "#runtime/input/pointer.js";
import { packedFont, providedText } from "#runtime/loader.js";
import { say } from "../ui/sentences.js";
import { GameInput } from "./game-input.js";
import { GameWorkerClient } from "./game-worker-client.js";
import { InspectorPane } from "./inspector.js";
import { GameOutput } from "./output.js";
import { GameScreen, revealPanel } from "./screen.js";

/** @import { GameStatus, GameUpdate, ObjectCard, Play, ProblemPart } from "#runtime/messages.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets } from "../projects/model/files.js" */

/** How many milliseconds of frames a game that has fallen behind still plays. */
const MOST_DUE_MS = 50;

/** @typedef {{game: Playable, assets: Assets, reason: string | null, isEdited: boolean}} Running the reason is why a watched check failed */

/** @type {(text: string) => ProblemPart[]} */
const plainProblem = (text) => [{ role: "TEXT", text }];

/** @param {GameStatus} status */
function stateOf({ seeking, playing, paused, over }) {
  if (seeking || playing) {
    return seeking ? "seeking" : "playing";
  }
  return paused || over ? "paused" : "away";
}

export class GamePane {
  #screen;
  #output;
  #inspector;
  #input;
  #sounds = new SoundPlayer();
  #clock = new Clock(
    () => this.#period,
    () => this.#countDueFrame(),
  );
  /** @type {GameWorkerClient | undefined} */
  #worker;
  /** @type {Promise<GameWorkerClient> | undefined} */
  #loading;
  /** @type {Running | undefined} */
  #running;
  /** @type {GameStatus | undefined} */
  #status;
  #compileError = /** @type {ProblemPart[]} */ ([]);
  /** It is kept while the game is rewound to before its frame. @type {{report: ProblemPart[], frame: number} | undefined} */
  #fault;
  #onFault;
  #isMuted = false;
  #period = 1000 / 60;
  #dueFrames = 0;

  /**
   * @param {{screen: HTMLElement, output: HTMLElement, inspector: HTMLElement}} panels
   * @param {{goTo: (file: string, line: number) => void, onFault: (report: ProblemPart[]) => void, saved: {all: () => Map<string, Int8Array>, save: (name: string, bytes: Int8Array | null) => void}}} services
   */
  constructor(panels, { goTo, onFault, saved }) {
    this.#onFault = onFault;
    this.panels = panels;
    this.saved = saved;
    this.#screen = new GameScreen(panels.screen);
    this.#output = new GameOutput(panels.output, goTo);
    this.#inspector = new InspectorPane(panels.inspector, (target) =>
      this.#worker?.send({ type: "open", target }),
    );
    this.#input = new GameInput(this.#screen, (kind, values) =>
      this.#worker?.send({ type: "input", kind, values }),
    );
    this.#listenToControls();
    // It is fetched beside the compiler. If that fails, the first start tries again and says so.
    this.#load().catch(() => {});
  }

  /** Starts a game afresh. Like reload and watch, it ends when that is on show. @type {(game: Playable, assets: Assets) => Promise<void>} */
  start(game, assets) {
    revealPanel(this.panels.output);
    return this.#begin(game, assets, newPlay(this.saved.all()), null);
  }

  /** Shows a failed check's play, stopped at its last frame. @type {(game: Playable, assets: Assets, play: Play, reason: string) => Promise<void>} */
  watch(game, assets, play, reason) {
    revealPanel(this.panels.output);
    return this.#begin(game, assets, play, reason);
  }

  /** Puts new code in at the present frame. @type {(game: Playable, assets: Assets) => Promise<void>} */
  async reload(game, assets) {
    if (!this.#running || !this.#worker) {
      return this.start(game, assets);
    }
    this.#setRunning({ game, assets, reason: this.#running.reason, isEdited: true });
    this.#worker.reload(game, assets);
    return this.#worker.settled();
  }

  /** The code did not compile, and the old game stays. @param {ProblemPart[]} report */
  showCompileError(report) {
    this.#compileError = report;
    this.#show();
  }

  stop() {
    this.#running = this.#status = undefined;
    this.#setFault([]);
    this.#compileError = [];
    this.#worker?.close();
    this.#screen.clear();
    this.#output.clear();
    this.#show();
  }

  focus() {
    this.#input.enter();
    // The first game has no canvas to focus until it has drawn.
    const focused = document.activeElement;
    this.#worker?.settled().then(() => focused === document.activeElement && this.#input.enter());
  }

  #load() {
    this.#loading ??= Promise.all([providedText("game-worker.js"), packedFont()]).then(
      ([script, font]) => {
        this.#worker = new GameWorkerClient(script, font, {
          update: (update) => this.#follow(update),
          stuck: (problem, isEnded) => this.#showStopped(problem, isEnded),
          ended: () => {
            this.#sounds.close();
            this.#showCard(null);
          },
        });
        return this.#worker;
      },
      (problem) => {
        this.#loading = undefined;
        throw problem;
      },
    );
    return this.#loading;
  }

  /** @type {(game: Playable, assets: Assets, play: Play, reason: string | null) => Promise<void>} */
  async #begin(game, assets, play, reason) {
    const running = { game, assets, reason, isEdited: false };
    this.#setRunning(running);
    const worker = this.#worker ?? (await this.#load().catch(() => undefined));
    if (!worker) {
      this.#showStopped(
        plainProblem("The game could not be loaded. Are you still online? Press Run to try again."),
        true,
      );
    } else if (running === this.#running) {
      this.#output.clear();
      this.#showCard(null);
      this.#input.begin();
      worker.begin(game, assets, play, reason !== null);
      await worker.settled();
    }
  }

  /** @param {Running} running */
  #setRunning(running) {
    this.#running = running;
    this.#setFault([]);
    this.#compileError = [];
    this.#screen.showPad(running.reason === null ? running.game.keys : []);
    this.#input.setGame(running.game);
  }

  /** @param {GameUpdate} update */
  #follow({ status, picture, pace, card, printed, saved, sounds }) {
    if (picture) {
      this.#screen.showPicture(picture);
    }
    if (pace) {
      this.#period = pace.period;
      this.#screen.canvas.style.setProperty(
        "--pointer",
        cursorOf(pace.pointer, pace.pointerPicture),
      );
    }
    if (status) {
      this.#setStatus(status);
    }
    if (card !== undefined) {
      this.#showCard(card);
    }
    if (printed) {
      this.#output.showPrinted(printed, this.#status?.playing ?? false);
    }
    for (const message of sounds?.values() ?? []) {
      this.#sounds.follow(message);
    }
    for (const [name, bytes] of this.#running?.reason === null ? (saved ?? []) : []) {
      this.saved.save(name, bytes);
    }
    this.#requestDueFrames();
  }

  /** @type {(problem: ProblemPart[], isEnded: boolean) => void} */
  #showStopped(problem, isEnded) {
    const news = isEnded ? say("MEND_IT") : "Mend it, or wait a little longer.";
    const { frame = 0, length = 0, paused = false } = this.#status ?? {};
    this.#setStatus({
      news,
      problem,
      frame,
      length,
      paused,
      chosenFrame: frame,
      playing: false,
      seeking: false,
      over: true,
    });
  }

  /** @param {GameStatus} status */
  #setStatus(status) {
    const faultFrame = this.#fault?.frame ?? 0;
    const isFaultAhead =
      status.seeking || (status.frame < faultFrame && faultFrame <= status.length);
    if (status.problem.length > 0 || !isFaultAhead) {
      this.#setFault(status.problem, status.frame);
    }
    this.#status = status;
    // An answer to an earlier move of the slider must not pull it back.
    if (status.playing || this.#worker?.isIdle) {
      this.#screen.showPlace(status.frame, status.length);
    }
    this.#show();
  }

  /** @param {ProblemPart[]} report empty if there is no fault */
  #setFault(report, frame = 0) {
    if (JSON.stringify(report) !== JSON.stringify(this.#fault?.report ?? [])) {
      this.#fault = report.length > 0 ? { report, frame } : undefined;
      this.#onFault(report);
      if (this.#fault) {
        revealPanel(this.panels.output);
      }
    }
  }

  #show() {
    const status = this.#status;
    const playing = status?.playing ?? false;
    const { reason = null, isEdited = false } = this.#running ?? {};
    this.#clock.running = playing;
    this.#sounds.set(this.#isMuted, playing);
    const hasError = this.#compileError.length > 0;
    const fault = reason && !isEdited ? plainProblem(reason) : (status?.problem ?? []);
    this.#output.showProblem(hasError ? this.#compileError : fault, hasError);
    this.#screen.root.dataset.state = status ? stateOf(status) : "none";
    if (status) {
      const replay = "The check’s play, with your new code. Run starts your own game.";
      const news = reason !== null && isEdited ? replay : status.news;
      this.#screen.showStatus({ ...status, news: hasError ? say("OLD_GAME") : news });
      this.#input.setPicking(status.paused || status.over);
    }
  }

  /** @param {ObjectCard | null} card */
  #showCard(card) {
    const { inspect } = this.#screen.buttons;
    if (card && inspect.ariaPressed !== "true") {
      revealPanel(this.panels.inspector);
    }
    inspect.ariaPressed = String(Boolean(card));
    this.#inspector.show(card);
    this.#screen.showArea(card?.area);
  }

  #countDueFrame() {
    this.#dueFrames = Math.min(this.#dueFrames + 1, Math.ceil(MOST_DUE_MS / this.#period));
    queueMicrotask(() => this.#requestDueFrames());
  }

  #requestDueFrames() {
    if (this.#dueFrames > 0 && this.#worker?.isIdle) {
      this.#worker.send({ type: "play", frames: this.#status?.playing ? this.#dueFrames : 0 });
      this.#dueFrames = 0;
      this.#input.frameHasPassed();
    }
  }

  #listenToControls() {
    const { buttons, slider, canvas } = this.#screen;
    buttons.pause.onclick = () => this.#pauseOrPlay();
    buttons.back.onclick = () => this.#worker?.sendOrReplace({ type: "execute", command: "BACK" });
    buttons.forward.onclick = () =>
      this.#worker?.sendOrReplace({ type: "execute", command: "FORWARD" });
    buttons.inspect.onclick = () =>
      this.#worker?.sendOrReplace({ type: "execute", command: "INSPECT" });
    buttons.restart.onclick = () => this.#restart();
    buttons.mute.onclick = () => {
      this.#isMuted = !this.#isMuted;
      buttons.mute.ariaPressed = String(this.#isMuted);
      this.#show();
    };
    slider.oninput = () => this.#worker?.seek(slider.valueAsNumber);
    canvas.addEventListener(
      "click",
      () =>
        buttons.inspect.ariaPressed === "true" &&
        this.#status?.paused &&
        revealPanel(this.panels.inspector),
    );
  }

  #pauseOrPlay() {
    const status = this.#status;
    const { playing, paused, over } = status ?? {};
    if (status?.problem.length && status.length > 0 && this.#running?.reason === null) {
      // A restart would drop the recording that shows the fault.
      const news = "It cannot play past this. Mend it, go back, or Restart for a new game.";
      this.#screen.showStatus({ ...status, news });
      revealPanel(this.panels.output);
      return;
    }
    if (over) {
      this.#restart();
      return;
    }
    if (playing || paused) {
      this.#worker?.sendOrReplace({ type: "execute", command: "PAUSE" });
    }
    if (!playing) {
      this.#input.enter();
    }
  }

  #restart() {
    if (this.#running?.reason === null) {
      const error = this.#compileError;
      this.start(this.#running.game, this.#running.assets);
      this.showCompileError(error);
    } else {
      this.#worker?.sendOrReplace({ type: "execute", command: "RESTART" });
    }
    this.#input.enter();
  }
}
