import { DisjointSets } from "../maze/disjoint-sets.ts";
import { checkMaze, type Maze } from "../maze/maze.ts";
import { rulesOf, type RuleName } from "../maze/rules/index.ts";
import { countSides, dropFirstSide, firstSide } from "../maze/sides.ts";
import { difficultyOf, type Grade } from "./difficulty.ts";
import { doubtAlong, type Doubt } from "./doubt.ts";
import { solve } from "./solve.ts";
import { StateSearch } from "./state-search.ts";
import { bestWay, type Way } from "./states.ts";

/** What is in a maze. The fields about its way are null where it has none. */
export interface Analysis {
  /** Floor tiles, in a tile maze. */
  readonly cells: number;
  readonly passages: number;
  /** Cells with one passage. An opening in the outer wall is not a passage. */
  readonly deadEnds: number;
  /** Cells with three passages or more. */
  readonly junctions: number;
  /** How many passages could be shut with every cell still as reachable as now. */
  readonly loops: number;
  /** Parts that have no way from one to another. */
  readonly regions: number;
  /** One region and no loops: exactly one way between any two cells. */
  readonly perfect: boolean;
  /** The moves on the cheapest way. */
  readonly steps: number | null;
  readonly cost: number | null;
  /** Changes of direction on that way. */
  readonly turns: number | null;
  /** Cells on that way with a choice of where to go on. */
  readonly decisions: number | null;
  /** The steps that a simulated person takes, wrong turns included. It compares mazes of any size. */
  readonly effort: number | null;
  /** The grade of `difficultyScore`. */
  readonly difficulty: Grade | null;
  /** The steps that this person could have saved, per 100 cells. It is relative to the size. */
  readonly difficultyScore: number | null;
  /** These three only for a puzzle, whose `steps` are turns, and whose score counts the doubts along its best way. */
  readonly rules?: RuleName;
  /** The moves on the cheapest way with the rule off. */
  readonly walkingSteps?: number | null;
  /** How many of the positions that a player can reach offer no way to win. */
  readonly lostPositions?: number;
}

/** Counts what is in a maze, and grades it. */
export function analyze(maze: Maze): Analysis {
  const counts = countParts(checkMaze(maze));
  const way = solve(maze);
  const doubt = way && maze.rules ? doubtIn(maze) : undefined;
  const difficulty = doubt ?? (way && difficultyOf(maze));
  return {
    ...counts,
    steps: way?.steps ?? null,
    cost: way?.cost ?? null,
    ...(way ? countChoices(maze, way.path.cells) : { turns: null, decisions: null }),
    ...(doubt && { decisions: doubt.decisions }),
    effort: difficulty?.effort ?? null,
    difficulty: difficulty?.grade ?? null,
    difficultyScore: difficulty?.score ?? null,
    ...(maze.rules && {
      rules: maze.rules,
      walkingSteps: solve(maze.with({ rules: undefined }))?.steps ?? null,
      lostPositions: new StateSearch().lostStates(rulesOf(maze)).length,
    }),
  };
}

function doubtIn(maze: Maze): Doubt {
  return doubtAlong(maze, rulesOf(maze), (bestWay(maze) as Way).states);
}

type Counts = Pick<Analysis, "cells" | "passages" | "deadEnds" | "junctions" | "loops" | "regions" | "perfect">;

function countParts({ grid, open }: Maze): Counts {
  const joined = new DisjointSets(grid.size);
  const cellsByExits = new Int32Array(9);
  let passages = 0;
  let loops = 0;
  for (let cell = 0; cell < grid.size; cell++) {
    cellsByExits[countSides(open[cell])]++;
    for (let rest = open[cell] & grid.forwardSides(cell); rest !== 0; rest = dropFirstSide(rest)) {
      passages++;
      if (!joined.join(cell, grid.neighbor(cell, firstSide(rest)))) loops++;
    }
  }
  const cells = grid.cellCount;
  const regions = cells - (passages - loops);
  const junctions = cellsByExits.subarray(3).reduce((sum, count) => sum + count);
  return {
    cells,
    passages,
    deadEnds: cellsByExits[1],
    junctions,
    loops,
    regions,
    perfect: regions === 1 && loops === 0,
  };
}

function countChoices({ grid, open }: Maze, way: Int32Array): { turns: number; decisions: number } {
  let turns = 0;
  let decisions = 0;
  let heading = -1;
  for (let i = 0; i + 1 < way.length; i++) {
    const side = grid.sideToward(way[i], way[i + 1]);
    if (i > 0 && side !== heading) turns++;
    if (countSides(open[way[i]]) > (i === 0 ? 1 : 2)) decisions++;
    heading = side;
  }
  return { turns, decisions };
}
