// An outline is a small drawing in whole numbers, kept as text. Its parts are painted in order:
//
//     floor 0 0 90 0 0 60 -90 0; ink 20 20 9 0 0 9; line 2 90 30 25 -5; start 0 0
//
// A part is a word, a radius if it takes one, a point, and the steps to its further points.

import { GRID_CHECKS } from "../i18n/en/grid.ts";
import { MazeError } from "./error.ts";
import type { Shape } from "./lattices/kind.ts";
import type { Point } from "./lattices/lattice.ts";
import { distance } from "./points.ts";

/**
 * - `floor`: a polygon that the maze fills.
 * - `ink`, `paper`: a polygon that the maze keeps out of, in the walls' color or left blank.
 * - `line`, `shine`: a stroke of ink, or a blank one. With one point it is a dot.
 * - `room`: a blank disc that the maze may open into.
 * - `start`, `goal`: the point that an end lies nearest to.
 *
 * Codes store a kind by its place here.
 */
export const PART_KINDS = ["floor", "ink", "paper", "line", "shine", "room", "start", "goal"] as const;
export type PartKind = (typeof PART_KINDS)[number];

export interface Part {
  readonly kind: PartKind;
  /** How far a stroke or a room reaches from its points. 0 for the other kinds. */
  readonly radius: number;
  readonly points: readonly Point[];
}

export type Outline = readonly Part[];

export function hasRadius(kind: PartKind): boolean {
  return kind === "line" || kind === "shine" || kind === "room";
}

const LONGEST_TEXT = 30_000;
const PART = /^[a-z]+( -?\d{1,4})+$/;

/** @throws {MazeError} If the text is not an outline. */
export function parseOutline(text: string): Outline {
  const parts = typeof text === "string" && text.length <= LONGEST_TEXT ? text.split("; ").map(parsePart) : [];
  if (!parts.some(({ kind, points }) => kind === "floor" && points.length > 2))
    throw new MazeError(GRID_CHECKS.badOutline);
  return parts;
}

function parsePart(text: string): Part {
  const [word, ...rest] = text.split(" ");
  const kind = word as PartKind;
  const numbers = rest.map(Number);
  const radius = hasRadius(kind) ? numbers.splice(0, 1)[0] : 0;
  const isWhole = PART.test(text) && radius >= 0 && numbers.length > 0 && numbers.length % 2 === 0;
  if (!isWhole || !PART_KINDS.includes(kind)) throw new MazeError(GRID_CHECKS.badOutline);
  const points: Point[] = [];
  for (let i = 0, x = 0, y = 0; i < numbers.length; i += 2) {
    points.push({ x: (x += numbers[i]), y: (y += numbers[i + 1]) });
  }
  return { kind, radius, points };
}

/** With no outline, a rectangle with round corners stands in for rows and columns. It is entered at the top left. */
export function plainShape(down: number, across: number, cells: number = down * across): Shape {
  const [width, height] = [across, down].map((side) => Math.max(20, Math.round((500 * side) / Math.max(across, down))));
  const r = Math.floor(Math.min(width, height) / 9);
  const [x, y] = [width - 2 * r, height - 2 * r];
  const outline = `floor ${r} 0 ${x} 0 ${r} ${r} 0 ${y} -${r} ${r} -${x} 0 -${r} -${r} 0 -${y}; start 0 0; goal ${width} ${height}`;
  return { outline, cells };
}

export function outlineText(outline: Outline): string {
  const stepsOf = (points: readonly Point[]): number[] =>
    points.flatMap(({ x, y }, i) => (i === 0 ? [x, y] : [x - points[i - 1].x, y - points[i - 1].y]));
  return outline
    .map(({ kind, radius, points }) => [kind, ...(hasRadius(kind) ? [radius] : []), ...stepsOf(points)].join(" "))
    .join("; ");
}

export const CURVE_STEPS = 8;
/** A step this many times as long as the next is a straight side, which the curve leaves without a bend. */
const STRAIGHT_SIDE = 3;

/** A smooth curve through a part's points. It has a corner where one is repeated, or turns by a right angle or more. */
export function curveThrough(points: readonly Point[], isClosed: boolean): Point[] {
  const count = points.length;
  const at = (i: number): Point => points[isClosed ? (i + count) % count : Math.max(0, Math.min(count - 1, i))];
  const curve = [points[0]];
  for (let i = 0; i < (isClosed ? count : count - 1); i++) {
    const [from, to] = [at(i), at(i + 1)];
    const leaving = handle(at(i - 1), from, to);
    const arriving = handle(at(i + 2), to, from);
    const [a, b] = [leaving ?? from, arriving ?? to];
    for (let step = 1; step <= CURVE_STEPS; step++) {
      const t = step / CURVE_STEPS;
      const s = 1 - t;
      const bezier = (axis: "x" | "y"): number =>
        s * s * (s * from[axis] + 3 * t * a[axis]) + t * t * (3 * s * b[axis] + t * to[axis]);
      curve.push({ x: bezier("x"), y: bezier("y") });
    }
  }
  return curve;
}

/** The Bézier handle that leads from `point` toward `next`, or none at a corner. */
function handle(previous: Point, point: Point, next: Point): Point | undefined {
  const [before, after] = [distance(previous, point), distance(point, next)];
  const [inX, inY, outX, outY] = [point.x - previous.x, point.y - previous.y, next.x - point.x, next.y - point.y];
  if (inX * outX + inY * outY <= 0) return undefined;
  // The direction, and then the length, that would follow a circle through the three points.
  const inWeight = after > STRAIGHT_SIDE * before ? 0 : after / before;
  const outWeight = before > STRAIGHT_SIDE * after ? 0 : before / after;
  const [x, y] = [inWeight * inX + outWeight * outX, inWeight * inY + outWeight * outY];
  const reach = (2 * after) / 3 / (Math.sqrt(x * x + y * y) + (x * outX + y * outY) / after);
  return { x: point.x + x * reach, y: point.y + y * reach };
}
