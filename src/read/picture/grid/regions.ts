// Where in a picture a maze might be. Its walls are a few intricate blobs of ink whose boxes overlap;
// a title, a code or a second maze lies apart from them, and a frame lies around them.

import type { Area } from "../../../maze/lattices/lattice.ts";
import { floodAll, type Blob } from "../blobs.ts";
import {
  areaOf,
  boxAround,
  encloses,
  forEachOnRim,
  gapBetween,
  inset,
  peel,
  threshold,
  union,
  wholeBox,
  type Plane,
} from "../box.ts";
import { edgesOf, wallThickness } from "./edges.ts";
import { WALL } from "./ink.ts";

const MOST_BLOBS = 400;
const MOST_FIGURES = 8;
const MOST_FRAMES = 3;

/** One thing in the picture, as the boxes that it may fill, the largest first. */
export type Figure = readonly Area[];

/** The box around all the ink, if ink runs along most of its sides. Most pictures need no other search. */
export function walledBox(ink: Plane): Area | undefined {
  const box = boxAround(ink, WALL);
  return box && inkBalance(ink, box, 3) > 0 ? box : undefined;
}

/** The most intricate figures first. */
export function figuresOf(ink: Plane): Figure[] {
  const values = ink.values.slice();
  threshold(values, WALL);
  const blobs = floodAll({ ...ink, values }, 1, 0, MOST_BLOBS);
  const figures: Area[][] = [];
  const seen = new Set<string>();
  for (const seed of blobs) {
    if (figures.length === MOST_FIGURES || seed.runs < blobs[0].runs / 50) break;
    const boxes = boxesFrom(seed, blobs).filter(({ left, top, right, bottom }) => {
      const key = [left, top, right, bottom].join();
      return !seen.has(key) && seen.add(key);
    });
    if (boxes.length > 0) figures.push(boxes.reverse());
  }
  return figures;
}

/** The box less the thin things that stick out of its sides, such as the ticks of a plot's axes. */
export function withoutTicks(ink: Plane, outer: Area): Area | undefined {
  const box = peel(outer, (side) => inkBalance(ink, side, 1) < 0);
  return areaOf(box) < areaOf(outer) && areaOf(box) > 0.85 * areaOf(outer) ? box : undefined;
}

/** Where the page has the color of the walls, only the passages stand out. This is their box, and a wall around it. */
export function aroundPassages(ink: Plane): Area | undefined {
  const swapped = { ...ink, values: ink.values.map((value) => (value >= WALL ? 0 : WALL)) };
  const passages = figuresOf(swapped).at(0)?.at(-1);
  if (!passages) return undefined;
  const wall = wallThickness(edgesOf(ink, passages, "x"));
  // More passages just behind that wall would make this a part of a larger maze.
  const beyond = inset(passages, -Math.ceil(1.5 * wall));
  const isAlone = encloses(wholeBox(ink), beyond) && inkBalance(ink, beyond, 50) > 0;
  return isAlone ? inset(passages, -Math.round(wall)) : undefined;
}

/** The pixels of wall on a box's rim, less `weight` for each other one. */
function inkBalance(ink: Plane, box: Area, weight: number): number {
  let balance = 0;
  forEachOnRim(ink.width, box, (at) => (balance += ink.values[at] >= WALL ? 1 : -weight));
  return balance;
}

function boxesFrom(seed: Blob, blobs: readonly Blob[]): Area[] {
  let box = grow(seed, blobs);
  const boxes = [box];
  // A way that runs straight through cuts a maze in two parts that only line up.
  const twin = blobs.find((blob) => linesUp(box, blob));
  if (twin) boxes.push(grow(union(box, twin), blobs));
  // What lies around may be a frame, or the outer wall of a maze with loops.
  const around = blobs.filter((blob) => encloses(blob, box)).sort((a, b) => areaOf(a) - areaOf(b));
  for (const blob of [...around.slice(0, MOST_FRAMES - 1), ...around.slice(MOST_FRAMES - 1).slice(-1)]) {
    box = grow(blob, blobs);
    boxes.push(box);
  }
  return boxes;
}

function grow(start: Area, blobs: readonly Blob[]): Area {
  let box = union(start, start);
  for (let area = 0; area < areaOf(box);) {
    area = areaOf(box);
    for (const blob of blobs) if (gapBetween(box, blob) <= 1 && !encloses(blob, box)) box = union(box, blob);
  }
  return box;
}

function linesUp(a: Area, b: Area): boolean {
  const gap = gapBetween(a, b);
  const isAbreast = Math.abs(a.top - b.top) + Math.abs(a.bottom - b.bottom) < 3 && gap < (a.bottom - a.top) / 2;
  const isStacked = Math.abs(a.left - b.left) + Math.abs(a.right - b.right) < 3 && gap < (a.right - a.left) / 2;
  return gap > 0 && (isAbreast || isStacked);
}
