import { MazeError } from "../../maze/error.ts";
import type { Box, Plane } from "./box.ts";
import { wallShade } from "./ink.ts";

const SQUARE_ONLY = "Only mazes on a square grid can be read from a picture.";

const MESSAGES = {
  blank: "This picture is blank: it shows no walls.",
  plain: "This picture shows no maze: nothing in it has walls with passages between them.",
  scattered: "This picture shows scattered squares, as in a QR code, a chessboard or noise, and not a maze's walls.",
  unwalled: "This picture shows no maze with an outer wall. If the maze is cut off, take a picture of all of it.",
  cells: "This picture shows a grid of areas that are shut off from each other, as in a table, and not a maze.",
  cluttered: "This maze has crossings, or other drawing in its cells, that cannot be told from its walls.",
  uneven:
    "This picture shows no maze whose walls fit an even grid. If it is one, it is woven, blurred or drawn over, or has too few cells to show its grid: try a clean, larger copy, or give it as text.",
  twoToned:
    "Some walls of this maze differ in color from the rest and shut off a part of it, so they may be a drawn way or a mark. Use a copy without them, or with all walls in one color.",
  terrain: "This maze has terrain, whose costs cannot be read from a picture. Use its code or its JSON file.",
  several: "This picture shows several mazes, or several floors. Crop it to one maze.",
  tilted: "The lines in this picture are tilted, as in a photo. Straighten it, or use a scan or a screenshot.",
  slanted: `The lines in this picture meet at 60 degrees, as in a hex or triangle maze. ${SQUARE_ONLY}`,
  curved: `This picture has no straight grid: it shows a round maze, text or something else. ${SQUARE_ONLY}`,
};

export type Cause = keyof typeof MESSAGES;

export function refusal(cause: Cause): MazeError {
  const isNoMaze = ["blank", "plain", "scattered", "unwalled", "cells"].includes(cause);
  return new MazeError(MESSAGES[cause], isNoMaze ? "input" : "unsupported");
}

const MOST_SAMPLES = 200_000;
/** In pixels. In a narrower figure, a few round corners outvote the straight walls. */
const LEAST_SIDE = 100;

/** What the directions of its edges say about a figure that fits no grid. Nothing, if they are level and upright. */
export function causeFromDirections({ width, values }: Plane, box: Box): Cause | undefined {
  if (Math.min(box.right - box.left, box.bottom - box.top) < LEAST_SIDE) return undefined;
  const shade = (at: number): number => wallShade(values[at]);
  // Smoothed over five pixels, so that the steps of a slanted edge do not count as level and upright.
  const slope = (at: number, step: number, aside: number): number => {
    let sum = 0;
    for (let i = -2; i <= 2; i++) {
      const middle = at + i * aside;
      const rise =
        2 * (shade(middle + step) - shade(middle - step)) + shade(middle + 2 * step) - shade(middle - 2 * step);
      sum += (i === 0 ? 6 : Math.abs(i) === 1 ? 4 : 1) * rise;
    }
    return sum;
  };
  const stride = Math.ceil(((box.right - box.left) * (box.bottom - box.top)) / MOST_SAMPLES);
  // Each edge votes with its angle times four, and times six: the votes of a regular grid then agree.
  let [looked, sloped] = [0, 0];
  let [total, fourX, fourY, sixX, sixY] = [0, 0, 0, 0, 0];
  for (let y = box.top + 2; y < box.bottom - 2; y += stride) {
    for (let at = y * width + box.left + 2; at < y * width + box.right - 2; at++) {
      const [dx, dy] = [slope(at, 1, width), slope(at, width, 1)];
      const weight = dx * dx + dy * dy;
      looked++;
      if (weight === 0) continue;
      sloped++;
      const angle = Math.atan2(dy, dx);
      total += weight;
      fourX += weight * Math.cos(4 * angle);
      fourY += weight * Math.sin(4 * angle);
      sixX += weight * Math.cos(6 * angle);
      sixY += weight * Math.sin(6 * angle);
    }
  }
  // Detail as fine as the pixels has no direction.
  if (total === 0 || sloped > 0.95 * looked) return undefined;
  const [four, six] = [Math.hypot(fourX, fourY) / total, Math.hypot(sixX, sixY) / total];
  if (four < 0.55) return six > 0.35 && six > four ? "slanted" : "curved";
  const degrees = (Math.abs(Math.atan2(fourY, fourX)) / 4) * (180 / Math.PI);
  return degrees > 0.4 ? "tilted" : undefined;
}
