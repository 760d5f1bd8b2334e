import assert from "node:assert/strict";
import { test } from "node:test";
import { findObstacle } from "#workbench/page/app/requirements.js";

test("a browser with garbage collection but no try_table is too old", async (context) => {
  globalThis.OffscreenCanvas = class {};
  const TRY_TABLE = 0x1f;
  context.mock.method(WebAssembly, "validate", (bytes) => !bytes.includes(TRY_TABLE));
  assert.match(await findObstacle(), /^This browser cannot .* 137, Firefox 131, Safari 18.4/);
});
