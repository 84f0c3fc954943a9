// A maze in a shape leaves the rest of its grid blank. A missing post shows that, though a room may lack one too.

import type { FoundLines } from "../../found.ts";
import { BLANK, lineOf } from "../char-grid.ts";
import type { Signs } from "../marks.ts";
import type { Drawing } from "./posts.ts";

const CELL = 0;
const ABSENT = 1;
const IN_DOUBT = 2;
const VISITED = 3;

/** Per cell: 1 for a place outside the shape, or in a hole of it. Undefined where there is none. */
export function findAbsent(
  drawing: Drawing,
  walls: FoundLines,
  isShaded: Uint8Array | undefined,
  signs: Signs,
): Uint8Array | undefined {
  const { rows, cols, northWalls, westWalls } = walls;
  const states = withDoubts(drawing, isShaded);
  if (!states?.includes(IN_DOUBT)) return states;
  const marked = new Set([...signs.values()].flatMap((places) => places.map(({ row, col }) => row * cols + col)));
  const isMarked = (cell: number): boolean => marked.has(cell);
  const isOpenToEdge = (cell: number): boolean => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    const sides = [
      row === 0 && northWalls[cell],
      row === rows - 1 && northWalls[cell + cols],
      col === 0 && westWalls[cell + row],
      col === cols - 1 && westWalls[cell + row + 1],
    ];
    return sides.includes(0);
  };
  const corners = [0, cols - 1, (rows - 1) * cols, rows * cols - 1];
  const isRounded = corners.filter((cell) => states[cell] === IN_DOUBT).length > 2;

  const queue = new Int32Array(rows * cols);
  for (let first = states.indexOf(IN_DOUBT); first >= 0; first = states.indexOf(IN_DOUBT, first)) {
    const { area, exits } = flood(walls, states, first, queue);
    // The outside leads in only at the ends. Where those are not marked, it shows by rounding off the corners.
    const isOutside = area.some(isOpenToEdge) && (exits.every(isMarked) || (isRounded && exits.length <= 2));
    const isAbsent = (exits.length === 0 || isOutside) && area.length < rows * cols && !area.some(isMarked);
    for (const cell of area) states[cell] = isAbsent ? ABSENT : CELL;
  }
  return states.includes(ABSENT) ? states : undefined;
}

/** Puts in doubt each place that lacks a post, in the styles that draw them. */
function withDoubts(
  { grid, top, left, across, down, rows, cols, style }: Drawing,
  states: Uint8Array | undefined,
): Uint8Array | undefined {
  if (style === "underscore" || style === "bare" || down === 1) return states;
  for (let postRow = 0; postRow <= rows; postRow++) {
    const line = lineOf(grid, top + postRow * down);
    for (let postCol = 0; postCol <= cols; postCol++) {
      if (line[left + postCol * across] !== BLANK) continue;
      states ??= new Uint8Array(rows * cols);
      for (let row = Math.max(0, postRow - 1); row <= Math.min(rows - 1, postRow); row++) {
        for (let col = Math.max(0, postCol - 1); col <= Math.min(cols - 1, postCol); col++) {
          states[row * cols + col] ||= IN_DOUBT;
        }
      }
    }
  }
  return states;
}

/** The doubtful places that are open to one another, and the cells to which they are open. */
function flood(
  { rows, cols, northWalls, westWalls }: FoundLines,
  states: Uint8Array,
  first: number,
  queue: Int32Array,
): { area: Int32Array; exits: number[] } {
  const exits: number[] = [];
  let length = 0;
  const reach = (cell: number): void => {
    if (states[cell] === CELL) exits.push(cell);
    if (states[cell] !== IN_DOUBT) return;
    states[cell] = VISITED;
    queue[length++] = cell;
  };
  reach(first);
  for (let i = 0; i < length; i++) {
    const cell = queue[i];
    const row = Math.floor(cell / cols);
    const col = cell - row * cols;
    if (row > 0 && northWalls[cell] === 0) reach(cell - cols);
    if (row < rows - 1 && northWalls[cell + cols] === 0) reach(cell + cols);
    if (col > 0 && westWalls[cell + row] === 0) reach(cell - 1);
    if (col < cols - 1 && westWalls[cell + row + 1] === 0) reach(cell + 1);
  }
  return { area: queue.subarray(0, length), exits };
}
