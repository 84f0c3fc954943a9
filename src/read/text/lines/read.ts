// Reads the walls between the posts of a drawing.

import { READ } from "../../../i18n/en/read.ts";
import { MazeError } from "../../../maze/error.ts";
import { checkCellCount } from "../../../maze/limits.ts";
import { EAST, NORTH, SOUTH, WEST } from "../../../maze/sides.ts";
import type { FoundLines } from "../../found.ts";
import type { ParseOptions } from "../../options.ts";
import { checkBetween, readCells } from "./contents.ts";
import type { CharGrid } from "../char-grid.ts";
import { isBroken, outerWall, type SideName } from "../../outer-wall.ts";
import type { LineReading } from "../reading.ts";
import { ACROSS, UPRIGHT } from "../meanings.ts";
import { findPosts, type Drawing } from "./posts.ts";
import { findAbsent } from "./shape.ts";

export function readLines(grid: CharGrid, arms: Uint8Array, firstLine: number, options: ParseOptions): LineReading {
  const drawing = findPosts(grid, arms, firstLine);
  const { rows, cols } = drawing;
  checkCellCount(rows * cols);
  const walls = { rows, cols, northWalls: readNorthWalls(drawing), westWalls: readWestWalls(drawing) };
  const contents = readCells(drawing, options);
  const { signs, isShaded } = contents;
  // Below the last row is the outer wall, which the way does not depend on.
  for (const { row, col } of contents.hidden) if (row === rows - 1) walls.northWalls[rows * cols + col] = 1;
  const hidden = contents.hidden.filter(({ row }) => row < rows - 1);
  const isAbsent = findAbsent(drawing, walls, isShaded, signs);
  if (!isAbsent) checkOuterWall(walls);
  checkBetween(contents);
  const names = [...signs.keys()];
  const hasWriting = names.length > 3 || names.filter((name) => /[\p{Ll}\d]/u.test(name)).length > 1;
  if (hasWriting && !walls.northWalls.includes(0) && !walls.westWalls.includes(0)) {
    throw new MazeError(READ.ruledTable);
  }
  return { unit: "cell", found: { ...walls, isAbsent }, signs, hidden, passages: contents.passages };
}

/** By glyph: 1 if it has all of these arms. */
function having(arms: Uint8Array, sides: number): Uint8Array {
  return arms.map((own) => Number((own & sides) === sides));
}

function readNorthWalls({ grid, arms, top, left, across, down, rows, cols, style }: Drawing): Uint8Array {
  const { glyphs } = grid;
  const walls = new Uint8Array((rows + 1) * cols);
  const isAcross = arms.map((sides) => Number(sides === ACROSS));
  const [hasEast, hasWest] = [having(arms, 1 << EAST), having(arms, 1 << WEST)];
  // A mark may take an underscore's place, so either end of one counts. Otherwise the middle decides.
  const inset = style === "underscore" ? 1 : across >> 1;
  // A top line of underscores begins with a space, which pasting often trims.
  const slip = style === "underscore" && across === 2 && isSlipped(glyphs.subarray(top * grid.cols + left), isAcross);
  for (let row = 0, wall = 0; row <= rows; row++) {
    let at = (top + row * down) * grid.cols + left - Number(row === 0 && slip);
    for (let col = 0; col < cols; col++, at += across) {
      walls[wall++] =
        across === 1
          ? hasEast[glyphs[at]] & hasWest[glyphs[at + 1]]
          : isAcross[glyphs[at + inset]] | isAcross[glyphs[at + across - inset]];
    }
  }
  return walls;
}

function isSlipped(topLine: Uint8Array, isAcross: Uint8Array): boolean {
  return [1, 0, 1, 0].every((expected, x) => isAcross[topLine[x]] === expected);
}

function readWestWalls({ grid, arms, top, left, across, down, rows, cols, style }: Drawing): Uint8Array {
  const { glyphs, cols: width } = grid;
  const walls = new Uint8Array(rows * (cols + 1));
  const [isUpright, hasSouth, hasNorth] = [UPRIGHT, 1 << SOUTH, 1 << NORTH].map((sides) => having(arms, sides));
  // With no line between two posts, a wall is where they reach for each other.
  const isCompact = down === 1 && style === "box";
  for (let row = 0, wall = 0; row < rows; row++) {
    let at = (top + row * down + ((down + 1) >> 1)) * width + left;
    for (let col = 0; col <= cols; col++, at += across) {
      walls[wall++] = isCompact ? hasSouth[glyphs[at - width]] & hasNorth[glyphs[at]] : isUpright[glyphs[at]];
    }
  }
  return walls;
}

function checkOuterWall(walls: FoundLines): void {
  for (const [name, side] of Object.entries(outerWall(walls))) {
    if (isBroken(side)) throw new MazeError(READ.sideBroken(READ[name as SideName]));
  }
}
