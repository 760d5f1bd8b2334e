import assert from "node:assert/strict";
import { test } from "node:test";
import { PrintLog } from "#runtime/host/print-log.js";
import { UpdateBuffer } from "#workbench/game-worker/update-buffer.js";
import { diagnosticOfFault } from "#workbench/page/game/fault-place.js";

/** What a buffer sends after some work, when an update is due. @type {(buffer: UpdateBuffer, work: () => void) => object} */
function sentAfter(buffer, work) {
  let sent;
  const { now } = performance;
  globalThis.postMessage = (update) => {
    sent = update;
  };
  performance.now = () => 0;
  buffer.restartTimer();
  performance.now = () => 1000;
  work();
  buffer.sendIfDue();
  performance.now = now;
  return sent;
}

test("Output has what the game on show has printed, and nothing of any other", () => {
  const [buffer, played, rewound] = [new UpdateBuffer(), {}, {}];
  const printed = (/** @type {() => void} */ work) => sentAfter(buffer, work).printed?.[0]?.text;
  assert.equal(
    printed(() => buffer.print("1\n2\n", false, played)),
    "1\n2\n",
  );
  assert.equal(
    printed(() => buffer.printUnseen("1\n", false, rewound)),
    undefined,
  );
  assert.equal(
    printed(() => buffer.showLogOf(rewound)),
    "1\n",
  );
  assert.equal(
    printed(() => buffer.printUnseen("two\n", false, rewound)),
    "1\ntwo\n",
  );
});

test("a game is busy only while it stays in one frame", () => {
  let frame = 1;
  const [buffer, host] = [new UpdateBuffer(), { game: { frame: () => frame } }];
  const busy = () => sentAfter(buffer, () => buffer.busy("Game.java:4", host)).busy;
  assert.equal(busy(), undefined);
  frame++;
  buffer.printUnseen("here", false, host);
  assert.equal(busy(), undefined);
  assert.deepEqual(busy(), { place: "Game.java:4", printed: [{ text: "here", isError: false }] });
});

test("a log keeps the last 500 lines, after a mark", () => {
  const log = new PrintLog();
  for (let line = 1; line <= 100_000; line++) {
    log.add(`${line}\n`, false);
  }
  const lines = log.end()[0].text.split("\n");
  assert.deepEqual([lines.length, lines[0], lines[1], lines[500]], [502, "…", "99501", "100000"]);
});

test("a fault is placed at the first line of the student's own", () => {
  const files = ["game/Game.java", "game/Pictures.java", "game/sea/Game.java"];
  const placeOf = (/** @type {string[]} */ ...lines) => {
    const { file, line } = diagnosticOfFault(
      lines.map((text) => ({ role: "TEXT", text })),
      files,
    );
    return `${file}:${line}`;
  };
  const [helper, own] = [
    "at game.Pictures.find(Pictures.java:9)",
    "at game.Game.draw(Game.java:4)",
  ];
  assert.equal(placeOf("It crashed", helper, own), "game/Game.java:4");
  assert.equal(placeOf("It crashed", helper), "game/Pictures.java:9");
  assert.equal(
    placeOf("It crashed", "at game.sea.Game.f(Game.java:7)", own),
    "game/sea/Game.java:7",
  );
  assert.equal(placeOf("It got stuck at Game.java:3 in frame 2", own), "game/Game.java:3");
  assert.equal(placeOf("It crashed", "at Gone.f(Gone.java:1)"), ":0");
});
