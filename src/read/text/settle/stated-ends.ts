// Gives a reading the ends that its notes state, and asks about numbers that it leaves unexplained.

import { READ } from "../../../i18n/en/read.ts";
import { MazeError, quote } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { Position } from "../../../maze/position.ts";
import type { Marks } from "../../found.ts";
import { pairsOf, type Pair, type Statement } from "./notes.ts";
import type { TextReading } from "../reading.ts";

const shown = (numbers: readonly number[]): string => quote(numbers.slice(0, 20).join(" "));
const keyOf = (places: unknown): string => JSON.stringify(places);
const isComplete = ({ start, goals = [] }: Marks): boolean => start !== undefined && goals.length > 0;

/** The marks in the maze, with those that the notes add. */
export function withStatedEnds(
  reading: TextReading,
  statements: readonly Statement[],
  marks: Marks,
  mayBeXY: boolean,
): Marks {
  const [starts, goals] = (["start", "goal"] as const).map((role) => statedPairs(reading, statements, role));
  if (starts.length > 1) throw new MazeError(READ.endsUnclear(shown(starts.flatMap(numbersOf))));
  const pairsAreNamed = [...starts, ...goals].every(({ isNamed }) => isNamed);
  if (starts.length + goals.length > 0) return locate(reading, starts.at(0), goals, marks, mayBeXY && !pairsAreNamed);

  const numbers = bareNumbers(reading, statements);
  if (numbers.length === 0 || isComplete(marks)) return marks;
  const pairs = pairsOf({ numbers, axes: [] });
  if (pairs.length !== 2 && !isWay(pairs)) throw new MazeError(READ.endsUnclear(shown(numbers)));
  return locate(reading, pairs[0], pairs.slice(-1), marks, !(reading.unit === "cell" && reading.list?.isXFirst));
}

function statedPairs({ signs }: TextReading, statements: readonly Statement[], role: Statement["role"]): Pair[] {
  const stated = statements.filter((statement) => statement.role === role && statement.numbers.length > 0);
  const plain = stated.filter(({ isWeak }) => !isWeak);
  const lists = (plain.length > 0 ? plain : stated).flatMap((statement): Pair[][] => {
    const { numbers, isAssigned, isWeak } = statement;
    // `START = 2` says which value marks the start.
    const marked = isAssigned && numbers.length === 1 && signs.get(String(numbers[0]));
    const pairs = marked
      ? marked.map(({ row, col }) => ({ first: row, second: col, isNamed: true }))
      : pairsOf(statement);
    if (pairs.length > 0) return [pairs];
    if (isAssigned && !isWeak && signs.size === 0) throw new MazeError(READ.endsUnclear(shown(numbers)));
    return [];
  });
  if (new Set(lists.map(keyOf)).size > 1) throw new MazeError(READ.endsUnclear(shown(lists.flat().flatMap(numbersOf))));
  return lists[0] ?? [];
}

function numbersOf({ first, second }: Pair): number[] {
  return [first, second];
}

function isWay(pairs: readonly Pair[]): boolean {
  const isStep = (a: Pair, b: Pair): boolean => Math.abs(a.first - b.first) + Math.abs(a.second - b.second) === 1;
  return pairs.length > 2 && pairs.slice(1).every((pair, at) => isStep(pair, pairs[at]));
}

/** The numbers without a label, less a count of one maze, its size and the numbers of its columns. */
function bareNumbers({ found: { rows, cols } }: TextReading, statements: readonly Statement[]): number[] {
  const isRuler = (line: number[]): boolean =>
    line.length >= Math.min(5, Math.max(3, cols)) && line.every((number, at) => number % 10 === (line[0] + at) % 10);
  const lines = statements.flatMap(({ role, numbers }) => (role === "bare" && !isRuler(numbers) ? [numbers] : []));
  if (lines.length > 1 && lines[0].join() === "1") lines.shift();
  // A maze of tiles may give its size in cells.
  const sizes = [1, 2].flatMap((scale) => {
    const [height, width] = [rows, cols].map((length) => (length - scale + 1) / scale);
    return [[height, width], [width, height], ...(height === width && lines[0]?.length === 1 ? [[height]] : [])];
  });
  const numbers = lines.flat();
  return numbers.slice(sizes.find((size) => size.every((length, at) => numbers[at] === length))?.length ?? 0);
}

/**
 * A pair may be row,col or x,y, and count from 0 or from 1. A labeled one is read the usual way unless that is off
 * the grid. Otherwise just one of the ways must put the ends on floor, and on their marks if they have any.
 */
function locate(
  reading: TextReading,
  start: Pair | undefined,
  goals: Pair[],
  marks: Marks,
  isOpenToDoubt: boolean,
): Marks {
  const { found } = reading;
  const { rows, cols } = found;
  const list = reading.unit === "cell" ? reading.list : undefined;
  const pairs = start ? [start, ...goals] : goals;
  const ways = [0, 1, 2, 3].map((way) =>
    pairs.map(({ first, second, isNamed }): Position => {
      const isSwapped = (way % 2 === 1) !== (!isNamed && list?.isXFirst === true);
      const [row, col] = isSwapped ? [second, first] : [first, second];
      const count = (index: number, length: number): number => (index < 0 ? length + index : index - (way >> 1));
      return list?.locate?.(row, col) ?? { row: count(row, rows), col: count(col, cols) };
    }),
  );
  const isOnGrid = ({ row, col }: Position): boolean => row >= 0 && row < rows && col >= 0 && col < cols;
  const isFloor = ({ row, col }: Position): boolean => !("isWall" in found) || found.isWall[row * cols + col] === 0;
  const isUsual = !isOpenToDoubt && !marks.start && !marks.goals?.length && ways[0].every(isOnGrid);
  const fits = (isUsual ? [ways[0]] : ways)
    .filter((places) => places.every((place) => isOnGrid(place) && isFloor(place)))
    .map((places) => ({
      start: start ? places[0] : marks.start,
      goals: goals.length > 0 ? places.slice(-goals.length) : marks.goals,
    }))
    .filter((ends) => !marks.start || keyOf(ends.start) === keyOf(marks.start))
    .filter((ends) => !marks.goals?.length || keyOf(ends.goals) === keyOf(marks.goals));
  if (new Set(fits.map(keyOf)).size === 1) return fits[0];
  throw new MazeError((fits.length === 0 ? READ.endsMisplaced : READ.endsTwoWays)(shown(pairs.flatMap(numbersOf))));
}

/** Where the ends are only a default, places under a label that we do not know may be the real ones. */
export function checkOtherPlaces(maze: Maze, statements: readonly Statement[]): void {
  const { rows, cols, start, goal } = maze;
  const isPlace = ({ first, second }: Pair): boolean =>
    [0, 1].some(
      (base) =>
        maze.has({ row: first - base, col: second - base }) || maze.has({ row: second - base, col: first - base }),
    );
  const known = [start, goal, { row: rows, col: cols }].flatMap(({ row, col }) => [`${row},${col}`, `${col},${row}`]);
  const unread = statements.find(({ numbers, isWeak }) => numbers.length === 0 && !isWeak)?.unread;
  if (unread) throw new MazeError(READ.endsNotNumbers(quote(unread)));
  for (const statement of statements.filter(({ role }) => role === "other")) {
    const pairs = pairsOf(statement);
    const places = isWay(pairs) ? [pairs[0], pairs[pairs.length - 1]] : pairs;
    const isZeros = statement.numbers.every((number) => number === 0);
    if (!isZeros && places.every(isPlace) && places.some((place) => !known.includes(numbersOf(place).join())))
      throw new MazeError(READ.endsUnclear(shown(statement.numbers)));
  }
}

/** A stated size that has the maze's width but more rows shows that some were lost. */
export function checkStatedSize({ found: { rows, cols } }: TextReading, statements: readonly Statement[]): void {
  const first = statements.find(({ role }) => role === "bare");
  for (const statement of statements.filter((other) => other.role === "size" || other === first)) {
    const size = pairsOf(statement).at(0);
    if (!size) continue;
    const stated = size.second === cols ? size.first : size.first === cols && !size.isNamed ? size.second : 0;
    if (stated > rows) throw new MazeError(READ.rowsMissing(stated, rows));
  }
}
