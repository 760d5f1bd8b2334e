// JUnit and the kit, which the compiler is given only once there are tests. See TestLibrary.java.

import { once, provided } from "#runtime/loader.js";
import { unpacked } from "#runtime/packing.js";

/** @import { TestLimits } from "#runtime/messages.js" */

/**
 * @typedef {object} TestLibrary
 * @property {string} entry the class at which a script of tests starts
 * @property {string} linesEntry the same for one that reports its lines
 * @property {string} checksEntry the same for checks, each class of which has one verdict
 * @property {TestLimits} limits
 * @property {TestLimits} checkLimits
 * @property {Map<string, Int8Array>} signatures for javac
 * @property {Map<string, Int8Array>} classes for TeaVM
 */

/** @type {() => Promise<TestLibrary>} */
export const loadTestLibrary = () =>
  once("test-library.js", async () => {
    const all = new Int8Array(await unpacked(await provided("test-library.js")));
    const start = all.indexOf(10) + 1;
    const index = JSON.parse(new TextDecoder().decode(all.subarray(0, start)));
    /** @param {Record<string, number[]>} places */
    const filesAt = (places) =>
      new Map(
        Object.entries(places).map(([name, [from, to]]) => [
          name,
          all.subarray(start + from, start + to),
        ]),
      );
    return { ...index, signatures: filesAt(index.signatures), classes: filesAt(index.classes) };
  });
