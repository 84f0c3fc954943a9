// A QR code, a table and a chessboard all lie on a grid. This asks whether a sheet is built like a maze.

import type { Area } from "../../../maze/lattices/lattice.ts";
import { clamp, areaOf, forEachOnRim, peel, wholeBox, type Plane } from "../box.ts";
import { doorsOf } from "./outline.ts";
import type { Cause } from "../refusal.ts";
import { pitchOf, type Sheet } from "./sheet.ts";

/** A letter or an icon can pass for a small maze. */
export function isSmall({ tiles }: Sheet): boolean {
  return tiles.values.length < 120;
}

/**
 * Why a sheet is no maze, or else how much there is to doubt about it. A picture can often be read two
 * ways, with wall and floor swapped or with a frame as the outer wall; the true one leaves less doubt.
 */
export function judge(sheet: Sheet): Cause | number {
  const { tiles, unit, clutter, outside } = sheet;
  const { width, height } = tiles;
  if (Math.min(width, height) < (unit === "cell" ? 3 : 5) || Math.max(width, height) < 5) return "plain";
  const { floor, regions, rooms, diagonals, masses } = census(tiles);
  const doors = doorsOf(sheet).length;
  const walls = width * height - floor;

  if (unit === "tile" && diagonals > 2 + 0.05 * width * height) return "scattered";
  if (doors > (outside ? 4 : Math.max(4, 0.08 * (width + height)))) return "noGrid";
  if (regions > Math.min(1.5 + floor / 12, 4 + floor / 30)) return "cells";
  // Any drawing looks like scattered walls on a grid that is fine enough, so only a coarse one may be sparse.
  const mostRooms = outside ? 0.12 : unit === "cell" && pitchOf(sheet.xs) < 5 ? 0.25 : 0.62;
  if (floor < (outside ? 40 : 5) || rooms > mostRooms * floor) return "plain";
  if (unit === "tile" && repeatedShare(tiles) > 0.08) return "noGrid";
  if (isSplit(sheet)) return "several";
  // At a few pixels a cell, all that shows of crossings is that they part the floor.
  const mayBeWoven = unit === "cell" && pitchOf(sheet.xs) < 3.5 && regions > 2;
  if (mayBeWoven || (regions > 1 && clutter * floor > 10)) return "woven";

  const isCorridor = Math.min(width, height) === 3 && doors === 2 && clutter === 0;
  const ring = outside || isCorridor ? Infinity : wallsOnRing(tiles);
  // Labels in a margin look like doors in a wall.
  const mayBeFrame = doors === 0 || clutter > 0;
  const oddities = [
    ring === 0,
    ring === 0 || (mayBeFrame && ring <= Math.min(4, (width + height - 20) / 6)),
    mayBeFrame && ring <= clamp((width + height - 16) / 3, 0, 4),
    doors === 1 && isSmall(sheet),
    regions > 1,
    regions > 2 || (regions > 1 && doors > 2),
    doors > 2,
    clutter > 0.6,
    rooms > 0.3 * floor,
    outside !== undefined || sheet.cutSide !== undefined || masses > 0.25 * walls,
  ];
  const doubt = oddities.filter(Boolean).length;
  const isSlight = Math.min(width, height) < 5 || (isSmall(sheet) && doors > 2);
  return doubt > (isSlight ? 0 : isSmall(sheet) ? 2 : 3) ? "noGrid" : doubt;
}

interface Census {
  readonly floor: number;
  /** Separate parts of the floor, less its loops. */
  readonly regions: number;
  /** Squares of two by two tiles: all floor, all wall, and checkered. */
  readonly rooms: number;
  readonly masses: number;
  readonly diagonals: number;
}

/** Counts the sixteen patterns of two by two tiles. Euler's formula gives the regions from them, with no search. */
function census({ width, height, values }: Plane): Census {
  const counts = new Uint32Array(16);
  const solid = new Uint8Array(width).fill(1);
  const rowAt = (y: number): Uint8Array =>
    y < 0 || y === height ? solid : values.subarray(y * width, (y + 1) * width);
  for (let y = 0; y <= height; y++) {
    const [above, below] = [rowAt(y - 1), rowAt(y)];
    let pattern = 0b11;
    for (let x = 0; x < width; x++) {
      pattern = ((pattern << 2) & 0b1100) | (above[x] << 1) | below[x];
      counts[pattern]++;
    }
    counts[((pattern << 2) & 0b1100) | 0b11]++;
  }
  const sum = (...patterns: number[]): number => patterns.reduce((total, pattern) => total + counts[pattern], 0);
  const diagonals = sum(0b0110, 0b1001);
  return {
    floor: sum(0, 2, 4, 6, 8, 10, 12, 14),
    regions: (sum(7, 11, 13, 14) - sum(1, 2, 4, 8) + 2 * diagonals) / 4,
    rooms: counts[0],
    masses: Math.max(0, counts[15] - 2 * (width + height)),
    diagonals,
  };
}

/** Mazes side by side on a ground in their walls' color have more than one wall's thickness between them. */
function isSplit({ tiles: { width, height, values }, unit }: Sheet): boolean {
  const hasDivider = (lines: number, step: number, length: number, along: number): boolean => {
    let [solid, hasFloor] = [0, false];
    for (let line = 0; line < lines; line++) {
      let walls = 0;
      while (walls < length && values[line * step + walls * along] === 1) walls++;
      if (walls < length && hasFloor && solid > (unit === "cell" ? 2 : 1)) return true;
      solid = walls === length ? solid + 1 : 0;
      hasFloor ||= walls < length;
    }
    return false;
  };
  return hasDivider(height, width, width, 1) || hasDivider(width, 1, height, width);
}

/** The walls on the ring just inside the outer wall. A frame leaves that ring free, though a title may break the frame. */
function wallsOnRing(tiles: Plane): number {
  const wallsOn = (part: Area): number => {
    let walls = 0;
    forEachOnRim(tiles.width, part, (tile) => (walls += tiles.values[tile]));
    return walls;
  };
  const box = peel(wholeBox(tiles), (side) => wallsOn(side) > 0.7 * areaOf(side));
  return wallsOn(box);
}

/** The share of rows, or of columns, that repeat their neighbor. Many do when the true tiles are larger. */
function repeatedShare({ width, height, values }: Plane): number {
  const share = (lines: number, step: number, length: number, along: number): number => {
    let repeats = 0;
    for (let line = 1; line < lines; line++) {
      let changes = 0;
      const most = length / 50;
      for (let i = 0, at = line * step; i < length && changes <= most; i++, at += along) {
        changes += values[at] ^ values[at - step];
      }
      if (changes <= most) repeats++;
    }
    return (repeats - 2) / lines;
  };
  return Math.min(share(height, width, width, 1), share(width, 1, height, width));
}
