import type { Recording } from "../maze/recording.ts";
import type { Solver } from "../solve/own-solver.ts";
import { SOLVERS } from "../solve/solvers.ts";
import { choiceOr, object, POSITION } from "./kinds.ts";
import type { Table, ValuesOf } from "./option.ts";

export const SOLVE_OPTIONS = {
  /** The default gives the cheapest way: `bfs`, or `dijkstra` where there is terrain. A function of your own serves too. */
  solver: { kind: choiceOr<Solver>()(SOLVERS), group: "solving" },
  /** In place of the maze's own start. */
  start: { kind: POSITION },
  /** In place of the maze's own goals. */
  goal: { kind: POSITION },
  /** Receives each step of the search, to animate it. */
  recording: { kind: object<Recording>() },
} satisfies Table;

export interface SolveOptions extends ValuesOf<typeof SOLVE_OPTIONS> {}
