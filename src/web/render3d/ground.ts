// The ground: a paved panel for each cell, so that steps can be counted, and mud with reeds where it costs more.

import { pointAt } from "../../maze/geometry.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { between, toward } from "../../maze/points.ts";
import { scramble } from "../../maze/random.ts";
import { DOWN, hasSide, STAIRS } from "../../maze/sides.ts";
import { circle, divided, offset, type Line } from "./lines.ts";
import { raised } from "./shapes.ts";
import { isMud, outlineOf, shrunk, type FloorPart } from "./floor-part.ts";
import { WELL_RADIUS, wellOf } from "./stairs.ts";
import type { Builders } from "./materials.ts";

export function buildGround(builders: Builders, { maze, cells }: FloorPart): void {
  const { grid, open } = maze;
  const { paving, palette } = builders;
  for (const cell of cells) {
    const center = grid.centerOf(cell);
    const outline = outlineOf(grid, cell);
    const panel = shrunk(outline, center, 0.965);
    const isMuddy = isMud(maze, cell);
    const color = (isMuddy ? palette.mud : palette.paving).clone().multiplyScalar(0.94 + 0.06 * chance(cell, 0));
    if ((open[cell] & STAIRS) !== 0) color.lerp(palette.stairs, 0.72);
    paving.band(outline, panel, 0, isMuddy ? color : palette.joint);
    if (hasSide(open[cell], DOWN)) {
      const well = wellOf(maze, cell - grid.floorSize);
      const edge = divided(panel, 0.06);
      const rim = edge.map((point) => offset(well, toward(well, point), WELL_RADIUS));
      paving.band(edge, rim, 0, color);
    } else if (isMuddy) buildMud(builders, cell, panel, center);
    else paving.fill(panel, center, 0, color);
  }
}

/** A number from 0 to 1 that is always the same for a cell and a purpose. */
export function chance(cell: Cell, purpose: number): number {
  return (scramble(scramble(cell) + purpose) >>> 0) / 2 ** 32;
}

function buildMud({ plain, palette }: Builders, cell: Cell, panel: Line, center: Point): void {
  plain.fill(panel, center, 0, palette.mud);
  const water = palette.mud.clone().lerp(palette.zenith, 0.4);
  for (let i = 0; i < 3; i++) {
    const middle = pointAt(center, 0.2, 2.1 * i + 6 * chance(cell, 1));
    const size = 0.06 + 0.07 * chance(cell, 2 + i);
    const puddle = circle(middle, size, 16).map((point, corner) =>
      between(middle, point, 1 + 0.14 * Math.sin((corner * 3 * Math.PI) / 8 + i + cell)),
    );
    plain.fill(puddle, middle, 0.002, water);
  }
  divided(panel, 0.45).forEach((edge, tuft) => {
    const root = between(center, edge, 0.66 + 0.14 * chance(cell, 10 + tuft));
    for (let blade = 0; blade < 4; blade++) {
      const luck = chance(cell, 100 + 4 * tuft + blade);
      const tip = raised(pointAt(root, 0.04, 1.6 * blade + luck), 0.06 + 0.08 * luck);
      plain.cone(circle(root, 0.008, 3), 0, tip, palette.leaf);
    }
  });
}
