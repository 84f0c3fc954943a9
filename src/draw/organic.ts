// The two styles of a maze that follows an outline. Its decoration lies under the floor, and so can hide no passage.

import { colord } from "colord";
import { DRAW } from "../i18n/en/draw.ts";
import { MazeError } from "../maze/error.ts";
import type { Cell, Grid } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import type { Part, PartKind } from "../maze/outline.ts";
import { tintOfCells, traceRimLoops } from "./cells.ts";
import { mix } from "./color.ts";
import { Corridors } from "./corridors.ts";
import type { Layout } from "./layout.ts";
import type { Palette } from "./options.ts";
import { traceCircle, traceLine, tracePolygon } from "./pen.ts";
import { everyCell, filled, stroked, type FloorLayer, type Style } from "./sketch.ts";
import { traceJoinedWalls } from "./walls/joined.ts";

/** In walls' widths. */
const OUTER_WALL = 1.8;
const CURB = 0.55;
/** In cells: the width of a road with its curbs, and how far it runs out of an opening. */
const ROAD = 0.66;
const ROAD_OUT = 0.12;

/** A book draws each maze four times, and its roads need to settle only once. */
const roadGrids = new WeakMap<Maze, Grid>();

export function inkedStyle(maze: Maze, { scale, wall, passage }: Layout, palette: Palette): Style {
  const { grid } = maze;
  const tint = tintOfCells(grid);
  const under = decoration(grid, scale, palette);
  // The floor covers whatever is drawn behind the shape.
  const traceFloor = onFloor((pen, { floor }) => traceRimLoops(grid, floor, pen));
  if (palette.floor ?? under.length > 0) under.push(filled("floor", palette.floor ?? palette.background, traceFloor));
  const over = [
    stroked("walls", palette.wall, wall, "round", (pen, region) => traceJoinedWalls(maze, pen, region, "inner")),
    stroked("outline", palette.wall, Math.min(OUTER_WALL * wall, wall + passage / 6), "round", (pen, region) =>
      traceJoinedWalls(maze, pen, region, "outer"),
    ),
  ];
  return { maze, passage, tint, under, over, middleOf: (cell) => grid.centerOf(cell) };
}

export function roadStyle(given: Maze, { scale, wall }: Layout, palette: Palette): Style {
  const grid = roadGrids.get(given) ?? given.grid.settled(given.open, given.openings, "roads");
  roadGrids.set(given, grid);
  const maze: Maze = Object.create(given, { grid: { value: grid } });
  const curb = CURB * wall;
  const passage = ROAD * scale - 2 * curb;
  if (passage <= 0) throw new MazeError(DRAW.corridorTooNarrow);

  const corridors = new Corridors(maze);
  const road = (
    id: string,
    color: string,
    width: number,
    outOfOpening: number,
    isWanted: (cell: Cell) => boolean = everyCell,
  ): FloorLayer =>
    stroked(id, color, width, "butt", (pen, region) =>
      corridors.trace(pen, region, { intoTunnel: 0, outOfOpening }, isWanted),
    );
  // The paving runs a little farther out than the curbs, to leave no line across it.
  const tint: Style["tint"] = (id, color, isWanted) => road(id, color, passage, ROAD_OUT + curb / scale, isWanted);
  const rooms = (id: string, color: string, growth: number): FloorLayer =>
    filled(
      id,
      color,
      onFloor((pen) => {
        for (const { kind, points, radius } of grid.lattice.parts ?? [])
          if (kind === "room") traceCircle(pen, points[0], radius + growth);
      }),
    );

  const { ground, paving } = roadColors(palette);
  const under = [
    ...decoration(grid, scale, palette, { color: ground, edge: curb }),
    rooms("room-walls", palette.wall, curb / scale),
    road("walls", palette.wall, ROAD * scale, ROAD_OUT),
    rooms("rooms", paving, 0),
    tint("floor", paving, everyCell),
  ];
  return { maze, passage, tint, under, over: [], middleOf: (cell) => corridors.middleOf(cell) };
}

/** Of the floor's color and the paper's, the roads take the lighter. */
function roadColors({ floor, background, wall }: Palette): { ground: string; paving: string } {
  if (floor && colord(floor).brightness() < colord(background).brightness())
    return { ground: floor, paving: background };
  return { ground: mix(background, wall, 0.12), paving: floor ?? background };
}

/** A layer for each of the outline's parts. With no `ground` the cells are the floor, and blanks matter only over ink. */
function decoration({ lattice }: Grid, scale: number, { wall, background }: Palette, ground?: Ground): FloorLayer[] {
  const colors: Partial<Record<PartKind, string>> = {
    ink: wall,
    line: wall,
    paper: background,
    shine: background,
    floor: ground?.color,
  };
  const parts = (lattice.parts ?? []).filter(({ kind }) => colors[kind]);
  const first = ground ? 0 : parts.findIndex(({ kind }) => kind === "ink" || kind === "line");
  const edgeOf = (id: string, edged: readonly Part[]): FloorLayer[] =>
    ground
      ? [
          stroked(
            id,
            wall,
            2 * ground.edge,
            "round",
            onFloor((pen) => edged.forEach(({ points }) => tracePolygon(pen, points))),
          ),
        ]
      : [];
  const layers = (first < 0 ? [] : parts.slice(first)).flatMap((part, index) => {
    const { kind, points, radius } = part;
    const [id, color] = [`decoration-${index}`, colors[kind] ?? wall];
    if (radius > 0 && points.length > 1)
      return stroked(
        id,
        color,
        2 * radius * scale,
        "round",
        onFloor((pen) => traceLine(pen, points)),
      );
    const fill = filled(
      id,
      color,
      onFloor((pen) => (radius > 0 ? traceCircle(pen, points[0], radius) : tracePolygon(pen, points))),
    );
    return kind === "paper" ? [...edgeOf(`${id}-edge`, [part]), fill] : fill;
  });
  // An edge is traced under its polygon, so that none shows where two floors overlap.
  return [
    ...edgeOf(
      "ground-edge",
      parts.filter(({ kind }) => kind === "floor"),
    ),
    ...layers,
  ];
}

interface Ground {
  readonly color: string;
  /** The width of the line around it, in pixels. */
  readonly edge: number;
}

/** For what belongs to no cell: it is traced with the first row, which every part of a floor includes. */
function onFloor(trace: FloorLayer["trace"]): FloorLayer["trace"] {
  return (pen, region) => region.firstRow === 0 && trace(pen, region);
}
