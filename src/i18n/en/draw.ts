// Refusals and captions while drawing.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const draw = {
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
  noSuchFloor: (given: string, last: number) => `There is no floor ${given} to draw: floors run from 0 to ${last}.`,
  tooLarge: (width: number, height: number, limit: string) =>
    `That picture would be ${grouped(width)} × ${grouped(height)} pixels; the limit is ${limit}. Make the cells smaller.`,
  perSide: (pixels: number) => `${grouped(pixels)} a side`,
};

export const DRAW = /* @__PURE__ */ messages("draw", draw);
