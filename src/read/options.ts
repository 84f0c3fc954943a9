import { withEnds } from "../generate/with-ends.ts";
import { PUZZLE } from "../i18n/en/puzzle.ts";
import { READ } from "../i18n/en/read.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { checkPuzzle } from "../maze/rules/check.ts";
import { RULES } from "../maze/rules/index.ts";
import { withRules } from "../maze/rules/placed.ts";
import { ENDS_OPTIONS, RULES_OPTIONS, type EndsOptions } from "../options/maze.ts";
import { pickOptions, type ValuesOf } from "../options/option.ts";
import { READ_OPTIONS } from "../options/read.ts";

/** The ends are among them, since giving the ends answers some of a reader's questions. */
export const PARSE_OPTIONS = { ...READ_OPTIONS, ...ENDS_OPTIONS, ...RULES_OPTIONS };

/** Settles what a text leaves open; most texts need none of it. For a table, give values with commas between. */
export interface ParseOptions extends ValuesOf<typeof PARSE_OPTIONS> {}

export const CHAR_OPTIONS = ["wallChars", "floorChars", "startChar", "goalChar"] as const;

/** Whether an option such as `wallChars` names a character, or a value of a table. */
export function isListed(option: string | undefined, name: string): boolean {
  if (option === undefined || name === " ") return false;
  if (/^-?\d+(,-?\d+)*$/.test(option) && /\d\d|,|-/.test(option)) return option.split(",").includes(name);
  return option.split(",").includes(name) || Array.from(option).includes(name);
}

export function endsIn(options: ParseOptions): EndsOptions {
  return pickOptions(ENDS_OPTIONS, options);
}

/** Whether the options place both ends, so that nothing in the file has to. */
export function givesEnds({ ends, start, goal }: ParseOptions): boolean {
  return ends !== undefined || (start !== undefined && goal !== undefined);
}

/** Refuses the options that a kind of file has no use for. */
export function refuseUnused(
  options: ParseOptions,
  kind: Message,
  unused: readonly (keyof ParseOptions)[] = CHAR_OPTIONS,
): void {
  const given = unused.find((name) => options[name] !== undefined);
  if (given) throw new MazeError(READ.noUse(given, kind));
}

/** Refuses a rule that acts on pieces, for a kind of file in which none would be seen. */
export function refusePieces({ rules }: ParseOptions, kind: Message): void {
  if (rules && RULES[rules].pieces.length > 0) throw new MazeError(PUZZLE.piecesUnread(rules, kind), "unsupported");
}

/** A maze that was read, with the ends and the rule that the options give it. */
export function withGiven(maze: Maze, options: ParseOptions): Maze {
  return checkPuzzle(withRules(withEnds(maze, endsIn(options)), options.rules ?? maze.rules));
}

/** Which of a file's mazes to read, counted from 0. */
export function chosenIndex(count: number, { nth }: ParseOptions): number {
  if (nth === undefined && count > 1) throw new MazeError(READ.severalMazes(count));
  if (nth !== undefined && nth > count) throw new MazeError(READ.tooFewMazes(count));
  return (nth ?? 1) - 1;
}
