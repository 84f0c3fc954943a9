// A cell has up to eight sides, numbered clockwise and then up and down the stairs.
// A set of sides is one byte, with bit n standing for side n.

/** A side of a cell, 0 to 7. */
export type Side = number;
/** A set of sides, one bit each. */
export type Sides = number;

// Square and triangle grids. Hex and polar grids name their own.
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
/** By side of a square: one step's change in column and in row. */
export const STEP_X: readonly number[] = [0, 1, 0, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0];

export const NO_SIDE = -1;
export const UP = 6;
export const DOWN = 7;
export const STAIRS: Sides = (1 << UP) | (1 << DOWN);
/** The parts of a cell's outline that can never open are numbered from here. They are in no set of sides. */
export const PERMANENT = 8;

export function hasSide(sides: Sides, side: Side): boolean {
  return ((sides >> side) & 1) === 1;
}

export function countSides(sides: Sides): number {
  const pairs = sides - ((sides >> 1) & 0x55);
  const fours = (pairs & 0x33) + ((pairs >> 2) & 0x33);
  return (fours + (fours >> 4)) & 0x0f;
}

/** With `dropFirstSide`, loops over a set: `for (let s = sides; s !== 0; s = dropFirstSide(s))`. */
export function firstSide(sides: Sides): Side {
  return 31 - Math.clz32(sides & -sides);
}

export function dropFirstSide(sides: Sides): Sides {
  return sides & (sides - 1);
}

/** The set as a list, for code that is not hot. */
export function listSides(sides: Sides): Side[] {
  const list: Side[] = [];
  for (let rest = sides; rest !== 0; rest = dropFirstSide(rest)) list.push(firstSide(rest));
  return list;
}

/** 1 for 0 and 0 for any positive number, without a branch for the processor to mispredict. */
export function isZero(value: number): number {
  return (value - 1) >>> 31;
}
