import { MAZE, USING } from "../i18n/en/maze.ts";
import type { Art, EndArt } from "./art.ts";
import { MazeError, nameIn } from "./error.ts";
import { Grid, NO_CELL, type Cell, type GridPlan } from "./grid.ts";
import { describePosition, type Position } from "./position.ts";
import type { Room } from "./rooms.ts";
import type { RuleName } from "./rules/index.ts";
import type { Piece } from "./rules/pieces.ts";
import { hasSide, listSides, type Side } from "./sides.ts";
import type { Spec } from "./spec.ts";

/** `cell` where walls are lines between cells, `tile` where a wall takes a place of its own. */
export type Unit = "cell" | "tile";

/** What gave a maze its ends. With `guess` only one is marked, and `contest` is the micromouse rule. */
export type EndsFrom = "options" | "marks" | "openings" | "guess" | "contest" | "corners";

/** A gap in the outer wall. It is only drawn: no move leads through it. */
export interface Opening {
  readonly cell: Cell;
  readonly side: Side;
}

export interface MazeParts extends EndArt {
  readonly grid: Grid;
  /** Per cell: the sides with a passage to a neighbor. */
  readonly open: Uint8Array;
  readonly startCell: Cell;
  /** One or more; the nearest counts. */
  readonly goalCells: readonly Cell[];
  readonly openings?: readonly Opening[];
  /** Per cell: what it costs to enter, 1 or more. Left out where all cost 1. */
  readonly costs?: Uint8Array;
  /** A tile maze is a square grid whose mask is its floor tiles, with every neighbor linked. */
  readonly unit?: Unit;
  readonly endsFrom?: EndsFrom;
  /** How one moves through it. Left out for plain walking. */
  readonly rules?: RuleName;
  /** The keys, doors and the like that the rules act on. */
  readonly pieces?: readonly Piece[];
  /** Those of a dungeon, in cells. */
  readonly rooms?: readonly Room[];
  /** Only on a maze that is exactly as it was generated. */
  readonly spec?: Spec;
}

/** A maze as plain data, which `postMessage` can carry. */
export type MazeData = Omit<MazeParts, "grid"> & { readonly plan: GridPlan };

/** A maze with its start and goal. It never changes: each edit gives a new one. */
export class Maze implements MazeParts {
  readonly grid: Grid;
  readonly open: Uint8Array;
  readonly startCell: Cell;
  readonly goalCells: readonly Cell[];
  readonly openings: readonly Opening[];
  readonly costs: Uint8Array | undefined;
  readonly unit: Unit;
  readonly endsFrom: EndsFrom;
  readonly rules: RuleName | undefined;
  readonly pieces: readonly Piece[] | undefined;
  readonly startArt: Art | undefined;
  readonly goalArt: Art | undefined;
  readonly rooms: readonly Room[] | undefined;
  readonly spec: Spec | undefined;

  /** The maze takes over the arrays: do not write to them afterwards. */
  constructor(parts: MazeParts) {
    this.grid = parts.grid.settled(parts.open, parts.openings ?? []);
    this.open = parts.open;
    this.startCell = parts.startCell;
    this.goalCells = parts.goalCells;
    this.openings = parts.openings ?? [];
    this.costs = parts.costs;
    this.unit = parts.unit ?? "cell";
    this.endsFrom = parts.endsFrom ?? "corners";
    this.rules = parts.rules;
    this.pieces = parts.pieces;
    this.startArt = (parts.spec ?? parts).startArt;
    this.goalArt = (parts.spec ?? parts).goalArt;
    this.rooms = parts.rooms;
    this.spec = parts.spec;
    Object.freeze(this);
  }

  /**
   * Rebuilds a maze from `toData`, as in a worker.
   *
   * @throws {MazeError} If the data is anything else, such as what is left of it after `JSON.stringify`.
   */
  static fromData(data: MazeData): Maze {
    const grid = isPlan(data?.plan) && new Grid(data.plan);
    if (!grid || !fitsGrid(data, grid)) throw new MazeError(MAZE.notMazeData);
    return new Maze({ ...data, grid });
  }

  toData(): MazeData {
    const { grid, ...parts }: MazeParts = this;
    return { ...parts, plan: grid.plan };
  }

  /** Rings, on a polar grid. */
  get rows(): number {
    return this.grid.rows;
  }

  /** The cells of the outer ring, on a polar grid. */
  get cols(): number {
    return this.grid.cols;
  }

  get floors(): number {
    return this.grid.floors;
  }

  get start(): Position {
    return this.grid.positionOf(this.startCell);
  }

  /** The first of `goals`. */
  get goal(): Position {
    return this.grid.positionOf(this.goalCells[0]);
  }

  /** Reaching any of these solves the maze. */
  get goals(): Position[] {
    return this.goalCells.map((cell) => this.grid.positionOf(cell));
  }

  /** Whether one can stand there: on the grid, inside its shape and not on a wall tile. */
  has(position: Position): boolean {
    return this.grid.cellAt(position) !== NO_CELL;
  }

  /** The cells next to this one, with or without a wall between. */
  neighbors(position: Position): Position[] {
    return this.behind(position, this.grid.sides);
  }

  /** The cells that one move from here can reach. */
  exits(position: Position): Position[] {
    return this.behind(position, this.open);
  }

  /** Whether one move leads from one position to the other. */
  isOpen(from: Position, to: Position): boolean {
    const cell = this.grid.cellAt(from);
    const side = this.grid.sideToward(cell, this.grid.cellAt(to));
    return side >= 0 && hasSide(this.open[cell], side);
  }

  /** What it costs to enter a cell: 1, or more on terrain. */
  costAt(position: Position): number {
    const cell = this.grid.requireCell(position);
    return this.costs?.[cell] ?? 1;
  }

  /** A copy with a passage between two neighbors. */
  openWall(a: Position, b: Position): Maze {
    return this.withWall(a, b, "link");
  }

  /** A copy with a wall between two neighbors. */
  closeWall(a: Position, b: Position): Maze {
    return this.withWall(a, b, "unlink");
  }

  /** A copy of a tile maze in which one tile is wall or floor. */
  withTile(position: Position, tile: "wall" | "floor"): Maze {
    const { grid } = this;
    nameIn({ wall: 0, floor: 0 }, tile, "tile");
    if (this.unit !== "tile") throw new MazeError(MAZE.wallsAreLines);
    const slot = grid.with({ mask: undefined }).requireCell(position);
    const isNeeded = slot === this.startCell || this.goalCells.includes(slot) || grid.sides[slot] > 0b1111;
    if (tile === "wall" && isNeeded) throw new MazeError(MAZE.neededTile);
    const mask = grid.plan.mask?.slice() ?? grid.sides.map((_, other) => Number(grid.has(other)));
    mask[slot] = tile === "floor" ? 1 : 0;
    const changed = grid.with({ mask });
    const openings = this.openings.filter(({ cell }) => changed.has(cell));
    return withoutWalledPieces(this.with({ grid: changed, open: changed.sides, openings }));
  }

  /** A copy with other pictures at its ends, or none where one is `undefined`. It keeps its spec. */
  withArt(art: EndArt): Maze {
    return this.with({ ...art, spec: this.spec && { ...this.spec, ...art } });
  }

  /** A copy with some parts replaced. It has no spec unless `changes` gives one. */
  with(changes: Partial<MazeParts>): Maze {
    return new Maze({ ...(this as MazeParts), spec: undefined, ...changes });
  }

  private behind(position: Position, sides: Uint8Array): Position[] {
    const { grid } = this;
    const cell = grid.requireCell(position);
    return listSides(sides[cell]).map((side) => grid.positionOf(grid.neighbor(cell, side)));
  }

  private withWall(a: Position, b: Position, edit: "link" | "unlink"): Maze {
    const { grid } = this;
    if (this.unit === "tile") throw new MazeError(MAZE.wallsAreTiles);
    const cell = grid.requireCell(a);
    const side = grid.sideToward(cell, grid.requireCell(b));
    if (side < 0) throw new MazeError(MAZE.notNeighbors(describePosition(a), describePosition(b)));
    const open = this.open.slice();
    grid[edit](open, cell, side);
    return withoutWalledPieces(this.with({ open }));
  }
}

/** A new wall takes the place of what stood there, but never of a pursuer, without whom his rule has no meaning. */
function withoutWalledPieces(maze: Maze): Maze {
  const { grid, open, pieces } = maze;
  if (!pieces) return maze;
  const isWalled = ({ cell, side }: Piece): boolean =>
    !grid.has(cell) || (side !== undefined && !hasSide(open[cell], side));
  if (pieces.some((piece) => piece.kind === "pursuer" && isWalled(piece))) throw new MazeError(MAZE.neededTile);
  return maze.with({ pieces: pieces.filter((piece) => !isWalled(piece)) });
}

/** Gives the maze back, if it is one. Plain JavaScript may pass anything. */
export function checkMaze(maze: Maze): Maze {
  if (maze instanceof Maze) return maze;
  throw new MazeError(USING.notAMaze);
}

/** For the fast solvers, which know nothing but walking. */
export function checkWalkable(maze: Maze): Maze {
  if (checkMaze(maze).rules === undefined) return maze;
  throw new MazeError(USING.onlyWalks(String(maze.rules)), "unsupported");
}

function isPlan(plan: GridPlan | undefined): boolean {
  if (typeof plan?.name !== "string") return false;
  const { mask = new Uint8Array(), stairs = [] } = plan;
  return mask instanceof Uint8Array && Array.isArray(stairs);
}

function fitsGrid({ open, costs = open, startCell, goalCells, openings = [] }: MazeData, grid: Grid): boolean {
  const isPerCell = (array: unknown): boolean => array instanceof Uint8Array && array.length === grid.size;
  if (![open, costs].every(isPerCell) || ![goalCells, openings].every(Array.isArray)) return false;
  for (let cell = 0; cell < grid.size; cell++) if (open[cell] & ~grid.sides[cell]) return false;
  const ends = [startCell, ...goalCells, ...openings.map((opening) => opening?.cell)];
  return goalCells.length > 0 && ends.every((cell) => Number.isInteger(cell) && grid.has(cell));
}
