import { toCode } from "../../../code/code.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { Spec } from "../../../maze/spec.ts";
import { listOptions, type Recipe } from "./recipe.ts";

export type Option = readonly [name: string, value: string | true];

/** The name under which Print saves a maze as JSON. */
export const SAVED_FILE = "maze.json";

/** The recipe with nothing left open. Its seed is the one that met the grade, so it needs no search. */
export function exactRecipe({ rows, cols, mask: _cells, ...resolved }: Spec, { outline, text, mask }: Recipe): Recipe {
  const size = resolved.grid === "polar" ? String(rows) : `${rows}x${cols}`;
  return { ...resolved, size, tiles: false, outline, text, mask };
}

/** The command line that makes this very maze. */
export function commandFor(maze: Maze, recipe: Recipe): string {
  if (!maze.spec || recipe.mask) return `mazewright convert ${toCode(maze) ?? SAVED_FILE}`;
  return spellCommand("generate", listOptions(exactRecipe(maze.spec, recipe)));
}

export function spellCommand(command: string, options: readonly Option[]): string {
  const words = options.map(([name, value]) =>
    value === true ? `--${name}` : `--${name}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`,
  );
  return ["mazewright", command, ...words].join(" ");
}

/** Inside single quotes, a POSIX shell gives no character a meaning. */
function shellWord(text: string): string {
  return /^[\w.,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
