// Stone walls with a dark top, and a post at every corner and end.

import { Color } from "three";
import { traceWallTiles } from "../../draw/cells.ts";
import { traceWalls } from "../../draw/walls.ts";
import { edgeOf } from "../../maze/geometry.ts";
import type { Edge, Point } from "../../maze/lattices/lattice.ts";
import { isIn } from "../../maze/points.ts";
import { listSides } from "../../maze/sides.ts";
import { circle, clipped, collect, divided, stretchesOf, type Line } from "./lines.ts";
import { WALL_HALF_WIDTH, WALL_HEIGHT } from "./scale.ts";
import { bar, beam, raised, type ProfilePoint } from "./shapes.ts";
import { gatesOf, type FloorPart } from "./floor-part.ts";
import type { Builders } from "./materials.ts";

const CAP_THICKNESS = 0.022;
const BODY = beam(WALL_HALF_WIDTH, 0, WALL_HEIGHT - CAP_THICKNESS);
const CAP = bar(WALL_HALF_WIDTH + 0.012, WALL_HEIGHT - CAP_THICKNESS, WALL_HEIGHT);
const PLINTH = beam(WALL_HALF_WIDTH + 0.008, 0, 0.022);
/** The heights are all but level, and tell the shade's texture how far it is from the wall. */
const SHADE: ProfilePoint[] = [
  [0.3, 0.002],
  [0, 0.007],
  [-0.3, 0.002],
];
const SHADE_COLOR = new Color(0x1c1a24);

export function buildWalls(builders: Builders, part: FloorPart): void {
  const { maze } = part;
  const { stone, plain, shade, palette } = builders;
  const isSquare = maze.grid.kind.hasSquareCells;
  // On a square grid only a bridge's rails leave the grid lines, and bridges.ts builds those its own way.
  const lines = collect((pen) => traceWalls(maze, pen, part)).filter(
    (line) => !isSquare || line.every(({ x }) => Number.isInteger(x)),
  );
  const posts = new Map<string, Point>();
  for (const stretch of lines.flatMap(stretchesOf)) {
    // A little overlap leaves no crack where a curve goes on in the next part.
    for (const piece of clipped(stretch, part.area, 0.006)) {
      stone.sweep(piece, BODY, palette.wall);
      plain.sweep(piece, CAP, palette.trim);
      plain.sweep(piece, PLINTH, palette.joint);
    }
    for (const piece of clipped(stretch, part.area, 0)) shade.sweep(piece, SHADE, SHADE_COLOR);
    for (const end of [stretch[0], stretch[stretch.length - 1]]) {
      if (isIn(part.area, end)) posts.set(`${Math.round(end.x * 50)},${Math.round(end.y * 50)}`, end);
    }
  }
  for (const place of posts.values()) buildPost(builders, place, isSquare ? 4 : 6);
  for (const cell of part.cells) {
    for (const side of listSides(gatesOf(maze, cell))) buildGate(builders, edgeOf(maze.grid, cell, side));
  }
  if (maze.unit !== "tile") return;
  for (const tiles of collect((pen) => traceWallTiles(maze, pen, part))) {
    plain.fill(tiles, tiles[0], WALL_HEIGHT - CAP_THICKNESS, palette.trim);
  }
}

/** No move leads through an opening in the outer wall, so a low gate stands in it. */
function buildGate({ plain, palette }: Builders, { from, to }: Edge): void {
  for (const height of [0.04, 0.19]) plain.sweep([from, to], bar(0.004, height, height + 0.01), palette.trim);
  const pickets = divided([from, to], 0.07);
  pickets.forEach((place, i) => {
    const top = 0.22 + 0.08 * Math.sin((Math.PI * i) / (pickets.length - 1));
    plain.prism(circle(place, 0.005, 4), 0, top, palette.trim);
    plain.cone(circle(place, 0.011, 4), top, raised(place, top + 0.03), palette.trim);
  });
}

export function buildPost({ plain, palette }: Builders, place: Point, corners: number, top = WALL_HEIGHT + 0.02): void {
  const ring = (halfWidth: number): Line =>
    circle(place, halfWidth / Math.cos(Math.PI / corners), corners, Math.PI / corners);
  const eaves = ring(0.078);
  plain.prism(ring(0.064), 0, top, palette.wall);
  plain.prism(ring(0.072), 0, 0.04, palette.joint);
  plain.prism(eaves, top - 0.004, top + 0.018, palette.trim);
  plain.cone(eaves, top - 0.004, raised(place, top - 0.03), palette.trim);
  plain.cone(eaves, top + 0.018, raised(place, top + 0.065), palette.trim);
}
