// A tab never stores its whole project, which would wipe out what another tab did. It stores
// changes, and each is applied to the latest stored project. Their fields are a released format.

import { nameInProject, setOrDelete } from "./files.js";
import { withEdits } from "./history.js";
import { mergedText } from "./merge.js";

/** @import { EditHistory, ProjectFacts, ProjectRecord, ProjectVersion, VersionContent } from "./record.js" */

/** @typedef {{path: string, before: string | null, after: string | null}} TextEdit null is no file */

/**
 * @typedef {object} ChangeRequest
 * @property {string} [why] asks for a version to be kept first, under this title
 * @property {TextEdit[]} [edits]
 * @property {[string, string]} [move] a file's old path and its new one
 * @property {Record<string, string | null>} [blobs]
 * @property {VersionContent[]} [versions] to be added
 * @property {EditHistory} [history] that of a zip which this change takes in. It is then no edit itself
 * @property {Partial<ProjectFacts>} [facts]
 */

/** @typedef {ChangeRequest & {tab: string, first: number, last: number, time: number}} ProjectChange a tab's requests, numbered first to last */
/** @typedef {{record: ProjectRecord, versions: ProjectVersion[], clashes: string[]}} ChangedProject */

const VERSION_EVERY_MS = 5 * 60 * 1000;
const MOST_TABS_REMEMBERED = 200;

/** A change that was applied before is skipped. @type {(record: ProjectRecord, changes: ProjectChange[]) => ChangedProject} */
export function withChanges(record, changes) {
  const { texts, blobs } = record;
  /** @type {ChangedProject} */
  const result = {
    record: { ...record, texts: { ...texts }, blobs: { ...blobs } },
    versions: [],
    clashes: [],
  };
  for (const change of changes) {
    const { [change.tab]: done = 0, ...otherTabs } = result.record.applied;
    if (change.last > done) {
      for (const version of change.versions ?? []) {
        result.versions.push({ ...version, project: record.id, number: ++result.record.versions });
      }
      const changesFiles = change.edits || change.move || change.blobs;
      if (changesFiles || change.history) {
        const edits = change.history ?? { [change.tab]: change.last };
        result.record.history = withEdits(result.record.history, edits);
      }
      if (changesFiles) {
        changeFiles(
          result,
          change.first > done ? change : withoutStoredPart(change, result.record),
        );
      }
      const recent = Object.entries(otherTabs).slice(-MOST_TABS_REMEMBERED);
      const applied = Object.fromEntries([...recent, [change.tab, change.last]]);
      Object.assign(result.record, change.facts, { applied });
    }
  }
  return result;
}

/**
 * Another tab found the start of this run of typing in localStorage, and has stored it. The rest
 * no longer has a text to be merged from, so it replaces the file, after a version is kept.
 * @type {(change: ProjectChange, record: ProjectRecord) => ProjectChange}
 */
function withoutStoredPart(change, { texts }) {
  const edits = change.edits?.map((edit) => ({ ...edit, before: texts[edit.path] ?? null }));
  return { ...change, edits, why: "Before a change in another tab" };
}

/** @type {(result: ChangedProject, change: ProjectChange) => void} */
function changeFiles(result, { why, time, edits = [], move, blobs = {} }) {
  const { record } = result;
  if (why) {
    addVersion(result, why, time);
  } else if (Math.abs(time - record.versioned) >= VERSION_EVERY_MS) {
    addVersion(result, record.versions > 0 ? "" : "As it began", record.changed || record.opened);
    record.versioned = time;
  }
  if (move) {
    moveFile(record, move);
  }
  for (const [path, id] of Object.entries(blobs)) {
    setOrDelete(record.blobs, path, id);
  }
  for (const edit of edits) {
    applyEdit(result, edit, time);
  }
  Object.assign(record, { changed: time, deleted: 0 });
}

/** @type {(record: ProjectRecord, move: [string, string]) => void} */
function moveFile(record, [from, to]) {
  for (const files of [record.texts, record.blobs].filter((it) => from in it)) {
    files[to] = files[from];
    delete files[from];
  }
}

/**
 * An edit that cannot be merged becomes a version, and the file is left as it is.
 * @type {(result: ChangedProject, edit: TextEdit, time: number) => void}
 */
function applyEdit(result, { path, before, after }, time) {
  const { texts } = result.record;
  const theirs = texts[path] ?? null;
  if (theirs === before || theirs === after || theirs === null) {
    setOrDelete(texts, path, after);
    return;
  }
  const merged = before === null || after === null ? null : mergedText(before, after, theirs);
  if (merged !== null) {
    texts[path] = merged;
    return;
  }
  result.clashes.push(nameInProject(path));
  if (after !== null) {
    addVersion(result, `Two tabs changed ${nameInProject(path)}: the other way`, time, {
      [path]: after,
    });
  }
}

/** @type {(result: ChangedProject, why: string, time: number, instead?: Record<string, string>) => void} */
function addVersion({ record, versions }, why, time, instead = {}) {
  const files = { texts: { ...record.texts, ...instead }, blobs: { ...record.blobs } };
  versions.push({ project: record.id, number: ++record.versions, time, why, ...files });
  record.versioned = time;
}

/** The same changes, with each run of typing in one file as one. @param {ProjectChange[]} changes */
export function joinedChanges(changes) {
  /** @param {ProjectChange} [change] */
  const typingIn = (change) =>
    change?.edits?.length === 1 && !change.why && !change.blobs && !change.history
      ? change.edits[0]
      : undefined;
  /** @type {ProjectChange[]} */
  const joined = [];
  for (const change of changes) {
    const last = joined[joined.length - 1];
    const [earlier, later] = [typingIn(last), typingIn(change)];
    const follows = earlier?.path === later?.path && earlier?.after === later?.before;
    const isSameRun = last?.tab === change.tab && change.time - last.time < VERSION_EVERY_MS;
    if (earlier && later && follows && isSameRun) {
      const edits = [{ ...earlier, after: later.after }];
      joined[joined.length - 1] = { ...last, edits, last: change.last };
    } else {
      joined.push(change);
    }
  }
  return joined;
}
