// An arrow into the entrance and one out of the exit, each with its word. They need no color to be understood.

import type { Layout } from "../draw/layout.ts";
import { cellUnder, doorOf } from "../maze/geometry.ts";
import { NO_CELL, type Grid } from "../maze/grid.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { between } from "../maze/points.ts";
import type { Labels } from "./design.ts";
import type { Rect, Item } from "./page.ts";
import { textItem, widthOf } from "./text.ts";

// In heights of a sign's letters.
const ARROW_NEAR = 0.55;
const ARROW_FAR = 1.85;
const WORD_GAP = 0.8;
const CLEARANCE = 0.25;
/** Half the width of a floor's caption, in heights of its own letters. */
const CAPTION_REACH = 3.2;

/** All but `at` is in points from the middle of the opening. */
export interface Sign {
  /** The middle of the opening, in cells from the drawing's top left corner. */
  readonly at: Point;
  readonly from: Point;
  readonly to: Point;
  readonly word: string;
  /** Left out where only the arrow has room. */
  readonly place?: WordPlace;
  /** Around the arrow and the word. */
  readonly box: Rect;
}

interface WordPlace extends Rect {
  /** The end of the box that the word keeps to. */
  readonly align: "left" | "right";
}

export interface Signing {
  readonly labels: Labels;
  /** Of the letters, in points. */
  readonly size: number;
  /** How far a word may stick out to the left or the right, in points. */
  readonly reach: number;
  /** How far from its opening an arrow keeps, to clear a solution that runs out there, in points. */
  readonly standoff: number;
  /** The least and the most that a cell may turn out to measure, in points. */
  readonly cellSizes: readonly number[];
}

/** The signs that have room: an opening may face another part of a shape, another floor or a caption. */
export function signsOf(maze: Maze, layout: Layout, { labels, size, reach, standoff, cellSizes }: Signing): Sign[] {
  const { grid, openings, startCell, goalCells } = maze;
  return openings.flatMap(({ cell, side }, index) => {
    const isStart = cell === startCell && openings.findIndex((other) => other.cell === cell) === index;
    const origin = layout.floors.find(({ floor }) => floor === grid.floorOf(cell))?.origin;
    if (!origin || (!isStart && !goalCells.includes(cell))) return [];

    const mouth = doorOf(grid, cell, side);
    const at = { x: origin.x / layout.scale + mouth.x, y: origin.y / layout.scale + mouth.y };
    const out = { x: mouth.outX, y: mouth.outY };
    const outward = (points: number): Point => ({ x: out.x * points, y: out.y * points });

    const [near, far] = [ARROW_NEAR, ARROW_FAR].map((away) => outward(standoff + away * size));
    const isClear = ({ x, y }: Point): boolean =>
      cellSizes.every((points) => isBlank(grid, layout, { x: at.x + x / points, y: at.y + y / points }));
    if (![between(near, far), far].every(isClear)) return [];
    const word = isStart ? labels.start : labels.finish;
    const place = placesFor(word, size, near, far, mouth.x < grid.lattice.width / 2)
      .filter(({ x, width }) => Math.max(out.x * x, out.x * (x + width)) <= reach)
      .find((box) => samplesOf(box, CLEARANCE * size).every(isClear));
    const [from, to] = isStart ? [far, near] : [near, far];
    return { at, from, to, word, place, box: around([near, far, ...(place ? samplesOf(place, 0) : [])]) };
  });
}

/** Whether a point of the drawing, in cells, lies on no floor and on no floor's caption. */
function isBlank(grid: Grid, { floors, scale, caption }: Layout, point: Point): boolean {
  const { width, height } = grid.lattice;
  const letter = caption / scale;
  return floors.every(({ floor, origin }) => {
    const [x, y] = [point.x - origin.x / scale, point.y - origin.y / scale];
    const isOnCaption = Math.abs(x - width / 2) < CAPTION_REACH * letter && y > height && y < height + 2 * letter;
    return !isOnCaption && cellUnder(grid, { x, y }, floor) === NO_CELL;
  });
}

/** Where a word may stand. Those that take the least room from the maze come first. */
function placesFor(word: string, size: number, near: Point, far: Point, isOnLeft: boolean): WordPlace[] {
  const width = widthOf(word, size);
  const gap = WORD_GAP * size;
  const place = (align: WordPlace["align"], x: number, middle: number): WordPlace => ({
    align,
    x: align === "left" ? x : x - width,
    y: middle - size / 2,
    width,
    height: size,
  });
  if (Math.abs(far.x) > Math.abs(far.y)) {
    const [inward, outward] = far.x < 0 ? (["left", "right"] as const) : (["right", "left"] as const);
    const overOrUnder = [-1.5, 1.5, -2.5, 2.5].map((lines) => place(inward, far.x, far.y + lines * gap));
    return [...overOrUnder, place(outward, far.x + (Math.sign(far.x) * gap) / 2, far.y)];
  }
  const { y } = between(near, far, 0.55);
  const beside = [place("left", far.x + gap, y), place("right", far.x - gap, y)];
  return [...(isOnLeft ? beside : beside.reverse()), place("left", far.x - width / 2, far.y + Math.sign(far.y) * gap)];
}

/** Points along the top and the bottom of a box that has grown by `spread`. */
function samplesOf({ x, y, width, height }: Rect, spread: number): Point[] {
  return Array.from({ length: 9 }, (_, step) => x - spread + (step / 8) * (width + 2 * spread)).flatMap((across) => [
    { x: across, y: y - spread },
    { x: across, y: y + height + spread },
  ]);
}

/** The smallest box that holds the points. */
export function around(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function signItems({ from, to, word, place }: Sign, mouth: Point, color: string): Item[] {
  const onPage = ({ x, y }: Point): Point => ({ x: mouth.x + x, y: mouth.y + y });
  const arrow: Item = { kind: "arrow", from: onPage(from), to: onPage(to), color };
  if (!place) return [arrow];
  const { align, width, height: size } = place;
  const anchor = onPage({ x: place.x + (align === "right" ? width : 0), y: place.y + 0.87 * size });
  return [arrow, textItem(word, { ...anchor, size, align, maxWidth: width, color })];
}
