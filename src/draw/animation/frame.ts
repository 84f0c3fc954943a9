// One moment of an algorithm's run as a drawing, for Watch and for animated files alike.

import { NO_CELL, type Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import { hashText } from "../../maze/random.ts";
import { tintOfCells } from "../cells.ts";
import type { Drawing, DrawOptions, Layer } from "../drawing.ts";
import { placedLayer } from "../plain-drawing.ts";
import { ACTIVE, DONE, FILLED, UNTOUCHED, type Playback } from "./playback.ts";

/** Translucent, so that terrain shows through. They differ in lightness as well as hue. */
export const TINTS = {
  light: {
    filled: "#5d564a90",
    untouched: "#e9e1cfe0",
    visited: "#3f7fd030",
    frontier: "#2563c9b0",
    active: "#e0a020b8",
    head: "#d1342f",
  },
  dark: {
    filled: "#9aa0b080",
    untouched: "#232a3de8",
    visited: "#6fa8ff38",
    frontier: "#8fb8ffb0",
    active: "#ffc85799",
    head: "#ff7a66",
  },
};

/** For separate pieces. None is the color of the head or of the working set. */
export const PIECE_TINTS = ["#2f8fdd", "#35a853", "#9a62d8", "#e2679f", "#17b3b0", "#93ad1f", "#5b68e0"].map(
  (color) => `${color}60`,
);

export type Tints = (typeof TINTS)["light"];

export interface Replay {
  /** As it is when the run is over. */
  readonly maze: Maze;
  readonly playback: Playback;
  /** Whether a generator carves in many places, and joins them later. */
  readonly hasPieces?: boolean;
  /** What a solver found. */
  readonly way?: Path;
}

/** The run where its playback stands. `draw` gives a maze the look that is wanted. */
export function drawFrame(
  { maze, playback, hasPieces, way }: Replay,
  colors: Tints,
  draw: (maze: Maze, options: DrawOptions) => Drawing,
): Drawing {
  const { grid, open, states, head, isFinished, isSearch } = playback;
  const unfinished = { grid, open, openings: [], rooms: undefined, rules: undefined, pieces: undefined };
  // Walls that settle stand where they will in the end, so that they keep still from frame to frame.
  const placed = grid.lattice.settle ? { grid: { value: maze.grid } } : undefined;
  const now: Maze = isSearch || isFinished ? maze : Object.create(maze.with(unfinished), { ...placed });
  const drawing = draw(now, { solution: isFinished ? way : undefined, marks: isSearch });
  if (isFinished && !isSearch) return drawing;

  const tint = (id: string, color: string, isTinted: (cell: Cell) => boolean): Layer =>
    placedLayer(tintOfCells(now.grid)(id, color, isTinted), drawing.layout, () => drawing.regionsIn());
  const isIn = (state: number) => (cell: Cell) => states[cell] === state;
  const pieceTints = hasPieces ? tintsOfPieces(playback) : undefined;
  const under = [
    ...(pieceTints ? PIECE_TINTS.map((fill, index) => tint("pieces", fill, (cell) => pieceTints[cell] === index)) : []),
    ...(isSearch ? [tint("visited", colors.visited, isIn(DONE)), tint("filled", colors.filled, isIn(FILLED))] : []),
    tint("active", isSearch ? colors.frontier : colors.active, isIn(ACTIVE)),
    tint("head", colors.head, (cell) => cell === head && head !== NO_CELL && !isFinished),
  ];
  const layers = drawing.layers.toSpliced(
    drawing.layers.findIndex(({ id }) => id === "walls"),
    0,
    ...under,
  );
  // Rock that is not yet carved lies over its walls, and fades them.
  return { ...drawing, layers: isSearch ? layers : [...layers, tint("untouched", colors.untouched, isIn(UNTOUCHED))] };
}

/** Per cell: the place of its piece's color in `PIECE_TINTS`, or −1. */
function tintsOfPieces(playback: Playback): Int8Array {
  const tints = new Int8Array(playback.grid.size).fill(-1);
  for (const [root, cells] of playback.pieces()) {
    const tint = (hashText(String(root), 0) >>> 0) % PIECE_TINTS.length;
    for (const cell of cells) tints[cell] = tint;
  }
  return tints;
}
