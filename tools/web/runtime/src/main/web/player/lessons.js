// Loads a lesson's script and files, when one of its games is first started.

import { addDefaultFont, GameAssets } from "../host/game-assets.js";
import { once, packedFont, provided } from "../loader.js";
import { unpackedAsset } from "../packing.js";

/** @import { GameHost } from "../host/game-host.js" */

/** @typedef {{module: string, script: (host: GameHost) => void, assets: GameAssets}} Lesson */

/** @type {(module: string) => Promise<Lesson>} */
export const loadLesson = (module) =>
  once(module, async () => {
    const [script, files] = await Promise.all([
      provided(`${module}.js`),
      /** @type {Promise<[string, string][]>} */ (provided(`${module}.assets.js`)),
      once("font.js", async () => addDefaultFont(await packedFont())),
    ]);
    const assets = new GameAssets();
    await Promise.allSettled(
      files.map(async ([name, packed]) => assets.put(name, await unpackedAsset(name, packed))),
    );
    return { module, script, assets };
  });
