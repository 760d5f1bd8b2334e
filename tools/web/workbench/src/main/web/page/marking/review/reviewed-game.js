// A student's game or console program, in the workbench's own pane. What it saves lasts until the next.

import { askForCollection } from "#runtime/garbage-collection.js";
import { Compiler, textOf } from "../../compiler/compiler.js";
import { PlayPane } from "../../game/play-pane.js";
import { TabRow } from "../../layout/tabs.js";
import { dom, plainButton } from "../../ui/dom.js";
import { hasHugePictures } from "../pool/check-hand-in.js";

/** @import { Play } from "#runtime/messages.js" */
/** @import { Linked } from "../../compiler/compiler.js" */
/** @import { HandedInGame } from "../../projects/zips/marking-worker-client.js" */

/** @typedef {{assets: HandedInGame["assets"], readsPageKeys: boolean, linked?: Linked}} ShownGame */

const PAGE_KEYS = /PAGE_(UP|DOWN)|(keyCode == |isHeld\(|wasPressed\()3[34]\b/;

/** Milliseconds on one student before their game is built, since a build cannot be called off. */
const BUILD_PAUSE = 150;

/** Stepping by line needs the workbench's editor. */
const NO_STEPPING = { open() {}, moved() {}, left() {}, faultChanged() {} };

/** @type {(name: string, label: string) => HTMLElement[]} */
function tabAndPanel(name, label) {
  const tab = dom("button", { id: `${name}-tab`, type: "button", role: "tab" }, label);
  const panel = dom("div", { id: `${name}-panel`, role: "tabpanel" });
  tab.setAttribute("aria-controls", panel.id);
  panel.setAttribute("aria-labelledby", tab.id);
  return [tab, panel];
}

export class ReviewedGame {
  #pane;
  /** It confines all that it links. */
  #compiler = new Compiler(false, true);
  #screen = dom("div", { id: "game-screen" });
  #cover = dom("div", { className: "review-cover night", role: "status" });
  #playAgain = plainButton("Play it yourself", () => this.#start()?.then(() => this.focus()));
  /** @type {Map<string, Int8Array>} */
  #saved = new Map();
  /** The last game that was asked for, which may be the next student's. @type {{code: string, linking: ReturnType<Compiler["link"]>} | undefined} */
  #lastBuild;
  /** Undefined once it is stopped. @type {ShownGame | undefined} */
  #shown;
  /** A check that the teacher asked to watch before the game was built. @type {[Play, string] | undefined} */
  #toWatch;

  /** @param {HTMLElement} holder which is in the page @param {(file: string, line: number) => void} goTo */
  constructor(holder, goTo) {
    const [outputTab, output] = tabAndPanel("output", "Output");
    const [inspectorTab, inspector] = tabAndPanel("inspector", "Inspector");
    const tabs = dom(
      "div",
      { className: "tabs", role: "tablist", ariaLabel: "Inside the game" },
      outputTab,
      inspectorTab,
    );
    this.#playAgain.className = "play-again";
    holder.id = "play-pane";
    holder.append(
      dom("div", { className: "game-area" }, this.#screen),
      dom("div", { id: "console" }, tabs, this.#playAgain, output, inspector),
      this.#cover,
    );
    new TabRow(["output", "inspector"]);
    this.#pane = new PlayPane(
      { screen: this.#screen, output, inspector },
      {
        goTo,
        onFault() {},
        stepping: NO_STEPPING,
        saved: {
          all: () => new Map(this.#saved),
          save: (name, bytes) => (bytes ? this.#saved.set(name, bytes) : this.#saved.delete(name)),
        },
      },
    );
  }

  /** Gives whether it has started, and is still the one on show. @param {HandedInGame} game */
  async play(game) {
    /** @type {ShownGame} */
    const shown = {
      assets: game.assets,
      readsPageKeys: Object.values(game.sources).some((it) => PAGE_KEYS.test(it)),
    };
    this.#shown = shown;
    if (this.#lastBuild?.code !== JSON.stringify(game.sources)) {
      await new Promise((resolve) => setTimeout(resolve, BUILD_PAUSE));
    }
    const built = shown === this.#shown && (await this.prepare(game));
    const isHuge = built && (await hasHugePictures(game.assets));
    if (!built || shown !== this.#shown) {
      return false;
    } else if (!built.game || isHuge) {
      this.showWhyNot(
        "A web page cannot run it.",
        isHuge ? "Its pictures are too large." : textOf(built.report),
      );
      return false;
    }
    shown.linked = built.game;
    this.#cover.hidden = true;
    await (this.#toWatch ? this.watch(...this.#toWatch) : this.#start());
    askForCollection();
    return shown === this.#shown;
  }

  /** Builds a game, so that it can start at once. @param {HandedInGame} game */
  prepare({ sources }) {
    const code = JSON.stringify(sources);
    if (this.#lastBuild?.code !== code) {
      const linking = this.#compiler
        .load(() => {})
        .then(() => this.#compiler.link(sources))
        .catch((problem) => {
          this.#lastBuild = undefined;
          return {
            ok: false,
            diagnostics: [],
            report: [{ role: /** @type {const} */ ("TEXT"), text: problem.message }],
          };
        });
      this.#lastBuild = { code, linking };
    }
    return this.#lastBuild.linking;
  }

  /** @param {Play} play @param {string} reason why its check failed */
  async watch(play, reason) {
    this.#toWatch = [play, reason];
    if (this.#shown?.linked) {
      this.#playAgain.hidden = false;
      await this.#pane.watch(this.#shown.linked, this.#shown.assets, play, reason);
    }
  }

  /** @param {string} why @param {string} report the compiler's, if it has one */
  showWhyNot(why, report) {
    this.#cover.replaceChildren(dom("p", {}, why), report && dom("pre", { tabIndex: 0 }, report));
    this.#cover.hidden = false;
  }

  /** Ends the program, its worker and its sound. */
  stop() {
    this.#shown = this.#toWatch = undefined;
    this.#pane.stop();
    this.#saved = new Map();
    this.showWhyNot("Building it…", "");
  }

  close() {
    this.stop();
    this.#lastBuild = undefined;
  }

  focus() {
    this.#pane.focus();
  }

  /** Is the teacher playing a game that reads Page Up or Page Down? */
  get takesPageKeys() {
    return Boolean(this.#shown?.readsPageKeys && this.#screen.querySelector("canvas:focus"));
  }

  #start() {
    this.#playAgain.hidden = true;
    return this.#shown?.linked && this.#pane.start(this.#shown.linked, this.#shown.assets);
  }
}
