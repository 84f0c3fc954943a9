// Landmarks that tell one place from another: banners, each with its own color and emblem, lamps and ivy.
// They go by the cell's number alone, so they tell nothing about the way.

import { Color, type Vector3 } from "three";
import { beyond } from "../../draw/bends.ts";
import { doorOf, type Door } from "../../maze/geometry.ts";
import type { Cell } from "../../maze/grid.ts";
import { countSides, listSides, STAIRS } from "../../maze/sides.ts";
import { isBridge } from "./bridges.ts";
import { chance } from "./ground.ts";
import { circle, offset } from "./lines.ts";
import { BANNER_COLORS } from "./palette.ts";
import { WALL_HALF_WIDTH, WALL_HEIGHT } from "./scale.ts";
import { raised, type Uv } from "./shapes.ts";
import { gatesOf, type FloorPart } from "./floor-part.ts";
import { EMBLEMS } from "./textures.ts";
import type { Builders } from "./materials.ts";

type Decoration = (builders: Builders, wall: Door, cell: Cell) => void;

const EMBLEM_COLOR = new Color(0xfaf6ee);
const SQUARE: readonly Uv[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export function buildLandmarks(builders: Builders, { maze, cells }: FloorPart): void {
  const { grid, open } = maze;
  for (const cell of cells) {
    const decoration = decorationFor(cell, countSides(open[cell]));
    if (!decoration || (open[cell] & STAIRS) !== 0 || isBridge(maze, cell)) continue;
    const walls = listSides(grid.facesOf(cell) & ~open[cell] & ~gatesOf(maze, cell));
    if (walls.length > 0) decoration(builders, doorOf(grid, cell, pick(walls, cell, 21)), cell);
  }
}

/** Forks and dead ends are the places worth remembering, so they get the most banners. */
function decorationFor(cell: Cell, exits: number): Decoration | undefined {
  const luck = chance(cell, 20);
  if (luck < (exits === 2 ? 0.12 : 0.75)) return hangBanner;
  if (luck > 0.76) return hangLamp;
  return luck < 0.36 ? growIvy : undefined;
}

function pick<Item>(items: readonly Item[], cell: Cell, purpose: number): Item {
  return items[Math.floor(chance(cell, purpose) * items.length)];
}

/** Places a shape on a wall's face. Its points are (to the right, height), and `gap` keeps it off the stone. */
function onWall(wall: Door, gap: number, shape: readonly Uv[]): Vector3[] {
  const outward = { x: wall.outX, y: wall.outY };
  return shape.map(([right, height]) => raised(offset(wall, outward, -WALL_HALF_WIDTH - gap, right), height));
}

function box(halfWidth: number, bottom: number, top: number): Uv[] {
  return SQUARE.map(([u, v]) => [(2 * u - 1) * halfWidth, bottom + v * (top - bottom)]);
}

function hangBanner({ plain, emblem, palette }: Builders, wall: Door, cell: Cell): void {
  const cloth = (inset: number): Uv[] => [
    [0, 0.17 + 1.2 * inset],
    [0.1 - inset, 0.23 + 0.6 * inset],
    [0.1 - inset, 0.53],
    [inset - 0.1, 0.53],
    [inset - 0.1, 0.23 + 0.6 * inset],
  ];
  const color = pick(BANNER_COLORS, cell, 22);
  plain.face(onWall(wall, 0.014, cloth(0)), color);
  plain.face(onWall(wall, 0.015, cloth(0.009)), EMBLEM_COLOR);
  plain.face(onWall(wall, 0.016, cloth(0.013)), color);
  plain.face(onWall(wall, 0.018, box(0.12, 0.525, 0.537)), palette.trim);
  const index = Math.floor(chance(cell, 23) * EMBLEMS.length);
  const uvs = SQUARE.map(([u, v]): Uv => [(index + u) / EMBLEMS.length, v]);
  emblem.face(onWall(wall, 0.018, box(0.07, 0.31, 0.45)), EMBLEM_COLOR, uvs);
}

function hangLamp({ plain, bright, glow, palette }: Builders, wall: Door): void {
  const place = beyond(wall, -WALL_HALF_WIDTH - 0.036);
  const roof = circle(place, 0.036, 6);
  bright.prism(circle(place, 0.023, 6), 0.42, 0.475, palette.flame);
  for (const bar of circle(place, 0.024, 6).slice(1)) plain.prism(circle(bar, 0.0025, 3), 0.42, 0.475, palette.trim);
  plain.cone(roof, 0.475, raised(place, 0.51), palette.trim);
  plain.cone(roof, 0.475, raised(place, 0.47), palette.trim);
  plain.cone(circle(place, 0.028, 6), 0.42, raised(beyond(wall, -WALL_HALF_WIDTH), 0.38), palette.trim);
  if (!palette.isNight) return;
  const light = palette.flame.clone().multiplyScalar(0.55);
  glow.face(onWall(wall, 0.013, box(0.24, 0.26, WALL_HEIGHT)), light, SQUARE);
  const pool = circle(beyond(wall, -0.36), 0.45, 4, Math.PI / 4).slice(1);
  const corners = pool.reverse().map((corner) => raised(corner, 0.009));
  glow.face(corners, light.multiplyScalar(0.3), SQUARE);
}

function growIvy({ plain, palette }: Builders, wall: Door, cell: Cell): void {
  for (let strand = 0; strand < 4; strand++) {
    const leaves = 3 + 8 * chance(cell, 30 + strand);
    for (let leaf = 0; leaf < leaves; leaf++) {
      const luck = chance(cell, 40 + 16 * strand + leaf);
      const side = leaf % 2 === 0 ? 1 : -1;
      const stem = { x: 0.06 * (strand - 1.5) + 0.012 * Math.sin(leaf + strand), y: WALL_HEIGHT - 0.028 * leaf };
      const angle = side * (0.5 + 0.5 * luck) - Math.PI / 2;
      const way = { x: Math.cos(angle), y: Math.sin(angle) };
      const outline = LEAF.map(([ahead, right]) => offset(stem, way, ahead, right)).map(({ x, y }): Uv => [x, y]);
      plain.face(onWall(wall, 0.014 + 0.012 * luck, outline), palette.leaf.clone().multiplyScalar(0.6 + 0.7 * luck));
    }
  }
}

const LEAF: readonly Uv[] = [
  [0, 0],
  [0.008, -0.014],
  [0.024, -0.014],
  [0.048, 0],
  [0.024, 0.014],
  [0.008, 0.014],
];
