// A gate is a stretch of the outer wall that can open. It is as wide as a passage, has the core behind it, and has
// open air or a room before it. A cell has one at most, as near as can be to an end that the outline suggests.

import type { Point } from "../lattice.ts";
import { paint } from "./field.ts";
import { pixelsBetween, takePiece, type Ground } from "./ground.ts";
import { OUTSIDE } from "../polygon.ts";
import { distance, straightness } from "../../points.ts";
import type { Outline } from "../../outline.ts";
import type { Mesh, Run } from "./runs.ts";

// All in rings.
const GATE_WIDTH = 1.1;
const NARROWEST_GATE = 0.95;
/** Cells taper toward a room, and a small one would get no gate at all. */
const NARROWEST_INTO_ROOM = 0.7;
/** Around a tip, a gate takes away more wall than it is wide, but no more than this. */
const LONGEST_GATE = 1.9;
const CORE_BEHIND = 0.6;
const AIR_BEFORE = [0.15, 0.3, 0.6, 0.9, 1.2, 1.5];
/** As a cosine. A sharp tip is part of the picture, so a gate lies beside it. */
const SHARPEST_TURN = 0.45;
/** With fewer gates than this, any wall to the outside will do, whatever lies before it. */
const FEWEST_GATES = 2;

/** Splits each run that gets a gate, so that the gate is a run of its own. */
export function cutGates({ points, runs }: Mesh, ground: Ground, owners: Int32Array, parts: Outline): void {
  const { width, core, depths, ring } = ground;
  const isAir = airOf(ground, parts);
  const targets = parts.flatMap((part) => (part.kind === "start" || part.kind === "goal" ? part.points[0] : []));
  const isOnRoom = (point: Point): boolean =>
    parts.some(({ kind, points: [center], radius }) => kind === "room" && distance(center, point) < radius + ring / 8);
  const best = new Map<number, { run: Run; first: number; last: number; door: Point; cost: number }>();

  const tryRun = (run: Run, isStrict: boolean): void => {
    const path = run.points.map((index) => points[index]);
    const isSharp = path.map(
      (point, i) => straightness(path[i - 2] ?? point, point, path[i + 2] ?? point) < SHARPEST_TURN,
    );
    for (let first = 0; first < path.length - 1; first++) {
      const from = path[first];
      let [last, length] = [first, 0];
      while (last < path.length - 1 && length < LONGEST_GATE * ring && distance(from, path[last]) < GATE_WIDTH * ring) {
        length += distance(path[last], path[++last]);
      }
      const [to, apex] = [path[last], path[(first + last) >> 1]];
      const gap = distance(from, to);
      const isIntoRoom = [from, to].every(isOnRoom);
      const narrowest = isIntoRoom ? NARROWEST_INTO_ROOM : NARROWEST_GATE;
      if (gap < narrowest * ring || (isStrict && isSharp.slice(first, last).includes(true))) continue;
      const before = ({ x, y }: Point, rings: number): number =>
        Math.floor(y + ((from.x - to.x) * rings * ring) / gap) * width +
        Math.floor(x + ((to.y - from.y) * rings * ring) / gap);
      const door = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const inner = before(door, -CORE_BEHIND);
      if (core[inner] !== 1 || owners[inner] !== run.cell) continue;
      const offTarget = Math.min(4 * ring, ...targets.map((target) => distance(target, apex)));
      const cost = offTarget + distance(apex, path[path.length >> 1]) / 8 + 4 * Math.max(0, GATE_WIDTH * ring - gap);
      if (cost >= (best.get(run.cell)?.cost ?? Infinity)) continue;
      const isClear = (point: Point): boolean => AIR_BEFORE.every((rings) => isAir(before(point, rings)));
      const isOpen =
        depths[before(door, -CORE_BEHIND / 2)] > (CORE_BEHIND / 3) * ring &&
        (isIntoRoom || path.slice(first, last + 1).every(isClear));
      if (isOpen || !isStrict) best.set(run.cell, { run, first, last, door, cost });
    }
  };
  for (const isStrict of [true, false]) {
    if (best.size < FEWEST_GATES) for (const run of runs) if (run.behind === OUTSIDE) tryRun(run, isStrict);
  }

  for (const { run, first, last, door } of best.values()) {
    for (const rest of [run.points.slice(0, first + 1), run.points.slice(last)]) {
      if (rest.length > 1) runs.push({ points: rest, cell: run.cell, behind: OUTSIDE, door: run.door, canOpen: false });
    }
    run.points = run.points.slice(first, last + 1);
    run.canOpen = true;
    run.door = door;
  }
}

/** Whether a pixel is blank, and either outside the shape or in a room. The hole of an O is neither. */
function airOf(ground: Ground, parts: Outline): (pixel: number) => boolean {
  const { width } = ground;
  const drawn = ground.copy();
  for (const { kind, points, radius } of parts)
    if (kind === "ink" || kind === "line") paint(drawn, points, radius, true);
  const unreached = pixelsBetween(drawn.values, -Infinity, 0);
  for (let x = 0; x < width; x++) for (const pixel of [x, unreached.length - 1 - x]) takePiece(unreached, width, pixel);
  for (const { kind, points } of parts) {
    if (kind === "room") takePiece(unreached, width, Math.floor(points[0].y) * width + Math.floor(points[0].x));
  }
  return (pixel) => drawn.values[pixel] <= 0 && unreached[pixel] === 0;
}
