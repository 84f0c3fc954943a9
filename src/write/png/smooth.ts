// Any drawing, antialiased. It is painted in bands, so memory does not grow with its height.

import { toRgb } from "../../draw/color.ts";
import type { Drawing } from "../../draw/drawing.ts";
import type { Pixels } from "../../platform/picture.ts";
import { Coverage } from "./coverage.ts";
import { FROM_ABOVE, pngFile, type Image } from "./file.ts";
import { Filler } from "./filler.ts";
import { Stroker } from "./stroker.ts";

const PIXELS_IN_A_BAND = 1 << 20;

export function smoothImage(drawing: Drawing): Image {
  const [width, height] = [drawing.width, drawing.height].map((side) => Math.ceil(side - 1e-6));
  const channels = drawing.background ? 3 : 4;
  return {
    width,
    height,
    bits: 8 * channels,
    scanlines: scanlinesOf(bandsOf(drawing, width, height), width, channels),
  };
}

export function pngOfPixels({ width, height, rgba }: Pixels): AsyncIterable<Uint8Array> {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, width * height);
  const size = width * Math.ceil(PIXELS_IN_A_BAND / width);
  const bands = Array.from({ length: Math.ceil(pixels.length / size) }, (_, i) =>
    pixels.subarray(i * size, (i + 1) * size),
  );
  return pngFile({ width, height, bits: 32, scanlines: scanlinesOf(bands, width, 4) });
}

/** All of a drawing's pixels, as 0xAABBGGRR. */
export function pixelsOf(drawing: Drawing, width: number, height: number): Int32Array<ArrayBuffer> {
  const pixels = new Int32Array(width * height);
  let filled = 0;
  for (const band of bandsOf(drawing, width, height)) {
    pixels.set(band, filled);
    filled += band.length;
  }
  return pixels;
}

/** A band's array is used again for the next. */
function* bandsOf(drawing: Drawing, width: number, height: number): Iterable<Int32Array> {
  const rows = Math.min(height, Math.ceil(PIXELS_IN_A_BAND / width));
  const pixels = new Int32Array(width * rows);
  const coverage = new Coverage(width, rows);
  const filler = new Filler(coverage);
  for (let top = 0; top < height; top += rows) {
    coverage.top = top;
    coverage.bottom = Math.min(height, top + rows);
    pixels.fill(packed(drawing.background));
    const regions = drawing.regionsIn(coverage.area);
    for (const layer of drawing.layers) {
      const pen = layer.fill ? filler : new Stroker(coverage, layer);
      layer.trace(pen, regions);
      pen.finish();
      if (layer.fill) filler.sum();
      const color = layer.fill ?? layer.stroke;
      coverage.paint(pixels, packed(color), color?.length === 9 ? Number.parseInt(color.slice(7), 16) : undefined);
    }
    const band = pixels.subarray(0, width * (coverage.bottom - top));
    yield drawing.background ? band : unmultiply(band);
  }
}

function packed(color: string | undefined): number {
  if (!color) return 0;
  const [red, green, blue] = toRgb(color.slice(0, 7));
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

/** PNG keeps a pixel's color apart from its opacity. */
function unmultiply(pixels: Int32Array): Int32Array {
  for (let i = 0; i < pixels.length; i++) {
    const pixel = pixels[i];
    const alpha = pixel >>> 24;
    if (alpha === 0 || alpha === 255) continue;
    const whole = (shift: number): number => Math.round((((pixel >> shift) & 255) * 255) / alpha) << shift;
    pixels[i] = (alpha << 24) | whole(16) | whole(8) | whole(0);
  }
  return pixels;
}

function* scanlinesOf(bands: Iterable<Int32Array>, width: number, channels: number): Iterable<Uint8Array<ArrayBuffer>> {
  const above = new Int32Array(width);
  const lineLength = 1 + width * channels;
  for (const band of bands) {
    const lines = new Uint8Array((band.length / width) * lineLength);
    for (let row = 0; row * width < band.length; row++) {
      subtract(band.subarray(row * width, (row + 1) * width), above, channels, lines.subarray(row * lineLength));
    }
    yield lines;
  }
}

/** Most pixels are the same as the one above, and stay 0. */
function subtract(row: Int32Array, above: Int32Array, channels: number, line: Uint8Array): void {
  line[0] = FROM_ABOVE;
  for (let x = 0; x < row.length; x++) {
    const pixel = row[x];
    const before = above[x];
    if (pixel === before) continue;
    above[x] = pixel;
    for (let i = 0; i < channels; i++) line[1 + x * channels + i] = (pixel >> (8 * i)) - (before >> (8 * i));
  }
}
