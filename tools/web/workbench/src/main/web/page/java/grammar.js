// CodeMirror's grammar of Java is older than records and arrows in a switch, which the lessons use.

import { javaLanguage } from "@codemirror/lang-java";
import { Language } from "@codemirror/language";
import { Parser } from "@lezer/common";
import { JAVA_WORDS } from "../projects/model/name-rules.js";

export const PROSE_NODE = /Comment|StringLiteral|CharacterLiteral|TextBlock/;

export const javaKeywords = () => `${JAVA_WORDS} record var yield`.split(/\s+/);

/** The grammar reads them spelled the old way, with every letter of the rest in its place. */
export function newerJava() {
  class Respelling extends Parser {
    /** @type {import("@lezer/common").Parser["createParse"]} */
    createParse(input, fragments, ranges) {
      const text = inOlderJava(input.read(0, input.length));
      return javaLanguage.parser.startParse(text, fragments, ranges);
    }
  }
  return new Language(javaLanguage.data, new Respelling());
}

/** @param {string} text */
export const inOlderJava = (text) =>
  text
    .replace(/\brecord( +\w+)( *\([\w\s,.<>[\]]*\))/g, (_, name, components) =>
      `class ${name}`.padEnd("record".length + name.length + components.length),
    )
    .replace(/\b(case\b[^\n:;]*?|default *)->/g, (_, label) => `${label.replace(/,/g, "+")}: `);
