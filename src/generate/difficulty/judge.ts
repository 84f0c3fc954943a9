// How far a maze is from what its grade should feel like. All that matters lies along the way: each wrong turn off
// it, how many cells it hides, and how likely a walker from either end is to try it.

import { NO_CELL, type Cell } from "../../maze/grid.ts";
import { dropFirstSide, firstSide } from "../../maze/sides.ts";
import { fewestSteps, scoreOf } from "../../solve/difficulty.ts";
import { CERTAIN, chanceOfWrongTurn, Target } from "../../solve/lean.ts";
import { Goals } from "../../solve/search.ts";
import type { Ends } from "../ends.ts";
import type { Aim } from "./aims.ts";
import type { Tree } from "./tree.ts";
import { zonesOf, type Zones } from "./zones.ts";

const NEAR_SCORE = 2;
/** The grade itself comes before all that makes it feel right. */
const OUT_OF_GRADE_WEIGHT = 10;
const NEAR_SHARE = 0.02;
/** Swaps tend to leave stubs. This keeps the look of the algorithm that carved the maze. */
const DEAD_END_WEIGHT = 200;

/** What lies along the way. All but `steps` and `toured` count the cells that wrong turns hide. */
interface Survey {
  steps: number;
  /** Each cell by its chance of being visited, in tenths. */
  fromStart: number;
  fromGoal: number;
  tooLong: number;
  /** Less those to the right. */
  toLeft: number;
  toured: number;
}

export class Judge {
  readonly goals: Goals;
  private readonly tree: Tree;
  private readonly aim: Aim;
  private readonly zones: Zones;
  /** The way's length if there were no walls. */
  private readonly straight: number;
  private readonly longestWrongTurn: number;
  private readonly toGoal: Float32Array;
  private readonly toStart: Float32Array;
  /** Per zone: the last survey in which the way passed through it. */
  private readonly seen: Int32Array;
  private surveys = 0;

  constructor(tree: Tree, { startCell, goalCells }: Ends, aim: Aim) {
    const { grid } = tree;
    const distancesTo = (cells: readonly Cell[]): Float32Array => {
      const [target, distances] = [new Target(grid, cells), new Float32Array(grid.size)];
      grid.forEachCell((cell) => (distances[cell] = target.distanceFrom(cell)));
      return distances;
    };
    this.tree = tree;
    this.aim = aim;
    this.zones = zonesOf(grid);
    this.goals = new Goals(goalCells);
    this.straight = fewestSteps({ grid, open: grid.sides, startCell, goalCells }).steps;
    this.longestWrongTurn = Math.max(2, aim.wrongTurn[0] * Math.sqrt(grid.cellCount));
    this.toGoal = distancesTo(goalCells);
    this.toStart = distancesTo([startCell]);
    this.seen = new Int32Array(this.zones.shares.length);
  }

  /** In points of the score. 0 where there is nothing left to improve. */
  miss(): number {
    const { steps, fromStart, fromGoal, tooLong, toLeft, toured } = this.survey();
    const { score, way, wrongTurn, tour, imbalance } = this.aim;
    const { straight, tree } = this;
    const cells = tree.grid.cellCount;
    const there = scoreOf((2 * fromStart) / CERTAIN, steps, straight, cells);
    const back = scoreOf((2 * fromGoal) / CERTAIN, steps, straight, cells);
    return (
      OUT_OF_GRADE_WEIGHT * beyond((there + back) / 2 - score[0], this.aim.leeway) +
      score[1] * (beyond(there - score[0], NEAR_SCORE) + beyond(back - score[0], NEAR_SCORE)) +
      way[1] * beyond((steps - straight) / Math.max(1, cells - 1 - straight) - way[0], NEAR_SHARE) +
      wrongTurn[1] * (tooLong / cells) +
      tour[1] * Math.max(0, tour[0] - toured) +
      imbalance[1] * beyond(toLeft / cells, imbalance[0]) +
      DEAD_END_WEIGHT * Math.max(0, tree.newDeadEnds / cells)
    );
  }

  private survey(): Survey {
    const { tree, zones, seen, goals } = this;
    const { parents, sizes } = tree;
    const survey = { steps: -1, fromStart: 0, fromGoal: 0, tooLong: 0, toLeft: 0, toured: 0 };
    const number = ++this.surveys;
    let cell = goals.cells[0];
    while (goals.has(parents[cell])) cell = parents[cell];
    for (let onward = NO_CELL; cell !== NO_CELL; onward = cell, cell = parents[cell]) {
      const zone = zones.of[cell];
      if (seen[zone] !== number) survey.toured += zones.shares[zone];
      seen[zone] = number;
      survey.steps++;
      if (sizes[cell] > sizes[onward] + 1) this.addWrongTurns(survey, parents[cell], cell, onward);
    }
    tree.work += survey.steps;
    return survey;
  }

  /** At the start there is no cell `before`, and at the goal none `onward`. */
  private addWrongTurns(survey: Survey, before: Cell, cell: Cell, onward: Cell): void {
    const { toGoal, toStart } = this;
    const { grid, open, parents, sizes } = this.tree;
    const inSide = grid.sideToward(cell, before);
    const outSide = grid.sideToward(cell, onward);
    for (let rest = open[cell]; rest !== 0; rest = dropFirstSide(rest)) {
      const side = firstSide(rest);
      if (side === inSide || side === outSide) continue;
      const turn = grid.neighbor(cell, side);
      const size = parents[turn] === cell ? sizes[turn] : 0;
      if (onward) survey.fromStart += size * chanceOfWrongTurn(toGoal[turn], toGoal[onward]);
      if (before) survey.fromGoal += size * chanceOfWrongTurn(toStart[turn], toStart[before]);
      // Sides go clockwise, so on the left hand a turn comes after the way in and before the way on.
      if (before && onward) survey.toLeft += ((side - inSide) & 7) < ((outSide - inSide) & 7) ? size : -size;
      survey.tooLong += Math.max(0, size - this.longestWrongTurn);
    }
  }
}

/** How far a difference passes what does not matter. */
function beyond(difference: number, slack: number): number {
  return Math.max(0, Math.abs(difference) - slack);
}
