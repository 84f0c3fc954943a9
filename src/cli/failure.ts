import { getSystemErrorMap } from "node:util";
import { CommanderError } from "commander";
import { COMMAND } from "../i18n/en/command.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError, spellControls } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { describePosition } from "../maze/position.ts";
import { tell } from "./progress.ts";
import { inWords } from "./voice.ts";

const EXIT_NO_WAY = 1;
const EXIT_BAD_INPUT = 2;

/** The maze has no solution: a result rather than a fault, with an exit status of its own. */
class NoWay extends MazeError {}

export function noWayThrough(maze: Maze): Error {
  const goal = maze.goalCells.length > 1 ? undefined : describePosition(maze.goal);
  return new NoWay(COMMAND.noWay(describePosition(maze.start), goal, maze.endsFrom));
}

/** A batch is written whole before this is said. */
export function checkAllSolved(unsolved: number, total: number): void {
  if (unsolved > 0) throw new NoWay(COMMAND.someHaveNoWay(unsolved, total));
}

/** Says what went wrong in one line, and sets the exit status. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    return;
  }
  const cause = spellControls(inWords(causeOf(error)));
  tell(error instanceof NoWay ? cause : COMMAND.error(cause));
  process.exitCode = error instanceof NoWay ? EXIT_NO_WAY : EXIT_BAD_INPUT;
}

/** Turns a system error into ours, with what was being done: "Cannot read x: permission denied." */
export function failedTo(action: Message, error: unknown): Error {
  const cause = systemCause(error);
  return cause ? new MazeError(COMMAND.cannot(action, cause)) : (error as Error);
}

export function causeOf(error: unknown): Message {
  if (error instanceof MazeError) return error.reason;
  if (error instanceof RangeError && /allocation failed/i.test(error.message)) return COMMAND.outOfMemory;
  return systemCause(error) ?? COMMAND.unexpected(error instanceof Error ? error.message : String(error));
}

function systemCause(error: unknown): Message | undefined {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  const known = getSystemErrorMap().get(errno);
  return code === "EISDIR" ? COMMAND.isFolder : known && COMMAND.systemCause(...known);
}
