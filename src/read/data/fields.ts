// Reads the fields that `describeMaze` writes. Nothing in a file is trusted.

import { GRID_CHECKS } from "../../i18n/en/grid.ts";
import { READ } from "../../i18n/en/read.ts";
import { fromCode } from "../../code/code.ts";
import type { Art, EndArt } from "../../maze/art.ts";
import { checkTotalCost } from "../../maze/costs.ts";
import { MazeError, quote } from "../../maze/error.ts";
import { checkFeatures } from "../../maze/features.ts";
import { Grid, type Cell, type Crossing } from "../../maze/grid.ts";
import { GRIDS } from "../../maze/lattices/index.ts";
import { Maze, type EndsFrom, type MazeParts, type Unit } from "../../maze/maze.ts";
import { parseOutline } from "../../maze/outline.ts";
import type { Position } from "../../maze/position.ts";
import { RULES } from "../../maze/rules/index.ts";
import { cellsOfPiece } from "../../maze/rules/pieces.ts";
import { withRules, type PlacedPiece } from "../../maze/rules/placed.ts";
import { haveSameWalls } from "../../maze/same-walls.ts";
import { EAST, SOUTH } from "../../maze/sides.ts";
import type { Message } from "../../i18n/message.ts";
import { packCrossings } from "../../maze/crossings.ts";
import { ART_OPTIONS } from "../../options/maze.ts";
import { FORMAT, VERSION } from "../../write/data/saved.ts";

export type Fields = Readonly<Record<string, unknown>>;

const UNITS = { cell: 0, tile: 0 };
const ENDS_FROM = { options: 0, marks: 0, openings: 0, guess: 0, contest: 0, corners: 0 } satisfies Record<EndsFrom, 0>;
const TUNNELS = { across: EAST, down: SOUTH };

export function damaged(field: string, need: Message): MazeError {
  return new MazeError(READ.damaged(quote(field), need));
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function wholeNumber(value: unknown, field: string): number {
  if (typeof value !== "number" || !Number.isSafeInteger(value) || value < 0) throw damaged(field, READ.aWholeNumber);
  return value;
}

/** A list that is left out is empty. */
export function listOf(value: unknown, field: string): unknown[] {
  if (value === undefined) return [];
  if (!Array.isArray(value)) throw damaged(field, READ.aList);
  return value;
}

export function objectsOf(value: unknown, field: string): Fields[] {
  const list = listOf(value, field);
  if (!list.every(isFields)) throw damaged(field, READ.objects);
  return list;
}

export function positionOf(value: unknown, field: string): Position {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3) throw damaged(field, READ.aPosition);
  const [row, col, floor] = value.map((number) => wholeNumber(number, field));
  return { row, col, floor };
}

export function choice<Table extends object>(table: Table, value: unknown, field: string): keyof Table {
  if (typeof value === "string" && Object.hasOwn(table, value)) return value as keyof Table;
  throw damaged(field, READ.oneOf(Object.keys(table)));
}

/** The grid with every cell in place, and the unit. */
export function readGrid(fields: Fields): { bare: Grid; unit: Unit } {
  const { version, grid = "square", rows, cols, floors = 1, unit = "cell" } = fields;
  if (wholeNumber(version, "version") > VERSION) {
    throw new MazeError(READ.newer, "version");
  }
  const name = choice(GRIDS, grid, "grid");
  const { outline, cells } = isFields(fields.shape) ? fields.shape : ({} as Fields);
  const bare = new Grid({
    name,
    ...(GRIDS[name].followsOutline && { shape: { outline: String(outline), cells: wholeNumber(cells, "shape") } }),
    rows: wholeNumber(rows, "rows"),
    cols: wholeNumber(cols, "cols"),
    floors: wholeNumber(floors, "floors"),
  });
  return { bare, unit: choice(UNITS, unit, "unit") };
}

/** A mask that leaves out no cell is dropped, unless it is of tiles. */
export function withMask(bare: Grid, mask: Uint8Array, unit: Unit): Grid {
  const isWhole = mask.reduce((count, inside) => count + inside, 0) === bare.cellCount;
  return isWhole && unit === "cell" ? bare : bare.with({ mask });
}

/** Adds the stairs, and the crossings that the fields list. A directed graph names each flight twice. */
export function withFeatures(grid: Grid, fields: Fields, flights: readonly Cell[], unit: Unit): Grid {
  const stairs = [...new Set(flights)];
  const crossings = objectsOf(fields.crossings, "crossings").map(({ at, tunnel }): Crossing => ({
    cell: grid.requireCell(positionOf(at, "crossings"), GRID_CHECKS.crossing),
    tunnel: TUNNELS[choice(TUNNELS, tunnel, "tunnel")],
  }));
  checkFeatures(grid, { stairs, crossings, unit });
  return stairs.length + crossings.length > 0 ? grid.with({ stairs, crossings: packCrossings(crossings) }) : grid;
}

/** Adds the ends. `cellOf` reads the form in which the format refers to a cell. */
export function finishMaze(
  fields: Fields,
  parts: Pick<MazeParts, "grid" | "open" | "costs" | "unit">,
  cellOf: (value: unknown, field: "start" | "goal") => Cell,
  readPieces: () => PlacedPiece[],
): Maze {
  const { grid, open, unit } = parts;
  if (unit === "tile" && open.some((sides, cell) => sides !== grid.sides[cell])) {
    throw new MazeError(READ.tilesApart);
  }
  if (parts.costs) checkTotalCost(grid, parts.costs);
  const openings = objectsOf(fields.openings, "openings").map(({ at, side }) => ({
    cell: grid.requireCell(positionOf(at, "openings"), GRID_CHECKS.opening),
    side: wholeNumber(side, "side"),
  }));
  const rooms = objectsOf(fields.rooms, "rooms").map(({ at, rows, cols }) => ({
    ...grid.positionOf(grid.requireCell(positionOf(at, "rooms"), GRID_CHECKS.room)),
    rows: wholeNumber(rows, "rows"),
    cols: wholeNumber(cols, "cols"),
  }));
  checkFeatures(grid, { openings, rooms, unit });
  const goals = listOf(fields.goals, "goals");
  const plain = new Maze({
    ...parts,
    openings,
    rooms: rooms.length > 0 ? rooms : undefined,
    startCell: cellOf(fields.start, "start"),
    goalCells: (goals.length > 0 ? goals : [fields.goal]).map((goal) => cellOf(goal, "goal")),
    endsFrom: choice(ENDS_FROM, fields.endsFrom ?? "marks", "endsFrom"),
  });
  const isPuzzle = fields.rules !== undefined || (fields.format === FORMAT && fields.pieces !== undefined);
  const maze = isPuzzle ? withRules(plain, choice(RULES, fields.rules, "rules"), readPieces()) : plain;
  return (namedBy(fields.code, maze) ?? maze).withArt({
    startArt: artOf(fields, "startArt"),
    goalArt: artOf(fields, "goalArt"),
  });
}

function artOf(fields: Fields, field: keyof EndArt): Art | undefined {
  if (fields[field] === undefined) return undefined;
  const art = ART_OPTIONS[field].kind.check(fields[field], field);
  if (typeof art === "string") return art;
  parseOutline(art.outline);
  return { outline: art.outline };
}

/** The maze that a code names, if it is this one. Where a file was edited, its walls count and its code does not. */
function namedBy(code: unknown, maze: Maze): Maze | undefined {
  if (typeof code !== "string") return undefined;
  try {
    const named = fromCode(code, { maxCells: maze.grid.kind.countCells(maze.grid.plan) * maze.floors });
    const contentsOf = ({ startCell, goalCells, openings, rooms, rules, pieces = [] }: Maze): string => {
      const places = pieces.map((piece) => {
        const cells = cellsOfPiece(maze.grid, piece);
        return [piece.kind, piece.group, piece.kind === "one-way" ? cells : cells.sort((a, b) => a - b)].join();
      });
      return JSON.stringify([startCell, goalCells, openings, rooms, rules, places.sort()]);
    };
    const costsMore = (cost: number, cell: Cell): boolean => maze.grid.has(cell) && cost !== (named.costs?.[cell] ?? 1);
    const haveSameCosts = maze.costs ? !maze.costs.some(costsMore) : !named.costs?.some((cost) => cost > 1);
    if (!haveSameWalls(named, maze) || contentsOf(named) !== contentsOf(maze) || !haveSameCosts) return undefined;
    return named.with({ spec: named.spec, endsFrom: maze.endsFrom });
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}
