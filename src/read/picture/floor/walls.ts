// Tells wall from floor, at a size at which a corridor is several pixels wide. All later distances are in corridors.

import type { Pixels } from "../../../platform/picture.ts";
import { floodAll } from "../../../raster/blobs.ts";
import { channelsOf, evenOut, negativeOf, type Shades } from "../../../raster/light.ts";
import { cut, mapped, type Plane } from "../../../raster/plane.ts";
import { clamp, partingOf, quantile, scatter } from "../../../raster/statistics.ts";
import { distancesTo, stripWidths } from "./distance.ts";

/** How plainly a pixel is wall. A look at the picture takes one of these, and all above it, for wall. */
export const [FLOOR, TRACE, FAINT, PLAIN, SOLID] = [0, 1, 2, 3, 4];

export interface Walls extends Plane {
  readonly shades: Shades;
  /** Pixels here for each one of the picture. */
  readonly scale: number;
  /** The widths of a typical corridor and of a narrow one, in pixels. */
  readonly corridor: number;
  readonly narrow: number;
}

const FIRST_PIXELS = 1_500_000;
const [MOST_PIXELS, MOST_ENLARGED] = [9_000_000, 4_500_000];
/** In pixels. In a narrower corridor, a way cannot keep to the middle, and a gap cannot be told from a crack. */
const LEAST_CORRIDOR = 7;
/** A typical corridor of this width needs no more, however narrow the others are. */
const AMPLE_CORRIDOR = 14;
/** How often a line across a figure meets it, on average, if it is plainly a maze. */
const MAZE_CROSSINGS = 4;
const NARROW_RANK = 0.1;
/** Of the walls' contrast with the floor: what is wall anywhere, as a broad stroke, and as a thin line in each look. */
const [DARK, BROAD] = [0.7, 0.45];
const LINES = [0.09, 0.16, 0.3];
/** A line stands out from the grain by this many times, for each look. */
const OVER_GRAIN = [3, 4.5, 6];
/** Only the crest of a line counts, which has this share of the shade beside it. Its blur would shut narrow gaps. */
const CREST = 0.85;
/** How far to each side of a thin line its floor is sought, in corridors. */
const BESIDE_LINE = 0.25;
/** The same in pixels: before the corridors are measured, and at most. */
const [FIRST_BESIDE_LINE, MOST_BESIDE_LINE] = [3, 4];

/** A stroke has this many times its width of floor on both sides. */
const ROOM_BESIDE_STROKE = 1.5;
/** Walls are dark unless light strokes outweigh dark ones by this much. In a small map of tiles, chance gives nearly that. */
const ODDS_OF_DARK_WALLS = 5;
const SCAN_LINES = 100;

export function findWalls(pixels: Pixels): Walls {
  const area = pixels.width * pixels.height;
  const first = 1 / Math.ceil(Math.sqrt(area / FIRST_PIXELS));
  const channels = channelsOf(pixels, first);
  const isNegative = hasLightWalls(channels);
  const shadesOf = (planes: Plane[]): Shades => evenOut(isNegative ? planes.map(negativeOf) : planes);
  const rough = wallsIn(shadesOf(channels), first, FIRST_BESIDE_LINE);
  if (rough.corridor === 0) return rough;

  const wanted = Math.min(LEAST_CORRIDOR / rough.narrow, AMPLE_CORRIDOR / rough.corridor) * first;
  const most = Math.sqrt(MOST_PIXELS / area);
  const scale =
    wanted > 1 && most > 1
      ? clamp(Math.floor(Math.sqrt(MOST_ENLARGED / area)), 1, Math.ceil(wanted))
      : Math.max(first, 1 / Math.max(Math.floor(1 / wanted), Math.ceil(1 / most)));
  const beside = clamp(Math.round((BESIDE_LINE * rough.corridor * scale) / first), 2, MOST_BESIDE_LINE);
  if (scale === first && beside >= FIRST_BESIDE_LINE) return rough;
  return wallsIn(scale === first ? rough.shades : shadesOf(channelsOf(pixels, scale)), scale, beside);
}

/** Walls are the thinner of the two: along a line across the picture, short runs between long ones. */
function hasLightWalls([{ width, height, values: red }, { values: green }]: readonly Plane[]): boolean {
  const counts = new Float64Array(511);
  for (let at = 0; at < red.length; at += 7) counts[red[at] + green[at]]++;
  const parting = partingOf(counts);
  const votes = [0, 0];
  const scan = (first: number, step: number, length: number): void => {
    let [before, stroke, run, wasLight] = [0, 0, 0, false];
    for (let i = 0, at = first; i < length; i++, at += step, run++) {
      if (red[at] + green[at] > parting === wasLight) continue;
      const room = Math.min(before, run);
      if (room > ROOM_BESIDE_STROKE * stroke) votes[Number(!wasLight)] += room;
      [before, stroke, run, wasLight] = [stroke, run, 0, !wasLight];
    }
  };
  for (const y of scatter(height, SCAN_LINES)) scan(y * width, 1, width);
  for (const x of scatter(width, SCAN_LINES)) scan(x, width, height);
  return votes[1] > ODDS_OF_DARK_WALLS * votes[0];
}

function wallsIn(shades: Shades, scale: number, beside: number): Walls {
  const { width, height, values: dark, counts } = shades;
  const parting = partingOf(counts);
  const floor = quantile(counts.subarray(0, parting + 1), 0.5);
  const contrast = parting + 1 + quantile(counts.subarray(parting + 1), 0.6) - floor;
  const grain = grainOf(shades, parting, beside);
  const [solid, broad] = [DARK, BROAD].map((share) => floor + Math.max(share * contrast, OVER_GRAIN[2] * grain));
  const [trace, faint, plain] = LINES.map((share, look) => Math.max(share * contrast, OVER_GRAIN[look] * grain));
  const slant = Math.round(beside / Math.SQRT2);
  // For a line in each of four directions: the step to its sides, and the step along it.
  const across = [beside, beside * width, slant * (width + 1), slant * (width - 1)];
  const along = [width, 1, width - 1, width + 1];
  const rim = (beside + 2) * width;
  const values = new Uint8Array(dark.length);
  for (let at = 0; at < dark.length; at++) {
    if (dark[at] > solid) values[at] = SOLID;
    else if (dark[at] > floor + trace && at >= rim && at < dark.length - rim) {
      let line = 0;
      let darkest = 0;
      let around = 0;
      for (let way = 0; way < 4; way++) {
        const aside = across[way];
        const sides = Math.max(dark[at - aside], dark[at + aside]);
        const here = dark[at] - sides;
        around += dark[at - aside] + dark[at + aside];
        darkest = Math.max(darkest, sides);
        const next = along[way ^ 1];
        if (here <= line || dark[at] < CREST * Math.max(dark[at - next], dark[at + next])) continue;
        // A line goes on, and a grain does not.
        const [before, after] = [at - along[way], at + along[way]];
        const back = dark[before] - Math.max(dark[before - aside], dark[before + aside]);
        const on = dark[after] - Math.max(dark[after - aside], dark[after + aside]);
        line = Math.max(line, Math.min(here, (back + here + on) / 3));
      }
      // Beside something darker, a middling shade is only its blur.
      if (
        around / 8 > broad ? dark[at] + trace > CREST * darkest : dark[at] > broad + trace && dark[at] > CREST * darkest
      )
        values[at] = SOLID;
      else values[at] = line > plain ? PLAIN : line > faint ? FAINT : line > trace ? TRACE : FLOOR;
    }
  }
  const plane = { width, height, values };
  // A figure that is plainly a maze is measured alone, since the text around it has narrower gaps.
  const [main] = floodAll(
    mapped(plane, (value) => value >= PLAIN),
    1,
    0,
    1,
    true,
  );
  const figure = main?.runs > MAZE_CROSSINGS * (main?.bottom - main?.top) ? cut(plane, main) : plane;
  const corridors = stripWidths(distancesTo(figure, PLAIN), figure.width);
  return { ...plane, shades, scale, corridor: corridors(0.5), narrow: corridors(NARROW_RANK) };
}

/** How much the floor's shade varies from a pixel to one nearby. */
function grainOf({ values }: Plane, parting: number, step: number): number {
  const counts = new Float64Array(256);
  for (let at = 0; at < values.length - step; at += 7) {
    if (Math.max(values[at], values[at + step]) <= parting) counts[Math.abs(values[at] - values[at + step])]++;
  }
  return Math.max(1, quantile(counts, 0.5));
}
