// Refusals while making, solving and coding a maze.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";
import { withArticle } from "./article.ts";

const making = {
  unknownChoice: (name: string, given: string, choices: readonly string[]) =>
    `Unknown ${name} ${given}. Choose from: ${choices.join(", ")}.`,
  onlyOne: (first: string, second: string) => `Give only one of ${option(first)} and ${option(second)}.`,
  mustBe: (name: string, expected: string, given?: string) =>
    `${option(name)} must be ${expected}${given ? `, not ${given}` : ""}.`,
  aNumber: "a number",
  aWholeNumber: (least: number, most?: number) =>
    most ? `a whole number from ${least} to ${grouped(most)}` : `a whole number, ${least} or more`,
  aShare: "a number from 0 to 1",
  aString: "a string",
  aStringOrNumber: "a string or a number",
  aBoolean: "a boolean",
  anObject: "an object",
  anArt: "a name, an emoji, or a picture from readArt",
  bytes: "a file's bytes, as a Uint8Array",
  notMazeData: "This is not a maze's data, as toData gives it.",
  notAPosition: "A position must be { row, col }, with numbers.",
  badSize: (name: string, given: string, least: number) =>
    `${option(name)} should be ROWSxCOLS or one number, each ${least} or more, such as 15x17, not ${given}.`,
  tooManyCells: (cells: number, limit: number) =>
    `That maze has ${grouped(cells)} cells; the limit is ${grouped(limit)}.`,

  needsSquareGrid: (name: string, grid: string) => `${option(name)} needs a square grid, not ${withArticle(grid)} one.`,
  notOnGrid: (name: string, grid: string) => `${option(name)} cannot go with ${option("grid", grid)}.`,
  needsWholeRows: (algorithm: string, obstacle: string, others: readonly string[]) =>
    `${option("algorithm", algorithm)} needs whole rows of square cells, so it cannot make ${obstacle}. These can: ${others.join(", ")}.`,
  aGrid: (grid: string) => `${withArticle(grid)} grid`,
  severalFloors: "several floors",
  aShape: "a shape",
  tooManyRooms: (count: number, most: number) =>
    `Only ${most} of the ${count} rooms fit. Ask for fewer, or for a larger size.`,
  takesNoPick: `${option("pick")} needs ${option("algorithm", "growing-tree")}.`,
  takesNoOrigin: (algorithm: string) =>
    `${option("algorithm", algorithm)} does not grow from one cell, so it takes no ${option("origin")}.`,
  needsRules: (name: string) => `${option(name)} needs ${option("rules")}.`,
  needsFlatSquares: (rules: string) => `${option("rules", rules)} needs one floor of square cells, with no bridges.`,
  notForPuzzles: (name: string) => `A puzzle is shaped by its rule, so it takes no ${option(name)}.`,
  puzzlesNotLoaded: "In a browser, first await loadPuzzles().",
  tooFewMazes: (found: number, tries: number) =>
    `This size has too few different mazes: ${grouped(found)} turned up, and no new one in ${grouped(tries)} more tries. Ask for fewer, or for a larger size.`,
  gradeOutOfReach: (grade: string, tries: number, seen: readonly string[]) =>
    `No ${grade} maze turned up in ${grouped(tries)} tries: with these options they came out ${seen.join(" or ")}. Try another size, algorithm or ends.`,

  wallsAreLines: "This maze's walls are lines: use openWall or closeWall.",
  wallsAreTiles: "This maze's walls are tiles: use withTile.",
  neededTile: "The start, the goal, stairs and the Minotaur's tile cannot become wall.",
  leftOut: (cell: string) => `The algorithm left out the cell ${cell}.`,
  madeLoop: (a: string, b: string) => `Linking ${a} and ${b} makes a loop, but the other options need a perfect maze.`,
  notNeighbors: (first: string, second: string) => `${first} and ${second} are not neighbors.`,
};

/** Of drawing, printing and solving a maze. */
const using = {
  missedWay: "The solver found no way, but there is one.",
  wrongEnds: (first: string, last: string) =>
    `The solver's way runs from ${first} to ${last}, not from the start to a goal.`,
  steppedThroughWall: (from: string, to: string) => `The solver's way steps through a wall, from ${from} to ${to}.`,
  oneOf: (choices: readonly number[]) => `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`,
  badPosition: (given: string) => `The position ${given} should be ROW,COL or ROW,COL,FLOOR, such as 0,3.`,
  anArray: "an array",
  aFunction: "a function",
  aPath: "a path, as in solve(maze).path, or an array of positions",
  distances: "what distancesFrom gives",
  shapes: "true, or an array of shapes",
  mazes: "an array of mazes",
  notAMaze: "The maze must be a Maze, as generate, parseText and fromCode give.",
  languageNotLoaded: (language: string) =>
    `In a browser, first await loadLanguage("${language}"), from "mazewright/print".`,
  ofAnotherMaze: (name: string) => `${option(name)} belongs to another maze, of another size or grid.`,
  throughWall: (from: string, to: string) =>
    `${option("solution")} does not fit this maze: no passage leads from ${from} to ${to}.`,
  tooManySteps: "This run has too many steps to record.",
  onlyWalks: (rules: string) => `This works by plain walking only, and the maze has ${option("rules", rules)}.`,
  wallFollowerLoops:
    "The wall follower came back to the start: a loop keeps its wall from the goal. There is a way, and any other solver finds it.",
};

/** Of its code. */
const codes = {
  notACode: (given: string) => `${given} is not a maze code. One looks like mz1-… and has only letters and digits.`,
  codeTooLong: (limit: number) => `A maze code has at most ${limit} characters.`,
  newerCode: "This maze code comes from a newer Mazewright. Update to open it.",
  aCode: "maze code",
  damaged: (what: string) => `This ${what} is damaged: it may be cut short or have a wrong letter.`,
};

export const maze = /* @__PURE__ */ Object.assign({}, making, using, codes);

// A bundler keeps or drops each of these whole, so a page that only generates mazes gets the first alone.
export const MAZE = /* @__PURE__ */ messages("maze", making);
export const USING = /* @__PURE__ */ messages("maze", using);
export const CODES = /* @__PURE__ */ messages("maze", codes);
