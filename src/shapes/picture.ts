import { SHAPE_SOURCES } from "../i18n/en/shapes.ts";
import { MazeError } from "../maze/error.ts";
import type { Area } from "../maze/lattices/lattice.ts";
import type { Mask } from "../maze/mask.ts";
import type { Pixels } from "../platform/picture.ts";
import { flood } from "../raster/blobs.ts";
import { rimOf, wholeBox } from "../raster/box.ts";
import { clearShare, colorAt, difference, lightness, paletteOf, SAME_COLOR, type Color } from "../raster/colors.ts";
import { decodePicture } from "../raster/decode.ts";
import { channelsOf, evenOut } from "../raster/light.ts";
import { boxAround, cut, type Plane } from "../raster/plane.ts";
import { histogramOf, partingOf } from "../raster/statistics.ts";

/** The longer side of a mask, in pixels. */
const LARGEST = 1024;
/** A drawing whose ink is less than this share of what it encloses is an outline. */
const OUTLINE_INK = 0.35;
/** Light is told in steps of this many levels of 256. A photo has at least five, each on 2% of its rim. */
const SHADE = 6;
const SHADES_OF_A_PHOTO = 5;
const COMMON_SHADE = 0.02;
const DIMMEST_PAPER = 120;
const FAINTEST_STROKE = 24;

/** The shape in a picture, cropped: a silhouette, a logo on a clear or plain ground, or a closed outline, also in a photo. */
export async function maskFromPicture(bytes: Uint8Array): Promise<Mask> {
  const ink = foregroundOf(await decodePicture(bytes, LARGEST));
  const box = boxWithoutSpecks(ink);
  if (!box) throw new MazeError(SHAPE_SOURCES.blankPicture);
  const { width, height, values } = shrink(fillOutline(cut(ink, box)));
  return { width, height, inside: values };
}

/** 1 for each pixel that stands out from the ground. */
function foregroundOf(pixels: Pixels): Plane {
  const { width, height, rgba } = pixels;
  const values = new Uint8Array(width * height);
  if (clearShare(pixels) > 0.02) {
    for (let pixel = 0; pixel < values.length; pixel++) values[pixel] = rgba[4 * pixel + 3] >> 7;
    return { width, height, values };
  }
  if (isUnevenlyLit(pixels)) return strokesOf(pixels);
  const palette = paletteOf(pixels);
  const ground = groundOf(pixels);
  const contrasts = palette.filter(({ share }) => share > 0.002).map(({ color }) => difference(color, ground));
  // Half way to the shape's color, but a pale part of a dark logo is still part of it.
  const least = Math.max(0.7 * SAME_COLOR, Math.min(2 * SAME_COLOR, Math.max(0, ...contrasts) / 2));
  for (let pixel = 0; pixel < values.length; pixel++) {
    values[pixel] = Number(difference(colorAt(rgba, pixel), ground) > least);
  }
  return { width, height, values };
}

/** A clean picture's rim has the lightness of its ground, and perhaps of its shape. A photo's passes through many. */
function isUnevenlyLit(pixels: Pixels): boolean {
  const { width, height, rgba } = pixels;
  const counts = new Uint32Array(Math.ceil(256 / SHADE));
  for (const at of rimOf(wholeBox(pixels), width)) counts[Math.floor(rgba[4 * at + 1] / SHADE)]++;
  const common = counts.filter((count) => count > COMMON_SHADE * 2 * (width + height));
  return common.length >= SHADES_OF_A_PHOTO && counts.subarray(DIMMEST_PAPER / SHADE).some((count) => count > 0);
}

/** What is drawn on paper, whatever light falls on it. All that reaches the rim is the table or a shadow's edge. */
function strokesOf(pixels: Pixels): Plane {
  const { width, height, values: shades, counts } = evenOut(channelsOf(pixels, 1));
  const least = Math.max(FAINTEST_STROKE, partingOf(counts));
  const strokes = { width, height, values: shades.map((shade) => Number(shade > least)) };
  for (const at of rimOf(wholeBox(strokes), width)) if (strokes.values[at] === 1) flood(strokes, at, 0);
  return strokes;
}

/** The color of the corners. A shape that fills its picture may take most of the rim, but rarely those. */
function groundOf({ width, height, rgba }: Pixels): Color {
  const corners = [0, width - 1, (height - 1) * width, height * width - 1].map((pixel) => colorAt(rgba, pixel));
  const votes = (color: Color): number =>
    corners.filter((other) => difference(color, other) < SAME_COLOR).length + lightness(color) / 256;
  return corners.reduce((a, b) => (votes(b) > votes(a) ? b : a));
}

/** Clears dust from a scan, which would stretch the crop and become islands of the maze. */
export function boxWithoutSpecks(ink: Plane): Area | undefined {
  const { values } = ink;
  const least = histogramOf(values)[1] / 2000;
  for (let at = values.indexOf(1); at >= 0; at = values.indexOf(1, at)) {
    if (flood(ink, at, 2).area < least) flood(ink, at, 0);
  }
  for (let at = 0; at < values.length; at++) values[at] >>= 1;
  return boxAround(ink, 1);
}

/** A line drawing stands for all that it encloses. A bold shape keeps its holes. */
function fillOutline(ink: Plane): Plane {
  const filled = { ...ink, values: ink.values.slice() };
  for (const at of rimOf(wholeBox(ink), ink.width)) if (filled.values[at] === 0) flood(filled, at, 2);
  for (let at = 0; at < filled.values.length; at++) filled.values[at] = Number(filled.values[at] !== 2);
  return histogramOf(ink.values)[1] < OUTLINE_INK * histogramOf(filled.values)[1] ? filled : ink;
}

/** Keeps a block of pixels if any is in the shape, so that thin strokes survive. */
function shrink(shape: Plane): Plane {
  const factor = Math.ceil(Math.max(shape.width, shape.height) / LARGEST);
  const [width, height] = [Math.ceil(shape.width / factor), Math.ceil(shape.height / factor)];
  const values = new Uint8Array(width * height);
  for (let y = 0, from = 0; y < shape.height; y++) {
    const row = Math.floor(y / factor) * width;
    for (let x = 0; x < shape.width; x++) values[row + Math.floor(x / factor)] |= shape.values[from++];
  }
  return { width, height, values };
}
