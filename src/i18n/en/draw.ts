// Refusals and captions while drawing.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const draw = {
  floorCaption: (floor: number) => `FLOOR ${floor}`,
  /** Pictures use no font, so each letter of the caption is an SVG path of M, L and Q, 10 high. */
  captionLetters:
    "F=M6 0L.4 0L.4 10M.4 4.8L5 4.8;" +
    "L=M.4 0L.4 10L5.8 10;" +
    "O=M3 0Q6.5 0 6.5 5Q6.5 10 3 10Q-.5 10 -.5 5Q-.5 0 3 0;" +
    "R=M.4 10L.4 0L3 0Q6 0 6 2.8Q6 5.6 3 5.6L.4 5.6M3 5.6L6 10",

  notAColor: (name: string, given: string) =>
    `${option(name)} ${given} is not a color. Write it like #1f7a5c, rgb(31, 122, 92) or teal, with no transparency.`,
  wallsLikeBackground: (color: string) =>
    `Walls of ${color} would not show on the same color. Change them or the background.`,
  corridorTooNarrow: "Corridors need walls of under half a cell. Make them thinner.",
  crossingsTooSmall: (cell: number, wall: number, least: number) =>
    `A weave's crossings would not show in cells of ${cell} with walls of ${wall}. Make the cells ${least} or more.`,
  wallTooThick: (wall: number, cell: number) =>
    `A wall of ${wall} leaves no passage in a cell of ${cell}. Make it thinner, or the cell larger.`,
  badLength: (name: string, least: number, most: number, given: string) =>
    `${option(name)} must be from ${least} to ${grouped(most)} pixels, not ${given}.`,
  noSuchFloor: (given: string, last: number) => `There is no floor ${given}: floors run from 0 to ${last}.`,
  tooLarge: (width: number, height: number, limit: string) =>
    `That picture would be ${grouped(width)} × ${grouped(height)} pixels; the limit is ${limit}. Make the cells smaller.`,
  perSide: (pixels: number) => `${grouped(pixels)} a side`,
};

export const DRAW = /* @__PURE__ */ messages("draw", draw);
