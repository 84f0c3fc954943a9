// Which runs can open. A cell has six sides at most, and any other run around it is a wall for good.

import { DisjointSets } from "../../disjoint-sets.ts";
import { distance } from "../../points.ts";
import type { Mesh, Run } from "./runs.ts";

const MOST_SIDES = 6;
/** In rings. A narrower door opens only where the cells would otherwise not join up. */
const NARROWEST_DOOR = 0.7;
/** From one cell of a ring to the next. Where two lanes share a narrow limb, such doors are what keeps them apart. */
const NARROWEST_LANE = 0.4;

export function chooseDoors({ points, runs }: Mesh, cellCount: number, ring: number): void {
  const widthOf = (run: Run): number => distance(points[run.points[0]], points[run.points[run.points.length - 1]]);
  const widestFirst = runs
    .map((run, index) => ({ run, index, width: widthOf(run) }))
    .filter(({ run }) => run.door)
    .sort((a, b) => b.width - a.width || a.index - b.index);
  const neighbors = Array.from({ length: cellCount }, (): number[] => []);
  const joined = new DisjointSets(cellCount);

  // First Kruskal's algorithm joins all cells by the widest doors; then the other wide ones are added.
  for (const isJoining of [true, false]) {
    for (const { run, width } of widestFirst) {
      const { cell, behind } = run;
      // One side is kept for a gate.
      const isFull = Math.max(neighbors[cell].length, neighbors[behind].length) === MOST_SIDES - 1;
      if (isFull || neighbors[cell].includes(behind)) continue;
      const least = cell === behind + 1 ? NARROWEST_LANE : NARROWEST_DOOR;
      if (isJoining ? !joined.join(cell, behind) : width < least * ring) continue;
      run.canOpen = true;
      neighbors[cell].push(behind);
      neighbors[behind].push(cell);
    }
  }
}
