import { toCode } from "../../../code/code.ts";
import type { Maze } from "../../../maze/maze.ts";
import { MAZE_OPTIONS } from "../../../options/maze.ts";
import type { Table } from "../../../options/option.ts";
import { formatChosen } from "../address.ts";
import { filesIn, recipeOf, type Recipe } from "./recipe.ts";

/** The name under which Print saves a maze as JSON. */
export const SAVED_FILE = "maze.json";

/** The command line that makes this very maze. */
export function commandFor(maze: Maze, recipe: Recipe): string {
  const command = maze.spec && spellCommand("generate", MAZE_OPTIONS, recipeOf(maze, recipe));
  return command ?? `mazewright convert ${toCode(maze) ?? SAVED_FILE}`;
}

/** Undefined where the command would need a file of the user's. */
export function spellCommand(command: string, table: Table, values: object): string | undefined {
  const given: Record<string, unknown> = { ...values };
  if (filesIn(values).length > 0) return undefined;
  const flags = formatChosen(table, given).map(([name, text]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (typeof given[name] === "boolean") return given[name] ? `--${flag}` : `--no-${flag}`;
    return `--${flag}${text.startsWith("-") ? "=" : " "}${shellWord(text)}`;
  });
  return ["mazewright", command, ...flags].join(" ");
}

/** Inside single quotes, a POSIX shell gives no character a meaning. */
function shellWord(text: string): string {
  return /^[\w.,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
