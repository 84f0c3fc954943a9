// Blank lines part a text into paragraphs, except where they are part of a maze or have strayed into one.

import { isInLine, isProse } from "./captions.ts";

const FENCE = /^(```|~~~) ?[\w-]*$/;
/** So few lines are no maze by themselves, and would be lost without a word if they stayed apart. */
const SCRAP_LINES = 3;
const TALLEST_CORRIDOR = 3;

/** The lines from `first` up to `end`, with no blank one among them. */
interface Run {
  readonly first: number;
  readonly end: number;
}

/** The numbers of the lines of each paragraph. */
export function* paragraphs(lines: readonly string[]): Iterable<number[]> {
  let current: number[] = [];
  let above: Run | undefined;
  for (const run of runsOf(lines)) {
    const gap = above ? meaningOfGap(lines, above, run) : "break";
    if (gap === "break") {
      yield current;
      current = [];
    }
    for (let number = gap === "drawn" && above ? above.end : run.first; number < run.end; number++)
      current.push(number);
    above = run;
  }
  yield current;
}

function* runsOf(lines: readonly string[]): Iterable<Run> {
  let first = 0;
  for (let end = 0; end <= lines.length; end++) {
    const line = lines[end]?.trim() ?? "";
    if (line !== "" && !FENCE.test(line)) continue;
    if (end > first) yield { first, end };
    first = end + 1;
  }
}

function meaningOfGap(lines: readonly string[], above: Run, below: Run): "break" | "drawn" | "stray" {
  const [upper, lower] = [lines[above.end - 1].trim(), lines[below.first].trim()];
  const sides = [upper, lower];
  // A shape may lie some lines apart from the lone posts at the corners of its grid.
  if (sides.some((line) => /^[+·]\s{3,}[+·]$/.test(line))) return "drawn";
  const isDoubleSpaced = [above, below].every(({ first, end }) => end - first === 1);
  if (isDoubleSpaced) return "stray";
  // With no posts, a line of walls that has none is blank.
  if (sides.every((line) => /^([|│]|[I!]\s)/.test(line))) return "drawn";
  const gap = below.first - above.end;
  if (gap > TALLEST_CORRIDOR || sides.some(isProse)) return "break";

  const [before, after] = [above, below].map(
    ({ first, end }) => lines.slice(first, end).filter((line) => !isProse(line)).length,
  );
  const isBetweenPosts = gap > 1 ? Math.min(before, after) === 1 : before % 2 === 1 && after % 2 === 1;
  if (isBetweenPosts && flankCorridor(upper, lower)) return "drawn";
  const isOneScrap =
    Math.min(before, after) === 1 || before + after <= 4 || before <= SCRAP_LINES !== after <= SCRAP_LINES;
  return isOneScrap && areAlike(upper, lower) ? "stray" : "break";
}

/** A corridor between two openings is a blank line. The walls along it differ from two mazes' outer walls by their gaps. */
function flankCorridor(upper: string, lower: string): boolean {
  const sides = [upper, lower];
  const isSpaced = sides.every((line) => /^(\S{1,2})( \1){3}/.test(line));
  if (Array.from(upper).length !== Array.from(lower).length || isSpaced || sides.some((line) => /\d\W+\d/.test(line)))
    return false;
  return sides.some((line) => line.split(/\s+/, 3).length > 2);
}

function areAlike(upper: string, lower: string): boolean {
  const areLineWalls = upper.length === lower.length && [upper, lower].every((line) => /^[+|│┌├└]/.test(line));
  return areLineWalls || isInLine(upper, lower);
}
