// How far a draft is from the puzzle that was asked for.

import type { Cell } from "../../maze/grid.ts";
import { rulesOf } from "../../maze/rules/index.ts";
import { cellsOfPiece, type Piece } from "../../maze/rules/pieces.ts";
import { cellsAlong } from "../../maze/rules/rules.ts";
import type { Grade } from "../../maze/spec.ts";
import { fewestSteps, GRADES } from "../../solve/difficulty.ts";
import { doubtAlong, parOf } from "../../solve/doubt.ts";
import { StateSearch } from "../../solve/state-search.ts";
import type { Bench, Draft } from "./draft.ts";
import type { Recipe } from "./recipes.ts";

export interface Aim {
  readonly recipe: Recipe;
  /** How much of the recipe's detour is a must. The rest is only wished for. */
  readonly detour: number;
  readonly steps: number | undefined;
  readonly grade: Grade | undefined;
  /** How many walls should stand, give or take the slack. */
  readonly walls: number;
  readonly slack: number;
  readonly pieces: number;
}

/** Misses are in about turns: a draft that is one turn too short misses by 1. */
export interface Verdict extends Pick<Bench, "route" | "traps"> {
  /** In what is promised. A draft may be dealt only where this is 0. */
  readonly faults: number;
  /** The faults, and all else that could be better. */
  readonly miss: number;
}

/** The scores to aim for, well inside each grade. */
const SCORES: Readonly<Record<Grade, readonly [least: number, most: number]>> = {
  easy: [32, 50],
  medium: [64, 80],
  hard: [92, 108],
  expert: [124, 200],
};
const USUAL_SCORES = [72, 108] as const;
const NO_WAY = 100_000;
/** At the usual size. In a larger maze a piece moves the score further, and counts for more. */
const FOR_A_PIECE = 4;
const USUAL_TURNS_A_SCORE = 0.2;
const FOR_A_WALL = 0.25;
const FOR_TRAPS = 3;
const FOR_A_TRAP = 2;
/** With few positions off the best way, there is little to get wrong. */
const STATES_A_TURN = 4;
const FOR_A_STATE = 0.3;

export class Judge {
  /** The states and cells that were looked at so far. A budget counts these, since time differs between machines. */
  work = 0;
  private readonly search = new StateSearch();
  private readonly aim: Aim;

  constructor(aim: Aim) {
    this.aim = aim;
  }

  /** It may stop early, and give too low a miss, once that is sure to be over `limit`. */
  verdictOn(draft: Draft, limit: number): Verdict {
    const { search, aim } = this;
    const rules = rulesOf(draft);
    const states = search.bestWay(rules)?.states;
    this.work += search.count + draft.grid.cellCount;
    // The more states are within reach, the nearer a way is.
    if (!states) return { faults: NO_WAY, miss: NO_WAY + NO_WAY / search.count, route: new Int32Array(), traps: [] };

    const route = cellsAlong(rules, states);
    const steps = states.length - 1;
    const { score, walkingSteps } = doubtAlong(draft, rules, states);
    const walked = draft.goalCells.length > 1 ? fewestSteps(draft).steps : walkingSteps;
    // A wait is a turn that goes nowhere, and a slide one that goes far.
    const length = Math.max(steps, route.length - 1);
    const shortOf = (detour: number): number => (Math.max(0, Math.ceil(detour * walked) - length) * steps) / length;
    const turnsAScore = parOf(draft) / 200;
    const forAPiece = FOR_A_PIECE * Math.max(1, turnsAScore / USUAL_TURNS_A_SCORE);
    const { idle, repeats } = useOfPieces(draft, route);

    let faults =
      Math.abs(steps - (aim.steps ?? steps)) +
      shortOf(aim.detour) +
      Number(steps === walked) +
      (aim.grade ? turnsAScore * outside(score, boundsOf(aim.grade)) : 0) +
      2 * forAPiece * idle;
    let flaws =
      turnsAScore * outside(score, aim.grade ? SCORES[aim.grade] : aim.steps ? [score, score] : USUAL_SCORES) +
      forAPiece * (aim.pieces - draft.pieces.length) +
      2 * forAPiece * crowdedKeys(draft) +
      (forAPiece * repeats) / 2 +
      FOR_A_PIECE * (shortOf(aim.recipe.detour) - shortOf(aim.detour)) +
      FOR_A_WALL * outside(draft.walls, [aim.walls - aim.slack, aim.walls + aim.slack]);
    let traps: Cell[] = [];
    if (!aim.recipe.hasTraps && faults + flaws <= limit) {
      traps = search.lostStates(rules).map((state) => rules.cellOf(state));
      this.work += 2 * search.count;
      if (traps.length > 0) faults += FOR_TRAPS + Math.sqrt(traps.length) * FOR_A_TRAP;
      flaws +=
        FOR_A_STATE *
        Math.max(0, Math.min(STATES_A_TURN * steps, aim.recipe.reach * draft.grid.cellCount) - search.count);
    }
    return { faults, miss: faults + flaws, route, traps };
  }
}

/** The keys that lie in one room with the start, or with another key. */
function crowdedKeys({ inRoom, startCell, pieces }: Draft): number {
  if (!inRoom) return 0;
  const cells = [startCell, ...pieces.flatMap(({ kind, cell }) => (kind === "key" ? cell : []))];
  const rooms = cells.map((cell) => inRoom[cell]).filter((room) => room > 0);
  return rooms.length - new Set(rooms).size;
}

/**
 * A barrier is idle if the way never comes to it, and a key or a switch if the way does not before its last barrier.
 * A barrier repeats if the way passed its like just before.
 */
function useOfPieces({ grid, pieces }: Draft, route: Int32Array): { idle: number; repeats: number } {
  const passes: { piece: Piece; step: number }[] = [];
  for (const piece of pieces) {
    if (piece.side === undefined || piece.group === undefined) continue;
    const beyond = grid.neighbor(piece.cell, piece.side);
    for (let step = route.indexOf(piece.cell); step >= 0; step = route.indexOf(piece.cell, step + 1)) {
      if (route[step - 1] === beyond) passes.push({ piece, step: step - 1 });
      if (route[step + 1] === beyond) passes.push({ piece, step });
    }
  }
  passes.sort((a, b) => a.step - b.step);
  const beforeLast = route.subarray(0, (passes.at(-1)?.step ?? -1) + 1);
  const isUsed = (piece: Piece): boolean =>
    piece.kind === "pursuer" ||
    cellsOfPiece(grid, piece).some((cell) => (piece.side === undefined ? beforeLast : route).includes(cell));
  const repeats = passes.filter(
    ({ piece }, i) => i > 0 && passes[i - 1].piece !== piece && passes[i - 1].piece.group === piece.group,
  );
  return { idle: pieces.filter((piece) => !isUsed(piece)).length, repeats: repeats.length };
}

function boundsOf(grade: Grade): [least: number, most: number] {
  const next = Object.values(GRADES).find((least) => least > GRADES[grade]) ?? Infinity;
  return [GRADES[grade], next - 0.05];
}

function outside(value: number, [least, most]: readonly [number, number]): number {
  return Math.max(0, least - value, value - most);
}
