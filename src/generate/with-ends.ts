import { hasArt } from "../maze/art.ts";
import { cellsWhere } from "../maze/border.ts";
import type { Grid } from "../maze/grid.ts";
import { checkMaze, type Maze } from "../maze/maze.ts";
import { TEXT } from "../options/kinds.ts";
import { ART_OPTIONS, ENDS_OPTIONS, type EndsOptions } from "../options/maze.ts";
import { checkOptions, pickOptions } from "../options/option.ts";
import { placeEnds } from "./ends.ts";

/**
 * The same walls with other ends, or other art at them. `seed` is for `ends: "random"`. With no option set, the maze itself.
 *
 * @throws {MazeError} If an end is off the grid or in a wall.
 */
export function withEnds(given: Maze, options: EndsOptions & { readonly seed?: string }): Maze {
  const { spec } = checkMaze(given);
  checkOptions({ ...ENDS_OPTIONS, seed: { kind: TEXT } }, options);
  const maze = hasArt(options) ? given.withArt(pickOptions(ART_OPTIONS, options)) : given;
  const { ends, start, goal, closed, seed = spec?.seed ?? "" } = options;
  if (ends === undefined && !start && !goal) return closed ? maze.with({ openings: [] }) : maze;
  const isTiles = maze.unit === "tile";
  const border = isTiles ? (floor: number): Int32Array => tileBorder(maze.grid, floor) : undefined;
  const placed = placeEnds(maze, { ...options, closed: closed || isTiles }, seed, ends ? undefined : maze, border);
  return maze.with({ ...placed, endsFrom: "options" });
}

/** In a tile maze the outer wall is tiles too, so the border is the floor in that wall and just inside it. */
function tileBorder(grid: Grid, floor: number): Int32Array {
  const isNearEdge = (index: number, length: number): boolean => index < 2 || index >= length - 2;
  const border = cellsWhere(grid, floor, (_, row, col) => isNearEdge(row, grid.rows) || isNearEdge(col, grid.cols));
  return border.length > 0 ? border : cellsWhere(grid, floor, () => true);
}
