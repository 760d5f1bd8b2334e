// Shapes as lists of corners, and the pixels that they cover.
// A canvas always blurs edges, so after noSmooth() shapes are filled here, a row at a time.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {Point[]} Outline */

/** Points along a circle, clockwise. @type {(centre: Point, radius: number) => Outline} */
function disc([x, y], radius) {
  const steps = Math.ceil(Math.min(400, 12 + 18 * Math.sqrt(radius)));
  return Array.from({ length: steps }, (_, step) => {
    const angle = (2 * Math.PI * step) / steps;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Points along a curve, without its first. @type {(curve: Point[]) => Outline} */
export function curvePoints([o, p, q, r]) {
  const size = Math.hypot(p[0] - o[0], p[1] - o[1]) + Math.hypot(r[0] - q[0], r[1] - q[1]);
  const steps = Math.min(32, Math.ceil(2 + Math.sqrt(size) * 2));
  return Array.from({ length: steps }, (_, step) => {
    const t = (step + 1) / steps;
    const s = 1 - t;
    /** @param {0 | 1} i */
    const along = (i) => s ** 3 * o[i] + 3 * s * t * (s * p[i] + t * q[i]) + t ** 3 * r[i];
    return step + 1 < steps ? [along(0), along(1)] : r;
  });
}

/**
 * What a stroke covers along a path, with pointed corners. Every piece is clockwise.
 * @type {(path: Outline, closed: boolean, weight: number, cap: string) => Outline[]}
 */
export function strokeOutlines(path, closed, weight, cap) {
  const half = weight / 2;
  const stops = closed ? [...path, path[0]] : path;
  const legs = stops.slice(1).flatMap((to, index) => {
    const from = stops[index];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    /** @type {Point} */
    const side = [((to[1] - from[1]) * half) / length, ((from[0] - to[0]) * half) / length];
    return length > 1e-6 ? [{ from, to, side }] : [];
  });
  /** @type {(point: Point, side: Point, times: number) => Point} */
  const off = ([x, y], side, times) => [x + side[0] * times, y + side[1] * times];
  const marks = legs.flatMap(({ from, to, side }, index) => {
    const strip = [off(from, side, 1), off(to, side, 1), off(to, side, -1), off(from, side, -1)];
    const next = (legs[index + 1] ?? (closed ? legs[0] : null))?.side;
    if (!next) {
      return [strip];
    }
    const outward = Math.sign(side[0] * next[1] - side[1] * next[0]);
    const bluntness = 1 + (side[0] * next[0] + side[1] * next[1]) / half ** 2;
    const reach = bluntness < 0.02 ? 0.5 : 1 / bluntness; // The sharpest points are cut off.
    const tip = off(off(to, side, outward * reach), next, outward * reach);
    const joint = [to, off(to, side, outward), tip, off(to, next, outward)];
    return [strip, outward < 0 ? joint.reverse() : joint];
  });
  const ends = closed || cap === "butt" ? [] : [path[0], path[path.length - 1]];
  /** @type {(end: Point, index: number) => Outline} */
  const square = (end, index) => {
    const [x, y] = legs.at(-index)?.side ?? [half, 0];
    return [1, -1].flatMap((way) => [off(end, [x + y, y - x], way), off(end, [x - y, y + x], way)]);
  };
  return [...marks, ...ends.map(cap === "round" ? (end) => disc(end, half) : square)];
}

/** @type {(outline: Outline) => boolean} */
const isUpright = ([a, b, c, d, more]) =>
  Boolean(d && !more) && a[1] === b[1] && b[0] === c[0] && c[1] === d[1] && d[0] === a[0];

/**
 * Fills the pixels whose centres lie within the outlines.
 * @type {(context: OffscreenCanvasRenderingContext2D, outlines: Outline[]) => void}
 */
export function fillPixels(context, outlines) {
  if (outlines.length === 1 && isUpright(outlines[0])) {
    const [[x1, y1], , [x2, y2]] = outlines[0].map((it) => it.map((at) => Math.ceil(at - 0.5)));
    context.fillRect(x1, y1, x2 - x1, y2 - y1);
    return;
  }
  /** @type {Map<number, [x: number, turn: number][]>} */
  const rows = new Map();
  for (const outline of outlines) {
    outline.forEach(([x1, y1], index) => {
      const [x2, y2] = outline[(index + 1) % outline.length];
      const end = Math.min(context.canvas.height, Math.max(y1, y2) - 0.5);
      for (let row = Math.max(0, Math.ceil(Math.min(y1, y2) - 0.5)); row < end; row++) {
        const x = x1 + ((x2 - x1) * (row + 0.5 - y1)) / (y2 - y1);
        const crossings = rows.get(row) ?? [];
        crossings.push([Math.ceil(x - 0.5), Math.sign(y2 - y1)]);
        rows.set(row, crossings);
      }
    });
  }
  rows.forEach((crossings, row) => {
    let depth = 0;
    let start = 0;
    for (const [x, turn] of crossings.sort((a, b) => a[0] - b[0])) {
      start = depth === 0 ? x : start;
      depth += turn;
      if (depth === 0) {
        context.fillRect(start, row, x - start, 1);
      }
    }
  });
}
