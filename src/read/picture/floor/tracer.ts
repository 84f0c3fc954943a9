// Traces the way through a picture of any maze, with no grid. The stages, a file each:
//
//     light ─► walls ─► marks ─► outside ─► floor ─► ends ─► way

import type { Area, Point } from "../../../maze/lattices/lattice.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { middleOf } from "../box.ts";
import { refusal, type Cause } from "../refusal.ts";
import { coverStroke } from "../stroke.ts";
import { hueOf } from "../tints.ts";
import { DIAGONAL, distancesTo, STEP } from "./distance.ts";
import { chooseEnds, type Ends } from "./ends.ts";
import { floorOf, isWinding, openingsOf, PART, type Floor } from "./floor.ts";
import { liftSpots, type Spot } from "./marks.ts";
import { findSite, type Site } from "./outside.ts";
import { FAINT, findWalls, FLOOR, SOLID, TRACE, type Walls } from "./walls.ts";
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

/** In corridors. Ends that were found with a shorter way between them are two sides of one thing. */
const SHORTEST_WAY = 6;
/** In corridors. Two ways that stay this near each other are the same. */
const SAME_WAY = 1.5;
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
  #keener?: Floor;
  /** The last search, since the ends that are found are traced next. */
  #last?: { readonly key: string; readonly way?: number[] };

  constructor(sight: Sight, strokes: readonly Paint[] = []) {
    this.sight = sight;
    const walls = painted(sight.walls, strokes);
    let floor = floorIn(walls, FAINT);
    while (isRuled(floor) && floor.look < SOLID) floor = floorIn(walls, floor.look + 1);
    if (isRuled(floor) || !isWinding(floor)) throw refusal("plain");
    this.floor = floor;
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
      const isInside =
        at.x > 0 && at.x < site.width && site.depth[Math.floor(at.y) * site.width + Math.floor(at.x)] > 0;
      const foot = isInside ? approachFrom(floor, at)?.at(-1) : undefined;
      const hue = this.#hueAt("tint" in spot ? pointOf(spot.tint, this.sight.walls.width) : { x, y });
      return { ...at, hue, isInside, part: foot && floor.values[foot] - PART };
    });
    const marks = signs.filter(({ part }) => part !== undefined);
    const labels = signs.filter(({ isInside }) => !isInside);
    const ends = chooseEnds(marks, labels, this.isWoven ? [] : openingsOf(floor), site.corridor);
    if (!ends || (this.#way(ends.start, ends.goal)?.length ?? Infinity) < SHORTEST_WAY * site.corridor)
      return undefined;
    return { ...ends, start: this.toPicture(ends.start), goal: this.toPicture(ends.goal) };
  }

  /** The way as a line. It stands only if a second look, at fainter walls, gives the same. */
  trace(start: Point, goal: Point): Point[] {
    const { floor } = this;
    const { site, look } = floor;
    const { scale } = this.sight.walls;
    const [from, to] = [start, goal].map(({ x, y }) => ({ x: x * scale - site.box.left, y: y * scale - site.box.top }));
    const way = this.#way(from, to);
    if (!way) throw refusal(this.#whyNoWay(from, to));
    const keener = (this.#keener ??= floorOf(site, Math.max(TRACE, look - 1)));
    if (!isRuled(keener) && !isSame(site, way, wayBetween(keener, from, to, DIAGONAL))) throw refusal("faint");
    return lineOf(way, floor).map((point) => this.toPicture(point));
  }

  get isWoven(): boolean {
    const { parts } = this.floor;
    return parts.length >= WOVEN_PARTS && parts[0].area < WOVEN_SHARE * parts.reduce((sum, { area }) => sum + area, 0);
  }

  toPicture({ x, y }: Point): Point {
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
