// Which objects the picture of memory draws. A real game reaches hundreds, so most stay folded.

/** @import { ReportValue } from "#runtime/messages.js" */
/** @import { Heap } from "./heap.js" */
/** @import { Holder } from "./memory.js" */

/**
 * An object is drawn whatever the room, or if there is room, or only if it is drawn already.
 * @typedef {"always" | "ifRoom" | "ifDrawn"} Need
 * @typedef {{from: Holder | undefined, need: Need, isOutOfReach?: boolean}} Choice
 */

/** With no more objects than this, a program is small enough to offer them all. */
const FEW = 14;
const MOST_NAMED = 8;
/** A changed object is not drawn if that takes more boxes than this. */
const LONGEST_WAY = 4;

/**
 * The objects to draw, most wanted first. Each comes after the one that leads to it.
 * @param {Heap} heap
 * @param {number[]} calls the present one, and then others that are drawn, nearest first
 * @param {(call: number) => Set<string>} namesOf the names in the code of a call's method
 * @param {Map<ReportValue, boolean>} opened what the student has opened or folded
 */
export function chooseObjects(heap, calls, namesOf, opened) {
  const { run, step } = heap;
  const [present, caller] = calls;
  const statics = run.statics(step).filter((it) => heap.contents(it).fields.length > 0);
  /** @type {Map<ReportValue, Choice>} */
  const chosen = new Map();

  /** @type {(object: ReportValue, from: Holder | undefined, need: Need) => void} */
  function choose(object, from, need) {
    const isLinked = from === undefined || from >= 0 || chosen.has(from);
    const choice = chosen.get(object) ?? { from, need };
    if (opened.get(object) !== false && isLinked) {
      chosen.set(object, choice);
      for (let it = chosen.get(object); it && need === "always"; it = chosen.get(it.from ?? 0)) {
        it.need = need;
      }
    }
  }

  /** A grid draws its rows itself. @type {(found: ReturnType<Heap["search"]>, object: Holder, need: Need) => void} */
  function chooseFound(found, object, need) {
    const from = found.get(object)?.from;
    const above = from === undefined ? undefined : found.get(from)?.from;
    if (object < 0 && !heap.isGrid(from ?? 0)) {
      choose(object, heap.isGrid(above ?? 0) ? above : from, need);
    }
  }

  /** @type {(call: number, need: Need) => void} */
  function chooseNamed(call, need) {
    const names = namesOf(call);
    /** @type {Set<Holder>} */
    const holders = new Set([call]);
    for (const it of statics) {
      if (run.fields(it, step).some(({ name }) => names.has(name))) {
        choose(it, undefined, need);
        holders.add(it);
      }
    }
    for (const holder of holders) {
      for (const { value, name } of heap.links(holder)) {
        if (holder === call || (names.has(name) && holders.size <= MOST_NAMED)) {
          choose(value, holder, need);
          holders.add(value);
        }
      }
    }
  }

  for (const { value } of heap.links(present)) {
    choose(value, present, "always");
  }
  const changed = [...heap.changed].slice(0, 3);
  const ways = heap.search([...calls, ...statics], (found) => changed.every((it) => found.has(it)));
  for (const object of changed.filter((it) => ways.has(it))) {
    const way = [object];
    for (let it = ways.get(object); it; it = ways.get(it.from)) {
      way.unshift(it.from);
    }
    for (const it of way.length <= LONGEST_WAY + 1 ? way : []) {
      chooseFound(ways, it, "always");
    }
  }
  chooseNamed(present, "ifRoom");

  /** @type {(found: Map<Holder, any>) => boolean} */
  const areMany = (found) =>
    [...found].filter(([it, way]) => it < 0 && !heap.isGrid(way?.from ?? 0)).length > FEW;
  const all = heap.search([...calls, ...statics], areMany);
  const isSmall = !areMany(all);
  if (isSmall) {
    const inReach = heap.search([present, ...statics], () => false);
    all.forEach((_, object) => void chooseFound(all, object, "ifRoom"));
    chosen.forEach((choice, object) => {
      choice.isOutOfReach = !inReach.has(object);
    });
  } else if (caller !== undefined) {
    chooseNamed(caller, "ifDrawn");
  }

  const holders = new Set(opened.size > 0 ? [...calls, ...chosen.keys()] : []);
  for (const holder of holders) {
    const links = heap.links(holder);
    const inside = heap.isGrid(holder) ? links.flatMap((row) => heap.links(row.value)) : links;
    for (const { value } of inside.filter((it) => opened.get(it.value))) {
      choose(value, holder, "always");
      holders.add(value);
    }
  }
  return { chosen, isSmall };
}
