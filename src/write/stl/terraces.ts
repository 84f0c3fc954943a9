// The model of a floor whose walls are curves. Each level is painted into a field and traced as loops. The loops lie
// well inside one another and never touch, so sides along them and a lid between them close the surface.
//
//          ┌─┐               ┌─┐     walls
//        ┌─┘ └────┐   ┌──────┘ └─┐   base
//        │        └───┘          │   groove
//        └───────────────────────┘

import type { Pen } from "../../draw/pen.ts";
import { traceRoute } from "../../draw/route.ts";
import { traceWalls } from "../../draw/walls.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { fieldOf, paint, type Field } from "../../maze/lattices/organic/field.ts";
import { takePiece } from "../../maze/lattices/organic/ground.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import { areaOf, distanceToSegment, isInside } from "../../maze/points.ts";
import { scramble } from "../../maze/random.ts";
import { DOWN, hasSide } from "../../maze/sides.ts";
import { edgesOf } from "../../shapes/trace.ts";
import { polylinesOf } from "../polylines.ts";
import { BED, face, FLOOR, GOAL, GROOVE, START, TOP, type Facets, type Level } from "./levels.ts";
import { outlineOfMark, type Marks } from "./marks.ts";
import { triangulate } from "./triangles.ts";

/** In pixels: a cell, the thinnest wall that they can hold, and the least room between two loops. */
const CELL = 12;
export const THINNEST_WALL = 1.5 / CELL;
const LEDGE = 1.2;
/** In cells. */
const GROOVE_RADIUS = 0.17;
/** The groove widens around a mark. */
const MARK_RADIUS = 0.4;
const STAIRWELL_RADIUS = 0.3;
const CURVE_TOLERANCE = 0.005;
/** In pixels: a point that lies this near a line between its neighbors is dropped. */
const FLAT = 0.02;

/** It runs clockwise around its `inside`. */
interface Loop {
  readonly points: readonly Point[];
  readonly inside: Level;
  readonly outside: Level;
}

export class Terraces {
  private readonly loops: Loop[];
  /** Per level, the triangles of its lid. Those for the bed are the underside. */
  private readonly lids: Point[][][];

  constructor(maze: Maze, floor: number, halfWall: number, solution: Path | undefined, marks: Marks) {
    const { grid } = maze;
    const here = [...marks].filter(([cell]) => grid.floorOf(cell) === floor);
    const onWay = here.filter(([cell]) => solution?.cells.includes(cell)).map(([cell]) => grid.centerOf(cell));
    const loops = (this.loops = loopsOf(maze, floor, halfWall, solution, onWay));
    for (const [cell, mark] of here) {
      const center = grid.centerOf(cell);
      const grooves = loops.filter(({ inside, points }) => inside === GROOVE && isInside(center, points));
      const points = outlineOfMark(
        mark,
        center,
        loops.map((loop) => loop.points),
      );
      loops.push({ points, inside: mark, outside: grooves.length % 2 ? GROOVE : FLOOR });
    }
    const around = (level: Level): (readonly Point[])[] =>
      loops.flatMap(({ points, inside, outside }) =>
        inside === level ? [points] : outside === level ? [points.toReversed()] : [],
      );
    const underside = around(BED).map((points) => points.toReversed());
    this.lids = [underside, ...[GROOVE, FLOOR, TOP, START, GOAL].map(around)].map(trianglesOf);
  }

  /** Pauses after each piece, so that a writer can hand on what it has. */
  *trace(facets: Facets): Iterable<void> {
    for (const [level, lid] of this.lids.entries()) {
      for (const [a, b, c] of lid)
        yield level === BED ? facets.add(a, BED, c, BED, b, BED) : facets.add(a, level, b, level, c, level);
    }
    for (const { points, inside, outside } of this.loops) {
      for (const [i, to] of points.entries()) {
        const from = points[(i || points.length) - 1];
        yield face(facets, from, to, inside, outside);
      }
    }
  }
}

function loopsOf(
  maze: Maze,
  floor: number,
  halfWall: number,
  solution: Path | undefined,
  pads: readonly Point[],
): Loop[] {
  const { grid } = maze;
  const [width, height] = [grid.lattice.width, grid.lattice.height].map((side) => Math.ceil((side + 2) * CELL));
  const inPixels = ({ x, y }: Point): Point => ({ x: (x + 1) * CELL, y: (y + 1) * CELL });
  const strokes = (radius: number, trace: (pen: Pen) => void): Field => {
    const field = fieldOf([], { left: 0, top: 0, width, height });
    for (const { points, isClosed } of polylinesOf(trace, CURVE_TOLERANCE)) {
      const line = (isClosed ? [...points, points[0]] : points).map(inPixels);
      for (let i = 1; i < line.length; i++) paint(field, [line[i - 1], line[i]], radius, true);
    }
    return field;
  };

  const walls = strokes(halfWall * CELL, (pen) => traceWalls(maze, pen, { floor }));
  // `with` would let the walls settle anew.
  const closed: Maze = Object.create(maze, { openings: { value: [] } });
  const base = strokes(halfWall * CELL + LEDGE, (pen) => traceWalls(closed, pen, { floor }));
  const enclosed = new Uint8Array(base.values.map((value) => Number(value <= 0)));
  takePiece(enclosed, width, 0);
  const groove = strokes(GROOVE_RADIUS * CELL, (pen) => traceRoute(maze, solution?.cells ?? [], pen, { floor }));
  for (const pad of pads) paint(groove, [inPixels(pad)], MARK_RADIUS * CELL, true);
  const wells = strokes(0, () => {});
  grid.forEachCell((cell) => {
    if (hasSide(maze.open[cell], DOWN)) paint(wells, [inPixels(grid.centerOf(cell))], STAIRWELL_RADIUS * CELL, true);
  }, floor);
  enclosed.forEach((isEnclosed, pixel) => {
    // The base's own strokes reach a ledge past the walls, so they say where nothing may be sunk.
    const free = -base.values[pixel];
    groove.values[pixel] = Math.min(free, Math.max(groove.values[pixel], wells.values[pixel] + LEDGE / 2));
    wells.values[pixel] = Math.min(free - LEDGE / 2, wells.values[pixel]);
    if (isEnclosed) base.values[pixel] = 1;
  });

  const levels: [Field, Level, Level][] = [
    [base, FLOOR, BED],
    [walls, TOP, FLOOR],
    [groove, GROOVE, FLOOR],
    [wells, BED, GROOVE],
  ];
  return levels.flatMap(([field, inside, outside]) =>
    contoursOf(field).map((loop) => ({
      inside,
      outside,
      points: loop.map(({ x, y }) => ({ x: x / CELL - 1, y: y / CELL - 1 })),
    })),
  );
}

/** Where a field passes through zero, between the middles of its pixels. */
function contoursOf({ width, height, values }: Field): Point[][] {
  const inside = new Uint8Array(values.map((value) => Number(value > 0)));
  const exactly = ({ x, y }: Point): Point => {
    const isAcross = Number.isInteger(x);
    const pixel = Math.floor(y) * width + Math.floor(x);
    const before = values[pixel - (isAcross ? 1 : width)];
    // A hair of noise keeps any three points out of line, or the triangulation would leave one out.
    const shift = Math.max(0.1, Math.min(0.9, before / (before - values[pixel]))) - 0.5 + scramble(pixel) / 2 ** 39;
    const aside = scramble(~pixel) / 2 ** 39;
    return isAcross ? { x: x + shift, y: y + aside } : { x: x + aside, y: y + shift };
  };
  return edgesOf({ width, height, inside }).map((edge) => {
    const loop = edge.map(exactly);
    return loop.filter(
      (point, i) => i % 2 === 0 || distanceToSegment(point, loop[i - 1], loop[(i + 1) % loop.length]) > FLAT,
    );
  });
}

/** Fills clockwise loops, less the others, with clockwise triangles. */
function trianglesOf(loops: readonly (readonly Point[])[]): Point[][] {
  const measured = loops.map((points) => ({ points, area: areaOf(points), holes: [] as (readonly Point[])[] }));
  const outers = measured.filter(({ area }) => area > 0).sort((a, b) => a.area - b.area);
  for (const { points, area } of measured) {
    if (area < 0) outers.find((outer) => outer.area > -area && isInside(points[0], outer.points))?.holes.push(points);
  }
  return outers.flatMap(({ points, holes }) => triangulate(points, holes));
}
