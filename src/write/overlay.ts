import { WRITE } from "../i18n/en/write.ts";
import { MazeError } from "../maze/error.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import { Maze } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";
import { SOLUTION_OPTIONS } from "../options/draw.ts";
import { BYTES, kindOf } from "../options/kinds.ts";
import type { Pixels } from "../platform/picture.ts";
import { colorAt, difference, lightness, type Color } from "../read/picture/colors.ts";
import { decodePicture } from "../read/picture/decode.ts";
import { clamp } from "../read/picture/ink.ts";
import type { PictureReading } from "../read/picture/read.ts";
import { pitchOf } from "../read/picture/sheet.ts";
import { bytesOf } from "./chunks.ts";
import { pngOfPixels } from "./png/smooth.ts";

const THREAD: Color = [0xd1, 0x34, 0x2f];
const THREAD_ON_DARK: Color = [0xff, 0x7a, 0x66];
const THREAD_ON_RED: Color = [0x1d, 0x4e, 0xd8];
const START: Color = [0x1f, 0x7a, 0x5c];
const START_ON_DARK: Color = [0x5f, 0xd0, 0xa5];

/** Passages narrower than this, in pixels, are filled: a line would blur into their walls. */
const NARROW = 3.5;
const STEPS_A_BEND = 6;

const READING = /* @__PURE__ */ kindOf<PictureReading>("code", WRITE.aReading, (value) => {
  const { maze, xs, ys }: Partial<PictureReading> = Object(value);
  return maze instanceof Maze && xs?.length === maze.cols + 1 && ys?.length === maze.rows + 1;
});

/**
 * The file that `readMaze` found this picture in, at its own size and with the way drawn on it, as a PNG.
 *
 * @throws {MazeError} If the file, the picture and the way do not belong together.
 */
export async function drawOnPicture(bytes: Uint8Array, picture: PictureReading, solution: Path): Promise<Uint8Array> {
  const { maze, width, height, xs, ys, wall } = READING.check(picture, "picture");
  SOLUTION_OPTIONS.solution.kind.check(solution, "solution").checkFits(maze);
  const pixels = await decodePicture(BYTES.check(bytes, "file"));
  if (pixels.width !== width || pixels.height !== height) throw new MazeError(WRITE.anotherPicture);
  const pitch = Math.min(pitchOf(xs), pitchOf(ys));
  const passage = pitch - wall;
  const isNarrow = passage < NARROW;
  const thickness = isNarrow ? Math.max(1, Math.floor(passage + 0.1)) : Math.max(2, Math.round(0.28 * passage));
  const dot = Math.max(0.3 * passage, Math.min(passage / 2, thickness));
  // A line whose sides fall between pixels is sharp.
  const middle = (lines: readonly number[], index: number): number =>
    Math.round((lines[index] + lines[index + 1] - thickness) / 2) + thickness / 2;
  const points = Array.from(solution, ({ row, col }) => ({ x: middle(xs, col), y: middle(ys, row) }));
  const [thread, start] = colorsFor(pixels, points, passage);

  const cover = new Uint8Array(pixels.width * pixels.height);
  const line = isNarrow ? cornersOf(points) : rounded(cornersOf(points), 0.4 * passage);
  line.forEach((to, index) => coverStroke(cover, pixels, line[Math.max(0, index - 1)], to, thickness / 2, isNarrow));
  const [first, last] = [points[0], points[points.length - 1]];
  if (!isNarrow) coverStroke(cover, pixels, last, last, dot, false);
  paint(pixels, cover, thread);
  cover.fill(0);
  coverStroke(cover, pixels, first, first, isNarrow ? thickness / 2 : dot, isNarrow);
  paint(pixels, cover, start);
  return bytesOf(pngOfPixels(pixels));
}

/** The colors of the way and of its start that stand out from the floor under it. */
function colorsFor({ width, rgba }: Pixels, points: readonly Point[], passage: number): [Color, Color] {
  const floors = points.map(({ x, y }) => Math.floor(y - 0.3 * passage) * width + Math.floor(x - 0.3 * passage));
  const share = (test: (floor: Color) => boolean): number =>
    floors.filter((pixel) => rgba[4 * pixel + 3] > 127 && test(colorAt(rgba, pixel))).length / floors.length;
  if (share((floor) => difference(floor, THREAD) < 60) > 0.3) return [THREAD_ON_RED, START];
  return share((floor) => lightness(floor) < 100) > 0.5 ? [THREAD_ON_DARK, START_ON_DARK] : [THREAD, START];
}

function cornersOf(points: readonly Point[]): Point[] {
  return points.filter((_, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return !before || !after || (before.x !== after.x && before.y !== after.y);
  });
}

/** Replaces each corner by a curve that begins `reach` before it. */
function rounded(corners: readonly Point[], reach: number): Point[] {
  return corners.flatMap((corner, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    if (!before || !after) return [corner];
    return Array.from({ length: STEPS_A_BEND + 1 }, (_, step) => {
      const [back, on] = [reach * (1 - step / STEPS_A_BEND) ** 2, reach * (step / STEPS_A_BEND) ** 2];
      return {
        x: corner.x + back * Math.sign(before.x - corner.x) + on * Math.sign(after.x - corner.x),
        y: corner.y + back * Math.sign(before.y - corner.y) + on * Math.sign(after.y - corner.y),
      };
    });
  });
}

/** Raises `cover` to how much of each pixel a stroke covers. A hard stroke covers all of a pixel or none. */
function coverStroke(cover: Uint8Array, size: Pixels, from: Point, to: Point, radius: number, isHard: boolean): void {
  const span = (a: number, b: number, most: number): number[] =>
    [Math.floor(Math.min(a, b) - radius), Math.ceil(Math.max(a, b) + radius)].map((end) => clamp(end, 0, most));
  const [left, right] = span(from.x, to.x, size.width);
  const [top, bottom] = span(from.y, to.y, size.height);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const [px, py] = [x + 0.5 - from.x, y + 0.5 - from.y];
      const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1));
      const share = isHard ? 1 : clamp(radius + 0.5 - Math.hypot(px - along * dx, py - along * dy));
      cover[y * size.width + x] = Math.max(cover[y * size.width + x], 255 * share);
    }
  }
}

function paint({ rgba }: Pixels, cover: Uint8Array, color: Color): void {
  for (let pixel = 0; pixel < cover.length; pixel++) {
    if (cover[pixel] === 0) continue;
    const at = 4 * pixel;
    const alpha = cover[pixel] + (rgba[at + 3] * (255 - cover[pixel])) / 255;
    for (let channel = 0; channel < 3; channel++) {
      rgba[at + channel] = Math.round(
        rgba[at + channel] + ((color[channel] - rgba[at + channel]) * cover[pixel]) / alpha,
      );
    }
    rgba[at + 3] = Math.round(alpha);
  }
}
