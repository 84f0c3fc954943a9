// A first look at a very large maze, while its overview is drawn. Its cost does not grow with the maze:
// each pixel takes the shade of the one cell under it.

import { mix, toRgb } from "../../../draw/color.ts";
import type { Layout } from "../../../draw/layout.ts";
import type { Palette } from "../../../draw/options.ts";
import { cellUnder } from "../../../maze/geometry.ts";
import { NO_CELL } from "../../../maze/grid.ts";
import type { Maze } from "../../../maze/maze.ts";
import { listSides } from "../../../maze/sides.ts";

/** For all floors together. */
const PIXELS = 100_000;
const LONGEST_SIDE = 2048;
/** How much of a cell its walls cover, if it has no way out, and how much less for each way out. */
const INK = { closed: 0.5, anExit: 0.07 };

export type Preview = (context: CanvasRenderingContext2D) => void;

export function previewOf(maze: Maze, { floors, scale }: Layout, palette: Palette): Preview {
  const { width, height } = maze.grid.lattice;
  const density = Math.min(
    Math.sqrt(PIXELS / (floors.length * width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const shades = [palette.background, palette.terrain].map((ground) => shadesOn(ground, palette.wall));
  const canvases = floors.map(({ floor }) => {
    const image = new ImageData(Math.ceil(width * density), Math.ceil(height * density));
    shadeFloor(image, maze, floor, shades);
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  });
  return (context) =>
    floors.forEach(({ origin }, index) =>
      context.drawImage(canvases[index], origin.x, origin.y, width * scale, height * scale),
    );
}

/** Per set of open sides: a pixel, as `ImageData` holds it. */
function shadesOn(ground: string, wall: string): Uint32Array {
  const bytes = Array.from({ length: 256 }, (_, sides) => {
    const ink = Math.max(0, INK.closed - INK.anExit * listSides(sides).length);
    return [...toRgb(mix(ground, wall, ink)), 255];
  });
  return new Uint32Array(Uint8Array.from(bytes.flat()).buffer);
}

function shadeFloor(image: ImageData, { grid, open, costs }: Maze, floor: number, [plain, muddy]: Uint32Array[]): void {
  const pixels = new Uint32Array(image.data.buffer);
  const across = grid.lattice.width / image.width;
  const down = grid.lattice.height / image.height;
  for (let row = 0, pixel = 0; row < image.height; row++) {
    for (let col = 0; col < image.width; col++, pixel++) {
      const cell = cellUnder(grid, { x: (col + 0.5) * across, y: (row + 0.5) * down }, floor);
      if (cell !== NO_CELL) pixels[pixel] = (costs && costs[cell] > 1 ? muddy : plain)[open[cell]];
    }
  }
}
