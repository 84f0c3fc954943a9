// Where the arrows and the art go. An arrow stands just outside its opening, and its art in the open air behind it:
//
//      ( art )           Of the places that are free, art takes the one that lets it be largest, keeps it most
//          ↘             nearly in line with its arrow, and makes the picture grow least. So it finds the bays
//         ╭─  ───╮       of a shape by itself. An opening into a room has its art in the room, and an end with
//         │ maze │       no opening, or no air before it, has it in its cell.

import { pointAt } from "../../maze/geometry.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Area, Point } from "../../maze/lattices/lattice.ts";
import { distance, moved } from "../../maze/points.ts";
import { STAIRS } from "../../maze/sides.ts";
import type { Facing } from "../../shapes/art/figure.ts";
import type { Disc } from "../figures.ts";
import type { Layout } from "../layout.ts";
import type { Style } from "../sketch.ts";
import { ARROW_WEIGHT, discsOf, linesOf, type Arrow } from "./arrow.ts";
import { endsOf, leadsIntoTheOpen, type End, type Mouth } from "./ends.ts";
import type { Obstacles } from "./obstacles.ts";
import { discInside, outerObstacles } from "./surroundings.ts";

/** What shows one end of a maze, in the units of that end's floor. */
export interface Sign {
  readonly end: End["end"];
  readonly cell: Cell;
  readonly arrow?: Arrow;
  /** Where its art goes. */
  readonly spot?: Disc & { readonly facing: Facing; readonly isInside?: boolean };
}

/** As shares of the maze's size, and at the least in cells. */
const ARROW_LENGTH = 0.058;
const ART_RADIUS = 0.105;
const SHORTEST_USUAL_ARROW = 0.55;
const SMALLEST_USUAL_ART = 0.55;
/** In cells. Where not even this fits, a mark in the cell is clearer. */
const SHORTEST_ARROW = 0.4;
/** As a share of an arrow's length: the air around it, and around art. */
const GAP = 0.16;
/** As a share of the usual length, for an arrow in a cell. */
const SHORTEST_INSIDE = 0.4;
/** The share of a room or a cell that art fills. */
const FILL = 0.9;

// What is tried, from the best down. Angles are from straight out of the opening.
const ARROW_PLACES = [0, 0.25, -0.25, 0.5, -0.5, 0.8, -0.8].flatMap((turn) =>
  [1, 1.4, 1.9].map((farther) => [turn, farther]),
);
const ARROW_SHRINKING = 0.78;
const ART_SIZES = [1.6, 1.4, 1.2, 1, 0.88, 0.76, 0.64, 0.52, 0.4];
/** A hero should not dwarf its goal. */
const LARGEST_OF_A_PAIR = 1.2;
const ART_TURNS = Array.from({ length: 21 }, (_, step) => ((step - 10) / 9) * (Math.PI / 2));
/** In the art's usual radii, beyond where it would just clear the arrow. */
const ART_DISTANCES = [0, 0.3, 0.7, 1.2, 2, 3];

/** What a place gains or loses, where art of the usual size gains 1. */
const GAIN_PAST_USUAL = 0.25;
const COST_OF_GROWTH = 3.8;
const COST_OF_RIGHT_ANGLE = 0.3;
const COST_OF_DISTANCE = 0.22;

interface Wanted {
  readonly hasArrows: boolean;
  readonly showsArt: boolean;
  /** The width over the height of a box that the picture will be fitted to. It may grow freely to fill that. */
  readonly aspect?: number;
}

/** Places signs one after another. Its own lengths are in cells, from the first floor that is shown. */
export class Signer {
  readonly signs: readonly Sign[];
  /** Around the maze and all that has been placed. */
  area: Area;
  /** What has been placed. */
  readonly taken: Disc[] = [];
  private readonly style: Style;
  private readonly layout: Layout;
  private readonly walls: Obstacles;
  private readonly aspect: number | undefined;
  private readonly arrowLength: number;
  private readonly artRadius: number;

  constructor(style: Style, layout: Layout, { hasArrows, showsArt, aspect }: Wanted) {
    this.aspect = aspect;
    this.style = style;
    this.layout = layout;
    this.walls = outerObstacles(style, layout);
    this.area = this.walls.area;
    const [width, height] = [this.area.right - this.area.left, this.area.bottom - this.area.top];
    // Beside a long, low maze, signs go by its height.
    const size = Math.min((width + height) / 2, 4 * Math.min(width, height));
    this.arrowLength = Math.max(SHORTEST_USUAL_ARROW, ARROW_LENGTH * size);
    this.artRadius = Math.max(SMALLEST_USUAL_ART, ART_RADIUS * size);

    const ends = endsOf(style.maze, layout).map((end) => (showsArt ? end : { ...end, art: undefined }));
    // Arrows have only one place to be, so both come before any art.
    const arrows = ends.map(({ end, mouth, art, room }) =>
      hasArrows && mouth && !(art && room) ? this.placeArrow(mouth, end === "start") : undefined,
    );
    this.signs = ends.map((end, index) => this.signOf(end, arrows[index], hasArrows));
  }

  /** Whether a disc lies in the open, in sight of a point that does. */
  isFree(disc: Disc, seenFrom: Point): boolean {
    return (
      this.taken.every((other) => distance(other, disc) >= other.radius + disc.radius) &&
      this.walls.clearance(disc) >= disc.radius &&
      this.walls.isClearBetween(seenFrom, disc, 0)
    );
  }

  take(discs: readonly Disc[]): void {
    this.taken.push(...discs);
    this.area = discs.reduce(grown, this.area);
  }

  private signOf({ end, cell, offset, art, mouth, room }: End, arrow: Arrow | undefined, hasArrows: boolean): Sign {
    const back = { x: -offset.x, y: -offset.y };
    const sign = { end, cell, arrow: arrow && { from: moved(arrow.from, back), to: moved(arrow.to, back) } };
    if (art === undefined) return sign;
    const outside = mouth && (room ? this.placeInRoom(room) : this.placeArt(mouth, arrow, end === "start"));
    if (!mouth || !outside) return { ...sign, spot: this.placeInside(cell, end === "start") };
    const spot = { ...moved(outside, back), facing: this.facing(outside, mouth) };
    const leadsFromRoom = room && hasArrows && end === "start";
    return { ...sign, spot, ...(leadsFromRoom && { arrow: this.arrowInside(cell, moved(mouth, back)) }) };
  }

  private placeArrow(mouth: Mouth, leadsIn: boolean): Arrow | undefined {
    for (let length = this.arrowLength; length >= SHORTEST_ARROW; length *= ARROW_SHRINKING) {
      const air = (ARROW_WEIGHT / 2 + GAP / 2) * length;
      // How deep the shut opening counts as wall.
      const standoff = Math.max(0, -this.walls.clearance(mouth)) + air + (GAP / 2) * length;
      for (const [turn, farther] of ARROW_PLACES) {
        const near = pointAt(mouth, (farther * standoff) / Math.cos(turn), mouth.angle + turn);
        const far = pointAt(near, length, mouth.angle + turn);
        const arrow = leadsIn ? { from: far, to: near } : { from: near, to: far };
        const discs = discsOf(arrow);
        const fits =
          leadsIntoTheOpen(this.style.maze, this.layout, mouth, near) &&
          linesOf(arrow).every((line) => line.every((point) => this.walls.isClearBetween(point, arrow.to, air))) &&
          discs.every((disc) => this.taken.every((other) => distance(other, disc) > other.radius + disc.radius + air));
        if (!fits) continue;
        this.take(discs);
        return arrow;
      }
    }
    return undefined;
  }

  private placeArt(mouth: Mouth, arrow: Arrow | undefined, leadsIn: boolean): Disc | undefined {
    const gap = GAP * this.arrowLength;
    const tail =
      arrow?.[leadsIn ? "from" : "to"] ??
      pointAt(mouth, gap + 1.5 * Math.max(0, -this.walls.clearance(mouth)), mouth.angle);
    if (!leadsIntoTheOpen(this.style.maze, this.layout, mouth, tail)) return undefined;
    const { startArt, goalArt } = this.style.maze;
    const largest = startArt && goalArt ? LARGEST_OF_A_PAIR : Infinity;
    const heading = Math.atan2(tail.y - mouth.y, tail.x - mouth.x);
    const candidates = ART_SIZES.filter((size) => size <= largest).flatMap((size) =>
      ART_TURNS.flatMap((turn) =>
        ART_DISTANCES.map((farther) => {
          const radius = size * this.artRadius;
          const { x, y } = pointAt(tail, radius + 2 * gap + farther * this.artRadius, heading + turn);
          const disc = { x, y, radius };
          const growth = sizeOf(grown(this.area, disc), this.aspect) / sizeOf(this.area, this.aspect) - 1;
          const gain = Math.min(1, size) + GAIN_PAST_USUAL * Math.max(0, size - 1);
          // The arrow out should point at its art, while a hero may stand beside the arrow in.
          const cost =
            (leadsIn ? 1 : 2) * COST_OF_RIGHT_ANGLE * (turn / (Math.PI / 2)) ** 2 + COST_OF_DISTANCE * farther;
          return { disc, merit: gain - cost - COST_OF_GROWTH * growth };
        }),
      ),
    );
    const best = candidates
      .sort((a, b) => b.merit - a.merit)
      .find(({ disc }) => this.isFree({ ...disc, radius: disc.radius + gap }, tail))?.disc;
    if (best) this.take([best]);
    return best;
  }

  private placeInRoom(room: Disc): Disc | undefined {
    const others = this.taken.map((other) => distance(other, room) - other.radius);
    const disc = { ...room, radius: FILL * Math.min(this.walls.clearance(room), room.radius, ...others) };
    if (disc.radius < SHORTEST_ARROW) return undefined;
    this.take([disc]);
    return disc;
  }

  /** On stairs, or where both ends share the space, art moves aside. */
  private placeInside(cell: Cell, isStart: boolean): Sign["spot"] {
    const { open, startCell, goalCells, grid } = this.style.maze;
    const other = isStart ? goalCells[0] : startCell;
    const disc = discInside(this.style, this.layout, cell);
    const isApart = other !== cell && grid.floorOf(other) === grid.floorOf(cell);
    const room = isApart
      ? distance(disc, this.style.middleOf(other)) - distance(this.style.middleOf(cell), this.style.middleOf(other)) / 2
      : Infinity;
    const radius = FILL * Math.min(disc.radius, room);
    const isCrowded = other === cell || (open[cell] & STAIRS) !== 0;
    const center = isCrowded ? pointAt(disc, 0.56 * radius, (isStart ? -0.75 : 0.25) * Math.PI) : disc;
    return { x: center.x, y: center.y, radius: isCrowded ? 0.48 * radius : radius, facing: 0, isInside: true };
  }

  /** Art fills its room, so the arrow lies in the first cell, if that is wide enough for it to look like the other. */
  private arrowInside(cell: Cell, door: Point): Arrow | undefined {
    const disc = discInside(this.style, this.layout, cell);
    const length = Math.min(this.arrowLength, 1.25 * disc.radius);
    if (length < SHORTEST_INSIDE * this.arrowLength) return undefined;
    const angle = Math.atan2(disc.y - door.y, disc.x - door.x);
    return { from: pointAt(disc, -length / 2, angle), to: pointAt(disc, length / 2, angle), isInside: true };
  }

  /** Toward the opening or, from straight over or under it, toward the middle of the picture. */
  private facing(spot: Disc, mouth: Point): Facing {
    const isBeside = Math.abs(mouth.x - spot.x) > spot.radius;
    return (isBeside ? mouth.x : (this.area.left + this.area.right) / 2) > spot.x ? 1 : -1;
  }
}

export function areaOfDiscs(discs: readonly Disc[]): Area {
  return discs.reduce(grown, { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity });
}

function grown({ left, top, right, bottom }: Area, { x, y, radius }: Disc): Area {
  return {
    left: Math.min(left, x - radius),
    top: Math.min(top, y - radius),
    right: Math.max(right, x + radius),
    bottom: Math.max(bottom, y + radius),
  };
}

/** As a length. In a box, the side that fills it counts for most. */
function sizeOf({ left, top, right, bottom }: Area, aspect: number | undefined): number {
  const [width, height] = [right - left, bottom - top];
  const mean = Math.sqrt(width * height);
  return aspect === undefined ? mean : (mean + 2 * Math.max(width / Math.sqrt(aspect), height * Math.sqrt(aspect))) / 3;
}
