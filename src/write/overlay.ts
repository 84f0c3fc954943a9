import { WRITE } from "../i18n/en/write.ts";
import { MazeError } from "../maze/error.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import { Maze } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";
import { distance } from "../maze/points.ts";
import { SOLUTION_OPTIONS } from "../options/draw.ts";
import { BYTES, kindOf } from "../options/kinds.ts";
import { isPixel } from "../options/read.ts";
import type { Pixels } from "../platform/picture.ts";
import { colorAt, difference, lightness, type Color } from "../raster/colors.ts";
import { decodePicture, zoomOf } from "../raster/decode.ts";
import { coverStroke } from "../raster/stroke.ts";
import { wayOf, type PictureReading, type PictureWay } from "../read/picture/placing.ts";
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

const WAY = /* @__PURE__ */ kindOf<PictureWay>("code", WRITE.aReading, (value) => {
  const { pixels, corridor = 0 }: Partial<PictureWay> = Object(value);
  return Array.isArray(pixels) && pixels.length > 0 && pixels.every(isPixel) && corridor > 0;
});

/**
 * A picture's file at its own size, with a way drawn on it, as a PNG. The way is what `solvePicture` gave, or the
 * `picture` of `readMaze` and a path through its maze.
 *
 * @throws {MazeError} If the file, the picture and the way do not belong together.
 */
export async function drawOnPicture(bytes: Uint8Array, way: PictureWay): Promise<Uint8Array<ArrayBuffer>>;
export async function drawOnPicture(
  bytes: Uint8Array,
  picture: PictureReading,
  solution: Path,
): Promise<Uint8Array<ArrayBuffer>>;
export async function drawOnPicture(
  bytes: Uint8Array,
  found: PictureWay | PictureReading,
  solution?: Path,
): Promise<Uint8Array<ArrayBuffer>> {
  const zoom = zoomOf(BYTES.check(bytes, "file"));
  const way = "pixels" in Object(found) ? WAY.check(found, "way") : wayAlong(found, solution, zoom);
  const pixels = await decodePicture(bytes);
  const isSameSize = Math.round(pixels.width / zoom) === way.width && Math.round(pixels.height / zoom) === way.height;
  if (!isSameSize) throw new MazeError(WRITE.anotherPicture);
  const passage = way.corridor * zoom;
  const isNarrow = passage < NARROW;
  const thickness = isNarrow ? Math.max(1, Math.floor(passage + 0.1)) : Math.max(2, Math.round(0.28 * passage));
  const dot = isNarrow ? thickness / 2 : Math.max(0.3 * passage, Math.min(passage / 2, thickness));
  // A line whose sides fall between pixels is sharp.
  const snap = (place: number): number => Math.round((place + 0.5) * zoom - thickness / 2) + thickness / 2;
  const points = way.pixels.map(([x, y]) => ({ x: snap(x), y: snap(y) }));
  const [thread, start] = colorsFor(pixels, points, passage);

  const cover = new Uint8Array(pixels.width * pixels.height);
  const stroke = (line: readonly Point[], radius: number): void =>
    coverStroke(pixels, line, radius, (at, share) => (cover[at] = isNarrow ? 255 : Math.max(cover[at], 255 * share)));
  stroke(isNarrow ? points : rounded(points, 0.4 * passage), thickness / 2);
  stroke(points.slice(-1), dot);
  paint(pixels, cover, thread);
  cover.fill(0);
  stroke(points.slice(0, 1), dot);
  paint(pixels, cover, start);
  return bytesOf(pngOfPixels(pixels));
}

function wayAlong(picture: unknown, solution: unknown, zoom: number): PictureWay {
  const reading = READING.check(picture, "picture");
  const path = SOLUTION_OPTIONS.solution.kind.check(solution, "solution");
  path.checkFits(reading.maze);
  return wayOf(reading, path, zoom);
}

/** The colors of the way and of its start that stand out from the floor under it. */
function colorsFor({ width, rgba }: Pixels, points: readonly Point[], passage: number): [Color, Color] {
  const floors = points.map(({ x, y }) => Math.floor(y - 0.3 * passage) * width + Math.floor(x - 0.3 * passage));
  const share = (test: (floor: Color) => boolean): number =>
    floors.filter((pixel) => rgba[4 * pixel + 3] > 127 && test(colorAt(rgba, pixel))).length / floors.length;
  if (share((floor) => difference(floor, THREAD) < 60) > 0.3) return [THREAD_ON_RED, START];
  return share((floor) => lightness(floor) < 100) > 0.5 ? [THREAD_ON_DARK, START_ON_DARK] : [THREAD, START];
}

/** Replaces each corner by a curve that begins `reach` before it. */
function rounded(corners: readonly Point[], reach: number): Point[] {
  return corners.flatMap((corner, index) => {
    const [before, after] = [corners[index - 1], corners[index + 1]];
    if (!before || !after) return [corner];
    const [behind, ahead] = [before, after].map((other) => Math.min(0.5, reach / (distance(corner, other) || 1)));
    return Array.from({ length: STEPS_A_BEND + 1 }, (_, step) => {
      const [back, on] = [behind * (1 - step / STEPS_A_BEND) ** 2, ahead * (step / STEPS_A_BEND) ** 2];
      return {
        x: corner.x + back * (before.x - corner.x) + on * (after.x - corner.x),
        y: corner.y + back * (before.y - corner.y) + on * (after.y - corner.y),
      };
    });
  });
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
