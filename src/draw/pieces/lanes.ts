// A puzzle's way goes through some passages again and again. Each pass gets a lane of its own, and keeps to the right:
//
//     ──────────────────╮      The first pass each way is innermost.
//     ◀─────────────────╯

import type { Cell } from "../../maze/grid.ts";

/** For each step of a route: how far right of the middle it runs. `width` is that of the whole road. */
export function lanesOf(cells: ArrayLike<Cell>, width: number, widestGap: number): { shifts: number[]; gap: number } {
  const passes = new Map<string, number>();
  const countOf = (from: Cell, to: Cell): number => passes.get(`${from} ${to}`) ?? 0;
  const earlier = Array.from({ length: cells.length - 1 }, (_, step) => {
    const count = countOf(cells[step], cells[step + 1]);
    passes.set(`${cells[step]} ${cells[step + 1]}`, count + 1);
    return count;
  });
  let narrowest = widestGap;
  const shifts = earlier.map((count, step) => {
    const [there, back] = [countOf(cells[step], cells[step + 1]), countOf(cells[step + 1], cells[step])];
    const gap = Math.min(widestGap, width / (there + back));
    narrowest = Math.min(narrowest, gap);
    return gap * (back + count - (there + back - 1) / 2);
  });
  return { shifts, gap: narrowest };
}
