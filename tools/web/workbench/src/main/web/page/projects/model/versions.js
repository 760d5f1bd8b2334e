// Which of a project's versions are worth their room.

import { differingNames, differingPaths } from "./changes.js";

/** @import { ProjectVersion } from "./changes.js" */
/** @import { ProjectFiles } from "./files.js" */

const MOST_VERSIONS = 60;
const NEWEST_VERSIONS = 15;
const WORTH_OF_A_TITLE = 5;

/** @type {(one: ProjectFiles, other: ProjectFiles) => boolean} */
export const haveSameFiles = (one, other) => differingPaths(one, other).length === 0;

/** The lines of a text that another has not, or has fewer of. @type {(text?: string, other?: string) => string[]} */
export function linesOnlyIn(text = "", other = "") {
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {(line: string, more: number) => number} */
  const count = (line, more) => counts.set(line, (counts.get(line) ?? 0) + more).get(line) ?? 0;
  const linesOf = (/** @type {string} */ whole) => whole.split("\n").map((line) => line.trim());
  for (const line of linesOf(other)) {
    count(line, 1);
  }
  return linesOf(text).filter((line) => line !== "" && count(line, -1) < 0);
}

/**
 * The versions to keep, oldest first. The first and the newest always stay, and so the rest grow
 * sparser with age. Those with work that the next one lacks are the last to go.
 * @type {(versions: ProjectVersion[], added: ProjectVersion) => ProjectVersion[]}
 */
export function withVersionAdded(versions, added) {
  const twin = versions.find((version) => haveSameFiles(version, added));
  if (twin && !added.why) {
    return versions;
  }
  const kept = [...versions.filter((version) => version !== twin), added];
  if (kept.length > MOST_VERSIONS) {
    const worths = kept.slice(1, -NEWEST_VERSIONS).map((version, index) => {
      const [before, next] = [kept[index], kept[index + 2]];
      const span = (next.number - before.number) / (added.number - version.number);
      return span * (1 + workOnlyIn(version, next)) * (version.why ? WORTH_OF_A_TITLE : 1);
    });
    kept.splice(1 + worths.indexOf(Math.min(...worths)), 1);
  }
  return kept;
}

/** It counts lines, and a picture or a sound as fifty. @type {(version: ProjectFiles, next: ProjectFiles) => number} */
function workOnlyIn({ texts, blobs }, next) {
  const lines = differingNames(texts, next.texts).flatMap((name) =>
    linesOnlyIn(texts[name], next.texts[name]),
  );
  const ids = Object.values(next.blobs);
  return lines.length + 50 * Object.values(blobs).filter((id) => !ids.includes(id)).length;
}
