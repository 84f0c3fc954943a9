// What a puzzle adds to a picture.

import { doorOf } from "../../maze/geometry.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Path } from "../../maze/path.ts";
import { distance } from "../../maze/points.ts";
import { scramble } from "../../maze/random.ts";
import { RULES } from "../../maze/rules/index.ts";
import { cellsOfPiece, KEY_LETTERS, type Piece } from "../../maze/rules/pieces.ts";
import { listSides } from "../../maze/sides.ts";
import { mix } from "../color.ts";
import type { Layout } from "../layout.ts";
import type { Palette } from "../options.ts";
import { traceLine, type Pen } from "../pen.ts";
import { forEachCellIn } from "../region.ts";
import { eachOf, everyCell, filled, stroked, type FloorLayer, type Style } from "../sketch.ts";
import { partsOf } from "./shapes.ts";
import { fillOf, frameOf, tracePart, type Frame } from "./trace.ts";
import { wayLayers } from "./way.ts";

/** The share of a cell's clear space that a piece takes. */
const FILL = 0.93;
const MOST_CLEARANCE = 0.5;
export const ICE = "#4db4ee";
/** One cell of ice in this many has a glint. */
const CELLS_A_GLINT = 4;

/** From the bottom up: what lies under the walls, over them, and over the ends' marks. */
export interface PuzzleLayers {
  readonly under: FloorLayer[];
  readonly over: FloorLayer[];
  readonly top: FloorLayer[];
}

export function puzzleLayers(style: Style, layout: Layout, palette: Palette, solution?: Path): PuzzleLayers {
  const { maze } = style;
  const { scale, wall } = layout;
  const colors = { floor: palette.floor ?? palette.background, wall: palette.wall };
  const isNarrow = style.passage < layout.passage;
  const least = layout.passage / 2 / scale;
  const roomIn = (cell: Cell): number => Math.max(least, clearanceIn(maze.grid, cell) - wall / 2 / scale);
  const lane = isNarrow
    ? style.passage / 2 / scale
    : (least + median(Array.from(solution?.cells ?? [maze.startCell], roomIn))) / 2;
  const placed = (maze.pieces ?? []).map((piece) => {
    const room = FILL * Math.max(...cellsOfPiece(maze.grid, piece).map(roomIn));
    const frame = frameOf(maze, piece, room, wall / scale);
    if (piece.side === undefined) return { piece, ...frame, ...style.middleOf(piece.cell), cell: piece.cell };
    return { piece, ...frame, ...(isNarrow && { span: Math.min(room, 1.25 * lane) }), cell: piece.cell };
  });
  const ends = [maze.startCell, ...maze.goalCells].map((cell) => ({ ...style.middleOf(cell), cell, room: least }));
  const setting = {
    maze,
    scale,
    lane,
    room: Math.max(lane, 0.8 * least),
    ...colors,
    taken: [...placed, ...ends],
  };
  const way = solution && wayLayers(setting, solution, palette.solution);

  const looks = new Map<string, typeof placed>();
  for (const one of placed) looks.set(idOf(one.piece), [...(looks.get(idOf(one.piece)) ?? []), one]);
  const pieces = [...looks].flatMap(([id, alike]) =>
    partsOf(alike[0].piece).map((part, index) => {
      const trace = eachOf(maze.grid, alike, (pen, frame) => tracePart(pen, part, frame));
      return filled(index === 0 ? id : `${id}-${index}`, fillOf(alike[0].piece, part, colors), trace);
    }),
  );
  // A rim of floor keeps the way off the things that lie in cells.
  const inCells = placed.filter(({ piece }) => piece.side === undefined);
  const traceRims = eachOf(maze.grid, inCells, (pen, frame) => {
    for (const part of partsOf(frame.piece)) tracePart(pen, part, frame);
  });
  const rims = stroked("rims", colors.floor, 0.13 * least * scale, "round", traceRims);
  return {
    under: maze.rules && RULES[maze.rules].slides ? iceLayers(style, lane, colors.floor) : [],
    over: [...(way?.line ?? []), ...(way && placed.length > 0 ? [rims] : []), ...pieces],
    top: way?.numbers ?? [],
  };
}

/** From a cell's center to its sides, on average. On most grids that is the same in every cell, but not on rings. */
function clearanceIn(grid: Grid, cell: Cell): number {
  const center = grid.centerOf(cell);
  const doors = listSides(grid.facesOf(cell)).map((side) => doorOf(grid, cell, side));
  return Math.min(MOST_CLEARANCE, doors.reduce((sum, door) => sum + distance(center, door), 0) / doors.length);
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** `key-a` to `key-d` and their doors, `gate-a` and `gate-b`, `switch`, `one-way` and `pursuer`. */
function idOf({ kind, group }: Piece): string {
  return group === undefined ? kind : `${kind}-${KEY_LETTERS[group]}`;
}

function iceLayers(style: Style, room: number, floor: string): FloorLayer[] {
  const { grid } = style.maze;
  return [
    style.tint("ice", mix(floor, ICE, 0.16), everyCell),
    stroked("glints", mix(floor, ICE, 0.6), style.passage / 24, "round", (pen, region) =>
      forEachCellIn(grid, region, (cell) => {
        if ((scramble(cell) >>> 0) % CELLS_A_GLINT === 0) traceGlint(pen, { ...style.middleOf(cell), room });
      }),
    ),
  ];
}

/** Two slanting scratches, which show ice where there is no color. */
export function traceGlint(pen: Pen, { x, y, room }: Frame): void {
  for (const [along, half] of [
    [-0.13, 0.36],
    [0.15, 0.2],
  ]) {
    traceLine(
      pen,
      [-half, half].map((reach) => ({ x: x + (along + reach) * room, y: y + (along - reach) * room })),
    );
  }
}
