// CodeMirror's grammar of Java is older than records and arrows in a switch, which the lessons use.

import { javaLanguage } from "@codemirror/lang-java";
import { Language } from "@codemirror/language";
import { Parser } from "@lezer/common";
import { JAVA_WORDS } from "../projects/model/name-rules.js";

export const COMMENT_OR_STRING = /Comment|StringLiteral|CharacterLiteral|TextBlock/;

export const JAVA_KEYWORDS = `${JAVA_WORDS} record var yield`.split(/\s+/);

class ModernJavaParser extends Parser {
  /** @type {Parser["createParse"]} */
  createParse(input, fragments, ranges) {
    const text = inOlderJava(input.read(0, input.length));
    return javaLanguage.parser.startParse(text, fragments, ranges);
  }
}

export const modernJava = new Language(javaLanguage.data, new ModernJavaParser());

/** @param {string} text */
export const parseJava = (text) => javaLanguage.parser.parse(inOlderJava(text));

/** Rewrites those in older syntax of the same length, so that positions stay true. @param {string} text */
const inOlderJava = (text) =>
  text
    .replace(/\brecord( +\w+)( *\([\w\s,.<>[\]]*\))/g, (_, name, components) =>
      `class ${name}`.padEnd("record".length + name.length + components.length),
    )
    .replace(/\b(case\b[^\n:;]*?|default *)->/g, (_, label) => `${label.replace(/,/g, "+")}: `);
