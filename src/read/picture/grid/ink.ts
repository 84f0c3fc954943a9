// A guess at which color is wall and which is floor turns a picture into ink, one byte a pixel:
//
//     bit 7       set when the pixel is a mix of the two colors; clear for a third (a mark, a drawn way)
//     bits 0–6    its shade, from 0 (floor) to FULL (wall)

import type { Pixels } from "../../../platform/picture.ts";
import {
  chroma,
  colorAt,
  difference,
  lightness,
  paletteOf,
  wordsOf,
  type Color,
  type Swatch,
} from "../../../raster/colors.ts";
import type { Plane } from "../../../raster/plane.ts";
import { clamp } from "../../../raster/statistics.ts";

export const [FULL, MIX] = [127, 128];
/** The least shade of a wall's pixel, and its least byte. */
export const DARK = 60;
export const WALL = MIX + DARK;

export interface Ink extends Plane {
  readonly isLight: boolean;
  /** Of the picture, in the very color that is taken for wall. */
  readonly share: number;
}

const MOST_GUESSES = 6;
/** A color's share counts for more as the floor than as the walls, which are mostly thinner. */
const [FLOOR_POWER, WALL_POWER] = [0.75, 0.3];
const ODDS_OF_DARK = 1.2;
/** How far a pixel's chroma may stray from that of a mix, and what share of the walls' own comes on top. */
const [CHROMA_NOISE, NOISE_OF_COLOR] = [22, 0.15];
/** JPEG blurs chroma, so lightness counts for more. */
const CHROMA_WEIGHT = 0.12;
/** Where walls have many colors, all that differs so much from the floor is wall. */
const ANY_WALL = 120;

/** The picture in pairs of its colors, the most likely first. */
export function* inksOf(pixels: Pixels): Generator<Ink> {
  const palette = paletteOf(pixels);
  const isLight = ([floor, wall]: Swatch[]): boolean => lightness(wall.color) > lightness(floor.color);
  const oddsOf = ([floor, wall]: Swatch[]): number =>
    difference(floor.color, wall.color) ** 2 *
    floor.share ** FLOOR_POWER *
    wall.share ** WALL_POWER *
    (isLight([floor, wall]) ? 1 : ODDS_OF_DARK);
  const pairs = palette.flatMap((floor) => palette.filter((wall) => wall !== floor).map((wall) => [floor, wall]));
  for (const [floor, wall] of pairs.sort((a, b) => oddsOf(b) - oddsOf(a)).slice(0, MOST_GUESSES)) {
    yield { ...inkOf(pixels, mixOf(floor.color, wall.color)), isLight: isLight([floor, wall]), share: wall.share };
  }
  const anyColor = (color: Color): number => MIX + FULL * clamp(difference(color, palette[0].color) / ANY_WALL);
  if (palette.length > 2) yield { ...inkOf(pixels, anyColor), isLight: lightness(palette[0].color) < MIX, share: 0 };
}

function inkOf(pixels: Pixels, byteOf: (color: Color) => number): Plane {
  const words = wordsOf(pixels);
  const values = new Uint8Array(words.length);
  // Colors that share their top five bits a channel are judged once. 0 is not yet judged.
  const known = new Uint8Array(1 << 15);
  for (let pixel = 0; pixel < words.length; pixel++) {
    const word = words[pixel];
    const key = ((word >> 3) & 0x1f) | ((word >> 6) & 0x3e0) | ((word >> 9) & 0x7c00);
    values[pixel] = known[key] ||= Math.max(1, Math.round(byteOf(colorAt(pixels.rgba, pixel))));
  }
  return { width: pixels.width, height: pixels.height, values };
}

function mixOf(floor: Color, wall: Color): (color: Color) => number {
  const offsetOf = (color: Color): number[] => {
    const step: Color = [color[0] - floor[0], color[1] - floor[1], color[2] - floor[2]];
    return [lightness(step), ...chroma(step)];
  };
  const [wallLight, wallU, wallV] = offsetOf(wall);
  const wallChroma = wallU ** 2 + wallV ** 2;
  return (color) => {
    const [light, u, v] = offsetOf(color);
    const along = u * wallU + v * wallV;
    const shade = clamp((light * wallLight + CHROMA_WEIGHT * along) / (wallLight ** 2 + CHROMA_WEIGHT * wallChroma));
    const mix = clamp(along / (wallChroma || 1));
    const isMix = Math.hypot(u - mix * wallU, v - mix * wallV) < CHROMA_NOISE + NOISE_OF_COLOR * Math.sqrt(wallChroma);
    return (isMix ? MIX : 0) + FULL * shade;
  };
}

/** How much wall a pixel holds. A third color holds none. */
export function wallShade(ink: number): number {
  return ink < MIX ? 0 : ink - MIX;
}
