// Walls along a ring merge into arcs, and walls across rings into spokes. A cell answers for its
// inward and counterclockwise walls, and for those with no cell behind them.

import { pointAt } from "../../maze/geometry.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, INWARD, OUTWARD, OUTWARD_SECOND } from "../../maze/lattices/polar.ts";
import type { Maze } from "../../maze/maze.ts";
import { hasSide } from "../../maze/sides.ts";
import { openingSides } from "../openings.ts";
import { FULL_TURN, traceArc, traceLine, type Pen } from "../pen.ts";
import { forEachCellIn, type Region } from "../region.ts";

const OWN_SIDES = (1 << INWARD) | (1 << COUNTERCLOCKWISE);
const CENTER_SIDES = 6;

export function tracePolarWalls(maze: Maze, pen: Pen, region: Region): void {
  const { grid, open } = maze;
  const center = grid.lattice.center(0, 0);
  // Places around a ring count in steps that every wall begins and ends on.
  const steps = Math.max(CENTER_SIDES, grid.cols);
  const angleOf = (step: number): number => (step / steps - 0.25) * FULL_TURN;
  const arcs = new Stretches(grid.rows + 1, (radius, from, to) =>
    traceArc(pen, center, radius, angleOf(from), angleOf(to)),
  );
  const spokes = new Stretches(steps, (step, from, to) =>
    traceLine(pen, [pointAt(center, from, angleOf(step)), pointAt(center, to, angleOf(step))]),
  );
  const openings = openingSides(maze);

  forEachCellIn(grid, region, (cell, ring, col) => {
    const faces = grid.lattice.faces(ring, col);
    const outer = faces & ~grid.sides[cell];
    const walls = ((ring > 0 ? OWN_SIDES : 0) | outer) & ~open[cell] & ~(outer && (openings.get(cell) ?? 0));
    if (ring === 0) {
      const span = steps / CENTER_SIDES;
      for (let side = 0; side < CENTER_SIDES; side++)
        if (hasSide(walls, side)) arcs.add(1, side * span, (side + 1) * span);
      return;
    }
    const span = steps / grid.lattice.rowLength(ring);
    const first = col * span;
    const middle = first + (hasSide(faces, OUTWARD_SECOND) ? span / 2 : span);
    if (hasSide(walls, INWARD)) arcs.add(ring, first, first + span);
    if (hasSide(walls, OUTWARD)) arcs.add(ring + 1, first, middle);
    if (hasSide(walls, OUTWARD_SECOND)) arcs.add(ring + 1, middle, first + span);
    if (hasSide(walls, COUNTERCLOCKWISE)) spokes.add(first, ring, ring + 1);
    if (hasSide(walls, CLOCKWISE)) spokes.add((first + span) % steps, ring, ring + 1);
  });
  arcs.finish();
  spokes.finish();
}

/** Grows one stretch of wall on each of several lines, and traces it when the next piece does not join on. */
class Stretches {
  private readonly froms: Int32Array;
  private readonly tos: Int32Array;
  private readonly trace: (line: number, from: number, to: number) => void;

  constructor(lines: number, trace: (line: number, from: number, to: number) => void) {
    this.froms = new Int32Array(lines);
    this.tos = new Int32Array(lines);
    this.trace = trace;
  }

  add(line: number, from: number, to: number): void {
    if (this.tos[line] !== from) {
      this.end(line);
      this.froms[line] = from;
    }
    this.tos[line] = to;
  }

  finish(): void {
    for (let line = 0; line < this.tos.length; line++) this.end(line);
  }

  private end(line: number): void {
    if (this.froms[line] < this.tos[line]) this.trace(line, this.froms[line], this.tos[line]);
  }
}
