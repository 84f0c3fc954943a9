// Steering in first person. It needs no three.js, so the game can import it before the scene has loaded.
//
//     left, right, about:   heading = turn(maze, cell, heading, "left")
//     forward, back:        side = sideAhead(maze, cell, heading)       or sideBehind; `NO_SIDE` is a wall
//     after any move:       heading = headingAfter(maze, cell, side, heading)      `cell` is the one left

import { doorOf } from "../../maze/geometry.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { countSides, DOWN, hasSide, listSides, NO_SIDE, STAIRS, UP, type Side } from "../../maze/sides.ts";

/** The way one faces, in radians as on a canvas: 0 is east (right on the map), and it grows clockwise. */
export type Heading = number;

export type Rotation = "left" | "right" | "about";

const DEGREE = Math.PI / 180;
const QUARTER = 90 * DEGREE;
/** Headings closer than this are the same. */
const HAIR = DEGREE;
/** An exit counts as ahead within this angle. A fork of triangles, 60° to each side, does not. */
const AHEAD = 40 * DEGREE;
/** A turn stops at the next exit within this angle, and is otherwise a quarter turn. */
const WIDEST_TURN = 125 * DEGREE;

/** The signed angle from one heading to another, the short way round: positive is to the right. */
export function angleBetween(from: Heading, to: Heading): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** The heading from the center of a cell to one of its flat sides. */
export function headingOf(grid: Grid, cell: Cell, side: Side): Heading {
  const center = grid.centerOf(cell);
  // Where a drawn passage hairpins round the tip of a wall, both doors lie the same way. The cells behind them do not.
  const isDrawn = grid.kind.followsOutline && hasSide(grid.sides[cell], side);
  const { x, y } = isDrawn ? grid.centerOf(grid.neighbor(cell, side)) : doorOf(grid, cell, side);
  return Math.atan2(y - center.y, x - center.x);
}

/** Where to face when a walk begins or resumes: down a passage, and if possible not the one from `cameFrom`. */
export function firstHeading(maze: Maze, cell: Cell = maze.startCell, cameFrom?: Cell): Heading {
  const { grid } = maze;
  const exits = flatExits(maze, cell);
  const side = exits.find((exit) => grid.neighbor(cell, exit) !== cameFrom) ?? exits.at(0);
  return side === undefined ? -QUARTER : headingOf(grid, cell, side);
}

/** The heading after a turn on the spot. Turning one way again and again faces every flat exit. */
export function turn(maze: Maze, cell: Cell, heading: Heading, way: Rotation): Heading {
  if (way === "about") {
    const behind = exitNear(maze, cell, heading + Math.PI, QUARTER - HAIR);
    return behind < 0 ? angleBetween(0, heading + Math.PI) : headingOf(maze.grid, cell, behind);
  }
  const sign = way === "right" ? 1 : -1;
  const angles = flatExits(maze, cell)
    .map((side) => sign * angleBetween(heading, headingOf(maze.grid, cell, side)))
    .filter((angle) => angle > HAIR && angle < WIDEST_TURN);
  return angleBetween(0, heading + sign * (angles.length > 0 ? Math.min(...angles) : QUARTER));
}

/**
 * The open side that a step forward takes, or `NO_SIDE` at a wall. Where a passage ends at one flight of stairs,
 * forward takes it. All other stairs are taken with `UP` and `DOWN`, whatever the heading.
 */
export function sideAhead(maze: Maze, cell: Cell, heading: Heading): Side {
  const side = exitNear(maze, cell, heading, AHEAD);
  const open = maze.open[cell];
  if (side >= 0 || countSides(open & STAIRS) !== 1 || countSides(open & ~STAIRS) > 1) return side;
  return hasSide(open, UP) ? UP : DOWN;
}

/** The open side that a step back takes, or `NO_SIDE` at a wall. */
export function sideBehind(maze: Maze, cell: Cell, heading: Heading): Side {
  const side = exitNear(maze, cell, heading + Math.PI, Math.PI - rearOf(maze.grid));
  if (side >= 0 || !maze.grid.kind.followsOutline) return side;
  // In the sharpest bends, even the way back lies ahead.
  return flatExits(maze, cell).find((exit) => exit !== sideAhead(maze, cell, heading)) ?? NO_SIDE;
}

/**
 * The heading after leaving `cell` through `side`, by any means: forward, back, stairs, undo or a run.
 * A step back keeps facing the cell that was left. Off the square grid, where passages bend at
 * nearly every cell, the walker follows the bend and stops turning only at a fork.
 */
export function headingAfter(maze: Maze, cell: Cell, side: Side, heading: Heading): Heading {
  const { grid } = maze;
  const next = grid.neighbor(cell, side);
  if (side >= UP) {
    const exit = exitNear(maze, next, heading, Infinity);
    return exit < 0 ? heading : headingOf(grid, next, exit);
  }
  const entrance = grid.back(cell, side);
  const backward = headingOf(grid, next, entrance);
  if (Math.abs(angleBetween(heading, headingOf(grid, cell, side))) > rearOf(grid)) return backward;

  const straight = angleBetween(0, backward + Math.PI);
  if (grid.kind.hasSquareCells) return straight;
  const onward = flatExits(maze, next).filter((exit) => exit !== entrance);
  const exit = onward.length === 1 ? onward[0] : exitNear(maze, next, straight, AHEAD);
  return exit < 0 ? straight : headingOf(grid, next, exit);
}

/** Beyond this angle a side counts as behind. After a bend that was followed, the way back may be well to the side. */
function rearOf({ kind }: Grid): number {
  return kind.hasSquareCells ? QUARTER + HAIR : AHEAD;
}

function flatExits(maze: Maze, cell: Cell): Side[] {
  return listSides(maze.open[cell] & ~STAIRS);
}

/** The flat exit nearest a heading and within an angle of it, or `NO_SIDE`. */
function exitNear(maze: Maze, cell: Cell, heading: Heading, within: number): Side {
  let best = NO_SIDE;
  let least = within;
  for (const side of flatExits(maze, cell)) {
    const angle = Math.abs(angleBetween(heading, headingOf(maze.grid, cell, side)));
    if (angle < least) [best, least] = [side, angle];
  }
  return best;
}
