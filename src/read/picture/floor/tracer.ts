// Traces the way through a picture of any maze, with no grid. The stages, a file each:
//
//     light ─► walls ─► marks ─► outside ─► floor ─► ends ─► way

import type { Area, Point } from "../../../maze/lattices/lattice.ts";
import { distance } from "../../../maze/points.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { middleOf } from "../../../raster/box.ts";
import { hueOf } from "../../../raster/colors.ts";
import { coverStroke } from "../../../raster/stroke.ts";
import { chooseEnds, type Ends } from "../ends.ts";
import { refusal, type Cause } from "../refusal.ts";
import { DIAGONAL, distancesTo, STEP } from "./distance.ts";
import { floorOf, isWinding, openingsOf, PART, type Floor } from "./floor.ts";
import { liftSpots, type Spot } from "./marks.ts";
import { findSite, type Site } from "./outside.ts";
import { FAINT, findWalls, FLOOR, SOLID, type Walls } from "./walls.ts";
import { approachFrom, lineOf, pointOf, wayBetween } from "./way.ts";

/** A line that is painted over a leak or a blot. */
interface Paint {
  readonly isWall: boolean;
  readonly points: readonly Point[];
  readonly width: number;
}

/** What is kept of a picture while its strokes change. */
export interface Sight {
  readonly pixels: Pixels;
  readonly walls: Walls;
  readonly spots: readonly Spot[];
}

/** For ends that were found: in corridors, and as a share of the distance from the outside to the middle. */
const [SHORTEST_WAY, SHALLOWEST_WAY] = [6, 0.15];
/** In corridors. Two ways that stay this near each other are the same. */
const SAME_WAY = 1.5;
/** A way that keeps this share of its room in the second look needs no second search. */
const UNTOUCHED = 0.6;
/** In corridors. Within a line this near, the floor around a maze may be its outermost corridor. */
const RING_OF_FLOOR = 1.5;
/** Crossings cut a floor into at least this many parts, of which the largest has at most this share. */
const [WOVEN_PARTS, WOVEN_SHARE] = [4, 0.7];
/** Lines that leave no part with this share of the floor are the paper's ruling or its grain. */
const RULED_SHARE = 0.05;

export function sightOf(pixels: Pixels): Sight {
  const walls = findWalls(pixels);
  if (walls.corridor <= 0) throw refusal(walls.values.includes(SOLID) ? "plain" : "blank");
  return { pixels, walls, spots: liftSpots(walls) };
}

/** The points that it takes and gives are in the picture, where pixel 0 reaches from 0 to 1. */
export class Tracer {
  readonly sight: Sight;
  readonly floor: Floor;
  readonly #isPainted: boolean;
  /** The second look, at fainter lines. There is none if those are everywhere. */
  readonly #keener?: Floor;
  /** The last search, since the ends that are found are traced next. */
  #last?: { readonly key: string; readonly way?: number[] };

  constructor(sight: Sight, strokes: readonly Paint[] = []) {
    this.sight = sight;
    this.#isPainted = strokes.length > 0;
    const walls = painted(sight.walls, strokes);
    let floor = floorIn(walls, FAINT);
    while (isRuled(floor) && floor.look < SOLID) floor = floorIn(walls, floor.look + 1);
    if (isRuled(floor) || !isWinding(floor)) throw refusal("plain");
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
    const signs = [...this.sight.spots, ...site.dots].map((spot: Area | Spot) => {
      const { x, y } = middleOf(spot);
      const at = { x: x - site.box.left, y: y - site.box.top };
      const isInside = this.isInside(this.#toPicture(at));
      const foot = isInside ? approachFrom(floor, at)?.at(-1) : undefined;
      const hue = this.#hueAt("tint" in spot ? pointOf(spot.tint, this.sight.walls.width) : { x, y });
      return { ...at, hue, isInside, part: foot && floor.values[foot] - PART };
    });
    const marks = signs.filter(({ part }) => part !== undefined);
    const labels = signs.filter(({ isInside }) => !isInside);
    const plain = this.isWoven ? [] : openingsOf(floor);
    const keen = this.#keener && openingsOf(this.#keener);
    const openings = plain.filter((gap) => keen?.some((other) => distance(gap, other) < site.corridor) ?? true);
    // A blot leaves one opening on each side of it.
    const beyond = openings.length === 1 ? openingsOf(floor, 1) : [];
    const choose = (gaps: Point[]): Ends | undefined => chooseEnds(marks, labels, gaps, site.corridor);
    const ends = choose(openings) ?? choose([...openings, ...beyond]);
    const way = ends && this.#way(ends.start, ends.goal);
    if (!ends || (way && !goesThrough(site, way))) return undefined;
    return { ...ends, start: this.#toPicture(ends.start), goal: this.#toPicture(ends.goal) };
  }

  /** The way as a line. It stands only if a second look, at fainter walls, gives the same. */
  trace(start: Point, goal: Point): Point[] {
    const { floor } = this;
    const { site } = floor;
    const { scale } = this.sight.walls;
    const [from, to] = [start, goal].map(({ x, y }) => ({ x: x * scale - site.box.left, y: y * scale - site.box.top }));
    const way = this.#way(from, to);
    if (!way) throw refusal(this.#whyNoWay(from, to));
    const keener = this.#keener;
    if (keener && way.some((at) => keener.room[at] < UNTOUCHED * floor.room[at])) {
      if (!isSame(site, way, wayBetween(keener, from, to, DIAGONAL))) throw refusal("faint");
    }
    return lineOf(way, floor).map((point) => this.#toPicture(point));
  }

  /** A floor that paint has cut into parts looks like a weave's, so only a bare one can tell. */
  get isWoven(): boolean {
    if (this.#isPainted) return false;
    // The gaps between outlined passages are parts too, but open ones.
    const { values, rim } = this.floor;
    const open = new Set(rim.map((at) => values[at] - PART));
    const parts = this.floor.parts.filter((_, index) => index === 0 || !open.has(index));
    return parts.length >= WOVEN_PARTS && parts[0].area < WOVEN_SHARE * parts.reduce((sum, { area }) => sum + area, 0);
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
    const { box, width, height } = this.floor.site;
    const x = Math.floor(point.x * this.sight.walls.scale) - box.left;
    const y = Math.floor(point.y * this.sight.walls.scale) - box.top;
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : 0;
  }

  #toPicture({ x, y }: Point): Point {
    const { box } = this.floor.site;
    return { x: (x + box.left) / this.sight.walls.scale, y: (y + box.top) / this.sight.walls.scale };
  }

  #hueAt({ x, y }: Point): number {
    const { pixels, walls } = this.sight;
    return hueOf(pixels, Math.floor(y / walls.scale) * pixels.width + Math.floor(x / walls.scale));
  }

  #way(from: Point, to: Point): number[] | undefined {
    const key = [from.x, from.y, to.x, to.y].map((value) => value.toFixed(2)).join();
    if (this.#last?.key !== key) this.#last = { key, way: wayBetween(this.floor, from, to) };
    return this.#last.way;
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
  const isFramed = floor.parts.length > 0 && (length === 2 || (length < 2 && site.ringGap > RING_OF_FLOOR));
  return isFramed ? floor : floorOf(findSite(walls, look, true), look);
}

function isRuled({ parts, area }: Floor): boolean {
  return parts.length === 0 || parts[0].area < RULED_SHARE * area;
}

/** Ends whose way is short, or only skirts the maze, are two sides of one thing, or gaps in a frame. */
function goesThrough({ depth, corridor }: Site, way: readonly number[]): boolean {
  let deepest = 0;
  for (let at = 0; at < depth.length; at += 7) deepest = Math.max(deepest, depth[at]);
  return way.length > SHORTEST_WAY * corridor && way.some((at) => depth[at] > SHALLOWEST_WAY * deepest);
}

function isSame(site: Site, way: readonly number[], other: readonly number[] | undefined): boolean {
  const values = new Uint8Array(site.values.length);
  for (const at of way) values[at] = 1;
  const far = distancesTo({ ...site, values }, 1);
  return other?.every((at) => far[at] < SAME_WAY * site.corridor * STEP) ?? false;
}

function painted(walls: Walls, strokes: readonly Paint[]): Walls {
  const { scale } = walls;
  const values = walls.values.slice();
  for (const { isWall, points, width } of strokes) {
    const line = points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
    coverStroke(walls, line, Math.max(1, (width * scale) / 2), (at) => (values[at] = isWall ? SOLID : FLOOR));
  }
  return { ...walls, values };
}
