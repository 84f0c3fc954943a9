import { transfer } from "comlink";
import { mix } from "../../../draw/color.ts";
import { drawingOf, type Drawing, type DrawOptions } from "../../../draw/drawing.ts";
import { isWoven, type Layout } from "../../../draw/layout.ts";
import { paletteOf } from "../../../draw/options.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import { Path } from "../../../maze/path.ts";
import { toBlob } from "./files.ts";

/** A whole maze as a bitmap of a few pixels a cell. */
export interface Overview {
  readonly bitmap: ImageBitmap;
  readonly layout: Layout;
  /** The bitmap's pixels to one of the layout's: under 1 for a huge maze. */
  readonly shrink: number;
}

const USUAL_SIDE = 2048;
/** What every graphics card can hold. */
const LONGEST_SIDE = 4096;

/** The PNG writer's painting is by far the quickest way to a million cells' pixels: a canvas takes seconds over their lines. */
export async function drawOverview(data: MazeData, look: DrawOptions, way?: Int32Array): Promise<Overview> {
  // From so far off, no piece could be made out.
  const maze = Maze.fromData({ ...data, rules: undefined, pieces: undefined });
  const { lattice, floors } = maze.grid;
  const fitting = Math.floor(USUAL_SIDE / Math.max(lattice.width, lattice.height) / Math.sqrt(floors));
  const cell = Math.min(6, Math.max(2, fitting));
  // A crossing is four walls wide.
  const wall = isWoven(maze) ? Math.min(1, cell / 4) : 1;
  const solution = way && new Path(maze.grid, way);
  // Here walls take up half the picture, so they are paler, to look as light as lines do.
  const palette = paletteOf(look);
  const wallColor = mix(palette.background, palette.wall, Math.min(1, (0.3 + cell / 10) / wall));
  const options = { ...look, solution, wallColor, cell, wall, margin: cell, style: "line", marks: false } as const;
  const drawing = drawingOf(maze, options);
  const { layout } = drawing;
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(layout.width, layout.height));
  const resize = { resizeWidth: Math.ceil(layout.width * shrink), resizeHeight: Math.ceil(layout.height * shrink) };
  const { isCrisp } = await import("../../../write/png/png.ts");
  // At a bit or two a pixel, a file is written and read back sooner than its pixels are painted.
  const picture = isCrisp(maze, drawing) ? await toBlob(maze, "png", options) : await imageOf(drawing);
  const bitmap = await createImageBitmap(picture, shrink < 1 ? { ...resize, resizeQuality: "medium" } : {});
  return transfer({ bitmap, layout, shrink }, [bitmap]);
}

async function imageOf(drawing: Drawing): Promise<ImageData> {
  const { pixelsOf } = await import("../../../write/png/smooth.ts");
  const [width, height] = [drawing.width, drawing.height].map(Math.ceil);
  return new ImageData(new Uint8ClampedArray(pixelsOf(drawing, width, height).buffer), width);
}
