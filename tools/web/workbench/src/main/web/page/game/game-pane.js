// The game, what it prints, and its inspector.

import { newPlay } from "#runtime/host/new-play.js";
import { SoundPlayer } from "#runtime/host/sound-player.js";
import { cursorOf } from "#runtime/input/pointer.js";
import { packedFont, providedText } from "#runtime/loader.js";
import { say } from "../ui/sentences.js";
import { FramePacer } from "./frame-pacer.js";
import { listenToControls } from "./game-controls.js";
import { GameInput } from "./game-input.js";
import { GameWorkerClient } from "./game-worker-client.js";
import { InspectorPane } from "./inspector.js";
import { GameOutput } from "./output.js";
import { GameScreen, revealPanel } from "./screen.js";
import { steppableGame } from "./steppable-game.js";
import { stepButton, withValues } from "./stepping-hooks.js";

/** @import { GameStatus, GameUpdate, ObjectCard, Play, ProblemPart } from "#runtime/messages.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Assets } from "../projects/model/files.js" */
/** @import { GameState } from "./game-controls.js" */
/** @import { SteppingHooks, WhyQuestion } from "./stepping-hooks.js" */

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
  #pacer = new FramePacer((frames) => this.#requestFrames(frames));
  #stepButton = stepButton(() => this.stepByLine());
  /** @type {GameState} */
  #state = { isMuted: false };
  /** @type {Promise<GameWorkerClient> | undefined} */
  #loading;
  #compileError = /** @type {ProblemPart[]} */ ([]);
  /** It is kept while the game is rewound to before its frame. @type {{report: ProblemPart[], frame: number, values: string} | undefined} */
  #fault;
  #onFault;
  #stepping;
  #steppable;

  /**
   * @param {{screen: HTMLElement, output: HTMLElement, inspector: HTMLElement}} panels
   * @param {{goTo: (file: string, line: number) => void, onFault: (report: ProblemPart[]) => void, saved: {all: () => Map<string, Int8Array>, save: (name: string, bytes: Int8Array | null) => void}, stepping: SteppingHooks}} services
   */
  constructor(panels, { goTo, onFault, saved, stepping }) {
    this.#stepping = stepping;
    this.#onFault = onFault;
    this.panels = panels;
    this.saved = saved;
    this.#screen = new GameScreen(panels.screen);
    this.#output = new GameOutput(panels.output, goTo, (linesBack) =>
      this.stepByLine({ about: "output", linesBack }),
    );
    this.#inspector = new InspectorPane(
      panels.inspector,
      (target) => this.#state.worker?.send({ type: "open", target }),
      (question) => this.stepByLine(question),
    );
    this.#steppable = steppableGame(this.#state, this.#screen, this.#output, (values) => {
      Object.assign(this.#fault ?? {}, { values });
      this.#show();
    });
    this.#stepButton.disabled = true;
    panels.output.before(this.#stepButton);
    this.#input = new GameInput(this.#screen, (kind, values) =>
      this.#state.worker?.send({ type: "input", kind, values }),
    );
    this.#listen();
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
    if (!this.#state.running || !this.#state.worker) {
      return this.start(game, assets);
    }
    this.#setRunning({ game, assets, reason: this.#state.running.reason, isEdited: true });
    this.#state.worker.reload(game, assets);
    return this.#state.worker.settled();
  }

  /** The code did not compile, and the old game stays. @param {ProblemPart[]} report */
  showCompileError(report) {
    this.#compileError = report;
    this.#show();
  }

  /** @param {WhyQuestion} [question] */
  stepByLine(question) {
    this.#stepping.open(this.#steppable, question);
  }

  stop() {
    this.#stepping.left(this.#steppable);
    this.#state.running = this.#state.status = undefined;
    this.#setFault([]);
    this.#compileError = [];
    this.#state.worker?.close();
    this.#screen.clear();
    this.#output.clear();
    this.#show();
  }

  focus() {
    this.#input.enter();
    // The first game has no canvas to focus until it has drawn.
    const focused = document.activeElement;
    this.#state.worker
      ?.settled()
      .then(() => focused === document.activeElement && this.#input.enter());
  }

  #load() {
    this.#loading ??= Promise.all([providedText("game-worker.js"), packedFont()]).then(
      ([script, font]) => {
        this.#state.worker = new GameWorkerClient(script, font, {
          update: (update) => this.#follow(update),
          stuck: (problem, isEnded) => this.#showStopped(problem, isEnded),
          ended: () => {
            this.#sounds.close();
            this.#showCard(null);
          },
        });
        return this.#state.worker;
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
    this.#stepping.left(this.#steppable);
    this.#setRunning(running);
    const worker = this.#state.worker ?? (await this.#load().catch(() => undefined));
    if (!worker) {
      this.#showStopped(
        plainProblem("The game could not be loaded. Are you still online? Press Run to try again."),
        true,
      );
    } else if (running === this.#state.running) {
      this.#output.clear();
      this.#showCard(null);
      this.#input.begin();
      worker.begin(game, assets, play, reason !== null);
      await worker.settled();
    }
  }

  /** @param {NonNullable<GameState["running"]>} running */
  #setRunning(running) {
    this.#state.running = running;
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
      this.#pacer.period = pace.period;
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
      this.#output.showPrinted(printed, this.#state.status?.playing ?? false);
    }
    for (const message of sounds?.values() ?? []) {
      this.#sounds.follow(message);
    }
    for (const [name, bytes] of this.#state.running?.reason === null ? (saved ?? []) : []) {
      this.saved.save(name, bytes);
    }
    this.#pacer.requestDueFrames();
  }

  /** @type {(problem: ProblemPart[], isEnded: boolean) => void} */
  #showStopped(problem, isEnded) {
    const news = isEnded ? say("MEND_IT") : "Mend it, or wait a little longer.";
    const { frame = 0, length = 0, paused = false } = this.#state.status ?? {};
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
      this.#setFault(status.problem, status.frame, status.crashed);
    }
    this.#state.status = status;
    // An answer to an earlier move of the slider must not pull it back.
    if (status.playing || this.#state.worker?.isIdle) {
      this.#screen.showPlace(status.frame, status.length);
    }
    this.#show();
  }

  /** @param {ProblemPart[]} report empty if there is no fault */
  #setFault(report, frame = 0, crashed = false) {
    if (JSON.stringify(report) !== JSON.stringify(this.#fault?.report ?? [])) {
      this.#fault = report.length > 0 ? { report, frame, values: "" } : undefined;
      this.#onFault(report);
      this.#stepping.faultChanged(this.#steppable, crashed && report.length > 0);
      if (this.#fault) {
        revealPanel(this.panels.output);
      }
    }
  }

  #show() {
    const status = this.#state.status;
    const playing = status?.playing ?? false;
    const { reason = null, isEdited = false } = this.#state.running ?? {};
    this.#pacer.setRunning(playing);
    this.#stepButton.disabled = !status;
    this.#sounds.set(this.#state.isMuted, playing);
    const hasError = this.#compileError.length > 0;
    const problem = withValues(status?.problem ?? [], this.#fault?.values ?? "");
    const fault = reason && !isEdited ? plainProblem(reason) : problem;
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

  /** @param {number} frames */
  #requestFrames(frames) {
    const { worker, status } = this.#state;
    if (!worker?.isIdle) {
      return false;
    }
    worker.send({ type: "play", frames: status?.playing ? frames : 0 });
    this.#input.frameHasPassed();
    return true;
  }

  #listen() {
    const { canvas, stepCanvas, buttons } = this.#screen;
    listenToControls(this.#screen, this.panels.output, this.#state, {
      startAfresh: () => this.#startAfresh(),
      enter: () => this.#input.enter(),
      redraw: () => this.#show(),
      moved: () => this.#stepping.moved(this.#steppable),
      playsOn: () => this.#stepping.left(this.#steppable),
    });
    canvas.addEventListener("pointerdown", (event) => {
      const { paused, over } = this.#state.status ?? {};
      this.#inspector.clicked = paused || over ? this.#screen.pixelAt(event) : undefined;
    });
    canvas.addEventListener("click", () => {
      if (buttons.inspect.ariaPressed === "true" && this.#state.status?.paused) {
        revealPanel(this.panels.inspector);
      }
    });
    stepCanvas.onclick = (event) => {
      const [x, y] = this.#screen.pixelAt(event);
      this.stepByLine({ about: "drawing", x, y });
    };
  }

  #startAfresh() {
    const [{ running }, error] = [this.#state, this.#compileError];
    if (running) {
      this.start(running.game, running.assets);
      this.showCompileError(error);
    }
  }
}
