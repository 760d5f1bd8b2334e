// Which of a project's versions are kept, once it has too many.

import { differingKeys, haveSameFiles } from "./files.js";
import { linesOnlyIn } from "./merge.js";

/** @import { ProjectFiles, ProjectVersion } from "./record.js" */

const MOST_VERSIONS = 60;
const NEWEST_VERSIONS = 15;
const TITLE_WEIGHT = 5;
/** What was handed in is dropped only for other downloads. */
const DOWNLOAD_WEIGHT = 1e9;

/**
 * The versions to keep, oldest first. The first and the newest always stay, and the
 * rest grow sparser with age. One with work that the next lacks is the last to be dropped.
 * @type {(versions: ProjectVersion[], added: ProjectVersion) => ProjectVersion[]}
 */
export function withVersionAdded(versions, added) {
  const alike = added.why ? versions.slice(-1).filter((it) => it.why === added.why) : versions;
  if (alike.some((version) => haveSameFiles(version, added))) {
    return versions;
  }
  const kept = [...versions, added];
  if (kept.length > MOST_VERSIONS) {
    const scores = kept.slice(1, -NEWEST_VERSIONS).map((version, index) => {
      const [before, next] = [kept[index], kept[index + 2]];
      const gap = (next.number - before.number) / (added.number - version.number);
      const weight = version.isDownload ? DOWNLOAD_WEIGHT : version.why ? TITLE_WEIGHT : 1;
      return gap * (1 + workOnlyIn(version, next)) * weight;
    });
    kept.splice(1 + scores.indexOf(Math.min(...scores)), 1);
  }
  return kept;
}

/** In lines. A picture or a sound counts as fifty. @type {(version: ProjectFiles, next: ProjectFiles) => number} */
function workOnlyIn({ texts, blobs }, next) {
  const lines = differingKeys(texts, next.texts).flatMap((name) =>
    linesOnlyIn(texts[name], next.texts[name]),
  );
  const ids = Object.values(next.blobs);
  return lines.length + 50 * Object.values(blobs).filter((id) => !ids.includes(id)).length;
}
