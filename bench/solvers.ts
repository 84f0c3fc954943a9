import assert from "node:assert/strict";
import { solveBFSRaw } from "algernon-js";
import createPlanner from "l1-path-finder";
import { createRouter, generate, solve, toTiles, type Maze, type Position, type SolverName } from "mazewright";
import ndarray from "ndarray";
import pathfinding from "pathfinding";
import { Random } from "../src/maze/random.ts";
import { versus, type Contender, type Result } from "./measure.ts";

const KINDS = { perfect: 0, braided: 1 } as const;

function ours(maze: Maze, solver: SolverName, steps: number): Contender {
  return {
    name: "ours",
    run() {
      const way = solve(maze, { solver });
      return () => assert.equal(way?.steps, steps);
    },
  };
}

function algernon(maze: Maze, steps: number): Contender {
  // It keeps a cell's walls as bits: north 8, south 4, east 2, west 1.
  const wallsOf = (row: number, col: number): number =>
    [
      [0, -1],
      [0, 1],
      [1, 0],
      [-1, 0],
    ].reduce(
      (bits, [down, across], bit) =>
        bits | (Number(!maze.isOpen({ row, col }, { row: row + down, col: col + across })) << bit),
      0,
    );
  const walls = Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.cols }, (__, col) => wallsOf(row, col)),
  );
  return {
    name: "algernon-js",
    run() {
      const path = solveBFSRaw(walls, [0, 0], [maze.rows - 1, maze.cols - 1]);
      return () => assert.equal(path.length - 1, steps);
    },
  };
}

/** It needs tiles, and uses up its grid: a fresh one is made in the check, off the clock. */
function pathfinder(maze: Maze, Finder: typeof pathfinding.AStarFinder, steps: number): Contender {
  const { tiles } = toTiles(maze);
  let grid = new pathfinding.Grid(tiles);
  return {
    name: "pathfinding",
    run() {
      const path = new Finder().findPath(1, 1, 2 * maze.cols - 1, 2 * maze.rows - 1, grid);
      return () => {
        assert.equal(path.length - 1, 2 * steps);
        grid = new pathfinding.Grid(tiles);
      };
    },
  };
}

export async function* solvers(): AsyncIterable<Result> {
  for (const [kind, braid] of Object.entries(KINDS)) {
    const maze = generate({ size: 1000, braid, seed: "bench" });
    const steps = solve(maze, { solver: "dead-end-filling" })?.steps ?? -1;
    yield await versus(`BFS, ${kind}`, ours(maze, "bfs", steps), algernon(maze, steps), braid ? 30 : 60);
    yield await versus(
      `A*, ${kind}`,
      ours(maze, "astar", steps),
      pathfinder(maze, pathfinding.AStarFinder, steps),
      25,
      3,
    );
    yield await versus(
      `Dijkstra, ${kind}`,
      ours(maze, "dijkstra", steps),
      pathfinder(maze, pathfinding.DijkstraFinder, steps),
      25,
      3,
    );
  }
}

export async function* routes(): AsyncIterable<Result> {
  const size = 256;
  const random = new Random("pairs");
  const anywhere = (): Position => ({ row: random.below(size), col: random.below(size) });
  for (const [kind, braid] of Object.entries(KINDS)) {
    const maze = generate({ size, braid, seed: "bench" });
    const pairs = Array.from({ length: 1000 }, () => [anywhere(), anywhere()]);
    const steps = pairs.map(([start, goal]) => solve(maze, { start, goal })?.steps);
    const walls = ndarray(Uint8Array.from(toTiles(maze).tiles.flat()), [2 * size + 1, 2 * size + 1]);
    const router: Contender = {
      name: "ours",
      run() {
        const prepared = createRouter(maze);
        const found = pairs.map(([from, to]) => (prepared.route(from, to)?.path.length ?? 0) - 1);
        return () => assert.deepEqual(found, steps);
      },
    };
    const planner: Contender = {
      name: "l1-path-finder",
      run() {
        const prepared = createPlanner(walls);
        const found = pairs.map(
          ([from, to]) => prepared.search(2 * from.row + 1, 2 * from.col + 1, 2 * to.row + 1, 2 * to.col + 1, []) / 2,
        );
        return () => assert.deepEqual(found, steps);
      },
    };
    yield await versus(`1000 routes at 256×256, ${kind}`, router, planner, braid ? 20 : 100, 7);
  }
}
