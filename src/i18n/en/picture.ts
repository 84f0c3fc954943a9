// Refusals while reading a picture.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const picture = {
  notAPicture: "This is not a picture of a known format. Save it as PNG or JPEG.",
  damaged: (format: string) => `This ${format} picture is damaged or cut short. Save or download it again.`,
  cannotOpen: (format: string, able: readonly string[]) =>
    `This ${format} file cannot be opened here. Save it as one of these: ${able.join(", ")}.`,
  svgHasNoSize: "This SVG picture does not state its size. Give it a viewBox, or a width and a height.",
  tooLarge: (width: number, height: number, megapixels: number) =>
    `This picture has ${grouped(width)}×${grouped(height)} pixels; the limit is ${megapixels} megapixels.`,
  tooLargeForBrowser: (width: number, height: number, side: number) =>
    `This browser could not open a picture of ${grouped(width)}×${grouped(height)} pixels. Scale it down to ${grouped(side)} a side, or use the command line.`,

  blank: "This picture is blank: it shows no walls.",
  plain: "This picture shows no maze: nothing in it has walls with passages between them.",
  scattered: "This picture shows scattered squares, as in a QR code, a chessboard or noise, and not a maze's walls.",
  cells: "This picture shows a grid of areas that are shut off from each other, as in a table, and not a maze.",
  twoToned:
    "Some walls of this maze differ in color from the rest and shut off a part of it, so they may be a drawn way or a mark. Use a copy without them, or with all walls in one color.",
  terrain: "This maze has terrain, whose costs cannot be read from a picture. Use its code or its JSON file.",
  unclearEnds: "This maze's marks cannot be matched to its cells. Use a larger picture, its code or its JSON file.",
  puzzle:
    "This maze has keys, switches or a Minotaur, which cannot be read from a picture. Use its code or its JSON file.",
  woven:
    "This maze is a weave: its passages cross over and under each other, or look as if they did, and that cannot be followed in a picture. Use its code or its JSON file.",
  noGrid:
    "No square grid explains the maze in this picture, so it cannot be edited, converted or played. Solve it to see its way on the picture.",
  noEnds: `This picture does not show where the maze starts and ends. Point at both with ${option("startAt")} and ${option("goalAt")}.`,
  startOffFloor: `The start is not on the maze's floor. Put it in a passage with ${option("startAt")}.`,
  goalOffFloor: `The goal is not on the maze's floor. Put it in a passage with ${option("goalAt")}.`,
  blocked: `No way joins these ends in the picture, unless its passages cross as in a weave. Clear any blot that shuts a passage, or move the ends with ${option("startAt")} and ${option("goalAt")}.`,
  faint: `Some lines in this picture are too faint to tell whether they are walls, and the way depends on them. Take a sharper picture from closer up, draw those walls in, or check the ends with ${option("startAt")} and ${option("goalAt")}.`,

  aPixel: "a pixel's x and y, such as 120,45",
  someStrokes: 'a list of strokes, each with points, a width, and a paint of "wall" or "floor"',
  offPicture: (name: string, width: number, height: number) =>
    `${option(name)} lies outside the picture, which has ${grouped(width)}×${grouped(height)} pixels.`,
  forPictures: (name: string) =>
    `${option(name)} is for pictures. Give a cell with ${option("start")} or ${option("goal")}.`,
  needsCells: (name: string) =>
    `${option(name)} needs a square grid, and this maze lies on none. Point at its ends with ${option("startAt")} and ${option("goalAt")}.`,
  several: "This picture shows several mazes, or several floors. Crop it to one maze.",
};

export const PICTURE = /* @__PURE__ */ messages("picture", picture);
