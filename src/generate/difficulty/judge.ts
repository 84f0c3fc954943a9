// How far a maze is from what its grade should feel like. All that matters lies along the way: each wrong turn off
// it, how many cells it hides, and how likely a walker from either end is to try it.

import { NO_CELL, type Cell } from "../../maze/grid.ts";
import { dropFirstSide, firstSide, NO_SIDE } from "../../maze/sides.ts";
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
  /** Surveys are counted from 1. */
  readonly number: number;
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
  /** Per cell: the same. */
  private readonly passed: Int32Array;
  private surveys = 0;
  /** Of the maze as it was last judged, and as it was last kept. */
  private latest: Survey | undefined;
  private kept: Survey | undefined;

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
    this.passed = new Int32Array(grid.size);
  }

  /** In points of the score. 0 where there is nothing left to improve. `fork` is that of the one swap since `keep`. */
  miss(fork: Cell = NO_CELL): number {
    // Half of all swaps lie within one wrong turn, and change nothing along the way.
    const { kept } = this;
    this.latest = kept && this.passed[fork] < kept.number ? kept : this.survey();
    const { steps, fromStart, fromGoal, tooLong, toLeft, toured } = this.latest;
    this.tree.work += steps;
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

  /** The maze that was judged last is the one that later swaps change. */
  keep(): void {
    this.kept = this.latest;
  }

  private survey(): Survey {
    const { tree, zones, seen, passed, goals } = this;
    const { parents, sizes } = tree;
    const number = ++this.surveys;
    const survey = { number, steps: -1, fromStart: 0, fromGoal: 0, tooLong: 0, toLeft: 0, toured: 0 };
    let cell = goals.cells[0];
    while (goals.has(parents[cell])) cell = parents[cell];
    for (let onward = NO_CELL; cell !== NO_CELL; onward = cell, cell = parents[cell]) {
      const zone = zones.of[cell];
      if (seen[zone] !== number) survey.toured += zones.shares[zone];
      seen[zone] = passed[cell] = number;
      survey.steps++;
      if (sizes[cell] > sizes[onward] + 1) this.addWrongTurns(survey, parents[cell], cell, onward);
    }
    return survey;
  }

  /** At the start there is no cell `before`, and at the goal none `onward`. */
  private addWrongTurns(survey: Survey, before: Cell, cell: Cell, onward: Cell): void {
    const { toGoal, toStart } = this;
    const { grid, open, parents, sizes, ups } = this.tree;
    const inSide = before ? ups[cell] : NO_SIDE;
    const outSide = onward ? grid.back(onward, ups[onward]) : NO_SIDE;
    for (let rest = open[cell] & ~(1 << inSide) & ~(1 << outSide); rest !== 0; rest = dropFirstSide(rest)) {
      const side = firstSide(rest);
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
