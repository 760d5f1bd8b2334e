// A game in a page: when it runs, and where its input goes.

import { Clock } from "../clock.js";
import { SoundPlayer } from "../host/sound-player.js";
import { Keyboard } from "../input/keyboard.js";
import { belongsToBrowser, keyOf } from "../input/keys.js";
import { Mouse } from "../input/mouse.js";
import { cursorOf } from "../input/pointer.js";
import { listenToPad } from "../input/touch-pad.js";
import { listenToTyping } from "../input/typing-box.js";
import { GameRun } from "./game-run.js";
import { loadLesson } from "./lessons.js";
import { SavedFilesList } from "./saved-files-list.js";
import { PlayerView } from "./view.js";

/** @import { SendInput } from "../messages.js" */
/** @import { PlayerState } from "./view.js" */

const SLOWNESS = 4;
const SHARE_IN_VIEW = 0.6;
const [PAUSE_KEY, MUTE_KEY] = [80, 77];

/** @type {Player[]} */
const players = [];

export class Player {
  /** @type {PlayerState} */
  #now = { state: "picture", slow: false, muted: false, selfPaused: false, frame: 0, crash: "" };
  /** @type {GameRun | undefined} */
  #run;
  /** Counts starts and quits, so that a load which has been overtaken is dropped. */
  #attempt = 0;
  /** @type {SendInput} */
  #send = (kind, values) => this.#run?.host.game.sendLive(kind, values);
  #keys = new Keyboard(this.#send);
  #clock = new Clock(
    () => this.#period * (this.#now.slow ? SLOWNESS : 1),
    () => this.#playFrame(),
  );
  /** A button has asked for this, and the game's own key must bring it about in the next frame. */
  #pendingTaps = { paused: false, muted: false };
  #period = 0;
  #sounds = new SoundPlayer();
  #view;
  #mouse;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    players.push(this);
    this.#view = new PlayerView(figure);
    this.#mouse = new Mouse(this.#view.canvas, this.#view.own.includes("wheel"), this.#send);
    const saved = new SavedFilesList(figure.dataset.module ?? "", () => this.#forgetSavedFiles());
    this.#view.find(".controls").after(saved.element);
    this.#listenToControls();
    this.#listenToKeys();
    this.#listenToPad();
    this.#listenForLeaving();
    this.#change({});
    if ("starts" in figure.dataset) {
      this.#play();
    }
  }

  /** Lets go of the keys and waits. A game that was paused on purpose stays in plain view. */
  leave() {
    this.#keys.releaseAll();
    if (this.#now.state === "playing") {
      this.#send("Focus", [0]);
      this.#mouse.forget();
      this.#change({ state: "away" });
    } else if (this.#now.state === "loading") {
      this.#end("picture");
    }
  }

  /** A game that has begun still has a file that was removed, and would save it again. */
  #forgetSavedFiles() {
    const { figure, veil } = this.#view;
    const isOfLesson = (/** @type {Player} */ player) =>
      player.#view.figure.dataset.module === figure.dataset.module;
    for (const player of players.filter(isOfLesson)) {
      player.#end("picture");
    }
    if (!figure.querySelector(".saved-files:not([hidden])")) {
      veil.focus();
    }
  }

  get #isLive() {
    return this.#now.state === "playing" || this.#now.state === "paused";
  }

  /** @param {Partial<PlayerState>} changes */
  #change(changes) {
    const { state, muted } = Object.assign(this.#now, changes);
    this.#clock.running = this.#keys.live = this.#mouse.live = state === "playing";
    this.#sounds.set(muted, state === "playing");
    this.#view.show(this.#now);
    if (this.#isLive || state === "loading") {
      for (const other of players.filter((player) => player !== this)) {
        other.leave();
      }
    }
  }

  /** @param {"playing" | "paused"} state */
  async #start(state) {
    this.#end("loading");
    const attempt = this.#attempt;
    const { figure, canvas, veil } = this.#view;
    const { module = "", class: program = "" } = figure.dataset;
    try {
      const lesson = await loadLesson(module);
      if (attempt === this.#attempt) {
        this.#run = new GameRun(lesson, program, canvas, this.#sounds);
        this.#pendingTaps = { paused: false, muted: this.#now.muted };
        const takesKeys = state === "playing" || document.activeElement === veil;
        this.#change({ state, frame: 0, selfPaused: false });
        this.#view.fitToGame(this.#run.host.shown?.smooth ?? false);
        if (takesKeys) {
          this.#takeKeys();
        }
        this.#playFrame();
      }
    } catch (problem) {
      this.#end("crashed", `The game did not start: ${/** @type {Error} */ (problem).message}.`);
    }
  }

  /** @type {(state: "picture" | "loading" | "crashed", crash?: string) => void} */
  #end(state, crash = "") {
    const hadKeys = document.activeElement === this.#view.canvas;
    this.#attempt++;
    this.#keys.releaseAll();
    this.#mouse.forget();
    this.#sounds.close();
    this.#run = undefined;
    this.#change({ state, crash });
    if (hadKeys && state !== "crashed") {
      this.#view.veil.focus({ preventScroll: true });
    }
  }

  /** A game may have a pause and a mute of its own. The buttons press their keys, and follow them. */
  #playFrame() {
    const run = /** @type {GameRun} */ (this.#run);
    const { own } = this.#view;
    const { paused, muted } = run.switches;
    const tapsMute = this.#pendingTaps.muted && own.includes("muted") && muted !== this.#now.muted;
    if (tapsMute) {
      this.#keys.tap(MUTE_KEY);
    }
    if (this.#pendingTaps.paused && this.#now.selfPaused) {
      this.#keys.tap(PAUSE_KEY);
    }
    this.#pendingTaps = { paused: false, muted: false };
    run.step();
    this.#mouse.frameHasPassed();
    this.#now.frame++;
    if (run.ending) {
      this.#end(run.ending.crash ? "crashed" : "picture", run.ending.crash);
      return;
    }
    this.#period = run.host.game.period();
    this.#view.canvas.style.cursor = cursorOf(run.host.game.pointer(), run.host.pointerPicture);
    // A game may ignore its M, as while a name is typed. If it stays silent, the button says so.
    if (own.includes("muted") && (run.switches.muted !== muted || (tapsMute && muted))) {
      this.#change({ muted: run.switches.muted });
    }
    if (own.includes("paused") && run.switches.paused !== paused) {
      this.#change({ selfPaused: run.switches.paused });
    } else if (this.#now.state === "paused") {
      this.#change({});
    }
  }

  /** @param {"playing" | "paused"} state */
  #goOn(state) {
    this.#send("Focus", [1]);
    this.#keys.sync();
    this.#pendingTaps.paused = true;
    this.#change({ state });
  }

  #play() {
    if (this.#run) {
      this.#goOn("playing");
      this.#takeKeys();
    } else if (this.#now.state !== "loading") {
      this.#start("playing");
    }
  }

  #takeKeys() {
    this.#view.canvas.focus({ preventScroll: true });
    if (this.#now.state === "playing") {
      this.#view.find(".controls").scrollIntoView({ block: "nearest", behavior: "instant" });
      this.#view.screen.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
  }

  #listenToControls() {
    const { veil, canvas, figure } = this.#view;
    /** @type {Record<string, () => void>} */
    const actions = {
      pause: () =>
        this.#now.state === "playing" && !this.#now.selfPaused
          ? this.#change({ state: "paused" })
          : this.#play(),
      step: () => {
        if (this.#run) {
          this.#goOn("paused");
          this.#playFrame();
        } else {
          this.#start("paused");
        }
      },
      slow: () => this.#change({ slow: !this.#now.slow }),
      restart: () => this.#start(this.#now.state === "paused" ? "paused" : "playing"),
      mute: () => this.#toggleMute(),
    };
    veil.addEventListener("click", () => this.#play());
    for (const [name, action] of Object.entries(actions)) {
      this.#view.find(`[data-action=${name}]`).addEventListener("click", (event) => {
        action();
        // After a click, but not after a key on the button, the keys are the game's.
        if (event.detail > 0 && this.#isLive) {
          canvas.focus({ preventScroll: true });
        }
      });
    }
    // A button must not take the focus, or a key that is held would be let go.
    for (const row of figure.querySelectorAll(".controls, .pad")) {
      row.addEventListener(
        "mousedown",
        (event) => event.target instanceof HTMLInputElement || event.preventDefault(),
      );
    }
  }

  #toggleMute() {
    this.#pendingTaps.muted = true;
    this.#change({ muted: !this.#now.muted });
  }

  /** The game hears keys from its buttons too, but for the two that press a button. */
  #listenToKeys() {
    const { figure, canvas } = this.#view;
    for (const part of [this.#view.screen, this.#view.find(".controls")]) {
      part.addEventListener("keydown", (event) => {
        const pressesButton = event.target !== canvas && [" ", "Enter"].includes(event.key);
        if (event.key === "Escape" && this.#now.state !== "playing") {
          this.#end("picture");
        } else if (this.#run && !pressesButton && !belongsToBrowser(event)) {
          event.preventDefault();
          this.#keyDown(event);
        }
      });
    }
    figure.addEventListener("keyup", (event) => this.#keys.keyUp(event));
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const key = keyOf(event);
    const { own } = this.#view;
    const waiting = this.#now.state !== "playing";
    if (waiting && key.code === PAUSE_KEY && own.includes("paused")) {
      this.#play();
    } else if (waiting && key.code === MUTE_KEY && own.includes("muted")) {
      this.#toggleMute();
    } else {
      if (this.#now.state === "away" && !/^(Shift|Control|Alt)$/.test(event.key)) {
        this.#play();
      }
      this.#keys.hold(event.code, key);
    }
  }

  #listenToPad() {
    const { figure, canvas } = this.#view;
    const wake = () => ["away", "picture"].includes(this.#now.state) && this.#play();
    const pad = figure.querySelector(".pad");
    if (pad instanceof HTMLElement) {
      listenToPad(pad, this.#keys, () => this.#isLive, wake);
    }
    const box = figure.querySelector("input");
    if (box) {
      listenToTyping(box, this.#keys, () => canvas.focus({ preventScroll: true }));
    }
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #listenForLeaving() {
    const { figure, canvas, screen } = this.#view;
    figure.addEventListener("focusout", (event) => {
      const next = /** @type {Node | null} */ (event.relatedTarget);
      const stays =
        figure.contains(next) && (event.target !== canvas || next instanceof HTMLInputElement);
      if (this.#isLive && !stays) {
        this.leave();
      }
    });
    addEventListener("blur", () => this.#run && this.leave());
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.#run && this.leave(),
    );
    // On a phone, a tap beside the game need not move the focus.
    addEventListener("click", (event) => event.composedPath().includes(figure) || this.leave());
    const watch = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      if (entries[entries.length - 1].intersectionRatio < SHARE_IN_VIEW && this.#run) {
        this.leave();
        canvas.blur();
      }
    };
    new IntersectionObserver(watch, { threshold: SHARE_IN_VIEW }).observe(screen);
  }
}
