import { expect, test } from "vitest";
import { ALGORITHMS } from "../../src/generate/algorithms/index.ts";
import { generate, Recording, solve } from "../../src/index.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { Random } from "../../src/maze/random.ts";
import { namedSize } from "../../src/web/studio/design/sizes.ts";
import { mazeThatFoolsBfs } from "../../src/web/studio/watch/mud.ts";
import { DONE, Playback } from "../../src/draw/animation/playback.ts";
import { make } from "../../src/web/studio/work/making.ts";

const pairs = Object.entries(ALGORITHMS).flatMap(([algorithm, { needsRows }]) =>
  (needsRows ? ["square"] : Object.keys(GRIDS)).map((grid) => ({ algorithm, grid })),
);

test.each(pairs)(
  "$algorithm on a $grid grid plays to its maze, and looks the same at a beat from either side",
  (kind) => {
    const recording = new Recording();
    const maze = generate({ ...kind, size: 5, seed: "owl", recording });
    const playback = new Playback(maze.grid, recording);
    const lookAt = (beat: number) => {
      playback.seek(beat);
      return [playback.open.join(), playback.states.join(), playback.counts.join(), playback.head].join("/");
    };
    const forward = Array.from({ length: playback.length + 1 }, (_, beat) => lookAt(beat));
    expect(playback.open).toEqual(maze.open);
    const random = new Random("scrubbing");
    const beats = Array.from({ length: 30 }, () => random.below(forward.length));
    expect(beats.map(lookAt)).toEqual(beats.map((beat) => forward[beat]));
  },
);

test("a long name on the organic grid has enough cells to be read at every size, and more at the larger", async () => {
  const cellsAt = async (size) =>
    (await make({ recipe: { text: "Alexander", grid: "organic", size, seed: "owl" } })).base.plan.shape.cells;
  const usual = generate({ text: "Alexander", grid: "organic", seed: "owl" }).spec.shape.cells;
  expect(await cellsAt("small")).toBe(usual);
  expect(await cellsAt("large")).toBeGreaterThan(2 * usual);
});

test.each(["bfs", "astar", "dijkstra"])("%s visits one cell a beat, so that a race is fair", (solver) => {
  const maze = generate({ braid: 1, terrain: 0.3, seed: "owl" });
  const recording = new Recording();
  const { visited } = solve(maze, { solver, recording });
  const playback = new Playback(maze.grid, recording, maze.open);
  playback.seek(Infinity);
  expect([playback.length, playback.counts[DONE]]).toEqual([visited, visited]);
});

test.each(Object.keys(GRIDS))(
  "on a small %s grid, the race through mud always costs BFS more than Dijkstra",
  (grid) => {
    for (const seed of ["thread", "owl", "fox", "elk"]) {
      const size = namedSize("small", grid);
      const maze = mazeThatFoolsBfs({ grid, size, seed, algorithm: "kruskal", braid: 1, terrain: 0.3 });
      expect(solve(maze, { solver: "bfs" }).cost).toBeGreaterThan(solve(maze, { solver: "dijkstra" }).cost);
    }
  },
);
