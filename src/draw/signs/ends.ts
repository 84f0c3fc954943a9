// The ends of a maze, as its signs see them. Lengths are in cells, from the first floor that is shown.

import type { Art } from "../../maze/art.ts";
import { cellUnder, doorOf, pointAt } from "../../maze/geometry.ts";
import { NO_CELL, type Cell, type Grid } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze, Opening } from "../../maze/maze.ts";
import { between, distance, moved } from "../../maze/points.ts";
import { EAST, NORTH, SOUTH, WEST } from "../../maze/sides.ts";
import type { Disc } from "../figures.ts";
import type { Layout } from "../layout.ts";
import { offsetOf } from "./surroundings.ts";

/** An opening, with the angle that leads out of it. */
export interface Mouth extends Point {
  readonly angle: number;
}

export interface End {
  readonly end: "start" | "goal";
  readonly cell: Cell;
  readonly art: Art | undefined;
  /** Of its floor. */
  readonly offset: Point;
  readonly mouth?: Mouth;
  /** The room that its opening leads into. */
  readonly room?: Disc;
}

/** The steps in which the ground before an opening is looked at. */
const FINE_STEP = 0.05;
const STEP = 0.25;

/** Those on the floors that are shown. Of several goals, the one with an opening. */
export function endsOf(maze: Maze, layout: Layout): End[] {
  const { grid, startCell, goalCells, startArt, goalArt } = maze;
  const openings =
    maze.unit === "tile" ? [startCell, ...goalCells].flatMap((cell) => gapsAt(grid, cell)) : maze.openings;
  const entrance = openings.find(({ cell }) => cell === startCell);
  const exit = openings.find((opening) => opening !== entrance && goalCells.includes(opening.cell));
  const ends = [
    { end: "start", cell: startCell, opening: entrance, art: startArt },
    { end: "goal", cell: exit?.cell ?? goalCells[0], opening: exit, art: goalArt },
  ] as const;
  return ends.flatMap(({ opening, ...end }): End | [] => {
    const floor = grid.floorOf(end.cell);
    if (!layout.floors.some((shown) => shown.floor === floor)) return [];
    const offset = offsetOf(layout, floor);
    if (!opening) return { ...end, offset };
    const mouth = mouthOf(grid, opening);
    const room = grid.lattice.parts
      ?.filter(({ kind }) => kind === "room")
      .map(({ points, radius }) => ({ ...points[0], radius }))
      .find((disc) => distance(disc, pointAt(mouth, 0.5, mouth.angle)) < disc.radius);
    return { ...end, offset, mouth: moved(mouth, offset), room: room && moved(room, offset) };
  });
}

/** Among tiles, a floor tile on the rim is itself the opening. */
function gapsAt(grid: Grid, cell: Cell): Opening[] {
  const { row, col } = grid.positionOf(cell);
  const rims = [
    [NORTH, row === 0],
    [SOUTH, row === grid.rows - 1],
    [WEST, col === 0],
    [EAST, col === grid.cols - 1],
  ] as const;
  return rims.flatMap(([side, isOnRim]) => (isOnRim ? { cell, side } : []));
}

/** At a round tip, the floor bulges out past its door. */
function mouthOf(grid: Grid, { cell, side }: Opening): Mouth {
  const door = doorOf(grid, cell, side);
  const angle = Math.atan2(door.outY, door.outX);
  let out = 0;
  while (cellUnder(grid, pointAt(door, out + FINE_STEP, angle), grid.floorOf(cell)) === cell) out += FINE_STEP;
  return { ...pointAt(door, out, angle), angle };
}

/** Whether no cell lies between an opening and a point before it, as one does across a narrow slit. */
export function leadsIntoTheOpen({ grid }: Maze, layout: Layout, mouth: Point, point: Point): boolean {
  const steps = Math.ceil(distance(mouth, point) / STEP);
  return layout.floors.every(({ floor }) => {
    const { x, y } = offsetOf(layout, floor);
    const line = Array.from({ length: steps }, (_, step) => between(mouth, point, (step + 1) / steps));
    return line.every((at) => cellUnder(grid, { x: at.x - x, y: at.y - y }, floor) === NO_CELL);
  });
}
