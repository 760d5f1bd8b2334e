// The lines of a game or a console program, found by playing its recording again.

import { Run } from "../viewer/run.js";
import { LinesWorkerClient } from "./lines-worker-client.js";

/** @import { LinesAnswer, LinesQuestion, LinesRequest, Play } from "#runtime/messages.js" */
/** @import { PlayedRun, SteppablePane } from "../game/stepping-hooks.js" */
/** @import { LineSource } from "./line-source.js" */

/** Recording is slow, so a loop gets longer than in play, unless one may be known to be endless. */
const LOOP_SECONDS = 15;
const LOOP_SECONDS_AT_FAULT = 3;

/** The worker's game goes on with no input, so that a step into a new frame needs no replay. */
const MOST_FRAMES = 1_000_000;

/** @implements {LineSource} */
export class PlayLines {
  #link;
  /** @type {{worker: LinesWorkerClient, script: Promise<string>, events?: Play["events"]} | undefined} */
  #replay;
  /** @type {{id: number, drawings: number} | undefined} */
  #wantedPicture;
  #isPainting = false;

  /** @param {SteppablePane} pane @param {() => Promise<string>} link gives the script that reports its lines */
  constructor(pane, link) {
    this.pane = pane;
    this.#link = link;
  }

  async pause() {
    await this.pane.pause();
    return this.#played.frame;
  }

  lastFrame() {
    return this.#played.main ? 0 : this.#played.play.frames;
  }

  /** @param {number} frame */
  goToFrame(frame) {
    return this.pane.goToFrame(frame);
  }

  /** @param {number} frame */
  titleOf(frame) {
    if (this.#played.main) {
      return `The whole run of ${this.#played.main}`;
    }
    return frame === 0 ? "Frame 0 (setup)" : `Frame ${frame.toLocaleString("en")}`;
  }

  /** @param {LinesQuestion} question */
  async ask(question) {
    /** @type {LinesAnswer | null} */
    const answer = await this.request(question);
    const typed = this.#played.main ? this.#played.play.events.map(typedText) : [];
    return answer && { ...answer, run: new Run(JSON.parse(answer.report)), report: "", typed };
  }

  /** @type {(request: LinesRequest) => Promise<any>} */
  async request(request) {
    const { assets, main } = this.#played;
    this.#replay ??= { worker: new LinesWorkerClient(assets, !main), script: this.#link() };
    const replay = this.#replay;
    try {
      const script = await replay.script;
      const { game, play, hasFault } = this.#played;
      const { events } = play;
      if (replay.events?.length !== events.length || replay.events.at(-1) !== events.at(-1)) {
        replay.events = [...events];
        await replay.worker.ask({
          type: "begin",
          game: { script, readsPixels: game.readsPixels, mains: game.mains },
          play: { ...play, events: replay.events, frames: main ? play.frames : MOST_FRAMES },
          main,
          loopSeconds: hasFault ? LOOP_SECONDS_AT_FAULT : LOOP_SECONDS,
        });
      }
      return await replay.worker.ask(request);
    } catch (problem) {
      if (replay === this.#replay) {
        this.release();
      }
      throw problem;
    }
  }

  /** Only the latest of several quick steps is painted. @type {LineSource["showPicture"]} */
  showPicture({ id }, drawings) {
    if (id !== this.#wantedPicture?.id || drawings !== this.#wantedPicture.drawings) {
      this.#wantedPicture = { id, drawings };
      this.#paint();
    }
  }

  release() {
    this.#replay?.worker.close();
    this.#replay = this.#wantedPicture = undefined;
  }

  /** @returns {PlayedRun} */
  get #played() {
    const played = this.pane.playedRun();
    if (!played) {
      throw new Error("Nothing has run yet.");
    }
    return played;
  }

  async #paint() {
    const [wanted, replay] = [this.#wantedPicture, this.#replay];
    if (this.#isPainting || !wanted || !replay) {
      return;
    }
    this.#isPainting = true;
    const picture = await replay.worker.ask({ type: "picture", ...wanted }).catch(() => null);
    this.#isPainting = false;
    if (this.#wantedPicture) {
      this.pane.showStepPicture(picture);
      performance.mark("step painted");
    }
    if (wanted !== this.#wantedPicture) {
      this.#paint();
    }
  }
}

/** @param {Play["events"][number]} event */
const typedText = ({ values }) => new TextDecoder().decode(Uint8Array.from(values.slice(1)));
