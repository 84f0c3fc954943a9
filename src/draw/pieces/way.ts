// A puzzle's solution, drawn so that it can be followed: in lanes, with arrowheads, and with the turns' numbers.

import { doorOf, type Door } from "../../maze/geometry.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import { between, distance } from "../../maze/points.ts";
import { UP } from "../../maze/sides.ts";
import { beyond, toRightOf } from "../bends.ts";
import { traceLabel } from "../lettering.ts";
import { traceCircle, tracePolygon, type Pen } from "../pen.ts";
import { traceRouteIn } from "../route.ts";
import { eachOf, filled, stroked, type FloorLayer } from "../sketch.ts";
import { lanesOf } from "./lanes.ts";
import type { Frame } from "./trace.ts";

/** The sizes are in lattice units, but for `scale`. */
export interface Setting {
  readonly maze: Maze;
  readonly scale: number;
  /** Half of the width that the lanes share, and the radius of the space that numbers are sized for. */
  readonly lane: number;
  readonly room: number;
  readonly floor: string;
  readonly wall: string;
  /** Where pieces and marks lie. */
  readonly taken: readonly (Frame & { readonly cell: Cell })[];
}

interface Token extends Point {
  readonly cell: Cell;
  readonly room: number;
}

/** Up to this many turns, or where turns are slides, each has its number. Beyond, every tenth has. */
const MOST_NUMBERED = 70;
const STEPS_AN_ARROW = 3;
/** In passages of fewer pixels, numbers could not be read. */
const LEAST_ROOM_FOR_NUMBERS = 18;

export function wayLayers(setting: Setting, path: Path, color: string): { line: FloorLayer[]; numbers: FloorLayer[] } {
  const { maze, scale, lane, room, floor, wall } = setting;
  const { cells } = path;
  const { shifts, gap } = lanesOf(cells, 1.7 * lane, 0.72 * lane);
  const width = Math.max(1 / scale, Math.min(0.2 * room, 0.55 * gap));
  const doors = shifts.map((shift, step) => {
    const side = maze.grid.sideToward(cells[step], cells[step + 1]);
    return side < UP ? toRightOf(doorOf(maze.grid, cells[step], side), shift) : undefined;
  });
  const crowd = new Crowd(setting);
  const badges = 2 * room * scale >= LEAST_ROOM_FOR_NUMBERS ? placeNumbers(setting, path, doors, crowd) : [];
  const head = Math.min(2.1 * width, 0.62 * gap + width / 2);
  const arrows = doors.flatMap((door, step) => {
    const arrow = door && step % STEPS_AN_ARROW === 1 && { ...door, cell: cells[step], room: head };
    return arrow && crowd.clearance(arrow) > 0 ? arrow : [];
  });
  const traceDisc = (pen: Pen, badge: Token): void => traceCircle(pen, badge, badge.room);
  const [waits, moves] = [true, false].map((isWait) => badges.filter((badge) => badge.isWait === isWait));
  const digits = (id: string, ink: string, some: Badge[]): FloorLayer =>
    stroked(id, ink, 0.07 * room * scale, "round", eachOf(maze.grid, some, traceNumber));
  return {
    line: [
      stroked("solution", color, width * scale, "round", (pen, region) =>
        traceRouteIn(maze, cells, pen, region, { shifts, overhang: 0 }),
      ),
      filled("solution-arrows", color, eachOf(maze.grid, arrows, traceArrowhead)),
    ],
    numbers: [
      filled("turns", floor, eachOf(maze.grid, moves, traceDisc)),
      stroked("turn-rings", color, 0.06 * room * scale, "round", eachOf(maze.grid, moves, traceDisc)),
      digits("turn-numbers", wall, moves),
      // A wait is solid.
      ...(waits.length > 0
        ? [filled("waits", wall, eachOf(maze.grid, waits, traceDisc)), digits("wait-numbers", floor, waits)]
        : []),
    ],
  };
}

interface Badge extends Token {
  readonly turn: number;
  readonly isWait: boolean;
}

/** A number lies in the cell where its turn ends, on the line if there is room, and clear of all that came before. */
function placeNumbers({ maze, room }: Setting, path: Path, doors: (Door | undefined)[], crowd: Crowd): Badge[] {
  const { cells, stops = cells.map((_, index) => index) } = path;
  const turns = stops.length - 1;
  const every = turns <= MOST_NUMBERED || cells.length > stops.length ? 1 : 10;
  const visits = new Map<Cell, number>();
  for (let turn = every; turn <= turns; turn += every) {
    visits.set(cells[stops[turn]], 1 + (visits.get(cells[stops[turn]]) ?? 0));
  }
  const badges: Badge[] = [];
  for (let turn = every; turn <= turns; turn += every) {
    const stop = stops[turn];
    const cell = cells[stop];
    const center = maze.grid.centerOf(cell);
    const [entry, exit] = [doors[stop - 1], doors[stop]];
    const inward = entry ? beyond(entry, 0.5 * room) : center;
    const middle = entry && exit ? between(beyond(entry, room), beyond(exit, -room)) : center;
    const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x: x * 0.66 * room, y: y * 0.66 * room })));
    const isAlone = visits.get(cell) === 1;
    const spots = [
      ...(isAlone ? [between(middle, between(entry ?? center, exit ?? center), 0.3)] : []),
      inward,
      entry ? beyond(entry, 0.15 * room) : center,
      ...around
        .map(({ x, y }) => ({ x: center.x + x, y: center.y + y }))
        .sort((a, b) => distance(a, inward) - distance(b, inward)),
    ].map(({ x, y }) => ({ x, y, cell, room: (turn < 100 ? 0.41 : 0.48) * room }));
    const clearances = spots.map((spot) => Math.min(0, crowd.clearance(spot)));
    const spot = spots[clearances.indexOf(Math.max(...clearances))];
    crowd.add(spot);
    badges.push({ ...spot, turn, isWait: stop === stops[turn - 1] });
  }
  return badges;
}

/** All that is drawn so far, by the unit square that it lies in. */
class Crowd {
  private readonly squares = new Map<string, Token[]>();
  private readonly maze: Maze;

  constructor({ maze, taken }: Setting) {
    this.maze = maze;
    for (const token of taken) this.add({ ...token, room: 0.66 * token.room });
  }

  add(token: Token): void {
    const key = this.keyOf(token, 0, 0);
    this.squares.set(key, [...(this.squares.get(key) ?? []), token]);
  }

  /** The gap to the nearest thing, which is negative where they overlap. */
  clearance(token: Token): number {
    const near = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => this.squares.get(this.keyOf(token, x, y)) ?? []));
    return Math.min(...near.map((other) => distance(token, other) - token.room - other.room));
  }

  private keyOf({ cell, x, y }: Token, across: number, down: number): string {
    return `${this.maze.grid.floorOf(cell)} ${Math.floor(x) + across} ${Math.floor(y) + down}`;
  }
}

function traceNumber(pen: Pen, badge: Badge): void {
  const text = String(badge.turn);
  traceLabel(pen, text, badge, badge.room * Math.min(1.1, 1.85 / text.length));
}

function traceArrowhead(pen: Pen, arrow: Door & Token): void {
  const base = { ...arrow, ...beyond(arrow, -0.7 * arrow.room) };
  tracePolygon(pen, [beyond(arrow, 1.1 * arrow.room), toRightOf(base, arrow.room), toRightOf(base, -arrow.room)]);
}
