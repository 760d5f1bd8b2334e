import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { wavOf } from "#runtime/host/wav.js";
import {
  howToUse,
  kindOfContent,
  nameWithEnding,
} from "#workbench/page/editor/media/media-files.js";
import { withPlainSigns } from "#workbench/page/java/word-processor.js";
import { nameAfterRenaming } from "#workbench/page/projects/model/file-kinds.js";

const ROOT = new URL("../../../../../../", import.meta.url);

/** @param {string} letters */
const bytesOf = (letters) => Uint8Array.from(letters, (it) => it.charCodeAt(0));

for (const [pasted, plain] of [
  ["text(“Don’t – stop”, x – 1, −2);", 'text("Don’t – stop", x - 1, -2);'],
  ['f("a”); // “b”', 'f("a"); // “b”'],
  ['f(“a" + „b“ + “”);', 'f("a" + "b" + "");'],
  ["f(“say \\”hi\\” // no”, 1 – 2);", 'f("say \\"hi\\" // no", 1 - 2);'],
  [
    "k == ‘a’ || k == ’\\n’ || k == ‘”’ || k == ‘\\’’",
    "k == 'a' || k == '\\n' || k == '\"' || k == '\\''",
  ],
  ["s = “””\n  a “b”\n  ”””;", 's = """\n  a “b”\n  """;'],
  [
    "lives–; for (;; i—) {} –n; a[i–] = x—y — z;",
    "lives--; for (;; i--) {} --n; a[i--] = x--y - z;",
  ],
  ["x –= –y; f(a –> –a); while (n– > 0)", "x -= -y; f(a -> -a); while (n-- > 0)"],
  [
    "\ufeff\u00a0\u3000int\u2009sco\u00adre\u200b;\u2028// a\u2029b –= 1;",
    "  int score;\n// a\nb -= 1;",
  ],
  [
    "void f(ﬂoat… all)｛ fill©； a ≤ b × 2 ≠ c → d",
    "void f(float... all){ fill(c); a <= b * 2 != c -> d",
  ],
]) {
  test(`a word processor's ${JSON.stringify(pasted)} is made plain`, () => {
    assert.equal(withPlainSigns(pasted), plain);
  });
}

test("the student's own strings, comments and names stay", () => {
  const code = `/* “a”\n – b */ String größe = "“1\u00a0–\u00a02” …" + '’' + '"' + "\\"–"; // it’s
    int 点数, Ａ; String s = """\n  “x” – "y"\n  """;`;
  assert.equal(withPlainSigns(code), code);
});

test("every file of a lesson comes back from a word processor as it was", () => {
  const folder = new URL("lesson06-space/src/main/java/game/", ROOT);
  for (const name of readdirSync(folder)) {
    const code = readFileSync(new URL(name, folder), "utf8").replace(
      /\/\*[\s\S]*?\*\/|\/\/.*/g,
      "",
    );
    const typeset = code
      .replace(/"(.*?)"/g, "“$1”")
      .replace(/--(?=[;)])/g, "–")
      .replace(/“.*?”| - /g, (it) => (it === " - " ? " – " : it))
      .replace(/^ +/gm, (it) => "\u00a0".repeat(it.length));
    assert.notEqual(typeset, code);
    assert.equal(withPlainSigns(typeset), code, name);
  }
});

test("a file's kind goes by its bytes", () => {
  const png = readFileSync(new URL("assets/shooter/alien.png", ROOT));
  const turned = (/** @type {string} */ how) =>
    bytesOf(`\x89PNG....eXIfMM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0${how}..IEND`);
  const wav = (channels = 1, rate = 8000, count = 6) => wavOf(channels, rate, count, () => 9);
  const kinds = {
    png: [png, turned("\x01")],
    wav: [wav(), wav(2, 48_000)],
    svg: [bytesOf('<?xml version="1.0"?>\n<!-- A cat -->\n<svg width="9"/>')],
    damaged: [png.subarray(0, -12)],
    data: ["", "###\n", "<html><svg/>", "\0\x01\0\0\0\x0f", "OTTO\0"].map(bytesOf),
    unknown: [
      turned("\x06"),
      wav(6),
      wav(1, 100),
      wav(1, 8000, 0),
      wav().subarray(0, -2),
      bytesOf("ID3\0"),
    ],
  };
  for (const [kind, files] of Object.entries(kinds)) {
    assert.deepEqual(
      files.map(kindOfContent),
      files.map(() => kind),
    );
  }
});

test("a converted file gets a name that the helpers find", () => {
  const names = ["Ship.PNG", "cat.png.webp", "v1.2.jpeg", "At 12:30.webm", "download"];
  assert.deepEqual(
    names.map((name) => nameWithEnding(name, ".png")),
    ["Ship.png", "cat.png", "v1.2.png", "At 12-30.png", "download.png"],
  );
  const helpers = { "game/Pictures.java": "", "game/Sounds.java": "" };
  assert.match(howToUse("sea/cat.png", helpers), /pictures\.draw\("sea\/cat", 200, 200\);$/);
  assert.match(howToUse("cat.png", {}), /loadImage\("cat\.png"\)/);
  assert.match(howToUse("pop.wav", helpers), /^Play it with +sounds\.play\("pop"\);$/);
  assert.match(howToUse("pop.wav", {}), /Sounds\.java/);
});

test("a renamed file gets one ending", () => {
  for (const [old, typed, name] of [
    ["Ship.PNG", "ship.png", "ship.png"],
    ["Ship.PNG", "ship", "ship.png"],
    ["ship.png", "ship.v2", "ship.v2.png"],
    ["maze.txt", "maze.csv", "maze.csv"],
    ["notes", "plans", "plans"],
    ["game/Star.java", "Rock", "game/Rock.java"],
    ["game/Star.java", "Rock.JAVA", "game/Rock.java"],
  ]) {
    assert.equal(nameAfterRenaming(old, typed), name);
  }
  assert.throws(() => nameAfterRenaming("cat.jpg", "cat.png"), /Leave out \.png/);
});
