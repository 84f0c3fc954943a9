// How hard is a maze? Send a simulated walker through it from each end, and count the steps that it could have saved.

import { cellsOfBlocks } from "../maze/blocks.ts";
import type { Maze, MazeParts } from "../maze/maze.ts";
import type { Grade } from "../maze/spec.ts";
import { distancesFromCell, UNREACHED } from "./distances.ts";
import { Walker } from "./walker.ts";

export type { Grade };

/** The score at which each grade begins. */
export const GRADES: Readonly<Record<Grade, number>> = { easy: 0, medium: 58, hard: 86, expert: 114 };

/** What a step of a winding way counts beside a wasted one. A corridor with no wrong turn is long, but easy. */
const DETOUR_WEIGHT = 0.5;

export interface Difficulty {
  /** The steps that a typical walker takes. */
  readonly effort: number;
  readonly score: number;
  readonly grade: Grade;
}

/** By plain walking, whatever its rules. Null where there is no way. */
export function difficultyOf(maze: Maze): Difficulty | null {
  const inCells = cellsOfBlocks(maze);
  const walked = walkBothWays(inCells ?? maze);
  if (!walked) return null;
  const { score } = walked;
  // From cell to cell is two steps in blocks.
  const effort = inCells ? fewestSteps(maze).steps + 2 * walked.wasted : walked.steps + walked.wasted;
  return { effort: Math.round(effort), score, grade: gradeOf(score) };
}

/** `difficultyOf(maze)?.grade` for a maze of cells. `generate` asks this, to do without the code for tiles. */
export function gradeOfCells(maze: MazeParts): Grade | undefined {
  const walked = walkBothWays(maze);
  return walked ? gradeOf(walked.score) : undefined;
}

export function gradeOf(score: number): Grade {
  return (Object.keys(GRADES) as Grade[]).findLast((name) => score >= GRADES[name]) ?? "easy";
}

/** All grades, from this one to the one least like it. Of two that are as near, the easier comes first. */
export function gradesNear(grade: Grade): Grade[] {
  const names = Object.keys(GRADES) as Grade[];
  const distance = (name: Grade): number => Math.abs(names.indexOf(name) - names.indexOf(grade));
  return names.toSorted((a, b) => distance(a) - distance(b));
}

/** The steps that could have been saved, per 100 of the cells that a straight way leaves spare. */
export function scoreOf(wasted: number, steps: number, straight: number, cells: number): number {
  return (100 * (wasted + DETOUR_WEIGHT * (steps - straight))) / Math.max(1, cells - 1 - straight);
}

/** The shortest way's length, and the goals that it may end on. */
export function fewestSteps(maze: Pick<MazeParts, "grid" | "open" | "startCell" | "goalCells">): {
  steps: number;
  nearest: number[];
} {
  const distances = distancesFromCell(maze, maze.startCell);
  const reached = maze.goalCells.filter((goal) => distances[goal] !== UNREACHED);
  const steps = reached.reduce((least, goal) => Math.min(least, distances[goal]), Infinity);
  return { steps, nearest: reached.filter((goal) => distances[goal] === steps) };
}

function walkBothWays(maze: MazeParts): { steps: number; wasted: number; score: number } | null {
  const { grid, startCell, goalCells } = maze;
  const walker = new Walker(maze);
  const { steps, nearest } = fewestSteps({ grid, open: walker.core, startCell, goalCells });
  if (nearest.length === 0) return null;
  // A room in the middle has up to four goals. Where there are more, these stand for the rest.
  const backs = nearest.slice(0, 4).map((goal) => walker.meanSteps(goal, [startCell]));
  const back = backs.reduce((sum, mean) => sum + mean) / backs.length;
  const wasted = (walker.meanSteps(startCell, goalCells) + back) / 2 - steps;
  const straight = fewestSteps({ grid, open: grid.sides, startCell, goalCells }).steps;
  return { steps, wasted, score: Math.round(10 * scoreOf(wasted, steps, straight, grid.cellCount)) / 10 };
}
