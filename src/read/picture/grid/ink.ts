// A guess at which color is wall and which is floor turns a picture into ink, one byte a pixel:
//
//     bit 7       set when the pixel is a mix of the two colors; clear for a third (a mark, a drawn way)
//     bits 0–6    its shade, from 0 (floor) to FULL (wall)
//
// so a pixel is wall when its byte is `WALL` or more.

import type { Pixels } from "../../../platform/picture.ts";
import { clamp, type Plane } from "../box.ts";
import { chroma, colorAt, difference, lightness, paletteOf, SAME_COLOR, wordsOf, type Color } from "../colors.ts";

export const FULL = 127;
export const PLAIN = 128;
export const WALL = PLAIN + 60;

export interface Scheme {
  readonly floor: Color;
  readonly wall: Color;
  /** The walls have several colors: all that differs from the floor is wall. */
  readonly hasManyWallColors?: boolean;
  /** The picture has no noise: even a slight tint is a third color. */
  readonly isExact?: boolean;
}

const MOST_SCHEMES = 10;
/** How far a pixel's chroma may stray from that of a mix. */
const CHROMA_NOISE = 22;
/** JPEG blurs chroma, so lightness counts for more. */
const CHROMA_WEIGHT = 0.12;

/** Pairs of the picture's colors, the most likely first. */
export function schemesOf(pixels: Pixels): Scheme[] {
  const palette = paletteOf(pixels).filter(({ share }) => share > 0.0005);
  const floors = palette.slice(0, 4).filter(({ share }) => share > 0.01);
  const pairs = floors.flatMap((floor) =>
    palette
      .filter((wall) => wall !== floor)
      .map((wall) => {
        // Walls are mostly thinner than passages, and otherwise mostly darker.
        const scheme = { floor: floor.color, wall: wall.color };
        const plenty = floor.share ** 0.75 * wall.share ** 0.3 * (hasDarkWalls(scheme) ? 1.2 : 1);
        return { ...scheme, odds: difference(floor.color, wall.color) ** 2 * plenty };
      }),
  );
  const schemes: Scheme[] = pairs.sort((a, b) => b.odds - a.odds).slice(0, MOST_SCHEMES);
  if (palette.length > 2) {
    schemes.push({ ...schemes[0], isExact: true }, { ...schemes[0], floor: palette[0].color, hasManyWallColors: true });
  }
  return schemes;
}

export function hasDarkWalls({ floor, wall }: Scheme): boolean {
  return lightness(wall) < lightness(floor);
}

export function inkOf(pixels: Pixels, scheme: Scheme): Plane {
  const { width, height, rgba } = pixels;
  const judge = inkJudge(scheme);
  const words = wordsOf(pixels);
  const values = new Uint8Array(words.length);
  // Colors that share their top five bits a channel are judged once. 0 is not yet judged.
  const known = new Uint8Array(1 << 15);
  for (let pixel = 0; pixel < words.length; pixel++) {
    const word = words[pixel];
    const key = ((word >> 3) & 0x1f) | ((word >> 6) & 0x3e0) | ((word >> 9) & 0x7c00);
    values[pixel] = known[key] ||= Math.max(1, judge(colorAt(rgba, pixel)));
  }
  return { width, height, values };
}

/** Gives the byte of ink for a color. */
function inkJudge({ floor, wall, hasManyWallColors, isExact }: Scheme): (color: Color) => number {
  if (hasManyWallColors)
    return (color) => PLAIN + Math.round(FULL * clamp(difference(color, floor) / (4 * SAME_COLOR)));
  const [floorU, floorV] = chroma(floor);
  const offset = (color: Color): [number, number, number] => {
    const [u, v] = chroma(color);
    return [lightness(color) - lightness(floor), u - floorU, v - floorV];
  };
  const [wallLight, wallU, wallV] = offset(wall);
  const wallChroma = wallU ** 2 + wallV ** 2;
  const noise = isExact ? CHROMA_NOISE / 4 : CHROMA_NOISE + 0.15 * Math.sqrt(wallChroma);
  return (color) => {
    const [light, u, v] = offset(color);
    const along = u * wallU + v * wallV;
    const shade = clamp((light * wallLight + CHROMA_WEIGHT * along) / (wallLight ** 2 + CHROMA_WEIGHT * wallChroma));
    const mix = clamp(along / (wallChroma || 1));
    const isPlain = Math.hypot(u - mix * wallU, v - mix * wallV) < noise;
    return (isPlain ? PLAIN : 0) + Math.round(FULL * shade);
  };
}

/** How much wall a pixel holds, from 0 to `FULL`. A third color holds none. */
export function wallShade(ink: number): number {
  return ink & FULL & -(ink >> 7);
}
