// From a hand-in's sources to scripts that its checks can run.

import { loadChecks, loadWorksheet } from "../../exercises/worksheet.js";
import { linkWithOwnChecks } from "../../tests/link-checks.js";

/** @import { Coursework, Diagnostic } from "#runtime/messages.js" */
/** @import { HandedInGame } from "../../projects/zips/marking-worker-client.js" */
/** @import { CompileResult, Compiler, Linked } from "../../compiler/compiler.js" */
/** @import { LinkedChecks } from "../../tests/link-checks.js" */
/** @import { Sources } from "../../projects/model/files.js" */

/** @typedef {LinkedChecks & {game: number}} BuiltHandIn the game is the version that was chosen */

/** The packages that a JVM has, and the page's compiler lacks. An IDE often imports one unasked. */
const LACKING_PACKAGE = new RegExp(
  [
    /\bjava\.(beans|lang\.(instrument|management)|net\.http|rmi|security|sql|util\.prefs)\./,
    /\bjavax\.(?!accessibility\.|imageio\.|net\.|sound\.|swing\.(?!plaf\.|text\.|tree\.|undo\.))\w+\./,
    /\b(com\.sun|jdk|org\.(ietf|w3c|xml)|processing\.opengl)\.\w+\./,
  ]
    .map((it) => it.source)
    .join("|"),
);

/** @type {(compiler: Compiler, versions: HandedInGame[], work: Coursework) => Promise<BuiltHandIn>} */
export async function buildHandIn(compiler, versions, work) {
  const { classes, ...compiled } = await compileOneOf(compiler, versions);
  if (!compiled.ok || work.checks.length === 0) {
    return compiled;
  }
  const { sources } = versions[compiled.game];
  const linked = work.ownChecks
    ? await linkWithOwnChecks(compiler, sources, work.ownChecks)
    : await linkForLesson(compiler, sources, work.module);
  return linked.ok ? { ...linked, ...compiled } : { ...linked, game: compiled.game };
}

/** The first version that compiles, or else the first. @param {Compiler} compiler @param {HandedInGame[]} versions */
async function compileOneOf(compiler, versions) {
  const tried = [];
  for (const [game, { sources }] of versions.entries()) {
    const compiled = await compiler.compile(sources);
    const lacking = compiled.ok
      ? undefined
      : compiled.diagnostics.find((it) => LACKING_PACKAGE.test(it.excerpt ?? ""));
    const refusal = lacking ? whatItLacks(lacking) : compiled.refusal;
    if (compiled.ok || refusal) {
      return { ...compiled, game, refusal };
    }
    tried.push({ ...compiled, game });
  }
  return tried[0];
}

/** @param {Diagnostic} error */
const whatItLacks = ({ file, line }) =>
  `${file}:${line} names a package that the compiler in a web page lacks.`;

/** @type {(compiler: Compiler, sources: Sources, module: string) => Promise<Omit<BuiltHandIn, "game">>} */
async function linkForLesson(compiler, sources, module) {
  const [checks, { limits }] = await Promise.all([loadChecks(module), loadWorksheet(module)]);
  if ("refusal" in checks) {
    throw new Error(`These checks cannot run in a web page. ${checks.refusal}`);
  }
  const { game, ...linked } = /** @type {CompileResult & {game?: Linked}} */ (
    await compiler.link(sources)
  );
  return { ...linked, runnable: game && { checks, game, limits } };
}
