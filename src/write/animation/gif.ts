import { GifWriter } from "omggif";
import type { Drawing } from "../../draw/drawing.ts";
import { bandsOf } from "../png/smooth.ts";
import type { Film } from "./animation.ts";

/** The last of the 256 colors lets the frame before show through, which is most of what keeps the file small. */
const UNCHANGED = 255;

export function* writeGif({ count, delay, lastDelay, frameAt }: Film): Iterable<Uint8Array> {
  const first = frameAt(0);
  const [width, height] = [Math.ceil(first.width), Math.ceil(first.height)];
  const pixelsOf = (frame: Drawing): Int32Array => {
    const pixels = new Int32Array(width * height);
    let filled = 0;
    for (const band of bandsOf(frame, width, height)) pixels.set(band, (filled += band.length) - band.length);
    return pixels;
  };
  const palette = paletteOf([0.3, 0.7, 1].map((share) => pixelsOf(frameAt(Math.floor(share * (count - 1))))));
  const indexOf = indexer(palette);

  // No frame takes more than twelve bits a pixel, so one buffer serves for each in turn.
  const buffer = new Uint8Array(2 * width * height + 2000);
  const gif = new GifWriter(buffer, width, height, { loop: 0, palette: [...palette.map(asRgb), 0] });
  const shown = new Uint8Array(width * height).fill(UNCHANGED);
  const changes = new Uint8Array(width * height);
  for (let index = 0; index < count; index++) {
    const pixels = pixelsOf(frameAt(index));
    for (let i = 0; i < pixels.length; i++) {
      const color = indexOf(pixels[i]);
      changes[i] = color === shown[i] ? UNCHANGED : color;
      shown[i] = color;
    }
    const timing = { delay: index === count - 1 ? lastDelay : delay, transparent: UNCHANGED, disposal: 1 };
    yield buffer.slice(0, gif.addFrame(0, 0, width, height, changes as unknown as number[], timing));
    gif.setOutputBufferPosition(0);
  }
  yield buffer.slice(0, gif.end());
}

/** A drawing has a few inks, and their blends along its edges. The commonest of those serve. */
function paletteOf(samples: readonly Int32Array[]): number[] {
  const counts = new Map<number, number>();
  for (const pixels of samples) for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).map(([pixel]) => pixel);
  return Array.from({ length: UNCHANGED }, (_, index) => commonest[index] ?? commonest[0]);
}

/** Finds the nearest color, and remembers it. Most pixels are the same as the one before. */
function indexer(palette: readonly number[]): (pixel: number) => number {
  const known = new Map<number, number>();
  const nearest = (pixel: number): number => {
    const misses = palette.map((color) =>
      [0, 8, 16].reduce((sum, shift) => sum + (((pixel >> shift) & 255) - ((color >> shift) & 255)) ** 2, 0),
    );
    known.set(pixel, misses.indexOf(Math.min(...misses)));
    return known.get(pixel) as number;
  };
  let [lastPixel, lastIndex] = [palette[0], 0];
  return (pixel) => {
    if (pixel !== lastPixel) [lastPixel, lastIndex] = [pixel, known.get(pixel) ?? nearest(pixel)];
    return lastIndex;
  };
}

/** From 0xAABBGGRR to 0xRRGGBB. */
function asRgb(pixel: number): number {
  return ((pixel & 255) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 255);
}
