import type { Point } from "../../maze/lattices/lattice.ts";

/** Heights, from the print bed up. */
export const [BED, GROOVE, FLOOR, TOP] = [0, 1, 2, 3];
/** The bottoms of the marks. These touch no other drop, so they stand outside that order. */
export const [START, GOAL] = [4, 5];
export type Level = number;

/** By level. A ball rolls out of the start, and stays in the goal. */
export function heightsOf(base: number, walls: number): number[] {
  return [0, base / 2, base, base + walls, base - Math.min(0.4, base / 5), base / 4];
}

/** Receives triangles, each clockwise as seen from outside the solid with y pointing down. */
export interface Facets {
  add(a: Point, levelA: Level, b: Point, levelB: Level, c: Point, levelC: Level): void;
}

/** The upright face along an edge of a clockwise piece, whichever side is the higher. */
export function face(facets: Facets, from: Point, to: Point, inside: Level, outside: Level): void {
  facets.add(to, inside, from, inside, from, outside);
  facets.add(to, inside, from, outside, to, outside);
}
