// The letters and signs of our own text, which the writers draw and the reader knows.

import { KEY_LETTERS, type PieceKind } from "../../maze/rules/pieces.ts";

export const START = "S";
export const GOAL = "G";
export const UP_SIGN = "U";
export const DOWN_SIGN = "D";
export const STAIRS_LEGEND = `${UP_SIGN}: stairs up   ${DOWN_SIGN}: stairs down`;

export const RULES_LABEL = "Rules";
export const TURNS_LABEL = "Turns";
/** For each kind of piece, a sign for each group; for a one-way door, one for each side that it may lead out by. */
export const PIECE_SIGNS: Readonly<Record<PieceKind, string>> = {
  key: KEY_LETTERS,
  door: KEY_LETTERS.toUpperCase(),
  switch: "/",
  gate: "AB",
  "one-way": "^>v<",
  pursuer: "M",
};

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
