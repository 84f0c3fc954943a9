// A ghost is a finished run as text for a link: `g`, a version, a dash, then its moves and their times as bits.
// Links outlive versions, so this layout is a promise.

import { BitReader, BitWriter } from "../code/bits.ts";
import { MazeError } from "../maze/error.ts";
import type { Cell } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import { listSides } from "../maze/sides.ts";
import { Run } from "./run.ts";

const VERSION = 1;
const LONGEST_GHOST = 16_000;
/** Moves are timed in ticks of this many milliseconds; the finish is exact. */
const TICK = 50;
const LONGEST_TIME = 86_400_000;

/** What follows `ghost=` in a link. Null unless the run is finished, and short enough for one. */
export function encodeGhost(run: Run): string | null {
  const { maze, route, times, steps } = run;
  const finish = times.at(-1) ?? 0;
  if (!run.isSolved || steps > LONGEST_GHOST || finish > LONGEST_TIME) return null;
  const bits = new BitWriter();
  bits.number(steps);
  bits.number(finish % TICK);
  for (let step = 0, tick = 0; step < steps; step++) {
    bits.number(choices(maze, route[step], route[step - 1]).indexOf(route[step + 1]));
    const next = Math.floor(times[step] / TICK);
    bits.number(next - tick);
    tick = next;
  }
  const text = `g${VERSION}-${bits.toString()}`;
  return text.length <= LONGEST_GHOST ? text : null;
}

/**
 * The run in a ghost's text, believed only once it has been walked through this maze to a goal.
 *
 * @throws {MazeError} If it is damaged, too long, from a newer version or from another maze.
 */
export function decodeGhost(text: string, maze: Maze): Run {
  if (text.length > LONGEST_GHOST) throw new MazeError("This ghost is too long to be a real run.", "limit");
  const [, version, letters = ""] = /^g(\d+)-(.*)$/i.exec(text.replace(/\s+/g, "")) ?? [];
  if (Number(version) > VERSION) {
    throw new MazeError("This ghost comes from a newer Mazewright. Update to race it.", "version");
  }
  const bits = new BitReader(letters, "ghost");
  bits.check(Number(version) === VERSION);
  const steps = bits.number();
  const lastMilliseconds = bits.number();
  bits.check(lastMilliseconds < TICK);

  const run = new Run(maze, 0);
  for (let step = 0, time = 0; step < steps; step++) {
    const next = choices(maze, run.cell, run.route[step - 1])[bits.number()] as Cell | undefined;
    time += TICK * bits.number() + (step === steps - 1 ? lastMilliseconds : 0);
    bits.check(time <= LONGEST_TIME);
    if (next === undefined || !run.move(maze.grid.sideToward(run.cell, next), time)) throw wrongMaze();
  }
  bits.end();
  if (!run.isSolved) throw wrongMaze();
  return run;
}

/** The cells one move away, with the way back last: going on along a corridor then takes one bit. */
function choices({ grid, open }: Maze, cell: Cell, previous: Cell | undefined): Cell[] {
  const cells = listSides(open[cell]).map((side) => grid.neighbor(cell, side));
  return cells.sort((a, b) => Number(a === previous) - Number(b === previous));
}

function wrongMaze(): MazeError {
  return new MazeError("This ghost's run does not fit the maze in its link. Ask for the link again.");
}
