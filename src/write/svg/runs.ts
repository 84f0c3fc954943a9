// The walls of a huge maze of hexagons in few bytes. They lie on three sets of parallel lines, and each set is
// turned to run across, so that a run of walls is one `h` command. Walls in line do not touch, so the run is dashed:
//
//      __    __    __
//     /  \__/  \__/  \      The three top walls are `h3`, with a dash in the middle third of each unit.

import type { Point } from "../../maze/lattices/lattice.ts";
import { StraightPen } from "../straight-pen.ts";

// Corners are counted in half walls along a line, and in lines across. Turning keeps those whole, with these for the
// cosine and the sine.
const TURNS = [
  { degrees: 0, cos: 1, sin: 0 },
  { degrees: 60, cos: 0.5, sin: 0.5 },
  { degrees: 120, cos: -0.5, sin: 0.5 },
];
/** From one line to the next, in walls. */
export const SIN_60 = Math.sqrt(3) / 2;
/** Far more half walls than any line of a block has. */
const LINE_ROOM = 2 ** 24;

/** One set of lines, as path data in periods. */
export interface TurnedPath {
  /** In pixels: what it is turned about. */
  readonly origin: Point;
  readonly degrees: number;
  readonly data: string;
}

/** The attributes that leave only the walls of a run. */
export function dashesOf(period: number): string {
  const [dash, gap] = [1, period - 1].map((walls) => (walls / period).toFixed(4));
  // A run begins and ends in the middle of a gap, where rounding can leave no dot.
  return ` stroke-dasharray="${dash} ${gap}" stroke-dashoffset="${((period + 1) / 2 / period).toFixed(4)}"`;
}

/** Collects walls that are `length` pixels long, and have a place on their line every `period` times that. */
export class Runs extends StraightPen {
  private readonly length: number;
  private readonly period: number;
  private origin: Point | undefined;
  /** Per turn, for each wall: its line times `LINE_ROOM`, plus where on that line it begins. */
  private readonly walls: number[][] = TURNS.map(() => []);

  constructor(length: number, period: number) {
    super();
    this.length = length;
    this.period = period;
  }

  finish(): void {}

  protected line(x: number, y: number): void {
    const origin = (this.origin ??= { x, y });
    const along = (pixels: number): number => Math.round((2 * pixels) / this.length);
    const across = (pixels: number): number => Math.round(pixels / this.length / SIN_60);
    const [endX, endY] = [along(x - origin.x), across(y - origin.y)];
    const [backX, backY] = [along(this.x - x), across(this.y - y)];
    const turn = backY === 0 ? 0 : backX * backY > 0 ? 1 : 2;
    const { cos, sin } = TURNS[turn];
    const end = (cos * endY - sin * endX) * LINE_ROOM + cos * endX + 3 * sin * endY;
    const start = end + cos * backX + 3 * sin * backY;
    for (let wall = Math.min(start, end); wall < Math.max(start, end); wall += 2) this.walls[turn].push(wall);
  }

  paths(): TurnedPath[] {
    const { origin } = this;
    if (!origin) return [];
    return TURNS.map(({ degrees }, turn) => ({ origin, degrees, data: this.dataOf(this.walls[turn]) })).filter(
      ({ data }) => data,
    );
  }

  private dataOf(unsorted: readonly number[]): string {
    const walls = Float64Array.from(unsorted).sort();
    const step = 2 * this.period;
    let data = "";
    for (let first = 0, end = 1; first < walls.length; first = end++) {
      while (end < walls.length && walls[end] === walls[end - 1] + step) end++;
      const skipped = first > 0 ? walls[first] - walls[first - 1] - step : Infinity;
      data +=
        skipped < LINE_ROOM / 2
          ? `m${skipped / step} 0h${end - first}`
          : `${this.moveOnto(walls[first])}h${end - first}`;
    }
    return data;
  }

  /** Absolute, since a viewer's rounding would add up from line to line. */
  private moveOnto(wall: number): string {
    const line = Math.round(wall / LINE_ROOM);
    const start = [(wall - line * LINE_ROOM - (this.period - 1)) / 2, line * SIN_60];
    return `M${start.map((walls) => Math.round((1000 * walls) / this.period) / 1000).join(" ")}`;
  }
}
