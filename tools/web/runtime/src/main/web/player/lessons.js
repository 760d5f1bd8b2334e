// Loads a lesson's script and files, when one of its games is first started.

import { addDefaultFont, GameAssets } from "../host/game-assets.js";
import { once, packedFont, provided } from "../loader.js";
import { unpacked } from "../packing.js";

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
      files.map(async ([name, packed]) => {
        const file = await unpacked(packed);
        await assets.put(name, /\.wav$/i.test(name) ? soundOf(file) : new Int8Array(file));
      }),
    );
    return { module, script, assets };
  });

/**
 * So that a sound packs well, Assets.java keeps only how far each sample is from a straight line
 * through the two before it: all the low bytes, and then all the high ones.
 * @param {ArrayBuffer} file
 */
function soundOf(file) {
  const differences = new Int8Array(file);
  const sound = differences.slice();
  const samples = new Int16Array(sound.buffer, 0, sound.length >> 1);
  for (let i = 0; i < samples.length; i++) {
    const difference = differences[i] + (differences[samples.length + i] << 8);
    samples[i] = difference + 2 * (samples[i - 1] ?? 0) - (samples[i - 2] ?? 0);
  }
  return sound;
}
