// Refusals and questions while reading text and data. Entries that begin with `ends` are settled by giving the ends.

import { messages, option } from "../message.ts";

const [WALL_CHARS, FLOOR_CHARS] = [/* @__PURE__ */ option("wallChars"), /* @__PURE__ */ option("floorChars")];
const GIVE_ENDS = `Give the ends with ${/* @__PURE__ */ option("start")} and ${/* @__PURE__ */ option("goal")}.`;

export const read = {
  // The file
  tooManyBytes: (limit: string) => `A text has at most ${limit} bytes.`,
  tooManyLines: (limit: string) => `A text has at most ${limit} lines.`,
  notUtf8: "This file is not in UTF-8, but in UTF-16 or an older encoding. Save it again as UTF-8.",
  binary: "This is a binary file, not the text of a maze.",
  empty: "There is no maze here: the text is empty.",
  noMaze:
    "There is no maze here: this reads as words or code, with no block of walls drawn in lines, characters or 0s and 1s.",
  tooManyBlocks: "This text has thousands of separate blocks. Save the maze in a file of its own.",
  severalMazes: (count: number) =>
    `This text holds ${count} mazes. Choose one with ${option("nth")}, from 1 to ${count}.`,
  tooFewMazes: (count: number) =>
    `${option("nth")} is too large: this text holds ${count === 1 ? "one maze" : `${count} mazes`}.`,
  noUse: (name: string, kind: string) => `${option(name)} has no effect on ${kind}.`,
  aPicture: "a picture",
  aSavedMaze: "a maze saved as JSON",
  aMap: "a Moving AI map",
  aCellList: "a list of each cell's walls",
  aFloorPlan: "a drawing of several floors",

  // Walls
  allWall: "This is all wall: there is no floor to walk on.",
  oneRow: "This is not a maze: it has only one row or column.",
  oneLineTwice: "This is not a maze: it is one line twice, with no side walls between.",
  tooVaried:
    "This is not a maze: it has many different characters or values, where a maze has one for wall, one for floor and a few marks.",
  longLine: "This is not a maze: one of its lines is far longer than the others.",
  nothingRepeats: "This is not a maze: nothing in it is repeated as walls and floor are.",
  noOuterWall: `This drawing has no outer wall and no marked ends, so it does not look like a maze. If it is one, name its wall with ${WALL_CHARS}.`,
  noSuchWall: (wall: string) => `The wall ${wall} is nowhere in this maze.`,
  eitherWall: (a: string, b: string) =>
    `Either ${a} or ${b} could be the wall of this maze. Say which with ${WALL_CHARS}.`,
  wallOrFloor: (name: string) =>
    `${name} could be wall or floor in this maze. List it in ${WALL_CHARS}, with the other walls, or in ${FLOOR_CHARS}.`,
  top: "top",
  bottom: "bottom",
  left: "left",
  right: "right",
  wallStopsShort: (side: string) =>
    `Much of this maze's ${side} wall is missing, as if the text had been cut off. If it is whole, name its wall with ${WALL_CHARS}.`,
  unclosed: "The brackets around this maze are never closed. Was the text cut off?",
  rowsMissing: (stated: number, rows: number) =>
    `This text gives the maze ${stated} rows, but has only ${rows}. Was it cut off?`,
  squeezed: `The lines of this maze differ in length, as if its runs of spaces had been squeezed into one. Copy it again from a file or a code block. If it is right as it is, name its wall with ${WALL_CHARS}.`,
  rowSlipped: (row: number) =>
    `Row ${row} of this maze is out of line with the others, as if it had lost a space. If it is right as it is, name the wall with ${WALL_CHARS}.`,

  // Tables
  emptyTable: "This table is empty.",
  noTile: (value: string) => `This is not a maze: ${value} is no tile.`,
  oddValue: (value: string, at: string) =>
    `${value} at ${at} is neither wall nor floor. Correct it, or pass it as ${FLOOR_CHARS}.`,
  rowWithoutDigits: (row: number) => `Row ${row} of this table has no 0 or 1. Remove it, or fill it in.`,
  valueMissing: (at: string) => `This table has no value at ${at}. Fill in a 0 or a 1.`,
  namedColumns: (header: string) =>
    `This table has named columns (${header}), no outer wall and no marked ends, so it looks like data and not a maze. If it is one, name its wall with ${WALL_CHARS}.`,

  // Line drawings
  slanted: "This drawing has slanted walls, as a hex or triangle maze does. Only square mazes can be read from text.",
  noCell: "These lines enclose no cell, so they are not a maze.",
  frame: "This is a frame or a table, not a maze: no walls part it into small cells.",
  ruledTable: "This is a table, not a maze: it has writing in its cells and no passage between them.",
  lineSlipped: (line: number) => `The walls on line ${line} are out of line with the others.`,
  uneven: `The upright walls of this drawing are not evenly spaced: it is a table, or a maze that has lost some spaces. If each character is a tile, name the walls with ${WALL_CHARS}.`,
  sideMissing: (side: string) => `This maze has no ${side} wall. Was it cut off?`,
  sideBroken: (side: string) =>
    `Much of this drawing's ${side} wall is missing: it was cut off, has lost some spaces, or is not a maze.`,
  lineMissing: "Lines of walls and lines of cells do not take turns in this drawing. Is a line missing?",
  betweenCells: (name: string) =>
    `${name} stands between two cells, where it could be a wall or mark either cell. If it is open floor, pass it as ${FLOOR_CHARS}.`,
  hiddenWall: (places: readonly string[]) =>
    `A mark may hide an underscore (at ${places.join(" and ")}), and the way depends on that wall. Put an underscore or a space in the mark's place. ${GIVE_ENDS}`,
  emptyFloor: (floor: number) => `There is no maze under the heading of floor ${floor}.`,
  floorDiffers: (floor: number) => `Floor ${floor} differs in size from floor 1.`,
  stairsBelow: "Stairs lead down from the lowest floor.",

  // Ends
  noSuchMark: (mark: string) => `There is no mark ${mark} in this maze.`,
  twoStarts: (mark: string, first: string, second: string) =>
    `${mark} marks a start at both ${first} and ${second}. Remove one, or pass it as ${FLOOR_CHARS} and give ${option("start")}.`,
  tooManyGoals: (mark: string) => `Too many places are marked ${mark} to be goals.`,
  unknownMarks: (marks: readonly string[]) =>
    `${marks.join(", ")} could mark the start or the goal of this maze. Say which with ${option("startChar")} and ${option("goalChar")}, or list what is no mark in ${FLOOR_CHARS}.`,
  endsUnclear: (numbers: string) =>
    `The numbers ${numbers} beside this maze may give its ends, but it is not clear how. ${GIVE_ENDS}`,
  endsNotNumbers: (word: string) => `This text gives an end by ${word}, and not by numbers. ${GIVE_ENDS}`,
  endsTwoWays: (numbers: string) =>
    `The ends ${numbers} could be row,col or x,y, counted from 0 or from 1, and more than one of these fits. ${GIVE_ENDS}`,
  endsMisplaced: (numbers: string) =>
    `The ends ${numbers} that this text gives are in a wall, off the grid or away from their marks. ${GIVE_ENDS}`,
  endsInOpenSide: (side: string) =>
    `This maze's ${side} wall has gaps that its ends do not explain, as if it had been cut off. If it is whole, give the ends with ${option("start")} and ${option("goal")}.`,

  // Lists of each cell's walls
  cellsMissing: (count: number, all: number) => `This list of walls has only ${count} of its maze's ${all} cells.`,
  cellsDisagree: (at: string) => `The cell at ${at} and its neighbor disagree about the wall between them.`,
  cellsUneven: "The rows of this list of walls differ in length. Was it cut off?",
  cellsUnwalled: "Much of the outer wall around these cells is missing. Was the list cut off?",
  cellsOfNoSize: (count: number) =>
    `These ${count} bytes are not the walls of a maze of any size. Was the file cut off?`,
  cellsOfSeveral: (count: number) => `This data holds the cells of ${count} mazes. Save each on a line of its own.`,

  // Moving AI maps
  mapRows: (stated: number, rows: number) => `This map's header gives ${stated} rows, but ${rows} follow it.`,
  mapCols: (stated: number, row: number, cols: number) =>
    `This map's header gives ${stated} columns, but row ${row} has ${cols}.`,
  mapTile: (tile: string, at: string) => `${tile} at ${at} is no tile of a Moving AI map.`,

  // Saved mazes and graphs
  badJson: (cause: string) => `This JSON is damaged or cut off: ${cause}.`,
  tiled: "Tiled maps are written but not read. Export the layer as CSV, or keep the maze as JSON.",
  book: "This is a book file, not one maze. Open it with mazewright book, or in the studio's Print.",
  newer: "This maze was saved by a newer Mazewright. Update to open it.",
  damaged: (field: string, need: string) => `This maze's ${field} must be ${need}.`,
  aWholeNumber: "a whole number",
  aList: "a list",
  objects: "a list of objects",
  aPosition: "[row, col] or [row, col, floor]",
  oneOf: (names: readonly string[]) => `one of: ${names.join(", ")}`,
  rowStrings: (count: number) => `a list of ${count} strings, one for each row`,
  rowOfDigits: (length: number) => `${length} characters, each a digit, a letter, -, _ or a dot`,
  aCost: (most: number) => `from 1 to ${most}`,
  aNodeId: "the id of a node",
  someNodes: "a list of at least one cell",
  differentNodes: "different from each other in id and in place",
  tilesApart: "In a tile maze, every two floor tiles that touch must be joined.",
  oneWayPassage: (at: string, side: number) =>
    `The cell at ${at} is open on side ${side}, but no passage leads back to it from there.`,
  nodesWithoutPlace: 'This graph is not a maze: its nodes have no "row" and "col".',
  noSuchNode: (field: string, id: string) => `The ${field} ${id} is no node of this graph.`,
  farEdge: (from: string, to: string) => `An edge of this graph joins ${from} and ${to}, which are not neighbors.`,
};

export const READ = /* @__PURE__ */ messages("read", read);
