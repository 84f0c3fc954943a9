// Our own drawings of several floors, which stand side by side under their headings.

import { READ } from "../../i18n/en/read.ts";
import { MazeError } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Position } from "../../maze/position.ts";
import { lineMaze, tileMaze } from "../found.ts";
import { refusePieces, refuseUnused, type ParseOptions } from "../options.ts";
import {
  DOWN_SIGN,
  ENDS_ON_STAIRS,
  GOAL,
  START,
  START_AND_GOAL,
  UP_AND_DOWN,
  UP_SIGN,
} from "../../write/text/signs.ts";
import { boundsOf, countGlyphs, cut, glyphsIn, isInk, trimmed, wholeOf, type CharGrid } from "./char-grid.ts";
import { charGridOf } from "./columns.ts";
import type { TextReading } from "./reading.ts";
import { readLines } from "./lines/read.ts";
import { chooseMarks, type Signs } from "./marks.ts";
import { BRICK } from "./meanings.ts";
import { splitLines } from "./find/blocks.ts";
import { armsIn, hasLineWalls } from "./lines/strokes.ts";
import { readTiles } from "./tiles/read.ts";

const HEADINGS = /Floor\s1[^\S\n]+Floor\s2\b/;
/** The legend, a caption or a code fence. The only small letters in a drawing are those of `ENDS_ON_STAIRS`. */
const AFTER_DRAWING = /[a-fh-rt-z`]/;

/** Undefined where the text has no such headings. */
export function readFloors(text: string, options: ParseOptions): Maze | undefined {
  const at = text.includes("Floor") ? text.search(HEADINGS) : -1;
  if (at < 0) return undefined;
  refuseUnused(options, READ.aFloorPlan);
  refusePieces(options, READ.aFloorPlan);
  const [headings, ...rest] = splitLines(text.slice(text.lastIndexOf("\n", at) + 1));
  const end = rest.findIndex((line) => AFTER_DRAWING.test(line));
  const grid = charGridOf(end < 0 ? rest : rest.slice(0, end));
  // The first line's indent may be trimmed or be a tab, so only the steps between the headings count.
  const starts = Array.from(headings.matchAll(/Floor/g), ({ index }) => index);
  const { left: indent } = boundsOf(grid, isInk);
  const lefts = [...starts.map((start) => Math.min(grid.cols, indent + start - starts[0])), grid.cols];
  const readings = starts.map((_, level) =>
    readFloor(cut(grid, { ...wholeOf(grid), left: lefts[level], right: lefts[level + 1] }), level),
  );
  return stackFloors(readings);
}

function readFloor(panel: CharGrid, level: number): TextReading {
  const arms = armsIn(panel);
  if (hasLineWalls(panel, arms)) return readLines(panel, arms, 2, {});
  const tiles = trimmed(panel);
  if (tiles.rows === 0) throw new MazeError(READ.emptyFloor(level + 1));
  const walls = glyphsIn(countGlyphs(tiles)).filter((glyph) => BRICK.has(tiles.names[glyph]));
  return readTiles(tiles, { walls }, { wallChars: [...BRICK].join("") });
}

function stackFloors(readings: readonly TextReading[]): Maze {
  const { unit } = readings[0];
  const { rows, cols } = readings[0].found;
  const odd = readings.findIndex(({ found, unit: own }) => found.rows !== rows || found.cols !== cols || own !== unit);
  if (odd >= 0) throw new MazeError(READ.floorDiffers(odd + 1));
  const shared = {
    rows,
    cols,
    floors: readings.length,
    stairs: stairsOf(readings),
    marks: chooseMarks(endsOf(readings), {}),
  };
  const tiles = readings.flatMap((reading) => (reading.unit === "tile" ? [reading.found.isWall] : []));
  if (unit === "tile") return tileMaze({ ...shared, isWall: stack(tiles) });
  const lines = readings.flatMap((reading) => (reading.unit === "cell" ? [reading.found] : []));
  const isShaped = lines.some(({ isAbsent }) => isAbsent);
  return lineMaze({
    ...shared,
    northWalls: stack(lines.map(({ northWalls }) => northWalls)),
    westWalls: stack(lines.map(({ westWalls }) => westWalls)),
    isAbsent: isShaped ? stack(lines.map(({ isAbsent }) => isAbsent ?? new Uint8Array(rows * cols))) : undefined,
  });
}

function placesOf(readings: readonly TextReading[], names: readonly string[]): Required<Position>[] {
  return readings.flatMap(({ signs }, floor) =>
    names.flatMap((name) => signs.get(name) ?? []).map((place) => ({ ...place, floor })),
  );
}

/** Either end of a flight gives it, since a tile may have to show something else. */
function stairsOf(readings: readonly TextReading[]): Position[] {
  const feet = placesOf(readings, [UP_SIGN, UP_AND_DOWN, ...ENDS_ON_STAIRS]);
  const heads = placesOf(readings, [DOWN_SIGN, UP_AND_DOWN]);
  if (heads.some(({ floor }) => floor === 0)) throw new MazeError(READ.stairsBelow);
  return [...feet, ...heads.map((head) => ({ ...head, floor: head.floor - 1 }))];
}

function endsOf(readings: readonly TextReading[]): Signs {
  const ends = [START, GOAL, START_AND_GOAL].map((name): [string, Position[]] => [
    name,
    placesOf(readings, [...new Set([name, name.toLowerCase()])]),
  ]);
  return new Map(ends.filter(([, places]) => places.length > 0));
}

function stack(floors: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(floors.length * floors[0].length);
  floors.forEach((floor, level) => all.set(floor, level * floor.length));
  return all;
}
