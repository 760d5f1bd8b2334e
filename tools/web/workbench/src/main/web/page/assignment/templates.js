// The usual kinds of check: the fields that a teacher fills in, and the Java that comes of them.

import { classNameOf } from "../projects/model/file-kinds.js";
import { codeIn, example, javaValue, keysIn, linesIn, quoted } from "./typed-java.js";

/** @import { CheckForm } from "../projects/model/draft-parts.js" */

/**
 * @typedef {object} TemplateField
 * @property {string} name
 * @property {string} label
 * @property {string} [example]
 * @property {number} [lines] for more than one
 * @property {string[]} [choices]
 * @property {string} [pattern]
 * @property {boolean} [isNeeded]
 * @property {boolean} [isHalf] of the form's width
 * @property {"classes" | "pictures"} [suggests]
 */

/**
 * @typedef {object} Template
 * @property {string} label
 * @property {"game" | "program"} [onlyFor]
 * @property {string} about
 * @property {TemplateField[]} fields
 * @property {(fields: Record<string, string>) => {title: string, lines: string[]}} write a missing field is ""
 */

const JAVA_NAME = "\\s*[\\p{L}_$][\\p{L}\\d_$]*\\s*";
const KEY_NAMES = "(?i:\\s*((left|right|up|down|space|enter|[a-z\\d])\\b[\\s,]*)*)";
const EXAMPLES = [1, 2, 3, 4];
const ONLY = "Just these lines";
const USUAL_FRAMES = 300;

/** @type {Record<string, string>} */
const SHAPES = { Circles: "Circle", Rectangles: "Rect", Lines: "Line" };

/** @type {TemplateField} */
const FIRST = {
  name: "first",
  label: "Java to run first, if any",
  example: 'Dog rex = new Dog("Rex");',
  lines: 2,
};

/** @type {Record<string, Template>} */
export const TEMPLATES = {
  printed: {
    label: "What the program prints",
    onlyFor: "program",
    about: "It runs main, types these lines, and reads what is printed.",
    fields: [
      { name: "typed", label: "Typed in, a line each", example: "3\n4", lines: 4, isHalf: true },
      {
        name: "wanted",
        label: "It must print, a line each",
        example: "7",
        lines: 4,
        isHalf: true,
        isNeeded: true,
      },
      {
        name: "how",
        label: "Compare",
        choices: ["These words or numbers in order, among any others", ONLY],
      },
    ],
    write({ typed, wanted, how }) {
      const input = typed.trim() ? typed.trimEnd().split("\n") : [];
      const method = how === ONLY ? "expectToPrintOnly" : "expectToPrint";
      return {
        title: `Prints ${linesIn(wanted).join(", ")}${input[0] ? ` for ${input.join(", ")}` : ""}`,
        lines: [`ConsolePlay.run(${quoted(...input)}).${method}(${quoted(...linesIn(wanted))});`],
      };
    },
  },
  returned: {
    label: "What a method returns",
    about: "Each call is tried afresh. If a student lacks the method, only this check fails.",
    fields: [
      FIRST,
      ...EXAMPLES.flatMap((n) => [
        {
          name: `call${n}`,
          label: n === 1 ? "Call" : `Call ${n}`,
          example: n === 1 ? "Main.add(2, 3)" : "",
          isHalf: true,
          isNeeded: n === 1,
        },
        {
          name: `gives${n}`,
          label: n === 1 ? "It must return" : `Call ${n} must return`,
          example: n === 1 ? '5, or true, "Rex" or [1, 2]' : "",
          isHalf: true,
          isNeeded: n === 1,
        },
      ]),
    ],
    write: (fields) => ({
      title: `${codeIn(fields.call1)} returns ${fields.gives1.trim()}`,
      lines: EXAMPLES.filter((n) => fields[`call${n}`].trim()).flatMap((n) =>
        example(
          "expectValue",
          fields.first,
          codeIn(fields[`call${n}`]),
          javaValue(fields[`gives${n}`]),
        ),
      ),
    }),
  },
  methodPrints: {
    label: "What a method prints",
    about: "Capitals and spacing do not matter, and nor does what else it prints.",
    fields: [
      FIRST,
      { name: "call", label: "Call", example: "Main.countDown(3)", isNeeded: true },
      {
        name: "wanted",
        label: "It must print, in order, a line each",
        example: "3\n2\n1",
        lines: 3,
        isNeeded: true,
      },
    ],
    write: ({ first, call, wanted }) => ({
      title: `${codeIn(call)} prints ${linesIn(wanted).join(", ")}`,
      lines: example("expectOutput", first, codeIn(call), quoted(...linesIn(wanted))),
    }),
  },
  screen: {
    label: "What is on the screen",
    onlyFor: "game",
    about:
      "It plays the game, always with the same luck, until the screen shows this. A second is 50 or 60 frames.",
    fields: [
      {
        name: "tapped",
        label: "Keys to tap first",
        example: "SPACE",
        pattern: KEY_NAMES,
        isHalf: true,
      },
      {
        name: "held",
        label: "Keys then to hold down",
        example: "LEFT",
        pattern: KEY_NAMES,
        isHalf: true,
      },
      {
        name: "kind",
        label: "Look for",
        choices: ["Words", "A picture", ...Object.keys(SHAPES)],
        isHalf: true,
      },
      {
        name: "what",
        label: "Which words or picture",
        example: "GAME OVER",
        suggests: "pictures",
        isHalf: true,
      },
      {
        name: "count",
        label: "How many, at least",
        example: "1",
        pattern: "[1-9]\\d{0,3}",
        isHalf: true,
      },
      {
        name: "frames",
        label: "Within how many frames",
        example: String(USUAL_FRAMES),
        pattern: "[1-9]\\d{0,3}",
        isHalf: true,
      },
    ],
    write(fields) {
      const frames = Number(fields.frames) || USUAL_FRAMES;
      const { thing, test, came } = soughtOnScreen(fields);
      const sentence = `Expected ${thing.replaceAll("%", "%%")} on the screen within ${frames} frames, but it ${came.words}.`;
      return {
        title: `The screen shows ${thing}`,
        lines: [
          "Play game = new Play(1);",
          ...keysIn(fields.tapped).map((key) => `game.tap(${key});`),
          ...keysIn(fields.held).map((key) => `game.hold(${key});`),
          `boolean isShown = game.within(${frames}, it -> ${test});`,
          ...[
            "expect(",
            "    isShown,",
            `    ${quoted(sentence)},`,
            `    game.screen().${came.value});`,
          ],
        ],
      };
    },
  },
  design: {
    label: "What extends what",
    about: "It reads the student's classes, and runs nothing.",
    fields: [
      {
        name: "child",
        label: "The class",
        example: "Meteor",
        pattern: JAVA_NAME,
        suggests: "classes",
        isNeeded: true,
        isHalf: true,
      },
      {
        name: "parent",
        label: "It must extend or implement",
        example: "Enemy",
        pattern: JAVA_NAME,
        suggests: "classes",
        isNeeded: true,
        isHalf: true,
      },
      {
        name: "methods",
        label: "Methods that it must override, if any",
        example: "move, draw",
        pattern: `(${JAVA_NAME}(\\(\\))?,?)*`,
      },
    ],
    write(fields) {
      const [child, parent] = [fields.child.trim(), fields.parent.trim()];
      const methods = fields.methods.split(/[\s,()]+/).filter(Boolean);
      /** @type {(test: string, sentence: string) => string[]} */
      const rule = (test, sentence) => [
        "expect(",
        `    type.${test},`,
        `    ${quoted(sentence)});`,
      ];
      return {
        title: `${child} is a kind of ${parent}`,
        lines: [
          `Design type = Design.of(${quoted(child)});`,
          ...rule("exists()", `Expected a class called ${child}, but found none.`),
          ...rule(
            `isA(${quoted(parent)})`,
            `Expected ${child} to extend or implement ${parent}, but it does not.`,
          ),
          ...methods.flatMap((it) =>
            rule(
              `overrides(${quoted(it)})`,
              `Expected ${child} to override ${it}, but it does not.`,
            ),
          ),
        ],
      };
    },
  },
};

/** What a check imports, by a pattern for the code that needs it. By name, so that no class of a student's can hide one. */
const IMPORTS = {
  "static arcade.check.Expect.expect": /\bexpect\(/,
  "arcade.check.ConsolePlay": /\bConsolePlay\./,
  "arcade.check.Design": /\bDesign\.of\(/,
  "arcade.check.Example": /\bExample\.expect/,
  "arcade.check.Play": /\bnew Play\(1\)/,
  "arcade.headless.Drawing": /\.all\(Drawing\./,
  "arcade.headless.Key": /game\.\w+\(Key\./,
  "java.util.*": /\b(Array|Hash)?(List|Map|Set|Arrays)\b/,
  "org.junit.jupiter.api.Test": /^/,
};

/** "" if its template is not one of this book's. @type {(form: CheckForm, path: string) => string} */
export function javaOfCheck({ template, fields }, path) {
  if (!Object.hasOwn(TEMPLATES, template)) {
    return "";
  }
  const blank = Object.fromEntries(TEMPLATES[template].fields.map(({ name }) => [name, ""]));
  const { title, lines } = TEMPLATES[template].write({ ...blank, ...fields });
  const packageName = path.split("/").slice(0, -1).join(".");
  const imports = Object.entries(IMPORTS).filter(([, use]) => use.test(lines.join("\n")));
  // Java reads \u even in a comment.
  const heading = (fields.title?.trim() || title).replace(/\s+/g, " ").replace(/\\(?=u)/g, "\\ ");
  return [
    `// ${heading.slice(0, 100)}`,
    ...(packageName ? [`package ${packageName};`, ""] : []),
    ...imports.map(([name]) => `import ${name};`),
    "",
    `class ${classNameOf(path)} {`,
    "  @Test",
    "  void check() {",
    ...lines.map((line) => `    ${line}`),
    "  }",
    "}\n",
  ].join("\n");
}

/** @param {Record<string, string>} fields */
function soughtOnScreen({ kind, what, count }) {
  const least = Number(count) || 1;
  const shape = SHAPES[kind];
  if (!shape && kind !== "A picture") {
    const came = { words: "said %s", value: "words()" };
    return { thing: `"${what.trim()}"`, test: `it.says(${quoted(what.trim())})`, came };
  }
  const picture = what.trim().replace(/^.*\/|\.\w+$/g, "");
  const found = shape ? `all(Drawing.${shape}.class).size()` : `images(${quoted(picture)}).size()`;
  const noun = shape ? kind.toLowerCase().slice(0, -1) : `${picture} picture`;
  const thing = `at least ${least} ${noun}${least === 1 ? "" : "s"}`;
  return { thing, test: `it.${found} >= ${least}`, came: { words: "had %d", value: found } };
}
