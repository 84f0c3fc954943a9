// Rings as a lattice: their cells and walls, and the ends that suit them.

import { GRID_CHECKS } from "../../../i18n/en/grid.ts";
import { MazeError } from "../../error.ts";
import { parseOutline } from "../../outline.ts";
import { distance } from "../../points.ts";
import type { Shape } from "../kind.ts";
import type { Lattice, Point } from "../lattice.ts";
import { OUTSIDE, PolygonLattice } from "../polygon.ts";
import { layRings, type Rings } from "./rings.ts";
import { settle } from "./settle.ts";

const FEWEST_CELLS = 8;
const INRADIUS = 0.42;
/** Each maze asks for its lattice several times, and shapes come round again. Small ones are kept in greater number. */
const KEPT = { lattices: 4, cells: 6000 };

const kept = new Map<string, Lattice>();
const sources = new WeakMap<Lattice, Rings>();

export function ringsOf(lattice: Lattice): Rings | undefined {
  return sources.get(lattice);
}

export function latticeOf({ outline, cells }: Shape, rings?: Rings): Lattice {
  if (!(cells >= FEWEST_CELLS)) throw new MazeError(GRID_CHECKS.tooFewCells(FEWEST_CELLS), "unsupported");
  const key = `${cells} ${outline}`;
  const lattice = kept.get(key) ?? newLattice(rings ?? layRings(parseOutline(outline), cells));
  kept.delete(key);
  kept.set(key, lattice);
  forgetOldest();
  return lattice;
}

function forgetOldest(): void {
  let cells = [...kept.values()].reduce((sum, { cellCount }) => sum + cellCount, 0);
  for (const [key, { cellCount }] of kept) {
    if (kept.size <= KEPT.lattices || cells <= KEPT.cells) return;
    kept.delete(key);
    cells -= cellCount;
  }
}

function newLattice(rings: Rings): Lattice {
  const lattice = new PolygonLattice({
    ...rings,
    walls: rings.runs,
    inradius: INRADIUS,
    isSmooth: true,
    ends: endsOf(rings),
    middle: middleOf(rings),
    settle: (stands, what) => settle(rings, stands, what),
  });
  sources.set(lattice, rings);
  return lattice;
}

/** A cell that opens into the outline's last room, or with no room the first of the innermost ring. */
function middleOf({ cells, runs, parts }: Rings): number {
  const room = parts.findLast(({ kind }) => kind === "room");
  const gates = runs.filter(({ canOpen, behind }) => canOpen && behind === OUTSIDE).map(({ cell }) => cell);
  if (!room || gates.length === 0) return cells.findIndex(({ row }) => row === cells[cells.length - 1].row);
  const doorstep = { x: room.points[0].x, y: room.points[0].y + room.radius / 4 };
  const away = (cell: number): number => distance(cells[cell].center, doorstep);
  return gates.sort((a, b) => away(a) - away(b) || a - b)[0];
}

/** The cells whose gates are nearest the outline's start and goal. Where it names none, two that are far apart. */
function endsOf({ cells, runs, parts }: Rings): number[] {
  const gates = runs.flatMap(({ cell, behind, door }) => (behind === OUTSIDE && door ? { cell, door } : []));
  const spots = gates.length > 1 ? gates : cells.map(({ center }, cell) => ({ cell, door: center }));
  const best = (score: (door: Point, cell: number) => number, not?: number): number =>
    spots.filter(({ cell }) => cell !== not).reduce((a, b) => (score(b.door, b.cell) > score(a.door, a.cell) ? b : a))
      .cell;
  const nearest = (kind: string, not?: number): number | undefined => {
    const target = parts.find((part) => part.kind === kind)?.points[0];
    return target && best((door) => -distance(door, target), not);
  };
  const farthest = (from: number): number => {
    const neighbors = cells.map((): number[] => []);
    for (const { cell, behind } of runs.filter((run) => run.canOpen && run.behind !== OUTSIDE)) {
      neighbors[cell].push(behind);
      neighbors[behind].push(cell);
    }
    const steps = new Map([[from, 0]]);
    for (const [cell, count] of steps)
      for (const next of neighbors[cell]) if (!steps.has(next)) steps.set(next, count + 1);
    return best((_, cell) => steps.get(cell) ?? 0, from);
  };
  const given = nearest("start");
  const goal = nearest("goal", given) ?? farthest(given ?? best(({ x, y }) => -x - y));
  return [given ?? farthest(goal), goal];
}
