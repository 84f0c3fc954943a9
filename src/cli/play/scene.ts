// What there is to see in one window on one floor, as tiles. Where walls are lines, a maze has a tile for
// each cell, each wall and each post; in a tile maze the tiles are its own.
//
//     post wall post
//     wall cell wall
//     post wall post

import { LIT, UNSEEN } from "../../game/fog.ts";
import type { Game } from "../../game/game.ts";
import { isSeen } from "../../game/news.ts";
import type { Review } from "../../game/review.ts";
import { isIcy } from "../../game/travel.ts";
import { NO_CELL, type Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import {
  DOWN,
  EAST,
  hasSide,
  NO_SIDE,
  NORTH,
  SOUTH,
  STAIRS,
  STEP_X,
  STEP_Y,
  UP,
  WEST,
  type Side,
  type Sides,
} from "../../maze/sides.ts";
import type { Rectangle } from "./frame.ts";
import type { Color } from "./palette.ts";
import { piecesOf } from "./pieces.ts";

export interface Mark {
  readonly glyph: string;
  readonly color: Color;
}

/** A route is a line, or a row of `bead`s. */
export interface Strand {
  readonly color: Color;
  readonly bead?: string;
}

export interface Tile {
  /** An `arch` is the side of a bridge: one may pass beneath it. */
  readonly ground: "floor" | "mud" | "wall" | "arch" | "outside";
  /** `UNSEEN`, `REMEMBERED` or `LIT`. */
  readonly light: number;
  strand?: Strand;
  /** The sides by which the strand leaves this tile. */
  links: Sides;
  mark?: Mark;
}

export const MARKS = {
  player: { glyph: "●", color: "player" },
  start: { glyph: "S", color: "start" },
  goal: { glyph: "G", color: "gold" },
  ghost: { glyph: "○", color: "sky" },
  up: { glyph: "▲", color: "sky" },
  down: { glyph: "▼", color: "sky" },
  both: { glyph: "◆", color: "sky" },
} as const satisfies Record<string, Mark>;

export const STRANDS = {
  trail: { color: "thread" },
  hint: { color: "gold", bead: "•" },
  best: { color: "start" },
  strayed: { color: "worn", bead: "·" },
  worst: { color: "thread", bead: "×" },
} as const satisfies Record<string, Strand>;

export function tilesAcross(maze: Maze): { width: number; height: number } {
  const { rows, cols, unit } = maze;
  return unit === "tile" ? { width: cols, height: rows } : { width: 2 * cols + 1, height: 2 * rows + 1 };
}

export function tileOf({ grid, unit }: Maze, cell: Cell): { x: number; y: number } {
  const [col, row] = [grid.colOf(cell), grid.rowOf(cell)];
  return unit === "tile" ? { x: col, y: row } : { x: 2 * col + 1, y: 2 * row + 1 };
}

export class TileScene {
  private readonly game: Game;
  /** In tiles. It may reach past the maze. */
  private readonly window: Rectangle;
  private readonly maze: Maze;
  private readonly floor: number;
  private readonly tiles: Tile[] = [];

  constructor(game: Game, floor: number, window: Rectangle, now: number, review: Review | undefined) {
    const { maze, run, hint } = game;
    this.game = game;
    this.maze = maze;
    this.floor = floor;
    this.window = window;
    for (let y = window.top; y < window.top + window.height; y++) {
      for (let x = window.left; x < window.left + window.width; x++) {
        this.tiles.push(maze.unit === "tile" ? this.ownTile(x, y) : this.lineTile(x, y));
      }
    }

    if (review) {
      this.lay(review.route, STRANDS.strayed);
      this.lay(review.best, STRANDS.best);
      this.lay(review.detours[0]?.cells ?? [], STRANDS.worst);
    } else {
      this.lay(run.trail, STRANDS.trail);
      this.lay(hint?.cells ?? [], STRANDS.hint);
    }
    this.mark(maze.startCell, MARKS.start);
    this.mark(game.ghostCell(now) ?? NO_CELL, MARKS.ghost);
    for (const goal of maze.goalCells) this.mark(goal, MARKS.goal);
    for (const piece of maze.rules ? piecesOf(run) : []) {
      if (isSeen(game, piece)) this.mark(piece.cell, piece, piece.side);
    }
    // One who is caught is under the Minotaur, and one who must mind their heading shows it.
    if (review || run.rules.turns(run.state) === 0) return;
    const heading = run.rules.headingIn?.(run.state) ?? NO_SIDE;
    this.mark(run.cell, heading === NO_SIDE ? MARKS.player : { ...MARKS.player, glyph: "▲▶▼◀"[heading] });
  }

  /** Undefined outside the window. */
  at(x: number, y: number): Tile | undefined {
    const { left, top, width, height } = this.window;
    const isInside = x >= left && x < left + width && y >= top && y < top + height;
    return isInside ? this.tiles[(y - top) * width + x - left] : undefined;
  }

  get isIcy(): boolean {
    return isIcy(this.maze);
  }

  /** The fog lifts at the goal. */
  get isFoggy(): boolean {
    return this.game.fog !== null && !this.game.run.isSolved;
  }

  private cellAt(row: number, col: number): Cell {
    return this.maze.grid.cellAt({ row, col, floor: this.floor });
  }

  /** The brightest light on any cell in a block of rows and columns. */
  private lightOn(firstRow: number, lastRow: number, firstCol: number, lastCol: number): number {
    const { fog } = this.game;
    if (!fog || !this.isFoggy) return LIT;
    let light = UNSEEN;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let col = firstCol; col <= lastCol; col++) light = Math.max(light, fog.seen[this.cellAt(row, col)]);
    }
    return light;
  }

  private ownTile(x: number, y: number): Tile {
    const cell = this.cellAt(y, x);
    if (cell !== NO_CELL) return this.cellTile(cell, this.lightOn(y, y, x, x));
    const isOutside = x < 0 || y < 0 || x >= this.maze.cols || y >= this.maze.rows;
    return { ground: isOutside ? "outside" : "wall", light: this.lightOn(y - 1, y + 1, x - 1, x + 1), links: 0 };
  }

  private lineTile(x: number, y: number): Tile {
    const [firstRow, lastRow, firstCol, lastCol] = [(y - 1) >> 1, y >> 1, (x - 1) >> 1, x >> 1];
    const light = this.lightOn(firstRow, lastRow, firstCol, lastCol);
    const [before, after] = [this.cellAt(firstRow, firstCol), this.cellAt(lastRow, lastCol)];
    const isPost = firstRow !== lastRow && firstCol !== lastCol;
    if (isPost) {
      const touchesCell = before || after || this.cellAt(firstRow, lastCol) || this.cellAt(lastRow, firstCol);
      return { ground: touchesCell ? "wall" : "outside", light, links: 0 };
    }
    if (before === after) return before ? this.cellTile(before, light) : { ground: "outside", light, links: 0 };

    const [forth, back] = firstRow === lastRow ? [EAST, WEST] : [SOUTH, NORTH];
    const ways = Number(this.isOpen(before, forth)) + Number(this.isOpen(after, back));
    if (!before || !after) return { ground: ways > 0 ? "floor" : "wall", light, links: 0 };
    // A tunnel's mouth is open, and the bridge beside it is not.
    const passage = this.isMud(before) && this.isMud(after) ? "mud" : "floor";
    return { ground: ways === 2 ? passage : ways === 1 ? "arch" : "wall", light, links: 0 };
  }

  private cellTile(cell: Cell, light: number): Tile {
    const stairs = light === UNSEEN ? 0 : this.maze.open[cell] & STAIRS;
    const mark = stairs === 1 << UP ? MARKS.up : stairs === 1 << DOWN ? MARKS.down : stairs ? MARKS.both : undefined;
    return { ground: this.isMud(cell) ? "mud" : "floor", light, links: 0, mark };
  }

  private isOpen(cell: Cell, side: Side): boolean {
    const { open, openings, grid } = this.maze;
    if (hasSide(grid.sides[cell], side)) return hasSide(open[cell], side);
    return openings.some((opening) => opening.cell === cell && opening.side === side);
  }

  private isMud(cell: Cell): boolean {
    return (this.maze.costs?.[cell] ?? 1) > 1;
  }

  /** With a side, in the passage there. */
  private mark(cell: Cell, mark: Mark, side?: Side): void {
    if (cell === NO_CELL || this.maze.grid.floorOf(cell) !== this.floor) return;
    const { x, y } = tileOf(this.maze, cell);
    const tile = side === undefined ? this.at(x, y) : this.at(x + STEP_X[side], y + STEP_Y[side]);
    if (tile) tile.mark = mark;
  }

  private lay(cells: ArrayLike<Cell>, strand: Strand): void {
    const { maze, floor, window } = this;
    const { grid } = maze;
    const reach = maze.unit === "tile" ? 1 : 2;
    // A way may have millions of cells, and their numbers alone rule out those above and below the window.
    const first = grid.slotAt(Math.floor(window.top / reach) - 2, 0, floor);
    const end = grid.slotAt(Math.ceil((window.top + window.height) / reach) + 2, 0, floor);
    for (let i = 1; i < cells.length; i++) {
      if (cells[i] < first || cells[i] >= end) continue;
      if (grid.floorOf(cells[i - 1]) !== floor || grid.floorOf(cells[i]) !== floor) continue;
      const side = grid.sideToward(cells[i - 1], cells[i]);
      // Each end draws its half, so that the middle of a tunnel stays hidden.
      this.layHalf(cells[i - 1], side, reach, strand);
      this.layHalf(cells[i], side ^ 2, reach, strand);
    }
  }

  private layHalf(cell: Cell, side: Side, tiles: number, strand: Strand): void {
    const { x, y } = tileOf(this.maze, cell);
    for (let step = 0; step < tiles; step++) {
      const tile = this.at(x + step * STEP_X[side], y + step * STEP_Y[side]);
      if (!tile || tile.ground === "arch") continue;
      if (tile.strand !== strand) tile.links = 0;
      tile.strand = strand;
      tile.links |= (1 << side) | (step > 0 ? 1 << (side ^ 2) : 0);
    }
  }
}
