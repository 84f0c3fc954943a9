// Changes made by hand. They are kept apart from the maze that they change, so that the address stays
// short and holds even a maze too large for a code of its own.

import { withEnds } from "../../../generate/with-ends.ts";
import { STUDIO } from "../../../i18n/en/studio.ts";
import { MazeError } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import { parsePosition, describePosition, positionArray, type Position } from "../../../maze/position.ts";
import { checkPuzzle } from "../../../maze/rules/check.ts";
import { PIECES, type Piece, type PieceKind } from "../../../maze/rules/pieces.ts";
import { hasSide, type Side } from "../../../maze/sides.ts";
import { haveSameWalls } from "../../../maze/same-walls.ts";

export type NewPiece = Pick<Piece, "kind" | "group">;

/** Puts down a new piece, or the one with this number in the maze's list as the edits before have left it. */
export interface PieceEdit {
  readonly kind: "piece";
  readonly piece: number | NewPiece;
  readonly at: Position;
  readonly side: Side | undefined;
}

/** A wall or a tile is flipped; an end is moved; a piece is added, moved or removed. */
export type Edit =
  | PieceEdit
  | { readonly kind: "removal"; readonly piece: number; readonly at: Position }
  | { readonly kind: "wall"; readonly at: Position; readonly side: Side }
  | { readonly kind: "tile" | "start" | "goal"; readonly at: Position };

const KINDS = { w: "wall", t: "tile", s: "start", g: "goal", p: "piece", r: "removal" } as const;
const PIECE_KINDS = Object.keys(PIECES) as PieceKind[];

/** A second flip takes back the first, and an end or a piece remembers only where it went last. */
export function addEdit(edits: readonly Edit[], edit: Edit): Edit[] {
  if (edit.kind === "start" || edit.kind === "goal") return [...edits.filter(({ kind }) => kind !== edit.kind), edit];
  if (edit.kind === "removal") return [...edits, edit];
  if (edit.kind === "piece") {
    // A removal gives the pieces other numbers.
    const since = edits.findLastIndex(({ kind }) => kind === "removal");
    const isOutdated = (other: Edit, index: number): boolean =>
      index > since && other.kind === "piece" && typeof edit.piece === "number" && other.piece === edit.piece;
    return [...edits.filter((other, index) => !isOutdated(other, index)), edit];
  }
  const text = spell(edit);
  const others = edits.filter((other) => spell(other) !== text);
  return others.length < edits.length ? others : [...edits, edit];
}

/** The edits of one maze that still make sense on another: none unless the walls are the same, and no end or piece that moved. */
export function carryEdits(edits: readonly Edit[], from: Maze, to: Maze): Edit[] {
  if (edits.length === 0 || !haveSameWalls(from, to)) return [];
  const hasOtherPieces = JSON.stringify([from.rules, from.pieces]) !== JSON.stringify([to.rules, to.pieces]);
  const hasMoved = {
    piece: hasOtherPieces,
    removal: hasOtherPieces,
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
  maze = edits.reduce(editPieces, maze);
  const { pieces } = maze;
  for (const at of tiles) if (base.has(at)) maze = maze.withTile(at, "wall");
  // Edits name pieces by number, so a wall may not take the place of one.
  checkPuzzle(pieces ? maze.with({ pieces }) : maze);
  return maze;
}

/** The piece as an edit leaves it. */
export function pieceAfter(maze: Maze, { piece, at, side }: PieceEdit): Piece {
  return { ...(typeof piece === "number" ? pieceOf(maze, piece) : piece), cell: maze.grid.requireCell(at), side };
}

function pieceOf({ pieces }: Maze, index: number): Piece {
  if (!pieces?.[index]) throw new MazeError(STUDIO.damagedEdits);
  return pieces[index];
}

function editPieces(maze: Maze, edit: Edit): Maze {
  const { pieces = [] } = maze;
  if (edit.kind === "removal")
    return maze.with({ pieces: pieces.toSpliced(pieces.indexOf(pieceOf(maze, edit.piece)), 1) });
  if (edit.kind !== "piece") return maze;
  const placed = pieceAfter(maze, edit);
  return maze.with({ pieces: typeof edit.piece === "number" ? pieces.with(edit.piece, placed) : [...pieces, placed] });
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

/**
 * Such as `w3.4-1` for side 1 of the cell at 3,4, `s0.2` for the start, `p3.4-1n2` for piece 2 on that side, and
 * `p3.4k0.2` for a new piece of kind 0 and group 2.
 */
function spell(edit: Edit): string {
  const side = "side" in edit && edit.side !== undefined ? `-${edit.side}` : "";
  return `${edit.kind[0]}${positionArray(edit.at).join(".")}${side}${"piece" in edit ? spellPiece(edit.piece) : ""}`;
}

function spellPiece(piece: number | NewPiece): string {
  if (typeof piece === "number") return `n${piece}`;
  return `k${PIECE_KINDS.indexOf(piece.kind)}${piece.group === undefined ? "" : `.${piece.group}`}`;
}

export function writeEdits(edits: readonly Edit[]): string {
  return edits.map(spell).join("_");
}

export function readEdits(text: string): Edit[] {
  return (text === "" ? [] : text.split("_")).map((word) => {
    const match = /^([wtsgpr])(\d+\.\d+(?:\.\d+)?)(?:-([0-7]))?(?:n(\d+)|k(\d)(?:\.(\d))?)?$/.exec(word);
    if (!match) throw new MazeError(STUDIO.damagedEdits);
    const kind = KINDS[match[1] as keyof typeof KINDS];
    const at = parsePosition(match[2].replaceAll(".", ","));
    const [side, index, added, group] = match.slice(3).map((digits) => (digits ? Number(digits) : undefined));
    if (kind === "wall") return { kind, at, side: side ?? 0 };
    if (kind === "removal") return { kind, at, piece: index ?? -1 };
    if (kind !== "piece") return { kind, at };
    return { kind, at, side, piece: added === undefined ? (index ?? -1) : { kind: PIECE_KINDS[added], group } };
  });
}
