// The hand-drawn look. It moves only the drawing: which cell leads to which stays as it is. No code depends on it.

import { between, distance, lengthOf, straightness, toward } from "../../points.ts";
import type { Door, Point, Settling } from "../lattice.ts";
import type { Placement } from "../polygon-geometry.ts";
import { OUTSIDE } from "../polygon.ts";
import { relax, type Line, type Material, type Net } from "./relax.ts";
import type { Rings } from "./rings.ts";
import { POINT_SPACING, type Run } from "./runs.ts";
import { joinStrokes } from "./strokes.ts";
import { endsOf, thornsOf, tidy } from "./tidy.ts";
import { Pairs } from "./wires.ts";

/** Walls are a little taut, or the zigzags that they lose would come back as waves. */
const WALL: Material = {
  spacing: POINT_SPACING,
  evenness: 0.3,
  slack: 0.95,
  stretch: 0.25,
  bend: 0.09,
  push: 0.08,
  reach: 1.1,
  fold: 0.82,
};
/** Ways push only from close by, and then hard. A steady pressure would crush the places that are tight already. */
const WAY: Material = { spacing: 0.3, evenness: 0.5, slack: 1, stretch: 0.2, bend: 0.07, push: 0.8, reach: 0.48 };
/** Roads are a little loose, so that they wander into the room there is. */
const ROAD: Material = {
  spacing: 0.62,
  evenness: 0.3,
  slack: 1.03,
  stretch: 0.25,
  bend: 0.05,
  push: 0.3,
  reach: 1.25,
  fold: 0.92,
};
/** Where a shape is tight, a road had better overlap the outline than touch another road. */
const VERGE: Material = { ...WAY, push: 0.17, reach: 0.66 };
const STEPS = { walls: 44, roads: 88 };

/** Between the centers of two cells that touch, the posts of a door, two doors of a cell, and a dead end's door and back wall. */
const APART = { centers: 1.05, posts: 1.1, doors: { walls: 0.85, roads: 1.1 }, deadEnd: 1.15 };
/** The outline pushes from points this far apart, and from all around a turn with a lower cosine than this. */
const OUTLINE_SPACING = 0.3;
const CORNER = 0.6;

/** The middle lines of the passages, among the points of the walls. */
interface Ways {
  readonly points: readonly Point[];
  readonly pinned: Uint8Array;
  /** Per run that is open: from the center of its cell, through its door, to the next center or out of the maze. */
  readonly steps: readonly Line[];
  /** Where in a step its door is. */
  readonly door: number;
  /** Per cell. */
  readonly doorsOf: readonly number[][];
  centerOf(cell: number): number;
}

/** `stands` says of each run whether it is a wall. */
export function settle(rings: Rings, stands: readonly boolean[], what: Settling): Placement {
  const { runs, cells } = rings;
  const ways = waysOf(rings, stands, what);
  const { points, pinned, steps } = ways;
  const standing = runs.filter((_, index) => stands[index]);
  const thorns = thornsOf(points, standing);
  const outlineOf = (among: readonly Run[]): Line[] =>
    among.flatMap((run) => (run.behind === OUTSIDE ? [thinned(points, run.points)] : []));
  const middles = joinStrokes(
    points,
    steps.filter((step) => step.length > 0),
    pinned,
  );
  const net = { points, pinned, steps: STEPS[what], apart: keptApart(runs, ways, APART.doors[what]), held: [] };
  const inner = standing.flatMap((run) => (run.behind === OUTSIDE || thorns.has(run) ? [] : [run.points]));
  // A gate holds walls in as the outline does, but a road must pass through it.
  const wires = relax(
    what === "roads"
      ? { ...net, drawn: [middles, ROAD], spacers: [outlineOf(standing), VERGE] }
      : {
          ...holdDoors(net, runs, ways, thorns),
          drawn: [[...joinStrokes(points, inner, pinned), ...outlineOf(runs)], WALL],
          spacers: [middles, WAY],
        },
  );

  const placement = {
    points: rings.points.map((_, point) => wires.at(point)),
    centers: cells.map((_, cell) => wires.at(ways.centerOf(cell))),
    doors: steps.map((step): Door | undefined => {
      if (step.length === 0) return undefined;
      const { x, y } = toward(wires.at(step[ways.door - 1]), wires.at(step[ways.door + 1]));
      return { x: wires.xs[step[ways.door]], y: wires.ys[step[ways.door]], outX: x, outY: y };
    }),
  };
  if (what === "walls") tidy(placement, rings, thorns);
  return placement;
}

function waysOf({ points: given, runs, cells }: Rings, stands: readonly boolean[], what: Settling): Ways {
  const isRoads = what === "roads";
  const points = [...given, ...cells.map(({ center }) => center)];
  const add = (point: Point): number => points.push(point) - 1;
  const centerOf = (cell: number): number => given.length + cell;
  const fixed = runs.flatMap((run) => (run.behind === OUTSIDE ? run.points : []));

  const steps = runs.map((run, index): Line => {
    const { cell, behind, points: line } = run;
    // A road runs on to the outline itself, where a gate cuts off a bend.
    const door = isRoads && behind === OUTSIDE ? given[line[line.length >> 1]] : run.door;
    if (stands[index] || !door) return [];
    // Between walls a way needs more points, or the end of a wall could slip through it.
    const from = (end: number): number[] => [
      centerOf(end),
      ...(isRoads ? [] : [add(between(door, cells[end].center))]),
    ];
    if (behind !== OUTSIDE) return [...from(cell), add(door), ...from(behind).reverse()];
    const { x, y } = toward(given[line[0]], given[line[line.length - 1]]);
    const squarelyOut = [add(door), add({ x: door.x + y / 2, y: door.y - x / 2 })];
    fixed.push(...squarelyOut);
    return [...from(cell), ...squarelyOut];
  });
  const pinned = new Uint8Array(points.length);
  for (const point of fixed) pinned[point] = 1;
  const door = isRoads ? 1 : 2;
  const doorsOf = cells.map((): number[] => []);
  runs.forEach(({ cell, behind }, index) => {
    if (steps[index].length > 0) for (const end of [cell, behind]) doorsOf[end]?.push(steps[index][door]);
  });
  return { points, pinned, steps, door, doorsOf, centerOf };
}

/** Centers, or a short dead end would fold up against its way; and the doors of a cell, or a fork would be sharp. */
function keptApart(runs: readonly Run[], ways: Ways, doorsApart: number): Pairs {
  const apart = new Pairs();
  for (const { cell, behind } of runs) {
    if (behind !== OUTSIDE) apart.add(ways.centerOf(cell), ways.centerOf(behind), APART.centers);
  }
  for (const doors of ways.doorsOf) {
    for (let i = 0; i < doors.length; i++) for (let j = 0; j < i; j++) apart.add(doors[i], doors[j], doorsApart);
  }
  return apart;
}

/** Keeps each door between its posts and each dead end deep, or ways would slide out of their cells. */
function holdDoors<Given extends Pick<Net, "apart">>(
  net: Given,
  runs: readonly Run[],
  ways: Ways,
  thorns: Map<Run, Line>,
): Given & Pick<Net, "held"> {
  const roots = new Map([...thorns.values()].map((line) => [line[line.length - 1], line[0]]));
  const held: number[] = [];
  const wallsOf: number[][] = [];
  runs.forEach((run, index) => {
    const door = ways.steps[index].at(ways.door);
    for (const cell of run.behind === OUTSIDE ? [run.cell] : [run.cell, run.behind]) {
      if (door === undefined && !thorns.has(run)) (wallsOf[cell] ??= []).push(...run.points);
    }
    if (door === undefined || run.behind === OUTSIDE) return;
    const [from, to] = endsOf(run).map((post) => roots.get(post) ?? post);
    net.apart.add(from, to, APART.posts);
    held.push(from, door, to);
  });
  ways.doorsOf.forEach(([door, ...others], cell) => {
    if (door === undefined || others.length > 0 || !wallsOf[cell]) return;
    const center = ways.centerOf(cell);
    const opposite = between(ways.points[door], ways.points[center], 2);
    const back = wallsOf[cell].reduce((a, b) =>
      distance(ways.points[b], opposite) < distance(ways.points[a], opposite) ? b : a,
    );
    net.apart.add(door, back, APART.deadEnd);
    held.push(door, center, back);
  });
  return { ...net, held };
}

/** The outline has many more points than a wall, and would push that much harder. */
function thinned(points: readonly Point[], line: Line): Line {
  const path = line.map((point) => points[point]);
  const every = Math.max(1, Math.floor((OUTLINE_SPACING * (line.length - 1)) / lengthOf(path)));
  const isCorner = (i: number): boolean =>
    straightness(path[i - 2] ?? path[0], path[i], path[i + 2] ?? path[path.length - 1]) < CORNER;
  return line.filter((_, i) => i % every === 0 || i === line.length - 1 || isCorner(i));
}
