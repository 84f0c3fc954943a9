// Three ways to turn tiles into characters.
//
//     lines        blocks        small
//     ┏━━━┳━━━┓    ██████████    ▄▄▄▄▄
//     ┃ S ┃ G ┃    ██S ██G ██    █S█G█

import { LIT, REMEMBERED, UNSEEN } from "../../game/fog.ts";
import { EAST, hasSide, NORTH, SOUTH, STEP_X, STEP_Y, WEST, type Side } from "../../maze/sides.ts";
import type { Color, Style } from "./palette.ts";
import type { TileScene, Tile } from "./scene.ts";

/** Writes at a column and row counted from the place of the maze's first tile. */
export type Put = (col: number, row: number, text: string, style: Style) => void;

export interface TileLook {
  /** The columns and rows from one tile to the next. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  draw(scene: TileScene, x: number, y: number, tile: Tile, put: Put): void;
}

// By the set of sides that a line leaves by.
const WALL_JOINTS = "╸╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
const THREAD_JOINTS = " ╵╶╰╷│╭├╴╯─┴╮┤┬┼";

export const LINES: TileLook = {
  tileWidth: 2,
  tileHeight: 1,
  draw(scene, x, y, tile, put) {
    const isWide = (x & 1) === 1;
    const on = backdropOf(scene, tile);
    if (!isWide && (y & 1) === 0) drawPost(scene, x, y, tile, put);
    else if (isSolid(tile)) {
      const [across, down] = tile.ground === "arch" ? ["╺ ╸", "╎"] : ["━━━", "┃"];
      put(2 * x - Number(isWide), y, isWide ? across : down, { color: wallColor(tile), on });
    } else {
      drawFloor(scene, tile, 2 * x, y, put);
      if (!isWide) return;
      drawFlank(scene, tile, WEST, 2 * x - 1, y, put);
      drawFlank(scene, tile, EAST, 2 * x + 1, y, put);
    }
  },
};

export const BLOCKS: TileLook = {
  tileWidth: 2,
  tileHeight: 1,
  draw(scene, x, y, tile, put) {
    if (isSolid(tile)) put(2 * x, y, "██", { color: fillOf(scene, tile) });
    else {
      drawFloor(scene, tile, 2 * x, y, put);
      drawFlank(scene, tile, EAST, 2 * x + 1, y, put);
    }
  },
};

/** Two tiles a character, one above the other. Routes are told apart by color alone, so it needs color. */
export const SMALL: TileLook = {
  tileWidth: 1,
  tileHeight: 0.5,
  draw(scene, x, y, lower, put) {
    const upper = scene.at(x, y - 1);
    if ((y & 1) === 1 || !upper) return;
    const write = (text: string, style: Style): void => put(x, y / 2, text, style);
    const [above, below] = [fillOf(scene, upper), fillOf(scene, lower)];
    const mark = [upper.mark, lower.mark].find((one) => one?.color === "player") ?? upper.mark ?? lower.mark;
    // A mark takes the whole character. It stands on the wall that shares it, which would else seem to have a gap.
    const on = isSolid(lower) ? below : isSolid(upper) ? above : backdropOf(scene, upper);
    if (mark) write(mark.glyph, { color: mark.color, on, isBold: true });
    else if (isSolid(lower)) write(above === below ? "█" : "▄", { color: below, on: above });
    else if (isSolid(upper) || upper.strand) write("▀", { color: above, on: below });
    else write(above === below ? " " : "▄", { color: below, on: above });
  },
};

function isSolid({ ground, light }: Tile): boolean {
  return light !== UNSEEN && (ground === "wall" || ground === "arch");
}

function wallColor({ light }: Tile): Color {
  return light === REMEMBERED ? "faint" : "wall";
}

function backdropOf(scene: TileScene, { ground, light }: Tile): Color {
  if (ground === "mud" && light !== UNSEEN) return "mud";
  if (scene.isIcy && ground !== "outside" && light !== UNSEEN) return "ice";
  return scene.isFoggy && light === LIT ? "glow" : "night";
}

function fillOf(scene: TileScene, tile: Tile): Color {
  if (!isSolid(tile)) return tile.strand?.color ?? backdropOf(scene, tile);
  return tile.light === LIT && tile.ground === "wall" ? "stone" : "shadow";
}

function drawPost(scene: TileScene, x: number, y: number, post: Tile, put: Put): void {
  if (post.ground === "outside") return;
  let walls = 0;
  for (const side of [NORTH, EAST, SOUTH, WEST]) {
    const next = scene.at(x + STEP_X[side], y + STEP_Y[side]);
    if (next && isSolid(next)) walls |= 1 << side;
  }
  const on = backdropOf(scene, post);
  if (walls === 0) put(2 * x, y, "·", { color: "faint", on });
  else put(2 * x, y, WALL_JOINTS[walls], { color: wallColor(post), on });
}

function drawFloor(scene: TileScene, tile: Tile, col: number, row: number, put: Put): void {
  const { mark, strand, links } = tile;
  const on = backdropOf(scene, tile);
  if (mark) put(col, row, mark.glyph, { color: mark.color, on, isBold: true });
  else if (strand) put(col, row, strand.bead ?? THREAD_JOINTS[links], { color: strand.color, on });
  else drawGround(on, col, row, put);
}

/** The character beside a tile's middle. */
function drawFlank(scene: TileScene, tile: Tile, side: Side, col: number, row: number, put: Put): void {
  const { strand, links } = tile;
  const on = backdropOf(scene, tile);
  if (strand && !strand.bead && hasSide(links, side)) put(col, row, "─", { color: strand.color, on });
  else drawGround(on, col, row, put);
}

function drawGround(on: Color, col: number, row: number, put: Put): void {
  if (on !== "night") put(col, row, on === "mud" ? "~" : " ", { color: "silt", on });
}
