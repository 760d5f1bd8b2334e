import assert from "node:assert/strict";
import { test } from "node:test";
import { rank } from "../../theme/scripts/rank.js";

const PLACES = [
  ["mention", "Turtles", "Swimming", "A loop can move it. An alien cannot.", "text", ""],
  ["heading", "Turtles", "A loop in a loop", "Rows and columns.", "text", ""],
  ["word", "Glossary", "loop", "Code that repeats.", "word", "", "loop"],
  ["remainder", "Glossary", "remainder", "Written %.", "word", "", "remainder", "%"],
  ["boolean", "Glossary", "boolean", "With && and ||.", "word", "", "boolean", "&&", "||"],
  ["share", "Tuning", "50% or 60%", "Keep 88% && inherit it. A state.", "text", ""],
  ...["polymorphism", "overriding", "static"].map((it) => [it, "Glossary", it, "", "word", "", it]),
  ["lesson02-source.html#alien", "Source", "Alien", "", "class", "", "Alien"],
  ["lesson03-source.html#alien", "Source", "Alien", "", "class", "", "Alien"],
  ["semicolon", "Help", "Semicolon", "", "mistake", "", "';' expected"],
  ["symbol", "Help", "Unknown name", "", "mistake", "", "cannot find symbol"],
  ["misspelt", "Help", "Misspelt", "", "mistake", "Did you mean"],
  ["index", "Help", "Index", "", "cure", "", "Index 5 out of bounds for length 3"],
];

/** @param {string} query */
const found = (query, page = "/index.html") => rank(PLACES, query, page).map(([href]) => href);

test("a definition comes first, then a heading, and then a mention", () => {
  assert.deepEqual(found("loop"), ["word", "heading", "mention"]);
});

test("a question and a plural find the definition", () => {
  assert.equal(found("What is a loop?")[0], "word");
  assert.equal(found("loops")[0], "word");
});

test("a sign finds the term that explains it", () => {
  for (const query of ["%", "What does % mean?", "% operator"]) {
    assert.equal(found(query)[0], "remainder", query);
  }
  assert.deepEqual(found("&&"), ["boolean", "share"]);
});

test("another form of a word finds it, and a word that only looks like one does not", () => {
  assert.deepEqual(found("polymorphic"), ["polymorphism"]);
  assert.deepEqual(found("overridden"), ["overriding"]);
  assert.deepEqual(found("inheritance"), ["share"]);
  assert.deepEqual(found("state"), ["share"]);
});

test("a class of the lesson being read comes first", () => {
  for (const lesson of ["lesson02", "lesson03"]) {
    assert.equal(found("Alien.java", `/${lesson}.html`)[0], `${lesson}-source.html#alien`);
  }
});

test("a message finds its cure, whatever its numbers and quotes", () => {
  assert.deepEqual(found("Index 40 out of bounds for length 12"), ["index"]);
  assert.deepEqual(found("Game.java:3: error: ‘;’ expected"), ["semicolon"]);
});

test("a line of Help comes before Java's words, and a second error is ignored", () => {
  const message =
    "A.java:1: error: cannot find symbol Help: Did you mean fill? A.java:2: error: ';' expected";
  assert.deepEqual(found(message), ["misspelt", "symbol"]);
});

test("every word has to occur", () => {
  assert.deepEqual(found("loop columns"), ["heading"]);
  assert.deepEqual(found("loop zebra"), []);
  assert.deepEqual(found(" "), []);
});
