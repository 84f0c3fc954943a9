// Traces the way through a picture of any maze, with no grid. The stages, a file each:
//
//     light ─► walls ─► marks ─► outside ─► floor ─► ends ─► way

import type { Point } from "../../../maze/lattices/lattice.ts";
import { distance, isIn } from "../../../maze/points.ts";
import type { Stroke } from "../../../options/read.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { middleOf, wholeBox } from "../../../raster/box.ts";
import { GREEN, RED } from "../../../raster/colors.ts";
import { blankPlane } from "../../../raster/plane.ts";
import { scatter } from "../../../raster/statistics.ts";
import { coverStroke } from "../../../raster/stroke.ts";
import { chooseEnds, type Ends, type Sign } from "../ends.ts";
import { toPoint } from "../placing.ts";
import { refusal, type Cause } from "../refusal.ts";
import { headingAt } from "./arrows.ts";
import { DIAGONAL, distancesTo, STEP } from "./distance.ts";
import { floorOf, isCropped, isMazeLike, looksWoven, openingsOf, PART, type Floor } from "./floor.ts";
import { hueAt, liftSpots } from "./marks.ts";
import { findSite, type Site } from "./outside.ts";
import { FAINT, findWalls, FLOOR, SOLID, type Walls } from "./walls.ts";
import { approachFrom, lineOf, wayBetween } from "./way.ts";

/** What is kept of a picture while its strokes change. */
export interface Sight {
  readonly pixels: Pixels;
  readonly walls: Walls;
  readonly spots: readonly Sign[];
}

/** For ends that were found: the floor in square corridors, and the way as a share of the maze's size and of its depth. */
const [LEAST_FLOOR, LEAST_OF_SIZE, LEAST_OF_DEPTH] = [15, 0.35, 0.15];
/** In corridors. Two openings this near are one gate that a wall points at, as where the picture's edge cuts a circle. */
const WIDE_GATE = 1.5;
/** In corridors. Two ways that stay this near each other are the same. */
const SAME_WAY = 1.5;
/** A way that keeps this share of its room in the second look needs no second search. */
const UNTOUCHED = 0.6;
/** In corridors. Within a line this near, the floor around a maze may be its outermost corridor. */
const RING_OF_FLOOR = 1.5;
/** In pixels. Where finer corridors than this also differ in width, blur has shut some and opened others. */
const FINEST = 2.5;
/** Lines that leave no part with this share of the floor are the paper's ruling or its grain. */
const RULED_SHARE = 0.05;

export function sightOf(pixels: Pixels): Sight {
  const walls = findWalls(pixels);
  if (walls.corridor <= 0) throw refusal(walls.values.includes(SOLID) ? "plain" : "blank");
  if (walls.corridor < FINEST * walls.scale && 2 * walls.narrow < walls.corridor) throw refusal("faint");
  return { pixels, walls, spots: liftSpots(walls, pixels) };
}

/** The points that it takes and gives are in the picture, where pixel 0 reaches from 0 to 1. */
export class Tracer {
  readonly sight: Sight;
  readonly floor: Floor;
  readonly #isPainted: boolean;
  /** The second look, at fainter lines. There is none if those are everywhere. */
  readonly #keener?: Floor;

  constructor(sight: Sight, strokes: readonly Stroke[], zoom: number) {
    this.sight = sight;
    this.#isPainted = strokes.length > 0;
    const walls = painted(sight.walls, strokes, zoom);
    let floor = floorIn(walls, FAINT);
    while (isRuled(floor) && floor.look < SOLID) floor = floorIn(walls, floor.look + 1);
    if (isRuled(floor) || !isMazeLike(floor)) throw refusal("plain");
    this.floor = floor;
    const keener = floorOf(floor.site, floor.look - 1);
    if (!isRuled(keener)) this.#keener = keener;
  }

  /** The width of a typical corridor. */
  get corridor(): number {
    return this.floor.site.corridor / this.sight.walls.scale;
  }

  /** The ends, if the picture shows them. */
  findEnds(): Ends | undefined {
    const { floor } = this;
    const { site } = floor;
    if (site.hasRival) throw refusal("several");
    const { spots, pixels } = this.sight;
    const dots = site.dots
      .map((dot) => this.#toPicture(middleOf(dot)))
      .map((at) => ({ ...at, hue: hueAt(pixels, at) }));
    const marksAmong = (signs: readonly Sign[]): Sign[] =>
      signs.flatMap((sign) => {
        const foot = this.isInside(sign) ? approachFrom(floor, this.#toSite(sign))?.at(-1) : undefined;
        return foot ? { ...sign, ...this.#toSite(sign), part: floor.values[foot] - PART } : [];
      });
    const colored = marksAmong(spots);
    const marks = [...colored, ...marksAmong(dots)];
    const labels = [...spots, ...dots].flatMap((sign) =>
      this.isInside(sign) ? [] : { ...sign, ...this.#toSite(sign) },
    );
    const plain = this.isWoven || !isWhole(floor) ? [] : openingsOf(floor);
    const keen = this.#keener && openingsOf(this.#keener);
    const openings = plain.filter((gap) => keen?.some((other) => distance(gap, other) < site.corridor) ?? true);
    // A blot leaves one opening on each side of it.
    const beyond = openings.length === 1 ? openingsOf(floor, 1) : [];
    const choose = (some: Sign[], gaps: Point[]): Ends | undefined => chooseEnds(some, labels, gaps, site.corridor);
    // Beside two colored marks, what is drawn in the walls' own ink may be anything.
    const ends = choose(marks, openings) ?? choose(colored.length === 2 ? colored : marks, [...openings, ...beyond]);
    const way = ends && wayBetween(floor, ends.start, ends.goal);
    if (!ends || isCropped(floor, openings) || (way && !goesThrough(floor, way, ends))) return undefined;
    const heading = ({ x, y }: Point): number =>
      headingAt(this.sight.walls, { x: x + site.box.left, y: y + site.box.top });
    const isBackward = ends.from === "openings" && heading(ends.start) < 0 && heading(ends.goal) > 0;
    const [start, goal] = isBackward ? [ends.goal, ends.start] : [ends.start, ends.goal];
    return { from: ends.from, start: this.#toPicture(start), goal: this.#toPicture(goal) };
  }

  /** The way as a line. It stands only if a second look, at fainter walls, gives the same. */
  trace(start: Point, goal: Point): Point[] {
    const { floor } = this;
    const [from, to] = [this.#toSite(start), this.#toSite(goal)];
    const way = wayBetween(floor, from, to);
    if (!way) throw refusal(this.#whyNoWay(from, to));
    const keener = this.#keener;
    if (keener && way.some((at) => keener.room[at] < UNTOUCHED * floor.room[at])) {
      if (!isSame(floor.site, way, wayBetween(keener, from, to, DIAGONAL))) throw refusal("faint");
    }
    return lineOf(way, floor).map((point) => this.#toPicture(point));
  }

  /** A floor that paint has cut into parts looks like a weave's, so only a bare one can tell. */
  get isWoven(): boolean {
    return !this.#isPainted && looksWoven(this.floor);
  }

  /** The first and the last point of the maze in each line of pixels. */
  outline(): Point[] {
    const { width, height, depth } = this.floor.site;
    return Array.from({ length: height }, (_, y) => {
      const line = depth.subarray(y * width, (y + 1) * width);
      const ends = [line.findIndex(Boolean), line.findLastIndex(Boolean)].filter((x) => x >= 0);
      return ends.map((x) => this.#toPicture({ x: x + 0.5, y: y + 0.5 }));
    }).flat();
  }

  isInside(point: Point): boolean {
    return this.floor.site.depth[this.#indexOf(point)] > 0;
  }

  isWall(point: Point): boolean {
    return this.isInside(point) && this.floor.site.values[this.#indexOf(point)] >= this.floor.look;
  }

  /** Beyond the site, that of its corner. */
  #indexOf(point: Point): number {
    const at = this.#toSite(point);
    return isIn(wholeBox(this.floor), at) ? Math.floor(at.y) * this.floor.width + Math.floor(at.x) : 0;
  }

  #toSite({ x, y }: Point): Point {
    const { box } = this.floor.site;
    return { x: x * this.sight.walls.scale - box.left, y: y * this.sight.walls.scale - box.top };
  }

  #toPicture({ x, y }: Point): Point {
    const { box } = this.floor.site;
    return { x: (x + box.left) / this.sight.walls.scale, y: (y + box.top) / this.sight.walls.scale };
  }

  #whyNoWay(from: Point, to: Point): Cause {
    if (!approachFrom(this.floor, from)) return "startOffFloor";
    if (!approachFrom(this.floor, to)) return "goalOffFloor";
    if (wayBetween(floorOf(this.floor.site, Math.min(SOLID, this.floor.look + 1)), from, to, DIAGONAL)) return "faint";
    return this.isWoven ? "woven" : "blocked";
  }
}

function floorIn(walls: Walls, look: number): Floor {
  const site = findSite(walls, look, false);
  const floor = floorOf(site, look);
  if (site.ringGap === undefined) return floor;
  // The line around the maze is a frame if the maze has an outer wall of its own.
  const { length } = openingsOf(floor);
  const isFramed = isWhole(floor) && (length === 2 || (length < 2 && site.ringGap > RING_OF_FLOOR));
  return isFramed ? floor : floorOf(findSite(walls, look, true), look);
}

/** A small part of the floor may have two openings by chance. */
function isWhole({ parts, area }: Floor): boolean {
  return 2 * parts[0]?.area > area;
}

function isRuled({ parts, area }: Floor): boolean {
  return parts.length === 0 || parts[0].area < RULED_SHARE * area;
}

/** Ends whose way is short, or only skirts the maze, are two sides of one thing, or gaps in a frame. */
function goesThrough({ site, area }: Floor, way: readonly number[], { start, goal, from }: Ends): boolean {
  const { depth, corridor, width, height } = site;
  if (from === "openings" && distance(start, goal) < WIDE_GATE * corridor) return false;
  const deepest = scatter(depth.length).reduce((most, at) => Math.max(most, depth[at]), 0);
  const isLarge = start.hue === GREEN || area > LEAST_FLOOR * corridor ** 2;
  const isLong = isLarge && way.length > LEAST_OF_SIZE * Math.max(width, height);
  const isMarked = start.hue === GREEN && goal.hue === RED;
  return isLong && (isMarked || way.some((at) => depth[at] > LEAST_OF_DEPTH * deepest));
}

function isSame(site: Site, way: readonly number[], other: readonly number[] | undefined): boolean {
  const plane = blankPlane(site);
  for (const at of way) plane.values[at] = 1;
  const far = distancesTo(plane, 1);
  return other?.every((at) => far[at] < SAME_WAY * site.corridor * STEP) ?? false;
}

function painted(walls: Walls, strokes: readonly Stroke[], zoom: number): Walls {
  const [scale, values] = [zoom * walls.scale, walls.values.slice()];
  for (const { paint, points, width } of strokes) {
    const line = points.map((pixel) => toPoint(pixel, scale));
    coverStroke(walls, line, Math.max(1, (width * scale) / 2), (at) => (values[at] = paint === "wall" ? SOLID : FLOOR));
  }
  return { ...walls, values };
}
