// Finds a sheet's outer wall, and drops what lies beyond it.

import type { Area } from "../../../maze/lattices/lattice.ts";
import { flood, floodAll } from "../blobs.ts";
import { boxAround, cut, forEachOnRim, inset, wholeBox, type Plane } from "../box.ts";
import { cutSheet, type Sheet } from "./sheet.ts";

const [FLOOR, BLOCKED, OPEN_SPACE, OUTSIDE, PIECE, MAZE] = [0, 1, 2, 3, 4, 5];

/** Where the picture around a maze has the color of its walls, keeps one wall's thickness of it. */
export function trimSolidRim(sheet: Sheet): Sheet {
  const { width, height, values } = sheet.tiles;
  const depth = (first: number, step: number, lines: number, along: number, length: number): number => {
    const gapsIn = (line: number): number => {
      let gaps = 0;
      for (let i = 0; i < length; i++) gaps += values[first + line * step + i * along] ^ 1;
      return gaps;
    };
    let solid = 0;
    while (solid < lines / 2 - 1 && gapsIn(solid) === 0) solid++;
    if (sheet.unit === "cell") return Math.max(0, solid - 1) & ~1;
    // A double wall stays, as a maze of even size has one; a wall with its openings needs nothing behind it.
    const isOuterWall = gapsIn(solid) <= 2 && gapsIn(solid + 1) > 2 * gapsIn(solid);
    return isOuterWall ? solid : solid > 2 ? solid - 1 : 0;
  };
  return cutSheet(sheet, {
    left: depth(0, 1, width, width, height),
    top: depth(0, width, height, 1, width),
    right: width - depth(width - 1, -1, width, width, height),
    bottom: height - depth((height - 1) * width, -width, height, 1, width),
  });
}

/** A large maze of tiles that runs off one side of its picture can still be solved between its two openings. */
export function withCutSide(sheet: Sheet, picture: Plane): Sheet | undefined {
  const { tiles, xs, ys, unit } = sheet;
  if (unit === "cell" || Math.min(tiles.width, tiles.height) < 20) return undefined;
  const margins = {
    left: xs[0],
    top: ys[0],
    right: picture.width - xs[tiles.width],
    bottom: picture.height - ys[tiles.height],
  };
  if (doorsOf(sheet).length <= 6) return undefined;
  return WAYS_OUT.filter(({ side }) => margins[side] < 1)
    .map(({ side }) => ({ ...sheet, cutSide: side }))
    .find((other) => doorsOf(other).length === 2);
}

/** Whether the rim is open in longer stretches than a few wide gates would make. */
export function isShaped({ tiles }: Sheet): boolean {
  const { width, values } = tiles;
  let pairs = 0;
  forEachOnRim(width, wholeBox(tiles), (tile) => {
    const isLevel = tile < width || tile >= values.length - width;
    const next = isLevel && tile % width < width - 1 ? tile + 1 : tile + width;
    if (values[tile] === 0 && values[next] === 0) pairs++;
  });
  return pairs > 4;
}

/**
 * Cuts a shaped maze free of the open space around it. Open space is two tiles wide and an opening
 * is one, so the space does not leak in. Nothing, unless one piece is plainly the maze.
 */
export function cutOutShape(sheet: Sheet): Sheet | undefined {
  const padded = cut(sheet.tiles, inset(wholeBox(sheet.tiles), -2));
  const { width, values } = padded;
  for (let at = 0; at < values.length - width - 1; at++) {
    if (((values[at] | values[at + 1] | values[at + width] | values[at + width + 1]) & BLOCKED) === 0) {
      values[at] = values[at + 1] = values[at + width] = values[at + width + 1] = OPEN_SPACE;
    }
  }
  flood(padded, 0, OUTSIDE);
  for (let at = 0; at < values.length; at++) if (values[at] === OPEN_SPACE) values[at] = FLOOR;
  const [main, second] = floodAll(padded, FLOOR, PIECE, 2);
  if (!main || (second && second.runs > 0.4 * main.runs)) return undefined;
  flood(padded, main.seed, MAZE);

  const places = cut(padded, inset(wholeBox(padded), 2));
  const box = withOuterWall(places, boxAround(places, MAZE) ?? wholeBox(places));
  const tiles = { ...places, values: places.values.map((place) => Number(place !== MAZE)) };
  const outside = { ...places, values: places.values.map((place) => Number(place === OUTSIDE)) };
  const shape = cutSheet({ ...sheet, tiles, outside }, box);
  // A plain maze has no outside left, once the title or the arrow beside it is gone.
  return shape.outside?.values.includes(1) ? shape : cutSheet(sheet, box);
}

/** Widens the box of a maze's floor by a tile, but not on a side where an opening reaches out already. */
function withOuterWall({ width, height, values }: Plane, { left, top, right, bottom }: Area): Area {
  const needsWall = (line: Area, outward: number): number => {
    let isWalled = false;
    forEachOnRim(width, line, (at) => (isWalled ||= values[at] === MAZE && values[at + outward] === BLOCKED));
    return Number(isWalled);
  };
  return {
    left: Math.max(0, left - needsWall({ left, top, right: left + 1, bottom }, -1)),
    top: Math.max(0, top - needsWall({ left, top, right, bottom: top + 1 }, -width)),
    right: Math.min(width, right + needsWall({ left: right - 1, top, right, bottom }, 1)),
    bottom: Math.min(height, bottom + needsWall({ left, top: bottom - 1, right, bottom }, width)),
  };
}

/** A floor tile in the outer wall, and the way out from it. */
export interface Door {
  readonly tile: number;
  readonly dx: number;
  readonly dy: number;
}

const WAYS_OUT = [
  { side: "top", dx: 0, dy: -1 },
  { side: "bottom", dx: 0, dy: 1 },
  { side: "left", dx: -1, dy: 0 },
  { side: "right", dx: 1, dy: 0 },
] as const;

/** In reading order. */
export function doorsOf({ tiles, outside, cutSide }: Sheet): Door[] {
  const { width, height, values } = tiles;
  const doors: Door[] = [];
  const visit = (tile: number): void => {
    if (values[tile] === 1) return;
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const way = WAYS_OUT.find(({ dx, dy }) => {
      const isOff = x + dx < 0 || x + dx === width || y + dy < 0 || y + dy === height;
      return isOff || outside?.values[tile + dy * width + dx] === 1;
    });
    if (way && way.side !== cutSide) doors.push({ tile, dx: way.dx, dy: way.dy });
  };
  if (outside) for (let tile = 0; tile < values.length; tile++) visit(tile);
  else forEachOnRim(width, wholeBox(tiles), visit);
  return doors;
}
