// Finding one's way in a project: definitions, uses, renaming, searching, and the class diagram.

import { EditorView } from "@codemirror/view";
import { isJavaFile } from "../projects/model/file-kinds.js";
import { byId } from "../ui/dom.js";
import { chooseInDiagram } from "./class-diagram.js";
import { FoundList } from "./found-list.js";
import { cardFor, nameCards, showCard, wordAt } from "./name-card.js";
import { NameLookup } from "./name-lookup.js";
import { BACK_KEYS, NavigateMenu } from "./navigate-menu.js";
import { lineAt, placeAfter, textsIn } from "./places.js";
import { Renamer } from "./renamer.js";

/** @import { NamesAnswer, TextPlace } from "#runtime/messages.js" */
/** @import { CodePane } from "../editor/code-pane.js" */
/** @import { Project } from "../projects/project.js" */
/** @import { CardActions } from "./name-card.js" */
/** @import { NameSource } from "./name-lookup.js" */
/** @import { NavigateCommand } from "./navigate-menu.js" */
/** @import { Texts } from "./places.js" */

/**
 * @typedef {object} NavigatorHost
 * @property {(text: string) => void} tell shows a passing message
 * @property {() => void} showCode unfolds the code pane
 */

const MOST_PLACES_BACK = 50;

export class CodeNavigator {
  #code;
  #host;
  #lookup;
  #project;
  #renamer;
  #found = new FoundList(
    (place) => this.#jumpTo(place),
    () => this.#code.focus(),
  );
  /** Where the cursor was before each jump. The line is used if the text at the position has been edited. @type {(TextPlace & {line: number})[]} */
  #placesBack = [];
  /** @type {Texts} */
  #texts = {};

  /** @param {Project} project @param {CodePane} code @param {NameSource} source @param {NavigatorHost} host */
  constructor(project, code, source, host) {
    this.#project = project;
    this.#code = code;
    this.#host = host;
    this.#lookup = new NameLookup(source, () => this.#project);
    this.#renamer = new Renamer(project, code, this.#lookup);
    code.renameJavaFile = (name) => this.#renamer.renameFile(name);
    code.editor.completer.askCompiler = (...place) => this.#lookup.membersAt(...place);
    code.editor.addToJava([
      nameCards((position) => this.#cardAt(position)),
      EditorView.domEventHandlers({ mousedown: (event, view) => this.#handleClick(event, view) }),
    ]);
    byId("go-back").onclick = () => this.#goBack();
    byId("go-back").title = `Go back (${BACK_KEYS})`;
    new NavigateMenu(() => this.#commands());
  }

  /** @param {Project} project */
  open(project) {
    this.#renamer.hideBanner();
    this.#project = project;
    this.#renamer = new Renamer(project, this.#code, this.#lookup);
    this.#texts = textsIn(project);
    this.#found.close();
    this.#setPlacesBack([]);
  }

  /** Moves every stored position to follow a change of the project. */
  follow() {
    const [before, after] = [this.#texts, textsIn(this.#project)];
    this.#texts = after;
    this.#renamer.hideBanner();
    if (this.#code.editor.isUndoing) {
      this.#renamer.finishStep(before, after);
    }
    if (this.#found.isOpen) {
      this.#found.follow(after);
    }
    this.#setPlacesBack(
      this.#placesBack
        .filter((it) => it.file in after)
        .map((it) => ({ ...it, ...(placeAfter(it, before, after) ?? { from: -1, to: -1 }) })),
    );
  }

  /** @returns {[string, NavigateCommand[]][]} */
  #commands() {
    const { state } = this.#code.editor.view;
    const position = state.selection.main.from;
    const word = isJavaFile(this.#code.file) ? wordAt(state, position) : "";
    /** @type {(label: string, keys: string, use: (answer: NamesAnswer) => unknown) => NavigateCommand} */
    const onName = (label, keys, use) => ({
      label,
      keys,
      run: () => this.#withNameAt(word ? position : null, use),
      isPossible: () => word !== "",
    });
    const forName = [
      onName("What is this?", "F1", (it) => this.#showCard(it)),
      onName("Go to definition", "F12", (it) => this.#goToDefinition(it)),
      onName("Find uses", "Shift+F12", (it) => this.#findUses(it)),
      onName("Rename everywhere", "F2", (it) => this.#rename(it)),
    ];
    const isPossible = () => this.#placesBack.length > 0;
    const forProject = [
      { label: "Search the project", keys: "Ctrl+Shift+F", run: () => this.#search() },
      { label: "Class diagram", keys: "", run: () => this.#showDiagram() },
      { label: "Go back", keys: BACK_KEYS, run: () => this.#goBack(), isPossible },
    ];
    return [
      [word ? `At the cursor: ${word}` : "First click on a name in the code", forName],
      ["The whole project", forProject],
    ];
  }

  /** @type {(position: number | null, use: (answer: NamesAnswer) => unknown) => Promise<void>} */
  async #withNameAt(position, use) {
    const { file } = this.#code;
    if (position === null) {
      this.#host.tell("First put the cursor on a name in the code.");
      return;
    }
    const answer = await this.#ask({ about: "name", file, position, newName: "" });
    if (answer?.asked.length === 0) {
      this.#host.tell("Java knows no such name here. Is it a keyword, or is there an error?");
      this.#code.focus();
    } else if (answer && file === this.#code.file) {
      performance.mark("name found");
      await use(answer);
    }
  }

  /** Gives null, and says why, if there is no answer. @param {Parameters<NameLookup["ask"]>[0]} question */
  async #ask(question) {
    if (!this.#lookup.isReady) {
      this.#host.tell("Waiting for the compiler…");
    }
    return await this.#lookup.ask(question).catch((problem) => {
      this.#host.tell(problem.message);
      return null;
    });
  }

  /** A hover is not a request, so a failure shows no message. @param {number} position */
  async #cardAt(position) {
    const { file } = this.#code;
    const answer =
      this.#lookup.isReady &&
      (await this.#lookup.ask({ about: "name", file, position, newName: "" }).catch(() => null));
    const isWanted = answer && answer.asked.length > 0 && file === this.#code.file;
    return isWanted ? cardFor(answer, this.#actionsOn(answer)) : null;
  }

  /** Each asks again, since another file may have changed under the card. @type {(answer: NamesAnswer) => CardActions} */
  #actionsOn({ asked: [{ from }], definitions, refusal }) {
    /** @param {(answer: NamesAnswer) => unknown} use */
    const action = (use) => () => {
      this.#code.editor.view.dispatch({ selection: { anchor: from } });
      this.#withNameAt(from, use);
    };
    return {
      ...(definitions.length > 0 && {
        "Go to definition": action((it) => this.#goToDefinition(it)),
      }),
      "Find uses": action((it) => this.#findUses(it)),
      ...(!refusal && { Rename: action((it) => this.#rename(it)) }),
    };
  }

  /** @param {MouseEvent} event @param {EditorView} view */
  #handleClick(event, view) {
    const position =
      (event.ctrlKey || event.metaKey) && event.button === 0 ? view.posAtCoords(event) : null;
    if (position === null || !wordAt(view.state, position)) {
      return false;
    }
    view.dispatch({ selection: { anchor: position } });
    this.#withNameAt(position, (it) => this.#goToDefinition(it));
    return true;
  }

  /** @param {NamesAnswer} answer */
  #showCard(answer) {
    this.#code.focus();
    return showCard(this.#code.editor.view, answer, this.#actionsOn(answer));
  }

  /** @param {NamesAnswer} answer */
  #goToDefinition(answer) {
    const [[asked], [definition]] = [answer.asked, answer.definitions];
    if (!definition) {
      this.#host.tell("That is not defined in your own code.");
      this.#showCard(answer);
    } else if (definition.file === asked.file && definition.from === asked.from) {
      this.#host.tell("This is its definition.");
      this.#code.focus();
    } else {
      this.#jumpTo(definition);
    }
  }

  /** @param {NamesAnswer} answer */
  #findUses({ asked: [{ file, from, to }], uses }) {
    this.#found.showUses(this.#texts[file].slice(from, to), uses, this.#texts);
  }

  /** @param {NamesAnswer} answer */
  async #rename(answer) {
    if (await this.#renamer.renameName(answer)) {
      this.#found.close();
    }
    this.#code.focus();
  }

  #search() {
    const { state } = this.#code.editor.view;
    const selected = state.sliceDoc(state.selection.main.from, state.selection.main.to);
    this.#host.showCode();
    this.#found.showSearch(selected.includes("\n") ? "" : selected, this.#texts);
  }

  async #showDiagram() {
    const answer = await this.#ask({ about: "diagram", file: "", position: 0, newName: "" });
    const texts = this.#texts;
    const chosen = answer && (await chooseInDiagram(answer));
    if (chosen && chosen.file in this.#texts) {
      this.#jumpTo(placeAfter(chosen, texts, this.#texts) ?? { ...chosen, from: 0, to: 0 });
    }
  }

  /** @param {TextPlace} place */
  #jumpTo(place) {
    const { file, editor } = this.#code;
    if (file in this.#texts) {
      const { head } = editor.view.state.selection.main;
      const line = lineAt(this.#texts[file], head).number;
      const here = { file, from: head, to: head, label: "", line };
      this.#setPlacesBack([...this.#placesBack, here].slice(-MOST_PLACES_BACK));
    }
    this.#select(place);
  }

  #goBack() {
    const place = this.#placesBack.at(-1);
    this.#setPlacesBack(this.#placesBack.slice(0, -1));
    if (place && place.from < 0) {
      this.#code.goTo(place.file, place.line);
    } else if (place) {
      this.#select(place);
    }
  }

  /** @param {TextPlace} place */
  #select({ file, from, to }) {
    this.#code.show(file);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.#code.editor.view.dispatch({ selection: { anchor: to, head: from }, effects });
    this.#code.focus();
  }

  /** @param {(TextPlace & {line: number})[]} places */
  #setPlacesBack(places) {
    this.#placesBack = places;
    byId("go-back").hidden = places.length === 0;
  }
}
