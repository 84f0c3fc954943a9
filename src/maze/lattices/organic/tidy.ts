// What relaxing leaves undone: thorns, and the points that were on no wire.

import { along, between, distance, distanceToSegment, toward, winding } from "../../points.ts";
import type { Door, Point } from "../lattice.ts";
import { OUTSIDE } from "../polygon.ts";
import type { Line } from "./relax.ts";
import type { Rings } from "./rings.ts";
import type { Run } from "./runs.ts";

const LONGEST_THORN = 0.8;
/** A thorn keeps this length, which is too little to be drawn. */
const STUMP = 0.004;
const CENTER_MARGIN = 0.12;

export function endsOf({ points }: Run): number[] {
  return [points[0], points[points.length - 1]];
}

/**
 * Short walls that stick out from the side of another or stand alone, each with its points from root to tip. Only
 * those count that lie between cells which are no neighbors, so the maze is the same without them.
 */
export function thornsOf(points: readonly Point[], walls: readonly Run[]): Map<Run, Line> {
  const wallsAt = new Uint8Array(points.length);
  for (const wall of walls) for (const end of endsOf(wall)) wallsAt[end]++;
  const thorns = new Map<Run, Line>();
  for (const wall of walls.filter(({ canOpen, behind }) => !canOpen && behind !== OUTSIDE)) {
    const line = wallsAt[wall.points[0]] === 1 ? wall.points.toReversed() : wall.points;
    const [root, tip] = [line[0], line[line.length - 1]];
    if (wallsAt[root] !== 2 && wallsAt[tip] === 1 && distance(points[root], points[tip]) < LONGEST_THORN)
      thorns.set(wall, line);
  }
  return thorns;
}

/** Afterwards the cells tile the floor again, and each holds its own center. */
export function tidy(
  { points, centers, doors }: { points: Point[]; centers: Point[]; doors: readonly (Door | undefined)[] },
  { points: given, runs }: Rings,
  thorns: Map<Run, Line>,
): void {
  for (const line of thorns.values()) {
    const [root, { x, y }] = [points[line[0]], toward(given[line[0]], given[line[line.length - 1]])];
    const ahead = { x: root.x + x, y: root.y + y };
    line.forEach((point, i) => (points[point] = between(root, ahead, (STUMP * i) / line.length)));
  }
  runs.forEach((run, index) => {
    const { points: line, cell, behind } = run;
    const door = doors[index];
    if (!door || behind === OUTSIDE) return;
    const [from, to] = endsOf(run).map((post) => points[post]);
    for (let i = 1; i < line.length - 1; i++) points[line[i]] = along([from, door, to], i / (line.length - 1));
    for (let i = 1; i < line.length; i++) {
      centers[cell] = rightOf(points[line[i - 1]], points[line[i]], centers[cell]);
      centers[behind] = rightOf(points[line[i]], points[line[i - 1]], centers[behind]);
    }
  });
}

/** A point that is close to a line, or just across it, is moved a little to its right. */
function rightOf(from: Point, to: Point, point: Point): Point {
  const lack = CENTER_MARGIN - winding(from, to, point) / distance(from, to);
  if (!(lack > 0) || distanceToSegment(point, from, to) > 2 * CENTER_MARGIN) return point;
  const { x, y } = toward(from, to);
  return { x: point.x - lack * y, y: point.y + lack * x };
}
