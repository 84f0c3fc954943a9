import { traceCell } from "../../../draw/cells.ts";
import { ScaledPen } from "../../../draw/pen.ts";
import { forEachCellIn, regionOf } from "../../../draw/region.ts";
import { LIT, UNSEEN, type Fog } from "../../../game/fog.ts";
import type { Cell, Grid } from "../../../maze/grid.ts";
import type { Brush } from "../board/brush.ts";

/** How far the fog reaches past the maze, in lattice units. */
const RIM = 0.25;
const REMEMBERED_OPACITY = 0.55;

/** A plain patch over the whole floor. */
function paintCover({ context, maze: { grid } }: Brush, color: string): void {
  const { width, height } = grid.lattice;
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(-RIM, -RIM, width + 2 * RIM, height + 2 * RIM, grid.kind.isRound ? width : RIM);
  context.fill();
}

/** Covers the maze, and lets `paintGround` through only where the player has seen. `wall` is in lattice units. */
export function paintInFog(brush: Brush, fog: Fog, color: string, wall: number, paintGround: () => void): void {
  const { context, maze, view } = brush;
  const { grid } = maze;
  paintCover(brush, color);

  // Each cell is grown enough to take in the whole of its walls, or of the wall tiles around it.
  const growth = maze.unit === "tile" ? 2 : 1 + wall / 2 / grid.lattice.inradius;
  const [seen, lit] = [new Path2D(), new Path2D()];
  forEachCellIn(grid, regionOf(grid, view), (cell) => {
    const state = fog.seen[cell] || overTunnel(grid, fog, cell);
    if (state === UNSEEN) return;
    const { x, y } = grid.centerOf(cell);
    const pen = new ScaledPen(state === LIT ? lit : seen, growth, {
      x: x * (1 - growth),
      y: y * (1 - growth),
    });
    traceCell(grid, cell, pen);
  });
  for (const cells of [seen, lit]) {
    context.save();
    context.clip(cells);
    context.globalAlpha = cells === lit ? 1 : REMEMBERED_OPACITY;
    paintGround();
    context.restore();
  }
}

/** A bridge shows as well as the two mouths of the tunnel beneath it do, or the passage would seem cut. */
function overTunnel(grid: Grid, { seen }: Fog, cell: Cell): number {
  if (!grid.plan.crossings?.length) return UNSEEN;
  for (const offset of [1, grid.stride]) {
    const state = Math.min(seen[cell - offset], seen[cell + offset]);
    if (state > UNSEEN && grid.sideToward(cell - offset, cell + offset) >= 0) return state;
  }
  return UNSEEN;
}
