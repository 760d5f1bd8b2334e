// Signs in the margin, beside the lines that differ from the lesson's.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { GutterMarker, gutter, ViewPlugin } from "@codemirror/view";
import { hunksBetween, linesOf } from "../projects/diff/line-diff.js";
import { dom } from "../ui/dom.js";

/** @import { Text } from "@codemirror/state" */
/** @import { EditorView } from "@codemirror/view" */

/** Nothing is compared until the typing has stopped for this long. Meanwhile signs follow their lines. */
const PAUSE_MS = 400;

class ChangeMarker extends GutterMarker {
  /** @param {string} sign @param {string} title @param {string} kind */
  constructor(sign, title, kind) {
    super();
    this.elementClass = `line-${kind}`;
    this.toDOM = () => dom("span", { title }, sign);
  }
}

const ADDED = new ChangeMarker("+", "You added this line", "added");
const CHANGED = new ChangeMarker("~", "You changed this line", "changed");
const REMOVED = new ChangeMarker("−", "You removed lines here", "removed");

/** @type {import("@codemirror/state").StateEffectType<RangeSet<GutterMarker>>} */
const setMarkers = StateEffect.define();

const markers = StateField.define({
  create: () => /** @type {RangeSet<GutterMarker>} */ (RangeSet.empty),
  update: (old, { effects, changes }) =>
    effects.find((it) => it.is(setMarkers))?.value ?? old.map(changes),
});

/** @param {() => Promise<string[] | null>} lessonLines null for no signs */
export function changeMarks(lessonLines) {
  const plugin = ViewPlugin.define((view) => {
    let timer = 0;
    /** @param {number} delay */
    const markAfter = (delay) => {
      clearTimeout(timer);
      const turn = setTimeout(async () => {
        // My changes names the cause if the lesson cannot be loaded.
        const lines = await lessonLines().catch(() => null);
        if (lines && turn === timer) {
          view.dispatch({ effects: setMarkers.of(markersFor(lines, view.state.doc)) });
        }
      }, delay);
      timer = turn;
    };
    markAfter(0);
    return {
      update: ({ docChanged }) => docChanged && markAfter(PAUSE_MS),
      destroy() {
        clearTimeout(timer);
        timer = 0;
      },
    };
  });
  /** @param {EditorView} view */
  const markersIn = (view) => view.state.field(markers);
  return [markers, plugin, gutter({ class: "change-marks", markers: markersIn })];
}

/** @param {string[]} lesson @param {Text} doc */
function markersFor(lesson, doc) {
  const ranges = hunksBetween(lesson, linesOf(doc.toString())).flatMap(({ before, after }) => {
    const count = after.to - after.from;
    return Array.from({ length: count || 1 }, (_, at) => {
      const marker = count === 0 ? REMOVED : at < before.to - before.from ? CHANGED : ADDED;
      return marker.range(doc.line(Math.min(after.from + at + 1, doc.lines)).from);
    });
  });
  return RangeSet.of(ranges, true);
}
