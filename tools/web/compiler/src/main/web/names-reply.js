/** @import { NamesAnswer } from "#runtime/messages.js" */

/** Gathers the answer to a question about names. NamesReply.java is its Java side. */
export class NamesReply {
  /** @type {NamesAnswer} */
  answer = { asked: [], definitions: [], uses: [], files: [], members: [] };

  /** @type {(name: string, text: string) => void} */
  set(name, text) {
    Reflect.set(this.answer, name, text);
  }

  /** @type {(list: "asked" | "definitions" | "uses", file: string, from: number, to: number, label: string) => void} */
  place(list, file, from, to, label) {
    this.answer[list].push({ file, from, to, label });
  }

  /** @type {(name: string, type: string, parameters: string | null, fullName: string, rank: number) => void} */
  member(name, type, parameters, fullName, rank) {
    this.answer.members.push({ name, type, parameters: parameters ?? undefined, fullName, rank });
  }

  /** @type {(oldName: string, newName: string, text: string) => void} */
  file(oldName, newName, text) {
    this.answer.files.push({ oldName, newName, text });
  }
}
