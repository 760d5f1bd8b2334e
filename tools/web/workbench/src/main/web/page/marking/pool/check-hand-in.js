// Runs one hand-in through the checks. Where a JVM might find otherwise, it gives no verdict.

import { CheckRun } from "../../exercises/check-run.js";
import { buildHandIn } from "./build-hand-in.js";

/** @import { BrowserLimit, Coursework, Diagnostic, Verdict } from "#runtime/messages.js" */
/** @import { HandedInGame } from "../../projects/zips/marking-worker-client.js" */
/** @import { Assets } from "../../projects/model/files.js" */
/** @import { BuiltHandIn } from "./build-hand-in.js" */
/** @import { Lane } from "./compiler-pool.js" */

/** @typedef {{game: number, diagnostics?: Diagnostic[], verdicts?: Verdict[], cannotRun?: string}} CheckedHandIn */

const ADVICE = "Judge it by hand, or mark it with ./arcade mark.";

/** @type {Record<BrowserLimit, string>} */
const BROWSER_LIMITS = {
  BROWSERS_STACK: "Its calls go deeper than a browser allows. Do two methods call each other?",
  BROWSERS_MEMORY: "It makes more at once than a browser can safely hold. Does a loop never end?",
};

/** A JVM reads these sounds, and a page does not. The two read the same pictures. */
const JVM_FORMATS = /\.(aif[cf]?|au|snd)$/i;

/** All of a game's pictures are decoded before it starts, at four bytes a pixel. */
const MOST_PIXELS = 100_000_000;

/** The causes that a lack of processor or of memory can bring about. */
const DOUBTFUL_CAUSES = ["STUCK", "CHECK_TOO_SLOW", "CHECK_BROKEN"];

/**
 * Gives null if what it found counts only once it has been found again, with the lane alone.
 * @type {(versions: HandedInGame[], work: Coursework, lane: Lane) => Promise<CheckedHandIn | null>}
 */
export async function checkHandIn(versions, work, lane) {
  const built = await lane.withCompiler((compiler) => buildHandIn(compiler, versions, work));
  lane.signal.throwIfAborted();
  const { game, diagnostics } = built;
  const { assets } = versions[game];
  if (built.hasBrokenDown && !lane.isAlone) {
    return null;
  } else if (built.refusal) {
    return { game, cannotRun: `${built.refusal} ${ADVICE}` };
  } else if (!built.ok) {
    return { game, diagnostics };
  } else if (built.runnable && (await hasHugePictures(assets))) {
    return { game, cannotRun: `Its pictures are too large for a web page. ${ADVICE}` };
  }
  const verdicts = await verdictsOn(built, assets, work, lane);
  return verdicts && { game, diagnostics, verdicts };
}

/** @type {(built: BuiltHandIn, assets: Assets, work: Coursework, lane: Lane) => Promise<Verdict[] | null>} */
async function verdictsOn({ runnable, misfits = {} }, assets, work, { isAlone, signal }) {
  const end = new AbortController();
  // A listener that was left on the lane's signal would keep this hand-in in memory.
  signal.addEventListener("abort", () => end.abort(signal.reason), { signal: end.signal });
  signal.throwIfAborted();
  const run =
    runnable &&
    new CheckRun(
      { checks: runnable.checks, game: runnable.game, assets, wantsScreens: true },
      runnable.limits,
      end.signal,
    );
  try {
    /** @type {Verdict[]} */
    const verdicts = [];
    for (const { name } of work.checks) {
      /** @type {Verdict} */
      const verdict =
        run && !Object.hasOwn(misfits, name)
          ? await run.run(name)
          : { outcome: "NOT_DONE", cause: "CHECK_DOES_NOT_COMPILE", reason: misfits[name].help };
      if (!isAlone && DOUBTFUL_CAUSES.includes(verdict.cause)) {
        return null;
      }
      verdicts.push(unlessBrowsersFault(verdict, assets));
    }
    return verdicts;
  } finally {
    end.abort();
  }
}

/** @type {(verdict: Verdict, assets: Assets) => Verdict} */
function unlessBrowsersFault(verdict, assets) {
  const unread = [...assets.keys()].find((name) => JVM_FORMATS.test(name));
  const why = verdict.browserLimit
    ? BROWSER_LIMITS[verdict.browserLimit]
    : unread && `A browser cannot read ${unread}.`;
  if (verdict.outcome !== "NOT_DONE" || !why) {
    return verdict;
  }
  const reason = `A web page cannot judge this. ${why}\n${verdict.reason}`;
  return { ...verdict, outcome: "CHECK_FAILED", cause: "CHECK_BROKEN", reason, whyNotInPage: why };
}

/** A picture that is only loaded is not decoded. @param {Assets} assets */
export async function hasHugePictures(assets) {
  const sizes = [...assets.values()].map(async (bytes) => {
    const image = new Image();
    const address = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (bytes)]));
    await new Promise((onload) => Object.assign(image, { onload, onerror: onload, src: address }));
    URL.revokeObjectURL(address);
    return image.naturalWidth * image.naturalHeight;
  });
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) > MOST_PIXELS;
}
