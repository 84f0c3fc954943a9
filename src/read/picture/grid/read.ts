import type { Maze } from "../../../maze/maze.ts";
import type { Position } from "../../../maze/position.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { lineMaze, tileMaze } from "../../found.ts";
import { findMarks, type MarkedTiles } from "./marks.ts";
import { doorsOf, type Door } from "./outline.ts";
import { hasDoubtfulWalls } from "./paint.ts";
import type { PictureReading } from "../read.ts";
import { recognize } from "./recognize.ts";
import { refusal } from "../refusal.ts";
import { isCell, type Sheet } from "./sheet.ts";

export function readGrid(pixels: Pixels): PictureReading {
  const fit = recognize(pixels);
  if (hasDoubtfulWalls(pixels, fit)) throw refusal("twoToned");
  const { sheet, ink } = fit;
  const doors = doorsOf(sheet);
  const marks = findMarks({ pixels, ink, sheet, doors });
  const { xs, ys } = sheet;
  const { width, height } = pixels;
  const wall = Math.max(xs[1] - xs[0], ys[1] - ys[0]);
  return sheet.unit === "tile"
    ? { maze: mazeOfTiles(sheet, marks, doors), width, height, xs, ys, wall: 0 }
    : { maze: mazeOfLines(sheet, marks), width, height, xs: middlesOf(xs), ys: middlesOf(ys), wall };
}

function middlesOf(edges: readonly number[]): number[] {
  return Array.from({ length: edges.length / 2 }, (_, line) => (edges[2 * line] + edges[2 * line + 1]) / 2);
}

function mazeOfTiles({ tiles, outside, cutSide }: Sheet, { start, goals }: MarkedTiles, doors: readonly Door[]): Maze {
  const { width: cols, height: rows, values: isWall } = tiles;
  const at = (tile: number): Position => ({ row: Math.floor(tile / cols), col: tile % cols });
  // Only the picture tells which open tiles of such a maze are its openings.
  if ((outside || cutSide) && doors.length === 2 && start === undefined && !goals) {
    const marks = { start: at(doors[0].tile), goals: [at(doors[1].tile)] };
    return tileMaze({ rows, cols, isWall, marks }).with({ endsFrom: "openings" });
  }
  const marks = { start: start === undefined ? undefined : at(start), goals: goals?.map(at) };
  return tileMaze({ rows, cols, isWall, marks });
}

function mazeOfLines({ tiles }: Sheet, { start, goals }: MarkedTiles): Maze {
  const { width, height, values } = tiles;
  const [rows, cols] = [height >> 1, width >> 1];
  const everyOther = (top: number, left: number): Uint8Array => {
    const picked = new Uint8Array((rows + 1 - top) * (cols + 1 - left));
    for (let y = top, to = 0; y < height; y += 2) {
      for (let x = left; x < width; x += 2) picked[to++] = values[y * width + x];
    }
    return picked;
  };
  // A mark in an opening belongs to the cell beside it.
  const at = (tile: number): Position => {
    const near = [0, 1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width].map((by) => tile + by);
    const cell = near.find((other) => isCell(other, width) && values[other] === 0) ?? tile;
    return { row: Math.floor(cell / width) >> 1, col: (cell % width) >> 1 };
  };
  const isAbsent = everyOther(1, 1);
  const goalCells = goals && [...new Map(goals.map(at).map((goal) => [goal.row * cols + goal.col, goal])).values()];
  return lineMaze({
    rows,
    cols,
    northWalls: everyOther(0, 1),
    westWalls: everyOther(1, 0),
    isAbsent: isAbsent.includes(1) ? isAbsent : undefined,
    marks: { start: start === undefined ? undefined : at(start), goals: goalCells },
  });
}
