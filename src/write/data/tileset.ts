// The two tilesets of a Tiled map. The dungeon's begins with the same six kinds as the plain one.

import type { Maze } from "../../maze/maze.ts";
import { KEY_LETTERS } from "../../maze/rules/pieces.ts";
import type { Spec } from "../../maze/spec.ts";
import type { TiledOptions } from "../../options/draw.ts";
import { WALL_SHAPES } from "./autotile.ts";
import { DUNGEON_PNG, PLAIN_PNG } from "./tileset-images.ts";

export const TILE_PIXELS = 16;

export interface Tile {
  readonly type: string;
  /** Of a wall: which of its neighbors are wall. */
  readonly shape?: number;
  /** Of a door: it stands in a wall that runs north and south. */
  readonly isUpright?: boolean;
  readonly key?: string;
}

export interface Tileset {
  /** What the name of its file ends in. */
  readonly name: string;
  readonly columns: number;
  readonly tiles: readonly Tile[];
  /** Its PNG, in base 64. */
  readonly image: string;
}

/** In the order of the kinds of tile. */
const KINDS = ["wall", "floor", "solution", "stairs-up", "stairs-down", "stairs-both"].map((type) => ({ type }));
const LOCKS = [undefined, ...KEY_LETTERS.split("")];

const PLAIN: Tileset = { name: "tiles", columns: KINDS.length, tiles: KINDS, image: PLAIN_PNG };

/** scripts/tileset.ts paints its image. */
export const DUNGEON: Tileset = {
  name: "dungeon",
  columns: 17,
  tiles: [
    ...KINDS,
    { type: "room" },
    ...LOCKS.flatMap((key) => [false, true].map((isUpright) => ({ type: "door", key, isUpright }))),
    ...LOCKS.slice(1).map((key) => ({ type: "key", key })),
    ...WALL_SHAPES.map((shape) => ({ type: "wall", shape })),
  ],
  image: DUNGEON_PNG,
};

export function tilesetFor({ rooms, rules }: Maze | Spec, { autotile }: Pick<TiledOptions, "autotile">): Tileset {
  return (autotile ?? Boolean(rooms || rules)) ? DUNGEON : PLAIN;
}

export function imageOf({ image }: Tileset): Uint8Array {
  return Uint8Array.from(atob(image), (byte) => byte.charCodeAt(0));
}

/** A tile's number in a map, or 0 where the tileset has no such tile. */
export function gidOf({ tiles }: Tileset, { type, shape, isUpright, key }: Tile): number {
  return (
    1 +
    tiles.findIndex(
      (tile) => tile.type === type && tile.shape === shape && tile.isUpright === isUpright && tile.key === key,
    )
  );
}

/** Without a `file`, the map carries the image. */
export function describeTileset({ columns, tiles, image }: Tileset, file: string | undefined): object {
  // With these, the editor's terrain brush keeps the walls matched.
  const wangtiles = tiles.flatMap(({ shape }, tileid) =>
    shape === undefined ? [] : { tileid, wangid: Array.from({ length: 8 }, (_, bit) => (shape >> bit) & 1) },
  );
  const colors = [{ name: "wall", color: "#8a8fa3", probability: 1, tile: -1 }];
  return {
    firstgid: 1,
    name: "mazewright",
    image: file ?? `data:image/png;base64,${image}`,
    imagewidth: columns * TILE_PIXELS,
    imageheight: (tiles.length / columns) * TILE_PIXELS,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
    columns,
    tilecount: tiles.length,
    margin: 0,
    spacing: 0,
    tiles: tiles.map(({ type, shape }, id) => ({
      id,
      type,
      properties: propertiesOf({ collides: type === "wall", shape }),
    })),
    wangsets: wangtiles.length > 0 ? [{ name: "walls", type: "mixed", tile: -1, colors, wangtiles }] : undefined,
  };
}

/** As Tiled lists them. */
export function propertiesOf(
  values: Record<string, string | number | boolean | null | undefined>,
): object[] | undefined {
  const properties = Object.entries(values).flatMap(([name, value]) => {
    const type = typeof value === "string" ? "string" : typeof value === "number" ? "int" : "bool";
    return value === undefined || value === null ? [] : { name, type, value };
  });
  return properties.length > 0 ? properties : undefined;
}
