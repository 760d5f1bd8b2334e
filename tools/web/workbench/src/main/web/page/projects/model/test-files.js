// A new test's name, and what it starts as.

import { classNameOf } from "./file-kinds.js";
import { TEST_FOLDER } from "./files.js";

/**
 * The name in the project for a test such as BoxTest or Box. It goes into the package of the class
 * that it is named after, or else of the first, so that it sees what is not public.
 * @type {(typed: string, sources: string[]) => string}
 */
export function nameForTest(typed, sources) {
  const tested = typed.replace(/(Tests?)?(\.java)?$/, "");
  const beside = sources.find((it) => classNameOf(it) === tested) ?? sources[0] ?? "";
  const folder = typed.includes("/") ? "" : beside.slice(0, beside.lastIndexOf("/") + 1);
  return `${TEST_FOLDER}${folder}${tested || "My"}Test.java`;
}

/** Such as MainTest, for the only class, if it has no test yet. Otherwise "". @type {(sources: string[], files: string[]) => string} */
export function likelyTestName(sources, files) {
  const name = sources.length === 1 ? nameForTest(classNameOf(sources[0]), sources) : "";
  return name && !files.includes(name) ? classNameOf(name) : "";
}

/** @param {string} name */
export function newTest(name) {
  const packageName = name.slice(TEST_FOLDER.length).split("/").slice(0, -1).join(".");
  const lines = [
    ...(packageName ? [`package ${packageName};`, ""] : []),
    "import static org.junit.jupiter.api.Assertions.*;",
    "",
    "import org.junit.jupiter.api.*;",
    "",
    `class ${classNameOf(name)} {`,
    "  @Test",
    "  void twoAndTwoMakeFour() {",
    "    // First what you expect, and then what your code gives.",
    "    assertEquals(4, 2 + 2);",
    "  }",
    "}",
  ];
  return `${lines.join("\n")}\n`;
}
