// Rules for all the scripts: those of tools/web, and the theme's.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../../../../../..", import.meta.url)));

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

const SCRIPTS = [
  ...readdirSync("tools/web").map((it) => `tools/web/${it}/src/main/web`),
  "docs/src/theme",
]
  .filter(existsSync)
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((it) => `${folder}/${it.replaceAll("\\", "/")}`),
  )
  .filter((path) => path.endsWith(".js"));

/** Where each type-checked scope starts. Java links these, and uses their exports. */
const ENTRIES = readdirSync("tools/web/types")
  .flatMap((name) => JSON.parse(read(`tools/web/types/${name}`)).include ?? [])
  .map((pattern) => new RegExp(`^${posix.join("tools/web/types", pattern).replace("*", "[^/]*")}$`))
  .flatMap((pattern) => SCRIPTS.filter((path) => pattern.test(path)));

/** Every import of one of our scripts, whether of values or of types. */
const IMPORTS = SCRIPTS.flatMap((from) =>
  [...read(from).matchAll(/\bimport(?: \{([^}]*)\} from | |\()"([.#][^"]*)"/g)].map(
    ([, names = "", path]) => ({
      from,
      to: path.startsWith("#")
        ? path.replace(/#(\w+)/, "tools/web/$1/src/main/web")
        : posix.join(from, "..", path),
      names: names.match(/[\w$]+/g) ?? [],
    }),
  ),
);

/** @type {(edges: string[][], starts: string[]) => Set<string>} */
function reachedFrom(edges, starts) {
  const reached = new Set(starts);
  for (const node of reached) {
    for (const [, to] of edges.filter(([from]) => from === node)) {
      reached.add(to);
    }
  }
  return reached;
}

/** The edges that are part of a circle. @param {string[][]} edges */
function inCircles(edges) {
  const found = edges.filter(([from, to]) => from !== to && reachedFrom(edges, [to]).has(from));
  return [...new Set(found.map((edge) => edge.join(" > ")))];
}

test("no folders import each other in a circle", () => {
  assert.deepEqual(inCircles(IMPORTS.map(({ from, to }) => [from, to].map(posix.dirname))), []);
});

test("within any folder, no files or whole subfolders import each other in a circle", () => {
  const siblings = IMPORTS.map(({ from, to }) => {
    const paths = [from.split("/"), to.split("/")];
    const fork = paths[0].findIndex((part, at) => part !== paths[1][at]);
    return paths.map((parts) => parts.slice(0, fork + 1).join("/"));
  });
  assert.deepEqual(inCircles(siblings), []);
});

test("every script is reached from a type-checked scope", () => {
  const reached = reachedFrom(
    IMPORTS.map(({ from, to }) => [from, to]),
    ENTRIES,
  );
  assert.ok(ENTRIES.length > 0);
  assert.deepEqual([...reached].sort(), [...SCRIPTS].sort());
});

test("every export is imported by another script", () => {
  const unused = SCRIPTS.filter((path) => !ENTRIES.includes(path)).flatMap((path) =>
    [...read(path).matchAll(/^export (?:async )?\w+\*? ([\w$]+)/gm)]
      .filter(([, name]) => !IMPORTS.some(({ to, names }) => to === path && names.includes(name)))
      .map(([, name]) => `${path}: ${name}`),
  );
  assert.deepEqual(unused, []);
});
