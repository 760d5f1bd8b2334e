// A game in a page: when it runs, and where its input goes.

import { Clock } from "./clock.js";
import { isBrowsers, Keyboard, keyOf, listenToPad, Mouse } from "./input.js";
import { loadLesson } from "./loader.js";
import { Run } from "./run.js";
import { View } from "./view.js";

/** @import { Send } from "./input.js" */
/** @import { Look } from "./view.js" */

const SLOWNESS = 4;
const SHARE_IN_VIEW = 0.6;
const [PAUSE_KEY, MUTE_KEY] = [80, 77];

/** @type {Player[]} */
const players = [];

class Player {
  /** @type {Look} */
  #look = { state: "picture", slow: false, muted: false, halted: false, frame: 0, crash: "" };
  /** @type {Run | undefined} */
  #run;
  /** Counts starts and quits, so that a load which has been overtaken can tell. */
  #turn = 0;
  /** @type {Send} */
  #send = (kind, values) => this.#run?.send(kind, values);
  #keys = new Keyboard(this.#send);
  #clock = new Clock(
    () => (this.#run?.period ?? 0) * (this.#look.slow ? SLOWNESS : 1),
    () => this.#playFrame(),
  );
  /** Has a button asked for something that the game's own key must bring about? */
  #owed = { paused: false, muted: false };
  #view;
  #mouse;

  /** @param {HTMLElement} figure */
  constructor(figure) {
    this.#view = new View(figure);
    this.#mouse = new Mouse(this.#view.canvas, this.#view.own.includes("wheel"), this.#send);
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
    if (this.#look.state === "playing") {
      this.#send("Focus", [0]);
      this.#mouse.forget();
      this.#change({ state: "away" });
    } else if (this.#look.state === "loading") {
      this.#end("picture");
    }
  }

  get #isLive() {
    return this.#look.state === "playing" || this.#look.state === "paused";
  }

  /** @param {Partial<Look>} changes */
  #change(changes) {
    const { state, muted } = Object.assign(this.#look, changes);
    this.#clock.running = this.#keys.live = this.#mouse.live = state === "playing";
    this.#run?.speaker.set(muted, state !== "playing");
    this.#view.show(this.#look);
    if (this.#isLive || state === "loading") {
      for (const other of players.filter((player) => player !== this)) {
        other.leave();
      }
    }
  }

  /** @param {"playing" | "paused"} state */
  async #start(state) {
    this.#end("loading");
    const turn = this.#turn;
    const { figure, canvas, veil } = this.#view;
    const { module = "", class: program = "" } = figure.dataset;
    try {
      const lesson = await loadLesson(module);
      if (turn === this.#turn) {
        this.#run = new Run(lesson, program, canvas, module);
        this.#owed = { paused: false, muted: this.#look.muted };
        const takesKeys = state === "playing" || document.activeElement === veil;
        this.#change({ state, frame: 0, halted: false });
        this.#view.takeShape();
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
    this.#turn++;
    this.#keys.releaseAll();
    this.#mouse.forget();
    this.#run?.speaker.close();
    this.#run = undefined;
    this.#change({ state, crash });
    if (hadKeys && state !== "crashed") {
      this.#view.veil.focus({ preventScroll: true });
    }
  }

  /** A game may have a pause and a mute of its own. The buttons press their keys, and follow them. */
  #playFrame() {
    const run = /** @type {Run} */ (this.#run);
    const { own } = this.#view;
    const { paused, muted } = run.switches;
    if (this.#owed.muted && own.includes("muted") && muted !== this.#look.muted) {
      this.#keys.tap(MUTE_KEY);
    }
    if (this.#owed.paused && this.#look.halted) {
      this.#keys.tap(PAUSE_KEY);
    }
    this.#owed = { paused: false, muted: false };
    run.step();
    this.#mouse.frameHasPassed();
    this.#look.frame++;
    if (run.ending) {
      this.#end(run.ending.crash ? "crashed" : "picture", run.ending.crash ?? "");
    } else if (own.includes("muted") && run.switches.muted !== muted) {
      this.#change({ muted: run.switches.muted });
    }
    if (own.includes("paused") && run.switches.paused !== paused) {
      this.#change({ halted: run.switches.paused });
    } else if (this.#look.state === "paused") {
      this.#change({});
    }
  }

  /** @param {"playing" | "paused"} state */
  #goOn(state) {
    this.#send("Focus", [1]);
    this.#keys.catchUp();
    this.#owed.paused = true;
    this.#change({ state });
  }

  #play() {
    if (this.#run) {
      this.#goOn("playing");
      this.#takeKeys();
    } else if (this.#look.state !== "loading") {
      this.#start("playing");
    }
  }

  #takeKeys() {
    this.#view.canvas.focus({ preventScroll: true });
    if (this.#look.state === "playing") {
      this.#view.find(".controls").scrollIntoView({ block: "nearest", behavior: "instant" });
      this.#view.screen.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
  }

  #listenToControls() {
    const { veil, canvas, figure } = this.#view;
    /** @type {Record<string, () => void>} */
    const actions = {
      pause: () =>
        this.#look.state === "playing" && !this.#look.halted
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
      slow: () => this.#change({ slow: !this.#look.slow }),
      restart: () => this.#start(this.#look.state === "paused" ? "paused" : "playing"),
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
      row.addEventListener("mousedown", (event) => event.preventDefault());
    }
  }

  #toggleMute() {
    this.#owed.muted = true;
    this.#change({ muted: !this.#look.muted });
  }

  /** The game hears keys from its buttons too, but for the two that press a button. */
  #listenToKeys() {
    const { figure, canvas } = this.#view;
    for (const part of [this.#view.screen, this.#view.find(".controls")]) {
      part.addEventListener("keydown", (event) => {
        const pressesButton = event.target !== canvas && [" ", "Enter"].includes(event.key);
        if (event.key === "Escape" && this.#look.state !== "playing") {
          this.#end("picture");
        } else if (this.#run && !pressesButton && !isBrowsers(event)) {
          event.preventDefault();
          this.#keyDown(event);
        }
      });
    }
    figure.addEventListener("keyup", (event) => this.#keys.lift(event));
    // A browser lets sound begin only during a touch or a key, and the game may have loaded since.
    for (const name of ["pointerup", "keydown"]) {
      addEventListener(name, () => this.#run && this.#change({}));
    }
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const key = keyOf(event);
    const { own } = this.#view;
    const waiting = this.#look.state !== "playing";
    if (waiting && key.code === PAUSE_KEY && own.includes("paused")) {
      this.#play();
    } else if (waiting && key.code === MUTE_KEY && own.includes("muted")) {
      this.#toggleMute();
    } else {
      if (this.#look.state === "away" && !/^(Shift|Control|Alt)$/.test(event.key)) {
        this.#play();
      }
      this.#keys.hold(event.code, key);
    }
  }

  #listenToPad() {
    const { figure, canvas } = this.#view;
    const wake = () => ["away", "picture"].includes(this.#look.state) && this.#play();
    const pad = figure.querySelector(".pad");
    if (pad instanceof HTMLElement) {
      listenToPad(pad, this.#keys, () => this.#isLive, wake);
    }
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  #listenForLeaving() {
    const { figure, canvas, screen } = this.#view;
    figure.addEventListener("focusout", (event) => {
      const next = /** @type {Node | null} */ (event.relatedTarget);
      if (event.target === canvas ? this.#isLive : this.#isLive && !figure.contains(next)) {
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

function furnish() {
  const fresh = ".game[data-keys]:not([data-state]) > figcaption";
  for (const caption of document.querySelectorAll(fresh)) {
    players.push(new Player(/** @type {HTMLElement} */ (caption.parentElement)));
  }
}

// Each figure gets its buttons before it is first shown, so that the page never jumps.
const figureWatch = new MutationObserver(furnish);
figureWatch.observe(document, { childList: true, subtree: true });
addEventListener("DOMContentLoaded", () => {
  figureWatch.disconnect();
  furnish();
});
