// The campaign. Records are kept by level number and assume the level's length, so add new levels at the end,
// and change no maze or length of one that has shipped.

import type { Catalog } from "../i18n/languages.ts";
import type { GenerateOptions } from "../options/maze.ts";

export interface LevelPlan {
  /** Its name and its idea are in the catalog, under this key. */
  readonly key: keyof Catalog["levels"];
  readonly options: GenerateOptions;
  /** What the cheapest way costs in every maze dealt for this level: its steps, where there is no mud. */
  readonly length: number;
  readonly hasFog?: boolean;
  /** It is meant to be walked in first person. */
  readonly isFirstPerson?: boolean;
}

export const CAMPAIGN: readonly LevelPlan[] = [
  { key: "firstSteps", options: { size: "7x7" }, length: 22 },
  { key: "thread", options: { size: "11x13" }, length: 56 },
  { key: "lookAhead", options: { size: "15x17" }, length: 92 },
  { key: "longHalls", options: { size: "21x25" }, length: 164 },
  { key: "labyrinth", options: { size: "30x30" }, length: 256 },
  { key: "honeycomb", options: { grid: "hex", size: "7x8" }, length: 22 },
  { key: "hive", options: { grid: "hex", size: "13x15", algorithm: "growing-tree" }, length: 43 },
  { key: "zigzag", options: { grid: "triangle", size: "7x13" }, length: 34 },
  { key: "shards", options: { grid: "triangle", size: "13x25" }, length: 98 },
  { key: "ripples", options: { grid: "polar", size: 6, ends: "center" }, length: 25 },
  { key: "treeRings", options: { grid: "polar", size: 11, ends: "center" }, length: 79 },
  { key: "heart", options: { outline: "heart", size: "17x19" }, length: 62 },
  { key: "cat", options: { outline: "cat", size: "23x25", algorithm: "growing-tree" }, length: 71 },
  { key: "star", options: { outline: "star", grid: "hex", size: "21x25" }, length: 73 },
  { key: "roundabouts", options: { size: "13x15", braid: 0.6 }, length: 38 },
  { key: "whirlpool", options: { grid: "polar", size: 10, ends: "center", braid: 0.4 }, length: 35 },
  { key: "overAndUnder", options: { size: "11x13", weave: 0.8 }, length: 27 },
  { key: "knot", options: { size: "19x23", weave: 1 }, length: 48 },
  { key: "mud", options: { size: "11x13", braid: 1, terrain: 0.25 }, length: 46 },
  { key: "marsh", options: { grid: "hex", size: "15x17", braid: 1, terrain: 0.35 }, length: 78 },
  { key: "fog", options: { size: "9x11", braid: 0.3 }, length: 28, hasFog: true },
  { key: "nightWalk", options: { size: "15x17", algorithm: "kruskal", braid: 0.3 }, length: 36, hasFog: true },
  { key: "upstairs", options: { size: "7x7", floors: 2 }, length: 37 },
  { key: "tower", options: { size: "9x11", floors: 3 }, length: 108 },
  { key: "lighthouse", options: { grid: "polar", size: 6, floors: 3, ends: "center" }, length: 98 },
  { key: "inside", options: { size: "6x6" }, length: 14, isFirstPerson: true },
  { key: "catacombs", options: { grid: "hex", size: "7x8", braid: 0.3 }, length: 19, isFirstPerson: true },
  { key: "keep", options: { size: "6x6", floors: 2 }, length: 29, isFirstPerson: true },
  { key: "moor", options: { size: "17x21", weave: 0.6, braid: 0.6, terrain: 0.2 }, length: 57, hasFog: true },
  { key: "daedalus", options: { size: "15x17", floors: 3, weave: 0.5, braid: 0.3, terrain: 0.15 }, length: 105 },
];
