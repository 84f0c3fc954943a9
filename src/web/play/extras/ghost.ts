import type { Game } from "../../../game/game.ts";
import type { Run } from "../../../game/run.ts";
import { pointOnStep } from "../../../maze/geometry.ts";
import type { Cell, Grid } from "../../../maze/grid.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import { reducedMotion } from "../../shell/appearance.ts";
import { THROUGH_FLOORS, type Brush } from "../board/brush.ts";
import { paintDisc } from "../board/figures.ts";
import type { BoardColors } from "../board/palette.ts";

const HOP_MS = 100;
const SHEET = new Path2D("M-.85.9V-.1a.85.85 0 011.7 0v1L.45.6 0 .95-.45.6z");

/** Where it was when its own clock read what the player's does. */
export function paintGhost(brush: Brush, { run }: Game, ghost: Run, now: number, colors: BoardColors): void {
  const { grid } = brush.maze;
  const time = run.elapsed(now);
  const steps = ghost.stepsAt(time);
  const share = steps === 0 || reducedMotion.peek() ? 1 : Math.min(1, (time - ghost.times[steps - 1]) / HOP_MS);
  const at = pointAlong(grid, ghost.route.slice(ghost.stops[Math.max(0, steps - 1)], ghost.stops[steps] + 1), share);
  brush.at(
    at,
    1.1 * brush.radius,
    (pen) => paintSheet(pen, colors),
    brush.shows(ghost.cellAfter(steps)) ? 0.85 : THROUGH_FLOORS,
  );
}

/** The point that lies a share of the way through some cells. */
function pointAlong(grid: Grid, cells: readonly Cell[], share: number): Point {
  const place = share * (cells.length - 1);
  const index = Math.floor(place);
  return index === place
    ? grid.centerOf(cells[index])
    : pointOnStep(grid, cells[index], cells[index + 1], place - index);
}

function paintSheet(context: CanvasRenderingContext2D, { ghost, paper }: BoardColors): void {
  context.fillStyle = ghost;
  context.fill(SHEET);
  for (const x of [-0.32, 0.32]) paintDisc(context, 0.17, paper, { x, y: -0.1 });
}
