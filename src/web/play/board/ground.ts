// What never changes during a run: walls, floor, mud and stairs.

import { traceCellsIn } from "../../../draw/cells.ts";
import { regionOf, type Area } from "../../../draw/region.ts";
import { traceSquareWalls } from "../../../draw/walls/square.ts";
import { isIcy } from "../../../game/travel.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import type { Maze } from "../../../maze/maze.ts";
import { areaInUnits, TileCache } from "../../canvas/tiles.ts";
import { extras, isPlain } from "../extras/loading.ts";
import type { BoardColors } from "./palette.ts";

/** A floor of up to this many cells is painted in one frame. */
const FEW_CELLS = 2000;
/** Cells to a frame and across a tile. Plain squares merge into long lines; all other cells take more work. */
const PACE = { plain: { frame: 2000, across: 32 }, ornate: { frame: 400, across: 16 } };
/** In smaller cells, the floor's tint is lost among the walls. */
const LEAST_TINTED_CELL = 8;

interface GroundView {
  /** In the canvas's own pixels. */
  readonly cell: number;
  readonly floor: number;
  readonly colors: BoardColors;
}

/** Whole pixels, so that a square maze's walls are crisp. */
export function wallWidth({ unit, grid }: Maze, cell: number): number {
  if (unit === "tile") return 0;
  if (grid.kind.followsOutline) return cell / 9;
  return cell < 3 ? cell / 4 : Math.max(1, Math.round(Math.min(cell / 8.5, Math.sqrt(cell) * 0.75)));
}

export class Ground {
  private readonly maze: Maze;
  private readonly isSmall: boolean;
  private readonly pace: (typeof PACE)["plain"];
  private readonly cache = new TileCache();
  private floor = 0;

  constructor(maze: Maze) {
    const { kind, plan, lattice } = maze.grid;
    this.maze = maze;
    this.isSmall = lattice.cellCount <= FEW_CELLS;
    this.pace = PACE[kind.hasSquareCells && !plan.crossings?.length && !maze.costs ? "plain" : "ornate"];
  }

  /** `origin` is the pixel of the outer wall's top left corner. Returns whether tiles are still to be painted. */
  paint(context: CanvasRenderingContext2D, view: GroundView, origin: Point): boolean {
    const { cell, floor, colors } = view;
    if (floor !== this.floor) this.cache.clear();
    this.floor = floor;
    const { width, height } = this.maze.grid.lattice;
    const tileSize = Math.min(512, Math.max(64, 2 ** Math.round(Math.log2(this.pace.across * cell))));
    const cellsInTile = Math.min(width, tileSize / cell) * Math.min(height, tileSize / cell);
    // The openings of a maze in the corridor style reach a little past its frame.
    const spill = Math.ceil(2 * wallWidth(this.maze, cell));
    return this.cache.paint(context, {
      content: colors,
      scale: cell,
      origin,
      bounds: { left: -spill, top: -spill, right: width * cell + 2 * spill, bottom: height * cell + 2 * spill },
      tileSize,
      allowance: this.isSmall ? Infinity : Math.max(1, Math.floor(this.pace.frame / cellsInTile)),
      paintArea: (tile, area) => this.paintArea(tile, view, area),
    });
  }

  private paintArea(context: CanvasRenderingContext2D, { cell, floor, colors }: GroundView, area: Area): void {
    const { maze } = this;
    const { grid } = maze;
    const wall = wallWidth(maze, cell);
    const region = regionOf(grid, { floor, area: areaInUnits(area, cell) });
    if (cell >= LEAST_TINTED_CELL) {
      context.save();
      context.transform(cell, 0, 0, cell, wall / 2, wall / 2);
      // Tracing each hexagon or triangle of a large maze would cost more than its walls.
      const isTinted = this.isSmall || grid.kind.hasSquareCells;
      if (isTinted) traceCellsIn(grid, context, region, () => true);
      else context.rect(0, 0, grid.lattice.width, grid.lattice.height);
      // A weave is drawn as corridors, with bare paper between them.
      context.fillStyle =
        isTinted && !grid.plan.crossings?.length ? colors[isIcy(maze) ? "ice" : "floor"] : colors.paper;
      context.fill();
      context.restore();
    }
    if (!isPlain(maze)) return extras.peek()?.paintScenery(context, maze, { cell, wall, floor, area }, colors);
    context.save();
    context.transform(cell, 0, 0, cell, wall / 2, wall / 2);
    context.beginPath();
    traceSquareWalls(maze, context, region);
    Object.assign(context, { strokeStyle: colors.ink, lineWidth: wall / cell, lineCap: "square", lineJoin: "round" });
    context.stroke();
    context.restore();
  }
}
