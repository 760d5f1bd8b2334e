import assert from "node:assert/strict";
import { test } from "node:test";
import { GameAssets } from "#runtime/host/game-assets.js";
import { ConsoleRun } from "#runtime/terminal/console-run.js";
import { ConsoleSession } from "#runtime/terminal/console-session.js";

globalThis.screen = { width: 800, height: 600 };

const WAIT = Symbol("wait");

/** A script that runs a function of print, read and the host, as ConsoleEntry.java runs a main. */
const scriptOf = (main) => (host) => {
  let isWaiting = false;
  const read = () => {
    const values = host.nextLine();
    isWaiting = values.length === 0;
    if (isWaiting) {
      throw WAIT;
    }
    return values.length === 1 ? null : Buffer.from(values.slice(1, -1)).toString();
  };
  host.connect({
    start() {
      try {
        main((text) => host.print(text, false), read, host);
      } catch (thrown) {
        assert.equal(thrown, WAIT);
      }
    },
    isOver: () => isWaiting,
    waitingAt: () => (isWaiting ? "" : null),
    exitCode: () => 0,
    describeFault() {},
  });
};

async function sessionOf(first) {
  const it = { main: first, files: new Map() };
  it.session = new ConsoleSession({
    run: async (job) => new ConsoleRun(job, new GameAssets(), () => {}).play(scriptOf(it.main), 1),
    saved: { all: () => it.files, save: (name, bytes) => it.files.set(name, bytes) },
    show: (state) => Object.assign(it, state, { text: state.printed.map((p) => p.text).join("") }),
  });
  it.edit = (main) => Object.assign(it, { main }).session.reload();
  await it.session.start("Main");
  return it;
}

const asking =
  (...questions) =>
  (print, read) =>
    print(
      questions
        .map((question) => {
          print(question);
          return read();
        })
        .join("+"),
    );

test("lines that are typed before they are asked for all arrive, in order", async () => {
  const it = await sessionOf(asking("A? ", "B? ", "C? "));
  await Promise.all([it.session.type(["é"]), it.session.type(["2"]), it.session.endInput()]);
  assert.equal(it.text, "A? é\nB? 2\nC? é+2+");
  assert.equal(it.phase, "ended");
});

test("lines that are typed while Run builds the code go to the new run, if there is one", async () => {
  const it = await sessionOf(asking("Old? "));
  it.session.holdInput();
  await it.session.type(["lost"]);
  await it.session.releaseInput(false);
  assert.deepEqual([it.phase, it.text], ["waiting", "Old? "]);
  it.session.holdInput();
  await it.session.type(["Ana Li", "7"]);
  assert.deepEqual([it.phase, it.text], ["starting", ""]);
  it.main = asking("Name? ", "Age? ");
  await Promise.all([it.session.start("Main"), it.session.releaseInput(true)]);
  assert.equal(it.text, "Name? Ana Li\nAge? 7\nAna Li+7");
});

test("the files that a run wrote are named, and an edit says that it saved none", async () => {
  const writing = (_print, _read, host) => host.save("marks.txt", Int8Array.of(1));
  const it = await sessionOf(writing);
  assert.equal(it.news, "The program has ended. It wrote marks.txt: see Saved files.");
  await it.edit(writing);
  assert.equal(it.news, "The program has ended. Run it again to save marks.txt.");
});

test("an edit keeps the answers to the questions that are still the same", async () => {
  const it = await sessionOf(asking("Name? ", "Age? "));
  await it.session.type(["Ana", "15"]);
  await it.edit(asking("Hello!\nName? ", "Town? ", "Age? "));
  assert.equal(it.text, "Hello!\nName? Ana\nTown? ");
  assert.match(it.news, /answer it again/);
  await it.edit(asking("Name? ", "Age? "));
  assert.equal(it.text, "Name? Ana\nAge? 15\nAna+15");
  await it.edit(asking("Name? ", "Town? ", "Age? "));
  await it.session.type(["Rome"]);
  assert.equal(it.text, "Name? Ana\nTown? Rome\nAge? ");
});

test("each run starts from the same files, and neither an edit nor a wait saves more", async () => {
  const appending = (name) => (_, read, host) => {
    try {
      for (let line = read(); line !== null; line = read()) {
        host.save(name, Int8Array.of(...(host.file(name) ?? []), Number(line)));
      }
    } finally {
      host.save("closed.txt", new Int8Array());
    }
  };
  const it = await sessionOf(appending("a.txt"));
  await it.session.type(["1"]);
  await it.session.type(["2"]);
  await it.edit(appending("b.txt"));
  assert.deepEqual([...it.files], [["a.txt", Int8Array.of(1, 2)]]);
});
