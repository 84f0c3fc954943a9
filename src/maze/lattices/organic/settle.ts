// The hand-drawn look. It moves only the drawing: which cell leads to which stays as it is. No code depends on it.

import { along, between, distance, distanceToSegment, lengthOf, toward, winding } from "../../points.ts";
import type { Door, Point, Settling } from "../lattice.ts";
import type { Placement } from "../polygon-geometry.ts";
import { OUTSIDE } from "../polygon.ts";
import { relax, type Line, type Material } from "./relax.ts";
import type { Rings } from "./rings.ts";
import { POINT_SPACING, type Run } from "./runs.ts";
import { joinStrokes } from "./strokes.ts";
import { Pairs } from "./wires.ts";

/** Walls are a little taut, or the zigzags that they lose would come back as waves. */
const WALL: Material = {
  spacing: POINT_SPACING,
  evenness: 0.3,
  slack: 0.95,
  stretch: 0.25,
  bend: 0.09,
  push: 0.07,
  reach: 1.1,
  fold: 0.82,
};
const WAY: Material = { spacing: 0.3, evenness: 0.5, slack: 1, stretch: 0.2, bend: 0.07, push: 0.36, reach: 0.63 };
/** Roads are a little loose, so that they wander into the room there is. */
const ROAD: Material = {
  spacing: 0.62,
  evenness: 0.3,
  slack: 1.03,
  stretch: 0.25,
  bend: 0.05,
  push: 0.2,
  reach: 1.25,
  fold: 0.92,
};
const VERGE: Material = { ...WAY, push: 0.3, reach: 0.66 };
const STEPS = { walls: 44, roads: 88 };

/** Close enough that no corner of the outline falls between two points that push. */
const OUTLINE_SPACING = 0.3;
const CENTERS_APART = 1.05;
const CENTER_MARGIN = 0.12;
const LONGEST_THORN = 0.8;
/** A thorn keeps this length, which is too little to be drawn. */
const STUMP = 0.004;

/** `stands` says of each run whether it is a wall. */
export function settle({ points: given, runs, cells }: Rings, stands: readonly boolean[], what: Settling): Placement {
  const isRoads = what === "roads";
  const points = [...given, ...cells.map(({ center }) => center)];
  const add = (point: Point): number => points.push(point) - 1;
  // A way runs from the center of a cell through a door to the next center. Between walls it needs more points.
  const steps = runs.map(({ points: line, cell, behind, door: middle }, index): Line => {
    // A road runs on to the outline itself, where a gate cuts off a bend.
    const door = isRoads && behind === OUTSIDE ? given[line[line.length >> 1]] : middle;
    if (stands[index] || !door) return [];
    const from = (end: number): number[] => [
      given.length + end,
      ...(isRoads ? [] : [add(between(door, cells[end].center))]),
    ];
    const beyond = behind === OUTSIDE ? [add(outFrom(door, given, runs[index]))] : from(behind).reverse();
    return [...from(cell), add(door), ...beyond];
  });
  const pinned = new Uint8Array(points.length);
  runs.forEach((run, index) => {
    if (run.behind === OUTSIDE) for (const point of [...run.points, ...steps[index].slice(-2)]) pinned[point] = 1;
  });

  const standing = runs.filter((_, index) => stands[index]);
  const thorns = thornsOf(given, standing);
  // A gate holds walls in as the outline does, but a road must pass through it.
  const outline = (isRoads ? standing : runs).flatMap((run) =>
    run.behind === OUTSIDE ? [thinned(given, run.points)] : [],
  );
  const inner = standing.flatMap((run) => (run.behind === OUTSIDE || thorns.has(run) || isRoads ? [] : [run.points]));
  const ways = joinStrokes(
    points,
    steps.filter((step) => step.length > 0),
    pinned,
  );
  // Or a short dead end would fold up against the way that it leaves.
  const apart = new Pairs();
  for (const { cell, behind } of runs)
    if (behind !== OUTSIDE) apart.add(given.length + cell, given.length + behind, CENTERS_APART);
  const wires = relax({
    points,
    apart,
    pinned,
    steps: STEPS[what],
    drawn: isRoads ? [ways, ROAD] : [[...joinStrokes(given, inner, pinned), ...outline], WALL],
    spacers: isRoads ? [outline, VERGE] : [ways, WAY],
  });

  const moved = given.map((_, point) => wires.at(point));
  const doors = steps.map((step, index): Door | undefined => {
    if (step.length === 0) return undefined;
    const middle = runs[index].behind === OUTSIDE ? step.length - 2 : step.length >> 1;
    const { x, y } = toward(wires.at(step[middle - 1]), wires.at(step[middle + 1]));
    return { ...wires.at(step[middle]), outX: x, outY: y };
  });
  const placement = { points: moved, doors, centers: cells.map((_, cell) => wires.at(given.length + cell)) };
  if (!isRoads) tidy(placement, given, runs, thorns);
  return placement;
}

/** A way leaves squarely through a gate, toward this point. */
function outFrom(door: Point, points: readonly Point[], { points: line }: Run): Point {
  const { x, y } = toward(points[line[0]], points[line[line.length - 1]]);
  return { x: door.x + y / 2, y: door.y - x / 2 };
}

/** The outline has many more points than a wall, and would push that much harder. */
function thinned(points: readonly Point[], line: Line): Line {
  const count =
    Math.min(line.length - 1, Math.ceil(lengthOf(line.map((point) => points[point])) / OUTLINE_SPACING)) || 1;
  return Array.from({ length: count + 1 }, (_, i) => line[Math.round((i * (line.length - 1)) / count)]);
}

/**
 * Short walls that stick out from the side of another or stand alone, each with its points from root to tip. Only those count that
 * lie between cells which are no neighbors, so the maze is the same without them.
 */
function thornsOf(points: readonly Point[], walls: readonly Run[]): Map<Run, Line> {
  const wallsAt = new Uint8Array(points.length);
  for (const { points: line } of walls) for (const end of [line[0], line[line.length - 1]]) wallsAt[end]++;
  const thorns = new Map<Run, Line>();
  for (const wall of walls.filter(({ canOpen, behind }) => !canOpen && behind !== OUTSIDE)) {
    const line = wallsAt[wall.points[0]] === 1 ? wall.points.toReversed() : wall.points;
    const [root, tip] = [line[0], line[line.length - 1]];
    if (wallsAt[root] !== 2 && wallsAt[tip] === 1 && distance(points[root], points[tip]) < LONGEST_THORN)
      thorns.set(wall, line);
  }
  return thorns;
}

/** Places the points that were on no wire, so that the cells still tile the floor and hold their own centers. */
function tidy(
  { points, centers, doors }: { points: Point[]; centers: Point[]; doors: readonly (Door | undefined)[] },
  given: readonly Point[],
  runs: readonly Run[],
  thorns: Map<Run, Line>,
): void {
  for (const line of thorns.values()) {
    const [root, { x, y }] = [points[line[0]], toward(given[line[0]], given[line[line.length - 1]])];
    line.forEach(
      (point, i) => (points[point] = between(root, { x: root.x + x, y: root.y + y }, (STUMP * i) / line.length)),
    );
  }
  runs.forEach(({ points: line, cell, behind }, index) => {
    const door = doors[index];
    if (!door || behind === OUTSIDE) return;
    const [from, to] = [points[line[0]], points[line[line.length - 1]]];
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
