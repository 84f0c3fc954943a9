// A simulated person. It goes depth first, remembers where it has been, sees no dead end ahead, and leans toward
// its goal (see lean.ts). It is a model, untested on real people.
//
// A dead end that it enters costs two steps a cell, however it turns in there. So dead ends are not walked, but
// counted by their chance. Only loops need walking, and without any the answer is exact.

import type { Cell, Grid } from "../maze/grid.ts";
import type { MazeParts } from "../maze/maze.ts";
import { Random } from "../maze/random.ts";
import { countSides, dropFirstSide, firstSide, type Side, type Sides } from "../maze/sides.ts";
import { CERTAIN, chanceOfWrongTurn, LEAN, Target } from "./lean.ts";
import { Goals } from "./search.ts";

const MOST_PAIRS = 20;
/** Large mazes get fewer walkers, so that all together pass about this many cells. */
const CELL_BUDGET = 1_000_000;

export class Walker {
  private readonly grid: Grid;
  private readonly open: Uint8Array;
  /** Per cell: its open sides that lead into no dead end. */
  readonly core: Uint8Array;
  /** Per cell of a dead end: how many cells lie behind it. */
  private readonly behind: Int32Array;
  /** Of the walk under way: 1 for each cell that it has seen, and the cells from its start to where it stands. */
  private readonly visited: Uint8Array;
  private readonly trail: Int32Array;
  /** Whether it met a fork, without which all walks are alike, and a tie, without which both hands are. */
  private hasChosen = false;
  private hasTied = false;

  constructor({ grid, open, startCell, goalCells }: MazeParts) {
    this.grid = grid;
    this.open = open;
    const core = (this.core = open.slice());
    const behind = (this.behind = new Int32Array(grid.size));
    this.visited = new Uint8Array(grid.size);
    this.trail = new Int32Array(grid.cellCount);
    const ends = new Goals(goalCells);
    for (let tip = 0; tip < grid.size; tip++) {
      for (let cell = tip; countSides(core[cell]) === 1 && cell !== startCell && !ends.has(cell);) {
        const side = firstSide(core[cell]);
        const next = grid.neighbor(cell, side);
        grid.unlink(core, cell, side);
        behind[next] += behind[cell] + 1;
        cell = next;
      }
    }
  }

  /** The steps that it takes on average, those back out of wrong turns too. There has to be a way. */
  meanSteps(start: Cell, goalCells: readonly Cell[]): number {
    const [goals, target] = [new Goals(goalCells), new Target(this.grid, goalCells)];
    const pairs = Math.min(MOST_PAIRS, Math.ceil(CELL_BUDGET / (2 * this.grid.cellCount)));
    this.hasChosen = false;
    let tenths = 0;
    // Two walkers share their dice but break ties to opposite hands, so that a maze's mirror image costs the same.
    for (let pair = 0; pair < pairs; pair++) {
      const walk = (hand: number): number => this.walk(start, goals, target, new Random(String(pair), "walker"), hand);
      this.hasTied = false;
      const first = walk(-1);
      if (!this.hasChosen) return first / CERTAIN;
      tenths += first + (this.hasTied ? walk(1) : first);
    }
    return tenths / (CERTAIN * 2 * pairs);
  }

  /** In tenths of a step. */
  private walk(start: Cell, goals: Goals, target: Target, random: Random, hand: number): number {
    const { grid, core, visited, trail } = this;
    visited.fill(0);
    let tenths = 0;
    let depth = 0;
    trail[0] = start;
    for (let cell = start; !goals.has(cell); cell = trail[depth]) {
      visited[cell] = 1;
      tenths += CERTAIN;
      const turns = core[cell] & grid.unmarkedSides(cell, visited);
      if (turns === 0) {
        // It gives a cell up only after trying all its dead ends.
        tenths += 2 * CERTAIN * this.behind[cell];
        depth--;
        continue;
      }
      const side = dropFirstSide(turns) === 0 ? firstSide(turns) : this.choose(cell, turns, target, random, hand);
      trail[++depth] = grid.neighbor(cell, side);
    }
    for (; depth > 0; depth--) tenths += this.deadEndsAt(trail[depth - 1], trail[depth], target);
    return tenths;
  }

  private choose(cell: Cell, turns: Sides, target: Target, random: Random, hand: number): Side {
    this.hasChosen = true;
    const rank = random.below(CERTAIN) < LEAN ? 0 : 1 + random.below(countSides(turns) - 1);
    for (let passed = 0; passed < rank; passed++) turns ^= 1 << this.nearest(cell, turns, target, hand);
    return this.nearest(cell, turns, target, hand);
  }

  /** The turn that ends nearest the target. */
  private nearest(cell: Cell, turns: Sides, target: Target, hand: number): Side {
    const { grid } = this;
    let best = firstSide(turns);
    let least = Infinity;
    for (let rest = turns; rest !== 0; rest = dropFirstSide(rest)) {
      const next = grid.neighbor(cell, firstSide(rest));
      const distance = target.distanceFrom(next);
      const lead = distance - least || hand * (target.veer(cell, next) - target.veer(cell, grid.neighbor(cell, best)));
      this.hasTied ||= distance === least;
      if (lead >= 0) continue;
      best = firstSide(rest);
      least = distance;
    }
    return best;
  }

  /** What the dead ends at a cell cost a walker who at last goes on to `onward`. */
  private deadEndsAt(cell: Cell, onward: Cell, target: Target): number {
    let tenths = 0;
    for (let rest = this.open[cell] & ~this.core[cell]; rest !== 0; rest = dropFirstSide(rest)) {
      const wrong = this.grid.neighbor(cell, firstSide(rest));
      const chance = chanceOfWrongTurn(target.distanceFrom(wrong), target.distanceFrom(onward));
      tenths += 2 * chance * (this.behind[wrong] + 1);
    }
    return tenths;
  }
}
