// Paints a maze of any size within a frame. Few cells are traced afresh; many are traced once into
// cached tiles, a few tiles a frame; and from far off the maze is one bitmap, made in a worker
// while a preview stands in for it.

import type { Drawing, DrawOptions } from "../../../draw/drawing.ts";
import type { Layout } from "../../../draw/layout.ts";
import { paletteOf } from "../../../draw/options.ts";
import { paintDrawing } from "../../../draw/paint.ts";
import type { Area } from "../../../draw/region.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { Camera } from "../../canvas/camera.ts";
import { areaInUnits, TileCache } from "../../canvas/tiles.ts";
import { WorkerQueue } from "../../work/queue.ts";
import type { Overview } from "../work/overview.ts";
import { previewOf, type Preview } from "./preview.ts";

/** About as many cells as can be traced in one frame. */
const CELLS_A_FRAME = 5000;
/** With fewer of the canvas's pixels to a cell, a line cannot be told from a passage. */
const LEAST_PIXELS_A_CELL = 3;
/** Tiles are made for a new zoom once it has rested this long. */
const REST_MS = 90;
const TILE_SIZE = 256;

export const overviewQueue = new WorkerQueue();

export interface SceneParts {
  readonly maze: Maze;
  readonly options: DrawOptions;
  readonly drawing: Drawing;
  /** Painted under the maze, in the drawing's pixels. */
  readonly underlay?: (context: CanvasRenderingContext2D) => void;
}

export class Scene {
  private readonly parts: SceneParts;
  private readonly redraw: () => void;
  private overview: Overview | undefined;
  private preview: Preview | undefined;
  private hasAskedForOverview = false;
  /** Handed on from scene to scene, so that the tiles of an earlier edit stand in until the new ones are made. */
  private readonly tiles: TileCache;
  private zoom = { scale: 0, since: 0 };

  /** `before` is a scene of the same layout, which stays on screen while this one is made ready. */
  constructor(parts: SceneParts, redraw: () => void, before?: Scene) {
    this.parts = parts;
    this.redraw = redraw;
    // A maze that was only edited keeps its grid.
    if (before?.parts.maze.grid.plan === parts.maze.grid.plan) {
      this.overview = before.overview;
      this.preview = before.preview;
    }
    this.tiles = before?.tiles ?? new TileCache();
    // A new layout is first seen whole, so its overview need not wait for a frame.
    if (!before && parts.maze.grid.cellCount > CELLS_A_FRAME) this.fetchOverview().catch(reportError);
  }

  /** `waiting` is for the overview, and `refining` needs another frame. */
  paint(
    context: CanvasRenderingContext2D,
    camera: Camera,
    density: number,
    now: number,
  ): "done" | "refining" | "waiting" {
    const { maze, drawing } = this.parts;
    const { area } = camera;
    const scale = camera.scale * density;
    const cellSize = drawing.layout.scale;
    const cellsInView = ((area.right - area.left) * (area.bottom - area.top)) / cellSize ** 2;
    if (Math.min(cellsInView, maze.grid.cellCount) <= CELLS_A_FRAME) {
      this.paintArea(context, area, scale);
      return "done";
    }

    this.paintOverview(context, scale);
    paintDrawing(context, {
      ...drawing,
      background: undefined,
      layers: drawing.layers.filter(({ isWhole }) => isWhole),
    });
    if (scale * cellSize < LEAST_PIXELS_A_CELL) return this.overview ? "done" : "waiting";
    if (scale !== this.zoom.scale) this.zoom = { scale, since: this.zoom.scale === 0 ? -Infinity : now };
    const { e: x, f: y } = context.getTransform();
    const isResting = now - this.zoom.since >= REST_MS;
    const isUnfinished = this.tiles.paint(context, {
      content: this.parts,
      scale,
      origin: { x: Math.round(x), y: Math.round(y) },
      bounds: { left: 0, top: 0, right: drawing.width * scale, bottom: drawing.height * scale },
      tileSize: TILE_SIZE,
      allowance: isResting ? Math.ceil(CELLS_A_FRAME / (TILE_SIZE / (scale * cellSize)) ** 2) : 0,
      paintArea: (tile, pixels) => {
        tile.fillStyle = paletteOf(this.parts.options).background;
        tile.fillRect(pixels.left, pixels.top, TILE_SIZE, TILE_SIZE);
        tile.scale(scale, scale);
        this.paintArea(tile, areaInUnits(pixels, scale), scale);
      },
    });
    return isUnfinished ? "refining" : "done";
  }

  private paintArea(context: CanvasRenderingContext2D, area: Area, scale: number): void {
    const { drawing, underlay } = this.parts;
    const regions = drawing.regionsIn(area);
    const layers = drawing.layers.map((layer): typeof layer => ({
      ...layer,
      // A line of less than a pixel would fade away.
      lineWidth: Math.max(layer.lineWidth, (layer.id === "solution" ? 1.5 : 0.9) / scale),
      trace: (pen) => layer.trace(pen, regions),
    }));
    underlay?.(context);
    paintDrawing(context, { ...drawing, layers });
  }

  private paintOverview(context: CanvasRenderingContext2D, scale: number): void {
    if (!this.hasAskedForOverview) this.fetchOverview().catch(reportError);
    const { maze, drawing, options } = this.parts;
    if (!this.overview) {
      this.preview ??= previewOf(maze, drawing.layout, paletteOf(options));
      return this.preview(context);
    }
    const { bitmap, layout: from, shrink } = this.overview;
    const to = drawing.layout;
    context.imageSmoothingQuality = scale * to.scale < from.scale * shrink ? "medium" : "low";
    to.floors.forEach((_, index) =>
      context.drawImage(bitmap, ...floorBox(maze, from, index, shrink), ...floorBox(maze, to, index)),
    );
  }

  private async fetchOverview(): Promise<void> {
    this.hasAskedForOverview = true;
    const { maze, options } = this.parts;
    const { theme, heat, solution } = options;
    const overview = await overviewQueue.run((jobs) =>
      jobs.drawOverview(maze.toData(), { theme, heat }, solution?.cells),
    );
    if (!overview) return;
    this.overview = overview;
    this.redraw();
  }
}

/** A floor with half a cell around it, in a picture of `zoom` pixels to one of the layout's. */
function floorBox(
  { grid }: Maze,
  { floors, scale }: Layout,
  index: number,
  zoom = 1,
): [number, number, number, number] {
  const { x, y } = floors[index].origin;
  const { width, height } = grid.lattice;
  const cell = zoom * scale;
  return [zoom * x - cell / 2, zoom * y - cell / 2, cell * (width + 1), cell * (height + 1)];
}
