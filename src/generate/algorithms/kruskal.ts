// Kruskal's algorithm: take the walls in random order, and open each one whose two cells are not yet
// joined. Passages appear all over and merge. Its mazes have many short dead ends and no grain.
//
// Taking a large maze's walls in one random order would miss the processor's cache at every step, so
// they are taken a band of rows at a time. Only a wall between two sets that both reach beyond the
// band has to wait, since a way around may yet join them. The maze is the same either way.

import { DisjointSets } from "../../maze/disjoint-sets.ts";
import type { Carving } from "./carving.ts";
import { cellOfWall, sideOfWall, WallOrder } from "./wall-order.ts";

const BAND_SLOTS = 1 << 17;
const BAND_ROWS = 128;

export function kruskal(carving: Carving): void {
  const { grid, random, log } = carving;
  const sets = new DisjointSets(grid.size);
  const order = new WallOrder(grid, random);
  // At each set's root: 1 if the set touches a cell of another band.
  const reachesOut = new Uint8Array(grid.size);
  const waiting: Uint32Array[] = [];

  // A recording is made in one band, to show the algorithm as it is taught.
  const band = log ? grid.size : Math.max(BAND_SLOTS, BAND_ROWS * grid.stride);
  for (let first = 0; first < grid.size; first += band) {
    const walls = order.ofBand(first, Math.min(first + band, grid.size), reachesOut);
    waiting.push(walls.slice(0, openWalls(carving, walls, sets, reachesOut)));
  }
  openWalls(carving, order.sorted(waiting), sets, new Uint8Array(grid.size));
}

/** Moves the walls that must wait to the front, and returns how many they are. */
function openWalls(
  { grid, open, log }: Carving,
  walls: Uint32Array,
  sets: DisjointSets,
  reachesOut: Uint8Array,
): number {
  let waiting = 0;
  for (let i = 0; i < walls.length; i++) {
    const cell = cellOfWall(walls[i]);
    const side = sideOfWall(walls[i]);
    const here = sets.find(cell);
    const there = sets.find(grid.neighbor(cell, side));
    if (here === there) continue;
    if ((reachesOut[here] & reachesOut[there]) === 1) {
      walls[waiting++] = walls[i];
      continue;
    }
    const root = sets.mergeRoots(here, there);
    // Memory that is never written to is never taken, and few roots change their mark.
    if ((reachesOut[here] | reachesOut[there]) !== reachesOut[root]) reachesOut[root] = 1;
    grid.link(open, cell, side);
    log?.add("carve", cell, side);
  }
  return waiting;
}
