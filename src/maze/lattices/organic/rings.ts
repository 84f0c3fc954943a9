// From an outline to rings of cells. A code holds only the outline and a count, so all of this must give the same
// cells in every engine, for good: it uses + − × ÷ and square roots, which round alike everywhere, and breaks every tie.

import { GRID_CHECKS } from "../../../i18n/en/grid.ts";
import { MazeError } from "../../error.ts";
import type { Outline, Part } from "../../outline.ts";
import type { Point } from "../lattice.ts";
import { OUTSIDE } from "../polygon.ts";
import { chooseDoors } from "./doors.ts";
import { boxAround, fieldOf, scaleOutline, smallField, type Field } from "./field.ts";
import { cutGates } from "./gates.ts";
import { groundOf, middleOfPixel, type Ground } from "./ground.ts";
import { growCells } from "./grow.ts";
import { traceRuns, type Run } from "./runs.ts";
import { CELL_LENGTH, sowSeeds, type Seed } from "./seeds.ts";

/** Lengths are in rings: a passage is about 1 wide. */
export interface Rings {
  readonly points: Point[];
  readonly cells: { readonly row: number; readonly center: Point }[];
  readonly runs: Run[];
  /** The outline, as curves among those points. */
  readonly parts: Outline;
}

/** A ring is about this many pixels wide at the least, and a floor has at least this many pixels. */
const FINEST_RING = 7;
const SMALLEST_FLOOR = 36_000;
/** A floor that is mostly gaps needs a picture far larger than itself. */
const MOST_PIXELS = 12_000_000;
/** The size of the picture that the floor's area is measured in. */
const TRIAL_PIXELS = 20_000;
/** In rings: enough for a gate to look out over. */
const MARGIN = 2.5;
/** In rings: about half the outer wall's width. */
const OUTER_WALL = 0.1;
const MOST_TRIES = 12;
/** How far the number of cells may be from that asked for: to stop trying, and at all. */
const CLOSE_ENOUGH = 0.1;
const WIDEST_MISS = 0.18;
/** With more seeds to spare than this share, the cells would be too long to draw well. */
const MOST_SPARE = 1.2;

export function layRings(outline: Outline, count: number): Rings {
  const pixels = Math.max(SMALLEST_FLOOR, count * CELL_LENGTH * FINEST_RING * FINEST_RING);
  const firstRing = Math.sqrt(pixels / count / CELL_LENGTH);
  const { parts, box } = scaleOutline(outline, Math.sqrt(pixels / areaOf(outline)), MARGIN * firstRing);
  if (!(box.width * box.height <= MOST_PIXELS)) throw new MazeError(GRID_CHECKS.shapeTooSparse(count), "limit");
  const { ground, seeds } = sowAbout(count, fieldOf(parts, box, OUTER_WALL * firstRing), firstRing);
  const { ring, width } = ground;

  const owners = growCells(ground, seeds);
  const mesh = traceRuns(ground, owners);
  chooseDoors(mesh, seeds.length, ring);
  cutGates(mesh, ground, owners, parts);

  // The picture holds the decoration too, and its corner is at 0, 0.
  const drawn = parts.filter(({ kind }) => kind === "ink" || kind === "line" || kind === "floor").flatMap(cornersOf);
  const { left, top, ...size } = boxAround([...mesh.points, ...drawn], 0);
  const inRings = ({ x, y }: Point): Point => ({ x: (x - left) / ring, y: (y - top) / ring });
  const rows = [...new Set(seeds.map((seed) => seed.ring))];
  // A speck of floor that no cell reaches is drawn solid.
  const isSpeck = ({ kind, points }: Part): boolean =>
    kind === "floor" &&
    points.every(({ x, y }) =>
      [-1, 1, -width, width].every((step) => owners[Math.floor(y) * width + Math.floor(x) + step] === OUTSIDE),
    );
  for (const run of mesh.runs) run.door &&= inRings(run.door);
  return {
    points: [...mesh.points, { x: left + size.width, y: top + size.height }].map(inRings),
    cells: seeds.map((seed) => ({ row: rows.indexOf(seed.ring), center: inRings(middleOfPixel(seed.pixel, width)) })),
    runs: mesh.runs,
    parts: parts.map((part) => ({
      kind: isSpeck(part) ? "ink" : part.kind,
      radius: part.radius / ring,
      points: part.points.map(inRings),
    })),
  };
}

function cornersOf({ points, radius }: Part): Point[] {
  const { left, top, width, height } = boxAround(points, radius);
  return [
    { x: left, y: top },
    { x: left + width, y: top + height },
  ];
}

function areaOf(outline: Outline): number {
  const { field, scale } = smallField(outline, TRIAL_PIXELS);
  return field.values.reduce((area, value) => (value > 0 ? area + 1 : area), 0) / scale / scale;
}

/** Thin parts hold fewer cells than their area would, so the width of a ring is found by trial. */
function sowAbout(count: number, field: Field, firstRing: number): { ground: Ground; seeds: Seed[] } {
  const sow = (ring: number): { ground: Ground; seeds: Seed[]; miss: number } => {
    const ground = groundOf(field, ring);
    const seeds = sowSeeds(ground);
    const miss = Math.abs(seeds.length / count - 1);
    // Too many can be mended, and too few cannot.
    return { ground, seeds, miss: miss > WIDEST_MISS && seeds.length < count ? Infinity : miss };
  };
  let best = sow(firstRing);
  let [tooNarrow, tooWide] = [FINEST_RING / 2, 1.4 * firstRing];
  for (let tries = 1, last = best; tries < MOST_TRIES && best.miss > CLOSE_ENOUGH; tries++) {
    const { ring } = last.ground;
    if (last.seeds.length > count) tooNarrow = ring;
    else tooWide = ring;
    const guess = ring * Math.sqrt(Math.max(0.5, last.seeds.length / count));
    last = sow(guess > tooNarrow && guess < tooWide ? guess : (tooNarrow + tooWide) / 2);
    if (last.miss < best.miss) best = last;
  }
  if (best.miss <= WIDEST_MISS) return best;
  if (best.miss > MOST_SPARE) throw new MazeError(GRID_CHECKS.shapeTooThin(count), "unsupported");
  // A limb gains a whole lane at once. Where that skips the count, some seeds are left out and their neighbors grow.
  const { ground, seeds } = best;
  return { ground, seeds: Array.from({ length: count }, (_, i) => seeds[Math.floor((i * seeds.length) / count)]) };
}
