import assert from "node:assert/strict";
import { test } from "node:test";
import { closeBrackets, insertBracket } from "@codemirror/autocomplete";
import { ensureSyntaxTree, getIndentation, indentService } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { once } from "#runtime/loader.js";
import { NameCompleter } from "#workbench/page/java/completion.js";
import { modernJava } from "#workbench/page/java/grammar.js";
import {
  indentPaste,
  javaIndent,
  stepOverBrace,
  typeUnpairedBrace,
} from "#workbench/page/java/indent.js";

/** @type {(name: string, typeVariables: string[], ...members: object[]) => object} */
const libraryType = (name, typeVariables, ...members) => ({
  name,
  packageName: "java.util",
  typeVariables,
  parents: [],
  members,
});
const LIBRARY = [
  libraryType("List", ["E"], { name: "get", type: "E", parameters: "int" }),
  libraryType("String", [], { name: "length", type: "int", parameters: "" }),
];
once("library", async () => LIBRARY);
once("sentences", async () => ({ "processing.core.PVector.x": "Across." }));

/** A parsed file, with the cursor at its ^. @param {string} code */
function stateOf(code) {
  const state = EditorState.create({
    doc: code.replace("^", ""),
    selection: { anchor: code.indexOf("^") },
    extensions: [modernJava, closeBrackets(), indentService.of(javaIndent)],
  });
  // The first parse stops after a few milliseconds, which on a busy computer may be too soon.
  ensureSyntaxTree(state, state.doc.length, 60_000);
  return state.update({}).state;
}

/** The file after an action on a view of it. @type {(code: string, act: (view: object, at: number) => unknown) => string} */
function after(code, act) {
  const view = {
    state: stateOf(code),
    dispatch(...specs) {
      view.state = (specs[0].startState ? specs[0] : view.state.update(...specs)).state;
    },
  };
  act(view, code.indexOf("^"));
  const { doc, selection } = view.state;
  return `${doc.sliceString(0, selection.main.head)}^${doc.sliceString(selection.main.head)}`;
}

const OTHER_FILES = {
  "game/Enemy.java":
    "class Enemy { static int count; private int secret; Spot spot; boolean hit(int by) {} }",
  "game/Alien.java": "class Alien extends Enemy { boolean hit(int other) {} void march() {} }",
  "game/Spot.java": "record Spot(int x, int y) {}",
  "game/Mood.java": "enum Mood { CALM, CROSS }",
};

/** @param {string} code */
async function suggestionsIn(code, askCompiler = () => null) {
  const context = { state: stateOf(code), pos: code.indexOf("^"), explicit: false };
  const completer = Object.assign(new NameCompleter(() => OTHER_FILES), { askCompiler });
  const result = await completer.complete(context, "game/Game.java");
  return result?.options ?? [];
}

/** @param {string} code */
const inMethod = (code) =>
  `class Game {\n  List<Alien> aliens;\n  Spot[] spots;\n  void update(Enemy foe) {\n    ${code}\n  }\n}`;

for (const [code, expected] of Object.entries({
  "foe.^": "count spot hit",
  "// A comment.\n foe.^": "count spot hit",
  "Enemy.^": "count class",
  "for (Alien a : aliens) { a.^ }": "hit march count spot",
  "foe.spot.^": "x y",
  "this.spots.^": "length",
  "double d = 0.^": "",
  "double d = .^": "",
  "aliens.^": "get",
  "spots.^": "length",

  "Mood.^": "CALM CROSS values class",
  "this.^": "aliens spots update",

  "// foe.^": "",
  'String s = "foe.^";': "",
  "int fu^": "",
})) {
  test(`${code} suggests ${expected || "nothing"}`, async () => {
    assert.equal((await suggestionsIn(inMethod(code))).map((it) => it.label).join(" "), expected);
  });
}

test("the compiler is asked for any other type, and until it is there every member is suggested", async () => {
  const members = ["processing.core.PVector.x", "processing.core.PVector.inner", "game.A.own"].map(
    (fullName) => ({ name: fullName.split(".").at(-1), type: "int", fullName, rank: 0 }),
  );
  for (const code of [
    "aliens.get(0).^",
    "var a = foe; a.ma^",
    "aliens.forEach(foe -> foe.^);",
    "x.foe.^",
  ]) {
    const asked = await suggestionsIn(inMethod(code), async (_, text, position) => {
      assert.equal(text, inMethod(code.replace(/\w*\^/, "unknown()")));
      assert.equal(position, text.indexOf("unknown"));
      return members;
    });
    assert.deepEqual(
      asked.map((it) => it.label),
      ["x", "own"],
    );
    assert.ok((await suggestionsIn(inMethod(code))).some((it) => it.label === "march"));
  }
});

test("a local is suggested before a field, and only where it can be used", async () => {
  const options = await suggestionsIn(inMethod("{ int gone; } int fuel; f^; int later;"));
  const boosts = Object.fromEntries(options.map((it) => [it.label, it.boost]));
  assert.ok(boosts.fuel > boosts.aliens);
  assert.deepEqual([boosts.gone, boosts.later], [undefined, undefined]);
});

test("a library's class brings its import, once", async () => {
  for (const head of ["package game;", "package game;\n\nimport java.util.List;"]) {
    const code = `${head}\nclass Game { void f() { Li^ } }`;
    const option = (await suggestionsIn(code)).find((it) => it.label === "List");
    assert.equal(
      after(code, (view, at) => option.apply(view, option, at - 2, at)),
      "package game;\n\nimport java.util.List;\nclass Game { void f() { List^ } }",
    );
  }
});

test("the closing bracket of a completed call can be typed over", async () => {
  for (const [code, expected] of [
    ["foe.hi^", "foe.hit(800)^"],
    ["update(foe.hi^);", "update(foe.hit(800)^);"],
    ["foe.hi^-1", "foe.hit(800)^-1"],
  ]) {
    const option = (await suggestionsIn(inMethod(code))).find((it) => it.label === "hit");
    const typed = after(inMethod(code), (view, at) => {
      option.apply(view, option, at - 2, at);
      view.dispatch(view.state.replaceSelection("800"));
      view.dispatch(insertBracket(view.state, ")") ?? view.state.replaceSelection(")"));
    });
    assert.equal(typed, inMethod(expected));
  }
});

test("each line is indented as in the lessons", () => {
  const code = `^class Game {
  /**
   * A { in a comment.
   */
  @Override
  void update(int a,
      int b) {
    String brace = "{"; // {
    score = a
        + b;
    if (a > 0)
      a--;
    switch (a) {
      case 1:
        break;
      default:
        b++;
    }
    fill(
        1, 2);
  }
}`;
  const state = stateOf(code);
  for (let number = 1; number <= state.doc.lines; number++) {
    const { from, text } = state.doc.line(number);
    assert.equal(getIndentation(state, from), text.search(/\S/), text);
  }
});

test("a pasted listing gets the indent of its place, and part of a block keeps its own", () => {
  const state = stateOf("class A {\n  void f() {\n    ^\n  }\n}");
  assert.equal(indentPaste("if (a) {\n\u00a0 b();\n}", state), "if (a) {\n      b();\n    }");
  assert.equal(indentPaste("  b();\n}", state), "  b();\n}");
});

test("a brace that is there already is not doubled", () => {
  const close = (/** @type {string} */ code) =>
    after(code, (view, at) => stepOverBrace(view, at, at, "}"));
  assert.equal(close("class A {\n  ^\n}"), "class A {\n}^");
  assert.equal(close("class A { {\n  ^\n}"), "class A { {\n  ^\n}");
  const open = (/** @type {string} */ code) =>
    after(code, (view, at) => typeUnpairedBrace(view, at, at, "{"));
  assert.equal(open("class A ^\n}"), "class A {^\n}");
  assert.equal(open("class A ^"), "class A ^");
});
