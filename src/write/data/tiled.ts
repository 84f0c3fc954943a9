// A map for the Tiled editor and the engines that load its JSON. Floors lie side by side, an empty column apart.

import { toCode } from "../../code/code.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import type { Position } from "../../maze/position.ts";
import type { TiledOptions } from "../../options/draw.ts";
import { byRow, FLOOR, floorsOf, WAY, type Floor } from "../tile-rows.ts";
import { NOT_WALL, wallShapeRows } from "./autotile.ts";
import { jsonList, members } from "./json-text.ts";
import { TileLayout, type TileArea } from "./tile-map.ts";
import { describeTileset, DUNGEON, gidOf, propertiesOf, TILE_PIXELS, tilesetFor, type Tileset } from "./tileset.ts";

/** One floor of a layer, as the numbers of its tiles, row by row. 0 is no tile. */
type Painter = (floor: Floor) => Iterable<Uint8Array>;

const LAYER = { x: 0, y: 0, opacity: 1, visible: true };

export function writeTiled(maze: Maze, options: TiledOptions = {}): Iterable<string> {
  return writeMap(maze, new TileLayout(maze, options.corridor), options);
}

function* writeMap(maze: Maze, layout: TileLayout, options: TiledOptions): Iterable<string> {
  const floors = floorsOf(maze);
  const tileset = tilesetFor(maze, options);
  const size = { width: floors.length * (layout.cols + 1) - 1, height: layout.rows };
  const objects = objectsOf(maze, layout, tileset);
  const layers: [id: number, name: string, Painter][] = [[1, "maze", kindsOf(layout)]];
  if (tileset === DUNGEON) layers.push([4, "scenery", sceneryOf(layout)]);
  if (options.solution) layers.push([3, "solution", wayOf(layout, options.solution)]);
  const map = {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    ...size,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    nextlayerid: tileset === DUNGEON ? 5 : 4,
    nextobjectid: objects.length + 1,
    properties: propertiesOf({ code: toCode(maze) }),
    tilesets: [describeTileset(tileset, options.tileset)],
  };

  yield `{${members(map)},"layers":[`;
  for (const [id, name, paint] of layers) {
    yield `{${members({ id, name, type: "tilelayer", ...LAYER, ...size })},"data":`;
    yield* jsonList(sideBySide(floors.map(paint), layout));
    yield "},";
  }
  yield `${JSON.stringify({ id: 2, name: "objects", type: "objectgroup", draworder: "topdown", ...LAYER, objects })}]}\n`;
}

function kindsOf(layout: TileLayout): Painter {
  return function* (floor) {
    const gids = new Uint8Array(layout.cols);
    for (const kinds of layout.tileRows(floor)) {
      for (let col = 0; col < gids.length; col++) gids[col] = kinds[col] + 1;
      yield gids;
    }
  };
}

/** Walls that match their neighbors, and the floors of rooms. */
function sceneryOf(layout: TileLayout): Painter {
  const wallGids = Uint8Array.from({ length: 256 }, (_, shape) => gidOf(DUNGEON, { type: "wall", shape }));
  const roomGid = gidOf(DUNGEON, { type: "room" });
  const rooms = layout.rooms();
  return function* (floor) {
    const roomsIn = byRow(rooms, floor.level);
    const shapeRows = wallShapeRows(layout.tileRows(floor), layout.cols)[Symbol.iterator]();
    const gids = new Uint8Array(layout.cols);
    let row = 0;
    for (const kinds of layout.tileRows(floor)) {
      const shapes: Int16Array = shapeRows.next().value;
      gids.fill(0);
      for (const { col, cols } of roomsIn.get(row++) ?? []) gids.fill(roomGid, col, col + cols);
      for (let col = 0; col < gids.length; col++) {
        if (kinds[col] !== FLOOR) gids[col] = shapes[col] === NOT_WALL ? 0 : wallGids[shapes[col]];
      }
      yield gids;
    }
  };
}

/** It leaves stairs to be seen. */
function wayOf(layout: TileLayout, { cells }: Path): Painter {
  const tiles = layout.tilesAlong(cells);
  return function* (floor) {
    const tilesIn = byRow(tiles, floor.level);
    const gids = new Uint8Array(layout.cols);
    let row = 0;
    for (const kinds of layout.tileRows(floor)) {
      gids.fill(0);
      for (const { col } of tilesIn.get(row++) ?? []) if (kinds[col] === FLOOR) gids[col] = WAY + 1;
      yield gids;
    }
  };
}

/** The ends come first, as points at the middle of their tiles. */
function objectsOf(maze: Maze, layout: TileLayout, tileset: Tileset): object[] {
  const box = ({ row, col, floor = 0, rows, cols }: TileArea, gid = 0): object => ({
    gid: gid || undefined,
    x: (floor * (layout.cols + 1) + col) * TILE_PIXELS,
    // An object that shows a tile is placed by its bottom edge.
    y: (gid ? row + rows : row) * TILE_PIXELS,
    width: cols * TILE_PIXELS,
    height: rows * TILE_PIXELS,
  });
  const point = (at: Position): object => ({
    point: true,
    ...box({ ...at, row: at.row + 0.5, col: at.col + 0.5, rows: 0, cols: 0 }),
  });
  const objects = [
    { type: "spawn", ...point(layout.middleOf(maze.startCell)) },
    ...maze.goalCells.map((cell) => ({ type: "goal", ...point(layout.middleOf(cell)) })),
    ...layout.rooms().map((area, room) => ({ type: "room", ...box(area), properties: propertiesOf({ room }) })),
    ...layout.doors().map(({ room, key, isUpright, ...area }) => ({
      type: "door",
      ...box(area, gidOf(tileset, { type: "door", key, isUpright })),
      properties: propertiesOf({ room, key }),
    })),
    ...layout.keys().map(({ key, ...at }) => ({
      type: "key",
      ...box({ ...at, rows: 1, cols: 1 }, gidOf(tileset, { type: "key", key })),
      properties: propertiesOf({ key }),
    })),
  ];
  return objects.map((object, index) => ({ id: index + 1, name: object.type, ...object, rotation: 0, visible: true }));
}

/** Each row of the map, as numbers below 100 with commas between. */
function* sideBySide(floors: readonly Iterable<Uint8Array>[], { rows, cols }: TileLayout): Iterable<string> {
  const [zero, comma] = ["0", ","].map((char) => char.charCodeAt(0));
  const bytes = new Uint8Array(3 * cols);
  const decoder = new TextDecoder();
  const toText = (gids: Uint8Array): string => {
    let length = 0;
    for (let col = 0; col < cols; col++) {
      if (gids[col] > 9) bytes[length++] = zero + gids[col] / 10;
      bytes[length++] = zero + (gids[col] % 10);
      bytes[length++] = comma;
    }
    return decoder.decode(bytes.subarray(0, length - 1));
  };
  const sources = floors.map((floor) => floor[Symbol.iterator]());
  for (let row = 0; row < rows; row++) yield sources.map((source) => toText(source.next().value)).join(",0,");
}
