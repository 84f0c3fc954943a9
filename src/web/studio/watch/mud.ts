import { generate } from "../../../generate/generate.ts";
import type { GenerateOptions } from "../../../options/maze.ts";
import type { Maze } from "../../../maze/maze.ts";
import { solve } from "../../../solve/solve.ts";

const MOST_TRIES = 100;

/** A maze whose cheapest way is longer than its shortest. On many the two are one, and a race would show nothing. */
export function mazeThatFoolsBfs(options: GenerateOptions): Maze {
  let maze = generate(options);
  for (let tries = 1; tries < MOST_TRIES && !takesDetour(maze); tries++) {
    maze = generate({ ...options, seed: `${options.seed}.${tries}` });
  }
  return maze;
}

function takesDetour(maze: Maze): boolean {
  return solve(maze, { solver: "dijkstra" })?.steps !== solve(maze, { solver: "bfs" })?.steps;
}
