// Refusals while reading a picture.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

const SQUARE_ONLY = "Only mazes on a square grid can be read from a picture.";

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
  unwalled: "This picture shows no maze with an outer wall. If the maze is cut off, take a picture of all of it.",
  cells: "This picture shows a grid of areas that are shut off from each other, as in a table, and not a maze.",
  cluttered: "This maze has crossings, or other drawing in its cells, that cannot be told from its walls.",
  uneven:
    "This picture shows no maze whose walls fit an even grid. If it is one, it is woven, blurred or drawn over, or has too few cells to show its grid: try a clean, larger copy, or give it as text.",
  twoToned:
    "Some walls of this maze differ in color from the rest and shut off a part of it, so they may be a drawn way or a mark. Use a copy without them, or with all walls in one color.",
  terrain: "This maze has terrain, whose costs cannot be read from a picture. Use its code or its JSON file.",
  unclearEnds: "This maze's marks cannot be matched to its cells. Use a larger picture, its code or its JSON file.",
  negative:
    "This maze is too small to tell its walls from its floor. Use a copy with a wider margin, or give it as text.",
  woven:
    "This maze is a weave: its passages cross over and under each other, which cannot be followed in a picture. Use its code or its JSON file.",
  noGrid: "The maze in this picture lies on no square grid, so it can be solved, but not edited, converted or played.",
  noEnds: `This picture does not show where the maze starts and ends. Point at both with ${option("startAt")} and ${option("goalAt")}.`,
  startOffFloor: `The start is not on the maze's floor. Put it in a passage with ${option("startAt")}.`,
  goalOffFloor: `The goal is not on the maze's floor. Put it in a passage with ${option("goalAt")}.`,
  blocked: `No way joins these ends in the picture. Clear any blot that shuts a passage, or move the ends with ${option("startAt")} and ${option("goalAt")}.`,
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
  tilted: "The lines in this picture are tilted, as in a photo. Straighten it, or use a scan or a screenshot.",
  slanted: `The lines in this picture meet at 60 degrees, as in a hex or triangle maze. ${SQUARE_ONLY}`,
  curved: `This picture has no straight grid: it shows a round maze, text or something else. ${SQUARE_ONLY}`,
};

export const PICTURE = /* @__PURE__ */ messages("picture", picture);
