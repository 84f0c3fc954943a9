import { traceLine } from "../../../draw/pen.ts";
import type { View } from "../../../draw/region.ts";
import { traceRoute } from "../../../draw/route.ts";
import type { Cell } from "../../../maze/grid.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { Camera } from "../../canvas/camera.ts";
import { strokeWith } from "./figures.ts";

/** In cells of fewer screen pixels, curves and dashes are lost, and only cost time. */
const LEAST_CURVED_SCALE = 8;
/** In cells of more screen pixels, a thread grows no thicker. */
const WIDEST_CELL = 56;
const POINTS_IN_A_PIECE = 24;
/** The opacity of what stands on another floor. */
export const THROUGH_FLOORS = 0.2;

export interface Thread {
  readonly color: string;
  /** As a share of a cell's clear width. It never gets too thin to see. */
  readonly width: number;
  readonly isDotted?: boolean;
  /** A point to run on to, after the last cell. */
  readonly looseEnd?: Point;
}

/** Paints on one floor of a maze for one frame, in lattice units. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly maze: Maze;
  readonly view: Required<View>;
  /** One screen pixel. */
  readonly pixel: number;
  /** The radius of a figure that fills a cell well. */
  readonly radius: number;
  private readonly camera: Camera;

  constructor(context: CanvasRenderingContext2D, maze: Maze, camera: Camera, floor: number) {
    this.context = context;
    this.maze = maze;
    this.camera = camera;
    this.view = { floor, area: camera.area };
    this.pixel = 1 / camera.scale;
    // An organic maze's inradius is that of its narrowest place. Most cells have room to spare, and among the strokes
    // of a drawing a small figure is lost.
    const { kind, lattice } = maze.grid;
    const fitting = kind.followsOutline
      ? Math.min(0.42, Math.max(0.3, 7 * this.pixel))
      : Math.min(0.3, 0.7 * lattice.inradius);
    this.radius = Math.max(fitting, (camera.scale < 5 ? 5 : 3.5) * this.pixel);
  }

  /** Whether cells are so small that threads are drawn plainly. */
  get isCoarse(): boolean {
    return this.camera.scale < LEAST_CURVED_SCALE;
  }

  /** The same brush, on another canvas. */
  into(context: CanvasRenderingContext2D): Brush {
    return new Brush(context, this.maze, this.camera, this.view.floor);
  }

  shows(cell: Cell): boolean {
    return this.maze.grid.floorOf(cell) === this.view.floor;
  }

  /** Runs `paint` with the origin at a point and one unit for `radius`. */
  at({ x, y }: Point, radius: number, paint: (context: CanvasRenderingContext2D) => void, opacity = 1): void {
    const { context } = this;
    context.save();
    context.transform(radius, 0, 0, radius, x, y);
    context.globalAlpha = opacity;
    paint(context);
    context.restore();
  }

  /** The same on a cell. On another floor it has the opacity `elsewhere`. */
  on(cell: Cell, paint: (context: CanvasRenderingContext2D) => void, elsewhere = 0): void {
    this.at(this.maze.grid.centerOf(cell), this.radius, paint, this.shows(cell) ? 1 : elsewhere);
  }

  thread(cells: ArrayLike<Cell>, { color, width, isDotted, looseEnd }: Thread): void {
    const { context, maze, pixel } = this;
    const lineWidth = Math.max(width * Math.min(2 * maze.grid.lattice.inradius, WIDEST_CELL * pixel), 1.5 * pixel);
    if (this.isCoarse) return this.strokeCoarsely(cells, color, lineWidth);
    context.beginPath();
    traceRoute(maze, cells, context, this.view);
    if (looseEnd) traceLine(context, [maze.grid.centerOf(cells[cells.length - 1]), looseEnd]);
    context.setLineDash(isDotted ? [0, Math.max(1.7 * lineWidth, 1 / 3)] : []);
    strokeWith(context, color, lineWidth);
    context.setLineDash([]);
  }

  /**
   * From center to center, with no more points than the pixels can tell apart, and in short pieces with plain
   * corners: a browser strokes those far faster than one long, rounded tangle.
   */
  private strokeCoarsely(cells: ArrayLike<Cell>, color: string, lineWidth: number): void {
    const { context, view } = this;
    Object.assign(context, { strokeStyle: color, lineWidth, lineCap: "butt", lineJoin: "bevel" });
    const { left, top, right, bottom } = view.area;
    const stride = Math.max(1, Math.round(5 * this.pixel));
    let piece: Point[] = [];
    const finishPiece = (): void => {
      context.beginPath();
      traceLine(context, piece);
      if (piece.length > 1) context.stroke();
    };
    for (let i = 0; i < cells.length + stride - 1; i += stride) {
      const cell = cells[Math.min(i, cells.length - 1)];
      const at = this.maze.grid.centerOf(cell);
      const isInView = this.shows(cell) && Math.max(left - at.x, at.x - right, top - at.y, at.y - bottom) < stride;
      if (isInView) piece.push(at);
      if (isInView ? piece.length < POINTS_IN_A_PIECE : piece.length === 0) continue;
      finishPiece();
      piece = isInView ? [at] : [];
    }
    finishPiece();
  }
}
