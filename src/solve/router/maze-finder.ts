// A route climbs out of the start's branch, crosses the core from junction to junction, and climbs
// down into the goal's branch. In a perfect maze the two climbs meet, and there is no search at all.

import { NO_CELL, type Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { listSides, type Side } from "../../maze/sides.ts";
import { solutionOf, type Solution } from "../search.ts";
import { Branches } from "./branches.ts";
import { JunctionGraph } from "./junction-graph.ts";
import { LandmarkSearch, type Gate } from "./landmark-search.ts";

/** A gate, with the corridor to it: the side that leaves the end's cell, and the junction's side that leads back. */
interface CorridorGate extends Gate {
  readonly side: Side;
  readonly back: Side;
}

export class MazeFinder {
  private readonly maze: Maze;
  private readonly branches: Branches;
  private readonly graph: JunctionGraph;
  private readonly search: LandmarkSearch;
  /** The route's cells within the core. */
  private readonly crossing: Int32Array;
  private crossed = 0;
  /** Per cell: 1 while it is blocked. */
  private readonly blocked: Uint8Array;
  private blockedCount = 0;

  constructor(maze: Maze) {
    this.maze = maze;
    this.branches = new Branches(maze);
    this.graph = new JunctionGraph(maze.grid, this.branches.core, maze.costs);
    this.search = new LandmarkSearch(this.graph);
    this.crossing = new Int32Array(maze.grid.cellCount);
    this.blocked = new Uint8Array(maze.grid.size);
  }

  /** The cell must be in the other state. Landmarks stay as they are, since blocking makes no way shorter. */
  setBlocked(cell: Cell, isBlocked: boolean): void {
    const { graph } = this;
    this.blocked[cell] = Number(isBlocked);
    this.blockedCount += isBlocked ? 1 : -1;
    for (const side of listSides(this.branches.core[cell])) {
      const end = graph.follow(cell, side, NO_CELL);
      if (graph.junctionAt(end.cell) >= 0)
        graph.setShut(end.cell, end.back, !this.isClear(end.cell, end.back, NO_CELL));
    }
  }

  route(start: Cell, goal: Cell): Solution | null {
    const { rise, from, to, descent } = this.branches.climb(start, goal);
    this.crossed = 0;
    this.search.visited = 0;
    this.push(from);
    if (from !== to && !this.crossCore(from, to)) return null;

    const pieces = [...rise, this.crossing.subarray(0, this.crossed), ...descent];
    const cells = new Int32Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    let filled = 0;
    for (const piece of pieces) {
      cells.set(piece, filled);
      filled += piece.length;
    }
    // There is no way round a cell of a branch.
    if (this.blockedCount > 0 && cells.some((cell) => this.blocked[cell] === 1)) return null;
    return solutionOf(this.maze, { cells, visited: cells.length + this.search.visited });
  }

  push(cell: Cell): void {
    this.crossing[this.crossed++] = cell;
  }

  /** Adds the cells after `from`, up to `to`. False if there is no way. */
  private crossCore(from: Cell, to: Cell): boolean {
    const { graph } = this;
    // Both may lie on one corridor, with no junction between.
    let direct = { side: -1, length: Infinity };
    for (const side of listSides(this.branches.core[from])) {
      const { cell, length } = graph.follow(from, side, to);
      if (cell === to && length < direct.length && this.isClear(from, side, to)) direct = { side, length };
    }

    const entrances = this.gatesOf(from);
    const exits = this.gatesOf(to);
    const route = entrances.length > 0 && exits.length > 0 ? this.search.route(entrances, exits, direct.length) : null;
    if (!route) {
      if (direct.side >= 0) graph.follow(from, direct.side, to, this);
      return direct.side >= 0;
    }
    let cell = route.entrance.length > 0 ? graph.follow(from, route.entrance.side, NO_CELL, this).cell : from;
    for (const edge of route.edges) cell = graph.follow(cell, graph.sides[edge], NO_CELL, this).cell;
    if (route.exit.length > 0) graph.follow(cell, route.exit.back, to, this);
    return true;
  }

  /** The junction at a core cell, or those at the two ends of its corridor. */
  private gatesOf(cell: Cell): CorridorGate[] {
    const { graph } = this;
    if (graph.junctionAt(cell) >= 0) return [{ junction: graph.junctionAt(cell), length: 0, side: -1, back: -1 }];
    const gates: CorridorGate[] = [];
    for (const side of listSides(this.branches.core[cell])) {
      const end = graph.follow(cell, side, NO_CELL);
      const junction = graph.junctionAt(end.cell);
      if (junction < 0 || !this.isClear(cell, side, NO_CELL)) continue;
      gates.push({ junction, length: end.length, side, back: end.back });
    }
    return gates;
  }

  /** Whether nothing is blocked on the corridor that `follow` walks. */
  private isClear(from: Cell, side: Side, stop: Cell): boolean {
    let blocked = 0;
    if (this.blockedCount > 0) this.graph.follow(from, side, stop, { push: (cell) => (blocked |= this.blocked[cell]) });
    return blocked === 0;
  }
}
