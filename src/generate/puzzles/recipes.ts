// What makes a good puzzle of each rule. Codes hold only the rule's name, so all here is fixed for good.

import type { RuleName } from "../../maze/rules/index.ts";
import type { Grade } from "../../maze/spec.ts";
import type { Unplaced } from "./draft.ts";

export interface Recipe {
  /** How many of a perfect maze's walls to open. Without it, the maze stays perfect. */
  readonly loops?: (walls: number) => number;
  /** The least length of the best way, in lengths of the way with the rule off. */
  readonly detour: number;
  /** The ends may lie anywhere, inside a shut wall. Otherwise they are on the border, and move only to fit `steps`. */
  readonly hasFreeEnds?: boolean;
  /** One may come to a position from which there is no way to win. */
  readonly hasTraps?: boolean;
  /** As many positions within reach as can be hoped for, for each cell. */
  readonly reach: number;
  readonly mostCells: number;
  /** For a refusal to name: the turns with which a grade turns up on the usual board, where the fewest hard ones do not do. */
  readonly enoughTurns?: Partial<Record<Grade, number>>;
  /** The pieces, in the lots in which they are added. The first is a must. `rank` is 0 for easy, up to 3 for expert. */
  lots(rank: number, cells: number, steps: number): Unplaced[][];
}

const SWITCH: Unplaced = { kind: "switch" };
const ONE_WAY: Unplaced = { kind: "one-way" };
const [OPEN_GATE, SHUT_GATE] = [0, 1].map((group): Unplaced => ({ kind: "gate", group }));

export const RECIPES: Readonly<Record<RuleName, Recipe>> = {
  keys: {
    detour: 4 / 3,
    reach: 1,
    mostCells: 40_000,
    enoughTurns: { hard: 13, expert: 23 },
    lots: (rank, cells, steps) =>
      times(Math.min(4, rank + Math.floor(cells / 100) + 1, cells / 16, steps / 14), (group) => [
        { kind: "key", group },
        { kind: "door", group },
      ]),
  },
  switches: {
    loops: (walls) => Math.min(walls / 8, Math.sqrt(walls) / 2 + 3),
    detour: 4 / 3,
    reach: 1.5,
    mostCells: 10_000,
    lots(rank, cells, steps) {
      const round = [[SWITCH, SHUT_GATE], [OPEN_GATE], [ONE_WAY]];
      const count = Math.min(((rank + 2) * Math.sqrt(cells)) / 6, cells / 7, steps / 6, 24);
      return times(count, (index) => round[index % round.length]);
    },
  },
  ice: { loops: (walls) => 0.55 * walls, detour: 2, hasFreeEnds: true, reach: 0.5, mostCells: 2500, lots: () => [] },
  "no-left-turn": {
    loops: (walls) => 0.25 * walls,
    detour: 2,
    hasFreeEnds: true,
    reach: 2,
    mostCells: 2500,
    enoughTurns: { expert: 14 },
    lots: () => [],
  },
  minotaur: {
    loops: (walls) => 0.3 * walls,
    detour: 2,
    hasFreeEnds: true,
    hasTraps: true,
    reach: 0,
    mostCells: 900,
    enoughTurns: { expert: 20 },
    lots: () => [[{ kind: "pursuer" }]],
  },
};

/** At least once. */
function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: Math.max(1, Math.floor(count)) }, (_, index) => make(index));
}
