import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze, createRouter, generate, parseText, solve, type Maze } from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { stepsLeftEstimate } from "../../src/solve/astar.ts";
import { SOLVERS } from "../../src/solve/solvers.ts";
import { anyOptions, namesOf } from "../support/any-maze.ts";
import { costsFrom, expectWalkable, keyOf, positionsOf } from "../support/invariants.ts";

/** Shuts a few passages, so that some mazes fall apart. */
function damaged(maze: Maze, random: Random) {
  const positions = positionsOf(maze);
  let result = maze;
  for (let cuts = random.below(4); cuts > 0; cuts--) {
    const here = positions[random.below(positions.length)];
    const [next] = result.exits(here);
    if (next) result = result.closeWall(here, next);
  }
  return result;
}

const anyMaze = anyOptions.map((options) => damaged(generate(options), new Random(String(options.seed))));

test("each solver finds a real way exactly when there is one, and the best that it promises", () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const before = maze.open.slice();
      const toGoal = (costs: Map<string, number>) =>
        Math.min(...maze.goals.map((goal) => costs.get(keyOf(goal)) ?? Infinity));
      const cheapest = toGoal(costsFrom(maze, maze.start));
      const fewest = toGoal(costsFrom(maze, maze.start, () => 1));
      for (const solver of [undefined, ...namesOf(SOLVERS)]) {
        let way;
        try {
          way = solve(maze, { solver });
        } catch (error) {
          expect([solver, cheapest < Infinity, analyze(maze).loops > 0]).toEqual(["wall-follower", true, true]);
          expect(String(error)).toMatch(/There is a way/);
          continue;
        }
        expect(way === null).toBe(cheapest === Infinity);
        if (!way) continue;
        expectWalkable(maze, way, maze.start, maze.goals);
        if (solver === "bfs" || solver === "dead-end-filling") expect(way.steps).toBe(fewest);
        if (solver === undefined || solver === "astar" || solver === "dijkstra") expect(way.cost).toBe(cheapest);
      }
      expect(maze.open).toEqual(before);
    }),
    { seed: 2, numRuns: 100 },
  );
});

test("A*'s estimate never overshoots", () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const built = generate(options);
      // With every wall down, the true distances are as short as they can be.
      const maze = built.with({ open: built.grid.sides, costs: undefined });
      const estimate = stepsLeftEstimate(maze.grid, maze.goalCells);
      for (const goal of maze.goals) {
        const steps = costsFrom(maze, goal);
        expect(
          positionsOf(maze).filter((here) => estimate(maze.grid.cellAt(here)) > (steps.get(keyOf(here)) ?? 0)),
        ).toEqual([]);
      }
    }),
    { seed: 3, numRuns: 80 },
  );
});

test("the router's ways are as cheap as any", () => {
  fc.assert(
    fc.property(anyMaze, (maze) => {
      const router = createRouter(maze);
      const positions = positionsOf(maze);
      const random = new Random("routes");
      for (let i = 0; i < 3; i++) {
        const from = positions[random.below(positions.length)];
        const costs = costsFrom(maze, from);
        for (let j = 0; j < 6; j++) {
          const to = positions[random.below(positions.length)];
          const way = router.route(from, to);
          expect(way?.cost).toBe(costs.get(keyOf(to)));
          if (way) expectWalkable(maze, way, from, [to]);
        }
      }
    }),
    { seed: 4, numRuns: 120 },
  );
});

test("on a braided maze with terrain, Dijkstra and A* pay less than BFS, and A* looks at less", () => {
  const maze = generate({ size: 40, braid: 1, terrain: 0.4, seed: "owl", goal: { row: 20, col: 25 } });
  const [bfs, dijkstra, astar] = (["bfs", "dijkstra", "astar"] as const).map((solver) => solve(maze, { solver }));
  expect(dijkstra?.cost).toBeLessThan(bfs?.cost ?? 0);
  expect(astar?.cost).toBe(dijkstra?.cost);
  expect(astar?.visited).toBeLessThan(dijkstra?.visited ?? 0);
});

const ISLAND = `
+---+---+---+---+---+
| S                 |
+   +---+---+---+   +
|   |     G     |   |
+   +---+   +---+   +
|                   |
+---+---+---+---+---+`;

test("the wall follower says so when a loop keeps it from the goal", () => {
  expect(() => solve(parseText(ISLAND), { solver: "wall-follower" })).toThrow(/There is a way/);
});

test("analysis counts what can be counted by eye", () => {
  expect(analyze(parseText(ISLAND))).toMatchObject({
    cells: 15,
    passages: 15,
    deadEnds: 2,
    junctions: 2,
    loops: 1,
    regions: 1,
    perfect: false,
    steps: 5,
    turns: 2,
    decisions: 2,
  });
});

test("a path works like a list of positions", () => {
  const way = solve(generate({ size: "1x3" }));
  expect([...(way?.path ?? [])]).toEqual([0, 1, 2].map((col) => ({ row: 0, col })));
  expect([way?.path.length, way?.path.at(-1), way?.path.at(3)]).toEqual([3, { row: 0, col: 2 }, undefined]);
  expect(solve(generate({ size: 1 }))?.steps).toBe(0);
});

test("an end off the grid or in a wall is an error, not a missing way", () => {
  const tiles = parseText("#####\n#S#G#\n# # #\n#   #\n#####");
  expect(() => solve(tiles, { goal: { row: 9, col: 0 } })).toThrow(/goal 9,0 is off the grid/);
  expect(() => createRouter(tiles).route({ row: 1, col: 2 }, tiles.goal)).toThrow(/start 1,2 is in a wall/);
});
