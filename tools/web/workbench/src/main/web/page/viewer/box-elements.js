// The elements for the boxes and arrows of a scene.

import { dom } from "../ui/dom.js";
import { pathThrough } from "./arrow-routes.js";
import { SIZE } from "./boxes.js";

/** @import { Box, Part, Rectangle } from "./boxes.js" */
/** @import { Run } from "./run.js" */
/** @import { Arrow } from "./scene.js" */

/** @type {(name: string, attributes: Record<string, string>, ...children: Element[]) => SVGElement} */
export function svg(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => void made.setAttribute(key, value));
  made.append(...children);
  return made;
}

/** @type {<T extends HTMLElement>(element: T, place: Rectangle) => T} */
export function placed(element, { x, y, width, height }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  return element;
}

/** All that a part says, with every digit, for a screen reader and the picture's last line. @param {Run} run @param {Box} box @param {Part} part */
export function partInWords(run, box, { role, type, name, text, note, value = 0, was, place }) {
  if (role === "pager") {
    return `${name}`;
  } else if (role === "title") {
    return note ? `${text}, ${box.holder < 0 ? "" : "at line "}${note}` : text;
  }
  const full = (/** @type {number} */ it) => run.report.exact[it] ?? run.textOf(it);
  const change =
    was === undefined ? "" : was && was !== value ? ` (was ${full(was)})` : " (just set)";
  const label = [place?.isItem ? "Item" : type, name].filter(Boolean).join(" ");
  return `${label} ${value < 0 ? "refers to" : "is"} ${full(value)}${change}`;
}

/**
 * @param {Run} run
 * @param {Box} box
 * @param {Part} part
 * @param {"arrow" | "drawn" | "folded"} link what there is of the object that it may refer to
 */
export function partElement(run, box, part, link) {
  const { role, key, text, value = 0, was, tint } = part;
  const marks = [
    was !== undefined && "changed",
    part.isIndexed && "indexed",
    tint && `tint-${tint}`,
  ];
  const className = [role === "title" ? "box-title" : role, ...marks].filter(Boolean).join(" ");
  if (!key) {
    return placed(dom("div", { className, ariaHidden: `${role === "index"}` }, text), part);
  }
  const words = partInWords(run, box, part);
  const button = dom("button", {
    type: "button",
    className,
    tabIndex: -1,
    ariaLabel: words,
    title: words,
  });
  button.ariaExpanded = value < 0 ? `${link !== "folded"}` : null;
  if (role === "title") {
    // Of a call that does not fit, the method's name matters more than its class.
    const isLong = box.holder >= 0 && text.length * SIZE.letter > part.width - 36;
    const shown = isLong ? text.replace(/[^ .]+\./, "") : text;
    button.append(dom("b", {}, shown), " ", dom("small", {}, part.note ?? ""));
  } else if (role === "variable" || role === "field") {
    button.append(...labelAndValue(run, part, link));
  } else {
    button.append(text);
  }
  return placed(button, part);
}

/** The type and the old value are there only if they fit. @param {Run} run @param {Part} part @param {string} link */
function labelAndValue(run, { role, name = "", type = "", text, value = 0, was, width }, link) {
  const isVariable = role === "variable";
  const room = (width - (isVariable ? 22 : 14)) / SIZE.letter - name.length;
  // Where an arrow shows the object, a variable's own type says more than the object's name.
  const isTyped =
    isVariable && name !== "this" && (value >= 0 || (link === "arrow" && !text.startsWith(type)));
  const old = was && was > 0 && was !== value && value >= 0 ? `${run.textOf(was)}→` : "";
  const hasOld = old && old.length + text.length <= room;
  const needed = value < 0 ? 2 : Math.max(text.length, 2) + (hasOld ? old.length : 0);
  const hasType = isTyped && type.length * 0.9 + 0.5 + needed <= room;
  const fits = text.length * 0.88 + 1.7 <= room;
  // Of `this`, the class says more than the number.
  const short = name === "this" ? /^\S+/ : /#\d+$|\[\d+\].*|^\D+$/;
  const object = hasType ? "" : fits ? text : (text.match(short)?.[0] ?? "");
  const kind = value < 0 ? "reference" : text[0] === '"' ? "quoted" : "";
  const held = value < 0 ? [dom("small", {}, object), dom("i", { className: link })] : [text];
  return [
    dom("span", { className: "name" }, hasType ? dom("small", {}, `${type} `) : "", name),
    " ",
    hasOld ? dom("span", { className: "was" }, old) : "",
    dom("span", { className: `box-value ${kind}` }, ...held),
  ];
}

/** @param {Arrow} arrow */
export function arrowElement({ points, kind, tint, part }) {
  const [[fromX], [x, y]] = points.slice(-2);
  const back = x > fromX ? -9 : 9;
  const [startX, startY] = points[0];
  const shaft = pathThrough([...points.slice(0, -1), [x + back / 2, y]]);
  return svg(
    "g",
    { class: `${kind} tint-${tint}${part.was === undefined ? "" : " changed"}` },
    svg("path", { class: "casing", d: shaft }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", { d: `M${x} ${y}l${back} -4.5v9z` }),
    svg("circle", { cx: `${startX}`, cy: `${startY}`, r: "4" }),
  );
}
