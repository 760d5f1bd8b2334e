// The game, what it prints, and its inspector.

import { Clock } from "#runtime/clock.js";
import { freshChance, POINTERS } from "#runtime/input.js";
import { packedFont, providedText } from "#runtime/loader.js";
import { GameInput } from "./game-input.js";
import { InspectorPane } from "./inspector.js";
import { GameOutput } from "./output.js";
import { GameScreen, revealPanel } from "./screen.js";
import { GameVoices } from "./voices.js";
import { GameLine } from "./worker-line.js";

/** @import { GameReport, GameStatus, ObjectCard } from "../../game-worker/report.js" */
/** @import { Assets } from "../projects/model/files.js" */
/** @import { Playable } from "../compiler/prebuilt-games.js" */
/** @import { Play } from "../../worker/script.js" */

/** How many milliseconds of frames a game that has fallen behind still plays. */
const MOST_OWED_MS = 50;

export class GamePane {
  #screen;
  #output;
  #inspector;
  #input;
  #voices = new GameVoices();
  #clock = new Clock(
    () => this.#period,
    () => this.#oweFrame(),
  );
  /** @type {GameLine | undefined} */
  #line;
  /** @type {Promise<GameLine> | undefined} */
  #loading;
  /** @type {{game: Playable, assets: Assets, reason: string | null, isEdited: boolean} | undefined} */
  #running;
  /** @type {GameStatus | undefined} */
  #status;
  #refusal = "";
  #period = 1000 / 60;
  #owed = 0;

  /**
   * @param {{screen: HTMLElement, output: HTMLElement, inspector: HTMLElement}} panels
   * @param {{goTo: (file: string, line: number) => void, saved: {all: () => Map<string, Int8Array>, save: (name: string, bytes: Int8Array) => void}}} services
   */
  constructor(panels, { goTo, saved }) {
    this.panels = panels;
    this.saved = saved;
    this.#screen = new GameScreen(panels.screen);
    this.#output = new GameOutput(panels.output, goTo);
    this.#inspector = new InspectorPane(panels.inspector, (target) =>
      this.#line?.tell({ to: "open", target }),
    );
    this.#input = new GameInput(this.#screen, (kind, values) =>
      this.#line?.tell({ to: "input", kind, values }),
    );
    this.#listenToControls();
    // It is fetched beside the compiler. If that fails, the first start tries again and says so.
    this.#load().catch(() => {});
  }

  /** Starts a game afresh. Like reload and watch, it ends when that is on show. @type {(game: Playable, assets: Assets) => Promise<void>} */
  start(game, assets) {
    revealPanel(this.panels.output);
    return this.#begin(
      game,
      assets,
      { ...freshChance(), frames: 0, events: [], words: [], files: this.saved.all() },
      null,
    );
  }

  /** Shows a failed check's play, stopped at its last frame. @type {(game: Playable, assets: Assets, play: Play, reason: string) => Promise<void>} */
  watch(game, assets, play, reason) {
    revealPanel(this.panels.output);
    return this.#begin(game, assets, play, reason);
  }

  /** Puts new code in at the present frame. @type {(game: Playable, assets: Assets) => Promise<void>} */
  async reload(game, assets) {
    if (!this.#running || !this.#line) {
      return this.start(game, assets);
    }
    this.#take({ game, assets, reason: this.#running.reason, isEdited: true });
    this.#line.reload(game, assets);
    return this.#line.settled();
  }

  /** The code did not compile, and the old game stays. @param {string} report */
  refuse(report) {
    this.#refusal = report;
    this.#show();
  }

  stop() {
    this.#running = this.#status = undefined;
    this.#refusal = "";
    this.#line?.close();
    this.#screen.clear();
    this.#output.clear();
    this.#show();
  }

  focus() {
    this.#input.enter();
    // The first game has no canvas to focus until it has drawn.
    const focused = document.activeElement;
    this.#line?.settled().then(() => focused === document.activeElement && this.#input.enter());
  }

  #load() {
    this.#loading ??= Promise.all([providedText("game-worker.js"), packedFont()]).then(
      ([script, font]) => {
        this.#line = new GameLine(script, font, {
          report: (report) => this.#follow(report),
          stuck: (problem, isEnded) => this.#halt(problem, isEnded),
          forget: () => {
            this.#voices.forget();
            this.#showCard(null);
          },
        });
        return this.#line;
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
    this.#take(running);
    const line = this.#line ?? (await this.#load().catch(() => undefined));
    if (!line) {
      this.#halt(
        "The game could not be loaded. Are you still online? Press Run to try again.",
        true,
      );
    } else if (running === this.#running) {
      this.#output.clear();
      this.#showCard(null);
      this.#input.begin();
      line.begin(game, assets, play, reason !== null);
      await line.settled();
    }
  }

  /** @param {{game: Playable, assets: Assets, reason: string | null, isEdited: boolean}} running */
  #take(running) {
    this.#running = running;
    this.#refusal = "";
    this.#screen.showPad(running.reason === null ? running.game.keys : []);
    this.#input.suit(running.game);
  }

  /** @param {GameReport} report */
  #follow({ status, picture, pace, card, printed, saved, sounds }) {
    if (picture) {
      this.#screen.showPicture(picture);
    }
    if (pace) {
      this.#period = pace.period;
      this.#screen.canvas.style.setProperty("--pointer", POINTERS[pace.pointer] ?? "auto");
    }
    if (status) {
      this.#setStatus(status);
    }
    if (card !== undefined) {
      this.#showCard(card);
    }
    if (printed) {
      this.#output.print(printed);
    }
    if (sounds) {
      this.#voices.follow(sounds);
    }
    for (const [name, bytes] of this.#running?.reason === null ? (saved ?? []) : []) {
      this.saved.save(name, bytes);
    }
    this.#payFrames();
  }

  /** @type {(problem: string, isEnded: boolean) => void} */
  #halt(problem, isEnded) {
    const news = isEnded ? "Mend it, and the game goes on." : "Mend it, or wait a little longer.";
    const { frame = 0, length = 0, paused = false } = this.#status ?? {};
    this.#setStatus({
      news,
      problem,
      frame,
      length,
      paused,
      moment: frame,
      playing: false,
      seeking: false,
      over: true,
    });
  }

  /** @param {GameStatus} status */
  #setStatus(status) {
    if (status.problem && status.problem !== this.#status?.problem && !status.paused) {
      revealPanel(this.panels.output);
    }
    this.#status = status;
    // An answer to an earlier move of the slider must not pull it back.
    if (status.playing || this.#line?.isIdle) {
      this.#screen.showPlace(status.frame, status.length);
    }
    this.#show();
  }

  #show() {
    const status = this.#status;
    const playing = status?.playing ?? false;
    const { reason = null, isEdited = false } = this.#running ?? {};
    this.#clock.running = playing;
    this.#voices.setPlaying(playing);
    this.#output.showProblem(this.#refusal || (isEdited ? "" : reason) || status?.problem || "");
    this.#screen.root.dataset.state = !status
      ? "none"
      : status.seeking
        ? "seeking"
        : playing
          ? "playing"
          : status.paused || status.over
            ? "paused"
            : "away";
    if (status) {
      const replay =
        reason !== null && isEdited
          ? "The check’s play, with your new code. Run starts your own game."
          : "";
      const news = this.#refusal
        ? "That did not compile. This is the old game."
        : replay || status.news;
      this.#screen.showStatus({ ...status, news });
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

  #oweFrame() {
    this.#owed = Math.min(this.#owed + 1, Math.ceil(MOST_OWED_MS / this.#period));
    queueMicrotask(() => this.#payFrames());
  }

  #payFrames() {
    if (this.#owed > 0 && this.#line?.isIdle) {
      this.#line.tell({ to: "play", frames: this.#status?.playing ? this.#owed : 0 });
      this.#owed = 0;
      this.#input.frameHasPassed();
    }
  }

  #listenToControls() {
    const { buttons, slider, canvas } = this.#screen;
    buttons.pause.onclick = () => this.#pauseOrPlay();
    buttons.back.onclick = () => this.#line?.ask({ to: "use", tool: "BACK" });
    buttons.forward.onclick = () => this.#line?.ask({ to: "use", tool: "FORWARD" });
    buttons.inspect.onclick = () => this.#line?.ask({ to: "use", tool: "INSPECT" });
    buttons.restart.onclick = () => this.#restart();
    buttons.mute.onclick = () => {
      this.#voices.toggleMute();
      buttons.mute.ariaPressed = String(this.#voices.isMuted);
    };
    slider.oninput = () => this.#line?.seek(slider.valueAsNumber);
    canvas.addEventListener(
      "click",
      () =>
        buttons.inspect.ariaPressed === "true" &&
        this.#status?.paused &&
        revealPanel(this.panels.inspector),
    );
  }

  #pauseOrPlay() {
    const { playing, paused, over } = this.#status ?? {};
    if (over) {
      this.#restart();
      return;
    }
    if (playing || paused) {
      this.#line?.ask({ to: "use", tool: "PAUSE" });
    }
    if (!playing) {
      this.#input.enter();
    }
  }

  #restart() {
    if (this.#running?.reason === null) {
      const refusal = this.#refusal;
      this.start(this.#running.game, this.#running.assets);
      this.refuse(refusal);
    } else {
      this.#line?.ask({ to: "use", tool: "RESTART" });
    }
    this.#input.enter();
  }
}
