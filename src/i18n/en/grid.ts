// Refusals about grids, their sizes and shapes, and the places on them.

import { messages } from "../message.ts";
import { grouped } from "../numbers.ts";

const making = {
  notACell: (given: string) => `${given} is not a cell.`,
  tooManyFloors: (most: number) => `A maze has at most ${grouped(most)} floors.`,
  oneColumnOfTriangles: "One column of triangles does not join up: give it at least 2 columns.",

  notInMaze: (role: string, place: string) => `The ${role} ${place} is in a wall, or outside the maze's shape.`,
  offGrid: (role: string, place: string, lastRow: number, lastCol: number, lastFloor?: number) =>
    `The ${role} ${place} is off the grid: rows run from 0 to ${lastRow}, columns 0 to ${lastCol}${lastFloor === undefined ? "" : `, floors 0 to ${lastFloor}`}.`,
  noPlaceForEnd: "A floor of this maze has no open place for an end.",
  // What lies at a place.
  position: "position",
  start: "start",
  goal: "goal",
  origin: "origin",

  maskSize: "A mask needs a width, a height and one byte for each pixel.",
  maskPixels: "A mask's pixels must be 1 inside the shape and 0 outside.",
  maskEmpty: "The mask is empty: it has nothing to make a maze in.",
  shapeTooSmall: "At this size the shape covers no cell. Make the maze larger.",
  organicNotLoaded: 'In a browser, first load the organic grid: await loadOrganic(), from "mazewright".',
};

/** Of a maze that is read, and of an outline that cells are grown in. */
const checks = {
  tilesNeedSquares: "A tile maze needs a square grid.",
  noRoomFor: (role: string, place: string) => `There is no room for the ${role} at ${place}.`,
  stairs: "stairs",
  crossing: "crossing",
  opening: "opening",
  room: "room",
  shapeTooThin: (cells: number) =>
    `This shape is too thin to hold ${grouped(cells)} cells. Ask for more, which are smaller.`,
  shapeTooSparse: (cells: number) =>
    `This shape is nearly all gaps, which is too much work at ${grouped(cells)} cells. Ask for fewer, or use a bolder shape.`,
  tooFewCells: (least: number) => `An organic maze needs at least ${least} cells.`,
  badOutline: "The maze's outline is damaged.",
};

export const grid = /* @__PURE__ */ Object.assign({}, making, checks);

// A bundler keeps or drops each of these whole, so a page that only generates mazes gets the first alone.
export const GRID = /* @__PURE__ */ messages("grid", making);
export const GRID_CHECKS = /* @__PURE__ */ messages("grid", checks);
