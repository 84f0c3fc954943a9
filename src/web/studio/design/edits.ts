// Changes made by hand. They are kept apart from the maze that they change, so that the address stays
// short and holds even a maze too large for a code of its own.

import { withEnds } from "../../../generate/with-ends.ts";
import { STUDIO } from "../../../i18n/en/studio.ts";
import { MazeError } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import { parsePosition, describePosition, positionArray, type Position } from "../../../maze/position.ts";
import { checkPuzzle } from "../../../maze/rules/check.ts";
import type { Piece } from "../../../maze/rules/pieces.ts";
import { hasSide, type Side } from "../../../maze/sides.ts";
import { haveSameWalls } from "../../../maze/same-walls.ts";

/** Moves the piece with this number in the maze's list. */
export interface PieceEdit {
  readonly kind: "piece";
  readonly index: number;
  readonly at: Position;
  readonly side: Side | undefined;
}

/** A wall or a tile is flipped; an end or a piece is moved. */
export type Edit =
  | PieceEdit
  | { readonly kind: "wall"; readonly at: Position; readonly side: Side }
  | { readonly kind: "tile" | "start" | "goal"; readonly at: Position };

const KINDS = { w: "wall", t: "tile", s: "start", g: "goal", p: "piece" } as const;

/** A second flip takes back the first, and an end or a piece remembers only where it went last. */
export function addEdit(edits: readonly Edit[], edit: Edit): Edit[] {
  if (edit.kind === "start" || edit.kind === "goal") return [...edits.filter(({ kind }) => kind !== edit.kind), edit];
  if (edit.kind === "piece")
    return [...edits.filter((other) => other.kind !== "piece" || other.index !== edit.index), edit];
  const text = spell(edit);
  const others = edits.filter((other) => spell(other) !== text);
  return others.length < edits.length ? others : [...edits, edit];
}

/** The edits of one maze that still make sense on another: none unless the walls are the same, and no end or piece that moved. */
export function carryEdits(edits: readonly Edit[], from: Maze, to: Maze): Edit[] {
  if (edits.length === 0 || !haveSameWalls(from, to)) return [];
  const hasMoved = {
    piece: JSON.stringify(from.pieces) !== JSON.stringify(to.pieces),
    start: from.startCell !== to.startCell,
    goal: from.goalCells.join() !== to.goalCells.join(),
  };
  return edits.filter(({ kind }) => kind === "wall" || kind === "tile" || !hasMoved[kind]);
}

export function applyEdits(base: Maze, edits: readonly Edit[]): Maze {
  const tiles = edits.filter(({ kind }) => kind === "tile").map(({ at }) => at);
  let maze = flipWalls(base, edits);
  // An end may move onto a new floor tile, and leave a place that then becomes wall.
  for (const at of tiles) if (!base.has(at)) maze = maze.withTile(at, "floor");
  maze = moveEnds(maze, edits, base.spec?.closed ?? base.openings.length === 0);
  maze = movePieces(maze, edits);
  const { pieces } = maze;
  for (const at of tiles) if (base.has(at)) maze = maze.withTile(at, "wall");
  // Edits name pieces by number, so a wall may not take the place of one.
  checkPuzzle(pieces ? maze.with({ pieces }) : maze);
  return maze;
}

/** The piece as an edit leaves it. */
export function pieceAfter({ grid, pieces }: Maze, { index, at, side }: PieceEdit): Piece {
  const piece = pieces?.[index];
  if (!piece) throw new MazeError(STUDIO.damagedEdits);
  return { ...piece, cell: grid.requireCell(at), side };
}

function movePieces(maze: Maze, edits: readonly Edit[]): Maze {
  return edits
    .filter((edit) => edit.kind === "piece")
    .reduce((so, edit) => {
      const piece = pieceAfter(so, edit);
      return so.with({ pieces: so.pieces?.with(edit.index, piece) });
    }, maze);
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
  // These are shaped to suit their ends, so with others their spec would give other walls.
  if (spec?.rules || spec?.difficulty || spec?.shape || spec?.sparse) return moved;
  // Otherwise ends decide no wall, so the maze is still one that `generate` makes, and keeps a short code.
  const ends = { start: moved.start, goal: moved.goalCells.length === 1 ? moved.goal : undefined };
  return spec ? moved.with({ spec: { ...spec, ...ends } }) : moved;
}

/** Such as `w3.4-1` for side 1 of the cell at 3,4, `s0.2` for the start, or `p3.4-1n2` for piece 2 on that side. */
function spell(edit: Edit): string {
  const side = "side" in edit && edit.side !== undefined ? `-${edit.side}` : "";
  return `${edit.kind[0]}${positionArray(edit.at).join(".")}${side}${edit.kind === "piece" ? `n${edit.index}` : ""}`;
}

export function writeEdits(edits: readonly Edit[]): string {
  return edits.map(spell).join("_");
}

export function readEdits(text: string): Edit[] {
  return (text === "" ? [] : text.split("_")).map((word) => {
    const match = /^([wtsgp])(\d+\.\d+(?:\.\d+)?)(?:-([0-7]))?(?:n(\d+))?$/.exec(word);
    if (!match) throw new MazeError(STUDIO.damagedEdits);
    const kind = KINDS[match[1] as keyof typeof KINDS];
    const at = parsePosition(match[2].replaceAll(".", ","));
    if (kind === "piece") return { kind, at, index: Number(match[4]), side: match[3] ? Number(match[3]) : undefined };
    return kind === "wall" ? { kind, at, side: Number(match[3] ?? 0) } : { kind, at };
  });
}
