// A map for the Tiled editor and the engines that load its JSON. Floors lie side by side, an empty column apart.

import { toCode } from "../../code/code.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Position } from "../../maze/position.ts";
import type { TiledOptions } from "../../options/draw.ts";
import { jsonList, members } from "./json-text.ts";
import { FLOOR, floorsOf, inTiles, tileOf, tileRows, WALL, WAY, type Floor } from "../tile-rows.ts";

const TILE_PIXELS = 16;
/** In the order of the kinds of tile, and of the image. */
const TILE_TYPES = ["wall", "floor", "solution", "stairs-up", "stairs-down", "stairs-both"];
const TILESET_PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAGAAAAAQCAMAAADeZIrLAAAADFBMVEUiJS769u4felzRNC9SdoIXAAAAcUlEQVQ4y7XUQQ7AIAgEQBb+/+c2bTRgMRIoe9PDDjGlREvwc6gJYO4FmIeQBeaEb9mIuaoAqkwLSANyJw7oYwwQsYKdF5v+56IDMEkBn8J9fwuQeCK4/YsAd4DMZ3oEinvgLJZZvDIQSf1XcRbQC8xcOb4GFX0uJkkAAAAASUVORK5CYII=";

/** The PNG that a map's tileset is cut from. */
export function tilesetImage(): Uint8Array {
  return Uint8Array.from(atob(TILESET_PNG), (byte) => byte.charCodeAt(0));
}

export function* writeTiled(maze: Maze, { solution, tileset }: TiledOptions = {}): Iterable<string> {
  const floors = floorsOf(maze, solution);
  const pitch = inTiles(maze.unit, maze.cols) + 1;
  const size = { width: floors.length * pitch - 1, height: inTiles(maze.unit, maze.rows) };
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const code = toCode(maze);
  const objects = [maze.start, ...maze.goals].map((end, index) => endObject(tileOf(maze.unit, end), index, pitch));
  const map = {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    ...size,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    nextlayerid: 4,
    nextobjectid: objects.length + 1,
    properties: code ? [{ name: "code", type: "string", value: code }] : undefined,
    tilesets: [describeTileset(tileset ?? `data:image/png;base64,${TILESET_PNG}`)],
  };

  yield `{${members(map)},"layers":[{${members({ id: 1, name: "maze", type: "tilelayer", ...layer, ...size })},"data":`;
  yield* jsonList(rowsOfIds(floors, (kind) => (kind === WAY ? FLOOR : kind) + 1));
  if (solution) {
    yield `},{${members({ id: 3, name: "solution", type: "tilelayer", ...layer, ...size })},"data":`;
    yield* jsonList(rowsOfIds(floors, (kind) => (kind === WAY ? WAY + 1 : 0)));
  }
  yield `},${JSON.stringify({ id: 2, name: "objects", type: "objectgroup", draworder: "topdown", ...layer, objects })}]}\n`;
}

function describeTileset(image: string): object {
  return {
    firstgid: 1,
    name: "mazewright",
    image,
    imagewidth: TILE_TYPES.length * TILE_PIXELS,
    imageheight: TILE_PIXELS,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    columns: TILE_TYPES.length,
    tilecount: TILE_TYPES.length,
    margin: 0,
    spacing: 0,
    tiles: TILE_TYPES.map((type, id) => ({
      id,
      type,
      properties: [{ name: "collides", type: "bool", value: id === WALL }],
    })),
  };
}

/** A point at the middle of its tile. The start comes first. */
function endObject({ row, col, floor = 0 }: Position, index: number, pitch: number): object {
  const name = index === 0 ? "spawn" : "goal";
  const x = (floor * pitch + col + 0.5) * TILE_PIXELS;
  const y = (row + 0.5) * TILE_PIXELS;
  return { id: index + 1, name, type: name, point: true, x, y, width: 0, height: 0, rotation: 0, visible: true };
}

/** Each row of the map as numbers of one digit with commas between. 0 is no tile. */
function* rowsOfIds(floors: readonly Floor[], idOf: (kind: number) => number): Iterable<string> {
  const digits = Uint8Array.from(TILE_TYPES, (_, kind) => String(idOf(kind)).charCodeAt(0));
  const { unit, rows } = floors[0];
  const bytes = new Uint8Array(2 * inTiles(unit, rows.cols) - 1).fill(",".charCodeAt(0));
  const decoder = new TextDecoder();
  const toText = (kinds: Uint8Array): string => {
    for (let col = 0; col < kinds.length; col++) bytes[2 * col] = digits[kinds[col]];
    return decoder.decode(bytes);
  };
  const sources = floors.map((floor) => tileRows(floor)[Symbol.iterator]());
  for (let row = 0; row < inTiles(unit, rows.rows); row++) {
    yield sources.map((source) => toText(source.next().value)).join(",0,");
  }
}
