// The user's own picture or text, made ready to lie under the maze that was read from it.

import type { Drawing } from "../../../draw/drawing.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import type { Maze } from "../../../maze/maze.ts";
import { pitchOf, type Placing } from "../../../read/picture/placing.ts";
import { unwarp, type Warp } from "../../../read/picture/warp.ts";
import { fitText } from "./fit-text.ts";

/** Stretched so that each cell is one square, with one more all around. */
export type Original = OffscreenCanvas;

const LONGEST_SIDE = 4096;

/** A letter of text, in pixels. */
const LETTER = { width: 18, height: 30 };

export async function originalOfPicture(file: Blob, { xs, ys, warp }: Placing): Promise<Original> {
  const picture = await createImageBitmap(file);
  const original = warp ? flatten(picture, xs, ys, warp) : straighten(picture, xs, ys);
  picture.close();
  return original;
}

/** Undefined for text that is not a drawing of its maze, such as JSON. */
export function originalOfText(text: string, maze: Maze): Original | undefined {
  const lines = text.split(/\r\n?|\n/).map((line) => Array.from(line.trimEnd().replaceAll("\ufe0f", "")));
  const fit = fitText(lines, maze);
  if (!fit) return undefined;
  const { left, top, across, down } = fit;
  const pitch = Math.min(LETTER.height * 2, Math.floor(LONGEST_SIDE / (Math.max(maze.rows, maze.cols) + 2)));
  const original = new OffscreenCanvas((maze.cols + 2) * pitch, (maze.rows + 2) * pitch);
  const context = original.getContext("2d");
  if (!context) return undefined;
  Object.assign(context, { font: `bold ${LETTER.height}px monospace`, textAlign: "center", textBaseline: "middle" });
  context.translate(pitch, pitch);
  context.scale(pitch / across / LETTER.width, pitch / down / LETTER.height);
  // Only the drawing is shown, with the letters that its outer walls run through.
  const isIn = (place: number, length: number): boolean =>
    place >= (maze.unit === "tile" ? 0 : -0.5) && place <= length + 0.25;
  lines.forEach((line, row) =>
    line.forEach((letter, col) => {
      const [x, y] = [col + 0.5 - left, row + 0.5 - top];
      if (isIn(x, maze.cols * across) && isIn(y, maze.rows * down))
        context.fillText(letter, x * LETTER.width, y * LETTER.height, LETTER.width);
    }),
  );
  return original;
}

/** Evens out the columns, then the rows. */
function straighten(source: ImageBitmap, xs: readonly number[], ys: readonly number[]): Original {
  const pitch = pitchFor(xs, ys);
  const squeeze = Math.min(1, LONGEST_SIDE / source.height);
  const columns = new OffscreenCanvas((xs.length + 1) * pitch, Math.ceil(squeeze * source.height));
  const whole = new OffscreenCanvas(columns.width, (ys.length + 1) * pitch);
  for (const { from, size, first, count } of stripsOf(xs)) {
    columns
      .getContext("2d")
      ?.drawImage(source, from, 0, size, source.height, first * pitch, 0, count * pitch, squeeze * source.height);
  }
  for (const { from, size, first, count } of stripsOf(ys)) {
    whole
      .getContext("2d")
      ?.drawImage(
        columns,
        0,
        squeeze * from,
        whole.width,
        squeeze * size,
        0,
        first * pitch,
        whole.width,
        count * pitch,
      );
  }
  return whole;
}

/** Lays a photo flat cell by cell, each of which is nearly a parallelogram there. */
function flatten(source: ImageBitmap, xs: readonly number[], ys: readonly number[], warp: Warp): Original {
  const pitch = pitchFor(xs, ys);
  const whole = new OffscreenCanvas((xs.length + 1) * pitch, (ys.length + 1) * pitch);
  const context = whole.getContext("2d");
  const [across, down] = [edgesOf(xs), edgesOf(ys)];
  const corner = (row: number, col: number): Point => unwarp(warp, { x: across[col], y: down[row] });
  for (let row = 0; context && row <= ys.length; row++) {
    for (let col = 0; col <= xs.length; col++) {
      const [{ x, y }, right, below] = [corner(row, col), corner(row, col + 1), corner(row + 1, col)];
      const inPhoto = new DOMMatrix([right.x - x, right.y - y, below.x - x, below.y - y, x, y]);
      context.save();
      context.beginPath();
      context.rect(col * pitch, row * pitch, pitch, pitch);
      context.clip();
      context.setTransform(new DOMMatrix([pitch, 0, 0, pitch, col * pitch, row * pitch]).multiply(inPhoto.inverse()));
      context.drawImage(source, 0, 0);
      context.restore();
    }
  }
  return whole;
}

/** The side of a cell in the original, in pixels. */
function pitchFor(xs: readonly number[], ys: readonly number[]): number {
  const fitting = Math.floor(LONGEST_SIDE / (Math.max(xs.length, ys.length) + 1));
  return Math.max(1, Math.min(fitting, Math.ceil(Math.max(pitchOf(xs), pitchOf(ys)))));
}

/** The lines, with one more on each side. */
function edgesOf(lines: readonly number[]): number[] {
  return [lines[0] - pitchOf(lines), ...lines, lines[lines.length - 1] + pitchOf(lines)];
}

/** Stretches of pixels, each with the cells that it becomes. Evenly spaced lines need only one. */
function stripsOf(lines: readonly number[]): { from: number; size: number; first: number; count: number }[] {
  const spacing = pitchOf(lines);
  const edges = edgesOf(lines);
  const cells = edges.length - 1;
  const isEven = edges.every((edge, index) => Math.abs(edge - edges[0] - index * spacing) < 1);
  if (isEven) return [{ from: edges[0], size: cells * spacing, first: 0, count: cells }];
  return edges.slice(1).map((edge, first) => ({ from: edges[first], size: edge - edges[first], first, count: 1 }));
}

export function paintOriginal(
  context: CanvasRenderingContext2D,
  original: Original,
  { rows, cols }: Maze,
  { layout }: Drawing,
  alpha: number,
): void {
  const { scale, floors } = layout;
  const box = [floors[0].origin.x - scale, floors[0].origin.y - scale, (cols + 2) * scale, (rows + 2) * scale] as const;
  context.save();
  context.fillStyle = "#ffffff";
  context.fillRect(...box);
  context.globalAlpha = alpha;
  context.imageSmoothingEnabled = original.width > 8 * cols;
  context.drawImage(original, ...box);
  context.restore();
}
