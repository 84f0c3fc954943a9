// The options of a router, and of a game's own map.

import { FLAG, object, POSITION } from "./kinds.ts";
import type { Table, ValuesOf } from "./option.ts";

export const ROUTER_OPTIONS = {
  /** Among tiles: a move may go diagonally, at √2 times the cost, unless that would cut a corner. */
  diagonal: { kind: FLAG, group: "solving", default: false },
} satisfies Table;

export const FROM_TILES_OPTIONS = {
  /** By a tile's value: what it costs to enter, from 1 to 255. A value with no cost is wall. `{ 0: 1 }` by default. */
  costs: { kind: object<Readonly<Record<string | number, number>>>() },
  /** The first tile of floor by default. */
  start: { kind: POSITION },
  /** The last tile of floor by default. */
  goal: { kind: POSITION },
} satisfies Table;

export interface RouterOptions extends ValuesOf<typeof ROUTER_OPTIONS> {}

export interface FromTilesOptions extends ValuesOf<typeof FROM_TILES_OPTIONS> {}
