// Where a maze lies in the text that it was read from, whatever stands around it. Each place and spacing is tried.
// At the right one, the letters tell the walls: no letter stands both where there is a wall and where there is none.

import type { Maze } from "../../../maze/maze.ts";
import { EAST, hasSide, WEST, type Side } from "../../../maze/sides.ts";

/** The maze's top left corner and the size of a cell, in letters. */
export interface Fit {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
}

/** A tile, or the west side of a cell. */
interface Sample {
  readonly row: number;
  readonly col: number;
  readonly isWall: boolean;
}

const MOST_LETTERS = 40_000;
const LARGEST_CELL = { across: 8, down: 4 };
/** The share of letters that may be out of place, as on a line that lost its indent. */
const MOST_MISSES = 0.05;

/** Undefined where the text does not draw the maze. */
export function fitText(lines: readonly (readonly string[])[], maze: Maze): Fit | undefined {
  const letters = lines.reduce((sum, line) => sum + line.length, 0);
  if (maze.floors > 1 || !maze.grid.kind.supports.tiles || Math.max(letters, maze.grid.cellCount) > MOST_LETTERS)
    return undefined;
  const samples = samplesOf(maze);
  const last = samples[samples.length - 1];
  let best: { fit?: Fit; misses: number; kinds: number } = { misses: MOST_MISSES * samples.length, kinds: Infinity };
  const judge = ({ left, top, across, down }: Fit): { misses: number; kinds: number } => {
    const meanings = new Map<string, boolean>();
    let misses = 0;
    for (const { row, col, isWall } of samples) {
      const letter = lines[top + row * down]?.[left + col * across] ?? " ";
      if (!meanings.has(letter)) meanings.set(letter, isWall);
      else if (meanings.get(letter) !== isWall && ++misses > best.misses) break;
    }
    return { misses, kinds: meanings.size };
  };

  for (let down = 1; down <= LARGEST_CELL.down; down++) {
    for (let top = 0; top + last.row * down < lines.length; top++) {
      // The last wall of a line may be an opening.
      const room = (across: number): number => lines[top].length - (last.col - 1) * across;
      for (let across = 1; across <= LARGEST_CELL.across; across++) {
        for (let left = 0; left <= room(across) + across; left++) {
          const fit = { left, top, across, down };
          const { misses, kinds } = judge(fit);
          // Words fit a small maze too, by having a different letter everywhere.
          if (misses < best.misses || (misses === best.misses && kinds < best.kinds)) best = { fit, misses, kinds };
        }
      }
    }
  }

  const { fit } = best;
  if (!fit) return undefined;
  // A wall of several letters fits at each of them, and lies in their middle.
  const middle = (from: "left" | "top", most: number): number => {
    const fits = (step: number): boolean => judge({ ...fit, [from]: fit[from] + step }).misses <= best.misses;
    let [before, after] = [0, 0];
    while (before < most && fits(-before - 1)) before++;
    while (after < most && fits(after + 1)) after++;
    return fit[from] + (after - before + 1) / 2;
  };
  const left = middle("left", fit.across) - (maze.unit === "tile" ? fit.across / 2 : 0);
  return { ...fit, left, top: middle("top", fit.down) - fit.down / 2 };
}

function samplesOf(maze: Maze): Sample[] {
  const { grid, open, openings, rows, unit } = maze;
  const isShut = (row: number, col: number, side: Side): boolean => {
    const cell = grid.cellAt({ row, col });
    const isOpening = openings.some((opening) => opening.cell === cell && opening.side === side);
    return grid.has(cell) && !hasSide(open[cell], side) && !isOpening;
  };
  const cols = maze.cols + (unit === "tile" ? 0 : 1);
  return Array.from({ length: rows * cols }, (_, index) => {
    const [row, col] = [Math.floor(index / cols), index % cols];
    const isWall = unit === "tile" ? !maze.has({ row, col }) : isShut(row, col, WEST) || isShut(row, col - 1, EAST);
    return { row, col, isWall };
  });
}
