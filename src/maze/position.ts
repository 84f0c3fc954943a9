import { MAZE, USING } from "../i18n/en/maze.ts";
import { MazeError, quote, spellControls } from "./error.ts";

/** A place in a maze, counted from 0. On a polar grid the row is the ring. */
export interface Position {
  readonly row: number;
  readonly col: number;
  /** Left out where the maze has one floor. */
  readonly floor?: number;
}

/** For plain JavaScript, where an array or `{ x, y }` would otherwise seem to lie off the grid. */
export function checkPosition(position: Position | undefined): void {
  if (typeof position?.row === "number" && typeof position.col === "number") return;
  throw new MazeError(MAZE.notAPosition);
}

/** The form that JSON files and results use: `[row, col]` or `[row, col, floor]`. */
export function positionArray({ row, col, floor }: Position): number[] {
  return floor === undefined ? [row, col] : [row, col, floor];
}

/** The form that the command line takes: `ROW,COL` or `ROW,COL,FLOOR`. */
export function describePosition(position: Position): string {
  return spellControls(positionArray(position).join(","));
}

/** The reverse of `describePosition`, as people type it: with spaces, brackets or full-width digits too. */
export function parsePosition(text: string): Position {
  const match = /^\s*[([]?\s*(-?\d+)\s*,\s*(-?\d+)\s*(?:,\s*(-?\d+)\s*)?[)\]]?\s*$/.exec(text.normalize("NFKC"));
  if (!match) throw new MazeError(USING.badPosition(quote(text)));
  const [row, col, floor] = match.slice(1).map(Number);
  return match[3] === undefined ? { row, col } : { row, col, floor };
}
