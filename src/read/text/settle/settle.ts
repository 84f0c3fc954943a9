// Makes a maze of a reading and the notes around it, or asks about what they leave open.

import { withEnds } from "../../../generate/with-ends.ts";
import { READ } from "../../../i18n/en/read.ts";
import { MazeError, quote } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import { describePosition } from "../../../maze/position.ts";
import { countSides } from "../../../maze/sides.ts";
import { distancesFromCell, UNREACHED } from "../../../solve/distances.ts";
import { solve } from "../../../solve/solve.ts";
import { hasOuterWall, lineMaze, tileMaze, type FoundTiles, type Marks } from "../../found.ts";
import { endsIn, givesEnds, refuseUnused, type ParseOptions } from "../../options.ts";
import { outerWall, shortSide } from "../../outer-wall.ts";
import { checkLastLine } from "./cut-off.ts";
import { mentionsXY } from "./labels.ts";
import { tooVaried } from "../char-grid.ts";
import { readStatements } from "./notes.ts";
import { chooseWall } from "./polarity.ts";
import type { LineReading, TextReading, TileReading } from "../reading.ts";
import { checkOtherPlaces, checkStatedSize, withStatedEnds } from "./stated-ends.ts";

/** The marks that a reading's ends come from. */
type Marking = (reading: TextReading) => Marks;

export function settle(reading: TextReading, marks: Marks, notes: string, options: ParseOptions): Maze {
  const statements = readStatements(notes);
  checkStatedSize(reading, statements);
  const isGiven = givesEnds(options);
  const marksOf: Marking = (own) =>
    isGiven ? { ...marks, orElse: undefined } : withStatedEnds(own, statements, marks, mentionsXY(notes));
  const maze =
    reading.unit === "tile" ? settleTiles(reading, marksOf, notes, options) : settleLines(reading, marksOf, options);
  if (!isGiven && maze.endsFrom !== "marks") checkOtherPlaces(maze, statements);
  return maze;
}

function settleTiles(reading: TileReading, marksOf: Marking, notes: string, options: ParseOptions): Maze {
  const build = (found: FoundTiles): Maze => tileMaze({ ...found, marks: marksOf({ ...reading, found }) });
  if (options.wallChars !== undefined) return build(reading.found);
  const found = chooseWall(reading, notes, (candidate) => {
    try {
      return withEnds(build(candidate), { start: options.start, goal: options.goal });
    } catch (error) {
      // A question about the ends remains whichever value is the wall.
      if (error instanceof MazeError && !/endsTwoWays|endsUnclear/.test(error.reason.key)) return undefined;
      throw error;
    }
  });
  const side = shortSide(outerWall(found));
  if (side && !reading.hasDottedFloor) throw new MazeError(READ.wallStopsShort(READ[side]));
  const maze = build(found);
  if (!reading.hasDottedFloor || maze.endsFrom !== "marks") {
    if (side) throw new MazeError(READ.wallStopsShort(READ[side]));
    if (!givesEnds(options)) checkLastLine(maze, found);
  }
  const isNarrow = Math.min(found.rows, found.cols) < 3;
  if (isNarrow && [...reading.signs.keys()].some((name) => /\d/.test(name)) && !givesEnds(options)) throw tooVaried();
  const header = maze.endsFrom === "corners" && notes.split("\n").find((line) => namesColumns(line, found.cols));
  if (header && !hasOuterWall(maze.grid)) throw new MazeError(READ.namedColumns(quote(header.trim())));
  return maze;
}

/** Columns that are only counted, or all have one unit, say nothing of what a table is about. */
function namesColumns(line: string, cols: number): boolean {
  const names = line.trim().split(/^\w( +\w)+$/.test(line.trim()) ? / +/ : /[,;\t]/, cols + 2);
  const stems = names.map((name) => /^[\s"]*(\p{L}[\p{L} _-]*)\d*[\s"]*$/u.exec(name)?.[1]);
  return [cols, cols + 1].includes(names.length) && !stems.includes(undefined) && new Set(stems).size > 1;
}

function settleLines(reading: LineReading, marksOf: Marking, options: ParseOptions): Maze {
  const { found, list, hidden = [] } = reading;
  if (list) refuseUnused(options, READ.aCellList);
  const marks = marksOf(reading);
  const open = lineMaze({ ...found, marks });
  if (list?.isContest && open.endsFrom !== "marks")
    return withEnds(open, { ends: "center" }).with({ openings: open.openings, endsFrom: "contest" });
  const side = found.isAbsent || list || open.endsFrom === "marks" ? undefined : shortSide(outerWall(found), "cell");
  if (side && !givesEnds(options)) throw new MazeError(READ.endsInOpenSide(READ[side]));
  if (!found.isAbsent && !list && !givesEnds(options)) checkLastLine(open, found);
  if (hidden.length === 0) return open;

  const northWalls = found.northWalls.slice();
  for (const { row, col } of hidden) northWalls[(row + 1) * found.cols + col] = 1;
  const shut = lineMaze({ ...found, northWalls, marks });
  // In a maze that is whole and has no loop, one more gap would make the only loop.
  if (isPerfect(shut)) return shut;
  const [stepsIfOpen, stepsIfShut] = [open, shut].map((maze) => solve(withEnds(maze, endsIn(options)))?.steps);
  // Under a rule, a wall off the walker's way may matter too.
  if (stepsIfOpen === stepsIfShut && !options.rules) return open;
  throw new MazeError(READ.hiddenWall(hidden.slice(0, 4).map(describePosition)));
}

function isPerfect(maze: Maze): boolean {
  const passages = maze.open.reduce((sum, sides) => sum + countSides(sides), 0) / 2;
  const reached = distancesFromCell(maze, maze.startCell).filter((steps) => steps !== UNREACHED).length;
  return reached === maze.grid.cellCount && passages === reached - 1;
}
