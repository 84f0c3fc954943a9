// What the form of Design holds: the options of `generate`, with a size that may be given by name.

import type { Grid } from "../../../maze/grid.ts";
import { GRIDS, type GridName } from "../../../maze/lattices/index.ts";
import { sizeOption } from "../../../maze/lattices/kind.ts";
import type { Maze } from "../../../maze/maze.ts";
import { freshSeed } from "../../../maze/random.ts";
import { MAZE_OPTIONS, type GenerateOptions, type MazeOption } from "../../../options/maze.ts";
import { amendOptions, conflictOf, parseOptions, pickOptions } from "../../../options/option.ts";
import { splitOutline } from "../../../shapes/recognize.ts";
import { isSizeName, type SizeName } from "./sizes.ts";

export type Recipe = GenerateOptions;

const TABLE: Readonly<Record<string, MazeOption>> = MAZE_OPTIONS;
const NAMES = Object.keys(TABLE) as (keyof Recipe)[];
const SIZE_RIVALS = NAMES.filter(
  (name) => TABLE.size.excludes?.includes(name) || TABLE[name].excludes?.includes("size"),
);
const POSITIONS = NAMES.filter((name) => TABLE[name].kind.field === "position");

/** The options that may be files, which no address can hold, each with the name under which an address refers to one. */
export const FILES = NAMES.filter((name) => ["file", "art"].includes(TABLE[name].kind.field)).map((option) => ({
  option,
  inAddress: TABLE[option].kind.field === "file" ? option : `${option}File`,
}));

/** The files among some options. */
export function filesIn(values: Recipe): object[] {
  return FILES.map(({ option }) => values[option]).filter((value) => typeof value === "object");
}

/** Undefined where the size is given in numbers, or left to an age. */
export function sizeNameOf(recipe: Recipe): SizeName | undefined {
  const { size = recipe.age === undefined ? "medium" : "" } = recipe;
  return isSizeName(size) && SIZE_RIVALS.every((name) => recipe[name] === undefined) ? size : undefined;
}

export function hasShape({ outline, text, mask }: Recipe): boolean {
  return Boolean(outline ?? text ?? mask);
}

/** The recipe after a change, less whatever the change rules out. Positions mean nothing in another size or shape. */
export function amend(recipe: Recipe, change: Recipe): Recipe {
  const isReshaped = Object.keys(change).some(
    (name) => name !== "font" && ["size", "shape"].includes(TABLE[name].group ?? ""),
  );
  const outdated = isReshaped ? POSITIONS : "ends" in change ? ["start", "goal"] : [];
  return amendOptions(TABLE, recipe, { ...Object.fromEntries(outdated.map((name) => [name, undefined])), ...change });
}

/** The options that differ between two recipes, if none of them moves a wall. */
export function changeBesideWalls(before: Recipe, recipe: Recipe): Recipe | undefined {
  const changed = NAMES.filter((name) => recipe[name] !== before[name] && (name !== "font" || recipe.text));
  if (!changed.every((name) => TABLE[name].keepsWalls)) return undefined;
  return Object.fromEntries(changed.map((name) => [name, recipe[name]]));
}

/** The recipe of a maze, with nothing left open: its seed is the one that met the grade. Only its shape is not in it. */
export function recipeOf({ spec, grid, openings, unit, rules, startArt, goalArt }: Maze, asked: Recipe = {}): Recipe {
  const read = {
    grid: grid.name,
    floors: grid.floors,
    seed: freshSeed(),
    rules,
    startArt,
    goalArt,
    closed: unit === "cell" && openings.length === 0,
  };
  const ends = spec?.ends === "corners" && !spec.keepEnds ? undefined : spec?.ends;
  const { outline, text, mask, font } = asked;
  const shape = { outline, text, mask, font };
  const all = {
    ...(spec ?? read),
    rows: undefined,
    cols: undefined,
    keepEnds: undefined,
    ends,
    ...shape,
    ...measureOf(grid, asked),
  };
  // An age, or a shape in a book, would pick another grid than the default.
  const namesGrid = (asked.grid ?? spec?.age) !== undefined || hasShape(asked);
  const set = Object.entries(all).filter(
    ([name, value]) => value !== TABLE[name]?.default || (name === "grid" && namesGrid),
  );
  return pickOptions(MAZE_OPTIONS, Object.fromEntries(set));
}

/** The rows of a grid that follows an outline are rings, so its size is in cells, unless sides were asked for. */
function measureOf(grid: Grid, asked: Recipe): Recipe {
  const { shape } = grid.plan;
  if (!shape) return { size: sizeOption(GRIDS[grid.name], grid) };
  const { rows, cols, size } = asked;
  const hasSides = !sizeNameOf(asked) && (rows ?? cols ?? size) !== undefined;
  const measure = hasSides ? { rows, cols, size } : { cells: shape.cells * grid.floors };
  return { ...measure, outline: splitOutline(shape.outline).name };
}

/** The grid that a change should bring along: a first shape looks best on the one that follows its outline. */
export function gridToSuggest(recipe: Recipe, change: Recipe): GridName | undefined {
  if ((recipe.grid ?? recipe.age) !== undefined || hasShape(recipe) || !hasShape(change)) return undefined;
  const grid = (Object.keys(GRIDS) as GridName[]).find((name) => GRIDS[name].followsOutline);
  const shaped = amend(recipe, change);
  return NAMES.some((name) => conflictOf(TABLE, { ...shaped, grid }, name)) ? undefined : grid;
}

/** Undefined where the address names no option. */
export function readRecipe(pairs: Iterable<readonly [string, string]>): Recipe | undefined {
  const { tiles, size, ...given } = parseOptions(MAZE_OPTIONS, pairs);
  if (Object.keys(given).length === 0 && (tiles ?? size) === undefined) return undefined;
  // In the addresses of 0.1.0, `tiles` is a switch that says what `size` counts.
  const isSwitch = tiles === "true" || tiles === "";
  const measure = !isSwitch ? { tiles, size } : size === undefined || isSizeName(size) ? { size } : { tiles: size };
  return { seed: freshSeed(), ...given, ...measure };
}
