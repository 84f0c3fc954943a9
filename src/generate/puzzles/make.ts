// One generator for every rule. It begins with a perfect maze, tries a small random change to its walls, pieces or
// ends, and keeps the change unless the puzzle gets much worse. Codes depend on every draw, so none may be reordered.

import { PUZZLE } from "../../i18n/en/puzzle.ts";
import { Border } from "../../maze/border.ts";
import { MazeError } from "../../maze/error.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { Random } from "../../maze/random.ts";
import { roomNumbers } from "../../maze/rooms.ts";
import type { RuleName } from "../../maze/rules/index.ts";
import { countSides, hasSide, STAIRS } from "../../maze/sides.ts";
import type { Spec } from "../../maze/spec.ts";
import { GRADES } from "../../solve/difficulty.ts";
import { FEWEST_HARD_TURNS } from "../../solve/doubt.ts";
import { placeEnds } from "../ends.ts";
import { changeWall, fits, pick, placePiece, type Bench, type Draft, type Unplaced } from "./draft.ts";
import { Judge, type Aim } from "./judge.ts";
import { RECIPES, type Recipe } from "./recipes.ts";
import { sizeForPuzzle } from "./size.ts";

/** A change may be kept although it misses by up to this much more, which gets the search out of corners. */
const LENIENCE = 1;
/** In the judge's work. After this much, a draft that keeps every promise will do. */
const WORK_TO_POLISH = 300_000;
const WORK_TO_START_OVER = 1_000_000;
const WORK_A_TRY = 40;

type Change = (draft: Draft, bench: Bench) => Draft | undefined;

export const MAKER = { sizeForPuzzle, planPuzzle };

/** Refuses at once what cannot be made, or else gives the step that turns the carved maze into its puzzle. */
function planPuzzle({ cellCount }: Grid, spec: Spec): (carved: Maze) => Maze {
  const { steps, difficulty: grade } = spec;
  const rules = spec.rules as RuleName;
  const { mostCells } = RECIPES[rules];
  if (cellCount > mostCells) throw new MazeError(PUZZLE.tooLargeToMake(rules, cellCount, mostCells), "limit");
  if (steps && steps < FEWEST_HARD_TURNS && grade && GRADES[grade] >= GRADES.hard) throw outOfReach(spec);
  return (carved) => makePuzzle(carved, spec);
}

/** On a tiny board few drafts fit, and a start is quick. On a large one, a refusal must not take too long. */
function mostStarts({ cellCount }: Grid): number {
  return cellCount <= 16 ? 48 : cellCount <= 2500 ? 12 : 3;
}

function makePuzzle(maze: Maze, spec: Spec): Maze {
  const workshop = new Workshop(maze, spec);
  for (let starts = 0; starts < mostStarts(maze.grid); starts++) {
    const draft = workshop.climb();
    if (!draft) continue;
    const { grid, open, pieces, startCell, goalCells, rules } = draft;
    const closed = spec.closed || workshop.recipe.hasFreeEnds;
    const [start, goal] = [startCell, goalCells[0]].map((cell) => grid.positionOf(cell));
    const { openings } = placeEnds(draft, goalCells.length > 1 ? { ...spec, closed } : { start, goal, closed }, "");
    return maze.with({ open, pieces, startCell, goalCells, openings, rules, spec, endsFrom: "options" });
  }
  throw outOfReach(spec);
}

/** Too few turns for the grade are the likeliest cause. They are still tried, since another board or a lucky seed may do. */
function outOfReach({ rules, steps, difficulty: grade }: Spec): MazeError {
  const isHard = grade && GRADES[grade] >= GRADES.hard;
  const enough = isHard ? (RECIPES[rules as RuleName].enoughTurns?.[grade] ?? FEWEST_HARD_TURNS) : 0;
  const isShort = isHard && steps && steps < enough;
  return new MazeError(
    isShort ? PUZZLE.tooShortToBeHard(grade, steps, enough) : PUZZLE.outOfReach(steps, grade),
    "unsupported",
  );
}

class Workshop {
  readonly recipe: Recipe;
  private readonly aim: Aim;
  private readonly lots: Unplaced[][];
  private readonly first: Draft;
  private readonly random: Random;
  private readonly cells: Int32Array;
  /** Each as often as it should be tried. */
  private readonly changes: Change[];

  constructor(maze: Maze, spec: Spec) {
    const { grid, open, startCell, goalCells } = maze;
    const { steps, difficulty: grade } = spec;
    const inRoom = maze.rooms && roomNumbers(maze);
    // A dungeon keeps its walls unless an aim needs others, so its keys lead only as far out of the way as those allow.
    const detour = inRoom ? 1 : RECIPES[spec.rules as RuleName].detour;
    const keepsWalls = inRoom && (spec.braid > 0 || !(grade ?? steps));
    const recipe = (this.recipe = RECIPES[spec.rules as RuleName]);
    const cells: Cell[] = [];
    grid.forEachCell((cell) => cells.push(cell));
    const walls = cells.reduce((sum, cell) => sum + countSides(grid.forwardSides(cell) & ~open[cell]), 0);
    this.cells = Int32Array.from(cells);
    this.random = new Random(spec.seed, "rules");
    this.first = { grid, open, startCell, goalCells, rules: spec.rules, pieces: [], walls, inRoom };
    this.lots = recipe.lots(Object.keys(GRADES).indexOf(grade ?? "medium"), cells.length, steps ?? Infinity);
    const pieces = this.lots.flat().length;
    const loops = Math.round(recipe.loops?.(walls) ?? 0);
    this.aim = { recipe, detour, steps, grade, pieces, walls: walls - loops, slack: loops / 3 };

    const wall: Change = (draft, bench) => changeWall(draft, bench, recipe.loops !== undefined);
    const piece: Change = (draft, bench) => this.changePieces(draft, bench);
    this.changes = [
      ...Array<Change>(keepsWalls ? 0 : recipe.hasFreeEnds ? 14 : 5).fill(wall),
      ...Array<Change>(Math.min(pieces, 10)).fill(piece),
      ...this.movesOfEnds(spec),
    ];
  }

  /** The best draft that keeps every promise, if one turns up. */
  climb(): Draft | undefined {
    const { random, cells, changes } = this;
    const judge = new Judge(this.aim);
    // A tiny board has few drafts to try, and on a large one each takes longer.
    const effort = Math.min((cells.length * cells.length) / 625, Math.max(1, cells.length / 400));
    let draft = this.roughDraft();
    let verdict = judge.verdictOn(draft, Infinity);
    let [best, bestMiss] = verdict.faults === 0 ? [draft, verdict.miss] : [undefined, Infinity];
    while (bestMiss > 0 && judge.work < effort * (best ? WORK_TO_POLISH : WORK_TO_START_OVER)) {
      judge.work += WORK_A_TRY;
      const changed = changes[random.below(changes.length)](draft, { random, cells, ...verdict });
      if (!changed || !changed.pieces.every((piece) => fits(changed, piece))) continue;
      const limit = verdict.miss + (LENIENCE * random.below(100) * random.below(100)) / 10_000;
      const next = judge.verdictOn(changed, limit);
      if (next.miss > limit) continue;
      [draft, verdict] = [changed, next];
      if (next.faults === 0 && next.miss < bestMiss) [best, bestMiss] = [draft, next.miss];
    }
    return best;
  }

  /** The carved maze with as many walls as the recipe wants, and with its pursuer if it has one. */
  private roughDraft(): Draft {
    const { random, cells, aim } = this;
    const { grid } = this.first;
    const open = this.first.open.slice();
    let draft = { ...this.first, open };
    for (let tries = 0; draft.walls > aim.walls && tries < 50 * cells.length; tries++) {
      const cell = pick(cells, random);
      const side = random.side(grid.sides[cell]);
      if (hasSide(open[cell] | STAIRS, side)) continue;
      grid.link(open, cell, side);
      draft.walls--;
    }
    if (this.lots[0]?.[0].kind === "pursuer") {
      const cell = cells.find((free) => free !== draft.startCell && !draft.goalCells.includes(free));
      draft = { ...draft, pieces: [{ kind: "pursuer", cell: cell ?? draft.startCell }] };
    }
    return draft;
  }

  /** Adds the next lot, or moves a piece. */
  private changePieces(draft: Draft, bench: Bench): Draft | undefined {
    const count = draft.pieces.length;
    if (count === this.aim.pieces || (count > 0 && bench.random.below(3) === 0)) {
      const index = bench.random.below(count);
      return placePiece(draft, bench, index, draft.pieces[index]);
    }
    let placed = 0;
    const lot = this.lots.find(({ length }) => (placed += length) > count) as Unplaced[];
    return lot.reduce<Draft | undefined>((so, piece, i) => so && placePiece(so, bench, count + i, piece), draft);
  }

  /** A change for each end that the user has left open. */
  private movesOfEnds(spec: Spec): Change[] {
    const { grid } = this.first;
    const { hasFreeEnds } = this.recipe;
    if (spec.keepEnds || !(hasFreeEnds || spec.steps)) return [];
    const [starts, goals] = [0, grid.floors - 1].map((floor) =>
      hasFreeEnds ? this.cells : new Border(grid, floor).cells(),
    );
    const moveStart: Change = (draft, { random }) => apart({ ...draft, startCell: pick(starts, random) });
    const moveGoal: Change = (draft, { random }) => apart({ ...draft, goalCells: [pick(goals, random)] });
    return [...(spec.start ? [] : [moveStart]), ...(spec.goal ? [] : [moveGoal])];
  }
}

function apart(draft: Draft): Draft | undefined {
  return draft.goalCells.includes(draft.startCell) ? undefined : draft;
}
