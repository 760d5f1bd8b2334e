import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutLayout } from "#workbench/page/marking/progress/without-layout.js";

test("comments and spacing make no other program", () => {
  assert.equal(
    withoutLayout("void f(){\r\n\ty-=4;// it's up\n/* \" */}"),
    withoutLayout("void f() {\n  y -= 4;\n}\n"),
  );
});

test("what looks like layout and is not makes another", () => {
  for (const [one, other] of [
    ['s = "a b";', 's = "a  b";'],
    ['s = "\\" //a";', 's = "\\" //b";'],
    ['c = \'"\'; s = " a";', 'c = \'"\'; s = "a";'],
    ["a = b + +c;", "a = b ++c;"],
    ["int a;", "inta;"],
    ["int a;", "int\u00a0a;"],
    ["a(); // x\nb();", "a(); // x b();"],
    ["a();", "a(); /* never closed"],
    ["a();", "a(); // \\u000a b();"],
    ['s = """\n a\n b""";', 's = """\n a\n  b""";'],
  ]) {
    assert.notEqual(withoutLayout(one), withoutLayout(other), other);
  }
});
