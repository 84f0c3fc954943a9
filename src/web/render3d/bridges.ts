// At a weave's crossing, one passage climbs over steps and the other goes through an arch beneath them.
//
//          ____
//       _-' __ '-_         Seen from the tunnel's mouth.
//    _-'   |  |   '-_

import { openCrossings } from "../../draw/bridges.ts";
import { isTunnel } from "../../maze/crossings.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { EAST, hasSide, SOUTH } from "../../maze/sides.ts";
import { offset } from "./lines.ts";
import { WALL_HALF_WIDTH, WALL_HEIGHT } from "./scale.ts";
import { bar, raised, type ProfilePoint } from "./shapes.ts";
import { isMud, type FloorPart } from "./floor-part.ts";
import { buildPost } from "./walls.ts";
import type { Builders } from "./materials.ts";

export const DECK_HEIGHT = 0.53;
/** From the middle of the bridge to the end of its deck, and to the foot of its steps. */
const DECK = 0.27;
const FOOT = 0.72;
const STEPS = 8;
const RUN = (FOOT - DECK) / (STEPS - 1);
const ARCH_RADIUS = 0.24;
const ARCH_SPRING = 0.26;
const ARCH_PIECES = 11;
const INSIDE = 0.5 - WALL_HALF_WIDTH;

export interface Bridge {
  readonly center: Point;
  /** The way that the upper passage runs. */
  readonly way: Point;
  readonly isMuddy: boolean;
}

export function bridgesOf({ maze, region }: FloorPart): Bridge[] {
  return openCrossings(maze, region).map(({ cell, tunnel }) => ({
    center: maze.grid.centerOf(cell),
    way: tunnel === EAST ? { x: 0, y: 1 } : { x: 1, y: 0 },
    isMuddy: isMud(maze, cell),
  }));
}

/** Whether an open tunnel passes under a cell. */
export function isBridge({ grid, open }: Maze, cell: Cell): boolean {
  return [EAST, SOUTH].some((side) => {
    const mouth = cell - grid.offsets[side];
    return hasSide(open[mouth], side) && isTunnel(grid, mouth, side);
  });
}

/** The height of a line that is pulled taut over a bridge's steps, or 0 away from it. */
export function heightOn({ center, way }: Bridge, { x, y }: Point): number {
  const along = Math.abs((x - center.x) * way.x + (y - center.y) * way.y);
  const across = Math.abs((x - center.x) * way.y + (y - center.y) * way.x);
  return across > 0.45 ? 0 : DECK_HEIGHT * Math.max(0, Math.min(1, (FOOT + RUN - along) / (STEPS * RUN)));
}

export function buildBridge(builders: Builders, bridge: Bridge): void {
  const { center, way } = bridge;
  for (const sign of [-1, 1]) {
    const facing = { x: sign * way.x, y: sign * way.y };
    buildSteps(builders, { ...bridge, way: facing });
    buildArch(builders, offset(center, facing, 0, 0.5), facing);
    for (const ahead of [-0.5, 0.5]) buildPost(builders, offset(center, facing, ahead, 0.5), 4, WALL_HEIGHT + 0.1);
  }
  const vault = archRibs(ARCH_RADIUS).reverse();
  const mouths = [-1, 1].map((sign) => offset(center, way, 0, sign * (0.5 + WALL_HALF_WIDTH + 0.006)));
  const { stone, palette } = builders;
  stone.sweep(mouths, [[-ARCH_RADIUS, 0], ...vault, [ARCH_RADIUS, 0]], palette.joint);
}

/** The round top of an arch, from right to left. */
function archRibs(radius: number): ProfilePoint[] {
  return Array.from({ length: ARCH_PIECES + 1 }, (_, i) => {
    const angle = (Math.PI * i) / ARCH_PIECES;
    return [radius * Math.cos(angle), ARCH_SPRING + radius * Math.sin(angle)];
  });
}

/** One half of the deck, and the steps that lead down from it. */
function buildSteps({ plain, paving, palette }: Builders, { center, way, isMuddy }: Bridge): void {
  const slab = (from: number, to: number): Point[] =>
    [
      [from, -INSIDE],
      [to, -INSIDE],
      [to, INSIDE],
      [from, INSIDE],
      [from, -INSIDE],
    ].map(([ahead, right]) => offset(center, way, ahead, right));
  const tread = isMuddy ? palette.mud : palette.wall.clone().lerp(palette.paving, 0.6);
  const riser = palette.paving.clone().lerp(palette.joint, 0.5);
  paving.fill(slab(0, DECK - 0.04), center, DECK_HEIGHT + 0.002, isMuddy ? palette.mud : palette.paving);
  for (let step = 0; step < STEPS; step++) {
    const top = DECK_HEIGHT * (1 - step / STEPS);
    const edge = DECK + step * RUN;
    plain.prism(slab(edge - (step === 0 ? 0.02 : RUN), edge), 0, top - 0.012, riser);
    plain.prism(slab(step === 0 ? 0 : edge - RUN, edge + 0.008), top - 0.012, top, tread);
  }
}

/** A wall across the tunnel's mouth with an archway in it. The mouth lies to the right of `way`. */
function buildArch({ stone, plain, palette }: Builders, middle: Point, way: Point): void {
  const top = WALL_HEIGHT + 0.03;
  const opening = archRibs(ARCH_RADIUS);
  const edge: ProfilePoint[] = [[0.5, 0], [ARCH_RADIUS, 0], ...opening, [-ARCH_RADIUS, 0], [-0.5, 0]];
  for (const sign of [-1, 1]) {
    for (let i = 1; i < edge.length; i++) {
      const profile: ProfilePoint[] = [edge[i], edge[i - 1], [edge[i - 1][0], top], [edge[i][0], top]];
      const corners = profile.map(([at, height]) =>
        raised(offset(middle, way, sign * at, sign * WALL_HALF_WIDTH), height),
      );
      if (Math.abs(edge[i][0] - edge[i - 1][0]) > 1e-6) stone.face(corners, palette.wall);
    }
  }
  const outer = archRibs(ARCH_RADIUS + 0.055);
  for (let i = 1; i <= ARCH_PIECES; i++) {
    const profile = [opening[i], opening[i - 1], outer[i - 1], outer[i]];
    const corners = profile.map(([at, height]) => raised(offset(middle, way, at, WALL_HALF_WIDTH + 0.006), height));
    plain.face(corners, i % 2 === 0 ? palette.trim : palette.joint);
  }
  const ends = [offset(middle, way, -0.5), offset(middle, way, 0.5)];
  plain.sweep(ends, bar(WALL_HALF_WIDTH + 0.012, top, top + 0.022), palette.trim);
}
