// Asks the compiler about the names in a project, and gives no answer that is about older code.

import { isJavaFile } from "../projects/model/file-kinds.js";
import { differingKeys } from "../projects/model/files.js";
import { textsIn } from "./places.js";

/** @import { NamesAnswer, NamesQuestion } from "#runtime/messages.js" */
/** @import { MemberSource } from "../java/completion.js" */
/** @import { Sources } from "../projects/model/files.js" */
/** @import { Project } from "../projects/project.js" */

/**
 * @typedef {object} NameSource
 * @property {boolean} hasCompiler whether it has loaded
 * @property {(sources: Sources, question: NamesQuestion) => Promise<NamesAnswer | null>} askAboutNames waits for the compiler, and gives null if there is none
 */

export class NoCompiler extends Error {}

export class NameLookup {
  #source;
  #project;

  /** @param {NameSource} source @param {() => Project} project the one that is open */
  constructor(source, project) {
    this.#source = source;
    this.#project = project;
  }

  get isReady() {
    return this.#source.hasCompiler;
  }

  /** The file has this text in place of its own. @type {MemberSource} */
  membersAt(file, text, position) {
    if (!this.isReady) {
      return null;
    }
    const java = { ...javaIn(this.#project()), [file]: text };
    return this.#source.askAboutNames(java, { about: "members", file, position, newName: "" }).then(
      (answer) => answer?.members ?? [],
      () => [],
    );
  }

  /** Throws an Error with a sentence for the student. @type {(question: NamesQuestion) => Promise<NamesAnswer>} */
  async ask(question) {
    const project = this.#project();
    const java = javaIn(project);
    const asked = question.about === "diagram" ? project.sources : java;
    const answer = await this.#source.askAboutNames(
      Object.fromEntries(Object.keys(asked).map((name) => [name, java[name]])),
      question,
    );
    if (!answer) {
      throw new NoCompiler("That needs the compiler, which has not loaded.");
    } else if (project !== this.#project() || differingKeys(java, javaIn(project)).length > 0) {
      throw new Error("The code changed while the compiler was reading it. Try again.");
    }
    return answer;
  }
}

/** @type {(project: Project) => Sources} */
const javaIn = (project) =>
  Object.fromEntries(Object.entries(textsIn(project)).filter(([name]) => isJavaFile(name)));
