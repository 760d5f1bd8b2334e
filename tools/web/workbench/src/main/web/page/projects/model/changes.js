// A tab never stores its whole project, which would wipe out what another tab did. It stores
// changes, and each is made to the project as it then is.

import { mergedText } from "./merge.js";

/** @import { Origin } from "../catalogue.js" */
/** @import { ProjectFiles } from "./files.js" */

/**
 * @typedef {object} ProjectFacts times are in milliseconds since 1970, or 0 for never
 * @property {string} id
 * @property {string} name
 * @property {Origin} origin
 * @property {number} opened
 * @property {number} changed
 * @property {number} deleted
 * @property {number} versioned when its last version was made
 * @property {number} versions how many have been made
 * @property {Record<string, number>} applied for each tab, the number of its last change
 */

/** @typedef {ProjectFiles & ProjectFacts} ProjectRecord */
/** @typedef {ProjectFiles & {project: string, number: number, time: number, why: string}} ProjectVersion */
/** @typedef {{path: string, before: string | null, after: string | null}} TextEdit null is no file */

/**
 * @typedef {object} ChangeRequest
 * @property {string} [why] asks for a version to be kept first, under this title
 * @property {TextEdit[]} [edits]
 * @property {[string, string]} [move] a file's old path and its new one
 * @property {Record<string, string | null>} [blobs]
 * @property {Partial<Pick<ProjectFacts, "name" | "opened" | "deleted">>} [facts]
 */

/** @typedef {ChangeRequest & {tab: string, first: number, last: number, time: number}} ProjectChange */
/** @typedef {{record: ProjectRecord, versions: ProjectVersion[], clashes: string[]}} ChangedProject */

const VERSION_EVERY_MS = 5 * 60 * 1000;
const MOST_TABS_REMEMBERED = 200;

export const freshId = () =>
  crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).padStart(13, "0");

/** @type {(record: ProjectRecord, changes: ProjectChange[]) => ChangedProject} */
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
      if (change.edits || change.move || change.blobs) {
        changeFiles(result, change.first > done ? change : restOf(change, result.record));
      }
      const recent = Object.entries(otherTabs).slice(-MOST_TABS_REMEMBERED);
      const applied = Object.fromEntries([...recent, [change.tab, change.last]]);
      Object.assign(result.record, change.facts, { applied });
    }
  }
  return result;
}

/**
 * A run of typing whose start another tab has already stored, from this one's journal.
 * @type {(change: ProjectChange, record: ProjectRecord) => ProjectChange}
 */
function restOf(change, { texts }) {
  const edits = change.edits?.map((edit) => ({ ...edit, before: texts[edit.path] ?? null }));
  return { ...change, edits, why: "Before a change in another tab" };
}

/** @type {(result: ChangedProject, change: ProjectChange) => void} */
function changeFiles(result, { why, time, edits = [], move, blobs = {} }) {
  const { record } = result;
  if (why) {
    keepVersion(result, why, time);
  } else if (Math.abs(time - record.versioned) >= VERSION_EVERY_MS) {
    keepVersion(result, record.versions > 0 ? "" : "As it began", record.changed || record.opened);
    record.versioned = time;
  }
  if (move) {
    moveFile(record, move);
  }
  for (const [path, id] of Object.entries(blobs)) {
    setOrDelete(record.blobs, path, id);
  }
  for (const edit of edits) {
    makeEdit(result, edit, time);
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
 * An edit that cannot be joined to what is there becomes a version, and the file stays.
 * @type {(result: ChangedProject, edit: TextEdit, time: number) => void}
 */
function makeEdit(result, { path, before, after }, time) {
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
    keepVersion(result, `Two tabs changed ${nameInProject(path)}: the other way`, time, {
      [path]: after,
    });
  }
}

/** @type {(result: ChangedProject, why: string, time: number, instead?: Record<string, string>) => void} */
function keepVersion({ record, versions }, why, time, instead = {}) {
  const files = { texts: { ...record.texts, ...instead }, blobs: { ...record.blobs } };
  versions.push({ project: record.id, number: ++record.versions, time, why, ...files });
  record.versioned = time;
}

/** @type {(values: Record<string, string>, name: string, value: string | null) => void} */
export function setOrDelete(values, name, value) {
  if (value === null) {
    delete values[name];
  } else {
    values[name] = value;
  }
}

/** The same changes, with each run of typing in one file as one. @param {ProjectChange[]} changes */
export function joinedChanges(changes) {
  /** @param {ProjectChange} [change] */
  const typingIn = (change) =>
    change?.edits?.length === 1 && !change.why && !change.blobs ? change.edits[0] : undefined;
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

/** The names under which two records differ. @type {(one: Record<string, string>, other: Record<string, string>) => string[]} */
export const differingNames = (one, other) =>
  Object.keys({ ...one, ...other }).filter((name) => one[name] !== other[name]);

/** @type {(one: ProjectFiles, other: ProjectFiles) => string[]} */
export const differingPaths = (one, other) => [
  ...differingNames(one.texts, other.texts),
  ...differingNames(one.blobs, other.blobs),
];

/** A source's or an asset's name. @param {string} path */
export const nameInProject = (path) => path.replace(/^src\/main\/(java|resources)\//, "");
