// npm run tileset: paints the dungeon's tiles, and writes them into src/write/data/tileset-images.ts.

import { readFileSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { DUNGEON, TILE_PIXELS, type Tile } from "../src/write/data/tileset.ts";

/** A pixel's color, or undefined where it is clear. */
type Paint = (x: number, y: number) => string | undefined;

const LAST = TILE_PIXELS - 1;
const INK = "#14151c";
const ROCK = "#262936";
const KEY_COLORS: Readonly<Record<string, string>> = { a: "#ffc247", b: "#5aa9f8", c: "#b98af5", d: "#fa74b6" };
/** The height of the bricks on a wall's south side, and the width of the stone edge round its top. */
const FACE = 7;
const RIM = 3;

const KEY = [
  "..ooo.........",
  ".o###o........",
  "o##o##ooooooo.",
  "o#o.o########o",
  "o##o##ooo#o#o.",
  ".o###o..o#o#o.",
  "..ooo....o.o..",
];
const ARROW = ["...##...", "..####..", ".######.", "########"];

function flagstones(stone: string, joint: string, speck: string): Paint {
  return (x, y) => (x === LAST || y === LAST ? joint : (x * 7 + y * 13) % 37 === 5 ? speck : stone);
}

const floor = flagstones("#a39d92", "#958f85", "#8c867d");

function stairs(goesUp: boolean, goesDown: boolean): Paint {
  return (x, y) => {
    const arrow = (top: number, isUp: boolean): boolean => ARROW[isUp ? y - top : top + 3 - y]?.[x - 4] === "#";
    if ((goesUp && arrow(goesDown ? 3 : 6, true)) || (goesDown && arrow(goesUp ? 9 : 6, false))) return "#ffffff";
    return x === 0 || x === LAST || y % 4 === 3 ? INK : ["#8a8fa3", "#73788c", "#5c6073", "#464a5a"][y >> 2];
  };
}

function wall(shape: number): Paint {
  const isWall = (bit: number): boolean => ((shape >> bit) & 1) === 1;
  return (x, y) => {
    const [toWest, toEast, toNorth, toSouth] = [x, LAST - x, y, LAST - FACE - y];
    if (!isWall(4) && toSouth < 0) {
      const isEnd = (x === 0 && !isWall(6)) || (x === LAST && !isWall(2));
      const isMortar = y === 12 || x % 8 === (y < 12 ? 3 : 7);
      return isEnd || y === LAST ? INK : isMortar ? "#3d4050" : y < 12 ? "#676b80" : "#595d70";
    }
    // Clockwise from north: how far it is to where each neighbor would end the wall's top.
    const sides = [toNorth, toEast, toSouth, toWest];
    const gaps = sides.flatMap((side, i) => [side, Math.max(side, sides[(i + 1) % 4])]);
    const depth = Math.min(...gaps.filter((_, bit) => !isWall(bit)));
    if (depth >= RIM) return ROCK;
    return depth === 0 && toSouth !== 0 ? INK : "#9499ad";
  };
}

function door(key: string | undefined, isUpright: boolean): Paint {
  const [from, to] = isUpright ? [4, 11] : [2, 13];
  return (x, y) => {
    const [along, across] = isUpright ? [y, x] : [x, y];
    if (across < from || across > to) return undefined;
    if (across === from || across === to || along === 0 || along === LAST) return INK;
    if (key && along >= 7 && along <= 8 && across >= 6 && across <= 9) return INK;
    if (key) return along % 5 === 0 ? "#3d4050" : KEY_COLORS[key];
    return along % 5 === 0 ? "#5e3a1c" : "#a06a35";
  };
}

function paintOf({ type, shape = 255, isUpright = false, key }: Tile): Paint {
  const paints: Record<string, Paint> = {
    wall: wall(shape),
    floor,
    room: flagstones("#d3c3a3", "#c4b391", "#bba987"),
    solution: (x, y) => (Math.hypot(x - 7.5, y - 7.5) < 3.6 ? "#d1342f" : undefined),
    "stairs-up": stairs(true, false),
    "stairs-down": stairs(false, true),
    "stairs-both": stairs(true, true),
    door: door(key, isUpright),
    key: (x, y) => ({ o: INK, "#": KEY_COLORS[key ?? ""] })[KEY[y - 4]?.[x - 1]],
  };
  return paints[type];
}

const { columns, tiles } = DUNGEON;
const [width, height] = [columns * TILE_PIXELS, (tiles.length / columns) * TILE_PIXELS];
const pixels = Buffer.alloc(4 * width * height);
tiles.forEach((tile, id) => {
  const paint = paintOf(tile);
  const first = (Math.floor(id / columns) * width + (id % columns)) * TILE_PIXELS;
  for (let y = 0; y < TILE_PIXELS; y++) {
    for (let x = 0; x < TILE_PIXELS; x++) {
      const color = paint(x, y);
      if (color) pixels.write(`${color.slice(1)}ff`, 4 * (first + y * width + x), "hex");
    }
  }
});

const png = await sharp(pixels, { raw: { width, height, channels: 4 } })
  .png({ palette: true, dither: 0, compressionLevel: 9 })
  .toBuffer();
const file = new URL("../src/write/data/tileset-images.ts", import.meta.url);
writeFileSync(file, readFileSync(file, "utf8").replace(/(DUNGEON_PNG =\s*)".*"/, `$1"${png.toString("base64")}"`));
