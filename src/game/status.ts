// A game in a line or two of text.

import type { Game } from "./game.ts";
import type { Ghost } from "./ghost.ts";
import { recordOf, streakOf, type Outcome } from "./outcome.ts";
import type { Best, Records } from "./records.ts";
import { formatStars, formatTime, type GameWords } from "./words.ts";

/** Such as `Solved · Level 3 · 92 steps · 0:41.2 · Mazewright`. It changes only with a move or a pause. */
export function windowTitle({ run, mode }: Game, words: GameWords): string {
  const state = run.isSolved ? words.solved : run.isPaused && words.paused;
  const time = run.isSolved && formatTime(run.elapsed(0), true);
  return line(state, mode.label(words), words.steps(run.steps), time, "Mazewright");
}

/** One sentence on what this game is about. */
export function ideaOf({ mode, maze, setup: { ghost } }: Game, words: GameWords): string | undefined {
  const rule = maze.rules && words.worlds().rules[maze.rules];
  if (ghost) return [words.beatGhost(ghostTime(ghost, words)), rule].filter(Boolean).join(" ");
  return mode.idea?.(words) ?? rule;
}

/** Such as `0:41.2`, or `0:41.2 (with hints)`. */
export function ghostTime(ghost: Ghost, words: GameWords): string {
  const time = formatTime(ghost.elapsed(0), true);
  return ghost.unranked ? words.noted(time, words[ghost.unranked]) : time;
}

/** A race's margin, such as `0:02.0`. One of under a tenth of a second does not read as none. */
export function formatLead(lead: number): string {
  return formatTime(Math.max(100, Math.abs(lead)), true);
}

type Result = Best & Partial<Pick<Outcome, "unranked" | "lead">> & Pick<Outcome, "streak">;

/** A result to copy and send. It gives nothing of the way away. */
export function resultText({ mode, setup: { ghost } }: Game, result: Result, words: GameWords): string {
  const { stars, time, steps, unranked, streak, lead } = result;
  const figures = line(
    formatStars(stars) + (time === undefined ? "" : ` ${formatTime(time, true)}`),
    steps !== undefined && words.steps(steps),
    unranked && words[unranked],
    streak > 1 && words.streak(streak),
  );
  const lines = [line("Mazewright", mode.label(words)), figures];
  if (ghost && lead === 0) lines.push(words.raceTied(ghostTime(ghost, words)));
  if (ghost && lead) lines.push(words[lead > 0 ? "raceWon" : "raceLost"](formatLead(lead), ghostTime(ghost, words)));
  return lines.join("\n");
}

/** For a daily maze that was solved earlier: the result that counted. */
export function earlierResultText(game: Game, records: Records, words: GameWords): string | undefined {
  const best = game.mode.isDaily ? recordOf(game, records) : undefined;
  return best && resultText(game, { ...best, streak: streakOf(game, records) }, words);
}

function line(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
