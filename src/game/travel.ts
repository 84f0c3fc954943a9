// Moves of more than one cell, and their pace. A front end feeds the sides to the game one at a time.

import { cellUnder } from "../maze/geometry.ts";
import type { Cell } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { distance } from "../maze/points.ts";
import { RULES } from "../maze/rules/index.ts";
import type { Rules, State } from "../maze/rules/rules.ts";
import { countSides, firstSide, hasSide, listSides, STAIRS, UP, type Side } from "../maze/sides.ts";
import type { Run } from "./run.ts";

/** Milliseconds until a held key first repeats. In a maze of any size, a shorter press is one cell. */
export const FIRST_REPEAT_MS = 150;

/** Milliseconds between the later moves of a held key: the same, and a little less in a larger maze. */
export function repeatInterval({ rows, cols }: Maze): number {
  return Math.round(Math.max(100, Math.min(FIRST_REPEAT_MS, 166 - 1.4 * Math.sqrt(rows * cols))));
}

/** Milliseconds between the moves of a run to a junction: brisk, but a child can follow it. */
export function runInterval(maze: Maze): number {
  return Math.round(repeatInterval(maze) * (maze.unit === "tile" ? 0.35 : 0.6));
}

/** Whether the maze has a pursuer, for whom it may be wise to wait. */
export function canWait({ pieces }: Maze): boolean {
  return pieces?.some(({ kind }) => kind === "pursuer") ?? false;
}

export function isIcy({ rules }: Maze): boolean {
  return rules !== undefined && RULES[rules].slides === true;
}

/** On ice or before a pursuer each turn is a choice: no key repeats, no run goes on, and no finger traces. */
export function isTurnByTurn(maze: Maze): boolean {
  return canWait(maze) || isIcy(maze);
}

/** Where a player is, and by which rules they move on. */
type Place = Pick<Run, "maze" | "rules" | "state">;

/**
 * The moves that leave by `first` and follow the corridor, around corners, to the next junction, dead end,
 * stairs, start, goal, key or switch. Empty if `first` is a wall or `NO_SIDE`.
 */
export function runToJunction({ maze, rules, state: from }: Place, first: Side): Side[] {
  if (first < 0 || !hasSide(rules.turns(from), first)) return [];
  if (isTurnByTurn(maze)) return [first];
  const sides: Side[] = [];
  const visited = new Set([from]);
  for (let state = from, side = first; ;) {
    const next = rules.after(state, side);
    const onward = rules.turns(next) & ~(1 << maze.grid.back(rules.cellOf(state), side));
    sides.push(side);
    const isLandmark = visited.has(next) || next === rules.start || rules.isWon(next) || rules.turns(next) & STAIRS;
    if (isLandmark || (maze.rules && isWorthALook(maze, rules, next))) return sides;
    // In a room of tiles every tile is a junction, so there the run goes straight on until the walls change.
    const crossesRoom = maze.unit === "tile" && rules.turns(next) === rules.turns(state) && hasSide(onward, side);
    if (onward < 1 << UP && countSides(onward) === 1) side = firstSide(onward);
    else if (!crossesRoom) return sides;
    visited.add((state = next));
  }
}

/** In a puzzle: a key or a switch, or a place where the rule forbids one of several ways on. */
function isWorthALook({ open, pieces }: Maze, rules: Rules, state: State): boolean {
  const cell = rules.cellOf(state);
  const hasPiece = pieces?.some((piece) => piece.cell === cell && piece.side === undefined) ?? false;
  return hasPiece || (countSides(open[cell]) > 2 && rules.turns(state) !== open[cell]);
}

/** The cell under a finger. One that a curved wall cuts into can be hit where the player is drawn in it, all the same. */
export function cellTouched({ maze: { grid, open }, rules, state }: Place, point: Point): Cell {
  const cell = rules.cellOf(state);
  const near = [cell, ...listSides(open[cell] & ~STAIRS).map((side) => grid.neighbor(cell, side))];
  const hit = near.find((one) => distance(grid.centerOf(one), point) < grid.lattice.inradius / 2);
  return hit ?? cellUnder(grid, point, grid.floorOf(cell));
}

/** A finger may cut a corner by this many steps. Past them each step must come closer, so tracing solves nothing. */
const FREE_STEPS = 2;
const LONGEST_TRACE = 12;

/** The moves that bring the player to the cell under a finger or the mouse. Empty if it is not close at hand. */
export function traceToward({ maze: { grid }, rules, state: from }: Place, target: Cell): Side[] {
  if (!grid.has(target)) return [];
  const goal = grid.centerOf(target);
  const gapOf = (state: State): number => distance(grid.centerOf(rules.cellOf(state)), goal);
  // A map is walked in the order of its entries, new ones included, so it serves as the queue too.
  const ways = new Map<State, Side[]>([[from, []]]);
  for (const [state, way] of ways) {
    if (rules.cellOf(state) === target) return way;
    if (way.length === LONGEST_TRACE) break;
    for (const side of listSides(rules.turns(state)).filter((turn) => turn < UP)) {
      const next = rules.after(state, side);
      if (!ways.has(next) && (way.length < FREE_STEPS || gapOf(next) < gapOf(state))) ways.set(next, [...way, side]);
    }
  }
  return [];
}
