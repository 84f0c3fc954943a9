import { countSides } from "../maze/sides.ts";
import type { Router } from "../solve/router/router.ts";
import { bestWay } from "../solve/states.ts";
import type { Run } from "./run.ts";

/** How much is shown: the next turn, the way to the next junction, or the whole way. */
export type HintGrade = "turn" | "junction" | "way";

export interface Hint {
  readonly grade: HintGrade;
  /** Along the cheapest way, from the player on: the state after each turn, and every cell that they cross. */
  readonly states: Int32Array;
  readonly cells: Int32Array;
  /** Where the position is already lost, no way is shown, and this is how many turns to take back. Else 0. */
  readonly undos: number;
}

/** A maze of fewer cells is solved within a frame. */
const HUGE = 100_000;

/** Gives a run its hints, and keeps them up with the player. */
export class Guide {
  private readonly run: Run;
  /** Sent for when the player first strays in a huge maze, so that wandering does not solve it at each step. */
  private router: Router | undefined;
  private hasSentForRouter = false;

  constructor(run: Run) {
    this.run = run;
  }

  hint(grade: HintGrade): Hint {
    const { maze, rules, state } = this.run;
    const way = bestWay(maze, state)?.states;
    if (!way) {
      const undos = 1 + this.run.statesBehind.findIndex((earlier) => bestWay(maze, earlier));
      return { ...this.along(grade, Int32Array.of(state)), undos };
    }
    if (grade !== "junction") return this.along(grade, grade === "way" ? way : way.subarray(0, 2));
    // A junction just one step away would show no more than the turn did.
    const junction = way.findIndex((next, index) => index > 1 && countSides(rules.turns(next) & 0xff) > 2);
    return this.along(grade, junction < 0 ? way : way.subarray(0, junction + 1));
  }

  /** The hint after the run's latest move. The whole way goes wherever the player goes; the others are used up. */
  follow(hint: Hint): Hint | null {
    const { maze, state, stops, steps } = this.run;
    const { grade, states, cells } = hint;
    if (states[1] === state) {
      const rest = {
        grade,
        states: states.subarray(1),
        cells: cells.subarray(stops[steps] - stops[steps - 1]),
        undos: 0,
      };
      return states.length > 2 ? rest : null;
    }
    if (grade !== "way" && hint.undos === 0) return null;
    if (!this.router) {
      this.sendForRouter();
      return this.hint(grade);
    }
    const way = this.router.route(maze.grid.positionOf(state), maze.goal)?.path.cells;
    return way ? { ...hint, states: way, cells: way } : null;
  }

  private sendForRouter(): void {
    const { maze } = this.run;
    // The router knows only plain walking, and only a search tells which of several goals is now the nearest.
    if (this.hasSentForRouter || maze.grid.cellCount < HUGE || maze.rules || maze.goalCells.length > 1) return;
    this.hasSentForRouter = true;
    // If it cannot be fetched, the search goes on serving.
    import("../solve/router/router.ts").then(
      ({ createRouter }) => (this.router = createRouter(maze)),
      () => {},
    );
  }

  private along(grade: HintGrade, states: Int32Array): Hint {
    return { grade, states, cells: this.run.cellsAlong(states), undos: 0 };
  }
}
