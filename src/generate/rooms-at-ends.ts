// A rounded rectangle with a round room for the picture at each end.

import { CELL_LENGTH } from "../maze/lattices/organic/seeds.ts";
import { plainShape } from "../maze/outline.ts";

type Place = readonly [across: number, down: number];

/** Where the start and the goal lie, from 0 to 1 across and down. A book's pages take these in turn. */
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

/** The outline, in the proportions of `width` to `height`. */
export function withRoomsAtEnds(width: number, height: number, cells: number, turn = 0): string {
  const [across, down] = [width, height].map((side) => Math.round((SIDE * side) / Math.max(width, height)));
  const passage = Math.sqrt((across * down) / (CELL_LENGTH * cells));
  // A road opens only into a room that is wider than itself.
  const radius = Math.round(Math.max(0.85 * passage, ROOM_RADIUS * Math.min(across, down)));
  const edge = radius + ROOM_INSET * Math.min(across, down);
  const [start, goal] = ROUTES[turn % ROUTES.length].map(([x, y]) =>
    [edge + x * (across - 2 * edge), edge + y * (down - 2 * edge)].map(Math.round).join(" "),
  );
  const [floor] = plainShape(down, across).outline.split("; ");
  return `${floor}; room ${radius} ${start}; room ${radius} ${goal}; start ${start}; goal ${goal}`;
}
