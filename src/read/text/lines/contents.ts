// What stands in the cells of a drawing whose walls are lines.

import { READ } from "../../../i18n/en/read.ts";
import { MazeError, quote } from "../../../maze/error.ts";
import type { Position } from "../../../maze/position.ts";
import { SOUTH, WEST } from "../../../maze/sides.ts";
import { isListed, type ParseOptions } from "../../options.ts";
import { ASCII_SHADE, BOX_SHADE } from "../../../write/text/signs.ts";
import { BLANK, lineOf } from "../char-grid.ts";
import { addSign, type Signs } from "../marks.ts";
import { GROUND, isBoxDrawing, TRAIL } from "../meanings.ts";
import { kindOfSign, type PassageSign } from "../puzzle.ts";
import type { Drawing } from "./posts.ts";

interface Contents {
  readonly signs: Signs;
  /** The characters that stand where a wall between two cells could be. */
  readonly between: ReadonlySet<string>;
  readonly passages: readonly PassageSign[];
  /** Per cell: 1 for a place that is shaded as outside the maze's shape. */
  readonly isShaded: Uint8Array | undefined;
  /** The cells whose signs leave no room for an underscore. */
  readonly hidden: readonly Position[];
}

/** A sign in a gap of the outer wall belongs to the cell inside it. One between two cells is part of a trail. */
export function readCells(drawing: Drawing, options: ParseOptions): Contents {
  const { grid, arms, top, bottom, left, right, across, down, rows, cols, style } = drawing;
  const { names } = grid;
  const isPiece = names.map((name) => kindOfSign(name, options) !== undefined);
  const isFloor = (glyph: number): boolean => !isPiece[glyph] && isListed(options.floorChars, names[glyph]);
  const isSign = Uint8Array.from(names, (name, glyph) =>
    Number(glyph !== BLANK && arms[glyph] === 0 && !isBoxDrawing(name) && !isFloor(glyph)),
  );
  const isShade = names.map((name) => [ASCII_SHADE, BOX_SHADE].includes(name.repeat(3)));
  const isLetter = names.map((name) => /\p{L}/u.test(name));
  const signs: Signs = new Map();
  const between = new Set<string>();
  const passages: PassageSign[] = [];
  const hidden: Position[] = [];
  let isShaded: Uint8Array | undefined;
  for (let y = top; y <= bottom; y++) {
    const row = Math.max(0, Math.ceil((y - top) / down) - 1);
    const isWallLine = style === "underscore" ? y === top : (y - top) % down === 0;
    const line = lineOf(grid, y);
    for (let x = left; x <= right; x++) {
      const glyph = line[x];
      if (isSign[glyph] === 0) continue;
      const col = Math.min(cols - 1, Math.floor((x - left) / across));
      const isWallColumn = (x - left) % across === 0;
      const isPost = isWallColumn && (isWallLine || (style === "underscore" && !isLetter[glyph]));
      if (isPost) continue;
      const isBetween = isWallLine ? y > top && y < bottom : isWallColumn && x > left && x < right;
      const first = left + col * across + 1;
      const isFoot = style === "underscore" && y > top && (y - top) % down === 0;
      if (isFoot && x === first && line.subarray(first, first + across - 1).every((own) => isSign[own]))
        hidden.push({ row, col });
      if (isBetween && isPiece[glyph]) passages.push({ name: names[glyph], row, col, side: isWallLine ? SOUTH : WEST });
      else if (isBetween) between.add(names[glyph]);
      else if (isShade[glyph] && line[first] === glyph && line[first + 2] === glyph) {
        (isShaded ??= new Uint8Array(rows * cols))[row * cols + col] = 1;
      } else if (!isWallLine || !GROUND.has(names[glyph])) addSign(signs, names[glyph], row, col);
    }
  }
  return { signs, between, passages, isShaded, hidden };
}

/** Dots between cells are walls that a robot has not explored, and count as open. */
export function checkBetween({ between, signs }: Contents): void {
  const odd = [...between].find((name) => !signs.has(name) && !TRAIL.has(name) && !GROUND.has(name) && name !== ":");
  if (odd === undefined) return;
  throw new MazeError(READ.betweenCells(quote(odd)));
}
