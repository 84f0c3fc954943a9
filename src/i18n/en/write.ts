// The formats, and refusals while writing them.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const write = {
  // What each format is for, by its name.
  ascii: "Text, with +---+ and | for walls",
  box: "Text, with box-drawing characters",
  blocks: "Text, one character a tile",
  svg: "A vector picture, for editors and cutters",
  png: "A picture",
  pdf: "A page to print",
  json: "The whole maze, to keep or to edit",
  graph: "Nodes and edges, as NetworkX reads them",
  tiled: "A tile map for Tiled and Phaser",
  stl: "A model for a 3D printer",

  aWeave: "a weave",
  terrain: "terrain",
  aPuzzle: "a puzzle's rule",
  puzzleFloors: "a puzzle of several floors",
  crowdedPieces: "a piece that shares its place, or stands between two tiles",
  wholeSteps: "this puzzle, whose solution would change with each step split in two",
  cannotShow: (format: string, feature: string, able: readonly string[]) =>
    `The ${format} format cannot show ${feature}. These can: ${able.join(", ")}.`,
  tilesCannotShow: (feature: string) => `Tiles cannot show ${feature}.`,
  unusedOption: (name: string, isOff: boolean, format: string, able: readonly string[]) =>
    `${option(name, isOff ? "false" : "")} has no effect on the ${format} format. These take it: ${able.join(", ")}.`,
  noSuchFloor: (floor: number, last: number) => `There is no floor ${floor}: floors run from 0 to ${last}.`,
  positions: "a list of positions, such as solve(maze).path",
  noPassage: (from: string, to: string) => `That way does not fit this maze: no passage leads from ${from} to ${to}.`,
  aReading: "the picture that readMaze gave",
  anotherPicture: "This file is not the picture that the maze was read from.",

  inAll: (pixels: number) => `${grouped(pixels)} in all`,
  streamIsPlain: "A streamed maze is drawn in the line style alone, with cell, wall and margin in whole pixels.",
  modelTooLarge: (cells: number, limit: number) =>
    `That maze has ${grouped(cells)} cells; a model can have ${grouped(limit)}.`,
  modelWall: (cell: number, least: number, most: number, wall: number) =>
    `With cells of ${cell} mm, a model's walls can be ${least} to ${most} mm thick, not ${wall}.`,
};

export const WRITE = /* @__PURE__ */ messages("write", write);
