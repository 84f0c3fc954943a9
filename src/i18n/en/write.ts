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
  dxf: "Outlines of the walls, for a laser cutter or CAD",

  aRecording: "a Recording",
  tooLargeToAnimate: (limit: number) => `An animation shows at most ${grouped(limit)} cells.`,
  framesTooLarge: (limit: number) =>
    `An animation's picture has at most ${grouped(limit)} pixels. Lower ${option("cell")}, or the size.`,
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
  noPassage: (from: string, to: string) => `That way does not fit this maze: no passage leads from ${from} to ${to}.`,
  aReading: "the picture that readMaze gave",
  anotherPicture: "This file is not the picture that the maze was read from.",

  inAll: (pixels: number) => `${grouped(pixels)} in all`,
  streamIsPlain: "A streamed maze is drawn in the line style alone, with cell, wall and margin in whole pixels.",
  modelTooLarge: (cells: number, limit: number) =>
    `That maze has ${grouped(cells)} cells; a model can have ${grouped(limit)}.`,
  wallOutOfRange: (cell: number, least: number, most: number, wall: number) =>
    `With cells of ${cell} mm, the walls can be ${least} to ${most} mm thick, not ${wall}.`,
  millimeters: (least: number) => `from ${least} to 1,000 millimeters, as a number or with a unit: mm, cm, in or pt`,
  pixelsOrLength: (least: number) => `a number, or a length from ${least}mm to 1000mm in mm, cm, in or pt`,
  noUnits: (name: string, value: string, format: string, able: readonly string[]) =>
    `${option(name, value)} is a real length, which the ${format} format does not take. These do: ${able.join(", ")}.`,
  mixedUnits: (real: string, bare: string) =>
    `${option(real)} has a unit, so ${option(bare)} needs one too: mm, cm, in or pt.`,
  unusedByTools: (name: string) => `${option(name)} has no effect beside ${option("tool")}, which gives bare lines.`,
  toolsCannotShow: (feature: string) => `Lines for a cutter or a plotter cannot show ${feature}.`,
  tooLargeForTools: (cells: number, limit: number) =>
    `That maze has ${grouped(cells)} cells; one for a cutter or a plotter can have ${grouped(limit)}.`,
  toolNeedsFile: 'For a cutter or a plotter, use toFile(maze, "svg", { tool }) from mazewright/files.',
};

export const WRITE = /* @__PURE__ */ messages("write", write);
