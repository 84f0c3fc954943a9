// From a list of polygons to a plan: two cells are neighbors where their outlines pass through the same points.

import { DisjointSets } from "../disjoint-sets.ts";
import { keyOf, lengthOf, straightness, winding } from "../points.ts";
import { UP } from "../sides.ts";
import type { Point } from "./lattice.ts";
import { OUTSIDE, type FloorPlan, type PlannedWall } from "./polygon.ts";

export interface Tile {
  readonly row: number;
  /** Clockwise, and through every point where another cell's corner touches it. */
  readonly outline: readonly Point[];
  /** The mean of its points by default. */
  readonly center?: Point;
}

type Wall = Omit<PlannedWall, "canOpen"> & { points: number[]; canOpen: boolean };

/** A wall under this long opens only where no other can join its cells. */
const NARROWEST_DOOR = 0.4;
/** The outer wall has a corner where it turns by over about 25°. */
const CORNER = 0.9;

/** Moves the tiles so that they begin at 0, 0. A cell's six longest walls can open, unless a shorter one has to. */
export function planOfTiles(tiles: readonly Tile[]): FloorPlan {
  const all = tiles.flatMap(({ outline }) => outline);
  const least = (axis: keyof Point): number => all.reduce((low, point) => Math.min(low, point[axis]), Infinity);
  const [left, top] = [least("x"), least("y")];
  const height = all.reduce((most, { y }) => Math.max(most, y - top), 0);
  const moved = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });

  const points: Point[] = [];
  const indexes = new Map<number, number>();
  const indexOf = (point: Point): number => {
    const key = keyOf(point, height);
    const index = indexes.get(key) ?? points.push(point) - 1;
    indexes.set(key, index);
    return index;
  };
  const outlines = tiles.map(({ outline }) => outline.map(moved).map(indexOf));
  const walls = wallsOf(outlines, points);
  chooseDoors(walls, points, tiles.length);
  const cells = tiles.map(({ row, outline, center }) => ({ row, center: moved(center ?? meanOf(outline)) }));
  return { points, cells, walls };
}

function meanOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Cuts each outline where the cell behind it changes, and at the corners of the outer wall. */
function wallsOf(outlines: readonly number[][], points: readonly Point[]): Wall[] {
  // By a step from one point to the next: the cell that takes it. The cell behind takes it backward.
  const owners = new Map<number, number>();
  outlines.forEach((outline, cell) =>
    outline.forEach((to, i) => owners.set(outline[(i || outline.length) - 1] * points.length + to, cell)),
  );
  return outlines.flatMap((outline, cell) => {
    const at = (i: number): number => outline[(i + outline.length) % outline.length];
    const behind = (i: number): number => owners.get(at(i + 1) * points.length + at(i)) ?? OUTSIDE;
    const isCorner = (i: number): boolean => straightness(points[at(i - 1)], points[at(i)], points[at(i + 1)]) < CORNER;
    const cuts = [...outline.keys()].filter(
      (i) => behind(i) !== behind(i - 1) || (behind(i) === OUTSIDE && isCorner(i)),
    );
    // A round cell that stands alone has neither.
    if (cuts.length < 2) cuts.splice(0, 1, 0, outline.length >> 1);
    return cuts.flatMap((first, i) => {
      if (behind(first) !== OUTSIDE && behind(first) < cell) return [];
      const length = (cuts[i + 1] ?? cuts[0] + outline.length) - first + 1;
      return {
        points: Array.from({ length }, (_, step) => at(first + step)),
        cell,
        behind: behind(first),
        canOpen: false,
      };
    });
  });
}

function chooseDoors(walls: readonly Wall[], points: readonly Point[], cellCount: number): void {
  // Lengths are rounded, so that equal walls keep their order.
  const widthOf = (wall: Wall): number => Math.round(1000 * lengthOf(wall.points.map((index) => points[index]))) / 1000;
  const widestFirst = walls.map((wall) => ({ wall, width: widthOf(wall) })).sort((a, b) => b.width - a.width);
  const neighbors = Array.from({ length: cellCount }, (): number[] => []);
  const hasRoom = (cell: number): boolean => cell === OUTSIDE || neighbors[cell].length < UP;
  const open = (isWanted: (wall: Wall, width: number) => boolean): void => {
    for (const { wall, width } of widestFirst) {
      if (wall.canOpen || !hasRoom(wall.cell) || !hasRoom(wall.behind) || !isWanted(wall, width)) continue;
      wall.canOpen = true;
      neighbors[wall.cell].push(wall.behind);
      neighbors[wall.behind]?.push(wall.cell);
    }
  };

  const joined = new DisjointSets(cellCount);
  open(({ cell, behind }) => behind !== OUTSIDE && joined.join(cell, behind));
  const apart = neighbors.findIndex((_, cell) => joined.find(cell) !== joined.find(0));
  if (apart >= 0) throw new RangeError(`Cell ${apart} cannot be joined to cell 0.`);
  open(({ cell, behind }, width) => behind !== OUTSIDE && width >= NARROWEST_DOOR && !neighbors[cell].includes(behind));
  const isOuter = outerWallTest(walls, points);
  open((wall, width) => wall.behind === OUTSIDE && width >= NARROWEST_DOOR && isOuter(wall));
}

/** Walls with no cell behind them make loops. The outer one runs clockwise, and those round islands the other way. */
function outerWallTest(walls: readonly Wall[], points: readonly Point[]): (wall: Wall) => boolean {
  const steps = walls
    .filter(({ behind }) => behind === OUTSIDE)
    .flatMap((wall) => wall.points.slice(1).map((to, i) => [wall.points[i], to]));
  const loops = new DisjointSets(points.length);
  for (const [from, to] of steps) loops.join(from, to);
  const areas = new Float64Array(points.length);
  for (const [from, to] of steps) areas[loops.find(from)] += winding(points[0], points[from], points[to]);
  return (wall) => areas[loops.find(wall.points[0])] > 0;
}
