// The pieces of a mask, such as the letters of a name, are joined by the shortest corridors that do it.
// All pieces spread over the empty cells at the same pace. Where two that are still apart meet,
// the two trails that led there become a corridor.

import { DisjointSets } from "../maze/disjoint-sets.ts";
import { flood } from "../maze/flood.ts";
import type { Cell, Grid } from "../maze/grid.ts";
import { dropFirstSide, firstSide } from "../maze/sides.ts";

/** Adds cells to `mask` until it is in one piece. `floor` is a bare floor. */
export function bridgePieces(floor: Grid, mask: Uint8Array): void {
  const queue = new Int32Array(floor.cellCount);
  const pieceEnds = listPieces(floor, mask, queue);
  let count = pieceEnds.length;
  if (count === 1) return;

  // Per cell: the piece that spread to it, counted from 1, and the side that it came in by.
  const sources = new Int32Array(floor.size);
  const entries = new Uint8Array(floor.size);
  const pieces = new DisjointSets(count + 1);
  let tail = 0;
  pieceEnds.forEach((end, piece) => {
    while (tail < end) sources[queue[tail++]] = piece + 1;
  });

  const pave = (end: Cell): void => {
    for (let cell = end; mask[cell] === 0; cell = floor.neighbor(cell, entries[cell])) mask[cell] = 1;
  };
  for (let head = 0; count > 1; head++) {
    const cell = queue[head];
    for (let rest = floor.sides[cell]; rest !== 0; rest = dropFirstSide(rest)) {
      const next = floor.neighbor(cell, firstSide(rest));
      if (sources[next] === 0) {
        sources[next] = sources[cell];
        entries[next] = floor.back(cell, firstSide(rest));
        queue[tail++] = next;
      } else if (pieces.join(sources[cell], sources[next])) {
        pave(cell);
        pave(next);
        count--;
      }
    }
  }
}

/** Lists the mask's cells in `cells`, piece by piece, and returns where each piece ends. */
function listPieces(floor: Grid, mask: Uint8Array, cells: Int32Array): number[] {
  // All but the mask's cells begin marked. The bytes are flipped four at a time.
  const words = new Int32Array(Math.ceil(floor.size / 4));
  const marks = new Uint8Array(words.buffer, 0, floor.size);
  marks.set(mask);
  for (let i = 0; i < words.length; i++) words[i] ^= 0x01010101;
  const ends: number[] = [];
  for (let cell = marks.indexOf(0); cell >= 0; cell = marks.indexOf(0, cell)) {
    ends.push(flood(floor, marks, cell, cells, ends.at(-1) ?? 0));
  }
  return ends;
}
