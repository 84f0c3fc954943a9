// What Watch shows is all in its address, so that a lesson can be linked to.

import { computed } from "@preact/signals";
import { ALGORITHMS } from "../../../generate/algorithms/index.ts";
import { GRIDS, type GridName } from "../../../maze/lattices/index.ts";
import type { AlgorithmName, PickName } from "../../../maze/spec.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../../../options/maze.ts";
import { conflictOf } from "../../../options/option.ts";
import { SOLVERS, type SolverName } from "../../../solve/solvers.ts";
import { query, writeSearch } from "../address.ts";
import { namedSize, SIZES, type SizeName } from "../design/sizes.ts";
import { keysOf } from "../words.ts";

const MODES = ["build", "race", "compare"] as const;

/** The mazes that solvers race on. */
export const COURSES = {
  mud: { braid: 1, terrain: 0.3, algorithm: "kruskal" },
  loops: { braid: 0.6 },
  perfect: {},
} as const satisfies Record<string, GenerateOptions>;

export interface Settings {
  readonly mode: (typeof MODES)[number];
  readonly grid: GridName;
  readonly size: SizeName;
  readonly seed: string;
  readonly algorithm: AlgorithmName;
  readonly pick: PickName;
  readonly course: keyof typeof COURSES;
  readonly solvers: readonly SolverName[];
  readonly algorithms: readonly AlgorithmName[];
}

/** What an address gets wrong falls back on its default. */
export const settings = computed((): Settings => {
  const params = new URLSearchParams(query.value);
  const one = <Name extends string>(key: string, known: readonly Name[], usual = known[0]): Name =>
    known.find((name) => name === params.get(key)) ?? usual;
  const some = <Name extends string>(key: string, known: readonly Name[], usual: Name[]): Name[] => {
    const asked = params.get(key)?.split(",") ?? [];
    const found = known.filter((name) => asked.includes(name));
    return found.length > 0 ? found : usual;
  };
  const grid = one("grid", keysOf(GRIDS));
  const able = keysOf(ALGORITHMS).filter((algorithm) => !conflictOf(MAZE_OPTIONS, { grid, algorithm }, "algorithm"));
  return {
    grid,
    mode: one("mode", MODES),
    size: one("size", keysOf(SIZES), "medium"),
    seed: params.get("seed") ?? "thread",
    algorithm: one("algorithm", able),
    pick: one("pick", MAZE_OPTIONS.pick.kind.choices as PickName[]),
    course: one("course", keysOf(COURSES)),
    solvers: some("solvers", keysOf(SOLVERS), ["bfs", "astar", "dijkstra"]),
    algorithms: some("algorithms", able, ["backtracker", "prim", "kruskal"]),
  };
});

export function changeSettings(change: Partial<Settings>): void {
  const params = new URLSearchParams(query.value);
  for (const [key, value] of Object.entries(change)) params.set(key, String(value));
  writeSearch("watch", params.toString(), !change.mode);
}

export function mazeOptions({ grid, size, seed }: Settings): GenerateOptions {
  return { grid, seed, size: namedSize(size, grid) };
}
