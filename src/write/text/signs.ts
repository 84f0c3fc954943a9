// The letters and signs of our own text, which the writers draw and the reader knows.

export const START = "S";
export const GOAL = "G";
export const UP_SIGN = "U";
export const DOWN_SIGN = "D";
export const STAIRS_LEGEND = `${UP_SIGN}: stairs up   ${DOWN_SIGN}: stairs down`;

// A tile holds one character, so these stand for two things at once.
export const UP_AND_DOWN = "X";
export const START_AND_GOAL = "§";
/** An end that stands at the foot of stairs is in lower case. */
export const ENDS_ON_STAIRS = [START.toLowerCase(), GOAL.toLowerCase()];

/** Fills a place outside the shape that would pass for a cell, having a post at each corner. */
export const ASCII_SHADE = ":::";
export const BOX_SHADE = "░░░";

/** A post that no wall touches. */
export const BOX_POST = "·";

export function floorHeading(level: number): string {
  return `Floor ${level + 1}`;
}
