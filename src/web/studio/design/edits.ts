// Changes made by hand. They are kept apart from the maze that they change, so that the address stays
// short and holds even a maze too large for a code of its own.

import { withEnds } from "../../../generate/with-ends.ts";
import { STUDIO } from "../../../i18n/en/studio.ts";
import { MazeError } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import { parsePosition, describePosition, positionArray, type Position } from "../../../maze/position.ts";
import { hasSide, type Side } from "../../../maze/sides.ts";
import { haveSameWalls } from "../../../maze/same-walls.ts";

/** A wall or a tile is flipped; an end is moved. */
export type Edit =
  | { readonly kind: "wall"; readonly at: Position; readonly side: Side }
  | { readonly kind: "tile" | "start" | "goal"; readonly at: Position };

const KINDS = { w: "wall", t: "tile", s: "start", g: "goal" } as const;

/** A second flip takes back the first, and an end remembers only where it went last. */
export function addEdit(edits: readonly Edit[], edit: Edit): Edit[] {
  if (edit.kind === "start" || edit.kind === "goal") return [...edits.filter(({ kind }) => kind !== edit.kind), edit];
  const text = spell(edit);
  const others = edits.filter((other) => spell(other) !== text);
  return others.length < edits.length ? others : [...edits, edit];
}

/** The edits of one maze that still make sense on another: none unless the walls are the same, and no end that moved. */
export function carryEdits(edits: readonly Edit[], from: Maze, to: Maze): Edit[] {
  if (edits.length === 0 || !haveSameWalls(from, to)) return [];
  const hasMoved = { start: from.startCell !== to.startCell, goal: from.goalCells.join() !== to.goalCells.join() };
  return edits.filter(({ kind }) => kind === "wall" || kind === "tile" || !hasMoved[kind]);
}

export function applyEdits(base: Maze, edits: readonly Edit[]): Maze {
  const tiles = edits.filter(({ kind }) => kind === "tile").map(({ at }) => at);
  let maze = flipWalls(base, edits);
  // An end may move onto a new floor tile, and leave a place that then becomes wall.
  for (const at of tiles) if (!base.has(at)) maze = maze.withTile(at, "floor");
  maze = moveEnds(maze, edits, base.spec?.closed ?? base.openings.length === 0);
  for (const at of tiles) if (base.has(at)) maze = maze.withTile(at, "wall");
  return maze;
}

function flipWalls(maze: Maze, edits: readonly Edit[]): Maze {
  const walls = edits.filter((edit) => edit.kind === "wall");
  if (walls.length === 0) return maze;
  const { grid } = maze;
  const open = maze.open.slice();
  for (const { at, side } of walls) {
    const cell = grid.requireCell(at);
    if (maze.unit === "tile" || !hasSide(grid.sides[cell], side)) {
      throw new MazeError(STUDIO.noSuchWall(describePosition(at)));
    }
    grid[hasSide(open[cell], side) ? "unlink" : "link"](open, cell, side);
  }
  return maze.with({ open });
}

function moveEnds(maze: Maze, edits: readonly Edit[], closed: boolean): Maze {
  const [start, goal] = ["start", "goal"].map((end) => edits.find(({ kind }) => kind === end)?.at);
  if (!start && !goal) return maze;
  const { spec } = maze;
  const moved = withEnds(maze, { start, goal, closed });
  // Ends decide no wall, so the maze is still one that `generate` makes, and keeps a short code.
  const ends = { start: moved.start, goal: moved.goalCells.length === 1 ? moved.goal : undefined };
  return spec ? moved.with({ spec: { ...spec, ...ends } }) : moved;
}

/** Such as `w3.4-1` for side 1 of the cell at 3,4, or `s0.2` for the start. */
function spell(edit: Edit): string {
  return `${edit.kind[0]}${positionArray(edit.at).join(".")}${edit.kind === "wall" ? `-${edit.side}` : ""}`;
}

export function writeEdits(edits: readonly Edit[]): string {
  return edits.map(spell).join("_");
}

export function readEdits(text: string): Edit[] {
  return (text === "" ? [] : text.split("_")).map((word) => {
    const match = /^([wtsg])(\d+\.\d+(?:\.\d+)?)(?:-([0-7]))?$/.exec(word);
    if (!match) throw new MazeError(STUDIO.damagedEdits);
    const kind = KINDS[match[1] as keyof typeof KINDS];
    const at = parsePosition(match[2].replaceAll(".", ","));
    return kind === "wall" ? { kind, at, side: Number(match[3] ?? 0) } : { kind, at };
  });
}
