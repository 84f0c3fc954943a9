// The maze in a box on the screen: how large, which floors, and where it has scrolled to.

import type { Game } from "../../game/game.ts";
import type { Review } from "../../game/review.ts";
import type { Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { widthOf } from "../text-width.ts";
import type { Rectangle, Frame } from "./frame.ts";
import { BLOCKS, LINES, SMALL, type TileLook, type Put } from "./looks.ts";
import { TileScene, tileOf, tilesAcross } from "./scene.ts";
import { WORDS } from "./words.ts";

const FLOOR_GAP = 4;
/** The view scrolls once the player is within this share of it from an edge. */
const MARGIN = 0.35;

export class MazeView {
  private readonly game: Game;
  private readonly hasColor: boolean;
  /** The player's own choice of size, if they have made one. */
  private isSmall: boolean | undefined;
  private look: TileLook;
  /** What to keep in view, in tiles. */
  private focus = { x: 0, y: 0, floor: 0 };
  /** The columns and rows of the maze that lie beyond the box's left and top edges. */
  private scroll = { x: 0, y: 0 };

  constructor(game: Game, hasColor: boolean) {
    this.game = game;
    this.hasColor = hasColor;
    this.look = largeLook(game.maze);
    this.follow(game.run.cell);
  }

  get floor(): number {
    return this.focus.floor;
  }

  follow(cell: Cell): void {
    this.focus = { ...tileOf(this.game.maze, cell), floor: this.game.maze.grid.floorOf(cell) };
  }

  /** Looks around by a number of tiles. */
  pan(across: number, down: number): void {
    const { width, height } = tilesAcross(this.game.maze);
    this.focus.x = clamp(this.focus.x + across, 0, width - 1);
    this.focus.y = clamp(this.focus.y + down, 0, height - 1);
  }

  showNextFloor(): void {
    this.focus.floor = (this.focus.floor + 1) % this.game.maze.floors;
  }

  toggleZoom(): void {
    if (this.hasColor) this.isSmall = this.look !== SMALL;
  }

  /** The columns that the maze takes in a box, or would if it did not scroll. */
  widthIn(box: Rectangle): number {
    const { width } = sizeOf(this.game.maze, this.lookFor(box));
    return this.floorsIn(box).length * (width + FLOOR_GAP) - FLOOR_GAP;
  }

  draw(frame: Frame, box: Rectangle, now: number, review?: Review): void {
    const { maze } = this.game;
    const look = (this.look = this.lookFor(box));
    const size = sizeOf(maze, look);
    const floors = this.floorsIn(box);
    const fullWidth = this.widthIn(box);
    this.scroll = {
      x: scrolled(this.scroll.x, this.focus.x * look.tileWidth, fullWidth, box.width),
      y: scrolled(this.scroll.y, Math.ceil(this.focus.y * look.tileHeight), size.height, box.height),
    };
    const window = this.visibleTiles(box, floors.length > 1);

    floors.forEach((floor, index) => {
      const left = box.left - this.scroll.x + index * (size.width + FLOOR_GAP);
      const top = box.top - this.scroll.y;
      const scene = new TileScene(this.game, floor, window, now, review);
      const put: Put = (col, row, text, style) => frame.put(left + col, top + row, text, style, box);
      for (let y = window.top; y < window.top + window.height; y++) {
        for (let x = window.left; x < window.left + window.width; x++) {
          const tile = scene.at(x, y);
          if (tile) look.draw(scene, x, y, tile, put);
        }
      }
      if (maze.floors === 1) return;
      const name = WORDS.floor(floor + 1);
      const color = floor === maze.grid.floorOf(this.game.run.cell) ? "ink" : "faint";
      frame.put(left + ((size.width - widthOf(name)) >> 1), top + size.height, name, { color }, box);
    });
    this.pointBeyond(frame, box, fullWidth, size.height);
  }

  /** Whether a taller box would spare the player a smaller look, or scrolling. */
  gainsBy(box: Rectangle, taller: Rectangle): boolean {
    const look = this.lookFor(taller);
    return this.fits(look, taller) && !this.fits(look, box);
  }

  /** Whether the other size is worth offering. */
  canZoom(box: Rectangle): boolean {
    return this.hasColor && (this.lookFor(box) === SMALL || !this.fits(largeLook(this.game.maze), box));
  }

  /** Large if that fits. Else small, unless there are bridges or pieces, which need room to be understood. */
  private lookFor(box: Rectangle): TileLook {
    const { maze } = this.game;
    const large = largeLook(maze);
    const isWoven = (maze.grid.plan.crossings?.length ?? 0) > 0;
    return (this.isSmall ?? (this.hasColor && !isWoven && !maze.pieces?.length && !this.fits(large, box)))
      ? SMALL
      : large;
  }

  private fits(look: TileLook, box: Rectangle): boolean {
    const { width, height } = sizeOf(this.game.maze, look);
    return width <= box.width && height <= box.height;
  }

  /** All floors side by side where they fit, else the one in focus. */
  private floorsIn(box: Rectangle): number[] {
    const { maze } = this.game;
    const fit = maze.floors * (sizeOf(maze, this.lookFor(box)).width + FLOOR_GAP) - FLOOR_GAP <= box.width;
    return fit ? Array.from({ length: maze.floors }, (_, floor) => floor) : [this.focus.floor];
  }

  /** With a rim to spare, since a character depends on the tiles around its own. */
  private visibleTiles(box: Rectangle, isWholeWidth: boolean): Rectangle {
    const all = tilesAcross(this.game.maze);
    const { tileWidth, tileHeight } = this.look;
    const left = isWholeWidth ? 0 : Math.max(0, Math.floor(this.scroll.x / tileWidth) - 2);
    const top = Math.max(-1, Math.floor(this.scroll.y / tileHeight) - 2);
    const width = Math.min(all.width - left, Math.ceil(box.width / tileWidth) + 5);
    return { left, top, width, height: Math.min(all.height + 1 - top, Math.ceil(box.height / tileHeight) + 5) };
  }

  /** Arrows at the edges beyond which the maze goes on. */
  private pointBeyond(frame: Frame, box: Rectangle, width: number, height: number): void {
    const { x, y } = this.scroll;
    const [middleCol, middleRow] = [box.left + (box.width >> 1), box.top + (box.height >> 1)];
    const style = { color: "gold", isBold: true } as const;
    if (x > 0) frame.put(box.left, middleRow, "←", style);
    if (y > 0) frame.put(middleCol - 1, box.top, " ↑ ", style);
    if (x + box.width < width) frame.put(box.left + box.width - 1, middleRow, "→", style);
    if (y + box.height < height) frame.put(middleCol - 1, box.top + box.height - 1, " ↓ ", style);
  }
}

function largeLook(maze: Maze): TileLook {
  return maze.unit === "tile" ? BLOCKS : LINES;
}

/** One floor, in columns and rows. */
function sizeOf(maze: Maze, look: TileLook): { width: number; height: number } {
  const { width, height } = tilesAcross(maze);
  return {
    width: width * look.tileWidth - Number(look === LINES),
    height: Math.ceil((height - 1) * look.tileHeight) + 1,
  };
}

/** Along one axis: centered where the maze fits, else moved as little as keeps `focus` clear of the edges. */
function scrolled(current: number, focus: number, length: number, room: number): number {
  if (length <= room) return -((room - length) >> 1);
  const margin = Math.floor(room * MARGIN);
  return clamp(clamp(current, focus - (room - 1 - margin), focus - margin), 0, length - room);
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
