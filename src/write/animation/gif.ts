import { GifWriter } from "omggif";
import type { Area } from "../../maze/lattices/lattice.ts";
import { pixelsOf } from "../png/smooth.ts";
import type { Film } from "./animation.ts";

/** The last of the 256 colors lets the frame before show through, which is most of what keeps the file small. */
const UNCHANGED = 255;

export function* writeGif({ count, delay, lastDelay, frameAt }: Film): Iterable<Uint8Array> {
  const first = frameAt(0);
  const [width, height] = [Math.ceil(first.width), Math.ceil(first.height)];
  const paint = (index: number): Int32Array => pixelsOf(frameAt(index), width, height);
  const palette = paletteOf([0.3, 0.7, 1].map((share) => paint(Math.floor(share * (count - 1)))));
  const indexOf = indexer(palette);

  // No frame takes more than twelve bits a pixel, so one buffer serves for each in turn.
  const buffer = new Uint8Array(2 * width * height + 2000);
  const gif = new GifWriter(buffer, width, height, { loop: 0, palette: [...palette.map(asRgb), 0] });
  // No pixel of a frame is 0, since all are opaque.
  let shown: Int32Array = new Int32Array(width * height);
  for (let index = 0; index < count; index++) {
    const pixels = paint(index);
    const { left, top, right, bottom } = changedArea(shown, pixels, width);
    const changes = new Uint8Array((right - left) * (bottom - top));
    for (let y = top, to = 0; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++) {
        changes[to++] = pixels[at] === shown[at] ? UNCHANGED : indexOf(pixels[at]);
      }
    }
    shown = pixels;
    const timing = { delay: index === count - 1 ? lastDelay : delay, transparent: UNCHANGED, disposal: 1 };
    yield buffer.slice(0, gif.addFrame(left, top, right - left, bottom - top, changes as unknown as number[], timing));
    gif.setOutputBufferPosition(0);
  }
  yield buffer.slice(0, gif.end());
}

/** Only this part of a frame is compressed. A frame needs a pixel even where none has changed. */
function changedArea(before: Int32Array, after: Int32Array, width: number): Area {
  let [left, top, right, bottom] = [width, Infinity, 0, 0];
  for (let at = 0; at < after.length; at++) {
    if (before[at] === after[at]) continue;
    const x = at % width;
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    bottom = (at - x) / width + 1;
    top = Math.min(top, bottom - 1);
  }
  return right > 0 ? { left, top, right, bottom } : { left: 0, top: 0, right: 1, bottom: 1 };
}

/** A drawing has a few inks, and their blends along its edges. The commonest of those serve. */
function paletteOf(samples: readonly Int32Array[]): number[] {
  const counts = new Map<number, number>();
  for (const pixels of samples) {
    for (let first = 0, end = 0; first < pixels.length; first = end) {
      while (end < pixels.length && pixels[end] === pixels[first]) end++;
      counts.set(pixels[first], (counts.get(pixels[first]) ?? 0) + end - first);
    }
  }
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
    const index = misses.indexOf(Math.min(...misses));
    known.set(pixel, index);
    return index;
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
