// A maze that fills its page, with a round room for the picture at each end.

import { CELL_LENGTH } from "../maze/lattices/organic/seeds.ts";
import type { Mask } from "../maze/mask.ts";
import { plainShape } from "../maze/outline.ts";
import type { Size } from "../print/paper.ts";

type Place = readonly [across: number, down: number];

/** Where the start and the goal lie, from 0 to 1 across and down. Pages take these in turn. */
const ROUTES: readonly (readonly [start: Place, goal: Place])[] = [
  [
    [0, 0],
    [1, 1],
  ],
  [
    [1, 0],
    [0, 1],
  ],
  [
    [0, 1],
    [1, 0],
  ],
  [
    [0.5, 0],
    [0.5, 1],
  ],
  [
    [1, 1],
    [0, 0],
  ],
];

/** The longer side of a plain shape. */
const SIDE = 500;
/** As shares of the shorter side. */
const ROOM_RADIUS = 0.125;
const ROOM_INSET = 0.025;

export function groundFor({ width, height }: Size, cells: number, turn: number): Mask {
  const [across, down] = [width, height].map((side) => Math.round((SIDE * side) / Math.max(width, height)));
  const passage = Math.sqrt((across * down) / (CELL_LENGTH * cells));
  // A road opens only into a room that is wider than itself.
  const radius = Math.round(Math.max(0.85 * passage, ROOM_RADIUS * Math.min(across, down)));
  const edge = radius + ROOM_INSET * Math.min(across, down);
  const [start, goal] = ROUTES[turn % ROUTES.length].map(([x, y]) =>
    [edge + x * (across - 2 * edge), edge + y * (down - 2 * edge)].map(Math.round).join(" "),
  );
  const [floor] = plainShape(down, across).outline.split("; ");
  const outline = `${floor}; room ${radius} ${start}; room ${radius} ${goal}; start ${start}; goal ${goal}`;
  return { width: 1, height: 1, inside: Uint8Array.of(1), outline };
}
