// What the form of Design holds: the options of `generate`, with a size that may be given by name.

import { PICKS } from "../../../generate/algorithms/growing-tree.ts";
import { ALGORITHMS } from "../../../generate/algorithms/index.ts";
import { ENDS } from "../../../generate/ends.ts";
import type { GenerateOptions } from "../../../generate/options.ts";
import { nameIn } from "../../../maze/error.ts";
import { GRIDS, type GridName } from "../../../maze/lattices/index.ts";
import type { Maze } from "../../../maze/maze.ts";
import { OUTLINES } from "../../../shapes/outlines.ts";
import { describePosition, parsePosition } from "../../../maze/position.ts";
import { freshSeed } from "../../../maze/random.ts";
import type { AlgorithmName, EndsName, PickName } from "../../../maze/spec.ts";
import { GRADES } from "../../../solve/difficulty.ts";

export interface Recipe extends Pick<GenerateOptions, "origin" | "start" | "goal" | "outline" | "mask" | "difficulty"> {
  /** A key of `SIZES`, or `ROWSxCOLS`. */
  readonly size: string;
  /** Whether a `ROWSxCOLS` size counts tiles. */
  readonly tiles: boolean;
  readonly grid: GridName;
  readonly floors: number;
  readonly algorithm: AlgorithmName;
  readonly pick: PickName;
  readonly seed: string;
  readonly ends: EndsName;
  readonly closed: boolean;
  readonly braid: number;
  readonly weave: number;
  readonly terrain: number;
  readonly text?: string;
}

export const DEFAULTS: Recipe = {
  size: "medium",
  tiles: false,
  grid: "square",
  floors: 1,
  algorithm: "backtracker",
  pick: "mixed",
  seed: "",
  ends: "corners",
  closed: false,
  braid: 0,
  weave: 0,
  terrain: 0,
};

export function freshRecipe(): Recipe {
  return { ...DEFAULTS, seed: freshSeed() };
}

export function hasShape({ outline, text, mask }: Recipe): boolean {
  return Boolean(outline ?? text ?? mask);
}

/** Whether the algorithms that work row by row can make this. */
export function hasWholeRows(recipe: Recipe): boolean {
  return recipe.grid === "square" && recipe.floors === 1 && !hasShape(recipe);
}

/** The recipe after a change, less whatever the change rules out: the latest choice wins over a refusal. */
export function amend(recipe: Recipe, change: Partial<Recipe>): Recipe {
  const changes = (...names: (keyof Recipe)[]): boolean => names.some((name) => name in change);
  const isReshaped = changes("outline", "text", "mask");
  const next: Recipe = {
    ...recipe,
    ...(isReshaped && { outline: undefined, text: undefined, mask: undefined }),
    ...((isReshaped || changes("size", "grid", "floors")) && { origin: undefined, start: undefined, goal: undefined }),
    ...(changes("ends") && { start: undefined, goal: undefined }),
    ...change,
  };
  const algorithm = ALGORITHMS[next.algorithm].needsRows && !hasWholeRows(next) ? DEFAULTS.algorithm : next.algorithm;
  return {
    ...next,
    algorithm,
    pick: algorithm === "growing-tree" ? next.pick : DEFAULTS.pick,
    origin: ALGORITHMS[algorithm].origin && next.origin,
    weave: next.grid === "square" ? next.weave : 0,
    tiles: next.tiles && next.grid === "square",
  };
}

/** The options that move no wall. */
const DRESSING = ["ends", "start", "goal", "closed", "terrain"] as const;

export type Dressing = Partial<Pick<Recipe, (typeof DRESSING)[number]>>;

export function changedOptions(recipe: Recipe, before: Recipe): Partial<Recipe> {
  const names = Object.keys({ ...recipe, ...before }) as (keyof Recipe)[];
  return Object.fromEntries(names.filter((name) => recipe[name] !== before[name]).map((name) => [name, recipe[name]]));
}

export function decideSameWalls(recipe: Recipe, before: Recipe): boolean {
  return Object.keys(changedOptions(recipe, before)).every((name) => DRESSING.some((other) => other === name));
}

/** The form for a maze that came without one, from a code or a file. */
export function recipeOf({ spec, grid, openings, unit }: Maze): Recipe {
  const size = `${grid.rows}x${grid.cols}`;
  if (!spec)
    return {
      ...freshRecipe(),
      grid: grid.name,
      floors: grid.floors,
      size,
      closed: unit === "cell" && openings.length === 0,
    };
  const { rows: _rows, cols: _cols, mask: _mask, ...options } = spec;
  return { ...options, size, tiles: false };
}

type Readers = { readonly [Name in Exclude<keyof Recipe, "mask">]-?: (text: string) => Recipe[Name] };

/** In the order in which the address and the command list them. */
const READERS: Readers = {
  size: String,
  tiles: () => true,
  grid: (text) => nameIn(GRIDS, text, "grid"),
  floors: Number,
  outline: (text) => nameIn(OUTLINES, text, "outline"),
  text: String,
  algorithm: (text) => nameIn(ALGORITHMS, text, "algorithm"),
  pick: (text) => nameIn(PICKS, text, "pick"),
  origin: parsePosition,
  braid: Number,
  weave: Number,
  terrain: Number,
  ends: (text) => nameIn(ENDS, text, "rule for the ends"),
  start: parsePosition,
  goal: parsePosition,
  closed: () => true,
  difficulty: (text) => nameIn(GRADES, text, "difficulty"),
  seed: String,
};

const NAMES = Object.keys(READERS) as (keyof Readers)[];

/** The options that differ from the defaults, under their command-line names. A switch has the value `true`. */
export function listOptions(recipe: Recipe): [name: string, value: string | true][] {
  return NAMES.flatMap((name): [string, string | true][] => {
    const value = recipe[name];
    if (value === undefined || (value === DEFAULTS[name] && name !== "seed")) return [];
    return [[name, value === true ? true : typeof value === "object" ? describePosition(value) : String(value)]];
  });
}

/** Undefined where the address names no option. */
export function readRecipe(params: URLSearchParams): Recipe | undefined {
  const given = NAMES.filter((name) => params.has(name)).map((name) => [name, READERS[name](params.get(name) ?? "")]);
  return given.length > 0 ? { ...freshRecipe(), ...Object.fromEntries(given) } : undefined;
}
