// One floor of the stack: the printed maze on a slab, with its lines raised into low walls.

import { ConeGeometry, Group, Mesh, MeshLambertMaterial, SphereGeometry, type Object3D } from "three";
import { traceWallTiles } from "../../draw/cells.ts";
import { traceWalls } from "../../draw/walls.ts";
import { cellUnder } from "../../maze/geometry.ts";
import { NO_CELL, type Cell } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { between, toward } from "../../maze/points.ts";
import { DOWN, hasSide, UP } from "../../maze/sides.ts";
import { circle, collect, divided, offset, partsOf, stretchesOf, type Line } from "./lines.ts";
import { buildGem, buildPennant } from "./marks.ts";
import type { WorldColors } from "./palette.ts";
import { beam, raised, Shapes } from "./shapes.ts";
import { isMud, outlineOf, shrunk, type FloorPart } from "./floor-part.ts";
import { buildSpiral } from "./stairs.ts";

export interface Model {
  readonly palette: WorldColors;
  /** The height from one floor to the next. */
  readonly gap: number;
  readonly figureSize: number;
  readonly isSeen: (cell: Cell) => boolean;
}

const HALF_WIDTH = 0.055;
const HEIGHT = 0.26;
const SLAB = 0.14;

export function buildModel(part: FloorPart, model: Model): Shapes {
  const { maze, cells } = part;
  const { grid, open } = maze;
  const { palette, gap, figureSize, isSeen } = model;
  const shapes = new Shapes();
  const ground = palette.isNight ? palette.horizon : palette.paving.clone().lerp(palette.paper, 0.55);
  const hidden = palette.isNight ? palette.near : palette.joint;
  const mud = ground.clone().lerp(palette.mud, 0.6);
  // From afar, stairs read best in one color.
  const bold = { ...palette, wall: palette.stairs.clone().lerp(palette.pale, 0.15), trim: palette.stairs };
  for (const cell of cells) {
    const center = grid.centerOf(cell);
    const outline = outlineOf(grid, cell);
    if (isSeen(cell)) shapes.fill(outline, center, 0, isMud(maze, cell) ? mud : ground);
    else shapes.fill(shrunk(outline, center, 0.3), center, 0, hidden);
    if (cell === maze.startCell) buildPennant(shapes, palette, center, 1.2 * figureSize, 0.6 * figureSize);
    if (maze.goalCells.includes(cell)) buildGem(shapes, palette.gold, center, 0.7 * figureSize, 0.36 * figureSize);
    const seenStairs = (side: number): boolean =>
      hasSide(open[cell], side) && (isSeen(cell) || isSeen(grid.neighbor(cell, side)));
    if (seenStairs(UP) || seenStairs(DOWN)) shapes.fill(shrunk(outline, center, 0.8), center, 0.02, palette.stairs);
    if (seenStairs(UP)) buildSpiral(shapes, bold, { well: center, door: 0, bottom: 0, height: gap, size: 2.6 });
  }
  buildWalls(shapes, part, model);
  return shapes;
}

function buildWalls(shapes: Shapes, part: FloorPart, { palette, isSeen }: Model): void {
  const { maze, floor, cells } = part;
  const isFoggy = !cells.every(isSeen);
  const isSeenAt = (point: Point): boolean => {
    const cell = cellUnder(maze.grid, point, floor);
    return cell !== NO_CELL && isSeen(cell);
  };
  const bordersSeen = (from: Point, to: Point): boolean =>
    [-0.1, 0.1].some((right) => isSeenAt(offset(between(from, to), toward(from, to), 0, right)));
  const stretches = collect((pen) => traceWalls(maze, pen, part))
    .flatMap(stretchesOf)
    .flatMap((line) => (isFoggy ? partsOf(divided(line, 0.5), bordersSeen) : [line]));
  const side = palette.ink.clone().lerp(palette.paper, palette.isNight ? 0.85 : 0.16);
  const profile = beam(HALF_WIDTH, -SLAB, HEIGHT);
  for (const stretch of stretches) {
    const line = overshot(stretch, maze.grid.kind.hasSquareCells ? HALF_WIDTH : HALF_WIDTH / 2);
    shapes.sweep(line, profile.slice(0, 2), side);
    shapes.sweep(line, profile.slice(1, 3), palette.ink);
    shapes.sweep(line, profile.slice(2), side);
    for (const [end, before] of [line, line.toReversed()]) {
      shapes.face(
        profile.map(([right, height]) => raised(offset(end, toward(end, before), 0, right), height)),
        side,
      );
    }
  }
  if (maze.unit !== "tile" || isFoggy) return;
  for (const tiles of collect((pen) => traceWallTiles(maze, pen, part)))
    shapes.prism(tiles, -SLAB, HEIGHT, palette.ink);
}

/** A line that goes a little past both its ends, to close the corners. */
function overshot(line: Line, by: number): Line {
  const past = ([end, before]: Line): Point => offset(end, toward(before, end), by);
  return [past(line), ...line.slice(1, -1), past(line.toReversed())];
}

/** The player: a game piece with a nose that points east. */
export function makePawn({ thread }: WorldColors): Object3D {
  const material = new MeshLambertMaterial({ color: thread, emissive: thread, emissiveIntensity: 0.25 });
  const body = new ConeGeometry(0.3, 0.95, 20).translate(0, 0.48, 0);
  const head = new SphereGeometry(0.22, 20, 12).translate(0, 0.92, 0);
  const nose = new ConeGeometry(0.1, 0.3, 12).rotateZ(-Math.PI / 2).translate(0.32, 0.92, 0);
  return new Group().add(...[body, head, nose].map((part) => new Mesh(part, material)));
}

/** An N under an arrowhead, lying flat, since the keys go by the compass however the stack is turned. */
export function buildCompass(shapes: Shapes, { ink }: WorldColors): void {
  const letter = [
    { x: -0.2, y: -0.4 },
    { x: -0.2, y: -1 },
    { x: 0.2, y: -0.4 },
    { x: 0.2, y: -1 },
  ];
  for (const stroke of stretchesOf(letter)) shapes.sweep(stroke, beam(0.05, 0, 0.02), ink);
  const hub = { x: 0, y: -1.35 };
  shapes.fill(circle(hub, 0.36, 3, -Math.PI / 2), hub, 0, ink);
}
